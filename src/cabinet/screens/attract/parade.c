#include "cabinet/screens/attract/parade.h"

#include "art/cabinet.h"
#include "cabinet/look/cast.h"
#include "cabinet/look/look.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define HOST_START_SECONDS 0.3f
#define HOST_DELAY_SECONDS 0.09f
#define HOST_RISE_SECONDS 0.45f
#define HOST_PHASE_SECONDS 0.41f /* Keeps the characters from hopping in step. */
#define PLINTH_MOST_SHARE 0.43f
#define PLINTH_FOOTING 0.14f /* How far down its picture a character stands. */
/* Two leaps long, so that a character lands as the spotlight leaves it. */
#define SPOT_SECONDS (2 * CAST_LEAP_SECONDS)
#define SPOT_FADE_SECONDS 0.25f
#define SPOT_SWELL 0.1f
#define SPOT_COLOR RGB(0xFFE9B0)
#define BEAM_REACH 1.9f /* Of the character's height. */

enum { MOST_IN_A_TALL_ROW = 3 };

static const Vec2 LARGEST_HOST = {170, 236};
/* In fractions of a plinth. */
static const Rect PLINTH_FRONT = {0.07f, 0.26f, 0.86f, 0.64f};

static int count_rows(const Stage *stage)
{
    int games = games_on_offer(stage).count;
    return rect_is_tall(stage->screen) && games > MOST_IN_A_TALL_ROW ? 2 : 1;
}

float parade_height(const Stage *stage)
{
    return LARGEST_HOST.y * (float)count_rows(stage);
}

/* Of two rows, the back one has the last games, and the fewer. */
static Rect host_spot(Rect area, int rows, int index, int count)
{
    int back = rows > 1 ? count / 2 : 0, front = count - back;
    bool in_front = index < front;
    int abreast = in_front ? front : back;
    float width = fminf(area.w / (float)front, LARGEST_HOST.x);
    Rect row = layout_row(area, in_front ? rows - 1 : 0, rows, 0);
    row = layout_centred(row, width * (float)abreast, row.h);
    return layout_column(row, in_front ? index : index - front, abreast, 0);
}

/* How much of the spotlight, which goes along the line, this one has: 0..1. */
static float limelight(int index, int count, float seconds)
{
    float since = fmodf(seconds, SPOT_SECONDS * (float)count) - SPOT_SECONDS * (float)index;
    return ease_in_out(tween_progress(fminf(since, SPOT_SECONDS - since), 0, SPOT_FADE_SECONDS));
}

static void draw_beam(Canvas *canvas, Rect spot, float light)
{
    Vec2 size = sprite_size(canvas, ART_TITLE_BEAM);
    Pose pose = pose_at(rect_point(spot, 0.5f, 1), 1);
    pose.pivot.y = 1;
    pose.scale = vec2(spot.w / size.x, BEAM_REACH * spot.h / size.y);
    pose.tint = color_faded(SPOT_COLOR, light);
    pose.additive = true;
    draw_posed(canvas, ART_TITLE_BEAM, pose);
}

static void draw_host(Canvas *canvas, const GameCard *card, Rect spot, float light, float seconds)
{
    Vec2 size = sprite_size(canvas, ART_TITLE_PLINTH);
    float scale = fminf((spot.w - LOOK_MARGIN) / size.x, spot.h * PLINTH_MOST_SHARE / size.y);
    Rect plinth = layout_place(spot, vec2_scale(size, scale), vec2(0.5f, 1));
    Vec2 corner = rect_point(plinth, PLINTH_FRONT.x, PLINTH_FRONT.y);
    Rect logo = {corner.x, corner.y, plinth.w * PLINTH_FRONT.w, plinth.h * PLINTH_FRONT.h};
    Rect room = layout_cut_top(&spot, plinth.y + plinth.h * PLINTH_FOOTING - spot.y);
    draw_sprite(canvas, ART_TITLE_PLINTH, plinth);
    if (light > 0)
        draw_beam(canvas, room, light);
    cast_draw(canvas, card->mascot, light > 0 ? GAIT_LEAP : GAIT_HOP, room, seconds);
    look_push_scale(canvas, rect_centre(logo), 1 + SPOT_SWELL * light);
    draw_sprite_fit(canvas, card->logo, logo);
    canvas_pop(canvas);
}

void parade_draw(Canvas *canvas, const Stage *stage, Rect area)
{
    GameList offer = games_on_offer(stage);
    for (int i = offer.count - 1; i >= 0; i--) {
        Rect spot = host_spot(area, count_rows(stage), i, offer.count);
        float start = HOST_START_SECONDS + HOST_DELAY_SECONDS * (float)i;
        float light = limelight(i, offer.count, stage->seconds);
        look_push_scale(canvas, rect_point(spot, 0.5f, 1),
                        tween_pop(stage->seconds, start, HOST_RISE_SECONDS));
        draw_host(canvas, game_card(stage, offer.index[i]), spot, light,
                  stage->seconds + (light > 0 ? 0 : HOST_PHASE_SECONDS * (float)i));
        canvas_pop(canvas);
    }
}
