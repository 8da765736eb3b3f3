/* The process as systemd sees it: its signals, its readiness and its watchdog. All of it is
 * harmless without systemd. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int signal_fd; /* readable when a signal is waiting */
    bool watched;
    int64_t fed_us;
    int64_t first_stored_us; /* or 0 */
    bool announced_healthy;
} Service;

typedef struct {
    bool stop;       /* SIGTERM or SIGINT */
    bool reload;     /* SIGHUP */
    bool show_state; /* SIGUSR1 */
} ServiceSignals;

/* Call before any thread is started, since each inherits which signals are held back. */
Service service_open(void);
void service_close(Service *service);

void service_announce_ready(void);

/* Call at each frame at which storage is seen to work. Once that has gone on for ten seconds, it
 * makes the file "healthy" in $RUNTIME_DIRECTORY, on which the system image keeps an update. */
void service_note_stored(Service *service, int64_t now_us);

/* Call from the frame loop: it also feeds the watchdog, which a hang therefore starves. */
ServiceSignals service_poll(Service *service);

/* For a scripted cabinet, which heeds only SIGHUP and may be ended by the other signals. The first
 * also comes before any thread. */
void service_hold_reloads(void);
bool service_take_reload(void);
