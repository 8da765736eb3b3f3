#include "games/merge_it/versus/view/help.h"

#include "games/merge_it/versus/view/hud.h"
#include "games/merge_it/versus/view/throws.h"
#include "games/merge_it/view/blocks.h"
#include "games/merge_it/view/pictures.h"
#include "lang/mark.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define LADDER_WIDTH 104.0f
#define PLAQUE_HEIGHT 48.0f
/* The throw's loop, in seconds. */
#define LOOP 3.6f
#define SLIDE_AT 0.6f
#define SLIDE_LENGTH 0.2f
#define THROWN_AT (SLIDE_AT + SLIDE_LENGTH)
#define FLIGHT_LENGTH 0.9f
#define WOBBLE_LENGTH 0.5f
#define THROW_CELLS vec2(5.4f, 3.4f)

enum { THROWER = 3, VICTIM = RACE_TARGET - 1, GROUP_COLUMNS = 3, GROUP = 6, KEPT = 4 };

static void draw_race(Canvas *canvas, Rect area, float seconds)
{
    static const int CLIMB[][MATCH_SEATS] = {{4, 4}, {5, 4}, {5, 5}, {5, 6},
                                             {6, 6}, {6, 7}, {7, 7}, {8, 7}};
    race_draw_ladder(canvas, layout_centred(area, LADDER_WIDTH, area.h),
                     CLIMB[(int)seconds % COUNT_OF(CLIMB)]);
}

static Vec3 group_place(int index)
{
    return vec3((float)(index % GROUP_COLUMNS) - 2.1f, index < GROUP_COLUMNS ? 0 : -1, 0);
}

static void draw_throw(Canvas *canvas, Rect area, float seconds)
{
    float now = LOOP * cycle(seconds, LOOP);
    float flight = tween_progress(now, THROWN_AT, FLIGHT_LENGTH);
    float cell = fminf(area.w / THROW_CELLS.x, area.h / THROW_CELLS.y);
    Camera camera = jelly_camera(rect_centre(area), cell);
    Jelly blocks[GROUP + 1], *victim = &blocks[GROUP];
    for (int i = 0; i < GROUP; i++) {
        blocks[i] = merge_pose_absorbed(THROWER, group_place(i), group_place(KEPT),
                                        tween_progress(now, SLIDE_AT, SLIDE_LENGTH));
        blocks[i].size *= now < THROWN_AT ? 1 : 0;
    }
    if (now >= THROWN_AT) {
        blocks[KEPT] = jelly_at(THROWER + 1, group_place(KEPT));
        merge_pose_made(&blocks[KEPT], tween_progress(now, THROWN_AT, WOBBLE_LENGTH));
    }
    *victim = jelly_at(VICTIM, vec3(2, -1, 0));
    victim->stale = flight < 1 ? 0 : 1;
    victim->squash =
        0.3f * ease_wobble(tween_progress(now, THROWN_AT + FLIGHT_LENGTH, WOBBLE_LENGTH));
    jelly_draw_all(canvas, &camera, blocks, COUNT_OF(blocks));
    if (flight > 0 && flight < 1)
        race_draw_flight(canvas, jelly_front(&camera, &blocks[KEPT]), jelly_front(&camera, victim),
                         area.h / 2, cell, flight);
}

static void draw_moves(Canvas *canvas, Rect area, float seconds)
{
    race_draw_plaque(canvas, layout_cut_bottom(&area, PLAQUE_HEIGHT),
                     (int)seconds % (RACE_MOST_MOVES + 1), RACE_BIG_MERGE);
    merge_draw_merging_row(canvas, area, seconds);
}

const HelpPanel RACE_HELP[HELP_PANELS] = {
    {TR("Race"),
     TR("Pick equal neighbours to merge them. First to the target takes the round. Best of three!"),
     draw_race},
    {TR("Throw"),
     TR("A big merge turns your rival's best block stale. Merge beside one to freshen it."),
     draw_throw},
    /* Translators: do not tap at random. */
    {TR("Don't drum"),
     TR("Each pick costs a move, and you get one back each second. Make them count!"), draw_moves},
};
