#include "cabinet/records/rig.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "base/memory.h"
#include "cabinet/records/faults.h"
#include "scratch.h"
#include "testing.h"

int rig_set_up(void **state)
{
    Rig *rig = memory_zeroed(sizeof *rig);
    rig->scratch = scratch_make();
    rig->state = path_join(rig->scratch.text, "state");
    rig->report.clock = (MachineClock){.utc = 1798804800, .trusted = true};
    rig_configure(rig, RIG_COIN_MODE);
    rig_start(rig);
    *state = rig;
    return 0;
}

int rig_tear_down(void **state)
{
    Rig *rig = *state;
    rig_fill_disk(false);
    rig_stop(rig);
    scratch_remove(&rig->scratch);
    free(rig);
    return 0;
}

void rig_start(Rig *rig)
{
    static const char *const games[] = {"chips", "wedges"};
    rig->files[0] = rig->settings_file.text;
    rig->config = config_load(&(ConfigSchema){games, COUNT_OF(games), .preset_folder = ""},
                              &(ConfigSources){.files = rig->files, .file_count = 1});
    rig->records = records_open(rig->state.text, rig->config, &payments_extension);
    assert_non_null(rig->records);
    if (rig->under_overlay)
        store_declare_fleeting(rig->records->store, "An overlay.");
    scores_set_rules(&rig->records->scores, CHIPS, 2);
    rig_pass(rig, 0);
}

void rig_stop(Rig *rig)
{
    records_close(rig->records);
    config_free(rig->config);
    rig->records = NULL;
    rig->config = NULL;
}

void rig_restart(Rig *rig)
{
    rig_stop(rig);
    rig_start(rig);
}

/* The files are read as they stand between two transactions, and put back after a clean stop. */
void rig_cut_power(Rig *rig)
{
    static const char *const names[] = {"spudcade.db", "spudcade.db-wal"};
    char *bytes[COUNT_OF(names)];
    size_t sizes[COUNT_OF(names)];
    Error error;
    store_wait(rig->records->store);
    for (int i = 0; i < COUNT_OF(names); i++) {
        bytes[i] =
            file_read(path_join(rig->state.text, names[i]).text, SIZE_MAX, &sizes[i], &error);
        assert_non_null(bytes[i]);
    }
    rig_stop(rig);
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_true(
            file_write(path_join(rig->state.text, names[i]).text, bytes[i], sizes[i], &error));
        free(bytes[i]);
    }
}

void rig_configure(Rig *rig, const char *text)
{
    rig->settings_file = scratch_write(&rig->scratch, "spudcade.ini", text);
    if (rig->config)
        config_reload(rig->config);
}

static void tick(Rig *rig, int64_t milliseconds)
{
    rig->report.now_us += milliseconds * 1000;
    rig->report.clock.utc += milliseconds / 1000;
    records_tick(rig->records, &rig->report);
    rig->report.coin_edge_count = 0;
}

void rig_pass(Rig *rig, int64_t milliseconds)
{
    tick(rig, milliseconds);
    records_drain(rig->records);
}

void rig_pulse(Rig *rig, int slot)
{
    MachineReport *report = &rig->report;
    report->coin_edges[0] = (CoinEdge){slot, COIN_EDGE_CLOSED, report->now_us};
    report->coin_edges[1] = (CoinEdge){slot, COIN_EDGE_OPENED, report->now_us + 50000};
    report->coin_edge_count = 2;
    tick(rig, 100);
}

void rig_insert(Rig *rig, int slot, int count)
{
    for (int i = 0; i < count; i++)
        rig_pulse(rig, slot);
    records_drain(rig->records);
}

bool rig_begin(Rig *rig, int game, ScoreId visit)
{
    return records_begin_play(rig->records, game, &(PlaySnapshot){{"first", 5}, 0, 1, 1}, visit);
}

ScoreId rig_end(Rig *rig, int64_t score)
{
    int rules = scores_rules(&rig->records->scores, rig->records->play.game);
    NewScore result = {score, 1, {"replay", 6}, (uint32_t)rules, UINT64_MAX};
    return records_end_play(rig->records, &result, false);
}

ScoreId rig_play(Rig *rig, int game, int64_t score)
{
    till_add_service_credit(&rig->records->till);
    records_drain(rig->records);
    assert_true(rig_begin(rig, game, 0));
    return rig_end(rig, score);
}

int64_t rig_credits(const Rig *rig)
{
    return till_shown(&rig->records->till).credits;
}

int64_t rig_lifetime(const Rig *rig, int entry)
{
    return rig->records->books.lifetime.value[entry];
}

bool rig_has_fault(const Rig *rig, const char *part)
{
    Faults faults = {0};
    faults_add_records(&faults, rig->records);
    for (int i = 0; i < faults.count; i++) {
        if (strstr(faults.list[i].text, part))
            return true;
    }
    return false;
}

/* A limit on file sizes needs no privileges, unlike mounting a small disk. */
void rig_fill_disk(bool full)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = full ? 0 : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
    clearerr(stderr);
}
