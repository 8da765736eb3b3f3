#include "platform/system/chores.h"

#include <pthread.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "base/log.h"
#include "base/memory.h"
#include "lang/mark.h"
#include "platform/system/board.h"
#include "platform/system/bus.h"
#include "platform/system/monotonic.h"
#include "platform/system/sysfs.h"
#include "platform/system/system_image.h"
#include "platform/system/updater.h"
#include "platform/system/usb_stick.h"
#include "platform/system/wall_clock.h"

/* The firmware's under-voltage flag lasts about this long. */
#define ROUND_US (2 * MICROS_PER_SECOND)
/* A sag is brief, so it stays on the fault list for an operator to find. */
#define SAG_SHOWN_US (MICROS_PER_SECOND * 24 * 60 * 60)
#define ZONE_RETRY_US (60 * MICROS_PER_SECOND)

typedef struct {
    bool clock_trusted;
    int64_t sag_shown_until_us;
    MachineImage image;
    MachineStick stick;
    unsigned stick_wishes; /* how many have been met */
    char inhibit_fault[MACHINE_FAULT_SIZE], request_fault[MACHINE_FAULT_SIZE];
    char zone_fault[MACHINE_FAULT_SIZE];
    int64_t zone_retry_us;
} Findings;

struct Chores {
    pthread_t thread;
    int wake_fd;
    Updater *updater;
    pthread_mutex_t lock; /* guards the rest */
    bool stopping;
    ChoreOrders orders;
    MachineRequest request;
    unsigned stick_wishes; /* counts the changes of request.wants_stick */
    Findings findings;
};

static void look_around(Findings *findings)
{
    wall_clock_follow_zone();
    findings->image = system_image_read(SYSTEM_IMAGE_FACTS);
    findings->image.radio = system_image_radio();
    if (!findings->clock_trusted && wall_clock_is_trusted()) {
        findings->clock_trusted = true;
        wall_clock_remember_trust();
    }
    if (board_under_voltage(SYSFS_CLASSES)) {
        if (monotonic_us() >= findings->sag_shown_until_us)
            log_warning("under-voltage: the power supply is too weak");
        findings->sag_shown_until_us = monotonic_us() + SAG_SHOWN_US;
    }
}

/* A stick that has been refused is not tried again until the cabinet asks afresh. */
static void tend_stick(bool wanted, unsigned wishes, Findings *findings)
{
    if (wishes != findings->stick_wishes || findings->stick.state != STICK_REFUSED)
        findings->stick = usb_stick_tend(wanted);
    findings->stick_wishes = wishes;
}

static bool same_acceptor(const ChoreOrders *a, const ChoreOrders *b)
{
    return a->accepting == b->accepting && string_equal(a->acceptor_led, b->acceptor_led);
}

static void obey(const ChoreOrders *orders, const ChoreOrders *done, Findings *findings)
{
    if (orders->backlight >= 0 && orders->backlight != done->backlight)
        board_set_backlight(SYSFS_CLASSES, orders->backlight);
    if (same_acceptor(orders, done) && !findings->inhibit_fault[0])
        return;

    Error error = {""};
    if (done->acceptor_led[0] && !string_equal(orders->acceptor_led, done->acceptor_led))
        board_set_acceptor(SYSFS_CLASSES, done->acceptor_led, false, &(Error){""});
    if (orders->acceptor_led[0] &&
        !board_set_acceptor(SYSFS_CLASSES, orders->acceptor_led, orders->accepting, &error) &&
        !findings->inhibit_fault[0])
        log_warning("%s", error.text);
    string_copy(findings->inhibit_fault, sizeof findings->inhibit_fault, error.text);
}

static void tend_zone(const char *zone, const char *before, Findings *findings)
{
    bool retry = findings->zone_fault[0] && monotonic_us() >= findings->zone_retry_us;
    if (string_equal(zone, before) && !retry)
        return;
    Error error;
    findings->zone_fault[0] = '\0';
    if (!zone[0] || wall_clock_is_in_zone(zone) || bus_set_zone(zone, &error))
        return;
    string_format(findings->zone_fault, sizeof findings->zone_fault,
                  TR_MESSAGE("Could not set the time zone: %s"), error.text);
    findings->zone_retry_us = monotonic_us() + ZONE_RETRY_US;
    if (!retry)
        log_warning("%s", findings->zone_fault);
}

const char *chores_name_action(MachineAction action)
{
    static const char *const NAMES[] = {[MACHINE_DO_RESTART] = "restart",
                                        [MACHINE_DO_SHUT_DOWN] = "shut down",
                                        [MACHINE_DO_SET_CLOCK] = "set the clock",
                                        [MACHINE_DO_UPDATE] = "install an update",
                                        [MACHINE_DO_DISMISS_ROLLBACK] = "dismiss the failed update",
                                        [MACHINE_DO_WIPE] = "wipe the data",
                                        [MACHINE_DO_SET_WIFI] = "set up Wi-Fi"};
    return NAMES[action];
}

static bool ask_system(const MachineRequest *request, Error *error)
{
    switch (request->action) {
    case MACHINE_DO_RESTART:
        return bus_restart(error);
    case MACHINE_DO_SHUT_DOWN:
        return bus_shut_down(error);
    case MACHINE_DO_SET_CLOCK:
        return bus_set_time(wall_clock_to_utc(request->local_time), error);
    case MACHINE_DO_DISMISS_ROLLBACK:
        return bus_start_unit("spudcade-dismiss-rollback.service", error) == BUS_JOB_DONE;
    case MACHINE_DO_WIPE:
        return bus_start_unit("spudcade-wipe.service", error) == BUS_JOB_DONE;
    case MACHINE_DO_SET_WIFI:
        return system_image_set_wifi(SYSTEM_IMAGE_FACTS, &request->wifi, error);
    default:
        return true;
    }
}

static Label refusal_of(MachineAction action, const char *cause)
{
    switch (action) {
    case MACHINE_DO_RESTART:
        return label_format(TR_MESSAGE("Could not restart: %s"), cause);
    case MACHINE_DO_SHUT_DOWN:
        return label_format(TR_MESSAGE("Could not shut down: %s"), cause);
    case MACHINE_DO_SET_CLOCK:
        return label_format(TR_MESSAGE("Could not set the clock: %s"), cause);
    case MACHINE_DO_DISMISS_ROLLBACK:
        return label_format(TR_MESSAGE("Could not dismiss the failed update: %s"), cause);
    case MACHINE_DO_WIPE:
        return label_format(TR_MESSAGE("Could not wipe the data: %s"), cause);
    default:
        return label_format(TR_MESSAGE("Could not set up Wi-Fi: %s"), cause);
    }
}

static void carry_out(const MachineRequest *request, Findings *findings)
{
    log_info("the operator asks to %s", chores_name_action(request->action));
    Error error;
    bool done = ask_system(request, &error);
    findings->request_fault[0] = '\0';
    if (!done) {
        string_copy(findings->request_fault, sizeof findings->request_fault,
                    refusal_of(request->action, error.text).text);
        log_warning("%s", findings->request_fault);
    } else if (request->action == MACHINE_DO_SET_CLOCK) {
        findings->clock_trusted = true;
        wall_clock_remember_trust();
    }
}

static void *run(void *context)
{
    Chores *chores = context;
    ChoreOrders done = {.backlight = -1};
    for (bool stopping = false; !stopping;) {
        if (monotonic_sleep_until(monotonic_us() + ROUND_US, &chores->wake_fd, 1))
            eventfd_read(chores->wake_fd, &(eventfd_t){0});

        pthread_mutex_lock(&chores->lock);
        stopping = chores->stopping;
        ChoreOrders orders = chores->orders;
        MachineRequest request = chores->request;
        unsigned stick_wishes = chores->stick_wishes;
        Findings findings = chores->findings;
        chores->request.action = MACHINE_DO_NOTHING;
        pthread_mutex_unlock(&chores->lock);

        obey(&orders, &done, &findings);
        tend_zone(orders.zone, done.zone, &findings);
        done = orders;
        if (request.action != MACHINE_DO_NOTHING)
            carry_out(&request, &findings);
        look_around(&findings);
        tend_stick(request.wants_stick, stick_wishes, &findings);

        pthread_mutex_lock(&chores->lock);
        chores->findings = findings;
        pthread_mutex_unlock(&chores->lock);
    }
    return NULL;
}

Chores *chores_start(void)
{
    Chores *chores = memory_zeroed(sizeof *chores);
    chores->orders.backlight = -1;
    chores->updater = updater_create();
    chores->wake_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    pthread_mutex_init(&chores->lock, NULL);
    look_around(&chores->findings); /* the first tick must know whether the hours apply */
    REQUIRE(pthread_create(&chores->thread, NULL, run, chores) == 0);
    pthread_setname_np(chores->thread, "chores");
    return chores;
}

void chores_stop(Chores *chores)
{
    pthread_mutex_lock(&chores->lock);
    chores->stopping = true;
    chores->orders.accepting = false;
    chores->request.wants_stick = false;
    pthread_mutex_unlock(&chores->lock);
    eventfd_write(chores->wake_fd, 1);
    pthread_join(chores->thread, NULL);
    updater_destroy(chores->updater);
    pthread_mutex_destroy(&chores->lock);
    close(chores->wake_fd);
    free(chores);
}

void chores_order(Chores *chores, const ChoreOrders *orders)
{
    pthread_mutex_lock(&chores->lock);
    if (!same_acceptor(orders, &chores->orders) || orders->backlight != chores->orders.backlight ||
        !string_equal(orders->zone, chores->orders.zone)) {
        chores->orders = *orders;
        eventfd_write(chores->wake_fd, 1);
    }
    pthread_mutex_unlock(&chores->lock);
}

void chores_request(Chores *chores, const MachineRequest *request)
{
    pthread_mutex_lock(&chores->lock);
    if (request->action == MACHINE_DO_UPDATE)
        updater_begin(chores->updater, chores->findings.stick.folder);
    bool wants_stick =
        request->wants_stick || updater_report(chores->updater).state == UPDATE_INSTALLING;
    bool new_wish = wants_stick != chores->request.wants_stick;
    chores->stick_wishes += new_wish;
    if (request->action != MACHINE_DO_NOTHING)
        chores->request = *request;
    chores->request.wants_stick = wants_stick;
    pthread_mutex_unlock(&chores->lock);
    if (new_wish || request->action != MACHINE_DO_NOTHING)
        eventfd_write(chores->wake_fd, 1);
}

void chores_report(Chores *chores, MachineReport *report)
{
    pthread_mutex_lock(&chores->lock);
    Findings findings = chores->findings;
    if (findings.stick_wishes != chores->stick_wishes)
        findings.stick.state = STICK_BUSY;
    pthread_mutex_unlock(&chores->lock);

    report->clock = wall_clock_now();
    report->clock.trusted = findings.clock_trusted;
    report->stick = findings.stick;
    report->image = findings.image;
    report->update = updater_report(chores->updater);
    memcpy(report->faults[MACHINE_FAULT_INHIBIT], findings.inhibit_fault, MACHINE_FAULT_SIZE);
    memcpy(report->faults[MACHINE_FAULT_REQUEST], findings.request_fault, MACHINE_FAULT_SIZE);
    memcpy(report->faults[MACHINE_FAULT_ZONE], findings.zone_fault, MACHINE_FAULT_SIZE);
    string_copy(report->faults[MACHINE_FAULT_POWER], MACHINE_FAULT_SIZE,
                monotonic_us() < findings.sag_shown_until_us
                    ? TR_MESSAGE("Under-voltage in the last day: fit a stronger power supply")
                    : "");
}
