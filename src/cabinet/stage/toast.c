#include "cabinet/stage/toast.h"

#include "art/cabinet.h"
#include "base/utf8.h"
#include "cabinet/look/look.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define HEIGHT 56.0f
#define LEAST_WIDTH 304.0f /* It hides the menu's heading. */
#define PADDING 18.0f
#define ICON_SIZE 34.0f
#define PICTURE_SIZE 72.0f
#define FOOT_PICTURE_SIZE 36.0f /* Any larger, and it would stand over a lobby's buttons. */
#define TEXT_SIZE 24.0f
#define LONG_HEIGHT 96.0f
#define FOOT_SINK 14.0f /* Below the screen's edge, to keep clear of a lobby's buttons. */
#define FOOT_LEAST_SHRINK 0.75f
#define NOTICE_TEXT_SIZE 20.0f

static const Vec2 NOTICE_SIZE = {640, 92};

enum { SHOW_TICKS = 150, SLIDE_TICKS = 12 };

void toast_show(Toast *toast, SpriteId icon, const char *message)
{
    /* One that is already down stays down. */
    toast->ticks_left = toast->ticks_left > SLIDE_TICKS ? SHOW_TICKS - SLIDE_TICKS : SHOW_TICKS;
    toast->icon = icon;
    utf8_abridge(toast->message, sizeof toast->message, message);
}

void toast_tick(Toast *toast)
{
    toast->ticks_left = int_max(toast->ticks_left - 1, 0);
}

void toast_draw(const Toast *toast, Canvas *canvas)
{
    if (toast->ticks_left == 0)
        return;
    TextStyle style = look_gold(TEXT_SIZE);
    Rect screen = canvas_bounds(canvas), room = rect_inset(screen, LOOK_MARGIN, LOOK_MARGIN);
    /* To someone who cannot read, the coin is the whole message. */
    bool pictures = toast->icon == ART_COMMON_COIN_SLOT;
    float icon = !pictures ? ICON_SIZE : toast->at_foot ? FOOT_PICTURE_SIZE : PICTURE_SIZE;
    float width = text_width(canvas, &style, toast->message) + icon + 3 * PADDING;
    style.wrap = width * (toast->at_foot ? FOOT_LEAST_SHRINK : 1) > room.w;
    if (toast->at_foot && rect_is_tall(screen))
        width = room.w;
    bool is_high = style.wrap || (pictures && !toast->at_foot);
    Rect box = layout_place(room, vec2(fmaxf(width, LEAST_WIDTH), is_high ? LONG_HEIGHT : HEIGHT),
                            vec2(0.5f, 0));
    int from_an_end = int_min(toast->ticks_left, SHOW_TICKS - toast->ticks_left + 1);
    float shown = tween_pop((float)from_an_end, 0, SLIDE_TICKS);
    box.y = toast->at_foot ? float_mix(screen.h + icon, screen.h - box.h + FOOT_SINK, shown)
                           : float_mix(-box.h, box.y, shown);

    look_draw_plate(canvas, box);
    layout_cut_bottom(&box, toast->at_foot ? FOOT_SINK - LOOK_MARGIN / 2 : 0);
    box = rect_inset(box, PADDING, LOOK_MARGIN);
    look_draw_icon(canvas, toast->icon,
                   rect_around(rect_centre(layout_cut_left(&box, icon)), icon, icon),
                   (float)(SHOW_TICKS - toast->ticks_left) / TICKS_PER_SECOND);
    draw_text(canvas, &style, box, toast->message);
}

void toast_draw_notice(Canvas *canvas, const char *text)
{
    if (text[0] == '\0')
        return;
    Rect room = rect_inset(canvas_bounds(canvas), LOOK_MARGIN, LOOK_STRIP_HEIGHT + LOOK_MARGIN);
    Rect notice = layout_place(room, NOTICE_SIZE, vec2(0.5f, 1));
    TextStyle style = look_cream(NOTICE_TEXT_SIZE, ALIGN_CENTRE);
    style.wrap = true;
    look_draw_plate(canvas, notice);
    draw_text(canvas, &style, rect_inset(notice, 2 * LOOK_MARGIN, LOOK_MARGIN), text);
}
