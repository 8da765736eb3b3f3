/* Settings files and their values, and the command line. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/cli.h"
#include "cabinet/money/purse.h"
#include "cabinet/time/terms.h"
#include "config/currency.h"
#include "config/print.h"
#include "config/setup.h"
#include "config/statements.h"
#include "config/table.h"
#include "config/xrp.h"
#include "fuzz/fuzz.h"
#include "platform/input/bindings.h"
#include "xrp/drops.h"

enum { RESOLVED_ONE_IN = 8, PRINTED_ONE_IN = 256 };

static const char *const FILES[] = {"spudcade.ini"};

static void use(const Settings *settings)
{
    REQUIRE(settings->cabinet.games.count > 0);
    Label text;
    Purse purse = {0};
    purse_add(&purse, &settings->credits.pricing, settings->credits.pricing.coin[0]);
    purse_describe(&purse, &settings->credits.pricing, text.text, sizeof text.text);
    terms_describe_opening(settings, (MachineClock){0}, text.text, sizeof text.text);
    terms_describe_deal(settings, (MachineClock){.trusted = true}, text.text, sizeof text.text);
    Bindings bindings;
    bindings_load(&bindings, &settings->buttons);
}

/* The set-up that is printed of any settings reads back. */
static void print_and_read_back(const ConfigSources *sources)
{
    Config *config = config_load(fuzz_schema(), sources);
    use(config_settings(config));
    config_print(config, true, fuzz_sink());
    bool is_clean = config_problems(config)->count == 0;
    char *printed = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&printed, &length);
    setup_print(config, stream);
    fclose(stream);
    config_free(config);

    Error error;
    fuzz_file(FILES[0], printed, length);
    config = is_clean ? setup_load(fuzz_schema(), FILES, &error) : NULL;
    if (is_clean && !config)
        fprintf(stderr, "%s\n", error.text);
    REQUIRE(config || !is_clean);
    config_free(config);
    free(printed);
}

/* All that looks at the file's bytes is done for each. A first line that begins "-" is a --set. */
READER(settings)
{
    const char *set = *input.text == '-' ? fuzz_take(&input, "\n") + 1 : NULL;
    size_t skipped = set ? strlen(set) + 1 : 0;
    fuzz_file(FILES[0], input.bytes + skipped, input.size - skipped);
    ConfigSources sources = {FILES, 1, .sets = &set, .set_count = set != NULL};
    ConfigSchema schema = *fuzz_schema();
    Statements all = statements_read(&schema, &sources);
    for (const Statement *said = all.list; all.list && said < all.list + all.count; said++) {
        REQUIRE(said->setting < setting_count(&schema));
        REQUIRE(said->setting >= 0 || said->kind == STATEMENT_MISTAKE);
        REQUIRE(said->line > 0 || !string_equal(said->file, FILES[0]));
    }
    statements_free(&all);
    if (fuzz_one_in(RESOLVED_ONE_IN, input)) {
        Config *config = config_load(fuzz_schema(), &sources);
        use(config_settings(config));
        config_free(config);
    }
    if (!fuzz_one_in(PRINTED_ONE_IN, input))
        return;
    /* Under a wrong name, it is only searched for signs of money. */
    const char *misnamed = "boot/spudcade.ini.txt";
    REQUIRE(folder_make("boot", &(Error){""}));
    REQUIRE(symlink("../spudcade.ini", misnamed) == 0 || errno == EEXIST);
    print_and_read_back(input.size % 8 ? &sources : &(ConfigSources){.root = "."});
}

/* NAME, CURRENCY and VALUE, parted by spaces. A value is refused with a cause, or is written in
 * words that mean the same. */
READER(value)
{
    static Settings settings;
    const ConfigSchema *schema = fuzz_schema();
    int index = setting_find(schema, fuzz_take(&input, " "));
    Setting setting =
        setting_at(schema, index < 0 ? (int)input.size % setting_count(schema) : index);
    Setting money = setting_at(schema, setting_find(schema, "credits.currency"));
    Error error;
    if (!setting_parse(schema, &money, "", fuzz_take(&input, " "), &settings, &error))
        REQUIRE(setting_parse(schema, &money, "", "USD", &settings, &error));
    Label currency = label_format("%s", settings.credits.pricing.currency);

    if (!setting_parse(schema, &setting, currency.text, input.text, &settings, &error)) {
        REQUIRE(strstr(error.text, setting.spec->key) == error.text);
        return;
    }
    char written[SETTING_VALUE_SIZE], again[SETTING_VALUE_SIZE];
    setting_format(schema, &setting, &settings, written, sizeof written);
    if (setting_holds_secret(&setting, written))
        return;
    REQUIRE(setting_parse(schema, &setting, currency.text, written, &settings, &error));
    setting_format(schema, &setting, &settings, again, sizeof again);
    REQUIRE(string_equal(written, again));
    tr_money(currency.text, settings.credits.pricing.price);
    setting_step(schema, &setting, input.size % 2 ? 1 : -1, &settings);
}

READER(xrp)
{
    if (address_is_valid(input.text))
        REQUIRE(*input.text == 'r' && strlen(input.text) < ADDRESS_SIZE);
    Drops drops, again;
    if (drops_from_digits(input.text, &drops) ||
        (xrp_read_amount(input.text, &drops) && drops >= 0))
        REQUIRE(xrp_read_amount(drops_as_xrp(drops).text, &again) && again == drops);
}

static ExitStatus take_arguments(const Arguments *arguments)
{
    int64_t number = 0;
    REQUIRE(arguments->operands.count >= arguments->command->least_operands);
    REQUIRE(arguments->operands.count <= arguments->command->most_operands);
    REQUIRE(cli_state_dir(arguments) && !cli_flag(arguments, "other"));
    bool good = cli_int_flag(arguments, "period", -1, INT32_MAX, &number);
    REQUIRE(number >= -1 && number <= INT32_MAX);
    return good ? EXIT_OK : cli_fail("refused");
}

/* Words parted by spaces, for commands that do nothing. */
READER(arguments)
{
    static const Command run = {"run", .summary = "Run", .run = take_arguments};
    static const Command books = {"books",
                                  "FILE...",
                                  1,
                                  2,
                                  "Print",
                                  .run = take_arguments,
                                  .flags = {{"json", NULL, "As JSON"}, {"period", "N", "Which"}}};
    static const Command *const commands[] = {&run, &books};
    char *words[2 * CLI_MAX_REPEATS] = {"spudcade"};
    int count = 1;
    while (*input.text && count < COUNT_OF(words) - 1)
        words[count++] = fuzz_take(&input, " ");
    FILE *out = stdout, *messages = stderr;
    stdout = stderr = fuzz_sink();
    ExitStatus status = cli_main("spudcade", commands, COUNT_OF(commands), count, words);
    stdout = out;
    stderr = messages;
    REQUIRE(status <= EXIT_USAGE);
}
