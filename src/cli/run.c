#include "cli/run.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "audio/output.h"
#include "base/log.h"
#include "base/strings.h"
#include "cli/run_assembly.h"
#include "cli/run_script.h"
#include "platform/platform.h"
#include "platform/system/monotonic.h"
#include "platform/system/service.h"
#include "platform/system/system_image.h"

static void run_ticks(Assembly *assembly, Platform *platform, int count)
{
    for (int tick = 0; tick < count; tick++) {
        MachineReport report;
        const InputFrame *input = platform_read(platform, &report);
        MachineRequest request =
            assembly_tick(assembly, input, &report, platform_viewport(platform));
        platform_obey(platform, &request);
    }
}

static void answer_signals(Assembly *assembly, const Platform *platform, ServiceSignals signals)
{
    if (signals.reload) {
        log_info("reading the settings again");
        config_reload(assembly->config);
    }
    if (signals.show_state) {
        platform_log_tally(platform);
        char *line = assembly_state_line(assembly, platform_viewport(platform),
                                         platform_input_pending(platform));
        log_requested(line);
        free(line);
    }
}

/* The frame loop of a real machine. */
static void loop(Assembly *assembly, Platform *platform, Service *service, bool watching)
{
    for (bool first = true;; first = false) {
        Pace pace = platform_wait(platform, service->signal_fd);
        run_ticks(assembly, platform, pace.ticks);
        if (first)
            art_cache_wait(assembly->art);
        if (platform_wants_picture(platform))
            platform_show(platform,
                          assembly_draw(assembly, platform_viewport(platform), pace.blend));

        if (cabinet_has_stored(assembly->cabinet))
            service_note_stored(service, monotonic_us());
        ServiceSignals signals = service_poll(service);
        answer_signals(assembly, platform, signals);
        if (signals.stop || platform_close_asked(platform) ||
            (watching && !cabinet_is_watching(assembly->cabinet)))
            return;
    }
}

/* A Pi boots to the same date each time, and getrandom may block that early. How long the boot
 * took, to the microsecond, differs enough for a game. */
static int64_t fresh_seed(void)
{
    return (uint32_t)monotonic_us() ^ (uint32_t)getpid() << 16;
}

ExitStatus run_cabinet(const Arguments *arguments, const Replay *watch)
{
    int64_t seed = fresh_seed();
    if (!cli_int_flag(arguments, "seed", 0, UINT32_MAX, &seed))
        return EXIT_USAGE;
    Service service = service_open();
    AssemblyPlan plan = {.state_dir = watch ? NULL : cli_state_dir(arguments),
                         .seed = (uint32_t)seed,
                         .image = system_image_read(SYSTEM_IMAGE_FACTS)};
    Assembly assembly;
    Error error;
    bool well = assembly_open(&assembly, arguments, plan, &error);
    if (well) {
        well = !watch || cabinet_watch(assembly.cabinet, watch, &error);
        if (well) {
            service_announce_ready();
            if (!platform_wants_gpu(assembly.settings))
                art_cache_keep_loose(assembly.art);
            assembly_expect(&assembly, platform_likely_viewport(assembly.settings));
            Platform *platform = platform_open(assembly.settings, assembly.sound);
            loop(&assembly, platform, &service, watch != NULL);
            platform_close(platform);
        }
        assembly_close(&assembly);
    }
    service_close(&service);
    return well ? EXIT_OK : cli_fail("%s", error.text);
}

enum { LEAST_SIDE = 64, GREATEST_SIDE = 8192 };

static bool parse_size(const char *text, ScriptPlan *plan)
{
    Label copy = label_format("%s", text);
    char *height_text = copy.text;
    const char *width_text = strsep(&height_text, "xX");
    int64_t width, height;
    if (!height_text || !string_to_int(width_text, LEAST_SIDE, GREATEST_SIDE, &width) ||
        !string_to_int(height_text, LEAST_SIDE, GREATEST_SIDE, &height))
        return false;
    plan->width = (int)width;
    plan->height = (int)height;
    return true;
}

static bool play_script(const Arguments *arguments, ScriptPlan *plan, uint32_t seed, Error *error)
{
    const char *wav_path = cli_flag(arguments, "wav");
    if (wav_path && !(plan->wav = wav_create(wav_path, SOUND_RATE_DEFAULT)))
        return error_at(error, wav_path, 0, "%s", strerror(errno));
    Assembly assembly;
    AssemblyPlan scripted = {.state_dir = arguments->state_dir,
                             .seed = seed,
                             .scripted = true,
                             .image = system_image_read(plan->image_folder)};
    bool well = assembly_open(&assembly, arguments, scripted, error);
    if (well) {
        art_cache_keep_loose(assembly.art);
        well = run_script(&assembly, plan, error);
        assembly_close(&assembly);
    }
    if (!wav_close(plan->wav) && well)
        return error_at(error, wav_path, 0, "%s", strerror(errno));
    return well;
}

static ExitStatus run_headless(const Arguments *arguments, const char *size, const char *script)
{
    int64_t seed = 1;
    ScriptPlan plan = {.name = script,
                       .usb_folder = cli_flag(arguments, "usb"),
                       .image_folder = cli_flag(arguments, "image")};
    if (!parse_size(size, &plan))
        return cli_usage_error("--headless takes a size such as 800x480, from %d to %d a side",
                               LEAST_SIDE, GREATEST_SIDE);
    if (!cli_int_flag(arguments, "seed", 0, UINT32_MAX, &seed))
        return EXIT_USAGE;
    bool piped = string_equal(script, "-");
    plan.file = piped ? stdin : fopen(script, "re");
    if (!plan.file)
        return cli_fail("%s: %s", script, strerror(errno));

    Error error;
    service_hold_reloads();
    bool well = play_script(arguments, &plan, (uint32_t)seed, &error);
    if (!piped)
        fclose(plan.file);
    return well ? EXIT_OK : cli_fail("%s", error.text);
}

static ExitStatus run(const Arguments *arguments)
{
    const char *size = cli_flag(arguments, "headless"), *script = cli_flag(arguments, "script");
    if (size && script)
        return run_headless(arguments, size, script);
    if (size || script || cli_flag(arguments, "wav") || cli_flag(arguments, "usb") ||
        cli_flag(arguments, "image"))
        return cli_usage_error("a script needs both --headless WxH and --script FILE");
    return run_cabinet(arguments, NULL);
}

const Command run_command = {
    .name = "run",
    .summary = "Run the cabinet",
    .flags = {{"headless", "WxH", "Use no devices, and a panel of this size"},
              {"script", "FILE", "What to do there, in virtual time; - is standard input"},
              {"seed", "N", "Seed the games (1 for a script, else a new one each time)"},
              {"wav", "FILE", "Record the script's sound"},
              {"usb", "DIR", "Give the script this folder as a USB stick"},
              {"image", "DIR", "Give it this folder as the system image's facts"}},
    .run = run,
};
