#include "cabinet/screens/viewer.h"

#include <string.h>

#include "art/cabinet.h"
#include "base/memory.h"
#include "cabinet/look/banner.h"
#include "cabinet/look/dialog.h"
#include "cabinet/look/look.h"
#include "lang/tr.h"
#include "ui/layout.h"

#define BANNER_HEIGHT 54.0f
#define BACK_WIDTH 130.0f
#define CAPTION_SIZE 24.0f

enum { LINGER_TICKS = 3 * TICKS_PER_SECOND / 2 };

void viewer_open(Viewer *viewer, const Stage *stage, Blob recording, const char *performer,
                 const char *caption)
{
    Replay replay;
    Error error;
    HostParts parts = {.sound = stage->sound,
                       .volume = visit_volume(stage->visit),
                       .lessons = &viewer->lessons,
                       .performer = viewer->performer.text,
                       .demo = true,
                       .reduce_flashing = stage->settings->cabinet.reduce_flashing};
    viewer->performer = label_format("%s", performer);
    viewer->caption = label_format("%s", caption);
    viewer->lessons = UINT32_MAX;
    viewer->host = host_create(visit_game(stage->visit), &parts,
                               banner_lay_out(stage->screen, BANNER_HEIGHT).game);
    if (recording.size > 0)
        viewer->bytes = memcpy(memory_zeroed(recording.size), recording.bytes, recording.size);
    if (viewer->bytes &&
        replay_read(&replay, bytes_reader(viewer->bytes, recording.size), &error) &&
        host_watch(viewer->host, &replay, &error)) {
        viewer->length = replay.ticks;
        return;
    }
    host_destroy(viewer->host);
    viewer->host = NULL;
    toast_show(stage->toast, ART_COMMON_CROSS, tr("That replay can no longer be played"));
}

void viewer_close(void *own, const Stage *stage)
{
    (void)stage;
    Viewer *viewer = own;
    host_destroy(viewer->host);
    free(viewer->bytes);
}

static Rect cut_back(Rect *banner)
{
    *banner = rect_inset(*banner, LOOK_MARGIN, 0);
    return layout_centred(layout_cut_left(banner, BACK_WIDTH), BACK_WIDTH, MIN_TARGET + 2);
}

/* A game that its player quit stops dead there, since it would otherwise go on scoring. */
static bool is_over(const Viewer *viewer)
{
    const Run *run = host_run(viewer->host);
    return host_is_done(viewer->host) || (run->tick >= viewer->length && !run_has_ended(run));
}

bool viewer_tick(Viewer *viewer, const Stage *stage)
{
    BannerLayout frame = banner_lay_out(stage->screen, BANNER_HEIGHT);
    if (!viewer->host)
        return false;
    if (is_over(viewer))
        viewer->lingered++;
    else
        host_tick(viewer->host, &(InputFrame){0}, frame.game);
    return !dialog_back_button(stage->ui, &CABINET_THEME, cut_back(&frame.banner)) &&
           viewer->lingered <= LINGER_TICKS;
}

void viewer_draw(const void *own, const Stage *stage, Canvas *canvas)
{
    const Viewer *viewer = own;
    BannerLayout frame = banner_lay_out(stage->screen, BANNER_HEIGHT);
    TextStyle caption = look_gold(CAPTION_SIZE);
    Rect words =
        banner_draw_with_game(canvas, &frame, viewer->host, is_over(viewer) ? 0 : stage->blend);
    layout_cut_left(&words, BACK_WIDTH);
    draw_text(canvas, &caption, words, viewer->caption.text);
}

const Host *viewer_host(const void *own, const Stage *stage)
{
    (void)stage;
    return ((const Viewer *)own)->host;
}
