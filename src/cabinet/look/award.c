#include "cabinet/look/award.h"

#include "art/cabinet.h"
#include "cabinet/look/look.h"
#include "lang/tr.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define SCORE_SHARE 0.74f /* Of the plate's height. */
#define SCORE_PADDING 14.0f
#define LAND_SECONDS 0.3f
#define LAND_SWELL 0.14f

#define ROSETTE_CLIMB_SCALE 0.7f
#define ROSETTE_POP_SECONDS 0.25f
#define STAMP_SECONDS 0.8f
#define STAMP_SCALE 1.6f
#define ROSETTE_SWING_SECONDS 2.6f
#define ROSETTE_SWING 0.07f
/* As shares of the rosette's width. */
#define RANK_SHARE 0.5f
#define CROWN_SHARE 0.62f
#define CROWN_SINK 0.14f

#define TICKET_COUNT_SIZE 30.0f
#define TICKET_WORD_SIZE 17.0f
#define TICKET_COUNT_SHARE 0.6f
#define TICKET_BORDER 7.0f

enum { FIRST_RANK_SHOWN = 10 }; /* Where a rosette starts its climb. */
enum { COUNT_SOUND_EVERY = 5, CONFETTI_TICKS = 110, CONFETTI_EVERY = 5 };

static const Burst CONFETTI = {.sprite = ART_COMMON_CONFETTI,
                               .count = 7,
                               .speed = {380, 820},
                               .heading = -TURN / 4,
                               .fan = TURN / 4,
                               .gravity = 380,
                               .drag = 1.5f,
                               .life = {1.5f, 2.3f},
                               .scale = {0.7f, 1.2f},
                               .spin = 7};

int64_t award_counted(int64_t value, float seconds)
{
    float left = 1 - ease_out(tween_progress(seconds, 0, AWARD_COUNT_SECONDS));
    return value - (int64_t)((double)value * left);
}

void award_tick_count(Sound *sound, int32_t ticks, int64_t score)
{
    if (score > 0 && ticks < AWARD_COUNT_TICKS && ticks % COUNT_SOUND_EVERY == 0)
        sound_play_at(sound, "count", ticks / COUNT_SOUND_EVERY, 0);
    if (score > 0 && ticks == AWARD_COUNT_TICKS)
        sound_play(sound, "total");
}

void award_draw_score(Canvas *canvas, Rect box, int64_t score, float seconds)
{
    TextStyle style = look_gold(roundf(box.h * SCORE_SHARE));
    float landing = ease_hump(tween_progress(seconds, AWARD_COUNT_SECONDS, LAND_SECONDS));
    look_draw_plate(canvas, box);
    look_push_scale(canvas, rect_centre(box), 1 + LAND_SWELL * landing);
    draw_text(canvas, &style, rect_inset(box, SCORE_PADDING, 0),
              tr_number(award_counted(score, seconds)).text);
    canvas_pop(canvas);
}

static float rosette_scale(float seconds)
{
    if (seconds < AWARD_COUNT_SECONDS)
        return ROSETTE_CLIMB_SCALE * tween_pop(seconds, 0, ROSETTE_POP_SECONDS);
    return float_mix(STAMP_SCALE, 1,
                     ease_out_elastic(tween_progress(seconds, AWARD_COUNT_SECONDS, STAMP_SECONDS)));
}

void award_draw_crown(Canvas *canvas, Rect head, float scale)
{
    Pose pose = pose_at(rect_point(head, 0.5f, CROWN_SINK),
                        scale * head.w * CROWN_SHARE / sprite_size(canvas, ART_DIALOG_CROWN).x);
    pose.pivot = vec2(0.5f, 1);
    draw_posed(canvas, ART_DIALOG_CROWN, pose);
}

void award_draw_rosette(Canvas *canvas, Rect area, int rank, float seconds)
{
    static const SpriteId metals[] = {ART_AWARD_ROSETTE_GOLD, ART_AWARD_ROSETTE_SILVER,
                                      ART_AWARD_ROSETTE_BRONZE};
    bool stamped = seconds >= AWARD_COUNT_SECONDS;
    float climbed = tween_progress(seconds, 0, AWARD_COUNT_SECONDS);
    int shown = (int)ceilf(float_mix((float)int_max(rank, FIRST_RANK_SHOWN), (float)rank, climbed));
    SpriteId rosette =
        stamped && rank <= COUNT_OF(metals) ? metals[rank - 1] : ART_AWARD_ROSETTE_BLUE;
    Vec2 size = sprite_size(canvas, rosette);
    area = layout_fit(area, size.x / size.y);
    Rect face = {area.x, area.y, area.w, area.w};
    TextStyle style = {.size = roundf(face.w * RANK_SHARE), .color = LOOK_INK};

    look_push_scale(canvas, rect_centre(face), rosette_scale(seconds));
    canvas_rotate(canvas, rect_centre(face), ROSETTE_SWING * wave(seconds, ROSETTE_SWING_SECONDS));
    draw_sprite(canvas, rosette, area);
    draw_text(canvas, &style, face, tr_number(shown).text);
    if (stamped && rank == 1)
        award_draw_crown(canvas, face, 1);
    canvas_pop(canvas);
}

void award_draw_tickets(Canvas *canvas, Rect area, int count, float seconds)
{
    TextStyle figure = {.size = TICKET_COUNT_SIZE, .color = LOOK_INK};
    TextStyle word = {.size = TICKET_WORD_SIZE, .color = LOOK_INK};
    if (count == 0 || seconds < AWARD_COUNT_SECONDS)
        return;
    look_push_scale(canvas, rect_centre(area),
                    tween_pop(seconds, AWARD_COUNT_SECONDS, LAND_SECONDS));
    draw_sprite_fit(canvas, ART_AWARD_TICKET, area);
    area = rect_inset(area, 2 * TICKET_BORDER, TICKET_BORDER);
    draw_text(canvas, &figure, layout_cut_top(&area, area.h * TICKET_COUNT_SHARE),
              tr_number(count).text);
    /* Translators: on a prize ticket, beneath their number. About 8 letters. */
    draw_text(canvas, &word, area, tr_n("ticket", "tickets", count));
    canvas_pop(canvas);
}

void award_tick_confetti(Particles *confetti, Rect area, int32_t ticks, Random *random)
{
    static const Color colors[] = {LOOK_GOLD, LOOK_PINK, LOOK_CYAN, LOOK_LIME};
    int shot = ticks / CONFETTI_EVERY;
    if (ticks >= 0 && ticks < CONFETTI_TICKS && ticks % CONFETTI_EVERY == 0)
        particles_burst(confetti, &CONFETTI, rect_point(area, (float)(shot % 2), 0.5f),
                        colors[shot / 2 % COUNT_OF(colors)], random);
    particles_tick(confetti);
}
