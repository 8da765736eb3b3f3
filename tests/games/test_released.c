/* Games that each release saved in mid-play must load, and go on as they did there.
 *
 * Each fixture has the recording of that same game to its end. The loaded game is given the rest of
 * the recording's commands, so that this holds however the bots change. test_old_data.py holds
 * the recordings to their scores. */
#include "testing.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "base/files.h"
#include "game/replay.h"
#include "games/catalog.h"

enum { SAVES = 14 };

static char *read_fixture(const char *save, const char *suffix, ByteReader *bytes)
{
    Error error;
    size_t size;
    Label path = label_format("%.*s%s", (int)(strrchr(save, '.') - save), save, suffix);
    char *data = file_read(path.text, SNAPSHOT_CAPACITY, &size, &error);
    assert_non_null(data);
    *bytes = bytes_reader(data, size);
    return data;
}

static void play_on(const char *save, const Game *game)
{
    Error error = {""};
    ByteReader snapshot, recording;
    char *files[] = {read_fixture(save, ".save", &snapshot),
                     read_fixture(save, ".replay", &recording)};
    Run *loaded = run_create(game), *whole = run_create(game);
    Replay replay;
    Playback playback;
    if (!snapshot_read(loaded, snapshot, &error) || !replay_read(&replay, recording, &error) ||
        !playback_start(&playback, &replay, whole, &error))
        fail_msg("%s: %s", save, error.text);
    assert_false(run_has_ended(loaded));
    assert_in_range(loaded->tick, 60 * TICKS_PER_SECOND, replay.ticks - 60 * TICKS_PER_SECOND);

    while (!playback_finished(&playback, whole)) {
        if (!playback_step(&playback, whole, &error))
            fail_msg("%s: %s", save, error.text);
        if (whole->tick > loaded->tick)
            run_step_seats(loaded, playback.commands);
    }
    assert_true(run_has_ended(loaded));
    assert_int_equal(run_outcome(loaded).score, run_outcome(whole).score);
    assert_int_equal(run_hash(loaded), replay.final_hash);
    assert_false(loaded->tape.writer.failed); /* It is still recorded, for the score table. */

    run_destroy(whole);
    run_destroy(loaded);
    free(files[0]);
    free(files[1]);
}

static void a_saved_game_plays_on_to_the_same_score(void **state)
{
    (void)state;
    CoreCatalog catalog = catalog_cores();
    int played = 0;
    for (int i = 0; i < catalog.count; i++) {
        Game game;
        assert_true(game_load_core(&game, catalog.games[i], &(Problems){0}));
        glob_t saves = {0};
        glob(label_format("tests/fixtures/release-*-games/%s-*.save", game.core->id).text, 0, NULL,
             &saves);
        for (size_t n = 0; n < saves.gl_pathc; n++, played++)
            play_on(saves.gl_pathv[n], &game);
        globfree(&saves);
        game_unload(&game);
    }
    assert_int_equal(played, SAVES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_saved_game_plays_on_to_the_same_score)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
