#include "games/merge_it/lobby/lobby.h"

#include "art/cabinet.h"
#include "art/merge-it.h"
#include "games/merge_it/lobby/progress.h"
#include "games/merge_it/rules/levels.h"
#include "games/merge_it/view/land.h"
#include "games/merge_it/view/mascot.h"
#include "games/merge_it/view/pictures.h"
#include "games/merge_it/view/style.h"
#include "lang/tr.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define MARGIN 10.0f
#define WIDE_LOGO_HEIGHT 196.0f
#define TALL_LOGO_HEIGHT 240.0f
#define SMALL_BUTTON 54.0f
#define ROW_WIDTH 464.0f
#define ROW_GAP 8.0f
#define MASCOT_SIZE 116.0f
#define WIDE_MASCOT_ACROSS 0.5f /* Of the room to the right of the column. */
#define WIDE_HORIZON 0.5f
#define TALL_HORIZON 0.47f /* Of the column. */
#define TALL_LAND_SCALE 0.72f
#define LOGO_BOB 4.0f

typedef struct {
    Rect logo, row, mascot, record, back, start, help;
    MergeLand land;
} Intro;

static Intro lay_out(Rect screen)
{
    bool tall = rect_is_tall(screen);
    Rect room = rect_inset(screen, MARGIN, MARGIN);
    layout_cut_bottom(&room, LOBBY_FOOTER_HEIGHT);
    Rect column = layout_place(room, tall ? vec2(440, 760) : vec2(400, 460), vec2(0.5f, 0.5f));
    Intro intro = {.land = {screen, screen.h * WIDE_HORIZON, 1}};
    if (tall)
        intro.land = (MergeLand){screen, column.y + column.h * TALL_HORIZON, TALL_LAND_SCALE};

    Rect buttons = layout_cut_bottom(&column, 66.0f);
    buttons =
        rect_around(rect_centre(buttons), fminf(ROW_WIDTH, screen.w - 2 * ROW_GAP), buttons.h);
    if (!tall) /* Clear of the mascot. */
        buttons.x -= (buttons.w - column.w) / 2;
    intro.back = layout_fit(layout_cut_left(&buttons, SMALL_BUTTON), 1);
    intro.help = layout_fit(layout_cut_right(&buttons, SMALL_BUTTON), 1);
    intro.start = rect_inset(buttons, ROW_GAP, 0);
    intro.logo = layout_cut_top(&column, tall ? TALL_LOGO_HEIGHT : WIDE_LOGO_HEIGHT);
    intro.record = layout_cut_bottom(&column, 42.0f);
    intro.row = layout_cut_bottom(&column, 130.0f);
    float beside = fminf(MASCOT_SIZE, column.x / MERGE_MASCOT_SPAN);
    if (tall)
        intro.mascot = layout_place(column, vec2(MASCOT_SIZE, MASCOT_SIZE), vec2(0.5f, 1));
    else
        intro.mascot =
            rect_around(vec2(screen.w - column.x * WIDE_MASCOT_ACROSS, buttons.y), beside, beside);
    return intro;
}

static LobbyChoice update(void *lobby, const LobbyScene *scene, GameSetup *setup)
{
    (void)lobby;
    (void)setup;
    Intro intro = lay_out(scene->screen);
    Widget start = {.label = tr("Start"), .rect = intro.start, .skin = &MERGE_THEME.primary};
    return lobby_intro_buttons(scene, start, intro.help, intro.back, &MERGE_THEME.secondary);
}

static void draw_logo(Canvas *canvas, Rect area, float seconds)
{
    float entrance = tween_progress(seconds, 0, 0.9f);
    canvas_push(canvas);
    canvas_scale(canvas, rect_centre(area), ease_out(entrance), ease_out_elastic(entrance));
    canvas_translate(canvas, vec2(0, LOGO_BOB * wave(seconds, 3.2f)));
    draw_sprite_fit(canvas, ART_CARD_LOGO, area);
    canvas_pop(canvas);
}

static Label record_line(const LobbyScene *scene)
{
    const MergeProgress *progress = scene->progress;
    if (progress->levels_won == 0)
        return label_format("%s", tr(MERGE_CARD.tagline));
    /* Translators: %s is the best score. */
    return label_format(tr("Levels won: %d of %d     Best: %s"), progress->levels_won,
                        MERGE_LEVEL_COUNT, tr_number(scene->best_score).text);
}

static void draw(const void *lobby, const LobbyScene *scene, Canvas *canvas)
{
    (void)lobby;
    Intro intro = lay_out(scene->screen);
    TextStyle record = merge_icing(22.0f);
    merge_draw_land(canvas, intro.land, scene->seconds);
    merge_draw_mascot(canvas, intro.mascot, MERGE_MOOD_CALM, scene->seconds);
    draw_logo(canvas, intro.logo, scene->seconds);
    merge_draw_merging_row(canvas, intro.row, scene->seconds);
    draw_text(canvas, &record, intro.record, record_line(scene).text);
}

/* It remembers nothing: the picture is a function of the time. */
const GameLobby MERGE_LOBBY = {.atlases = {{"play"}}, .update = update, .draw = draw};
