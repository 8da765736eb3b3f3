/* `spudcade check-config`: the settings in force, and their problems. */
#include <stdio.h>

#include "cli/settings.h"
#include "config/encoding.h"
#include "config/print.h"

static ExitStatus check(Config *config, const Arguments *arguments)
{
    /* Files named on the command line are judged by themselves, unless a cabinet is named too. */
    Error error;
    if (arguments->state_dir || arguments->config_files.count == 0) {
        if (!cli_settings_recall(config, cli_state_dir(arguments), &error) && arguments->state_dir)
            fprintf(stderr, "%s; no service-menu changes are shown\n", error.text);
    }
    config_print(config, cli_flag(arguments, "origins") != NULL, stdout);
    const Problems *problems = config_problems(config), *in_po = config_mistranslations(config);
    problems_print(problems);
    problems_print(in_po);
    if (config_settings(config)->credits.out_of_order)
        fputs("With this pricing, and no good one from before, a cabinet is out of order.\n",
              stderr);
    return problems->count + in_po->count > 0 ? EXIT_BAD_INPUT : EXIT_OK;
}

static void print_mistake(void *user, const char *path, int line, const char *cause)
{
    Error mistake;
    error_at(&mistake, path, line, "%s", cause);
    encoding_make_printable(mistake.text);
    fprintf(stderr, "%s\n", mistake.text);
    *(ExitStatus *)user = EXIT_BAD_INPUT;
}

static ExitStatus check_translations(const WordList *files)
{
    ExitStatus status = EXIT_OK;
    for (int i = 0; i < files->count; i++) {
        Languages languages = {0};
        languages_add_file(&languages, files->items[i], (PoListener){print_mistake, &status});
    }
    return status;
}

static ExitStatus check_config(const Arguments *given)
{
    Arguments arguments = *given;
    WordList *files = &arguments.config_files;
    if (files->count + given->operands.count > CLI_MAX_REPEATS)
        return cli_usage_error("at most %d files can be checked together", CLI_MAX_REPEATS);
    WordList translations = {0};
    for (int i = 0; i < given->operands.count; i++) {
        WordList *list = languages_is_file(given->operands.items[i]) ? &translations : files;
        list->items[list->count++] = given->operands.items[i];
    }
    if (translations.count > 0 && files->count > 0)
        return cli_usage_error("PO files beside the settings are checked with them; name one kind");
    if (translations.count > 0)
        return check_translations(&translations);

    Config *config = cli_settings_load(&arguments);
    ExitStatus status = EXIT_OK;
    if (cli_flag(&arguments, "sample"))
        config_print_sample(config_schema(config), stdout);
    else if (cli_flag(&arguments, "reference"))
        config_print_reference(config_schema(config), stdout);
    else
        status = check(config, &arguments);
    config_free(config);
    return status;
}

const Command check_config_command = {
    .name = "check-config",
    .operands = "[FILE...]",
    .most_operands = CLI_MAX_REPEATS,
    .summary = "Print every effective setting, and each problem as file:line: cause",
    .flags = {{"origins", NULL, "Say where each value comes from"},
              {"sample", NULL, "Print a commented settings file instead"},
              {"reference", NULL, "Print the settings reference instead, as Markdown"}},
    .run = check_config,
};
