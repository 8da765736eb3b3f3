#include "platform/system/updater.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <systemd/sd-bus.h>

#include "base/memory.h"
#include "base/strings.h"
#include "lang/mark.h"
#include "platform/system/bundles.h"
#include "platform/system/monotonic.h"
#include "platform/system/system_image.h"

#define RAUC "de.pengutronix.rauc", "/", "de.pengutronix.rauc.Installer"
#define LOOK_EVERY_US (MICROS_PER_SECOND / 2)

enum { NOT_COMPLETED = -1 };

struct Updater {
    pthread_t thread;
    bool has_thread;
    atomic_bool stopping;
    Path stick;
    pthread_mutex_t lock; /* guards the rest */
    MachineUpdate update;
};

static void publish(Updater *updater, const MachineUpdate *update)
{
    pthread_mutex_lock(&updater->lock);
    updater->update = *update;
    pthread_mutex_unlock(&updater->lock);
}

static int note_completion(sd_bus_message *signal, void *result, sd_bus_error *unused)
{
    (void)unused;
    sd_bus_message_read(signal, "i", result);
    return 0;
}

static Error ask_text(sd_bus *bus, const char *property)
{
    Error answer = {""};
    char *text = NULL;
    if (sd_bus_get_property_string(bus, RAUC, property, NULL, &text) >= 0)
        error_set(&answer, "%s", text);
    free(text);
    return answer;
}

static void ask_progress(sd_bus *bus, int *percent)
{
    sd_bus_message *reply = NULL;
    if (sd_bus_get_property(bus, RAUC, "Progress", NULL, &reply, "(isi)") >= 0)
        sd_bus_message_read(reply, "(isi)", percent, NULL, NULL);
    sd_bus_message_unref(reply);
}

/* RAUC signals the end before it calls itself idle. Idle with no signal, it has crashed. */
static Error follow(Updater *updater, sd_bus *bus, const int *result, MachineUpdate *update)
{
    for (bool idle = false; !idle && *result == NOT_COMPLETED && !updater->stopping;) {
        monotonic_sleep_until(monotonic_us() + LOOK_EVERY_US, NULL, 0);
        ask_progress(bus, &update->percent);
        publish(updater, update);
        idle = string_equal(ask_text(bus, "Operation").text, "idle") || sd_bus_is_open(bus) <= 0;
        while (sd_bus_process(bus, NULL) > 0)
            continue;
    }
    Error refusal = {""};
    if (*result > 0)
        refusal = ask_text(bus, "LastError");
    if (*result != 0 && !refusal.text[0])
        error_set(&refusal, TR_MESSAGE("the installer stopped"));
    return refusal;
}

static Error install(Updater *updater, const char *bundle, MachineUpdate *update)
{
    sd_bus *bus = NULL;
    sd_bus_error denial = SD_BUS_ERROR_NULL;
    int result = NOT_COMPLETED;
    int status = sd_bus_open_system(&bus);
    if (status >= 0)
        status = sd_bus_match_signal(bus, NULL, RAUC, "Completed", note_completion, &result);
    if (status >= 0)
        status = sd_bus_call_method(bus, RAUC, "InstallBundle", &denial, NULL, "sa{sv}", bundle, 0);
    Error refusal;
    if (status >= 0)
        refusal = follow(updater, bus, &result, update);
    else
        error_set(&refusal, "%s", denial.message ? denial.message : strerror(-status));
    sd_bus_error_free(&denial);
    sd_bus_flush_close_unref(bus);
    return refusal;
}

static void *run(void *context)
{
    Updater *updater = context;
    MachineUpdate update;
    Path bundle = bundles_choose(updater->stick.text, SYSTEM_IMAGE_FACTS, &update);
    if (update.state == UPDATE_INSTALLING) {
        Error refusal = install(updater, bundle.text, &update);
        bundles_conclude(&update, refusal.text);
    }
    publish(updater, &update);
    return NULL;
}

Updater *updater_create(void)
{
    Updater *updater = memory_zeroed(sizeof *updater);
    pthread_mutex_init(&updater->lock, NULL);
    return updater;
}

void updater_destroy(Updater *updater)
{
    updater->stopping = true;
    if (updater->has_thread)
        pthread_join(updater->thread, NULL);
    pthread_mutex_destroy(&updater->lock);
    free(updater);
}

void updater_begin(Updater *updater, const char *stick_folder)
{
    if (updater_report(updater).state == UPDATE_INSTALLING)
        return;
    if (updater->has_thread)
        pthread_join(updater->thread, NULL);
    updater->update = (MachineUpdate){.state = UPDATE_INSTALLING};
    string_copy(updater->stick.text, sizeof updater->stick.text, stick_folder);
    REQUIRE(pthread_create(&updater->thread, NULL, run, updater) == 0);
    updater->has_thread = true;
}

MachineUpdate updater_report(Updater *updater)
{
    pthread_mutex_lock(&updater->lock);
    MachineUpdate update = updater->update;
    pthread_mutex_unlock(&updater->lock);
    return update;
}
