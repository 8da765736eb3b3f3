#include "gfx/group.h"

#include "gfx/canvas_parts.h"
#include "gfx/digest.h"

int group_begin(Canvas *canvas)
{
    DrawList *list = &canvas->frame->list;
    int group = list->count;
    list->count = int_min(group + 1, DRAW_LIST_MAX_ITEMS);
    return group;
}

void group_end(Canvas *canvas, int group)
{
    DrawList *list = &canvas->frame->list;
    if (list->count <= group + 1) {
        list->count = group;
        return;
    }
    DrawItem *head = &list->items[group];
    int left = INT16_MAX, top = INT16_MAX, right = 0, bottom = 0;
    Vec2 least = head[1].corners[0], most = least;
    uint64_t digest = DIGEST_START;
    for (const DrawItem *item = head + 1; item < list->items + list->count; item++) {
        REQUIRE(item->shape == SHAPE_TRIANGLE);
        left = int_min(left, item->bounds.left);
        top = int_min(top, item->bounds.top);
        right = int_max(right, item->bounds.right);
        bottom = int_max(bottom, item->bounds.bottom);
        for (const Vec2 *corner = item->corners; corner < item->corners + 3; corner++) {
            least = vec2(lesser(least.x, corner->x), lesser(least.y, corner->y));
            most = vec2(greater(most.x, corner->x), greater(most.y, corner->y));
        }
        digest = digest_add(digest, draw_item_digest(item));
    }
    *head = (DrawItem){.shape = SHAPE_GROUP,
                       .corners = {least, most},
                       .bounds = box_at(left, top, right - left, bottom - top),
                       .content = (uint16_t)(list->count - group - 1)};
    memcpy(&head->source, &digest, sizeof digest);
}
