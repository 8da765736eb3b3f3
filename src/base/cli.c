#include "base/cli.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/files.h"
#include "base/memory.h"
#include "base/strings.h"
#include "version.h"

#define DEFAULT_STATE_DIR "/var/lib/spudcade"

enum { FLAG_CONFIG, FLAG_SET, FLAG_STATE_DIR, FLAG_HELP, FLAG_VERSION, SHARED_FLAG_COUNT };

/* getopt_long() returns a flag's index plus this, which no character can be taken for. */
enum { FIRST_FLAG_CODE = 256, OPERAND_CODE = 1 };

/* A folder's path must leave room for the names inside it. Settings have limits of their own. */
enum { LONGEST_ARGUMENT = PATH_SIZE - NAME_MAX - 1 };

static const Flag SHARED_FLAGS[SHARED_FLAG_COUNT] = {
    [FLAG_CONFIG] = {"config", "FILE", "Read this instead of the usual settings files; repeatable"},
    [FLAG_SET] = {"set", "SECTION.KEY=VALUE", "Override one setting; repeatable"},
    [FLAG_STATE_DIR] = {"state-dir", "DIR", "Where scores and books are (" DEFAULT_STATE_DIR ")"},
    [FLAG_HELP] = {"help", NULL, "Show this help"},
    [FLAG_VERSION] = {"version", NULL, "Show the version"},
};

static void complain(const char *format, va_list arguments, const char *advice)
{
    char message[2 * ERROR_TEXT_SIZE];
    string_vformat(message, sizeof message, format, arguments);
    fprintf(stderr, "%s%s\n", message, advice);
}

ExitStatus cli_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain(format, arguments, "");
    va_end(arguments);
    return EXIT_BAD_INPUT;
}

ExitStatus cli_usage_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain(format, arguments, " (see --help)");
    va_end(arguments);
    return EXIT_USAGE;
}

/* The shared flags and then the command's own; NULL after the last. */
static const Flag *flag_at(const Command *command, int index)
{
    if (index < SHARED_FLAG_COUNT)
        return &SHARED_FLAGS[index];
    index -= SHARED_FLAG_COUNT;
    return index < CLI_MAX_FLAGS && command->flags[index].name ? &command->flags[index] : NULL;
}

static void print_flag(const Flag *flag)
{
    Label form = label_format("--%s %s", flag->name, flag->placeholder ? flag->placeholder : "");
    printf("  %-30s %s\n", form.text, flag->help);
}

static void print_help(const char *program, const Command *command)
{
    printf("Usage: %s %s [OPTION...]%s%s\n%s.\n\n", program, command->name,
           command->operands ? " " : "", command->operands ? command->operands : "",
           command->summary);
    for (int i = SHARED_FLAG_COUNT; flag_at(command, i); i++)
        print_flag(flag_at(command, i));
    for (int i = 0; i < SHARED_FLAG_COUNT; i++)
        print_flag(&SHARED_FLAGS[i]);
}

static void print_overview(const char *program, const Command *const *commands, int count)
{
    printf("Usage: %s [COMMAND] [OPTION...]\n\n", program);
    for (int i = 0; i < count; i++)
        printf("  %-14s %s%s\n", commands[i]->name, commands[i]->summary,
               i == 0 ? " (the default)" : "");
    printf("\nEvery command takes these; `%s COMMAND --help` shows its own.\n\n", program);
    for (int i = 0; i < SHARED_FLAG_COUNT; i++)
        print_flag(&SHARED_FLAGS[i]);
}

static ExitStatus append(WordList *list, const char *word)
{
    if (list->count == CLI_MAX_REPEATS)
        return cli_usage_error("more than %d arguments of one kind", CLI_MAX_REPEATS);
    list->items[list->count++] = word;
    return EXIT_OK;
}

typedef struct {
    Arguments arguments;
    bool help, version;
} Request;

static ExitStatus take_flag(Request *request, int index, const char *value)
{
    switch (index) {
    case FLAG_CONFIG:
        return append(&request->arguments.config_files, value);
    case FLAG_SET:
        return append(&request->arguments.overrides, value);
    case FLAG_STATE_DIR:
        request->arguments.state_dir = value;
        break;
    case FLAG_HELP:
        request->help = true;
        break;
    case FLAG_VERSION:
        request->version = true;
        break;
    default:
        request->arguments.flag_values[index - SHARED_FLAG_COUNT] = value ? value : "";
    }
    return EXIT_OK;
}

static ExitStatus parse(Request *request, int argc, char **argv)
{
    struct option options[SHARED_FLAG_COUNT + CLI_MAX_FLAGS + 1] = {{0}};
    const Flag *flag;
    for (int i = 0; (flag = flag_at(request->arguments.command, i)); i++)
        options[i] =
            (struct option){flag->name, flag->placeholder != NULL, NULL, FIRST_FLAG_CODE + i};

    ExitStatus status = EXIT_OK;
    optind = 0;
    for (int code;
         status == EXIT_OK && (code = getopt_long(argc, argv, "-:h", options, NULL)) >= 0;) {
        if (optarg && code != FIRST_FLAG_CODE + FLAG_SET && strlen(optarg) > LONGEST_ARGUMENT)
            status = cli_usage_error("\"%.40s...\" is over the limit of %d bytes", optarg,
                                     LONGEST_ARGUMENT);
        else if (code == OPERAND_CODE)
            status = append(&request->arguments.operands, optarg);
        else if (code == ':')
            status = cli_usage_error("%s needs a value", argv[optind - 1]);
        else if (code == '?' && optopt > 0 && optopt < FIRST_FLAG_CODE)
            status = cli_usage_error("unknown option -%c", optopt);
        else if (code == '?')
            status = cli_usage_error("unknown option %s", argv[optind - 1]);
        else
            status = take_flag(request, code == 'h' ? FLAG_HELP : code - FIRST_FLAG_CODE, optarg);
    }
    while (status == EXIT_OK && optind < argc)
        status = append(&request->arguments.operands, argv[optind++]);
    return status;
}

static bool is_shared_flag_with_value(const char *word)
{
    for (int i = 0; i < SHARED_FLAG_COUNT; i++) {
        if (SHARED_FLAGS[i].placeholder &&
            string_equal(word, label_format("--%s", SHARED_FLAGS[i].name).text))
            return true;
    }
    return false;
}

/* The command's name comes first, or after shared flags. Returns its index in argv, or 0. */
static int find_command_word(int argc, char **argv)
{
    int at = 1;
    while (at < argc && argv[at][0] == '-') {
        if (is_shared_flag_with_value(argv[at]))
            at += 2;
        else if (strchr(argv[at], '='))
            at++;
        else
            return 0;
    }
    return at < argc ? at : 0;
}

static ExitStatus execute(const Arguments *arguments)
{
    const Command *command = arguments->command;
    if (arguments->operands.count < command->least_operands)
        return cli_usage_error("%s needs %s", command->name, command->operands);
    if (arguments->operands.count > command->most_operands)
        return cli_usage_error("unexpected argument \"%s\"",
                               arguments->operands.items[command->most_operands]);
    ExitStatus status = command->run(arguments);
    /* A full disk must not pass for a good export. */
    if (fflush(stdout) != 0 || ferror(stdout))
        return cli_fail("cannot write the result: %s", strerror(errno));
    return status;
}

ExitStatus cli_main(const char *program, const Command *const *commands, int command_count,
                    int argc, char **argv)
{
    memory_reserve_little();
    int word = find_command_word(argc, argv);
    Request request = {.arguments.command = word ? NULL : commands[0]};
    for (int i = 0; word && i < command_count; i++) {
        if (string_equal(argv[word], commands[i]->name))
            request.arguments.command = commands[i];
    }
    if (!request.arguments.command)
        return cli_usage_error("unknown command \"%s\"", argv[word]);
    if (word)
        memmove(&argv[word], &argv[word + 1], (size_t)(argc-- - word) * sizeof *argv);

    ExitStatus status = parse(&request, argc, argv);
    if (status != EXIT_OK)
        return status;
    if (request.version)
        printf("%s %s\n", program, SPUDCADE_VERSION);
    else if (request.help && word)
        print_help(program, request.arguments.command);
    else if (request.help)
        print_overview(program, commands, command_count);
    else
        return execute(&request.arguments);
    return EXIT_OK;
}

const char *cli_flag(const Arguments *arguments, const char *name)
{
    const Flag *flags = arguments->command->flags;
    for (int i = 0; i < CLI_MAX_FLAGS && flags[i].name; i++) {
        if (string_equal(flags[i].name, name))
            return arguments->flag_values[i];
    }
    return NULL;
}

bool cli_int_flag(const Arguments *arguments, const char *name, int64_t low, int64_t high,
                  int64_t *value)
{
    const char *text = cli_flag(arguments, name);
    if (!text || string_to_int(text, low, high, value))
        return true;
    cli_usage_error("--%s must be a whole number from %" PRId64 " to %" PRId64 ", not \"%s\"", name,
                    low, high, text);
    return false;
}

const char *cli_state_dir(const Arguments *arguments)
{
    const char *from_systemd = getenv("STATE_DIRECTORY");
    if (arguments->state_dir)
        return arguments->state_dir;
    return from_systemd ? from_systemd : DEFAULT_STATE_DIR;
}
