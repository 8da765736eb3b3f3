/* Each deed is done again for each of its writes, syncs, renames and deletions, and each way in
 * which that call can go wrong. Then the power fails, the cabinet starts, and its records must hold
 * all that it had shown. Under a storage fault it plays on from memory: what it shows then is owed
 * only once the disk has been mended.
 *
 * It tries one case in $DISK_FAULTS_ONE_IN, which should share no factor with the number of ways.
 */
#include <errno.h>
#include <glob.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/cli.h"
#include "cabinet/records/rig.h"
#include "cabinet/records/staged_restore.h"
#include "faults/disk_calls.h"
#include "scratch.h"
#include "store/rollback.h"
#include "store/schema.h"
#include "testing.h"

enum { SAMPLE_ONE_IN = 401, MOST_TOLD = 5, RETRY_MS = 3000, CUT_WITHIN = 29 };
enum { DOLLAR_SLOT = 1, CREDITS_A_COIN = 2, BACKED_UP_COINS = 1 };
enum { BACKED_UP_VOLUME = 11, LATER_VOLUME = 22 };

extern const Command restore_command, backup_command;

typedef struct {
    int64_t coins, score, period, restores;
} Figures;

static Rig *rig;
static Figures before;

/* What one run has put in, and has been told. */
static struct {
    Figures shown;
    int calls; /* that the deed itself made */
    int coins;
    bool coin_was_shown;
    bool succeeded, was_warned;
} run;

static Path in_state(const char *name)
{
    return path_join(rig->state.text, name);
}

static Path backup_file(void)
{
    return path_join(rig->scratch.text, "backup.db");
}

static Figures figures(void)
{
    return (Figures){rig_lifetime(rig, BOOK_PULSES + DOLLAR_SLOT),
                     scores_best(&rig->records->scores, CHIPS),
                     rig->records->books.current.period.number, rig_lifetime(rig, BOOK_RESTORES)};
}

static int64_t coins_put_in(int64_t restores)
{
    return (restores > 0 ? BACKED_UP_COINS : before.coins) + run.coins;
}

/* Takes note of what a screen would show now. */
static void look(void)
{
    const Records *records = rig->records;
    run.was_warned |= records->restore_fault.text[0] != '\0';
    if (store_health(records->store) != STORE_WORKING)
        return;
    Figures now = figures();
    now.coins -= (records->till.purse.credits - rig_credits(rig)) / CREDITS_A_COIN;
    run.coin_was_shown |= run.coins > 0 && now.coins == coins_put_in(now.restores);
    if (now.coins > run.shown.coins || now.restores > run.shown.restores)
        run.shown.coins = now.coins;
    if (records_settled(records))
        run.shown = (Figures){run.shown.coins, now.score, now.period, now.restores};
}

static void pass(int64_t milliseconds)
{
    rig_pass(rig, milliseconds);
    if (!disk_is_cut())
        look();
}

static void start(void)
{
    rig_start(rig);
    pass(16);
}

/* The tick's own frame is drawn while its transaction is on the way. */
static void insert_coin(void)
{
    bool has_power = !disk_is_cut();
    run.coins++;
    rig_pulse(rig, DOLLAR_SLOT);
    if (has_power)
        look();
    pass(16);
}

static bool command_succeeds(const Command *command)
{
    Path file = backup_file();
    Arguments arguments = {.command = command,
                           .config_files = {{rig->settings_file.text}, 1},
                           .state_dir = rig->state.text,
                           .operands = {{file.text}, 1}};
    return command->run(&arguments) == EXIT_OK && !disk_is_cut();
}

/* How things stand beforehand. The rig is running. */

static void run_sql(const char *sql)
{
    sqlite3 *handle = NULL;
    assert_int_equal(sqlite3_open(in_state("spudcade.db").text, &handle), SQLITE_OK);
    assert_int_equal(sqlite3_exec(handle, "PRAGMA journal_mode = WAL", NULL, NULL, NULL),
                     SQLITE_OK);
    assert_int_equal(sqlite3_exec(handle, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(handle);
}

static void nothing_stored(void)
{
    rig_stop(rig);
    scratch_remove(&rig->state);
}

/* The last coin is in no automatic backup. */
static void takings(void)
{
    rig_insert(rig, DOLLAR_SLOT, 1);
    records_collect(rig->records, BOOKS_NOT_COUNTED);
    rig_pass(rig, 16);
    rig_insert(rig, DOLLAR_SLOT, 1);
}

static void a_held_coin(void)
{
    rig->report.image.on_trial = true;
    rig_insert(rig, DOLLAR_SLOT, 1);
}

static void the_first_releases_database(void)
{
    nothing_stored();
    assert_true(folder_make(rig->state.text, &(Error){""}));
    char *sql =
        file_read("tests/fixtures/release-1.0/spudcade.sql", SIZE_MAX, &(size_t){0}, &(Error){""});
    run_sql(sql);
    free(sql);
}

static void a_failed_updates_database(void)
{
    takings();
    rig_stop(rig);
    Path kept = in_state(label_format("backups/version-%d.db", schema_current().version).text);
    assert_true(archive_copy(in_state("spudcade.db").text, kept.text, &(Error){""}));
    run_sql("PRAGMA user_version = 99");
}

static void set_volume(int volume)
{
    rig_configure(rig, label_format(RIG_COIN_MODE "[audio]\nvolume=%d\n", volume).text);
}

static void a_backup_and_later_takings(void)
{
    set_volume(BACKED_UP_VOLUME);
    rig_insert(rig, DOLLAR_SLOT, BACKED_UP_COINS);
    assert_true(command_succeeds(&backup_command));
    set_volume(LATER_VOLUME);
    takings();
}

/* The deeds. The rig is stopped before each, and running after it. */

/* A fault that lasts goes on into what follows, but none begins there. */
static void deed_is_done(void)
{
    run.calls = run.calls > 0 ? run.calls : disk_calls();
}

static void take_a_coin(void)
{
    start();
    disk_arm();
    insert_coin();
}

static void play(void)
{
    start();
    disk_arm();
    assert_true(rig_begin(rig, CHIPS, 0));
    pass(16);
    rig_end(rig, 700);
    pass(16);
}

static void collect(void)
{
    start();
    disk_arm();
    records_collect(rig->records, BOOKS_NOT_COUNTED);
    pass(16);
}

static void start_and_take_a_coin(void)
{
    disk_arm();
    start();
    deed_is_done();
    insert_coin();
}

static void take_a_coin_on_trial(void)
{
    rig->report.image.on_trial = true;
    take_a_coin();
}

static void end_the_trial(void)
{
    rig->report.image.on_trial = true;
    start();
    disk_arm();
    rig->report.image.on_trial = false;
    pass(16);
    pass(16);
}

static void roll_back(void)
{
    disk_arm();
    rollback_database(rig->state.text);
    deed_is_done();
    start_and_take_a_coin();
}

static void back_up(void)
{
    start();
    disk_arm();
    run.succeeded = command_succeeds(&backup_command);
}

static void restore_by_command(void)
{
    disk_arm();
    run.succeeded = command_succeeds(&restore_command);
    deed_is_done();
    start_and_take_a_coin();
}

static void restore_from_a_stick(void)
{
    start();
    disk_arm();
    run.succeeded =
        staged_restore_prepare(rig->state.text, backup_file().text, &(Error){""}) && !disk_is_cut();
    if (run.succeeded) {
        rig_stop(rig);
        start();
    }
    deed_is_done();
    insert_coin();
}

/* What must hold afterwards. Each gives what is wrong, or NULL. */

static const char *check_figures(void)
{
    Figures stored = figures(), shown = run.shown;
    if (store_health(rig->records->store) != STORE_WORKING)
        return "the storage does not work";
    if (rig_lifetime(rig, BOOK_GAPS) != stored.restores)
        return "the database was lost or damaged";
    if (stored.restores < shown.restores)
        return "the restore was undone";
    if (stored.restores > shown.restores && run.coin_was_shown)
        return "a restore came after a coin";
    if (stored.coins < (stored.restores > shown.restores ? BACKED_UP_COINS : shown.coins))
        return "a coin was lost";
    if (stored.coins > coins_put_in(stored.restores))
        return "a coin was counted twice";
    if (stored.score < shown.score)
        return "a score was lost";
    return stored.period < shown.period ? "a period was opened again" : NULL;
}

static void note_coins(void *user, const StoreRow *row)
{
    if (row->table == STORE_COUNTERS && row->counter.period == 0 &&
        string_equal(row->counter.name, "pulses.coin2"))
        *(int64_t *)user = row->counter.value;
}

/* Whether some file of that pattern is a sound database with all the earlier coins. */
static bool is_kept(Path pattern)
{
    glob_t found = {0};
    glob(pattern.text, 0, NULL, &found);
    int64_t coins = 0;
    for (size_t i = 0; i < found.gl_pathc && coins < before.coins; i++)
        archive_read_file(found.gl_pathv[i], note_coins, &coins, &(Error){""});
    globfree(&found);
    return coins >= before.coins;
}

static const char *check_migration(void)
{
    return is_kept(in_state("backups/version-3.db")) ? NULL : "there is no way back";
}

static const char *check_backup(void)
{
    return !run.succeeded || is_kept(backup_file()) ? NULL : "the backup is not there";
}

static bool has_volume(int volume)
{
    return config_settings(rig->config)->audio.volume == volume;
}

static const char *check_restore(void)
{
    bool restored = figures().restores > 0;
    if (restored && !is_kept(in_state("replaced-*.db")))
        return "the replaced database is gone";
    if (run.succeeded && !run.was_warned && !(restored && has_volume(BACKED_UP_VOLUME)))
        return "not all was restored";
    return has_volume(LATER_VOLUME) || (restored && has_volume(BACKED_UP_VOLUME))
               ? NULL
               : "the settings are neither the old nor the new";
}

static const char *check_restored_files(void)
{
    glob_t found = {0};
    bool is_sheltered = glob(in_state("replaced-settings-1/*.ini").text, 0, NULL, &found) == 0;
    globfree(&found);
    return is_sheltered || has_volume(LATER_VOLUME) ? check_restore()
                                                    : "the replaced settings are gone";
}

/* The sweep */

typedef struct {
    const char *name;
    void (*prepare)(void);
    void (*act)(void);
    const char *(*check)(void); /* besides the figures; or NULL */
} Deed;

typedef struct {
    const char *name;
    int error;
    bool lasts, is_mended, cuts;
    Cut cut;
} Way;

static const Way WAYS[] = {
    {"a cut that drops", .cuts = true, .cut = CUT_DROPS},
    {"a cut that keeps", .cuts = true, .cut = CUT_KEEPS},
    {"a cut that tears", .cuts = true, .cut = CUT_TEARS},
    {"one I/O error", EIO, .is_mended = true},
    {"a disk that is full for a moment", ENOSPC, .is_mended = true},
    {"lasting I/O errors", EIO, .lasts = true},
    {"a disk that stays full", ENOSPC, .lasts = true},
    {"I/O errors that pass", EIO, .lasts = true, .is_mended = true},
    {"a full disk that is cleared", ENOSPC, .lasts = true, .is_mended = true},
    {"an I/O error and soon a cut", EIO, .cuts = true, .cut = CUT_TEARS},
};

static Mishap mishap_at(const Way *way, int call)
{
    int cut_at = way->error ? call + 1 + call * call % CUT_WITHIN : call;
    return (Mishap){way->error ? call : 0,  way->error, way->lasts,
                    way->cuts ? cut_at : 0, way->cut,   .ignores_syncs = false};
}

static void start_again(const Deed *deed)
{
    disk_restart();
    rig->report.image.on_trial = false;
    if (deed->act == roll_back)
        rollback_database(rig->state.text);
    rig_start(rig);
}

static void prepare(const Deed *deed)
{
    deed->prepare();
    rig_stop(rig);
    disk_adopt(rig->scratch.text);
    start_again(deed);
    before = figures();
    rig_stop(rig);
}

/* With the disk working again, every coin is owed, unless the cabinet is out of order. */
static void mend(void)
{
    disk_mend();
    pass(RETRY_MS);
    if (!records_refusal(rig->records))
        run.shown.coins = coins_put_in(figures().restores);
}

static const char *try_once(const Deed *deed, Mishap mishap, bool is_mended)
{
    memset(&run, 0, sizeof run);
    run.shown = before;
    disk_begin(mishap);
    deed->act();
    deed_is_done();
    if (is_mended)
        mend();
    disk_cut();
    rig_stop(rig);
    start_again(deed);
    run.was_warned |= rig->records->restore_fault.text[0] != '\0';
    const char *wrong = check_figures();
    wrong = wrong || !deed->check ? wrong : deed->check();
    rig_stop(rig);
    return wrong;
}

/* The cabinet has much to say of such a disk. */
static const char *try_quietly(const Deed *deed, Mishap mishap, bool is_mended)
{
    FILE *log = stderr;
    stderr = fopen("/dev/null", "we");
    const char *wrong = try_once(deed, mishap, is_mended);
    fclose(stderr);
    stderr = log;
    return wrong;
}

static const Deed *deed_in_hand;

static void nothing_shown_is_lost(void **state)
{
    (void)state;
    const Deed *deed = deed_in_hand;
    const char *chosen = getenv("DISK_FAULTS_ONE_IN");
    int64_t one_in = SAMPLE_ONE_IN;
    assert_true(!chosen || string_to_int(chosen, 1, INT32_MAX, &one_in));
    int turn = 0, tried = 0, failures = 0;
    prepare(deed);
    const char *wrong = try_quietly(deed, (Mishap){0}, true);
    int calls = run.calls;
    if (wrong)
        fail_msg("with no fault, %s", wrong);
    assert_true(calls > 0);
    for (int call = 1; call <= calls; call++) {
        for (const Way *way = WAYS; way < WAYS + COUNT_OF(WAYS); way++) {
            if (turn++ % one_in != 0)
                continue;
            tried++;
            wrong = try_quietly(deed, mishap_at(way, call), way->is_mended);
            if (wrong && failures++ < MOST_TOLD)
                print_error("after %s at call %d, %s\n", way->name, call, wrong);
        }
    }
    print_message("%d calls, %d cases\n", calls, tried);
    assert_int_equal(failures, 0);
}

static const Deed DEEDS[] = {
    {"a coin", takings, take_a_coin, NULL},
    {"a play", takings, play, NULL},
    {"a collection", takings, collect, NULL},
    {"the first start", nothing_stored, start_and_take_a_coin, NULL},
    {"a migration", the_first_releases_database, start_and_take_a_coin, check_migration},
    {"a coin on trial", takings, take_a_coin_on_trial, NULL},
    {"the end of a trial", a_held_coin, end_the_trial, NULL},
    {"a rollback", a_failed_updates_database, roll_back, NULL},
    {"a backup", takings, back_up, check_backup},
    {"a restore by command", a_backup_and_later_takings, restore_by_command, check_restored_files},
    {"a restore from a stick", a_backup_and_later_takings, restore_from_a_stick, check_restore},
};

static void a_disk_that_ignores_syncs_is_found_out(void **state)
{
    (void)state;
    prepare(&DEEDS[0]);
    assert_string_equal(try_quietly(&DEEDS[0], (Mishap){.ignores_syncs = true}, false),
                        "a coin was lost");
}

static int set_up(void **state)
{
    deed_in_hand = *state;
    rig_set_up(state);
    rig = *state;
    return 0;
}

static int tear_down(void **state)
{
    disk_release();
    return rig_tear_down(state);
}

/* A pattern, such as "*restore*", chooses some deeds. */
int main(int argc, char **argv)
{
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0); /* for speed */
    struct CMUnitTest tests[COUNT_OF(DEEDS) + 1] = {
        cmocka_unit_test_setup_teardown(a_disk_that_ignores_syncs_is_found_out, set_up, tear_down)};
    for (int i = 0; i < COUNT_OF(DEEDS); i++)
        tests[i + 1] = (struct CMUnitTest){DEEDS[i].name, nothing_shown_is_lost, set_up, tear_down,
                                           (void *)&DEEDS[i]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
