/* What the readers' harnesses share. readers.ini lists them, and $FUZZ_READER names the one to run.
 * They may leave files in the present folder. */
#pragma once

#include <stdio.h>

#include "base/strings.h"
#include "config/config.h"
#include "game/game.h"

typedef struct {
    const uint8_t *bytes;
    size_t size;
    char *text; /* a copy with a NUL after it, which may be changed */
} Input;

/* Begins the harness with that name. */
#define READER(name)                                                                               \
    static void read_##name(Input input);                                                          \
    __attribute__((constructor)) static void offer_##name(void)                                    \
    {                                                                                              \
        fuzz_offer(#name, read_##name);                                                            \
    }                                                                                              \
    static void read_##name(Input input)

void fuzz_offer(const char *name, void (*reader)(Input));
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* For what is too slow to do with every input. The same input always gets the same answer. */
bool fuzz_one_in(unsigned count, Input input);

/* Takes what stands before the next `separator` off the input's text; "" once it is used up. */
char *fuzz_take(Input *input, const char *separator);

/* For readers that take a path: it holds these bytes, in memory, until the next call. Returns
 * `path`, which must be the same at each call. */
const char *fuzz_file(const char *path, const void *bytes, size_t size);
bool fuzz_names_file(const char *message, const char *path);

/* A stream that keeps nothing. */
FILE *fuzz_sink(void);

/* Each is loaded once and kept. */
const Game *fuzz_game(int index);
const ConfigSchema *fuzz_schema(void);
Config *fuzz_plain_config(void);

/* Empty again at each call. */
Problems *fuzz_problems(void);
