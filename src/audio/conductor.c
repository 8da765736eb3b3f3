#include "audio/conductor.h"

#include <string.h>

#define FADE_SECONDS 0.25f

void conductor_reset(Conductor *conductor)
{
    conductor->tune = NULL;
    memset(conductor->bookmarks, 0, sizeof conductor->bookmarks);
}

static Bookmark *bookmark_of(Conductor *conductor, const Tune *tune)
{
    Bookmark *bookmark = conductor->bookmarks;
    const Bookmark *last = bookmark + CONDUCTOR_BOOKMARKS - 1;
    while (bookmark < last && bookmark->tune && bookmark->tune != tune)
        bookmark++;
    if (bookmark->tune != tune)
        *bookmark = (Bookmark){.tune = tune};
    return bookmark;
}

static void start_bar(Conductor *conductor, double position)
{
    int count = tune_perform_bar(conductor->tune, conductor->place, conductor->notes);
    conductor->sequencer = (Sequencer){.score = {conductor->notes, count}, .position = position};
}

static void change_tune(Conductor *conductor, Synth *synth, const Tune *tune)
{
    const Tune *old = conductor->tune;
    if (old)
        bookmark_of(conductor, old)->section = (conductor->place.section + 1) % old->section_count;
    synth_fade(synth, FADE_SECONDS);
    conductor->tune = tune;
    if (tune) {
        conductor->place = (TunePlace){.section = bookmark_of(conductor, tune)->section};
        start_bar(conductor, 0);
    }
}

void conductor_advance(Conductor *conductor, Synth *synth, const Tune *tune, float tempo,
                       float seconds)
{
    if (tune != conductor->tune)
        change_tune(conductor, synth, tune);
    if (!tune)
        return;
    float beats_per_second = tune->tempo * tempo / SECONDS_PER_MINUTE;
    sequencer_advance(&conductor->sequencer, synth, seconds, beats_per_second);
    double overrun = conductor->sequencer.position - tune->beats_per_bar;
    if (overrun >= 0) {
        tune_next_bar(tune, &conductor->place);
        start_bar(conductor, overrun);
        sequencer_advance(&conductor->sequencer, synth, 0, beats_per_second);
    }
}
