#include "games/merge_it/view/pictures.h"

#include "art/cabinet.h"
#include "art/merge-it.h"
#include "games/merge_it/view/blocks.h"
#include "games/merge_it/view/hud.h"
#include "games/merge_it/view/style.h"
#include "lang/mark.h"
#include "ui/layout.h"

/* One round, in seconds: two blocks drop in beside the first, slide in, and it swells. */
#define ROUND 2.2f
#define DROP_LENGTH 0.3f
#define LANDING_LENGTH 0.5f
#define SLIDE_AT 1.25f
#define SLIDE_LENGTH 0.2f
#define MADE_AT (SLIDE_AT + SLIDE_LENGTH)
#define MADE_LENGTH 0.7f

#define ROW_SIZE vec2(3.4f, 1.5f) /* In cells. */
#define DROP_HEIGHT 0.9f
#define TURNED_OUT 0.22f
#define CARD_WIDE_FROM 1.4f
#define CARD_MASCOT_SHARE 0.38f
#define CARD_MASCOT_MARGIN 6.0f
/* Shares of the picture, from the block that it touches. */
#define FINGER_REST vec2(0.16f, 0.08f)
#define FINGERTIP vec2(0.35f, 0)
#define HEAP_WIDTH 3.5f
#define SHIMMER_SECONDS 1.2f
#define SHIMMER_STRETCH 0.2f
#define PRIZE_SHARE 0.84f
#define PLAQUE_HEIGHT 56.0f
#define PRIZE_TURN 0.4f
#define PRIZE_SECONDS 3.0f

enum { ROW_LOWEST = 4, ROW_NUMBERS = 5, CLOCK_SECONDS = 30, PRIZE = 7 };

static Jelly pose_neighbour(int number, float side, float now)
{
    Vec3 home = vec3(side, 0, 0);
    float drop = tween_progress(now, 0, DROP_LENGTH);
    Jelly jelly = merge_pose_absorbed(number, home, vec3(0, 0, -TURNED_OUT),
                                      tween_progress(now, SLIDE_AT, SLIDE_LENGTH));
    jelly.at.y += DROP_HEIGHT * (1 - ease_in(drop));
    jelly.size *= now < MADE_AT ? ease_out(drop) : 0;
    jelly.squash += 0.3f * ease_wobble(tween_progress(now, DROP_LENGTH, LANDING_LENGTH));
    jelly.yaw = side * TURNED_OUT;
    return jelly;
}

void merge_draw_merging_row(Canvas *canvas, Rect area, float seconds)
{
    float now = ROUND * cycle(seconds, ROUND);
    int number = ROW_LOWEST + (int)fmodf(seconds / ROUND, ROW_NUMBERS);
    Jelly row[] = {pose_neighbour(number, -1, now), pose_neighbour(number, 1, now),
                   jelly_at(number, vec3(0, 0, 0))};
    Jelly *middle = &row[COUNT_OF(row) - 1];
    if (now >= MADE_AT) {
        middle->number++;
        merge_pose_made(middle, tween_progress(now, MADE_AT, MADE_LENGTH));
    } else if (number == ROW_LOWEST) {
        middle->size = tween_pop(now, 0, DROP_LENGTH);
    }
    Camera camera =
        jelly_camera(rect_centre(area), fminf(area.w / ROW_SIZE.x, area.h / ROW_SIZE.y));
    jelly_draw_all(canvas, &camera, row, COUNT_OF(row));
}

static void draw_card_scene(Canvas *canvas, Rect area, float seconds)
{
    const Vec2 keep = {0.5f, 0.7f};

    draw_sprite_cover(canvas, ART_CARD_SCENE, area, keep);
    Rect host = area.w > area.h * CARD_WIDE_FROM
                    ? layout_cut_left(&area, area.w * CARD_MASCOT_SHARE)
                    : layout_cut_bottom(&area, area.h * (1 - CARD_MASCOT_SHARE));
    float breath = 0.04f * wave(seconds, 1.1f);
    merge_draw_merging_row(canvas, area, seconds);
    canvas_push(canvas);
    canvas_scale(canvas, rect_point(host, 0.5f, 1), 1 - breath, 1 + breath);
    draw_sprite_fit(canvas, ART_CAST_MASCOT,
                    rect_inset(host, CARD_MASCOT_MARGIN, CARD_MASCOT_MARGIN));
    canvas_pop(canvas);
}

static void draw_touch_help(Canvas *canvas, Rect area, float seconds)
{
    float now = ROUND * cycle(seconds, ROUND);
    float away = 1 - ease_in_out(tween_progress(now, SLIDE_AT - LANDING_LENGTH, LANDING_LENGTH)) +
                 ease_out(tween_progress(now, MADE_AT, LANDING_LENGTH));
    Vec2 offset = {area.w * FINGER_REST.x * away, area.h * FINGER_REST.y * away};
    Pose finger = pose_at(vec2_add(rect_centre(area), offset), 1);
    finger.pivot = FINGERTIP;
    merge_draw_merging_row(canvas, area, seconds);
    draw_posed(canvas, ART_COMMON_FINGER, finger);
}

static void draw_biggest_help(Canvas *canvas, Rect area, float seconds)
{
    static const int NUMBERS[] = {2, 5, 5, 2, 1, 3};
    const int columns = 3, biggest = 5;
    Jelly blocks[COUNT_OF(NUMBERS)];
    float hop = ease_hump(cycle(seconds, SHIMMER_SECONDS));
    for (int i = 0; i < COUNT_OF(NUMBERS); i++) {
        blocks[i] =
            jelly_at(NUMBERS[i], vec3((float)(i % columns - 1), i < columns ? 0.5f : -0.5f, 0));
        if (NUMBERS[i] == biggest) {
            blocks[i].shine = hop;
            blocks[i].squash = -SHIMMER_STRETCH * hop * hop;
        }
    }
    Camera camera = jelly_camera(rect_centre(area), area.w / HEAP_WIDTH);
    jelly_draw_all(canvas, &camera, blocks, COUNT_OF(blocks));
}

static void draw_target_help(Canvas *canvas, Rect area, float seconds)
{
    int left = CLOCK_SECONDS - (int)fmodf(seconds, CLOCK_SECONDS);
    int moves = CLOCK_SECONDS - (CLOCK_SECONDS - left) / 2;
    merge_draw_plaque(canvas, layout_cut_bottom(&area, PLAQUE_HEIGHT), moves,
                      moves * left * MERGE_POINTS_PER_SECOND);
    Camera camera = jelly_camera(rect_centre(layout_column(area, 1, 2, 0)),
                                 fminf(area.w / 2, area.h) * PRIZE_SHARE);
    Jelly prize = jelly_at(PRIZE, vec3(0, 0, 0));
    prize.yaw = PRIZE_TURN * wave(seconds, PRIZE_SECONDS);
    merge_draw_clock(canvas, layout_fit(layout_column(area, 0, 2, 0), 1), left,
                     (float)left / CLOCK_SECONDS);
    jelly_draw(canvas, &camera, &prize);
}

const GameCard MERGE_CARD = {
    .logo = ART_CARD_LOGO,
    .mascot = ART_CAST_MASCOT,
    .glad = ART_MOODS_GLAD,
    .sad = ART_MOODS_SAD,
    .scene = draw_card_scene,
    .color = RGB(0xFF6AB0),
    .tagline = TR("Squish the jellies, beat the clock"),
    .how_by_touch = TR("Touch equal blocks to merge them"),
    .how_by_stick = TR("Press A on equal blocks to merge them"),
};

const HelpPanel MERGE_HELP[HELP_PANELS] = {
    {TR("Merge"),
     TR("Pick a block next to an equal one. The whole group becomes one, a number higher."),
     draw_touch_help},
    {TR("Think big"), TR("Merge the biggest numbers first. The new block appears where you pick."),
     draw_biggest_help},
    {TR("Few and fast"),
     /* Translators: to drum is to tap at random. */
     TR("Create the target in time. Your bonus is spare moves × seconds left, so don't drum!"),
     draw_target_help},
};
