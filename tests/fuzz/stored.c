/* What a cabinet wrote, and anyone may have changed since. */
#include "cabinet/money/held.h"
#include "cabinet/reports/export.h"
#include "fuzz/fuzz.h"

READER(export)
{
    Export export;
    Error error;
    const char *path = fuzz_file("books.json", input.bytes, input.size);
    if (!export_read(&export, path, &error)) {
        REQUIRE(fuzz_names_file(error.text, path));
        return;
    }
    for (const ExportedMoney *sum = export.money; sum < export.money + export.currency_count; sum++)
        REQUIRE(sum->figures[FIGURE_GROSS] == sum->figures[FIGURE_TAX] +
                                                  sum->figures[FIGURE_VENUE] +
                                                  sum->figures[FIGURE_OPERATOR]);
    REQUIRE(!export_is_newer(&export, &export));
}

static void ignore_row(void *user, const StoreRow *row)
{
    (void)user, (void)row;
}

READER(held)
{
    static Store *store;
    store = store ? store : store_open("state", ignore_row, NULL);
    fuzz_file("state/held-coins", input.bytes, input.size);
    Held held = {0};
    held_start(&held, store);
    for (int slot = 0; slot < SETTINGS_COIN_SLOTS; slot++)
        REQUIRE(held.pulses[slot] == 0 || (held.pulses[slot] > 0 && input.size > 0));
}
