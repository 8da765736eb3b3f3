#include "cabinet/venue/venue.h"

#include <pthread.h>
#include <stdatomic.h>

#include "base/memory.h"
#include "config/config.h"
#include "lang/mark.h"

enum { MOST_FAULTS = 8 };

struct Venue {
    Config *config;
    Path state_dir;
    bool wait;
    unsigned settings_generation;
    bool is_stale;
    Album album;
    Problems faults;

    bool working;
    pthread_t thread;
    atomic_bool finished;
    /* The worker's, while it works. */
    VenuePlaces places;
    Album found;
};

static void *work(void *argument)
{
    Venue *venue = argument;
    album_survey(&venue->found, &venue->places);
    venue->finished = true;
    return NULL;
}

static void start_work(Venue *venue)
{
    venue_places_of(&venue->places, venue->config, venue->state_dir.text);
    venue->settings_generation = config_settings(venue->config)->generation;
    venue->is_stale = false;
    venue->finished = false;
    venue->working = true;
    REQUIRE(pthread_create(&venue->thread, NULL, work, venue) == 0);
}

static void list_faults(Venue *venue)
{
    venue->faults.count = venue->faults.total = 0;
    for (int i = 0; i < venue->album.count && venue->faults.count < MOST_FAULTS; i++) {
        const char *fault = venue->album.entries[i].fault.text;
        if (fault[0])
            problems_add(&venue->faults,
                         i == ALBUM_LOGO ? TR_MESSAGE("The venue's logo cannot be shown")
                                         : TR_MESSAGE("The venue's picture cannot be shown"),
                         0, "%s", fault);
    }
}

static void finish_work(Venue *venue)
{
    pthread_join(venue->thread, NULL);
    venue->working = false;
    album_inherit(&venue->found, &venue->album);
    venue->album = venue->found;
    list_faults(venue);
}

Venue *venue_create(Config *config, const char *state_dir, bool wait)
{
    Venue *venue = memory_zeroed(sizeof *venue);
    venue->config = config;
    venue->state_dir = path_of(state_dir);
    venue->wait = wait;
    start_work(venue);
    return venue;
}

void venue_destroy(Venue *venue)
{
    if (venue->working)
        pthread_join(venue->thread, NULL);
    free(venue);
}

void venue_tick(Venue *venue)
{
    venue->is_stale |= config_settings(venue->config)->generation != venue->settings_generation;
    if (!venue->working && venue->is_stale)
        start_work(venue);
    if (venue->working && (venue->wait || venue->finished))
        finish_work(venue);
}

void venue_look_again(Venue *venue)
{
    venue->is_stale = true;
}

const Album *venue_album(const Venue *venue)
{
    return &venue->album;
}

void venue_note_fault(Venue *venue, const char *path, const char *fault)
{
    for (int i = 0; i < venue->album.count; i++) {
        if (string_equal(venue->album.entries[i].path.text, path))
            error_set(&venue->album.entries[i].fault, "%s", fault);
    }
    list_faults(venue);
}

int venue_faults(const Venue *venue, const char **lines, int room)
{
    int count = int_min(venue->faults.count, room);
    for (int i = 0; i < count; i++)
        lines[i] = venue->faults.lines[i];
    return count;
}
