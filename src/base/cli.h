/* The command line of each program. Results go to stdout and messages to stderr. */
#pragma once

#include "base/error.h"

typedef enum { EXIT_OK = 0, EXIT_BAD_INPUT = 1, EXIT_USAGE = 2 } ExitStatus;

enum { CLI_MAX_FLAGS = 8, CLI_MAX_REPEATS = 64 };

typedef struct {
    const char *name;        /* Without its dashes. */
    const char *placeholder; /* "FILE", or NULL if it takes no value. */
    const char *help;
} Flag;

typedef struct {
    const char *items[CLI_MAX_REPEATS];
    int count;
} WordList;

typedef struct Command Command;

/* A parsed command line. */
typedef struct {
    const Command *command;
    WordList config_files, overrides; /* --config and --set, in order. */
    const char *state_dir;            /* --state-dir, or NULL. */
    WordList operands;
    const char *flag_values[CLI_MAX_FLAGS];
} Arguments;

struct Command {
    const char *name;
    const char *operands; /* As the usage line shows them: "GAME", "[FILE...]"; or NULL. */
    int least_operands, most_operands;
    const char *summary;
    Flag flags[CLI_MAX_FLAGS]; /* Besides those that every command takes. */
    ExitStatus (*run)(const Arguments *arguments);
};

/* Parses the command line, answers --help and --version, and runs the command that it names, or
 * the first of `commands` if it names none. */
ExitStatus cli_main(const char *program, const Command *const *commands, int command_count,
                    int argc, char **argv);

/* One of the command's own flags: its value, "" if it takes none, or NULL if it was not given. */
const char *cli_flag(const Arguments *arguments, const char *name);

/* Leaves `value` alone if the flag was not given. Prints the cause if it is not in low..high. */
bool cli_int_flag(const Arguments *arguments, const char *name, int64_t low, int64_t high,
                  int64_t *value);

/* --state-dir, else systemd's $STATE_DIRECTORY, else /var/lib/spudcade. */
const char *cli_state_dir(const Arguments *arguments);

/* Both print the message and return the status to exit with. */
ExitStatus cli_fail(const char *format, ...) PRINTF_LIKE(1, 2);
ExitStatus cli_usage_error(const char *format, ...) PRINTF_LIKE(1, 2);
