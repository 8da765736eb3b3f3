/* The canvas as its owner sees it: making one, and what comes of a frame.
 *
 *     canvas_begin(canvas, &viewport);
 *     ... screens draw ...
 *     painter_paint(painter, canvas_list(canvas));
 */
#pragma once

#include "gfx/art_cache.h"
#include "gfx/canvas.h"
#include "gfx/font_packages.h"
#include "gfx/viewport.h"

/* The art cache must outlive it. Fails if the house fonts are not in the data folder. It waits for
 * the system's fonts only if the art cache loads at once. */
Canvas *canvas_create(ArtCache *art, const char *data_dir, Error *error);
void canvas_destroy(Canvas *canvas);

/* Starts an empty frame, and tells the art cache the scale. */
void canvas_begin(Canvas *canvas, const Viewport *viewport);

enum { CANVAS_ALL_LETTERS = INT32_MAX };

/* For a screen that is still out of sight, so that its letters are rasterised over several frames.
 * Once this many new ones have been, text is left out until the next call or the next frame. */
void canvas_ration_letters(Canvas *canvas, int count);

/* All that follows lasts until the next frame begins or the art cache is next called. */
const DrawList *canvas_list(const Canvas *canvas);

typedef struct {
    const char *string;
    Rect rect;    /* around its lines, in units, after any transform and clip */
    bool was_cut; /* it ends in an ellipsis, or has a word split between lines */
} ShownText;

typedef struct {
    const ShownText *texts; /* every visible string, in the order drawn */
    int text_count;
    int missing_sprites; /* draws of sprites that are not loaded */
    SpriteId last_missing;
    int dropped; /* items, letters and strings for which there was no room */
} FrameReport;

FrameReport canvas_report(const Canvas *canvas);

/* What has been drawn as `?` for want of a font, since it last forgot. The pointer lasts. */
const MissingLetters *canvas_missing_letters(const Canvas *canvas);
void canvas_forget_missing_letters(Canvas *canvas);
