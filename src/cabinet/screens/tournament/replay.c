/* A tournament entry, played again. */
#include "cabinet/screens/tournament/standings.h"
#include "cabinet/screens/viewer.h"
#include "lang/tr.h"

static void open(void *own, const Stage *stage)
{
    const Entry *entry = tournaments_find(stage->tournaments, stage->lobby->watched, NULL);
    if (!entry) {
        viewer_open(own, stage, (Blob){0}, "", "");
        return;
    }
    const char *name = standings_name(stage->settings, entry);
    viewer_open(own, stage, (Blob){entry->replay, entry->replay_size}, name,
                /* Translators: initials, and a score. */
                label_format(tr("Replay: %s, %s"), name, tr_number(entry->row.score).text).text);
}

static ScreenId tick(void *own, const Stage *stage)
{
    return viewer_tick(own, stage) ? SCREEN_STAY : SCREEN_TOURNAMENT;
}

const Screen replay_screen = {.id = SCREEN_REPLAY,
                              .name = "replay",
                              .place = PLACE_LOBBY,
                              .size = sizeof(Viewer),
                              .tick = tick,
                              .draw = viewer_draw,
                              .open = open,
                              .close = viewer_close,
                              .host = viewer_host};
