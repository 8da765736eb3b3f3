#include "platform/sound/pcm.h"

#include <alsa/asoundlib.h>

#include "audio/output.h"
#include "lang/mark.h"
#include "platform/system/monotonic.h"

enum { PERIODS = 3, WAIT_MS = 100 };
#define STALL_US MICROS_PER_SECOND

/* ALSA would print several lines at each retry; its error codes say enough. */
static void ignore_message(const char *file, int line, const char *function, int code,
                           const char *format, va_list arguments)
{
    (void)file, (void)line, (void)function, (void)code, (void)format, (void)arguments;
}

static int configure(Pcm *pcm, int buffer_ms)
{
    snd_pcm_t *handle = pcm->handle;
    snd_pcm_hw_params_t *wish;
    snd_pcm_hw_params_alloca(&wish);
    unsigned buffer_us = (unsigned)(buffer_ms * MICROS_PER_MILLI), period_us = buffer_us / PERIODS;
    pcm->rate = SOUND_RATE_DEFAULT;
    int status = snd_pcm_hw_params_any(handle, wish);
    if (status >= 0)
        status = snd_pcm_hw_params_set_access(handle, wish, SND_PCM_ACCESS_RW_INTERLEAVED);
    if (status >= 0)
        status = snd_pcm_hw_params_set_format(handle, wish, SND_PCM_FORMAT_S16);
    if (status >= 0)
        status = snd_pcm_hw_params_set_channels(handle, wish, SOUND_CHANNELS);
    if (status >= 0)
        status = snd_pcm_hw_params_set_rate_near(handle, wish, &pcm->rate, NULL);
    if (status < 0)
        return status;
    /* The sizes are wishes: whatever the card insists on instead is read back below. */
    snd_pcm_hw_params_set_period_time_near(handle, wish, &period_us, NULL);
    snd_pcm_hw_params_set_buffer_time_near(handle, wish, &buffer_us, NULL);
    return snd_pcm_hw_params(handle, wish);
}

static int start_when_full(Pcm *pcm)
{
    snd_pcm_uframes_t buffer, period;
    int status = snd_pcm_get_params(pcm->handle, &buffer, &period);
    if (status < 0)
        return status;
    pcm->period_frames = (int)period;
    pcm->buffer_ms = (int)((uint64_t)buffer * 1000 / pcm->rate);
    snd_pcm_sw_params_t *wish;
    snd_pcm_sw_params_alloca(&wish);
    snd_pcm_sw_params_current(pcm->handle, wish);
    snd_pcm_sw_params_set_start_threshold(pcm->handle, wish, buffer - period);
    return snd_pcm_sw_params(pcm->handle, wish);
}

static bool open_named(Pcm *pcm, const char *name, int buffer_ms, Error *error)
{
    *pcm = (Pcm){.name = label_format("%s", name)};
    int status = snd_pcm_open(&pcm->handle, name, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
    if (status < 0)
        pcm->handle = NULL;
    if (status >= 0)
        status = configure(pcm, buffer_ms);
    if (status >= 0)
        status = start_when_full(pcm);
    if (status >= 0)
        return true;
    pcm_close(pcm);
    pcm->busy = status == -EBUSY;
    return error_set(error, TR_MESSAGE("cannot open %s: %s"), name, snd_strerror(status));
}

bool pcm_open(Pcm *pcm, const char *device, SoundPlace place, int buffer_ms, Error *error)
{
    snd_lib_error_set_local(ignore_message);
    if (device[0])
        return open_named(pcm, device, buffer_ms, error);

    SoundCards cards = sound_cards_find();
    SoundDevices devices = sound_cards_devices(&cards, place);
    bool busy = false;
    for (int i = 0; i < devices.count; i++) {
        if (open_named(pcm, devices.names[i].text, buffer_ms, error))
            return true;
        busy = busy || pcm->busy;
    }
    *pcm = (Pcm){.busy = busy};
    return cards.count == 0 && error_set(error, TR_MESSAGE("no sound card was found"));
}

void pcm_close(Pcm *pcm)
{
    if (pcm->handle)
        snd_pcm_close(pcm->handle);
    pcm->handle = NULL;
}

bool pcm_write(Pcm *pcm, const int16_t *samples, int frames, Error *error)
{
    int64_t give_up_us = monotonic_us() + STALL_US;
    while (frames > 0) {
        int taken = (int)snd_pcm_writei(pcm->handle, samples, (snd_pcm_uframes_t)frames);
        if (taken > 0) {
            samples += taken * SOUND_CHANNELS;
            frames -= taken;
        } else if (monotonic_us() > give_up_us && taken != -EPIPE) {
            return error_set(error, TR_MESSAGE("%s has stopped taking sound"), pcm->name.text);
        } else if (taken == 0 || taken == -EAGAIN) {
            snd_pcm_wait(pcm->handle, WAIT_MS);
        } else if (snd_pcm_recover(pcm->handle, taken, true) == 0) {
            pcm->underruns += taken == -EPIPE;
        } else {
            return error_set(error, TR_MESSAGE("%s has failed: %s"), pcm->name.text,
                             snd_strerror(taken));
        }
    }
    return true;
}
