/* `spudcade check-config`: the settings in force, and their problems. */
#include <stdio.h>

#include "cli/settings.h"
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
    const Problems *problems = config_problems(config);
    for (int i = 0; i < problems->count; i++)
        fprintf(stderr, "%s\n", problems->lines[i]);
    if (config_settings(config)->credits.out_of_order)
        fputs("With this pricing, and no good one from before, a cabinet is out of order.\n",
              stderr);
    return problems->count > 0 ? EXIT_BAD_INPUT : EXIT_OK;
}

static ExitStatus check_config(const Arguments *given)
{
    Arguments arguments = *given;
    WordList *files = &arguments.config_files;
    if (files->count + given->operands.count > CLI_MAX_REPEATS)
        return cli_usage_error("at most %d files can be checked together", CLI_MAX_REPEATS);
    for (int i = 0; i < given->operands.count; i++)
        files->items[files->count++] = given->operands.items[i];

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
