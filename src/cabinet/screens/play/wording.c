#include "cabinet/screens/play/wording.h"

#include "cabinet/look/dialog.h"
#include "cabinet/screens/common.h"
#include "lang/tr.h"

#define PRICE_SIZE 19.0f

Loss wording_of_loss(const Stage *stage)
{
    const Run *run = host_run(visit_play(stage->visit)->host);
    const GameDefinition *game = run->game->definition;
    Loss loss = {0};
    bool lost = run_phase(run) == GAME_LOST || (run_has_ended(run) && !run_outcome(run).won);
    if (lost && game->explain_loss)
        game->explain_loss(run->state, run->game->levels.data, &loss.cause, &loss.ahead);
    return loss;
}

Label wording_of_continue(const Stage *stage)
{
    const Run *run = host_run(visit_play(stage->visit)->host);
    int32_t carried = run_next_try(run, 0).carried;
    bool ranked = visit_is_ranked(stage->visit);
    if (carried == 0)
        return label_format("%s %d starts again, with a score of 0.%s", run->game->core->stage_name,
                            (int)run_outcome(run).reached,
                            ranked ? " Only your first try is ranked." : "");
    return label_format("Carry on with %s points.%s", tr_number(carried).text,
                        ranked ? " Only the score up to your first continue is ranked." : "");
}

void wording_draw_price(Canvas *canvas, const Stage *stage, Rect box)
{
    TextStyle style = dialog_accent(game_theme(stage), PRICE_SIZE, ALIGN_CENTRE);
    style.wrap = true;
    if (visit_play(stage->visit)->kind != PLAY_SCRIPTED)
        draw_text(canvas, &style, box, price_and_credits(stage).text);
}
