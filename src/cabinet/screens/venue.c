/* The operator's own message or picture, under the marquee's bulbs. */
#include "cabinet/look.h"
#include "cabinet/screens/screens.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define MESSAGE_SIZE 46.0f
#define CAPTION_SIZE 26.0f
#define CAPTION_SHARE 0.24f
#define CALL_SIZE 30.0f
#define CALL_HEIGHT 44.0f
#define SLIDE_SECONDS 0.5f

enum { VENUE_TICKS = 8 * TICKS_PER_SECOND };

static const Vec2 MESSAGE_SIGN = {660, 340}, PICTURE_SIGN = {800, 800};

static const Screen *tick(void *own, const Stage *stage)
{
    (void)own;
    return stage->ticks >= VENUE_TICKS ? &title_screen : NULL;
}

static void draw(const void *own, const Stage *stage, Canvas *canvas)
{
    (void)own;
    const char *message = stage->settings->attract.message;
    bool pictured = stage->venue_picture != 0;
    Vec2 size = pictured ? PICTURE_SIGN : MESSAGE_SIGN;
    TextStyle call = look_gold(CALL_SIZE);
    TextStyle words = look_cream(pictured ? CAPTION_SIZE : MESSAGE_SIZE, ALIGN_CENTRE);
    words.wrap = true;

    Rect rest = rect_inset(stage->screen, LOOK_MARGIN, LOOK_MARGIN);
    look_draw_hall(canvas, stage->screen, stage->seconds);
    layout_cut_bottom(&rest, LOOK_STRIP_HEIGHT - LOOK_MARGIN);
    draw_text(canvas, &call, layout_cut_bottom(&rest, CALL_HEIGHT), look_call_to_play(stage));

    Rect sign = layout_centred(rest, size.x, size.y);
    sign.y -=
        (sign.y + sign.h) * (1 - ease_out_back(tween_progress(stage->seconds, 0, SLIDE_SECONDS)));
    Rect inside =
        rect_inset(look_draw_marquee(canvas, sign, stage->seconds), LOOK_MARGIN, LOOK_MARGIN);
    if (!pictured) {
        draw_text(canvas, &words, inside,
                  message[0] != '\0' ? message : stage->settings->cabinet.name);
    } else {
        if (message[0] != '\0')
            draw_text(canvas, &words, layout_cut_bottom(&inside, inside.h * CAPTION_SHARE),
                      message);
        draw_sprite_fit(canvas, stage->venue_picture, inside);
    }
    look_draw_strip(canvas, stage, NO_GAME);
}

const Screen venue_screen = {
    .name = "venue", .place = PLACE_ATTRACT, .tick = tick, .draw = draw, .art = look_list_hall_art};
