#include "games/merge_it/versus/view/banner.h"

#include "game/match_kit.h"
#include "games/merge_it/rules/play.h"
#include "games/merge_it/versus/rules/race.h"
#include "games/merge_it/view/style.h"
#include "games/merge_it/view/win_card.h"
#include "lang/tr.h"
#include "ui/hud.h"

#define RIBBON_WIDTH 380.0f
/* In cells, from the middle of the grid. */
#define VERDICT ((Rect){-2.45f, 0.75f, 4.9f, 1.2f})
#define PIPS ((Rect){-1, 2.05f, 2, 0.66f})

enum { ENTRANCE_TICKS = 16, EXIT_TICKS = 9, CHEER_DELAY = 36 };

static void draw_ribbon(Canvas *canvas, const RaceStage *stage, float age, int32_t length,
                        const char *headline, const char *subline)
{
    const float too_small = 0.05f;
    Vec2 centre = rect_centre(stage->ribbon);
    float scale = tween_pop(age, 0, ENTRANCE_TICKS) *
                  (1 - ease_in(tween_progress(age, (float)(length - EXIT_TICKS), EXIT_TICKS)));
    if (scale < too_small)
        return;
    hud_push_scaled(canvas, stage->ribbon, scale);
    canvas_zoom(canvas, centre, stage->ribbon.w / RIBBON_WIDTH);
    merge_draw_ribbon(canvas, centre, headline, subline);
    canvas_pop(canvas);
}

static void draw_round_end(Canvas *canvas, const RaceStage *stage, const Race *race, int seat,
                           float age)
{
    int32_t delay = race->ticks_left > 0 ? CHEER_DELAY : 0;
    int32_t length = race_phase_length(race->phase) - delay;
    age -= (float)delay;
    if (race->phase == RACE_FINALE) {
        if (race->ticks_left == 0)
            draw_ribbon(canvas, stage, age, length, tr("Time's up!"), tr("Higher blocks win"));
    } else if (race->round_winner == MATCH_DRAWN) {
        draw_ribbon(canvas, stage, age, length, tr("A tie!"), tr("Nobody takes the round"));
    } else if (race->round_winner == seat) {
        draw_ribbon(canvas, stage, age, length, tr("Round won!"),
                    race->ticks_left > 0 ? tr("You got there first")
                                         : tr("Your blocks were higher"));
    } else {
        bool behind = race_champion(race) == other_seat(seat);
        /* Translators: the score is level, and a pun on square blocks. */
        draw_ribbon(canvas, stage, age, length, behind ? tr("Fight back!") : tr("All square!"),
                    /* Translators: a smaller merge is now enough to throw a block at the rival. */
                    behind ? tr("Smaller merges throw now") : tr("One round to go"));
    }
}

static void draw_ending(Canvas *canvas, const MergeStage *stage, const Scene *scene, int seat)
{
    const Race *race = scene->state;
    const MatchScene *match = scene->match;
    hud_push_scaled(canvas, stage->grid, tween_pop(match->since_end, -1, ENTRANCE_TICKS));
    if (match->standing.winner == seat)
        merge_draw_mascot_card(canvas, stage, MERGE_MOOD_CROWNED, tr("Champion!"), scene->seconds);
    else if (match->standing.winner == MATCH_DRAWN)
        merge_draw_mascot_card(canvas, stage, MERGE_MOOD_CALM, tr("All square!"), scene->seconds);
    else
        merge_draw_mascot_card(canvas, stage, MERGE_MOOD_SAD, tr("Next time!"), scene->seconds);
    draw_seat_pips(canvas, seat, merge_stage_cells(stage, PIPS), race->lanes[seat].rounds_won,
                   RACE_ROUNDS_TO_WIN);
    canvas_pop(canvas);
    draw_match_verdict(canvas, match, seat, merge_stage_cells(stage, VERDICT));
}

void race_draw_banner(Canvas *canvas, const RaceStage *stage, const Scene *scene, int seat)
{
    const Race *race = scene->state;
    const MergeState *game = &race->lanes[seat].game;
    float age = (float)race->phase_ticks + scene->blend;
    Label round = label_format(tr("Round %d"), race->round);
    if (scene->match->since_end >= 0)
        draw_ending(canvas, &stage->grid, scene, seat);
    else if (race->phase == RACE_OPENING)
        draw_ribbon(canvas, stage, age, race_phase_length(RACE_OPENING),
                    race->round == RACE_ROUNDS ? tr("Final round") : round.text,
                    label_format(tr("First to make the %d"), RACE_TARGET).text);
    else if (race->phase != RACE_RUNNING)
        draw_round_end(canvas, stage, race, seat, age);
    else if (game->phase == MERGE_STUCK)
        draw_ribbon(canvas, stage, (float)game->phase_ticks + scene->blend,
                    merge_phase_length(MERGE_STUCK), tr("No pairs!"), tr("Shuffling"));
}
