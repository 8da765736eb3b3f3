#include "audio/mailbox.h"

void mailbox_post(Mailbox *mailbox, CueRequest request)
{
    unsigned posted = atomic_load(&mailbox->posted);
    if (posted - atomic_load(&mailbox->taken) == MAILBOX_CUES)
        return;
    mailbox->requests[posted % MAILBOX_CUES] = request;
    atomic_store(&mailbox->posted, posted + 1);
}

bool mailbox_take(Mailbox *mailbox, CueRequest *request)
{
    unsigned taken = atomic_load(&mailbox->taken);
    if (taken == atomic_load(&mailbox->posted))
        return false;
    *request = mailbox->requests[taken % MAILBOX_CUES];
    atomic_store(&mailbox->taken, taken + 1);
    return true;
}

/* The fields may be seen half changed. That lasts one block, which nobody can hear. */
void mailbox_set_controls(Mailbox *mailbox, MixerControls controls)
{
    atomic_store(&mailbox->tempo, controls.tempo);
    atomic_store(&mailbox->gain, controls.gain);
    atomic_store(&mailbox->music_gain, controls.music_gain);
    atomic_store(&mailbox->mono, controls.mono);
    atomic_store(&mailbox->tune, controls.tune);
}

MixerControls mailbox_controls(Mailbox *mailbox)
{
    return (MixerControls){
        .tune = atomic_load(&mailbox->tune),
        .tempo = atomic_load(&mailbox->tempo),
        .gain = atomic_load(&mailbox->gain),
        .music_gain = atomic_load(&mailbox->music_gain),
        .mono = atomic_load(&mailbox->mono),
    };
}
