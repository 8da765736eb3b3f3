/* Drawing art. Upright sprites land on whole pixels: they stay sharp, a CPU can copy rather than
 * filter them, and one that barely moves does not change the frame. */
#include "gfx/canvas_parts.h"

/* A level serves until it would shrink to this, where the next is about life size. */
#define SMALLEST_SHRINK 0.55f

/* A size within this many pixels of the baked one is drawn at the baked one. */
#define SIZE_TOLERANCE 0.8f

typedef struct {
    const SpriteCut *cut;
    Patch patch; /* all that was kept */
} Level;

/* The two ends of a sprite along one axis, in pixels. */
typedef struct {
    int start, end;
} Span;

Vec2 sprite_size(const Canvas *canvas, SpriteId sprite)
{
    const LoadedSprite *found = art_cache_find(canvas->art, sprite);
    /* Not zero, since layouts divide by it. */
    return found ? vec2(found->sprite->width, found->sprite->height) : vec2(1, 1);
}

static const LoadedSprite *find(Canvas *canvas, SpriteId sprite)
{
    const LoadedSprite *found = art_cache_find(canvas->art, sprite);
    if (!found && sprite != SPRITE_NONE) {
        canvas->report.missing_sprites++;
        canvas->report.last_missing = sprite;
    }
    return found;
}

static float squared(Vec2 vector)
{
    return vector.x * vector.x + vector.y * vector.y;
}

static bool is_too_large(const SpriteCut *cut, const Affine *place)
{
    float width = SMALLEST_SHRINK * (float)box_width(cut->whole);
    float height = SMALLEST_SHRINK * (float)box_height(cut->whole);
    return squared(place->across) < width * width && squared(place->down) < height * height;
}

static inline Level choose_level(const Canvas *canvas, const LoadedSprite *loaded,
                                 const Affine *place)
{
    const SpriteCut *cut = loaded->sprite->levels;
    while (cut + 1 < loaded->sprite->levels + loaded->sprite->level_count &&
           is_too_large(cut, place))
        cut++;
    Page *page = &loaded->pages[cut->page];
    if (page->waiting)
        art_cache_unpack(canvas->art, page);
    Patch patch = {.page = page,
                   .source = cut->kept,
                   .opaque = cut->opaque,
                   .content = (uint16_t)cut->silhouette};
    /* The gutter repeats the edge, so it is as opaque as the edge is. */
    if (box_contains(cut->opaque, cut->kept))
        patch.opaque = box_inset(cut->kept, -1);
    return (Level){cut, patch};
}

/* Where `part` lies in `whole`, in fractions. */
static Rect fraction_of(Box whole, Box part)
{
    float width = (float)box_width(whole), height = (float)box_height(whole);
    return (Rect){(float)(part.left - whole.left) / width, (float)(part.top - whole.top) / height,
                  (float)box_width(part) / width, (float)box_height(part) / height};
}

/* Rounds the pivot and each end's distance from it apart, so that moving never changes the size
 * and growing never shakes the pivot. */
static inline Span snap_about(float pivot, float start, float length, int texels)
{
    if (fabsf(fabsf(length) - (float)texels) < SIZE_TOLERANCE) {
        int first = pixel_round(start);
        return (Span){first, first + (length < 0 ? -texels : texels)};
    }
    int anchor = pixel_round(pivot);
    return (Span){anchor + pixel_round(start - pivot),
                  anchor + pixel_round(start + length - pivot)};
}

static inline int along(Span span, float fraction)
{
    return span.start + pixel_round((float)(span.end - span.start) * fraction);
}

static void emit_between(Canvas *canvas, const Level *level, Span x, Span y, Ink ink)
{
    Rect kept = fraction_of(level->cut->whole, level->cut->kept);
    Box place = {along(x, kept.x), along(y, kept.y), along(x, kept.x + kept.w),
                 along(y, kept.y + kept.h)};
    emit_aligned(canvas, &level->patch, place, ink);
}

static void emit_unaligned(Canvas *canvas, const Level *level, const Affine *place, Ink ink)
{
    Affine kept =
        affine_compose(place, affine_onto(fraction_of(level->cut->whole, level->cut->kept)));
    emit_free(canvas, &level->patch, &kept, ink);
}

static inline bool can_align(const Affine *place)
{
    return affine_is_upright(place) && within_reach(vec2_scale(place->origin, 2)) &&
           within_reach(vec2_scale(vec2_add(place->across, place->down), 2));
}

static void draw_loaded(Canvas *canvas, const LoadedSprite *loaded, const Pose *pose)
{
    Vec2 size = {loaded->sprite->width * pose->scale.x, loaded->sprite->height * pose->scale.y};
    Vec2 heading = pose->angle == 0 ? vec2(1, 0) : vec2_polar(pose->angle, 1);
    Affine local = {vec2_scale(heading, size.x), vec2_scale(vec2(-heading.y, heading.x), size.y),
                    pose->at};
    Affine place = affine_compose(&canvas->pen.to_pixels, local);
    Vec2 pivot = place.origin;
    place.origin = vec2_subtract(pivot, affine_vector(&place, pose->pivot));

    Level level = choose_level(canvas, loaded, &place);
    Ink ink = {pose->tint, pose->additive};
    if (!can_align(&place)) {
        emit_unaligned(canvas, &level, &place, ink);
        return;
    }
    Span x = snap_about(pivot.x, place.origin.x, place.across.x, box_width(level.cut->whole));
    Span y = snap_about(pivot.y, place.origin.y, place.down.y, box_height(level.cut->whole));
    emit_between(canvas, &level, x, y, ink);
}

void draw_posed(Canvas *canvas, SpriteId sprite, Pose pose)
{
    const LoadedSprite *loaded = find(canvas, sprite);
    if (loaded)
        draw_loaded(canvas, loaded, &pose);
}

void draw_sprite_fit(Canvas *canvas, SpriteId sprite, Rect area)
{
    Vec2 size = sprite_size(canvas, sprite);
    draw_posed(canvas, sprite,
               pose_at(rect_centre(area), lesser(area.w / size.x, area.h / size.y)));
}

void draw_sprite(Canvas *canvas, SpriteId sprite, Rect area)
{
    const LoadedSprite *loaded = find(canvas, sprite);
    if (!loaded)
        return;
    Affine place = affine_compose(&canvas->pen.to_pixels, affine_onto(area));
    Level level = choose_level(canvas, loaded, &place);
    if (!can_align(&place)) {
        emit_unaligned(canvas, &level, &place, INK_PLAIN);
        return;
    }
    Vec2 last = affine_point(&canvas->pen.to_pixels, rect_point(area, 1, 1));
    emit_between(canvas, &level, (Span){pixel_round(place.origin.x), pixel_round(last.x)},
                 (Span){pixel_round(place.origin.y), pixel_round(last.y)}, INK_PLAIN);
}

void draw_sprite_cover(Canvas *canvas, SpriteId sprite, Rect area, Vec2 keep)
{
    Vec2 size = sprite_size(canvas, sprite);
    size = vec2_scale(size, greater(area.w / size.x, area.h / size.y));
    Vec2 corner = {area.x + (area.w - size.x) * keep.x, area.y + (area.h - size.y) * keep.y};
    canvas_push(canvas);
    canvas_clip(canvas, area);
    draw_sprite(canvas, sprite, (Rect){corner.x, corner.y, size.x, size.y});
    canvas_pop(canvas);
}

void draw_sprite_mapped(Canvas *canvas, SpriteId sprite, Vec2 top_left, Vec2 top_right,
                        Vec2 bottom_left)
{
    const LoadedSprite *loaded = find(canvas, sprite);
    if (!loaded)
        return;
    Affine place =
        affine_compose(&canvas->pen.to_pixels, affine_through(top_left, top_right, bottom_left));
    Level level = choose_level(canvas, loaded, &place);
    emit_unaligned(canvas, &level, &place, INK_PLAIN);
}

enum { CUTS = 4 };

/* Where a panel is cut along one axis: on the page, and in units. */
typedef struct {
    int texels[CUTS];
    float units[CUTS];
} Cuts;

static Cuts cut_axis(Span whole, Span kept, float corner_fraction, float start, float length,
                     float corner)
{
    int size = whole.end - whole.start;
    int inset = int_clamp(pixel_round(corner_fraction * (float)size), 0, (size - 1) / 2);
    Cuts cuts = {{whole.start, whole.start + inset, whole.end - inset, whole.end},
                 {start, start + corner, start + length - corner, start + length}};
    Cuts trimmed = cuts;
    for (int i = 0; i < CUTS; i++) {
        int texel = int_clamp(cuts.texels[i], kept.start, kept.end);
        if (texel == cuts.texels[i])
            continue;
        int slice = (texel > cuts.texels[1]) + (texel > cuts.texels[2]);
        float amount = (float)(texel - cuts.texels[slice]) /
                       (float)int_max(1, cuts.texels[slice + 1] - cuts.texels[slice]);
        trimmed.texels[i] = texel;
        trimmed.units[i] = float_mix(cuts.units[slice], cuts.units[slice + 1], amount);
    }
    return trimmed;
}

/* Each crossing is placed once, so that the slices that share it round it alike. */
static void emit_slices(Canvas *canvas, Patch patch, const Cuts *x, const Cuts *y)
{
    const Affine *to_pixels = &canvas->pen.to_pixels;
    bool aligned = affine_is_upright(to_pixels);
    int columns[CUTS], rows[CUTS];
    for (int i = 0; i < CUTS; i++) {
        Vec2 crossing = affine_point(to_pixels, vec2(x->units[i], y->units[i]));
        columns[i] = pixel_round(crossing.x);
        rows[i] = pixel_round(crossing.y);
    }
    for (int j = 0; j + 1 < CUTS; j++) {
        for (int i = 0; i + 1 < CUTS; i++) {
            patch.source = (Box){x->texels[i], y->texels[j], x->texels[i + 1], y->texels[j + 1]};
            if (box_is_empty(patch.source))
                continue;
            if (aligned)
                emit_aligned(canvas, &patch,
                             (Box){columns[i], rows[j], columns[i + 1], rows[j + 1]}, INK_PLAIN);
            else
                emit_stretched(canvas, &patch,
                               (Rect){x->units[i], y->units[j], x->units[i + 1] - x->units[i],
                                      y->units[j + 1] - y->units[j]});
        }
    }
}

void draw_panel(Canvas *canvas, SpriteId sprite, Rect area, float corner)
{
    const LoadedSprite *loaded = find(canvas, sprite);
    if (!loaded || !(area.w > 0 && area.h > 0))
        return;
    Vec2 size = {loaded->sprite->width, loaded->sprite->height};
    corner = float_clamp(corner, 0, lesser(size.x, size.y) / 2);
    float drawn = lesser(corner, lesser(area.w, area.h) / 2);
    float shrink = corner > 0 ? drawn / corner : 1;
    Affine corners = affine_compose(&canvas->pen.to_pixels,
                                    affine_onto((Rect){0, 0, size.x * shrink, size.y * shrink}));
    Level level = choose_level(canvas, loaded, &corners);
    Box whole = level.cut->whole, kept = level.cut->kept;
    Cuts x = cut_axis((Span){whole.left, whole.right}, (Span){kept.left, kept.right},
                      corner / size.x, area.x, area.w, drawn);
    Cuts y = cut_axis((Span){whole.top, whole.bottom}, (Span){kept.top, kept.bottom},
                      corner / size.y, area.y, area.h, drawn);
    emit_slices(canvas, level.patch, &x, &y);
}
