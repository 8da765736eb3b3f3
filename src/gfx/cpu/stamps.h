/* A bounded cache of pictures, in which the newest push out the oldest. One that takes over half
 * of it, such as a scrolling backdrop, stays while it is found often: making it again loses a
 * frame.
 *
 * Each lies in one piece: the rows of a picture on a wide page are each on a page of memory of
 * their own, and cost more to fetch than to blend. */
#pragma once

#include "gfx/image.h"

typedef struct Stamps Stamps;

Stamps *stamps_create(int pixels);
void stamps_destroy(Stamps *stamps);

/* Both give an image that lasts until the next stamps_add(), or else one with no pixels. */
Image stamps_find(Stamps *stamps, uint64_t key, int width, int height);
Image stamps_add(Stamps *stamps, uint64_t key, int width, int height);
