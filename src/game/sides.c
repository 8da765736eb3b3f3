/* The geometry of match_view.h. */
#include "game/match_view.h"
#include "ui/layout.h"

void match_lay_out(MatchScene *match, Rect screen, float strip, bool table)
{
    MatchSide *first = &match->sides[0], *second = &match->sides[1];
    match->screen = match->strip = screen;
    if (rect_is_wide(screen)) {
        first->rect = layout_cut_left(&match->strip, (screen.w - strip) / 2);
        second->rect = layout_cut_right(&match->strip, first->rect.w);
        first->to_rival = DIRECTION_RIGHT;
        second->to_rival = DIRECTION_LEFT;
        second->turned = false;
        return;
    }
    first->rect = layout_cut_bottom(&match->strip, (screen.h - strip) / 2);
    Rect top = layout_cut_top(&match->strip, first->rect.h);
    second->rect = table ? first->rect : top;
    first->to_rival = DIRECTION_UP;
    second->to_rival = table ? DIRECTION_UP : DIRECTION_DOWN;
    second->turned = table;
}

Vec2 side_point(const MatchScene *match, int seat, Vec2 point)
{
    if (!match->sides[seat].turned)
        return point;
    return vec2_subtract(vec2_scale(rect_centre(match->screen), 2), point);
}

Rect side_rect(const MatchScene *match, int seat, Rect rect)
{
    if (!match->sides[seat].turned)
        return rect;
    Vec2 corner = side_point(match, seat, rect_point(rect, 1, 1));
    return (Rect){corner.x, corner.y, rect.w, rect.h};
}

void side_push(const MatchScene *match, int seat, Canvas *canvas)
{
    canvas_push(canvas);
    if (match->sides[seat].turned)
        canvas_turn(canvas, rect_centre(match->screen));
}

int side_at(const MatchScene *match, Vec2 point)
{
    Vec2 centre = rect_centre(match->screen);
    return rect_is_wide(match->screen) ? point.x >= centre.x : point.y < centre.y;
}

void side_turn_touches(const MatchScene *match, int seat, InputFrame *input)
{
    input->mouse = side_point(match, seat, input->mouse);
    for (Contact *each = input->contacts; each < input->contacts + INPUT_MAX_CONTACTS; each++) {
        each->at = side_point(match, seat, each->at);
        each->origin = side_point(match, seat, each->origin);
    }
}
