#include "cabinet/look/look.h"

#include "art/cabinet.h"
#include "ui/hud.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define PLATE_CORNER 18.0f
#define PILL_CORNER 16.0f
#define TICKER_SPEED 70.0f

#define MOST_LUMINANCE_BEHIND_WORDS 0.1f /* Gold has a contrast of 5 to 1 with it. */

#define BAR_TRACK RGBA(0x140A22, 0xD0)
#define BAR_RIM 2.5f

/* A coin goes into its slot. The rest are shares of this time, or of the picture. */
#define COIN_SECONDS 1.2f
#define COIN_POP 0.15f
#define COIN_FALL 0.6f
#define COIN_SHARE 0.66f
#define SLOT_DEPTH 0.75f

#define MOTE_RISE_SECONDS 14.0f
#define MOTE_SCALE 0.6f
/* Irrational steps scatter the motes without random numbers. */
#define MOTE_ACROSS_STEP 0.618f
#define MOTE_START_STEP 0.414f

enum { MOTE_COUNT = 14 };

const Theme CABINET_THEME = {
    .panel = ART_COMMON_PANEL,
    .panel_corner = 36,
    .panel_padding = 24,
    .primary = {ART_COMMON_BUTTON_GOLD, 20, {.size = 26, .color = RGB(0x5A2600)}},
    .secondary = {ART_COMMON_BUTTON_PLUM,
                  20,
                  {.size = 24, .color = LOOK_CREAM, .outline = LOOK_INK}},
    .heading = {.color = RGB(0xFFF3A6), .lower = RGB(0xFFB020), .outline = LOOK_INK},
    .body = {.color = LOOK_CREAM},
    .accent = LOOK_GOLD,
};

TextStyle look_gold(float size)
{
    TextStyle style = CABINET_THEME.heading;
    style.size = size;
    return style;
}

TextStyle look_cream(float size, TextAlign align)
{
    return (TextStyle){.size = size, .color = LOOK_CREAM, .outline = LOOK_INK, .align = align};
}

/* Near enough to the relative luminance of sRGB. */
static float luminance(Color color)
{
    static const float weights[] = {0.2126f, 0.7152f, 0.0722f}, gamma = 2.2f;
    float sum = 0;
    for (int i = 0; i < COUNT_OF(weights); i++)
        sum += weights[i] * powf((float)(color >> (24 - 8 * i) & 0xFF) / UINT8_MAX, gamma);
    return sum;
}

Color look_behind_words(Color accent)
{
    const float darker = 0.06f;
    while (luminance(accent) > MOST_LUMINANCE_BEHIND_WORDS)
        accent = color_mix(accent, COLOR_BLACK, darker);
    return accent;
}

void look_draw_plate(Canvas *canvas, Rect area)
{
    canvas_cover(canvas, area);
    draw_panel(canvas, ART_COMMON_PLATE, area, PLATE_CORNER);
}

void look_draw_pill(Canvas *canvas, Rect area, Color color)
{
    hud_draw_tinted_panel(canvas, ART_COMMON_PILL, area, PILL_CORNER, color);
}

void look_draw_icon(Canvas *canvas, SpriteId icon, Rect area, float seconds)
{
    draw_sprite_fit(canvas, icon, area);
    if (icon != ART_COMMON_COIN_SLOT)
        return;
    area = layout_fit(area, 1);
    float now = cycle(seconds, COIN_SECONDS);
    float size = area.w * COIN_SHARE * tween_pop(now, 0, COIN_POP);
    float fallen = ease_in(tween_progress(now, 1 - COIN_FALL, COIN_FALL));
    Vec2 at = rect_point(area, 0.5f, COIN_SHARE / 2 + fallen * SLOT_DEPTH);
    canvas_push(canvas);
    canvas_clip(canvas, rect_moved(area, vec2(0, -area.h * (1 - SLOT_DEPTH))));
    draw_sprite(canvas, ART_COMMON_COIN, rect_around(at, size, size));
    canvas_pop(canvas);
}

void look_draw_bar(Canvas *canvas, Rect area, float share, Color color)
{
    Rect fill = rect_inset(area, BAR_RIM, BAR_RIM);
    fill.w = float_mix(fill.h, fill.w, share);
    look_draw_pill(canvas, area, BAR_TRACK);
    look_draw_pill(canvas, fill, color);
}

void look_push_scale(Canvas *canvas, Vec2 pivot, float scale)
{
    canvas_push(canvas);
    canvas_scale(canvas, pivot, scale, scale);
}

void look_draw_evenly(Canvas *canvas, const TextStyle *style, Rect box, const char *text)
{
    const float half_a_long_word = 2 * style->size;
    float width = text_width(canvas, style, text);
    if (width > box.w)
        box = layout_centred(box, width / 2 + half_a_long_word, box.h);
    draw_text(canvas, style, box, text);
}

void look_draw_ticker(Canvas *canvas, const TextStyle *style, Rect box, const char *text,
                      float seconds)
{
    float width = text_width(canvas, style, text) + style->size;
    if (width * TEXT_MIN_SIZE / style->size <= box.w) {
        draw_text(canvas, style, box, text);
        return;
    }
    float journey = width + box.w;
    float gone = journey * cycle(seconds * TICKER_SPEED + box.w / 2, journey);
    if (text_runs_leftward(canvas, style, text))
        gone = journey - gone;
    canvas_push(canvas);
    canvas_clip(canvas, box);
    draw_text(canvas, style, (Rect){box.x + box.w - gone, box.y, width, box.h}, text);
    canvas_pop(canvas);
}

/* Specks of light that rise slowly. */
static void draw_motes(Canvas *canvas, Rect screen, float seconds)
{
    static const Color colors[] = {LOOK_GOLD, LOOK_PINK, LOOK_CYAN};
    for (int i = 0; i < MOTE_COUNT; i++) {
        float risen = cycle(seconds / MOTE_RISE_SECONDS + MOTE_START_STEP * (float)i, 1);
        Vec2 at = rect_point(screen, cycle(MOTE_ACROSS_STEP * (float)i, 1), 1 - risen);
        Pose pose = pose_at(at, MOTE_SCALE);
        pose.tint = color_faded(colors[i % COUNT_OF(colors)], ease_hump(risen));
        pose.additive = true;
        draw_posed(canvas, ART_COMMON_SPARKLE, pose);
    }
}

void look_draw_hall(Canvas *canvas, Rect screen, float seconds)
{
    SpriteId room = rect_is_tall(screen) ? ART_TALL_ARCADE : ART_WIDE_ARCADE;
    draw_sprite_cover(canvas, room, screen, vec2(0.5f, 1));
    draw_motes(canvas, screen, seconds);
}
