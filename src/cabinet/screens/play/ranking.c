#include "cabinet/screens/play/ranking.h"

#include "cabinet/look/award.h"
#include "cabinet/look/dialog.h"
#include "cabinet/look/look.h"
#include "cabinet/screens/common.h"
#include "cabinet/screens/tournament/standings.h"
#include "lang/tr.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define RANK_SIZE 26.0f
#define CHASE_SIZE 19.0f
#define BAR_HEIGHT 14.0f
#define REVEAL_SECONDS 0.3f

/* The lowest score in any table that beats `score`; its `score` is 0 if there is none. */
static ScoreRow next_above(const Stage *stage, int64_t score)
{
    ScoreRow next = {0}, top[SCORES_TOP];
    for (ScoreTable table = 0; table < SCORE_TABLES; table++) {
        int count = scores_top(stage->scores, visit_game_index(stage->visit), table, top);
        for (int i = 0; i < count; i++) {
            if (top[i].score > score && (next.score == 0 || top[i].score < next.score))
                next = top[i];
        }
    }
    return next;
}

static Ranking ranking_behind(const Stage *stage, int64_t score)
{
    ScoreRow next = next_above(stage, score);
    if (visit_is_practice(stage->visit))
        return (Ranking){.words = label_format("%s", tr("Practice"))};
    if (!visit_is_ranked(stage->visit))
        return (Ranking){.words = label_format("%s", tr("Not for the score tables"))};
    if (run_has_old_rules(run_of(stage)))
        return (Ranking){.words = label_format("%s", tr("Played under earlier rules"))};
    if (next.score == 0)
        return score > 0
                   ? (Ranking){.share = 1,
                               .words = label_format("%s", tr("Nobody has scored more!"))}
                   : (Ranking){.words =
                                   label_format("%s", tr("The record is there for the taking"))};
    Label gap = tr_number(next.score - score);
    /* Translators: points, and then the initials of the player who has that many more. */
    Label words = label_format(tr("%s behind %s"), gap.text, next.initials);
    if (string_equal(next.initials, SCORE_NO_NAME))
        /* Translators: points. */
        words = label_format(tr("%s behind the next best"), gap.text);
    return (Ranking){.share = (float)score / (float)next.score, .words = words};
}

static Ranking ranked(int rank, ScoreTable table)
{
    /* Translators: a place in a score table. */
    const char *format = table == SCORES_ALL_TIME ? tr("Number %d of all time!")
                         : table == SCORES_WEEK   ? tr("Number %d this week!")
                                                  : tr("Number %d today!");
    return (Ranking){.rank = rank, .words = label_format(format, rank)};
}

static Ranking in_tournament(const Stage *stage)
{
    const Round *round;
    const Entry *entry =
        tournaments_find(stage->tournaments, visit_play(stage->visit)->entry, &round);
    if (!entry)
        return (Ranking){.words =
                             label_format(tr("Not in the tournament's top %d"), ROUND_CAPACITY)};
    int rank = round_rank(round, entry);
    return (Ranking){.rank = rank, .words = label_format(tr("Number %d in the tournament!"), rank)};
}

Ranking ranking_of_visit(const Stage *stage)
{
    const Visit *visit = stage->visit;
    if (visit_play(visit)->entry)
        return in_tournament(stage);
    int world =
        world_rank(&stage->world->tables[visit_game_index(visit)], visit_play(visit)->score);
    if (world > 0)
        return (Ranking){.rank = world,
                         .words = label_format(tr("Number %d in the world!"), world)};
    Ranking best = ranking_behind(stage, visit_play(visit)->best.score);
    if (run_has_old_rules(run_of(stage)))
        return best;
    for (ScoreTable table = 0; table < SCORE_TABLES; table++) {
        int rank = scores_rank(stage->scores, visit_play(visit)->score, table);
        if (rank > 0 && (best.rank == 0 || rank < best.rank))
            best = ranked(rank, table);
    }
    return best;
}

Ranking ranking_so_far(const Stage *stage)
{
    const Play *play = visit_play(stage->visit);
    const Run *run = host_run(play->host);
    if (run->setup.continues > 0 && visit_is_ranked(stage->visit))
        return (Ranking){
            .words = label_format(tr("Ranked score: %s"), tr_number(play->best.score).text)};
    return play->state == PLAY_BANKED || play->entry
               ? ranking_of_visit(stage)
               : ranking_behind(stage, run_outcome(run).score);
}

void ranking_draw(Canvas *canvas, const Stage *stage, const Ranking *ranking, Rect area)
{
    const Theme *theme = game_theme(stage);
    TextStyle style = ranking->rank ? dialog_accent(theme, RANK_SIZE, ALIGN_CENTRE)
                                    : dialog_text(theme, CHASE_SIZE, ALIGN_CENTRE);
    float counted = ease_out(tween_progress(stage->seconds, 0, AWARD_COUNT_SECONDS));
    /* An entrant may have paid for the place, and is not kept in suspense. */
    float revealed = visit_play(stage->visit)->entry
                         ? 1
                         : tween_progress(stage->seconds, AWARD_COUNT_SECONDS, REVEAL_SECONDS);
    if (ranking->share > 0)
        look_draw_bar(canvas, rect_inset(layout_cut_bottom(&area, BAR_HEIGHT), DIALOG_GAP, 0),
                      ranking->share * counted, LOOK_GOLD);
    look_push_scale(canvas, rect_centre(area), ranking->rank ? ease_out_back(revealed) : 1);
    draw_text(canvas, &style, area, ranking->words.text);
    canvas_pop(canvas);
}
