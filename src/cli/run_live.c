/* The frame loop of a real machine. */
#include <stdlib.h>
#include <unistd.h>

#include "base/log.h"
#include "cli/run.h"
#include "cli/run_session.h"
#include "platform/monotonic.h"
#include "platform/platform.h"
#include "platform/system/service.h"

static void run_ticks(Session *session, Platform *platform, int count)
{
    for (int tick = 0; tick < count; tick++) {
        MachineReport report;
        const InputFrame *input = platform_read(platform, &report);
        MachineRequest request = session_tick(session, input, &report, platform_viewport(platform));
        platform_obey(platform, &request);
    }
}

static void answer_signals(Session *session, const Platform *platform, ServiceSignals signals)
{
    if (signals.reload) {
        log_info("reading the settings again");
        config_reload(session->config.config);
    }
    if (signals.show_state) {
        char *line = session_state_line(session, platform_viewport(platform),
                                        platform_input_pending(platform));
        log_requested(line);
        free(line);
    }
}

static void loop(Session *session, Platform *platform, Service *service, bool watching)
{
    for (bool first = true;; first = false) {
        Pace pace = platform_wait(platform, service->signal_fd);
        run_ticks(session, platform, pace.ticks);
        if (first)
            library_wait(session->art);
        if (platform_wants_picture(platform))
            platform_show(platform, session_draw(session, platform_viewport(platform), pace.blend));

        ServiceSignals signals = service_poll(service);
        answer_signals(session, platform, signals);
        if (signals.stop || platform_close_asked(platform) ||
            (watching && !cabinet_is_watching(session->cabinet)))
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
    SessionPlan plan = {.state_dir = watch ? NULL : cli_state_dir(arguments),
                        .seed = (uint32_t)seed};
    Session session;
    Error error;
    bool well = session_open(&session, arguments, plan, &error);
    if (well) {
        well = !watch || cabinet_watch(session.cabinet, watch, &error);
        if (well) {
            service_announce_ready();
            Platform *platform = platform_open(session.settings, session.sound);
            loop(&session, platform, &service, watch != NULL);
            platform_close(platform);
        }
        session_close(&session);
    }
    service_close(&service);
    return well ? EXIT_OK : cli_fail("%s", error.text);
}
