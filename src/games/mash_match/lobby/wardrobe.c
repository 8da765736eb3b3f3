/* Outfits for the potatoes, opened by stars. */
#include "art/mash-match.h"
#include "base/strings.h"
#include "games/mash_match/lobby/page.h"
#include "games/mash_match/view/mascot.h"
#include "games/mash_match/view/style.h"
#include "lang/tr.h"
#include "ui/layout.h"

#define GAP 8.0f
#define CARD_WIDTH 136.0f
#define CARD_HEIGHT 142.0f
#define MODEL_SIZE 72.0f
#define STAGE_HEIGHT 118.0f
#define LOCKED_TINT RGB(0x9AA4A0)
#define SIDE_ROOM 12.0f

enum { CHOICES = MASH_OUTFITS + 1, WIDE_COLUMNS = 5, TALL_COLUMNS = 3 };

typedef struct {
    Rect models, shelf, cards;
    int columns, rows;
} Parts;

static Parts arrange(Rect screen)
{
    Parts parts = {.columns = rect_is_tall(screen) ? TALL_COLUMNS : WIDE_COLUMNS};
    parts.rows = (CHOICES + parts.columns - 1) / parts.columns;
    parts.cards = layout_centred(mash_page_body(screen),
                                 (CARD_WIDTH + GAP) * (float)parts.columns + 2 * SIDE_ROOM,
                                 (CARD_HEIGHT + GAP) * (float)parts.rows + STAGE_HEIGHT);
    Rect stage = layout_centred(layout_cut_top(&parts.cards, STAGE_HEIGHT),
                                MODEL_SIZE * MASH_VARIETIES + 2 * SIDE_ROOM, STAGE_HEIGHT);
    parts.shelf = layout_cut_bottom(&stage, 30.0f);
    parts.models = rect_moved(rect_inset(stage, SIDE_ROOM, 0), vec2(0, GAP + 2));
    return parts;
}

/* A short last row is centred. */
static Rect card_area(const Parts *parts, int outfit)
{
    Rect card = layout_cell(parts->cards, outfit, parts->columns, parts->rows, GAP);
    if (outfit / parts->columns == parts->rows - 1)
        card.x += (card.w + GAP) * (float)(parts->rows * parts->columns - CHOICES) / 2;
    return card;
}

static Label card_id(int outfit)
{
    return label_format("outfit.%d", outfit);
}

static LobbyChoice update(MashLobby *lobby, const LobbyScene *scene, GameSetup *setup)
{
    (void)setup;
    MashProgress *progress = scene->progress;
    Parts parts = arrange(scene->screen);
    for (int outfit = 0; outfit < CHOICES; outfit++) {
        if (ui_button(scene->ui,
                      (Widget){card_id(outfit).text, mash_outfit_name(outfit),
                               card_area(&parts, outfit), .cue = "outfit",
                               .disabled = !mash_progress_has_outfit(progress, outfit),
                               .self_dimming = true, .preferred = outfit == progress->outfit})) {
            progress->outfit = (uint8_t)outfit;
            progress->wares = 0;
            lobby->dressed_at = scene->seconds;
        }
    }
    if (mash_page_corners(scene))
        mash_page_open(lobby, scene, MASH_PAGE_INTRO);
    return LOBBY_STAY;
}

static void draw_card(const LobbyScene *scene, Canvas *canvas, Rect area, int outfit)
{
    const float badge = 36, headroom = 0.12f;
    const MashProgress *progress = scene->progress;
    bool worn = outfit == mash_outfit_shown(progress->outfit, scene->worn);
    Rect inside = mash_draw_chalkboard(canvas, area);
    Rect name = layout_cut_bottom(&inside, 24.0f);
    layout_cut_top(&inside, inside.h * headroom);
    MashFace face = worn ? MASH_FACE_HAPPY : mash_blinking(MASH_FACE_IDLE, outfit, scene->seconds);
    canvas_push(canvas);
    canvas_tint(canvas, mash_progress_has_outfit(progress, outfit) ? COLOR_WHITE : LOCKED_TINT);
    mash_draw_tile(canvas, (Match3Tile){MASH_GOLDIE, MASH_PLAIN}, layout_fit(inside, 1),
                   (MashLook){face, outfit, scene->seconds});
    canvas_pop(canvas);
    Rect corner = layout_place(area, vec2(badge, badge), vec2(0.96f, 0.04f));
    if (!mash_progress_has_outfit(progress, outfit)) {
        draw_sprite(canvas, ART_LOBBY_LOCK, corner);
        mash_draw_star_count(canvas, name, tr_number(mash_outfit_stars(outfit)).text);
        return;
    }
    if (worn)
        draw_sprite(canvas, ART_PLAY_TICK, corner);
    mash_write(canvas,
               (TextStyle){.size = MASH_NOTE_SIZE, .color = worn ? MASH_BUTTER : MASH_CHALK}, name,
               mash_outfit_name(outfit));
}

static void draw(const MashLobby *lobby, const LobbyScene *scene, Canvas *canvas)
{
    const MashProgress *progress = scene->progress;
    Parts parts = arrange(scene->screen);
    mash_page_draw_scenery(lobby, scene, canvas);
    draw_sprite(canvas, ART_LOBBY_SHELF, parts.shelf);
    MashCrowd models = {MASH_GOLDIE, MASH_SLIM, mash_outfit_shown(progress->outfit, scene->worn),
                        scene->seconds - fmaxf(lobby->dressed_at, lobby->changed_at)};
    mash_draw_crowd(canvas, parts.models, models, scene->seconds);
    for (int outfit = 0; outfit < CHOICES; outfit++) {
        Rect area = card_area(&parts, outfit);
        mash_page_push_widget(lobby, scene, canvas, card_id(outfit).text, area, outfit);
        draw_card(scene, canvas, area, outfit);
        canvas_pop(canvas);
    }
    mash_page_draw_header(canvas, scene->screen, tr("Wardrobe"),
                          tr_number(mash_stars_total(&progress->stars)).text);
}

const MashPage MASH_WARDROBE_PAGE = {"wardrobe", update, draw};
