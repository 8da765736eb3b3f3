/* Rectangles of whole pixels. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Holds the pixels with left <= x < right and top <= y < bottom. */
typedef struct {
    int16_t left, top, right, bottom;
} Box;

static inline Box box_at(int x, int y, int width, int height)
{
    return (Box){(int16_t)x, (int16_t)y, (int16_t)(x + width), (int16_t)(y + height)};
}

static inline int box_width(Box box)
{
    return box.right - box.left;
}

static inline int box_height(Box box)
{
    return box.bottom - box.top;
}

static inline bool box_is_empty(Box box)
{
    return box.right <= box.left || box.bottom <= box.top;
}

static inline int box_area(Box box)
{
    return box_is_empty(box) ? 0 : box_width(box) * box_height(box);
}

static inline Box box_intersect(Box a, Box b)
{
    return (Box){(int16_t)(a.left > b.left ? a.left : b.left),
                 (int16_t)(a.top > b.top ? a.top : b.top),
                 (int16_t)(a.right < b.right ? a.right : b.right),
                 (int16_t)(a.bottom < b.bottom ? a.bottom : b.bottom)};
}

/* The least box that holds both. */
static inline Box box_union(Box a, Box b)
{
    if (box_is_empty(a) || box_is_empty(b))
        return box_is_empty(a) ? b : a;
    return (Box){(int16_t)(a.left < b.left ? a.left : b.left),
                 (int16_t)(a.top < b.top ? a.top : b.top),
                 (int16_t)(a.right > b.right ? a.right : b.right),
                 (int16_t)(a.bottom > b.bottom ? a.bottom : b.bottom)};
}

static inline bool box_contains(Box outer, Box inner)
{
    return inner.left >= outer.left && inner.top >= outer.top && inner.right <= outer.right &&
           inner.bottom <= outer.bottom;
}

/* A negative amount grows it. */
static inline Box box_inset(Box box, int amount)
{
    return (Box){(int16_t)(box.left + amount), (int16_t)(box.top + amount),
                 (int16_t)(box.right - amount), (int16_t)(box.bottom - amount)};
}
