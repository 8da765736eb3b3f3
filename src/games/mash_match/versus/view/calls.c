#include "games/mash_match/versus/view/calls.h"

#include "art/mash-match.h"
#include "game/match_kit.h"
#include "games/mash_match/versus/view/places.h"
#include "games/mash_match/versus/view/rope.h"
#include "games/mash_match/versus/view/side.h"
#include "games/mash_match/view/style.h"
#include "lang/tr.h"
#include "ui/layout.h"

#define GRAVY RGB(0x9A5420)
#define HURRIED_TEMPO 1.2f
#define CALL_SIZE vec2(330, 62)
#define SEAT_PAN 0.5f

enum { TURN_TICKS = 44, TIME_UP_TICKS = 60, ROUND_TICKS = 140 };

static void say(TugCalls *calls, int seat, Label words, int ticks)
{
    *calls = (TugCalls){words, seat, .length = ticks};
}

static float pan_of(int seat)
{
    return seat ? SEAT_PAN : -SEAT_PAN;
}

static void call_move(TugCalls *calls, const Scene *scene, const MashTug *tug)
{
    int seat = tug->seat;
    if (tug->call == TUG_TIME_UP) {
        say(calls, other_seat(seat), label_format("%s", tr("Time's up!")), TIME_UP_TICKS);
        sound_play(scene->sound, "time_up");
    } else if (tug->call == TUG_EXTRA_MOVE) {
        /* Translators: the same player has earned another move. */
        say(calls, seat, label_format("%s", tr("Go again!")), TURN_TICKS);
        sound_play_at(scene->sound, "go_again", tug->extras - 1, pan_of(seat));
    } else {
        bool buttered = tug->teams[seat].butter == MASH_BUTTER_FULL;
        say(calls, seat,
            label_format("%s", buttered ? tr("Attack is ready!") : scene->match->sides[seat].to_go),
            TURN_TICKS);
        sound_play_at(scene->sound, "turn", seat, pan_of(seat));
    }
}

static void call_round(TugCalls *calls, const Scene *scene, const MashTug *tug,
                       MashEffects *effects)
{
    int leader = mash_tug_leader(tug);
    if (tug->age == 0) {
        say(calls, leader,
            /* Translators: the round is a tie. */
            leader == MATCH_DRAWN
                ? label_format("%s", tr("A dead heat!"))
                /* Translators: %s is the player who won the round. */
                : label_format(tr("Round to %s!"), scene->match->sides[leader].name),
            ROUND_TICKS);
        sound_play(scene->sound, "heave");
    } else if (tug->age == TUG_SPLASH_TICK && leader != MATCH_DRAWN) {
        mash_effects_splash(effects, mash_rope_gravy(mash_tug_places(scene->screen).rope), GRAVY,
                            scene->random);
        sound_play(scene->sound, "dunk");
    }
}

static void crown(TugCalls *calls, const Scene *scene, MashEffects *effects)
{
    *calls = (TugCalls){.crowned = true};
    if (scene->match->standing.winner == MATCH_DRAWN) {
        sound_play(scene->sound, "goal");
        return;
    }
    sound_play(scene->sound, "win");
    mash_effects_confetti(effects, rect_centre(mash_tug_places(scene->screen).board.grid),
                          scene->random);
}

void mash_tug_calls_update(TugCalls *calls, const Scene *scene, MashBanner *banner,
                           MashEffects *effects)
{
    const MashTug *tug = scene->state;
    bool ended = scene->match->since_end >= 0;
    int clock = mash_tug_clock(tug);
    calls->age = int_min(calls->age + 1, calls->length);
    sound_music(scene->sound, ended || tug->stage == TUG_DUNKING ? NULL : "play");
    sound_tempo(scene->sound, mash_tug_turns_left(tug, tug->seat) == 1 ? HURRIED_TEMPO : 1);
    if (ended) {
        if (!calls->crowned)
            crown(calls, scene, effects);
    } else if (tug->stage == TUG_OPENING && tug->age == 1) {
        mash_banner_say(banner, tug->round == TUG_MAX_ROUNDS
                                    ? tr("Final round")
                                    : label_format(tr("Round %d"), tug->round).text);
    } else if (tug->stage == TUG_CALLING && tug->age == 0) {
        call_move(calls, scene, tug);
    } else if (tug->stage == TUG_DUNKING) {
        call_round(calls, scene, tug, effects);
    } else if (clock > 0 && clock <= TUG_HURRY_TICKS && clock % TICKS_PER_SECOND == 0) {
        sound_play_at(scene->sound, "warning", (TUG_HURRY_TICKS - clock) / TICKS_PER_SECOND,
                      pan_of(tug->seat));
    }
}

void mash_tug_calls_draw(const TugCalls *calls, const Scene *scene, const MashBanner *banner,
                         Canvas *canvas)
{
    const MashTug *tug = scene->state;
    const MatchScene *match = scene->match;
    Rect frame = mash_tug_places(scene->screen).board.frame;
    MashBanner facing = *banner;
    if (match->sides[tug->seat].turned)
        facing.height = 1 - facing.height;
    side_push(match, tug->seat, canvas);
    mash_banner_draw(&facing, side_rect(match, tug->seat, mash_grid_in(frame)), canvas,
                     scene->blend);
    canvas_pop(canvas);
    if (calls->age >= calls->length)
        return;
    int reader = calls->seat == MATCH_DRAWN ? 0 : calls->seat;
    /* A move's call keeps to the near edge, as the board is already being searched. */
    Rect band = layout_place(side_rect(match, reader, frame), CALL_SIZE,
                             vec2(0.5f, tug->stage == TUG_DUNKING ? 0.5f : 1));
    side_push(match, reader, canvas);
    canvas_cover(canvas, band);
    draw_seat_banner(canvas, calls->seat, calls->words.text, band,
                     (float)calls->age + scene->blend);
    canvas_pop(canvas);
}

static void draw_champion(Canvas *canvas, int seat, Rect grid, float age, float seconds)
{
    const float jump = 14, jump_seconds = 0.6f, spin = TURN / 8, spin_ticks = 50, pop_ticks = 24;
    Vec2 heart = rect_point(grid, 0.5f, 0.42f);
    hud_push_scaled(canvas, grid, tween_pop(age, 0, pop_ticks));
    Pose rays = pose_at(heart, grid.w / sprite_size(canvas, ART_PLAY_RAYS).x);
    rays.angle = -spin * (1 - ease_out(tween_progress(age, 0, spin_ticks)));
    rays.tint = seat_colors(seat).light;
    draw_posed(canvas, ART_PLAY_RAYS, rays);
    canvas_translate(canvas, vec2(0, -jump * ease_hump(cycle(seconds, jump_seconds))));
    Rect body = rect_around(rect_point(grid, 0.5f, 0.61f), 132.0f, 132.0f);
    Vec2 size = sprite_size(canvas, ART_VERSUS_GRAVY_BOAT);
    mash_draw_puller(canvas, seat, body, MASH_FACE_HAPPY, seconds);
    draw_sprite(canvas, ART_VERSUS_GRAVY_BOAT,
                (Rect){heart.x - size.x / 2, body.y + 20 - size.y, size.x, size.y});
    canvas_pop(canvas);
}

void mash_tug_draw_crowning(const Scene *scene, Canvas *canvas)
{
    const MatchScene *match = scene->match;
    int winner = match->standing.winner;
    /* A draw is said once, unless the players face each other. */
    int readers = winner == MATCH_DRAWN && !match->sides[1].turned ? 1 : MATCH_SEATS;
    for (int seat = 0; seat < readers && match->since_end >= 0; seat++) {
        Rect grid = side_rect(match, seat, mash_tug_places(scene->screen).board.grid);
        Rect band = winner == other_seat(seat) ? mash_tug_side_places(match, seat).consolation
                                               : layout_place(grid, CALL_SIZE, vec2(0.5f, 0.97f));
        side_push(match, seat, canvas);
        if (seat == winner && match->forfeited)
            draw_rect(canvas, grid, MASH_DIM);
        if (seat == winner)
            draw_champion(canvas, seat, grid, match->since_end, scene->seconds);
        draw_match_verdict(canvas, match, seat, band);
        canvas_pop(canvas);
    }
}
