#include "gfx/cpu/screen_buffer.h"

void screen_buffer_note(ScreenBuffer *buffer, const Image *picture, const Damage *damage)
{
    CellGrid grid = cell_grid_for(picture->width, picture->height);
    for (int i = 0; i < damage->count; i++)
        mask_add(&buffer->stale, footprint_of(grid, damage->boxes[i]));
}

void screen_buffer_update(ScreenBuffer *buffer, const Image *picture)
{
    CellGrid grid = cell_grid_for(picture->width, picture->height);
    Footprint all = footprint_of(grid, image_box(picture));
    if (!buffer->current)
        mask_add(&buffer->stale, all);
    for (int top = 0, bottom = 0; top < all.bottom; top = bottom) {
        while (bottom < all.bottom && buffer->stale.rows[bottom] == buffer->stale.rows[top])
            bottom++;
        for (Footprint band = {buffer->stale.rows[top], top, bottom}; band.columns != 0;) {
            Box box = box_intersect(footprint_take_box(grid, &band), image_box(picture));
            image_copy(&buffer->image, box.left, box.top, picture, box);
        }
    }
    buffer->stale = (CellMask){0};
    buffer->current = true;
}
