#include "gfx/shaper.h"

#include <hb.h>
#include <linebreak.h>
#include <stdalign.h>
#include <string.h>

#include "base/memory.h"
#include "gfx/digest.h"

enum {
    RING_BYTES = 64 * 1024, /* about 5,000 letters */
    SETS = 64,
    WAYS = 8,
    ELLIPSIS = 0x2026,
    WIDE_SPACE = 0x3000,
};

typedef struct {
    uint64_t key;
    uint64_t place; /* in the ring, counting every lap */
} Slot;

struct Shaper {
    Fonts *fonts;
    hb_buffer_t *buffer;
    MissingLetters missing;
    uint64_t written; /* what is more than a lap behind this is gone */
    Slot slots[SETS][WAYS];
    alignas(ShapedText) unsigned char ring[RING_BYTES];
};

/* Room for the longest text. */
typedef union {
    ShapedText text;
    unsigned char bytes[sizeof(ShapedText) + PASSAGE_MAX * sizeof(Letter)];
} Draft;

Shaper *shaper_create(Fonts *fonts)
{
    Shaper *shaper = memory_zeroed(sizeof *shaper);
    shaper->fonts = fonts;
    shaper->buffer = hb_buffer_create();
    shaper_forget(shaper);
    init_linebreak();
    /* HarfBuzz allocates at a face's first text, which is better done now than in a frame. */
    REQUIRE(hb_buffer_pre_allocate(shaper->buffer, PASSAGE_MAX));
    for (Font font = FONT_ROUND; font <= FONT_CHALK; font++)
        shaper_shape(shaper, font, "fit 0");
    return shaper;
}

void shaper_destroy(Shaper *shaper)
{
    hb_buffer_destroy(shaper->buffer);
    free(shaper);
}

const MissingLetters *shaper_missing(const Shaper *shaper)
{
    return &shaper->missing;
}

void shaper_forget(Shaper *shaper)
{
    shaper->written = (shaper->written / RING_BYTES + 2) * RING_BYTES;
    shaper->missing = (MissingLetters){0};
}

static Letter plain_letter(const Shaper *shaper, Font font, uint32_t character, int level)
{
    hb_font_t *face = fonts_shaper(shaper->fonts, font);
    hb_codepoint_t glyph = 0;
    hb_font_get_nominal_glyph(face, character, &glyph);
    return (Letter){.advance = (int16_t)hb_font_get_glyph_h_advance(face, glyph),
                    .glyph = (uint16_t)glyph,
                    .face = (uint8_t)font,
                    .level = (uint8_t)level};
}

/* Of the first glyph of the cluster that starts at this character. */
static uint8_t flags_at(const Passage *passage, int at)
{
    uint32_t character = passage->characters[at];
    return LETTER_STARTS_CLUSTER | (passage->may_break[at] ? LETTER_STARTS_WORD : 0) |
           (character == ' ' || character == WIDE_SPACE ? LETTER_SPACE : 0) |
           (character == '\n' ? LETTER_SPACE | LETTER_NEWLINE : 0) |
           (character == SOFT_HYPHEN ? LETTER_SOFT_HYPHEN : 0);
}

static void append(const Shaper *shaper, ShapedText *text, Letter letter)
{
    if (text->count == PASSAGE_MAX) {
        text->was_cut = true;
        return;
    }
    GlyphInk ink = fonts_ink(shaper->fonts, letter.face, letter.glyph);
    text->letters[text->count++] = letter;
    text->width += letter.advance;
    text->ascent = int_max(text->ascent, ink.ascent + letter.up);
    text->descent = int_max(text->descent, ink.descent - letter.up);
    text->has_levels |= letter.level != 0;
}

/* Characters of one face, script and level. */
typedef struct {
    const Passage *passage;
    int first, end;
} Run;

static Run run_from(const Passage *passage, int first)
{
    int end = first + 1;
    while (end < passage->count && passage->faces[end] == passage->faces[first] &&
           passage->scripts[end] == passage->scripts[first] &&
           passage->levels[end] == passage->levels[first])
        end++;
    return (Run){passage, first, end};
}

static void stand_in_for_run(Shaper *shaper, ShapedText *text, Font font, Run run)
{
    const Passage *passage = run.passage;
    bool missing = passage->faces[run.first] == FACE_NONE;
    for (int at = run.first; at < run.end; at++) {
        uint32_t character = passage->characters[at];
        if (missing && fonts_find(shaper->fonts, &character, 1) == FACE_NONE)
            missing_letters_note(&shaper->missing, character);
        if (at > run.first && character_clings(character))
            continue;
        Letter letter = plain_letter(shaper, font, missing ? '?' : ' ', passage->levels[at]);
        letter.flags = flags_at(passage, at);
        append(shaper, text, letter);
    }
}

/* Leaves the glyphs in the buffer, in the order of reading. */
static void call_harfbuzz(const Shaper *shaper, Run run)
{
    const Passage *passage = run.passage;
    hb_buffer_t *buffer = shaper->buffer;
    bool backward = passage->levels[run.first] % 2;
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_codepoints(buffer, passage->characters, passage->count, (unsigned)run.first,
                             run.end - run.first);
    unsigned count;
    hb_glyph_info_t *characters = hb_buffer_get_glyph_infos(buffer, &count);
    for (unsigned i = 0; i < count; i++)
        characters[i].codepoint = characters[i].codepoint == '\n' ? ' ' : characters[i].codepoint;
    hb_buffer_set_script(buffer, passage->scripts[run.first]);
    hb_buffer_set_direction(buffer, backward ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_shape(fonts_shaper(shaper->fonts, passage->faces[run.first]), buffer, NULL, 0);
    if (backward)
        hb_buffer_reverse(buffer);
}

static int16_t length_of(hb_position_t position)
{
    return (int16_t)int_clamp(position, INT16_MIN, INT16_MAX);
}

static void shape_run(const Shaper *shaper, ShapedText *text, Run run)
{
    call_harfbuzz(shaper, run);
    unsigned count;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(shaper->buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(shaper->buffer, NULL);
    for (unsigned i = 0; i < count; i++) {
        bool starts = i == 0 || glyphs[i].cluster != glyphs[i - 1].cluster;
        append(shaper, text,
               (Letter){length_of(places[i].x_advance), length_of(places[i].x_offset),
                        length_of(places[i].y_offset), (uint16_t)glyphs[i].codepoint,
                        (uint8_t)run.passage->faces[run.first],
                        (uint8_t)run.passage->levels[run.first],
                        starts ? flags_at(run.passage, (int)glyphs[i].cluster) : 0});
    }
}

static void shape(Shaper *shaper, ShapedText *text, Font font, const char *string)
{
    Passage passage;
    passage_read(&passage, shaper->fonts, font, string);
    *text = (ShapedText){.was_cut = passage.was_cut,
                         .right_to_left = passage.right_to_left,
                         .has_levels = passage.right_to_left,
                         .ellipsis = plain_letter(shaper, font, ELLIPSIS, passage.right_to_left),
                         .hyphen = plain_letter(shaper, font, '-', passage.right_to_left)};
    for (Run run = {0}; run.end < passage.count;) {
        run = run_from(&passage, run.end);
        if (passage.faces[run.first] < 0)
            stand_in_for_run(shaper, text, font, run);
        else
            shape_run(shaper, text, run);
    }
}

static ShapedText *text_at(Shaper *shaper, uint64_t place)
{
    return (void *)(shaper->ring + place % RING_BYTES);
}

/* Writes over the oldest texts. Returns the new one's place. */
static uint64_t shape_into_ring(Shaper *shaper, Font font, const char *string)
{
    Draft draft;
    shape(shaper, &draft.text, font, string);
    size_t size = sizeof(ShapedText) + (size_t)draft.text.count * sizeof(Letter);
    size_t left = RING_BYTES - shaper->written % RING_BYTES;
    uint64_t place = draft.text.serial = shaper->written + (size > left ? left : 0);
    memcpy(text_at(shaper, place), draft.bytes, size);
    shaper->written = place + size + -size % alignof(ShapedText);
    return place;
}

const ShapedText *shaper_shape(Shaper *shaper, Font font, const char *text)
{
    uint64_t key = digest_add(digest_bytes(DIGEST_START, text, strlen(text)), font);
    Slot *set = shaper->slots[key % SETS], *oldest = set;
    for (Slot *slot = set; slot < set + WAYS; slot++) {
        if (slot->key == key && shaper->written - slot->place <= RING_BYTES)
            return text_at(shaper, slot->place);
        oldest = slot->place < oldest->place ? slot : oldest;
    }
    *oldest = (Slot){key, shape_into_ring(shaper, font, text)};
    return text_at(shaper, oldest->place);
}
