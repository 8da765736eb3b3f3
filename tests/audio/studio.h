/* A temporary data folder in which a test writes sound files of its own. */
#pragma once

#include "audio/recording.h"
#include "base/files.h"

typedef struct {
    Path folder;
    Sound *sound;
} Studio;

/* cmocka fixtures. The state is a Studio whose cabinet has no cues, and one instrument: `tone`, a
 * dry, steady sine of a quarter of full scale before panning. */
int studio_set_up(void **state);
int studio_tear_down(void **state);

#define STUDIO_TEST(test) cmocka_unit_test_setup_teardown(test, studio_set_up, studio_tear_down)

/* Writes <bank>/sound/<file>, and returns its path. */
Path studio_write(const Studio *studio, const char *bank, const char *file, const char *text);

/* Loads the files as they now are. The studio owns the result. */
Sound *studio_open(Studio *studio);
