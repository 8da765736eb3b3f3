#include "cabinet/screens/play/wording.h"

#include "cabinet/look/dialog.h"
#include "cabinet/screens/common.h"
#include "game/stage_words.h"
#include "lang/tr.h"

#define PRICE_SIZE 19.0f

Loss wording_of_loss(const Stage *stage)
{
    const Run *run = run_of(stage);
    const GameDefinition *game = run->game->definition;
    Loss loss = {0};
    bool lost = run_phase(run) == GAME_LOST || (run_has_ended(run) && !run_outcome(run).won);
    if (lost && game->explain_loss)
        game->explain_loss(run->state, run->game->levels.data, &loss.cause, &loss.ahead);
    return loss;
}

Label wording_of_continue(const Stage *stage)
{
    const Run *run = run_of(stage);
    int32_t carried = run_next_try(run, 0).carried;
    Label terms = stage_restarts(run->game->core, (int)run_outcome(run).reached);
    const char *ranking = tr("Only your first try is ranked.");
    if (carried != 0) {
        terms = label_format(tr_n("Carry on with %s point.", "Carry on with %s points.", carried),
                             tr_number(carried).text);
        /* Translators: a continue is another go, after a loss. */
        ranking = tr("Only the score up to your first continue is ranked.");
    }
    return visit_is_ranked(stage->visit) ? label_format("%s %s", terms.text, ranking) : terms;
}

void wording_draw_price(Canvas *canvas, const Stage *stage, Rect box)
{
    TextStyle style = dialog_accent(game_theme(stage), PRICE_SIZE, ALIGN_CENTRE);
    style.wrap = true;
    if (visit_play(stage->visit)->kind != PLAY_SCRIPTED)
        draw_text(canvas, &style, box, price_and_credits(stage).text);
}
