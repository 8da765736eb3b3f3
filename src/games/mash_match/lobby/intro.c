/* The first page: the logo, the chef, and the way to everything else. */
#include "art/cabinet.h"
#include "games/mash_match/lobby/lobby.h"
#include "games/mash_match/lobby/page.h"
#include "games/mash_match/view/mascot.h"
#include "games/mash_match/view/style.h"
#include "lang/tr.h"
#include "ui/hud.h"
#include "ui/layout.h"

#define GAP 8.0f
#define PLAY_HEIGHT 72.0f
#define ROW_HEIGHT 54.0f
#define MOTTO_HEIGHT 34.0f
#define LOGO_HEIGHT 250.0f
#define CHEF_SIZE 300.0f
#define CROWD_SIZE 60.0f
#define TALL_HEIGHT 860.0f
#define CHEF_BEHIND_CROWD 0.7f
#define CHEF_FOOTING 0.85f
#define LOGO_HEADROOM 24.0f
#define CHEF_ACROSS 0.7f

enum { SMALL_BUTTONS = 2 };

typedef struct {
    Rect logo, motto, chef, crowd, play, row, help;
} Parts;

static bool has_workshop(const LobbyScene *scene)
{
    return scene->workshop->allowed || scene->workshop->shelf->count > 0;
}

static Parts arrange(Rect screen)
{
    const float menu_height = PLAY_HEIGHT + ROW_HEIGHT + GAP, most_width = 820;
    Parts parts;
    Rect room = rect_inset(screen, GAP, GAP);
    layout_cut_bottom(&room, LOBBY_FOOTER_HEIGHT);
    room = layout_place(room, vec2(most_width, TALL_HEIGHT), vec2(0.5f, 1));
    Rect stage = rect_is_tall(screen) ? room : layout_cut_left(&room, room.w * 0.42f);
    Rect menu = layout_centred(layout_cut_bottom(&room, menu_height), 428.0f, menu_height);
    parts.play = layout_cut_top(&menu, PLAY_HEIGHT);
    parts.row = layout_cut_bottom(&menu, ROW_HEIGHT);
    parts.help = layout_cut_right(&parts.row, ROW_HEIGHT);
    layout_cut_right(&parts.row, GAP);
    if (rect_is_tall(screen)) {
        stage = layout_cut_bottom(&room, room.h - LOGO_HEIGHT - MOTTO_HEIGHT - LOGO_HEADROOM);
        stage.h -= GAP;
    }
    parts.motto = layout_cut_bottom(&room, MOTTO_HEIGHT + GAP);
    parts.logo = layout_place(room, vec2(room.w, LOGO_HEIGHT), vec2(0.5f, 1));
    parts.crowd =
        layout_place(stage, vec2(CROWD_SIZE * (MASH_VARIETIES - 1), CROWD_SIZE), vec2(0.5f, 1));
    stage.h -= CROWD_SIZE * CHEF_BEHIND_CROWD;
    parts.chef = layout_place(stage, vec2(CHEF_SIZE, CHEF_SIZE), vec2(CHEF_ACROSS, 1));
    return parts;
}

Rect mash_intro_doors(Rect screen)
{
    const Rect beside_back = {70, GAP, 300, ROW_HEIGHT - 2};
    const Vec2 stack = {156, 2 * ROW_HEIGHT};
    Rect crowd = arrange(screen).crowd;
    return rect_is_tall(screen) ? (Rect){GAP, crowd.y - stack.y - GAP, stack.x, stack.y}
                                : beside_back;
}

static bool small_button(const LobbyScene *scene, int index, const char *id, const char *label)
{
    Rect rect =
        layout_column(arrange(scene->screen).row, index, SMALL_BUTTONS + has_workshop(scene), GAP);
    return ui_button(scene->ui, (Widget){id, label, rect, .skin = &MASH_SMALL_BUTTON});
}

static LobbyChoice update(MashLobby *lobby, const LobbyScene *scene, GameSetup *setup)
{
    Widget start = {
        .label = tr("Play"), .rect = arrange(scene->screen).play, .skin = &MASH_THEME.primary};
    LobbyChoice choice = lobby_start_buttons(scene, start, &MASH_SMALL_BUTTON);
    if (choice == LOBBY_PLAY)
        mash_progress_setup(scene->progress, MASH_ARCADE_RUN, setup);
    if (small_button(scene, 0, "levels", tr("Levels"))) {
        mash_page_show_world(
            lobby, scene, mash_world_of(mash_progress_next_level(scene->progress, scene->levels)));
        mash_page_open(lobby, scene, MASH_PAGE_LEVELS);
    }
    if (ui_button(scene->ui, (Widget){"help", tr("Help"), arrange(scene->screen).help,
                                      &MASH_SMALL_BUTTON, .icon = ART_COMMON_HELP}))
        choice = LOBBY_HELP;
    /* Translators: a button of about 9 letters, and its page: the potatoes' outfits. */
    if (small_button(scene, 1, "wardrobe", tr("Wardrobe")))
        mash_page_open(lobby, scene, MASH_PAGE_WARDROBE);
    /* Translators: a button of about 9 letters, and its page: levels made by players. */
    if (has_workshop(scene) && small_button(scene, SMALL_BUTTONS, "workshop", tr("Workshop")))
        mash_page_open(lobby, scene, MASH_PAGE_SHELF);
    return mash_page_corners(scene) ? LOBBY_LEAVE : choice;
}

static void draw(const MashLobby *lobby, const LobbyScene *scene, Canvas *canvas)
{
    const float cheer_seconds = 6, cheer_from = 0.85f;
    const MashProgress *progress = scene->progress;
    Parts parts = arrange(scene->screen);
    float round = cycle(scene->seconds, cheer_seconds);
    mash_page_draw_scenery_up_to(lobby, scene, canvas, rect_point(parts.chef, 0, CHEF_FOOTING).y);
    mash_draw_chef(canvas, parts.chef, round > cheer_from ? MASH_FACE_HAPPY : MASH_FACE_IDLE,
                   scene->seconds);
    MashCrowd crowd = {MASH_RUSTY, MASH_SLIM, mash_outfit_shown(progress->outfit, scene->worn),
                       (round - cheer_from) * cheer_seconds};
    mash_draw_crowd(canvas, parts.crowd, crowd, scene->seconds);
    hud_push_scaled(canvas, parts.logo, mash_page_entrance(lobby, scene, 0));
    mash_draw_logo(canvas, parts.logo, scene->seconds);
    canvas_pop(canvas);
    TextStyle motto = mash_white_text(27.0f);
    motto.outline = MASH_INK;
    /* Translators: the game's motto: swap potatoes, line them up, and mash them. */
    draw_text(canvas, &motto, parts.motto, tr("Swap, Match, MASH!"));
}

const MashPage MASH_INTRO_PAGE = {"intro", update, draw};
