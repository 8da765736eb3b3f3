/* The wizard's first step. A touch may land anywhere as yet, so one that misses the buttons goes
 * to the next language, and a hold keeps the present one wherever it is. */
#include "cabinet/screens/hall/language.h"

#include "cabinet/service/form.h"
#include "cabinet/service/theme.h"
#include "cabinet/service/wizard/press.h"
#include "lang/tr.h"

static bool tick(void *own, const Stage *stage, const WizardLayout *layout, WizardWords *words)
{
    LanguageOffer all = {0};
    for (; all.count < stage->languages->count; all.count++)
        all.list[all.count] = &stage->languages->list[all.count];
    wizard_say(words, tr("Which language?"),
               tr("Tap, or press any button, until it is yours. Then hold until the bar is full, "
                  "and let go."));
    const Language *tapped = language_buttons(stage, &SERVICE_THEME, &all, layout->body);
    /* It ends as the finger lifts, or the next step would take that for a tap. */
    bool was_held = press_is_held(own);
    bool let_go = press_follow(own, stage->machine);
    if (was_held)
        return let_go;
    if (tapped)
        form_change(stage, "cabinet.language", tapped->code);
    else if (let_go)
        config_step(stage->service->records->config, "cabinet.language", 1);
    return false;
}

static void draw(const void *own, const Stage *stage, const WizardLayout *layout, Canvas *canvas)
{
    (void)stage;
    press_draw(own, layout, canvas);
}

const WizardStep language_step = {sizeof(Press), tick, draw, .tests_buttons = true};
