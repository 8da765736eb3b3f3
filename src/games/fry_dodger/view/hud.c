#include "games/fry_dodger/view/hud.h"

#include "art/cabinet.h"
#include "base/strings.h"
#include "games/fry_dodger/view/cook.h"
#include "games/fry_dodger/view/field.h"
#include "games/fry_dodger/view/style.h"
#include "lang/numbers.h"
#include "lang/tr.h"
#include "ui/hud.h"
#include "ui/layout.h"

#define PAUSE_SIZE 48.0f
#define PAUSE_ICON_INSET 13.0f
#define GAP 8.0f
#define BAR_HEIGHT 10.0f
/* Panels and buttons have a shadow below, so their middle is this much high. */
#define LIP vec2(0, -2)

/* The hood is a panel whose other three edges are off the screen. */
#define HOOD_RIM 10.0f
#define HOOD_SHADOW 5.0f
#define WIDEST_ROW 840.0f
#define WAVE_WIDTH 100.0f
#define WAVE_SIZE 26.0f
#define SCORE_WIDTH 122.0f
#define SCORE_SIZE 34.0f
#define CAPTION_SIZE 15.0f
#define CAPTION_HEIGHT 17.0f
#define GAUGE_WIDTH 136.0f
#define GAUGE_SIZE 19.0f
#define STREAK_COLOR RGB(0x7CE0FF)
#define STREAK_SWELL 0.25f
#define STREAK_SWELL_TICKS 16.0f

/* Beside the field, where there is this much room. */
#define SIDE_WIDTH 220.0f

#define TICKET_SIZE vec2(180, 196)

/* Where the picture has its band and its ruled lines. */
#define HEADING ((Rect){12, 19, 154, 28})
#define FIRST_ROW ((Rect){16, 51, 146, 23})
#define ROW_STEP 25.5f
#define HIGHLIGHT_OVERHANG 4.5f

#define INK RGB(0x4A2410)
#define RED_INK RGB(0xC41C18)
#define HIGHLIGHT RGBA(0xFFD23A, 0xB0)

enum { ROWS = 5 };

/* The best scores on an order ticket, with the present run climbing among them. */

static void draw_row(Canvas *canvas, Rect row, int place, const char *name, int32_t score,
                     Color ink)
{
    TextStyle style = {.size = 18.0f, .color = ink, .align = ALIGN_LEFT};
    Rect rank = layout_cut_left(&row, 26.0f);
    if (place < TOP_SCORES)
        draw_text(canvas, &style, rank, tr_number(place + 1).text);
    draw_text(canvas, &style, layout_cut_left(&row, 52.0f), name);
    style.align = ALIGN_RIGHT;
    if (score > 0)
        draw_text(canvas, &style, row, tr_short_number(score).text);
}

static const char *own_name(const Scene *scene)
{
    if (scene->performer)
        return scene->performer;
    /* Translators: 4 letters at most, for both. */
    return scene->demo ? tr_in("in place of initials", "DEMO")
                       : tr_in("in place of initials", "YOU");
}

static void draw_ticket(const Scene *scene, int32_t score, Canvas *canvas, Rect area)
{
    const TopScores *top = scene->top;
    int own_place = 0;
    while (own_place < top->count && top->rows[own_place].score >= score)
        own_place++;
    /* The leader always shows; the other rows slide down to keep the run in sight. */
    int skipped = int_max(own_place - (ROWS - 1), 0);

    Vec2 corner = {area.x, area.y};
    float scale = area.w / TICKET_SIZE.x;
    canvas_push(canvas);
    canvas_scale(canvas, corner, scale, scale);
    draw_sprite(canvas, ART_PLAY_TICKET, (Rect){corner.x, corner.y, TICKET_SIZE.x, TICKET_SIZE.y});
    draw_text(canvas, &FRY_THEME.body, rect_moved(HEADING, corner), tr("BEST SCORES"));
    for (int i = 0; i < ROWS; i++) {
        Rect row = rect_moved(FIRST_ROW, vec2(corner.x, corner.y + (float)i * ROW_STEP));
        int place = i == 0 ? 0 : i + skipped;
        int entry = place > own_place ? place - 1 : place;
        if (place == own_place) {
            hud_draw_tinted_panel(canvas, FRY_BAR.fill, rect_inset(row, -HIGHLIGHT_OVERHANG, 0),
                                  FRY_BAR.fill_corner, HIGHLIGHT);
            draw_row(canvas, row, place, own_name(scene), score, RED_INK);
        } else {
            draw_row(canvas, row, place, top->rows[entry].initials, top->rows[entry].score, INK);
        }
    }
    canvas_pop(canvas);
}

static void draw_sides(const Scene *scene, int32_t score, Canvas *canvas)
{
    Rect field = fry_field_of(scene).rect;
    if (field.x < SIDE_WIDTH)
        return;
    Rect left = {0, field.y + GAP, field.x, field.h - GAP};
    if (((const FryState *)scene->state)->carried == 0)
        draw_ticket(scene, score, canvas, layout_place(left, TICKET_SIZE, vec2(0.5f, 0)));
    /* He reaches below the screen, so that a shake never lifts him off its edge. */
    fry_draw_cook(canvas, scene->state, rect_moved(left, vec2(field.x + field.w, GAP)),
                  scene->seconds);
}

/* The hood, with the pause button, the wave, what is running out, and the score. */

static Rect hood_row(Rect screen)
{
    Rect row = rect_inset(layout_cut_top(&screen, FRY_HOOD_HEIGHT - HOOD_RIM), GAP, 0);
    return layout_centred(row, WIDEST_ROW, row.h);
}

Rect fry_hud_pause_rect(Rect screen)
{
    return layout_place(hood_row(screen), vec2(PAUSE_SIZE, PAUSE_SIZE), vec2(0, 0.5f));
}

static void draw_pause(const Scene *scene, Canvas *canvas)
{
    Rect rect = fry_hud_pause_rect(scene->screen);
    ui_push_look(scene->ui, canvas, "pause");
    draw_panel(canvas, FRY_THEME.secondary.face, rect, FRY_THEME.secondary.corner);
    draw_sprite_fit(canvas, ART_COMMON_PAUSE,
                    rect_moved(rect_inset(rect, PAUSE_ICON_INSET, PAUSE_ICON_INSET), LIP));
    canvas_pop(canvas);
}

static void draw_wave(const FryState *state, Canvas *canvas, Rect area)
{
    TextStyle style = fry_plain_text(WAVE_SIZE, ALIGN_CENTRE);
    area = rect_inset(area, 0, GAP / 2);
    Rect bar = layout_cut_bottom(&area, BAR_HEIGHT);
    draw_text(canvas, &style, area, label_format(tr("WAVE %d"), state->wave).text);
    hud_draw_meter(canvas, &FRY_BAR, bar, (float)state->wave_tick / FRY_WAVE_TICKS, FRY_ORANGE);
}

static Label score_caption(const Scene *scene, int32_t score)
{
    if (scene->performer)
        return label_format("%s", scene->performer);
    int32_t to_beat = scene_score_to_beat(scene, score);
    /* Translators: %s is a score. About 9 letters besides. */
    return to_beat > 0 ? label_format(tr("TO BEAT %s"), tr_short_number(to_beat).text)
                       : label_format("%s", tr("SCORE"));
}

/* Set from the left, or the running last digit would shake the others ten times a second. */
static void draw_score(const Scene *scene, int32_t score, Canvas *canvas, Rect area)
{
    TextStyle caption = fry_plain_text(CAPTION_SIZE, ALIGN_CENTRE);
    TextStyle style = fry_gold_text(SCORE_SIZE, ALIGN_LEFT);
    hud_draw_condensed(canvas, &caption, layout_cut_bottom(&area, CAPTION_HEIGHT),
                       score_caption(scene, score).text);
    Rect box = layout_centred(area, text_width(canvas, &style, "00000") + GAP, area.h);
    draw_text(canvas, &style, rect_moved(box, vec2(GAP / 2, 0)), label_format("%05d", score).text);
}

/* Something that is running out. */
typedef struct {
    Label name;
    SpriteId icon;
    Color color;
    float share, scale;
} Gauge;

enum { MOST_GAUGES = 3 };

/* The most pressing first. */
static int list_gauges(const FryState *state, Gauge *gauges)
{
    const FryTally *tally = &state->tally;
    const FryPowerLook *look = fry_power_look(state->potato.power);
    float since = (float)(FRY_STREAK_TICKS - tally->streak_ticks);
    int count = 0;
    if (tally->streak > 0)
        gauges[count++] =
            /* Translators: close calls in a row. */
            (Gauge){label_format(tr("STREAK ×%d"), tally->streak), SPRITE_NONE, STREAK_COLOR,
                    (float)tally->streak_ticks / FRY_STREAK_TICKS,
                    1 + STREAK_SWELL * ease_hump(tween_progress(since, 0, STREAK_SWELL_TICKS))};
    if (state->potato.power != FRY_POWER_NONE)
        gauges[count++] = (Gauge){label_format("%s", tr(look->name)), look->icon, look->color,
                                  (float)state->potato.power_ticks / FRY_POWER_TICKS, 1};
    if (state->saver_ticks > 0)
        /* Translators: forgives hits early in a game, like a pinball's ball saver. About 14
         * letters. */
        gauges[count++] = (Gauge){label_format("%s", tr("SPUD SAVER")), SPRITE_NONE, FRY_GREEN,
                                  (float)state->saver_ticks / FRY_SAVER_TICKS, 1};
    return count;
}

static void draw_gauge(Canvas *canvas, const Gauge *gauge, Rect area)
{
    TextStyle style = fry_plain_text(gauge->icon ? CAPTION_SIZE : GAUGE_SIZE, ALIGN_CENTRE);
    style.lower = gauge->color;
    if (gauge->icon)
        draw_sprite_fit(canvas, gauge->icon, layout_cut_left(&area, fminf(area.h, area.w / 4)));
    hud_draw_meter(canvas, &FRY_BAR, layout_cut_bottom(&area, BAR_HEIGHT), gauge->share,
                   gauge->color);
    hud_push_scaled(canvas, area, gauge->scale);
    hud_draw_condensed(canvas, &style, area, gauge->name.text);
    canvas_pop(canvas);
}

/* Side by side if all would fit so; else the first two, one above the other. */
static void draw_gauges(const FryState *state, Canvas *canvas, Rect area)
{
    Gauge gauges[MOST_GAUGES];
    int count = list_gauges(state, gauges);
    if (count > 1 && area.w < (float)count * GAUGE_WIDTH) {
        for (int i = 0; i < 2; i++)
            draw_gauge(canvas, &gauges[i],
                       layout_row(layout_centred(area, GAUGE_WIDTH + 2 * GAP, area.h), i, 2, 0));
        return;
    }
    area = layout_centred(area, (float)count * (GAUGE_WIDTH + 2 * GAP), area.h - GAP);
    for (int i = 0; i < count; i++)
        draw_gauge(canvas, &gauges[i], layout_column(area, i, count, GAP));
}

void fry_hud_draw(const Scene *scene, const Counter *score, Canvas *canvas)
{
    Rect hood = {-FRY_PANEL_CORNER, -FRY_PANEL_CORNER, scene->screen.w + 2 * FRY_PANEL_CORNER,
                 FRY_PANEL_CORNER + FRY_HOOD_HEIGHT + HOOD_SHADOW};
    draw_sides(scene, score->shown, canvas);
    draw_panel(canvas, FRY_THEME.panel, hood, FRY_PANEL_CORNER);
    Rect row = hood_row(scene->screen);
    if (!scene->demo) {
        draw_pause(scene, canvas);
        layout_cut_left(&row, PAUSE_SIZE + GAP);
    }
    draw_wave(scene->state, canvas, layout_cut_left(&row, WAVE_WIDTH));
    draw_score(scene, score->shown, canvas, layout_cut_right(&row, SCORE_WIDTH));
    draw_gauges(scene->state, canvas, rect_inset(row, GAP, 0));
}
