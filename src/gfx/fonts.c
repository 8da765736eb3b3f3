#include "gfx/fonts.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H
#include <hb.h>
#include <string.h>

#include "base/files.h"
#include "base/memory.h"
#include "base/strings.h"
#include "gfx/digest.h"
#include "gfx/outlines.h"
#include "gfx/system_fonts.h"

enum { MAX_FACES = 64 };

/* The data folder's faces, in the order that they are tried. The house fonts are at their Font. */
static const struct {
    const char *file;
    float fattening; /* in ems, to bring its strokes near the weight of Dosis */
} OWN_FACES[] = {
    [FONT_ROUND] = {"fonts/Dosis-ExtraBold.otf", 0},
    [FONT_CHALK] = {"fonts/CabinSketch-Bold.ttf", 0},
    {"fonts/Comfortaa-Bold.ttf", 0.045f},
    {"fonts/Lemonada-SemiBold.otf", 0},
    {"fonts/MTLmr3m.ttf", 0.04f},
};

typedef struct {
    GlyphInk ink;
    bool known;
} Measure;

typedef struct {
    bool tried;
    const SystemFont *source; /* NULL for one of OWN_FACES */
    hb_font_t *shaper;        /* NULL if it could not be opened. It holds the file's mapping. */
    FT_Face drawer;
    float fattening;
    int pixels;        /* the size that is set */
    Measure *measures; /* by glyph */
} Typeface;

struct Fonts {
    Path data_dir;
    FT_Library library;
    Inker *inker;
    Outlines *outlines;
    bool may_wait;
    SystemFonts *system; /* NULL until a letter needs it */
    bool searching;
    Typeface faces[MAX_FACES];
};

static void open_face(const Fonts *fonts, Typeface *face, const char *path, int index)
{
    face->tried = true;
    hb_blob_t *file = hb_blob_create_from_file(path);
    unsigned size;
    const char *bytes = hb_blob_get_data(file, &size);
    if (FT_New_Memory_Face(fonts->library, (const FT_Byte *)bytes, (FT_Long)size, index,
                           &face->drawer) == 0) {
        hb_face_t *tables = hb_face_create(file, (unsigned)index);
        face->shaper = hb_font_create(tables);
        hb_face_destroy(tables);
        hb_font_set_scale(face->shaper, EM, EM);
        face->measures = memory_zeroed((size_t)face->drawer->num_glyphs * sizeof(Measure));
    }
    hb_blob_destroy(file);
}

static Typeface *own_face(Fonts *fonts, Face id)
{
    Typeface *face = &fonts->faces[id];
    if (!face->tried) {
        open_face(fonts, face, path_join(fonts->data_dir.text, OWN_FACES[id].file).text, 0);
        face->fattening = OWN_FACES[id].fattening;
    }
    return face;
}

Fonts *fonts_open(const char *data_dir, bool may_wait, Error *error)
{
    Fonts *fonts = memory_zeroed(sizeof *fonts);
    string_copy(fonts->data_dir.text, sizeof fonts->data_dir.text, data_dir);
    fonts->may_wait = may_wait;
    REQUIRE(FT_Init_FreeType(&fonts->library) == 0);
    fonts->inker = inker_create(fonts->library);
    fonts->outlines = outlines_create();
    for (Face id = 0; id < HOUSE_FACES; id++) {
        const Typeface *face = own_face(fonts, id);
        if (!face->shaper) {
            error_at(error, path_join(data_dir, OWN_FACES[id].file).text, 0,
                     "missing, or not a font");
            fonts_close(fonts);
            return NULL;
        }
        /* Measuring allocates, so the usual letters are measured now rather than in a frame. */
        for (uint32_t character = ' '; character <= '~'; character++)
            fonts_ink(fonts, id, FT_Get_Char_Index(face->drawer, character));
    }
    return fonts;
}

void fonts_close(Fonts *fonts)
{
    outlines_destroy(fonts->outlines);
    inker_destroy(fonts->inker);
    FT_Done_FreeType(fonts->library);
    for (int i = 0; i < MAX_FACES; i++) {
        hb_font_destroy(fonts->faces[i].shaper);
        free(fonts->faces[i].measures);
    }
    system_fonts_close(fonts->system);
    free(fonts);
}

bool fonts_has(Fonts *fonts, Face face, const uint32_t *characters, int count)
{
    const Typeface *typeface =
        face < COUNT_OF(OWN_FACES) ? own_face(fonts, face) : &fonts->faces[face];
    hb_codepoint_t glyph;
    for (int i = 0; typeface->shaper && i < count; i++)
        if (!hb_font_get_nominal_glyph(typeface->shaper, characters[i], &glyph))
            return false;
    return typeface->shaper != NULL;
}

static Face system_face(Fonts *fonts, const SystemFont *source)
{
    for (Face id = COUNT_OF(OWN_FACES); id < MAX_FACES; id++) {
        Typeface *face = &fonts->faces[id];
        if (!face->tried) {
            face->source = source;
            open_face(fonts, face, source->path, source->index);
        }
        if (face->source == source)
            return face->shaper ? id : FACE_NONE;
    }
    return FACE_NONE;
}

Face fonts_find(Fonts *fonts, const uint32_t *characters, int count)
{
    for (Face id = 0; id < COUNT_OF(OWN_FACES); id++)
        if (id != FONT_CHALK && fonts_has(fonts, id, characters, count))
            return id;
    if (!fonts->system) {
        fonts->system = system_fonts_open(fonts->may_wait);
        fonts->searching = !fonts->may_wait;
    }
    if (fonts->searching)
        return FACE_AWAITED;
    const SystemFont *source = system_fonts_find(fonts->system, characters, count);
    return source ? system_face(fonts, source) : FACE_NONE;
}

bool fonts_take_in_search(Fonts *fonts)
{
    if (!fonts->searching || !system_fonts_ready(fonts->system))
        return false;
    fonts->searching = false;
    return true;
}

hb_font_t *fonts_shaper(const Fonts *fonts, Face face)
{
    return fonts->faces[face].shaper;
}

static int16_t ink_length(const Typeface *face, FT_Pos length)
{
    float ems = (float)length / (float)face->drawer->units_per_EM + face->fattening / 2;
    return (int16_t)float_clamp(roundf(ems * EM), INT16_MIN, INT16_MAX);
}

GlyphInk fonts_ink(Fonts *fonts, Face face, uint32_t glyph)
{
    const Typeface *typeface = &fonts->faces[face];
    if (glyph >= (uint32_t)typeface->drawer->num_glyphs)
        return (GlyphInk){0};
    Measure *measure = &typeface->measures[glyph];
    if (!measure->known && FT_Load_Glyph(typeface->drawer, glyph, FT_LOAD_NO_SCALE) == 0) {
        const FT_Glyph_Metrics *metrics = &typeface->drawer->glyph->metrics;
        measure->ink = (GlyphInk){ink_length(typeface, metrics->horiBearingY),
                                  ink_length(typeface, metrics->height - metrics->horiBearingY)};
    }
    measure->known = true;
    return measure->ink;
}

static FT_Pos contour_height(const FT_Outline *outline, int first, int last)
{
    FT_Pos low = outline->points[first].y, high = low;
    for (const FT_Vector *point = outline->points + first; point <= outline->points + last;
         point++) {
        low = point->y < low ? point->y : low;
        high = point->y > high ? point->y : high;
    }
    return high - low;
}

/* Dosis has a dot in its zero, which makes it read as an 8 in a small score. */
static void remove_dot(FT_Outline *outline, int pixels)
{
    const int dots_in_an_em = 3; /* at least */
    for (int i = 0, first = 0; i < outline->n_contours; first = outline->contours[i++] + 1) {
        int next = outline->contours[i] + 1;
        if (contour_height(outline, first, next - 1) * dots_in_an_em > (FT_Pos)pixels * SUBPIXELS)
            continue;
        size_t rest = (size_t)(outline->n_points - next);
        memmove(outline->points + first, outline->points + next, rest * sizeof *outline->points);
        memmove(outline->tags + first, outline->tags + next, rest);
        outline->n_points -= next - first;
        for (outline->n_contours--; i < outline->n_contours; i++)
            outline->contours[i] = outline->contours[i + 1] - (next - first);
        return;
    }
}

static FT_Outline *load_outline(Typeface *face, const GlyphShape *shape)
{
    if (face->pixels != shape->pixels)
        FT_Set_Pixel_Sizes(face->drawer, 0, (FT_UInt)shape->pixels);
    face->pixels = shape->pixels;
    /* Light hinting sharpens only horizontal strokes. Chalk has none worth the time, fattening
     * would undo it, and it would move a mark away from its letter. */
    FT_Int32 hinting = shape->face == FONT_ROUND ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING;
    if (FT_Load_Glyph(face->drawer, shape->glyph, hinting | FT_LOAD_NO_BITMAP) != 0)
        return NULL;
    FT_Outline *outline = &face->drawer->glyph->outline;
    if (shape->face == FONT_ROUND && shape->glyph == FT_Get_Char_Index(face->drawer, '0'))
        remove_dot(outline, shape->pixels);
    FT_Pos fat = lroundf(face->fattening * (float)shape->pixels * SUBPIXELS);
    FT_Outline_Embolden(outline, fat);
    FT_Outline_Translate(outline, -fat / 2, -fat / 2);
    return outline->n_points > 0 ? outline : NULL;
}

static FT_Outline *find_outline(Fonts *fonts, const GlyphShape *shape)
{
    uint32_t form = (uint32_t)shape->pixels << 16 | (uint32_t)shape->face;
    uint64_t key = digest_add(DIGEST_START, (uint64_t)shape->glyph << 32 | form);
    FT_Outline *outline = outlines_find(fonts->outlines, key);
    if (outline)
        return outline;
    outline = load_outline(&fonts->faces[shape->face], shape);
    if (outline)
        outlines_keep(fonts->outlines, key, outline);
    return outline;
}

Coverage fonts_render(Fonts *fonts, const GlyphShape *shape)
{
    FT_Outline *outline = find_outline(fonts, shape);
    if (!outline)
        return (Coverage){0};
    long radius = shape->outline ? lroundf(OUTLINE_EMS * (float)shape->pixels * SUBPIXELS) : 0;
    FT_Outline_Translate(outline, shape->shift, 0);
    Coverage coverage = inker_fill(fonts->inker, outline, radius);
    FT_Outline_Translate(outline, -shape->shift, 0);
    return coverage;
}
