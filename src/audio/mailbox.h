/* All that passes from the frame thread to the sound thread, without a lock. Cues queue up, and
 * are dropped when the queue is full. The controls are state, so the latest always arrive, however
 * long nobody listened. A zeroed Mailbox is empty. */
#pragma once

#include <stdatomic.h>

#include "audio/mixer.h"

enum { MAILBOX_CUES = 64 }; /* a power of two, so that the counters may wrap */

typedef struct {
    const Cue *cue;
    int step;
    float pan;
} CueRequest;

typedef struct {
    CueRequest requests[MAILBOX_CUES];
    atomic_uint posted, taken;
    _Atomic(const Tune *) tune;
    _Atomic float tempo, gain, music_gain;
    atomic_bool mono;
} Mailbox;

/* For the one thread that sends. */
void mailbox_post(Mailbox *mailbox, CueRequest request);
void mailbox_set_controls(Mailbox *mailbox, MixerControls controls);

/* For the one thread that receives. */
bool mailbox_take(Mailbox *mailbox, CueRequest *request);
MixerControls mailbox_controls(Mailbox *mailbox);
