/* One world's levels, on planks. */
#include <string.h>

#include "art/cabinet.h"
#include "art/mash-match.h"
#include "base/strings.h"
#include "games/mash_match/lobby/page.h"
#include "games/mash_match/view/mascot.h"
#include "games/mash_match/view/style.h"
#include "games/mash_match/view/words.h"
#include "lang/tr.h"
#include "ui/gesture.h"
#include "ui/layout.h"

#define GAP 8.0f
#define PLANK_WIDTH 136.0f
#define PLANK_HEIGHT 104.0f
#define BAR_HEIGHT 56.0f
#define NOTE_HEIGHT 24.0f
#define FACE_TOP 0.06f
#define FACE_SHARE 0.8f
#define BONUS_TOP 3.0f
#define BONUS_EDGES 14.0f
#define GUIDE_SIZE 52.0f
#define GUIDE_PLACE vec2(0.13f, 0.24f)
#define GUIDE_SECONDS 1.1f

enum { LONG_SIDE = 5, SHORT_SIDE = 3, BONUS_PLACE = MASH_WORLD_LEVELS + 1 };

typedef struct {
    Rect planks, note, previous, map, bonus, next;
    int columns, rows;
} Parts;

static Parts arrange(Rect screen)
{
    bool tall = rect_is_tall(screen);
    Parts parts = {.columns = tall ? SHORT_SIDE : LONG_SIDE, .rows = tall ? LONG_SIDE : SHORT_SIDE};
    Rect body =
        layout_centred(mash_page_body(screen), (PLANK_WIDTH + GAP) * (float)parts.columns,
                       (PLANK_HEIGHT + GAP) * (float)parts.rows + BAR_HEIGHT + NOTE_HEIGHT + GAP);
    Rect bar = layout_centred(layout_cut_bottom(&body, BAR_HEIGHT), 464.0f, BAR_HEIGHT);
    parts.note = layout_cut_bottom(&body, NOTE_HEIGHT + GAP / 2);
    parts.planks = body;
    parts.previous = layout_cut_left(&bar, BAR_HEIGHT);
    parts.next = layout_cut_right(&bar, BAR_HEIGHT);
    bar = rect_inset(bar, GAP, 0);
    parts.map = layout_cut_left(&bar, 100.0f);
    parts.bonus = layout_cut_right(&bar, bar.w - GAP);
    return parts;
}

static Rect plank_area(const Parts *parts, int place)
{
    return place == BONUS_PLACE
               ? parts->bonus
               : layout_cell(parts->planks, place - 1, parts->columns, parts->rows, GAP);
}

static Label plank_id(int number)
{
    return label_format("level.%d", number);
}

static bool is_open(const LobbyScene *scene, int number)
{
    const MashProgress *progress = scene->progress;
    return mash_campaign_is_open(scene->levels, &progress->stars, number);
}

static void turn_pages(MashLobby *lobby, const LobbyScene *scene, const Parts *parts)
{
    const MashCampaign *campaign = scene->levels;
    int world = lobby->world;
    if (ui_button(scene->ui,
                  (Widget){"world.previous", tr("Previous world"), parts->previous,
                           &MASH_SMALL_BUTTON, ART_COMMON_BACK, "chalk", .disabled = world == 1}))
        mash_page_show_world(lobby, scene, world - 1);
    if (ui_button(scene->ui,
                  (Widget){"world.next", tr("Next world"), parts->next, &MASH_SMALL_BUTTON,
                           ART_COMMON_NEXT, "chalk", .disabled = world == campaign->world_count}))
        mash_page_show_world(lobby, scene, world + 1);
    if (ui_button(scene->ui, (Widget){"map", tr_in("of the worlds", "Map"), parts->map,
                                      .skin = &MASH_THEME.secondary}))
        mash_page_open(lobby, scene, MASH_PAGE_MAP);
    if (mash_page_corners(scene))
        mash_page_open(lobby, scene, MASH_PAGE_INTRO);
}

static LobbyChoice update(MashLobby *lobby, const LobbyScene *scene, GameSetup *setup)
{
    Parts parts = arrange(scene->screen);
    int suggested = mash_progress_next_level(scene->progress, scene->levels);
    LobbyChoice choice = LOBBY_STAY;
    for (int place = 1; place <= BONUS_PLACE; place++) {
        int number = mash_level_number(lobby->world, place);
        Label label = place == BONUS_PLACE ? label_format("%s", tr_in("a level", "Bonus"))
                                           : tr_number(number);
        if (ui_button(scene->ui,
                      (Widget){plank_id(number).text, label.text, plank_area(&parts, place),
                               .disabled = !is_open(scene, number), .self_dimming = true,
                               .preferred = number == suggested})) {
            mash_progress_setup(scene->progress, number, setup);
            choice = LOBBY_PLAY;
        }
    }
    turn_pages(lobby, scene, &parts);
    return choice;
}

/* In sprites, since the chalk face is too faint on wood. */
static void draw_number(Canvas *canvas, Rect box, int number)
{
    static const SpriteId digits[] = {ART_LOBBY_DIGIT_0, ART_LOBBY_DIGIT_1, ART_LOBBY_DIGIT_2,
                                      ART_LOBBY_DIGIT_3, ART_LOBBY_DIGIT_4, ART_LOBBY_DIGIT_5,
                                      ART_LOBBY_DIGIT_6, ART_LOBBY_DIGIT_7, ART_LOBBY_DIGIT_8,
                                      ART_LOBBY_DIGIT_9};
    const float advance = 0.62f, tallest = 44;
    Label figures = label_format("%d", number);
    int count = (int)strlen(figures.text);
    float height = fminf(box.h, tallest);
    Rect row = layout_centred(box, height * advance * (float)count, height);
    for (int i = 0; i < count; i++)
        draw_sprite_fit(canvas, digits[figures.text[i] - '0'],
                        rect_around(rect_centre(layout_column(row, i, count, 0)), height, height));
}

static void draw_stars(Canvas *canvas, Rect row, int earned)
{
    const float groove_rim = 5;
    row = layout_fit(row, MASH_MAX_STARS);
    mash_draw_groove(canvas, rect_inset(row, -groove_rim, 0));
    row = rect_inset(row, 0, 1);
    for (int i = 0; i < MASH_MAX_STARS; i++)
        mash_draw_star(canvas, layout_column(row, i, MASH_MAX_STARS, 0), i < earned);
}

static void draw_best(Canvas *canvas, Rect box, int32_t best)
{
    if (best > 0)
        mash_write(canvas, mash_white_text(16.0f), box, tr_number(best).text);
}

static void draw_plank(const LobbyScene *scene, Canvas *canvas, Rect area, int number)
{
    const float best_height = 19, stars_share = 0.4f;
    const MashProgress *progress = scene->progress;
    int stars = progress->stars.by_slot[mash_slot(number)];
    Rect face = {area.x, area.y + area.h * FACE_TOP, area.w, area.h * FACE_SHARE};
    if (!is_open(scene, number)) {
        draw_sprite(canvas, ART_LOBBY_PLANK_LOCKED, area);
        draw_sprite_fit(canvas, ART_LOBBY_LOCK,
                        rect_inset(layout_cut_bottom(&face, face.h / 2), 0, 3.0f));
        draw_number(canvas, face, number);
        return;
    }
    draw_sprite(canvas, stars == MASH_MAX_STARS ? ART_LOBBY_PLANK_GOLD : ART_LOBBY_PLANK, area);
    if (stars > 0)
        draw_best(canvas, layout_cut_bottom(&face, best_height),
                  progress->best_scores[mash_slot(number)]);
    draw_stars(canvas, layout_cut_bottom(&face, face.h * stars_share), stars);
    draw_number(canvas, face, number);
}

static void draw_bonus_plank(const LobbyScene *scene, Canvas *canvas, Rect area, int number)
{
    const float corner = 24;
    const MashProgress *progress = scene->progress;
    bool open = is_open(scene, number);
    draw_panel(canvas, open ? ART_LOBBY_PLANK_GOLD : ART_LOBBY_PLANK_LOCKED, area, corner);
    Rect face = {area.x + corner, area.y + BONUS_TOP, area.w - 2 * corner, area.h - BONUS_EDGES};
    mash_write(canvas, mash_white_text(24.0f), layout_cut_left(&face, face.w / 2),
               tr_in("a level", "Bonus"));
    int32_t best = progress->best_scores[mash_slot(number)];
    if (best > 0)
        draw_best(canvas, layout_cut_bottom(&face, face.h * 0.45f), best);
    if (open)
        draw_stars(canvas, face, progress->stars.by_slot[mash_slot(number)]);
    else
        mash_draw_star_count(canvas, rect_inset(face, 0, GAP), tr_number(MASH_WORLD_STARS).text);
}

/* Goldie hops on the corner of the level to play next. */
static void draw_guide(const LobbyScene *scene, Canvas *canvas, Rect plank)
{
    const MashProgress *progress = scene->progress;
    MashCrowd goldie = {MASH_GOLDIE, MASH_GOLDIE, mash_outfit_shown(progress->outfit, scene->worn),
                        fmodf(scene->seconds, GUIDE_SECONDS)};
    Vec2 at = rect_point(plank, GUIDE_PLACE.x, GUIDE_PLACE.y);
    mash_draw_crowd(canvas, rect_around(at, GUIDE_SIZE, GUIDE_SIZE), goldie, scene->seconds);
}

/* Someone with no stars yet is shown where to press. */
static void draw_pointer(const LobbyScene *scene, Canvas *canvas, Rect plank, int number)
{
    const MashProgress *progress = scene->progress;
    InputMethod method = ui_input(scene->ui)->method;
    Gesture press = {HAND_TAP, rect_point(plank, 0.75f, 0.5f), .stick = STICK_PRESS,
                     .stick_at = rect_point(plank, 1, 0.5f)};
    if (mash_stars_total(&progress->stars) == 0 &&
        (method != INPUT_STICK || ui_shows_focus(scene->ui, plank_id(number).text)))
        gesture_draw(canvas, &press, method, scene->seconds);
}

static Label note(const MashLobby *lobby, const LobbyScene *scene)
{
    const MashProgress *progress = scene->progress;
    int total = mash_stars_total(&progress->stars);
    int gate = mash_world_gate(lobby->world);
    if (total < gate)
        return label_format(tr_n("This world opens at %d star. You have %d.",
                                 "This world opens at %d stars. You have %d.", gate),
                            gate, total);
    if (mash_stars_in_world(&progress->stars, lobby->world) == MASH_WORLD_STARS)
        return label_format("%s", tr("Every star! The bonus level is yours."));
    return label_format("%s", tr("Each win opens the next level."));
}

static void draw(const MashLobby *lobby, const LobbyScene *scene, Canvas *canvas)
{
    const MashCampaign *campaign = scene->levels;
    const MashProgress *progress = scene->progress;
    Parts parts = arrange(scene->screen);
    int suggested = mash_progress_next_level(progress, campaign);
    mash_page_draw_scenery(lobby, scene, canvas);
    for (int place = 1; place <= BONUS_PLACE; place++) {
        int number = mash_level_number(lobby->world, place);
        Rect area = plank_area(&parts, place);
        mash_page_push_widget(lobby, scene, canvas, plank_id(number).text, area, place);
        (place == BONUS_PLACE ? draw_bonus_plank : draw_plank)(scene, canvas, area, number);
        if (number == suggested && place != BONUS_PLACE)
            draw_guide(scene, canvas, area);
        canvas_pop(canvas);
    }
    if (suggested == mash_level_number(lobby->world, 1))
        draw_pointer(scene, canvas, plank_area(&parts, 1), suggested);
    mash_page_draw_note(canvas, parts.note, note(lobby, scene).text);
    mash_page_draw_header(
        canvas, scene->screen, mash_world_name(campaign, lobby->world),
        label_format("%d/%d", mash_stars_in_world(&progress->stars, lobby->world), MASH_WORLD_STARS)
            .text);
}

const MashPage MASH_LEVELS_PAGE = {"levels", update, draw};
