/* The audit trail, newest entry first. It can be read here, and nothing more. */
#include "art/cabinet.h"
#include "cabinet/service/menu/page.h"
#include "cabinet/time/dates.h"
#include "lang/tr.h"

enum { MOST_SHOWN = 100 };

typedef struct {
    int shown; /* the first kind with the chosen title, plus 1; or 0 for all */
} Filter;

static const char *title_of(int kind)
{
    return audit_title(&(AuditRow){.kind = kind});
}

static int next_choice(int shown, int step)
{
    do
        shown = int_wrap(shown + step, AUDIT_KINDS + 1);
    while (shown > 1 && string_equal(title_of(shown - 1), title_of(shown - 2)));
    return shown;
}

static SpriteId icon_of(const AuditRow *row)
{
    static const SpriteId icons[AUDIT_KINDS] = {
        [AUDIT_MENU] = ART_COMMON_LOCK,           [AUDIT_STAFF_MENU] = ART_COMMON_PERSON,
        [AUDIT_WRONG_PIN] = ART_COMMON_WARNING,   [AUDIT_GUARDED_SETTING] = ART_SERVICE_TAG,
        [AUDIT_SERVICE_CREDIT] = ART_COMMON_COIN, [AUDIT_STAFF_CREDIT] = ART_COMMON_COIN,
        [AUDIT_COIN_TEST] = ART_SERVICE_SLOT,     [AUDIT_CLOCK] = ART_COMMON_CLOCK,
        [AUDIT_COLLECTION] = ART_SERVICE_BOOK,    [AUDIT_RESTORE] = ART_COMMON_RETRY,
        [AUDIT_PRACTICE] = ART_COMMON_PLAY,       [AUDIT_SCHEDULE] = ART_SERVICE_MOON,
        [AUDIT_POWER] = ART_SERVICE_POWER,        [AUDIT_USB] = ART_SERVICE_USB,
    };
    return icons[row->kind] ? icons[row->kind] : ART_SERVICE_SLIDERS;
}

static void show_entry(Form *form, const AuditRow *row)
{
    char text[FORM_TEXT_SIZE];
    /* Translators: an entry's time, kind and detail. The ? marks a clock that was not set. */
    string_format(text, sizeof text, row->trusted ? tr("%s · %s · %s") : tr("%s? · %s · %s"),
                  tr_date_time(row->utc + row->utc_offset).text, tr(audit_title(row)),
                  tr_message(row->detail).text);
    form_note(form, icon_of(row), text);
}

static void tick(void *own, const Stage *stage, Form *form)
{
    Filter *filter = own;
    const Audit *audit = &stage->service->records->audit;
    int step = form_stepper(form, "event", tr_in("a label before a choice", "Show"),
                            filter->shown ? tr(title_of(filter->shown - 1)) : tr("Everything"));
    if (step != 0)
        filter->shown = next_choice(filter->shown, step);
    int count = 0;
    for (int i = audit->count - 1; i >= 0 && count <= MOST_SHOWN; i--) {
        const AuditRow *row = &audit->rows[i];
        if (filter->shown && !string_equal(audit_title(row), title_of(filter->shown - 1)))
            continue;
        if (count++ < MOST_SHOWN)
            show_entry(form, row);
        else
            form_note(form, ART_SERVICE_USB,
                      tr("An export to a USB stick has the older entries too."));
    }
    if (count == 0)
        form_note(form, 0, tr("Nothing of this kind has happened."));
}

const Page audit_page = {"audit", TR_IN("a page of the service menu", "Audit trail"),
                         ART_SERVICE_BOOK, sizeof(Filter), .tick = tick};
