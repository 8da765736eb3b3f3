#include "cabinet/look.h"

#include "art/cabinet.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define PLATE_CORNER 18.0f
#define PILL_CORNER 16.0f
#define TICKER_SPEED 70.0f
#define STRIP_COLOR RGBA(0x140A22, 0xC8)
#define STRIP_TEXT_SIZE 17.0f
#define STRIP_SIDE_WIDTH 130.0f

#define MARQUEE_CORNER 36.0f
#define MARQUEE_BORDER 28.0f
#define BULB_INSET 15.0f
#define BULB_SPACING 27.0f
#define BULB_GLOW_SCALE 0.5f
#define BULB_GLOW RGB(0xFFB347)
/* Each bulb lights once in this time, which keeps well under three flashes a second. */
#define CHASE_SECONDS 0.9f

enum { BULBS_PER_CHASE = 3, MOTE_COUNT = 14 };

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

void look_draw_plate(Canvas *canvas, Rect area)
{
    canvas_cover(canvas, area);
    draw_panel(canvas, ART_COMMON_PLATE, area, PLATE_CORNER);
}

void look_draw_pill(Canvas *canvas, Rect area, Color color)
{
    canvas_push(canvas);
    canvas_tint(canvas, color);
    draw_panel(canvas, ART_COMMON_PILL, area, PILL_CORNER);
    canvas_pop(canvas);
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
    canvas_push(canvas);
    canvas_clip(canvas, box);
    draw_text(canvas, style, (Rect){box.x + box.w - gone, box.y, width, box.h}, text);
    canvas_pop(canvas);
}

const char *look_call_to_play(const Stage *stage)
{
    const Till *till = &stage->records->till;
    GameList offer = lineup_on_offer(stage->lineup, stage->settings);
    if (stage->settings->credits.out_of_order)
        return "Out of order";
    for (int i = 0; i < offer.count; i++) {
        if (!till_can_pay(till, offer.index[i]))
            continue;
        if (ui_input(stage->ui)->method == INPUT_MOUSE)
            return "Click to play!";
        return ui_prompt(stage->ui, "Touch to play!", "Press A to play!");
    }
    return till_wants_coins(till) ? "Insert coin!" : "Back soon!";
}

void look_draw_strip(Canvas *canvas, const Stage *stage, int game)
{
    const Till *till = &stage->records->till;
    Rect screen = stage->screen;
    Rect strip = layout_cut_bottom(&screen, LOOK_STRIP_HEIGHT);
    draw_rect(canvas, strip, STRIP_COLOR);
    strip = rect_inset(strip, LOOK_MARGIN, 0);

    Label words;
    TextStyle style = {.size = STRIP_TEXT_SIZE, .color = LOOK_GOLD, .align = ALIGN_LEFT};
    till_describe_price(till, game, words.text, sizeof words.text);
    draw_text(canvas, &style, layout_cut_left(&strip, STRIP_SIDE_WIDTH), words.text);

    Rect credits = layout_cut_right(&strip, STRIP_SIDE_WIDTH);
    if (stage->settings->credits.pricing.mode == CREDITS_COIN) {
        style.align = ALIGN_RIGHT;
        till_describe_credits(till, words.text, sizeof words.text);
        draw_text(canvas, &style, credits, label_format("Credits: %s", words.text).text);
    } else if (rect_is_tall(stage->screen)) {
        strip.w += credits.w;
    }
    style = (TextStyle){.size = STRIP_TEXT_SIZE, .color = LOOK_CREAM};
    look_draw_ticker(canvas, &style, strip, stage->settings->cabinet.footer, stage->seconds);
}

void look_list_hall_art(const void *own, const Stage *stage, ArtList *list)
{
    (void)own;
    GameList offer = lineup_on_offer(stage->lineup, stage->settings);
    art_list_add(list, "cabinet", "hall");
    art_list_add(list, "cabinet", rect_is_tall(stage->screen) ? "tall" : "wide");
    for (int i = 0; i < offer.count; i++)
        art_list_add_game(list, &stage->lineup->games[offer.index[i]], (AtlasList){0});
}

/* Specks of light that rise slowly. Irrational steps scatter them without random numbers. */
static void draw_motes(Canvas *canvas, Rect screen, float seconds)
{
    static const Color colors[] = {RGB(0xFFC94A), RGB(0xFF6FB5), RGB(0x5FE3FF)};
    const float across_step = 0.618f, start_step = 0.414f, rise_seconds = 14, scale = 0.6f;
    for (int i = 0; i < MOTE_COUNT; i++) {
        float risen = cycle(seconds / rise_seconds + start_step * (float)i, 1);
        Pose pose = pose_at(rect_point(screen, cycle(across_step * (float)i, 1), 1 - risen), scale);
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

static void draw_bulb(Canvas *canvas, Vec2 at, int index, float seconds)
{
    float phase = cycle(seconds / CHASE_SECONDS - (float)index / BULBS_PER_CHASE, 1);
    float light = ease_in(1 - phase);
    Pose lit = pose_at(at, 1);
    Pose glow = pose_at(at, BULB_GLOW_SCALE);
    lit.tint = color_faded(COLOR_WHITE, 2 * light);
    glow.tint = color_faded(BULB_GLOW, light);
    glow.additive = true;
    draw_posed(canvas, ART_HALL_BULB, pose_at(at, 1));
    draw_posed(canvas, ART_HALL_BULB_LIT, lit);
    draw_posed(canvas, ART_COMMON_GLOW, glow);
}

Rect look_draw_marquee(Canvas *canvas, Rect area, float seconds)
{
    Rect track = rect_inset(area, BULB_INSET, BULB_INSET);
    const Vec2 corners[] = {rect_point(track, 0, 0), rect_point(track, 1, 0),
                            rect_point(track, 1, 1), rect_point(track, 0, 1)};
    draw_panel(canvas, ART_HALL_MARQUEE, area, MARQUEE_CORNER);
    int index = 0;
    for (int side = 0; side < COUNT_OF(corners); side++) {
        Vec2 from = corners[side];
        Vec2 to = corners[(side + 1) % COUNT_OF(corners)];
        int count = (int)roundf(vec2_length(vec2_subtract(to, from)) / BULB_SPACING);
        for (int i = 0; i < count; i++)
            draw_bulb(canvas, vec2_mix(from, to, (float)i / (float)count), index++, seconds);
    }
    return rect_inset(area, MARQUEE_BORDER, MARQUEE_BORDER);
}
