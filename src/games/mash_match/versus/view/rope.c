#include "games/mash_match/versus/view/rope.h"

#include "art/mash-match.h"
#include "game/match_kit.h"
#include "games/mash_match/versus/rules/tug.h"
#include "games/mash_match/view/style.h"
#include "ui/hud.h"
#include "ui/layout.h"

#define PULLER 56.0f
#define SPACING 47.0f
#define LEAN 0.26f
#define GRIP_DEPTH 0.82f /* of a puller */
#define FOOTING 17.0f
#define GRAVY_RIM 11.0f
#define TURF_HEIGHT 24.0f
#define GRAVY_SIZE vec2(132, 28)
#define ROPE_PIECE vec2(64, 10)
#define TAG_SIZE vec2(66, 44)
#define WIDTH_PER_PULLER 230.0f
#define LEAST_TRAVEL 14.0f
#define IN_DANGER 0.6f
#define HEAVE_SECONDS 0.36f
#define HOP_SECONDS 0.45f

enum { MOST_PULLERS = 3 };

/* What the parts of one picture have in common. */
typedef struct {
    Rect area;
    TugRope rope;
    int pullers;  /* in a team */
    float travel; /* of the rope, each way */
} Pitch;

float mash_rope_shift(int32_t lead)
{
    return -copysignf(sqrtf(fminf(fabsf((float)lead) / TUG_REACH, 1)), (float)lead);
}

Vec2 mash_rope_gravy(Rect area)
{
    return vec2(rect_centre(area).x, area.y + area.h - GRAVY_SIZE.y / 2);
}

/* The band's knot trails away from the rival. */
void mash_draw_puller(Canvas *canvas, int seat, Rect area, MashFace face, float seconds)
{
    mash_draw_tile(canvas, (Match3Tile){MASH_GOLDIE, MASH_PLAIN}, area,
                   (MashLook){face, 0, seconds});
    Pose band =
        pose_at(rect_point(area, 0.5f, 0.25f), area.w / sprite_size(canvas, ART_PLAY_GOLDIE).x);
    band.scale.x *= seat ? -1 : 1;
    band.tint = seat_colors(seat).main;
    draw_posed(canvas, ART_PLAY_HEADBAND, band);
}

static float outward(int seat)
{
    return seat ? 1 : -1;
}

static bool is_dunked(const Pitch *pitch, int seat)
{
    return pitch->rope.dunked >= 0 && pitch->rope.leader == other_seat(seat);
}

/* Where a puller stands; `rank` 0 is nearest the gravy. */
static Rect stand(const Pitch *pitch, int seat, int rank)
{
    float reach = (GRAVY_SIZE.x + PULLER) / 2 - GRAVY_RIM + pitch->travel + SPACING * (float)rank;
    float x =
        rect_centre(pitch->area).x + outward(seat) * reach + pitch->rope.shift * pitch->travel;
    return (Rect){x - PULLER / 2, pitch->area.y + pitch->area.h - FOOTING - PULLER, PULLER, PULLER};
}

static MashFace face_of(const Pitch *pitch, int seat, int rank)
{
    const TugRope *rope = &pitch->rope;
    if (is_dunked(pitch, seat))
        return MASH_FACE_SAD;
    if (rope->heaving == seat || (rope->dunked >= 0 && rope->leader == seat))
        return MASH_FACE_HAPPY;
    bool slipping = rope->heaving == other_seat(seat) || rope->shift * outward(seat) < -IN_DANGER;
    return mash_blinking(slipping ? MASH_FACE_WORRIED : MASH_FACE_IDLE, seat * MOST_PULLERS + rank,
                         rope->seconds);
}

static void draw_pulling(Canvas *canvas, const Pitch *pitch, int seat, int rank)
{
    const TugRope *rope = &pitch->rope;
    Rect place = stand(pitch, seat, rank);
    float effort = rope->heaving == seat ? 1 + 0.5f * wave(rope->seconds, HEAVE_SECONDS) : 1;
    canvas_push(canvas);
    canvas_rotate(canvas, rect_point(place, 0.5f, GRIP_DEPTH), outward(seat) * LEAN * effort);
    mash_draw_puller(canvas, seat, place, face_of(pitch, seat, rank), rope->seconds);
    canvas_pop(canvas);
}

/* The losers fly into the gravy, and are left up to their chins in it. The winners jump. */
static void draw_after_round(Canvas *canvas, const Pitch *pitch, int seat, int rank)
{
    const float arc = 26, huddle = 0.72f, jump = 9, stagger = 0.3f, chin = 0.8f;
    const TugRope *rope = &pitch->rope;
    Rect place = stand(pitch, seat, rank);
    canvas_push(canvas);
    if (is_dunked(pitch, seat)) {
        float flown = tween_progress(rope->dunked, 0, TUG_SPLASH_TICK);
        Vec2 bath = mash_rope_gravy(pitch->area);
        float across =
            outward(seat) * ((float)rank - (float)(pitch->pullers - 1) / 2) * SPACING * huddle;
        place.x = float_mix(place.x, bath.x + across - PULLER / 2, ease_in_out(flown));
        place.y = float_mix(place.y, bath.y - PULLER * chin, flown) - arc * ease_hump(flown);
        if (flown >= 1)
            canvas_clip(canvas, (Rect){pitch->area.x, pitch->area.y, pitch->area.w,
                                       bath.y + 2 - pitch->area.y});
    } else if (rope->leader == seat) {
        place.y -= jump * ease_hump(cycle(rope->seconds / HOP_SECONDS + stagger * (float)rank, 1));
    }
    mash_draw_puller(canvas, seat, place, face_of(pitch, seat, rank), rope->seconds);
    canvas_pop(canvas);
}

static void draw_line(Canvas *canvas, const Pitch *pitch)
{
    const float mitt = 15;
    Rect first = stand(pitch, 0, pitch->pullers - 1), last = stand(pitch, 1, pitch->pullers - 1);
    Rect line = {first.x, rect_point(first, 0, GRIP_DEPTH).y - ROPE_PIECE.y / 2,
                 last.x + last.w - first.x, ROPE_PIECE.y};
    canvas_push(canvas);
    canvas_clip(canvas, line);
    for (int i = 0; (float)i * ROPE_PIECE.x < line.w; i++)
        draw_sprite(canvas, ART_PLAY_ROPE,
                    (Rect){line.x + (float)i * ROPE_PIECE.x, line.y, ROPE_PIECE.x, line.h});
    canvas_pop(canvas);
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        for (int hand = 0; hand < 2 * pitch->pullers; hand++) {
            Vec2 at = rect_point(stand(pitch, seat, hand / 2), hand % 2 ? 0.8f : 0.2f, GRIP_DEPTH);
            hud_draw_tinted(canvas, ART_PLAY_MITT, rect_around(at, mitt, mitt),
                            seat_colors(seat).main);
        }
    }
}

static void draw_tag(Canvas *canvas, const Pitch *pitch)
{
    const TugRope *rope = &pitch->rope;
    Vec2 knot = vec2_mix(rect_point(stand(pitch, 0, 0), 0.5f, GRIP_DEPTH),
                         rect_point(stand(pitch, 1, 0), 0.5f, GRIP_DEPTH), 0.5f);
    Rect tag = {knot.x - TAG_SIZE.x / 2, knot.y - TAG_SIZE.y + 2, TAG_SIZE.x, TAG_SIZE.y};
    hud_draw_tinted(canvas, ART_PLAY_TAG, tag,
                    rope->leader == MATCH_DRAWN ? MASH_CHALK : seat_colors(rope->leader).main);
    tag.h *= 0.8f;
    mash_write(canvas, mash_white_text(24.0f), rect_inset(tag, 4, 0),
               label_format(rope->lead ? "+%d" : "%d", (int)rope->lead).text);
}

void mash_draw_rope(Canvas *canvas, Rect area, TugRope rope)
{
    Pitch pitch = {area, rope, int_clamp((int)(area.w / WIDTH_PER_PULLER), 1, MOST_PULLERS), 0};
    float spare = (area.w - GRAVY_SIZE.x) / 2 - SPACING * (float)pitch.pullers;
    pitch.travel = fmaxf((spare - GRAVY_RIM) / 2, LEAST_TRAVEL);
    Rect rest = area;
    draw_panel(canvas, ART_PLAY_TURF, layout_cut_bottom(&rest, TURF_HEIGHT), TURF_HEIGHT / 2 - 1);
    draw_sprite(canvas, ART_PLAY_GRAVY,
                rect_around(mash_rope_gravy(area), GRAVY_SIZE.x, GRAVY_SIZE.y));
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        for (int rank = pitch.pullers - 1; rank >= 0; rank--)
            (rope.dunked < 0 ? draw_pulling : draw_after_round)(canvas, &pitch, seat, rank);
    }
    if (rope.dunked < 0) {
        draw_line(canvas, &pitch);
        draw_tag(canvas, &pitch);
    }
}
