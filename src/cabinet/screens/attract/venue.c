/* The operator's own message and slides, under the marquee's bulbs. */
#include "art/cabinet.h"
#include "cabinet/look/cast.h"
#include "cabinet/look/decor.h"
#include "cabinet/look/look.h"
#include "cabinet/screens/attract/attract.h"
#include "cabinet/screens/common.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define MESSAGE_SIZE 46.0f
#define CAPTION_SIZE 26.0f
#define SIDE_CAPTION_SIZE 32.0f
#define LEAST_SIGN_WIDTH 340.0f
#define LEAST_CAPTIONED_WIDTH 464.0f
#define LOGO_SHARE 0.36f
#define SLIDE_SECONDS 0.5f
#define FOOT_HEIGHT 76.0f /* Below the sign, for the call to play. */
#define CROWD_HEIGHT 190.0f
#define CROWD_STAGGER 56.0f /* Every other mascot stands this much further back. */
#define CROWD_WIDTH 132.0f
#define CROWD_PHASE_SECONDS 0.41f

enum { VENUE_SECONDS = 8 };

static const Vec2 MESSAGE_SIGN = {660, 340};
static const Vec2 CAPTION = {250, 64}; /* Its width beside a slide, and its height below one. */
static const Vec2 CALL_SIZE = {270, 52}, USHER_SIZE = {120, 124};

static ScreenId tick(void *own, const Stage *stage)
{
    (void)own;
    if (!attract_time_is_up(stage, VENUE_SECONDS))
        return SCREEN_STAY;
    return stage->attract->slideshow.another_is_ready ? SCREEN_VENUE : SCREEN_TITLE;
}

static void close(void *own, const Stage *stage)
{
    (void)own;
    Slideshow *show = &stage->attract->slideshow;
    show->number += show->slide != SPRITE_NONE;
    show->run++;
}

/* It is lowered from above. Returns the space inside it. */
static Rect draw_sign(Canvas *canvas, const Stage *stage, Rect sign)
{
    float lowered = tween_pop(stage->seconds, 0, SLIDE_SECONDS);
    sign.y -= (sign.y + sign.h) * (1 - lowered);
    return decor_draw_marquee(canvas, sign, stage->settings->attract.accent, stage->seconds);
}

static void draw_words(Canvas *canvas, float size, Rect area, const char *text)
{
    TextStyle words = look_cream(size, ALIGN_CENTRE);
    words.wrap = true;
    draw_text(canvas, &words, area, text);
}

static void draw_foot(Canvas *canvas, const Stage *stage, Rect area)
{
    area = layout_centred(area, USHER_SIZE.x + CALL_SIZE.x, area.h);
    Rect usher = layout_cut_left(&area, USHER_SIZE.x);
    usher.y -= USHER_SIZE.y - usher.h;
    usher.h = USHER_SIZE.y;
    call_draw(canvas, stage, layout_centred(area, CALL_SIZE.x, CALL_SIZE.y));
    cast_draw(canvas, ART_HALL_USHER_WAVING, GAIT_SWAY, usher, stage->seconds);
}

/* The games' mascots, come to read the sign: a back row, then a front row in its gaps. */
static void draw_crowd(Canvas *canvas, const Stage *stage, Rect area)
{
    GameList offer = games_on_offer(stage);
    Vec2 size = {CROWD_WIDTH, area.h - CROWD_STAGGER};
    for (int front = 0; front <= 1; front++) {
        for (int i = 1 - front; i < offer.count; i += 2) {
            float along = offer.count > 1 ? (float)i / (float)(offer.count - 1) : 0.5f;
            cast_draw(canvas, game_card(stage, offer.index[i])->mascot, GAIT_HOP,
                      layout_place(area, size, vec2(along, (float)front)),
                      stage->seconds + CROWD_PHASE_SECONDS * (float)i);
        }
    }
}

/* Centres that much in the area, above the crowd if there is room for one. */
static Rect make_room(Canvas *canvas, const Stage *stage, Rect area, Vec2 size)
{
    bool crowded = area.h >= size.y + CROWD_HEIGHT;
    area = layout_centred(area, area.w, size.y + (crowded ? CROWD_HEIGHT : 0));
    if (crowded)
        draw_crowd(
            canvas, stage,
            layout_centred(layout_cut_bottom(&area, CROWD_HEIGHT), MESSAGE_SIGN.x, CROWD_HEIGHT));
    return layout_centred(area, size.x, size.y);
}

static void draw_message(Canvas *canvas, const Stage *stage, Rect area)
{
    const char *message = stage->settings->attract.message;
    SpriteId logo = stage->attract->slideshow.logo;
    area = make_room(canvas, stage, area, vec2(MESSAGE_SIGN.x, MESSAGE_SIGN.y + FOOT_HEIGHT));
    Rect foot = layout_cut_bottom(&area, FOOT_HEIGHT);
    Rect inside = rect_inset(draw_sign(canvas, stage, area), LOOK_MARGIN, LOOK_MARGIN);
    if (logo)
        draw_sprite_fit(canvas, logo, layout_cut_top(&inside, inside.h * LOGO_SHARE));
    draw_words(canvas, MESSAGE_SIZE, inside, message[0] ? message : stage->settings->cabinet.name);
    draw_foot(canvas, stage, foot);
}

/* The size of a sign that is as large as fits, and has the slide's shape but for `trim`. */
static Vec2 sign_around(Vec2 shape, Vec2 trim, Rect area)
{
    float scale = fminf((area.w - trim.x) / shape.x, (area.h - trim.y) / shape.y);
    return vec2_add(vec2_scale(shape, scale), trim);
}

/* The message goes beside it if there is room to spare, and the call to play hangs on its edge. */
static void draw_slide(Canvas *canvas, const Stage *stage, SpriteId slide, Rect area)
{
    const char *message = stage->settings->attract.message;
    const float overhang = CALL_SIZE.y - MARQUEE_BORDER + LOOK_MARGIN / 2;
    Vec2 shape = sprite_size(canvas, slide),
         trim = {2 * MARQUEE_BORDER, 2 * MARQUEE_BORDER + overhang};
    bool beside = message[0] && sign_around(shape, trim, area).x + CAPTION.x <= area.w;
    Vec2 caption = beside ? vec2(CAPTION.x, 0) : vec2(0, message[0] ? CAPTION.y : 0);
    Vec2 size = sign_around(shape, vec2_add(trim, caption), area);
    size.x = fmaxf(size.x, message[0] ? LEAST_CAPTIONED_WIDTH : LEAST_SIGN_WIDTH);
    Rect sign = make_room(canvas, stage, area, size), rest = sign;
    Rect call = layout_centred(layout_cut_bottom(&rest, CALL_SIZE.y), CALL_SIZE.x, CALL_SIZE.y);
    Rect usher = {sign.x - USHER_SIZE.x, call.y + call.h - USHER_SIZE.y, USHER_SIZE.x,
                  USHER_SIZE.y};
    layout_cut_bottom(&sign, overhang);
    Rect inside = draw_sign(canvas, stage, sign);
    Rect words =
        beside ? layout_cut_right(&inside, caption.x) : layout_cut_bottom(&inside, caption.y);
    draw_words(canvas, beside ? SIDE_CAPTION_SIZE : CAPTION_SIZE, rect_inset(words, LOOK_MARGIN, 0),
               message);
    draw_sprite_fit(canvas, slide, inside);
    call_draw(canvas, stage, call);
    if (usher.x >= stage->screen.x)
        cast_draw(canvas, ART_HALL_USHER_WAVING, GAIT_SWAY, usher, stage->seconds);
}

static void draw(const void *own, const Stage *stage, Canvas *canvas)
{
    (void)own;
    Rect area = rect_inset(stage->screen, LOOK_MARGIN, LOOK_MARGIN);
    layout_cut_bottom(&area, LOOK_STRIP_HEIGHT);
    look_draw_hall(canvas, stage->screen, stage->seconds);
    if (stage->attract->slideshow.slide)
        draw_slide(canvas, stage, stage->attract->slideshow.slide, area);
    else
        draw_message(canvas, stage, area);
    draw_price_strip(canvas, stage, NO_GAME);
}

const Screen venue_screen = {.id = SCREEN_VENUE,
                             .name = "venue",
                             .place = PLACE_ATTRACT,
                             .tick = tick,
                             .draw = draw,
                             .close = close,
                             .art = list_hall_art};
