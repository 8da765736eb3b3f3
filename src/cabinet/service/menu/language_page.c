/* The venue's language, and those that players may choose. Each stands under its own name. */
#include "cabinet/service/menu/page.h"
#include "config/value.h"
#include "lang/tr.h"

/* The others keep their order, and one that is switched on comes last. */
static void toggle(const Stage *stage, const char *code)
{
    const LanguageList *offered = &stage->settings->cabinet.languages;
    Label codes = {""};
    for (int i = 0; i < offered->count; i++) {
        if (!string_equal(offered->codes[i], code))
            value_append(codes.text, sizeof codes.text, ", ", offered->codes[i]);
    }
    if (!language_list_has(offered, code))
        value_append(codes.text, sizeof codes.text, ", ", code);
    form_change(stage, "cabinet.languages", codes.text[0] ? codes.text : "none");
}

static void tick(void *own, const Stage *stage, Form *form)
{
    (void)own;
    const CabinetSettings *settings = &stage->settings->cabinet;
    const Language *venue = languages_find(stage->languages, settings->language);
    int step = form_stepper(form, "cabinet.language", tr("Language"), venue->name);
    form_note(form, ART_COMMON_GLOBE,
              tr("Players may choose any other that is on. The attract loop speaks each in turn."));
    for (int i = 0; i < stage->languages->count; i++) {
        const Language *language = &stage->languages->list[i];
        bool offered = language_list_has(&settings->languages, language->code);
        if (language != venue &&
            form_stepper(form, label_format("language.%s", language->code).text, language->name,
                         offered ? tr("On") : tr("Off")))
            toggle(stage, language->code);
    }
    form_picture(form, ART_SERVICE_GREETINGS);
    if (step != 0)
        config_step(stage->service->records->config, "cabinet.language", step);
}

const Page language_page = {"language", TR("Language"), ART_COMMON_GLOBE, .tick = tick};
