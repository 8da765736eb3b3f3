#include "cabinet/reports/export.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "config/currency.h"
#include "config/encoding.h"

enum { LARGEST_FILE = 1024 * 1024 };

/* Small enough that a whole route's can be added up. */
#define LARGEST_FIGURE INT64_C(999999999999999)

static bool copy_text(char *out, size_t size, const char *text)
{
    return encoding_is_printable(text, strlen(text)) && string_copy(out, size, text);
}

static bool add(Export *export, const char *currency, Figure figure, json_int_t amount)
{
    int at = 0;
    while (at < export->currency_count && !currency_same(export->money[at].currency, currency))
        at++;
    if (at == EXPORT_MOST_CURRENCIES || amount > LARGEST_FIGURE ||
        amount < (figure == FIGURE_DIFFERENCE ? -LARGEST_FIGURE : 0))
        return false;
    ExportedMoney *money = &export->money[at];
    if (at == export->currency_count) {
        export->currency_count++;
        if (!copy_text(money->currency, sizeof money->currency, currency))
            return false;
    }
    money->figures[figure] += amount;
    return llabs(money->figures[figure]) <= LARGEST_FIGURE;
}

static bool add_lifetime(Export *export, json_t *book)
{
    const char *currency = "";
    json_int_t money = 0;
    return json_unpack(book, "{ss sI}", "currency", &currency, "money", &money) == 0 &&
           add(export, currency, FIGURE_LIFETIME, money);
}

static bool has_ending(json_t *period, const char *ending)
{
    const char *text = json_string_value(json_object_get(period, "closed_by"));
    return text && string_equal(text, ending);
}

/* A period that a backup brought back may have been collected already, so it is not added. */
static bool add_period(Export *export, json_t *period, bool is_collected)
{
    const char *currency = "";
    json_int_t money = 0, gaps = 0;
    json_int_t parts[FIGURE_DIFFERENCE + 1] = {0};
    json_t *difference = NULL;
    int in_doubt = 0;
    if (json_unpack(period, "{ss sI sI s{sI sI sI sI so sb}}", "currency", &currency, "money",
                    &money, "gaps", &gaps, "statement", "gross", &parts[FIGURE_GROSS], "tax",
                    &parts[FIGURE_TAX], "venue", &parts[FIGURE_VENUE], "operator",
                    &parts[FIGURE_OPERATOR], "difference", &difference, "in_doubt", &in_doubt) != 0)
        return false;
    export->in_doubt |= gaps > 0 || in_doubt;
    if (has_ending(period, "backup"))
        return true;
    if (!is_collected)
        return money == parts[FIGURE_GROSS] && add(export, currency, FIGURE_UNCOLLECTED, money);
    parts[FIGURE_DIFFERENCE] = json_integer_value(difference);
    for (Figure figure = 0; figure <= FIGURE_DIFFERENCE; figure++) {
        if (!add(export, currency, figure, parts[figure]))
            return false;
    }
    return money == parts[FIGURE_GROSS] &&
           money == parts[FIGURE_TAX] + parts[FIGURE_VENUE] + parts[FIGURE_OPERATOR];
}

static bool add_closed_periods(Export *export, json_t *periods)
{
    for (size_t i = json_array_size(periods); i-- > 0;) {
        json_t *period = json_array_get(periods, i);
        if (has_ending(period, "collection")) {
            const char *closed = json_string_value(json_object_get(period, "closed"));
            Label date = label_format("%.10s", closed ? closed : "?");
            if (export->collected.text[0] && !string_equal(export->collected.text, date.text))
                break;
            if (date.text[strspn(date.text, "0123456789-?")])
                return false;
            export->collected = date;
        }
        if (!add_period(export, period, export->collected.text[0] != '\0'))
            return false;
    }
    return json_is_array(periods);
}

static bool read_books(Export *export, json_t *books)
{
    const char *name = "", *id = "";
    json_t *lifetime = NULL, *period = NULL, *earlier = NULL, *closed = NULL;
    json_int_t number = 0, gaps = 0, seconds = 0, pulses = 0;
    if (json_unpack(books, "{ss ss so so so so}", "name", &name, "cabinet", &id, "lifetime",
                    &lifetime, "period", &period, "earlier_currencies", &earlier, "collections",
                    &closed) != 0 ||
        json_unpack(period, "{sI sn}", "number", &number, "closed_by") != 0 ||
        json_unpack(lifetime, "{sI sI sI}", "gaps", &gaps, "seconds_on", &seconds, "pulses",
                    &pulses) != 0)
        return false;
    /* A restore takes back what was counted, and adds a gap. A power cut loses a few minutes. */
    memcpy(export->age, (int64_t[]){number, gaps, pulses, seconds}, sizeof export->age);
    bool good = id[0] && copy_text(export->name, sizeof export->name, name) &&
                copy_text(export->id, sizeof export->id, id) && add_lifetime(export, lifetime) &&
                add_period(export, period, false) && add_closed_periods(export, closed);
    for (size_t i = 0; good && i < json_array_size(earlier); i++)
        good = add_lifetime(export, json_array_get(earlier, i));
    return good;
}

bool export_read(Export *export, const char *path, Error *error)
{
    *export = (Export){.path = path_of(path)};
    size_t size = 0;
    char *text = file_read(path, LARGEST_FILE, &size, error);
    if (!text)
        return false;
    size_t skipped = utf8_mark_length(text);
    json_error_t fault;
    json_t *books = json_loadb(text + skipped, size - skipped, 0, &fault);
    free(text);
    if (!books) {
        encoding_make_printable(fault.text);
        return error_at(error, path, int_max(fault.line, 0), "it is damaged: %s", fault.text);
    }
    bool good = read_books(export, books);
    json_decref(books);
    return good ||
           error_at(error, path, 0, "it is not a cabinet's export, or its figures do not add up");
}

bool export_is_newer(const Export *export, const Export *than)
{
    for (int i = 0; i < EXPORT_AGE_PARTS; i++) {
        if (export->age[i] != than->age[i])
            return export->age[i] > than->age[i];
    }
    return false;
}
