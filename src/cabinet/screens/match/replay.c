/* The match that has just ended, played again. */
#include "base/memory.h"
#include "cabinet/screens/common.h"
#include "cabinet/screens/viewer.h"
#include "lang/tr.h"

static void open(void *own, const Stage *stage)
{
    ByteWriter out = {.bytes = memory_zeroed(REPLAY_CAPACITY), .capacity = REPLAY_CAPACITY};
    replay_write(run_of(stage), &out);
    viewer_open(own, stage, (Blob){out.bytes, out.size}, "", tr_in("a recording", "Replay"));
    free(out.bytes);
}

static ScreenId tick(void *own, const Stage *stage)
{
    return viewer_tick(own, stage) ? SCREEN_STAY : SCREEN_MATCH_RESULT;
}

const Screen match_replay_screen = {.id = SCREEN_MATCH_REPLAY,
                                    .name = "replay",
                                    .place = PLACE_GAME,
                                    .size = sizeof(Viewer),
                                    .tick = tick,
                                    .draw = viewer_draw,
                                    .open = open,
                                    .close = viewer_close,
                                    .host = viewer_host};
