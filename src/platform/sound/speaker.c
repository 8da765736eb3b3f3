#include "platform/sound/speaker.h"

#include <pthread.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "base/log.h"
#include "base/memory.h"
#include "config/settings.h"
#include "lang/mark.h"
#include "platform/sound/pcm.h"
#include "platform/system/hotplug.h"
#include "platform/system/monotonic.h"

enum {
    CHUNK_FRAMES = 1024,
    LONGEST_BUFFER_MS = 8 * PCM_BUFFER_MS,
    UNDERRUNS_TO_LENGTHEN = 5,
    REALTIME_PRIORITY = 5,
};
#define UNDERRUNS_FORGOTTEN_US (10 * MICROS_PER_SECOND)
#define FIRST_RETRY_US (MICROS_PER_SECOND / 4)
#define LAST_RETRY_US (4 * MICROS_PER_SECOND)
#define IDLE_US (MICROS_PER_SECOND * 60 * 60)
#define NO_DEVICE "none"

struct Speaker {
    Sound *sound;
    pthread_t thread;
    int wake_fd;

    /* The thread's own. */
    Hotplug *hotplug;
    SoundPlace place;
    Pcm pcm;
    int buffer_ms;

    pthread_mutex_t lock; /* guards the rest */
    bool stopping;
    int hdmi_socket;
    char device[SETTINGS_TEXT_SIZE];
    char fault[MACHINE_FAULT_SIZE];
};

/* Logs a fault only when it is news, since it is met again at each retry. */
static void set_fault(Speaker *speaker, const char *cause)
{
    char fault[MACHINE_FAULT_SIZE] = "";
    if (cause)
        string_format(fault, sizeof fault, TR_MESSAGE("No sound: %s"), cause);
    pthread_mutex_lock(&speaker->lock);
    bool news = cause && !string_equal(fault, speaker->fault);
    memcpy(speaker->fault, fault, sizeof fault);
    pthread_mutex_unlock(&speaker->lock);
    if (news)
        log_warning("%s", fault);
}

/* True if new orders, or a card coming or going, cut the sleep short. */
static bool interrupted_before(const Speaker *speaker, int64_t deadline_us)
{
    int fds[] = {speaker->wake_fd, hotplug_fd(speaker->hotplug)};
    return monotonic_sleep_until(deadline_us, fds, COUNT_OF(fds));
}

/* A machine too busy for the short buffer gets a longer one: late sound beats crackling. */
static bool keep_up(Speaker *speaker, Error *error)
{
    Pcm *pcm = &speaker->pcm;
    if (pcm->underruns < UNDERRUNS_TO_LENGTHEN || speaker->buffer_ms >= LONGEST_BUFFER_MS)
        return true;
    speaker->buffer_ms *= 2;
    log_info("sound keeps running dry; trying a buffer of %d ms", speaker->buffer_ms);
    Label name = pcm->name;
    pcm_close(pcm);
    return pcm_open(pcm, name.text, speaker->place, speaker->buffer_ms, error);
}

/* Plays until interrupted, or returns false when the card fails. */
static bool play(Speaker *speaker, Error *error)
{
    Pcm *pcm = &speaker->pcm;
    log_info("sound: %s at %u Hz, %d ms buffer", pcm->name.text, pcm->rate, pcm->buffer_ms);
    sound_start_stream(speaker->sound, pcm->rate);
    int64_t next_us = 0, forget_us = 0;
    while (!interrupted_before(speaker, next_us)) {
        int16_t samples[CHUNK_FRAMES * SOUND_CHANNELS];
        int frames = int_min(pcm->period_frames, CHUNK_FRAMES);
        sound_pull(speaker->sound, samples, (size_t)frames);
        if (!pcm_write(pcm, samples, frames, error) || !keep_up(speaker, error))
            return false;

        int64_t now = monotonic_us();
        if (now >= forget_us) {
            pcm->underruns = 0;
            forget_us = now + UNDERRUNS_FORGOTTEN_US;
        }
        /* Some devices never block. Allowing twice real time stops the spin, and never holds back
         * a real card. */
        int64_t emptied_us = now - pcm->buffer_ms * MICROS_PER_MILLI;
        next_us = next_us > emptied_us ? next_us : emptied_us;
        next_us += frames * MICROS_PER_SECOND / pcm->rate / 2;
    }
    return true;
}

/* Returns on being interrupted. */
static void serve(Speaker *speaker, const char *device)
{
    for (int64_t retry_us = FIRST_RETRY_US;; retry_us *= retry_us < LAST_RETRY_US ? 2 : 1) {
        Error error;
        if (pcm_open(&speaker->pcm, device, speaker->place, speaker->buffer_ms, &error)) {
            set_fault(speaker, NULL);
            bool interrupted = play(speaker, &error);
            pcm_close(&speaker->pcm);
            if (interrupted)
                return;
        }
        set_fault(speaker, error.text);
        if (interrupted_before(speaker, monotonic_us() + retry_us))
            return;
    }
}

static void *run(void *context)
{
    Speaker *speaker = context;
    /* The unit allows this; elsewhere it is refused, and the buffer grows if need be. */
    if (!speaker->place.desktop)
        pthread_setschedparam(pthread_self(), SCHED_FIFO, &(struct sched_param){REALTIME_PRIORITY});
    speaker->hotplug = hotplug_open("sound");
    for (;;) {
        eventfd_read(speaker->wake_fd, &(eventfd_t){0});
        hotplug_changed(speaker->hotplug);
        char device[SETTINGS_TEXT_SIZE];
        pthread_mutex_lock(&speaker->lock);
        bool stopping = speaker->stopping;
        speaker->place.hdmi_socket = speaker->hdmi_socket;
        memcpy(device, speaker->device, sizeof device);
        pthread_mutex_unlock(&speaker->lock);
        if (stopping)
            break;

        speaker->buffer_ms = PCM_BUFFER_MS;
        if (string_equal(device, NO_DEVICE)) {
            set_fault(speaker, NULL);
            interrupted_before(speaker, monotonic_us() + IDLE_US);
        } else {
            serve(speaker, device);
        }
    }
    hotplug_close(speaker->hotplug);
    return NULL;
}

Speaker *speaker_start(Sound *sound, bool desktop)
{
    Speaker *speaker = memory_zeroed(sizeof *speaker);
    *speaker = (Speaker){.sound = sound,
                         .place.desktop = desktop,
                         .wake_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK),
                         .device = NO_DEVICE};
    pthread_mutex_init(&speaker->lock, NULL);
    REQUIRE(pthread_create(&speaker->thread, NULL, run, speaker) == 0);
    pthread_setname_np(speaker->thread, "sound");
    return speaker;
}

void speaker_stop(Speaker *speaker)
{
    pthread_mutex_lock(&speaker->lock);
    speaker->stopping = true;
    pthread_mutex_unlock(&speaker->lock);
    eventfd_write(speaker->wake_fd, 1);
    pthread_join(speaker->thread, NULL);
    pthread_mutex_destroy(&speaker->lock);
    close(speaker->wake_fd);
    free(speaker);
}

void speaker_use(Speaker *speaker, const char *device)
{
    pthread_mutex_lock(&speaker->lock);
    if (!string_equal(device, speaker->device)) {
        string_copy(speaker->device, sizeof speaker->device, device);
        eventfd_write(speaker->wake_fd, 1);
    }
    pthread_mutex_unlock(&speaker->lock);
}

void speaker_follow_picture(Speaker *speaker, int hdmi_socket)
{
    pthread_mutex_lock(&speaker->lock);
    speaker->hdmi_socket = hdmi_socket;
    eventfd_write(speaker->wake_fd, 1);
    pthread_mutex_unlock(&speaker->lock);
}

void speaker_report(Speaker *speaker, MachineReport *report)
{
    pthread_mutex_lock(&speaker->lock);
    memcpy(report->faults[MACHINE_FAULT_SOUND], speaker->fault, MACHINE_FAULT_SIZE);
    pthread_mutex_unlock(&speaker->lock);
}
