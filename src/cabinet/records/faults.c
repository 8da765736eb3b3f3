#include "cabinet/records/faults.h"

#include "cabinet/records/records.h"
#include "lang/tr.h"

static void add(Faults *faults, const char *text, const char *advice, bool is_the_owners)
{
    if (!text || !text[0] || faults->count == MAX_FAULTS)
        return;
    Fault *fault = &faults->list[faults->count++];
    *fault = (Fault){.advice = advice, .is_the_owners = is_the_owners};
    string_copy(fault->text, sizeof fault->text, text);
}

void faults_add(Faults *faults, const char *message)
{
    add(faults, message, NULL, false);
}

void faults_add_quotation(Faults *faults, const char *advice, const char *diagnostic)
{
    add(faults, diagnostic, advice, false);
}

static void add_jams(Faults *faults, const Till *till)
{
    for (int slot = 0; slot < SETTINGS_COIN_SLOTS; slot++) {
        if (!till->switches[slot].jammed)
            continue;
        /* Translators: coin1 to coin6 are the inputs' names in the settings. Keep "coin%d". */
        Label jam = label_format(TR_MESSAGE("The coin%d switch is jammed."), slot + 1);
        faults_add(faults, jam.text);
    }
}

static void add_gap(Faults *faults, const Book *period)
{
    if (period->value[BOOK_GAPS] > period->value[BOOK_RESTORES])
        faults_add(faults, TR_MESSAGE("The database was damaged. This period's books have a gap."));
    else if (period->value[BOOK_GAPS] > 0)
        faults_add(faults, TR_MESSAGE("A backup was restored. This period's books have a gap."));
}

void faults_add_records(Faults *faults, const Records *records)
{
    const Settings *settings = config_settings(records->config);
    faults_add(faults, store_fault(records->store));
    if (settings->credits.out_of_order)
        faults_add(faults, TR_MESSAGE("Out of order: the pricing settings are bad."));
    add_jams(faults, &records->till);
    faults_add(faults, records->tickets.fault.text);
    if (records->books.current.period.in_doubt)
        faults_add(faults, TR_MESSAGE("The tax or the venue's share is mistyped, cut short or "
                                      "gone. Set it before you collect."));
    add(faults, records->restore_fault.text, NULL, true);
    add_gap(faults, &records->books.current);
    if (records->ticking && !records->clock.trusted && !terms_are_constant(settings))
        faults_add(faults, TR_MESSAGE("The clock has not been set, so opening hours and schedules "
                                      "do not apply."));
    add(faults, records->extension->fault(records->extra), TR("XRP payments need attention."),
        true);
    const Problems *problems = config_problems(records->config);
    for (int i = 0; i < problems->count; i++)
        add(faults, problems->lines[i], TR("A setting has a mistake. Please correct it."), true);
    /* One is enough to send the operator to `check-config`. */
    problems = config_mistranslations(records->config);
    if (problems->count > 0)
        add(faults, problems->lines[0], TR("A setting has a mistake. Please correct it."), true);
}

Message fault_on_screen(const Fault *fault)
{
    return fault->advice ? tr_quotation(tr(fault->advice), fault->text) : tr_message(fault->text);
}
