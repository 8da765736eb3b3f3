/* The real cabinet with a bot in one game, instrumented for bench.py. */
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <valgrind/callgrind.h>

#include "base/strings.h"
#include "cli/run_session.h"
#include "gfx/batcher.h"
#include "gfx/painter.h"
#include "platform/platform.h"
#include "platform/script/stand_in.h"

enum {
    FRAMES_A_REPORT = 10,
    WARM_UP_FRAMES = TICKS_PER_SECOND, /* the fade into a game */
    FRAMES_A_CHECK = 10,
    SAMPLES_A_TICK = SOUND_RATE_DEFAULT / TICKS_PER_SECOND,
    NO_WAKE_FD = -1,
};

typedef struct {
    Session session;
    const char *game, *bot;
    int64_t level, frames;
    bool started, has_bot;
    int frames_in_play;
} Trial;

static void must(bool well, const Error *error)
{
    if (!well)
        exit(cli_fail("%s", error->text));
}

static void trial_open(Trial *trial, const Arguments *arguments, bool scripted)
{
    Error error;
    const char *const *words = arguments->operands.items;
    *trial = (Trial){.game = words[0], .bot = words[2]};
    if (!string_to_int(words[1], 1, INT32_MAX, &trial->level) ||
        !string_to_int(words[3], 1, INT32_MAX, &trial->frames))
        exit(cli_usage_error("LEVEL and FRAMES are positive numbers"));
    must(session_open(&trial->session, arguments, (SessionPlan){.seed = 1, .scripted = scripted},
                      &error),
         &error);
}

/* Call it after each tick. Starts the game, and again after a loss; true while it is in play. */
static bool trial_direct(Trial *trial)
{
    Error error;
    Cabinet *cabinet = trial->session.cabinet;
    CabinetStatus status = cabinet_status(cabinet);
    bool in_play = string_equal(status.screen, "play");
    if (!trial->started || (!in_play && status.takes_input)) {
        must(cabinet_practise(cabinet, trial->game, (int)trial->level, &error), &error);
        trial->started = true;
        trial->has_bot = false;
    } else if (in_play && status.takes_input && !trial->has_bot) {
        must(cabinet_use_bot(cabinet, trial->bot, &error), &error);
        trial->has_bot = true;
    }
    trial->frames_in_play = in_play ? trial->frames_in_play + 1 : 0;
    return trial->frames_in_play > WARM_UP_FRAMES;
}

/* With no sound card nothing would pull, and the mixer would seem free. */
static void mix_one_tick(const Trial *trial)
{
    int16_t samples[SAMPLES_A_TICK * SOUND_CHANNELS];
    sound_pull(trial->session.sound, samples, SAMPLES_A_TICK);
}

static void tick_live(Trial *trial, Platform *platform)
{
    MachineReport report;
    const InputFrame *input = platform_read(platform, &report);
    report.unfocused = false; /* a bare X server gives no window the focus */
    MachineRequest request =
        session_tick(&trial->session, input, &report, platform_viewport(platform));
    platform_obey(platform, &request);
    mix_one_tick(trial);
}

static ExitStatus run_live(const Arguments *arguments)
{
    Trial trial;
    trial_open(&trial, arguments, false);
    Sound *unheard = sound_open(path_data_dir().text);
    Platform *platform = platform_open(trial.session.settings, unheard);
    for (int frames = 0; frames < trial.frames;) {
        Pace pace = platform_wait(platform, NO_WAKE_FD);
        for (int tick = 0; tick < pace.ticks; tick++)
            tick_live(&trial, platform);
        bool in_play =
            pace.ticks > 0 ? trial_direct(&trial) : trial.frames_in_play > WARM_UP_FRAMES;
        platform_show(platform,
                      session_draw(&trial.session, platform_viewport(platform), pace.blend));
        if (!in_play && frames > 0)
            fputs("interval\n", stderr);
        if (in_play && ++frames % FRAMES_A_REPORT == 0)
            fprintf(stderr, "frames %d\n", frames);
    }
    platform_close(platform);
    sound_close(unheard);
    session_close(&trial.session);
    return EXIT_OK;
}

static void start_stand_in(StandIn *machine, const Trial *trial)
{
    DisplayMode mode = trial->session.settings->display.mode;
    if (mode.width == 0)
        exit(cli_usage_error("give the panel's size as --set display.mode=WxH"));
    stand_in_start(machine, trial->session.settings, mode.width, mode.height);
}

static const DrawList *step(Trial *trial, StandIn *machine)
{
    MachineReport report;
    const InputFrame *input = stand_in_read(machine, &report);
    session_tick(&trial->session, input, &report, &machine->viewport);
    return session_draw(&trial->session, &machine->viewport, 0);
}

static double cpu_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static bool equals_fresh_painting(const Painter *painter, const DrawList *list)
{
    Painter *fresh = painter_create();
    painter_paint(fresh, list);
    const Image *image = painter_image(painter);
    bool equal = memcmp(image->pixels, painter_image(fresh)->pixels, image_bytes(image)) == 0;
    painter_destroy(fresh);
    return equal;
}

static void report_frame(const Trial *trial, const DrawList *list, Painter *painter,
                         Batcher *batcher)
{
    double start = cpu_ms();
    const Damage *damage = painter_paint(painter, list);
    double painted = cpu_ms();
    mix_one_tick(trial);
    double mixed = cpu_ms();
    Batches batches = batcher_build(batcher, list);
    printf(
        "{\"items\": %d, \"calls\": %d, \"shaded\": %.3f, \"painted\": %.3f, \"paint_ms\": %.3f, "
        "\"mix_ms\": %.4f, \"art_mib\": %.1f}\n",
        list->count, batches.count, batches.screens_shaded,
        (double)damage->pixels_painted / (list->width * list->height), painted - start,
        mixed - painted, (double)library_bytes(trial->session.art) / (1 << 20));
}

static ExitStatus run_counts(const Arguments *arguments)
{
    Trial trial;
    StandIn machine;
    trial_open(&trial, arguments, true);
    start_stand_in(&machine, &trial);
    Painter *painter = painter_create();
    Batcher *batcher = batcher_create();
    bool equal = true;
    int frames = 0;
    while (frames < trial.frames && equal) {
        const DrawList *list = step(&trial, &machine);
        if (trial.frames_in_play < WARM_UP_FRAMES) {
            painter_paint(painter, list);
            mix_one_tick(&trial);
        } else {
            report_frame(&trial, list, painter, batcher);
            frames++;
            equal = !cli_flag(arguments, "verify") || frames % FRAMES_A_CHECK != 0 ||
                    equals_fresh_painting(painter, list);
        }
        trial_direct(&trial);
    }
    batcher_destroy(batcher);
    painter_destroy(painter);
    session_close(&trial.session);
    return equal ? EXIT_OK
                 : cli_fail("frame %d: painting damage differs from painting all", frames);
}

static ExitStatus run_instructions(const Arguments *arguments)
{
    Trial trial;
    StandIn machine;
    trial_open(&trial, arguments, true);
    start_stand_in(&machine, &trial);
    for (int frames = 0; frames < trial.frames;) {
        CALLGRIND_ZERO_STATS;
        draw_list_digest(step(&trial, &machine));
        if (trial.frames_in_play >= WARM_UP_FRAMES) {
            CALLGRIND_DUMP_STATS_AT("frame");
            frames++;
        }
        trial_direct(&trial);
    }
    session_close(&trial.session);
    return EXIT_OK;
}

#define SCENE_OPERANDS .operands = "GAME LEVEL BOT FRAMES", .least_operands = 4, .most_operands = 4

int main(int argc, char **argv)
{
    static const Command live = {.name = "live",
                                 SCENE_OPERANDS,
                                 .summary = "Play in a window, in real time, and log the frames",
                                 .run = run_live};
    static const Command counts = {
        .name = "counts",
        SCENE_OPERANDS,
        .summary = "Print what each frame draws and paints",
        .flags = {{"verify", NULL, "Compare every tenth frame with a fresh painting"}},
        .run = run_counts};
    static const Command instructions = {
        .name = "instructions",
        SCENE_OPERANDS,
        .summary = "Under callgrind, dump each frame's counts; paints nothing",
        .run = run_instructions};
    static const Command *const commands[] = {&live, &counts, &instructions};
    return cli_main("probe", commands, COUNT_OF(commands), argc, argv);
}
