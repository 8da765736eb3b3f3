#include "gfx/system_fonts.h"

#include <fontconfig/fontconfig.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

#include "base/memory.h"

typedef struct {
    SystemFont font;
    FcCharSet *characters;
    int unlikeness;
} Candidate;

struct SystemFonts {
    pthread_t thread;
    bool joined;
    atomic_bool ready;
    FcFontSet *listed;     /* owns what the candidates point to */
    Candidate *candidates; /* the best first */
    int count;
};

static int distance(const FcPattern *font, const char *property, int wanted)
{
    int value = wanted;
    FcPatternGetInteger(font, property, 0, &value);
    return abs(value - wanted);
}

/* fontconfig's own order would put DejaVu before Noto's font for a script. */
static int unlikeness(const FcPattern *font)
{
    const int style_weight = 2, other_family = 1000;
    FcChar8 *family;
    bool noto = FcPatternGetString(font, FC_FAMILY, 0, &family) == FcResultMatch &&
                strstr((const char *)family, "Noto Sans");
    return (noto ? 0 : other_family) + distance(font, FC_WEIGHT, FC_WEIGHT_BOLD) +
           style_weight * (distance(font, FC_SLANT, FC_SLANT_ROMAN) +
                           distance(font, FC_WIDTH, FC_WIDTH_NORMAL) +
                           distance(font, FC_SPACING, FC_PROPORTIONAL));
}

static int compare(const void *first, const void *second)
{
    const Candidate *a = first, *b = second;
    if (a->unlikeness != b->unlikeness)
        return a->unlikeness - b->unlikeness;
    int by_path = strcmp(a->font.path, b->font.path);
    return by_path ? by_path : a->font.index - b->font.index;
}

/* Letters are tinted and outlined, so only plain curves will do. */
static FcFontSet *list_drawable(void)
{
    FcConfig *config = FcInitLoadConfigAndFonts();
    FcPattern *drawable = FcPatternBuild(NULL, FC_OUTLINE, FcTypeBool, FcTrue, FC_COLOR, FcTypeBool,
                                         FcFalse, FC_VARIABLE, FcTypeBool, FcFalse, NULL);
    FcObjectSet *properties = FcObjectSetBuild(FC_FILE, FC_INDEX, FC_CHARSET, FC_FAMILY, FC_WEIGHT,
                                               FC_SLANT, FC_WIDTH, FC_SPACING, NULL);
    REQUIRE(config && drawable && properties);
    FcFontSet *listed = FcFontList(config, drawable, properties);
    REQUIRE(listed);
    FcObjectSetDestroy(properties);
    FcPatternDestroy(drawable);
    FcConfigDestroy(config);
    return listed;
}

static void *work(void *argument)
{
    SystemFonts *fonts = argument;
    fonts->listed = list_drawable();
    fonts->candidates = memory_zeroed((size_t)(fonts->listed->nfont + 1) * sizeof(Candidate));
    for (int i = 0; i < fonts->listed->nfont; i++) {
        const FcPattern *font = fonts->listed->fonts[i];
        FcChar8 *path;
        FcCharSet *characters;
        if (FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch &&
            FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch)
            fonts->candidates[fonts->count++] = (Candidate){
                {(const char *)path, distance(font, FC_INDEX, 0)}, characters, unlikeness(font)};
    }
    qsort(fonts->candidates, (size_t)fonts->count, sizeof(Candidate), compare);
    atomic_store(&fonts->ready, true);
    return NULL;
}

SystemFonts *system_fonts_open(bool wait)
{
    SystemFonts *fonts = memory_zeroed(sizeof *fonts);
    REQUIRE(pthread_create(&fonts->thread, NULL, work, fonts) == 0);
    fonts->joined = wait && pthread_join(fonts->thread, NULL) == 0;
    return fonts;
}

void system_fonts_close(SystemFonts *fonts)
{
    if (!fonts)
        return;
    if (!fonts->joined)
        pthread_join(fonts->thread, NULL);
    FcFontSetDestroy(fonts->listed);
    free(fonts->candidates);
    free(fonts);
}

bool system_fonts_ready(const SystemFonts *fonts)
{
    return atomic_load(&fonts->ready);
}

const SystemFont *system_fonts_find(const SystemFonts *fonts, const uint32_t *characters, int count)
{
    for (const Candidate *at = fonts->candidates; at < fonts->candidates + fonts->count; at++) {
        int found = 0;
        while (found < count && FcCharSetHasChar(at->characters, characters[found]))
            found++;
        if (found == count)
            return &at->font;
    }
    return NULL;
}
