/* Repeating runs of items from the frame before, for views that spend long on working them out. */
#include "gfx/canvas_parts.h"

#include <string.h>

#include "gfx/digest.h"

/* It grows with each thing that must be reported at every frame: a fault, or a string, even one
 * whose letters were left out. */
static int reported(const Canvas *canvas)
{
    return canvas->report.missing_sprites + canvas->report.dropped + (int)canvas->record.bytes_used;
}

static void remember(Frame *frame, ItemRun run)
{
    if (frame->run_count < CANVAS_MAX_RUNS)
        frame->runs[frame->run_count++] = run;
}

bool canvas_repeat(Canvas *canvas, const void *inputs, size_t size)
{
    Frame *now = canvas->frame;
    const Frame *before = &canvas->frames[now == &canvas->frames[0]];
    uint64_t key = digest_bytes(
        digest_bytes(canvas->surroundings, &canvas->pen, sizeof canvas->pen), inputs, size);
    ItemRun run = {key, now->list.count, 0};
    for (const ItemRun *old = before->runs; old < before->runs + before->run_count; old++) {
        if (old->key != key || run.first + old->count > DRAW_LIST_MAX_ITEMS)
            continue;
        run.count = old->count;
        memcpy(now->list.items + run.first, before->list.items + old->first,
               (size_t)run.count * sizeof(DrawItem));
        now->list.count += run.count;
        remember(now, run);
        return true;
    }
    canvas->open_run = run;
    canvas->reported_before_run = reported(canvas);
    return false;
}

void canvas_keep(Canvas *canvas)
{
    const DrawList *list = &canvas->frame->list;
    ItemRun run = canvas->open_run;
    run.count = list->count - run.first;
    /* Letters and gradients must be looked up at each frame, to stay cached. */
    for (int i = run.first; i < list->count; i++)
        if (list->items[i].page == &canvas->glyphs)
            return;
    if (reported(canvas) == canvas->reported_before_run)
        remember(canvas->frame, run);
}
