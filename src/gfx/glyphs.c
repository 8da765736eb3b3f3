#include "gfx/glyphs.h"

#include "gfx/atlas.h"
#include "gfx/digest.h"

enum {
    /* A clear pixel belongs to the letter, for smooth edges; another keeps neighbours away. */
    GUTTER = 1,
    BORDER = 2,
    GRADIENT_STEPS = 64,
};

/* Shading runs over this part of the em above the baseline. */
#define SHADING_TOP 0.68f
#define SHADING_BOTTOM 0.06f

bool glyphs_fit_scale(Page *glyphs, float scale)
{
    static const int sides[ATLAS_SCALES][2] = {{1024, 1024}, {1536, 1600}, {2048, 2048}};
    const int *size = sides[atlas_scale_for(scale)];
    if (glyphs->image.width == size[0])
        return false;
    glyphs_destroy(glyphs);
    glyphs->image = image_create(size[0], size[1]);
    glyphs->sheet = sheet_create(size[0], size[1]);
    image_fill(&glyphs->image, box_at(0, 0, ATLAS_WHITE_SIZE, ATLAS_WHITE_SIZE), PIXEL_WHITE);
    return true;
}

void glyphs_destroy(Page *glyphs)
{
    image_destroy(&glyphs->image);
    sheet_destroy(glyphs->sheet);
    *glyphs = (Page){0};
}

static uint32_t shade(Shading shading, float amount)
{
    Color color = color_mix(shading.upper, shading.lower, amount);
    return pixel_scale(color >> 8 | PIXEL_BLACK, color & UINT8_MAX);
}

static SheetEntry *claim(Page *glyphs, uint64_t key, int width, int height)
{
    SheetEntry *entry = sheet_add_urgently(glyphs->sheet, key, width, height);
    if (!entry)
        return NULL;
    image_fill(&glyphs->image, entry->box, 0);
    return entry;
}

static Patch patch_of(const Page *glyphs, const SheetEntry *entry)
{
    return (Patch){.page = glyphs,
                   .source = box_inset(entry->box, GUTTER),
                   .content = (uint16_t)entry->serial};
}

/* The row is clear, and most of a letter is bare or solid. */
static void ink_row(uint32_t *row, const uint8_t *coverage, int width, uint32_t ink)
{
    for (int x = 0; x < width; x++) {
        if (coverage[x] == UINT8_MAX)
            row[x] = ink;
        else if (coverage[x] != 0)
            row[x] = pixel_scale(ink, coverage[x]);
    }
}

static const SheetEntry *add_letter(Page *glyphs, uint64_t key, Coverage coverage, int em,
                                    Shading shading)
{
    int width = box_width(coverage.box), height = box_height(coverage.box);
    int padding = width > 0 ? 2 * BORDER : 1;
    SheetEntry *entry = claim(glyphs, key, width + padding, height + padding);
    if (!entry)
        return NULL;
    entry->left = (int16_t)(coverage.box.left - BORDER + GUTTER);
    entry->top = (int16_t)(coverage.box.top - BORDER + GUTTER);
    for (int y = 0; y < height; y++) {
        float above = -(float)(coverage.box.top + y) / (float)em;
        uint32_t ink = shade(shading, (SHADING_TOP - above) / (SHADING_TOP - SHADING_BOTTOM));
        ink_row(image_row(&glyphs->image, entry->box.top + BORDER + y) + entry->box.left + BORDER,
                coverage.values + y * coverage.stride, width, ink);
    }
    return entry;
}

static uint64_t shading_key(Shading shading)
{
    return digest_add(DIGEST_START, (uint64_t)shading.upper << 32 | shading.lower);
}

Glyph glyphs_letter(Page *glyphs, Fonts *fonts, const GlyphShape *shape, Shading shading)
{
    uint32_t form = (uint32_t)shape->pixels << 16 | (uint32_t)shape->shift << 8 |
                    (uint32_t)shape->face << 1 | shape->outline;
    uint64_t key = digest_add(shading_key(shading), (uint64_t)shape->glyph << 32 | form);
    const SheetEntry *entry = sheet_find(glyphs->sheet, key);
    bool is_new = !entry;
    if (is_new)
        entry = add_letter(glyphs, key, fonts_render(fonts, shape), shape->pixels, shading);
    return entry ? (Glyph){patch_of(glyphs, entry), entry->left, entry->top, is_new} : (Glyph){0};
}

static const SheetEntry *add_gradient(Page *glyphs, uint64_t key, Shading shading)
{
    const SheetEntry *entry = claim(glyphs, key, 1 + 2 * GUTTER, GRADIENT_STEPS + 2 * GUTTER);
    if (!entry)
        return NULL;
    Box strip = box_inset(entry->box, GUTTER);
    for (int y = 0; y < GRADIENT_STEPS; y++)
        image_row(&glyphs->image, strip.top + y)[strip.left] =
            shade(shading, (float)y / (GRADIENT_STEPS - 1));
    image_extend_edges(&glyphs->image, strip);
    return entry;
}

Patch glyphs_gradient(Page *glyphs, Shading shading)
{
    uint64_t key = shading_key(shading);
    const SheetEntry *entry = sheet_find(glyphs->sheet, key);
    entry = entry ? entry : add_gradient(glyphs, key, shading);
    if (!entry)
        return (Patch){0};
    Patch patch = patch_of(glyphs, entry);
    if ((shading.upper & shading.lower & UINT8_MAX) == UINT8_MAX)
        patch.opaque = entry->box;
    return patch;
}
