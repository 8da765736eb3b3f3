/* The real cabinet in one scene, instrumented for bench.py. */
#include <stdlib.h>
#include <time.h>

#include "base/strings.h"
#include "gfx/cpu/screen_buffer.h"
#include "gfx/trial.h"
#include "gpu_meter.h"
#include "marks.h"
#include "platform/display/gpu_painter.h"
#include "platform/platform.h"

enum {
    FRAMES_A_REPORT = 10,
    FRAMES_A_CHECK = 10,
    WARM_UP_FRAMES = 30, /* fill the caches and the still layers */
    SAMPLES_A_TICK = SOUND_RATE_DEFAULT / TICKS_PER_SECOND,
    NO_WAKE_FD = -1,
    BUFFERS = 2,
};

/* Frames in play are numbered from zero, and those from `first` until `end` are measured. */
typedef struct {
    Trial trial;
    int frame, first, end;
} Take;

static void open_take(Take *take, const Arguments *arguments, bool scripted)
{
    const char *const *words = arguments->operands.items;
    int64_t level = 0, frames = 0, skip = 0;
    if (!string_to_int(words[1], TRIAL_MATCH, INT32_MAX, &level) ||
        !string_to_int(words[3], 1, INT32_MAX / 2, &frames))
        exit(cli_usage_error("LEVEL and FRAMES are positive numbers, or LEVEL is 0 for a match"));
    if (!cli_int_flag(arguments, "skip", 0, INT32_MAX / 2, &skip))
        exit(EXIT_USAGE);
    *take = (Take){.first = (int)skip, .end = (int)(skip + frames)};
    const char *game = string_equal(words[0], "attract") ? NULL : words[0];
    trial_open(&take->trial, arguments, (TrialPlan){game, (int)level, words[2], scripted});
    if (!platform_wants_gpu(take->trial.assembly.settings) && !cli_flag(arguments, "shade"))
        art_cache_keep_loose(take->trial.assembly.art);
}

static bool is_far_off(const Take *take)
{
    return trial_in_play(&take->trial) && take->frame < take->first - WARM_UP_FRAMES;
}

/* Call it after each frame. Returns whether that one is to be measured. */
static bool count_frame(Take *take)
{
    return trial_in_play(&take->trial) && take->frame++ >= take->first;
}

/* With no sound card nothing would pull, and the mixer would seem free. */
static void mix_one_tick(const Trial *trial)
{
    int16_t samples[SAMPLES_A_TICK * SOUND_CHANNELS];
    sound_pull(trial->assembly.sound, samples, SAMPLES_A_TICK);
}

static void tick_live(Trial *trial, Platform *platform)
{
    MachineReport report;
    const InputFrame *input = platform_read(platform, &report);
    report.unfocused = false; /* a bare X server gives no window the focus */
    MachineRequest request =
        assembly_tick(&trial->assembly, input, &report, platform_viewport(platform));
    platform_obey(platform, &request);
    trial_direct(trial);
    mix_one_tick(trial);
}

static ExitStatus run_live(const Arguments *arguments)
{
    Take take;
    Trial *trial = &take.trial;
    open_take(&take, arguments, false);
    Sound *unheard = sound_open(path_data_dir().text);
    Platform *platform = platform_open(trial->assembly.settings, unheard);
    bool flat_out = cli_flag(arguments, "flat-out");
    while (take.frame < take.end) {
        Pace pace = {.ticks = 1};
        if (!is_far_off(&take) && !(flat_out && take.frame > 0))
            pace = platform_wait(platform, NO_WAKE_FD);
        for (int tick = 0; tick < pace.ticks; tick++)
            tick_live(trial, platform);
        platform_show(platform,
                      assembly_draw(&trial->assembly, platform_viewport(platform), pace.blend));
        if (!count_frame(&take))
            fputs("interval\n", stderr);
        else if (take.frame % FRAMES_A_REPORT == 0)
            fprintf(stderr, "frames %d\n", take.frame);
    }
    platform_close(platform);
    sound_close(unheard);
    assembly_close(&trial->assembly);
    return EXIT_OK;
}

/* What the cabinet does with a list on a console, short of the kernel. */
typedef struct {
    uint64_t digest;
    bool on_gpu;
    GpuPainter gpu;
    Painter *painter;
    ScreenBuffer buffers[BUFFERS];
    int back;
    /* If not NULL, it says what a GPU would shade. It crowds letters off their page with its copies
     * of sprites, so costs are then not the CPU painter's. */
    Batcher *batcher;
} Console;

static void open_console(Console *console, const Settings *settings, bool shade)
{
    DisplayMode mode = settings->display.mode;
    *console = (Console){.on_gpu = settings->display.renderer == RENDERER_GPU,
                         .painter = painter_create(),
                         .batcher = shade ? batcher_create() : NULL};
    for (int i = 0; i < BUFFERS; i++)
        console->buffers[i].image = image_create(mode.width, mode.height);
    Error error;
    if (console->on_gpu &&
        !gpu_painter_open(&console->gpu, &(WindowPlace){WINDOW_OFFSCREEN, .size = mode}, true,
                          &error))
        exit(cli_fail("%s", error.text));
    if (console->on_gpu)
        fprintf(stderr, "painting %s\n", console->gpu.description.text);
}

static void close_console(Console *console)
{
    if (console->on_gpu)
        gpu_painter_close(&console->gpu);
    for (int i = 0; i < BUFFERS; i++)
        image_destroy(&console->buffers[i].image);
    batcher_destroy(console->batcher);
    painter_destroy(console->painter);
}

static void show_on_gpu(Console *console, const DrawList *list)
{
    Error error;
    if (!gpu_painter_paint(&console->gpu, list, &error))
        exit(cli_fail("%s", error.text));
    SDL_RenderPresent(console->gpu.renderer);
    /* A swap off the screen does not send the frame to the kernel. */
    ((void (*)(void))SDL_GL_GetProcAddress("glFlush"))();
}

/* Returns the pixels that the CPU painted. */
static int64_t show(Console *console, const DrawList *list)
{
    uint64_t before = console->digest;
    console->digest = draw_list_digest(list);
    if (console->digest == before)
        return 0;
    if (console->on_gpu) {
        show_on_gpu(console, list);
        return 0;
    }
    const Damage *damage = painter_paint(console->painter, list);
    const Image *picture = painter_image(console->painter);
    for (int i = 0; i < BUFFERS; i++)
        screen_buffer_note(&console->buffers[i], picture, damage);
    screen_buffer_update(&console->buffers[console->back], picture);
    console->back = (console->back + 1) % BUFFERS;
    return damage->pixels_painted;
}

static double cpu_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* Returns the list if the frame was measured. */
static const DrawList *count_one(Take *take, Console *console)
{
    bool far_off = is_far_off(take);
    double start = cpu_ms();
    mark(MARK_FRAME_START);
    const DrawList *list = trial_step(&take->trial);
    int64_t painted = far_off ? 0 : show(console, list);
    mix_one_tick(&take->trial);
    GpuReading gpu = gpu_meter_read();
    if (!count_frame(take))
        return NULL;
    mark(MARK_FRAME_END);
    double ms = cpu_ms() - start;
    float shaded = console->batcher ? batcher_build(console->batcher, list).screens_shaded : 0;
    printf("{\"ms\": %.4f, \"items\": %d, \"shaded\": %.3f, \"painted\": %.3f, \"art_mb\": %.1f, "
           "\"calls\": %d, \"uploaded_kb\": %.1f, \"video_mb\": %.1f}\n",
           ms, list->count, shaded, (double)painted / (list->width * list->height),
           (double)art_cache_bytes(take->trial.assembly.art) / (1 << 20), gpu.draw_calls,
           (double)gpu.bytes_uploaded / (1 << 10), (double)gpu.video_bytes / (1 << 20));
    return list;
}

static ExitStatus run_counts(const Arguments *arguments)
{
    Take take;
    Console console;
    open_take(&take, arguments, true);
    open_console(&console, take.trial.assembly.settings, cli_flag(arguments, "shade"));
    bool verify = cli_flag(arguments, "verify") && !console.on_gpu, equal = true;
    while (take.frame < take.end && equal) {
        const DrawList *list = count_one(&take, &console);
        equal = !list || !verify || take.frame % FRAMES_A_CHECK != 0 ||
                equals_fresh_painting(painter_image(console.painter), list);
    }
    mark(MARK_FINISH);
    close_console(&console);
    assembly_close(&take.trial.assembly);
    return equal ? EXIT_OK
                 : cli_fail("frame %d: painting damage differs from painting all", take.frame);
}

#define SCENE_OPERANDS                                                                             \
    .operands = "GAME|attract LEVEL BOT FRAMES", .least_operands = 4, .most_operands = 4

int main(int argc, char **argv)
{
    const Flag skip = {"skip", "FRAMES", "Hurry through this much play first"};
    const Command live = {
        .name = "live",
        SCENE_OPERANDS,
        .summary = "Play in a window, in real time, and log the frames",
        .flags = {skip, {"flat-out", NULL, "Once in play, show each tick as soon as it can"}},
        .run = run_live};
    const Command counts = {
        .name = "counts",
        SCENE_OPERANDS,
        .summary = "Tick, paint and mix with no display, and print what each frame took",
        .flags = {skip,
                  {"verify", NULL, "Compare every tenth frame with a fresh painting"},
                  {"shade", NULL, "With the cpu renderer, say what a GPU would shade"}},
        .run = run_counts};
    const Command *const commands[] = {&live, &counts};
    return cli_main("probe", commands, COUNT_OF(commands), argc, argv);
}
