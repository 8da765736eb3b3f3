#include "platform/system/service.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/signalfd.h>
#include <systemd/sd-daemon.h>
#include <unistd.h>

#include "base/files.h"
#include "base/log.h"
#include "platform/system/monotonic.h"

#define FEED_EVERY_US (2 * MICROS_PER_SECOND)
#define HEALTHY_AFTER_US (10 * MICROS_PER_SECOND)

Service service_open(void)
{
    sigset_t handled;
    sigemptyset(&handled);
    sigaddset(&handled, SIGTERM);
    sigaddset(&handled, SIGINT);
    sigaddset(&handled, SIGHUP);
    sigaddset(&handled, SIGUSR1);
    pthread_sigmask(SIG_BLOCK, &handled, NULL);
    return (Service){.signal_fd = signalfd(-1, &handled, SFD_CLOEXEC | SFD_NONBLOCK),
                     .watched = sd_watchdog_enabled(0, NULL) > 0};
}

void service_close(Service *service)
{
    sd_notify(0, "STOPPING=1");
    close(service->signal_fd);
}

void service_announce_ready(void)
{
    sd_notify(0, "READY=1");
}

void service_note_stored(Service *service, int64_t now_us)
{
    if (!service->first_stored_us)
        service->first_stored_us = now_us;
    if (service->announced_healthy || now_us - service->first_stored_us < HEALTHY_AFTER_US)
        return;
    service->announced_healthy = true;
    const char *folder = getenv("RUNTIME_DIRECTORY");
    Error error;
    if (folder && !file_write(path_join(folder, "healthy").text, "", 0, &error))
        log_warning("%s", error.text);
}

ServiceSignals service_poll(Service *service)
{
    if (service->watched && monotonic_us() - service->fed_us >= FEED_EVERY_US) {
        service->fed_us = monotonic_us();
        sd_notify(0, "WATCHDOG=1");
    }
    ServiceSignals signals = {0};
    struct signalfd_siginfo signal;
    while (read(service->signal_fd, &signal, sizeof signal) == sizeof signal) {
        signals.stop |= signal.ssi_signo == SIGTERM || signal.ssi_signo == SIGINT;
        signals.reload |= signal.ssi_signo == SIGHUP;
        signals.show_state |= signal.ssi_signo == SIGUSR1;
    }
    return signals;
}

static sigset_t reload_signal(void)
{
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGHUP);
    return set;
}

void service_hold_reloads(void)
{
    sigset_t set = reload_signal();
    pthread_sigmask(SIG_BLOCK, &set, NULL);
}

bool service_take_reload(void)
{
    sigset_t set = reload_signal();
    return sigtimedwait(&set, NULL, &(struct timespec){0}) == SIGHUP;
}
