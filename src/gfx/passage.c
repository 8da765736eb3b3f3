#include "gfx/passage.h"

#include <fribidi.h>
#include <hb.h>
#include <linebreak.h>
#include <string.h>
#include <utf8proc.h>

#include "base/utf8.h"

enum {
    DELETE = 0x7F,
    NEXT_LINE = 0x85,
    NO_BREAK_SPACE = 0xA0,
    FIRST_MARK = 0x300,
    FIRST_RIGHT_TO_LEFT = 0x590,
    HYPHEN = 0x2010,
    NO_BREAK_HYPHEN = 0x2011,
    LINE_SEPARATOR = 0x2028,
    PARAGRAPH_SEPARATOR = 0x2029,
    ITERATION_MARK = 0x3005,
    MOST_CLINGING = 6, /* to one letter; Tibetan and Burmese come near it */
};

static bool is_mark(utf8proc_category_t category)
{
    return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

static bool is_invisible(uint32_t character)
{
    return character >= SOFT_HYPHEN && utf8proc_get_property((int32_t)character)->ignorable;
}

bool character_clings(uint32_t character)
{
    return is_invisible(character) ||
           (character >= FIRST_MARK && is_mark(utf8proc_category((int32_t)character)));
}

static bool is_letter(uint32_t character)
{
    utf8proc_category_t category = utf8proc_category((int32_t)character);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

static bool is_space(uint32_t character)
{
    return character == '\n' || utf8proc_category((int32_t)character) == UTF8PROC_CATEGORY_ZS;
}

static uint32_t without_controls(uint32_t character)
{
    if (character == '\n' || character == NEXT_LINE || character == LINE_SEPARATOR ||
        character == PARAGRAPH_SEPARATOR)
        return '\n';
    return character < ' ' || (character >= DELETE && character < NO_BREAK_SPACE) ? ' ' : character;
}

/* Returns the highest character. */
static uint32_t decode(Passage *passage, const char *text)
{
    uint32_t highest = 0;
    int count = 0;
    for (int clinging = 0; *text && count < PASSAGE_MAX;) {
        uint32_t character = without_controls(utf8_next(&text));
        clinging = character_clings(character) ? clinging + 1 : 0;
        if (clinging <= MOST_CLINGING)
            passage->characters[count++] = character;
        highest = character > highest ? character : highest;
    }
    if (highest >= FIRST_MARK)
        count = (int)utf8proc_normalize_utf32((int32_t *)passage->characters, count,
                                              UTF8PROC_COMPOSE | UTF8PROC_STABLE);
    passage->count = count;
    passage->was_cut = *text != '\0';
    return highest;
}

/* Digits, spaces and punctuation join the script before them, or at the start the one after. */
static void find_scripts(Passage *passage)
{
    hb_unicode_funcs_t *unicode = hb_unicode_funcs_get_default();
    hb_script_t script = HB_SCRIPT_LATIN;
    bool found = false;
    for (int i = 0; i < passage->count; i++) {
        hb_script_t own = hb_unicode_script(unicode, passage->characters[i]);
        if (own != HB_SCRIPT_COMMON && own != HB_SCRIPT_INHERITED && own != HB_SCRIPT_UNKNOWN) {
            /* One Japanese word may have all three. */
            script = own == HB_SCRIPT_HIRAGANA || own == HB_SCRIPT_KATAKANA ? HB_SCRIPT_HAN : own;
            for (int before = 0; !found && before < i; before++)
                passage->scripts[before] = script;
            found = true;
        }
        passage->scripts[i] = script;
    }
}

static void find_levels(Passage *passage)
{
    FriBidiCharType types[PASSAGE_MAX], seen = 0;
    fribidi_get_bidi_types(passage->characters, passage->count, types);
    for (int i = 0; i < passage->count; i++) {
        /* All the lines are one paragraph, of one direction. */
        types[i] = types[i] == FRIBIDI_TYPE_BS ? FRIBIDI_TYPE_SS : types[i];
        seen |= types[i];
    }
    if (!(seen & (FRIBIDI_MASK_RTL | FRIBIDI_MASK_ARABIC)))
        return; /* FriBidi would allocate, only to give zeros. */
    FriBidiBracketType brackets[PASSAGE_MAX];
    fribidi_get_bracket_types(passage->characters, passage->count, types, brackets);
    FriBidiParType direction = FRIBIDI_PAR_ON;
    REQUIRE(fribidi_get_par_embedding_levels_ex(types, brackets, passage->count, &direction,
                                                passage->levels) > 0);
    passage->right_to_left = FRIBIDI_IS_RTL(direction);
}

/* Unicode leaves it to each program whether these may start a line, and the libunibreak of Debian
 * 12 cannot be told that they may not. */
static bool is_small_kana(uint32_t character)
{
    static const uint_least32_t small[] = U"ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶー";
    for (int i = 0; character >= small[0] && small[i]; i++)
        if (small[i] == character)
            return true;
    return false;
}

/* Japanese for children has spaces between its phrases, and then a phrase is not broken. */
static bool has_spaced_kana(const Passage *passage)
{
    for (const uint32_t *at = passage->characters + 1; at < passage->characters + passage->count;
         at++)
        if (*at == ' ' && at[-1] >= U'ぁ' && at[-1] <= U'ー')
            return true;
    return false;
}

static bool is_katakana(uint32_t character)
{
    return character >= U'ァ' && character <= U'ー' && is_letter(character);
}

/* Unicode lets Japanese break almost anywhere, which tears a short label's one word in two. */
static bool is_inside_word(const uint32_t *at, bool spaced)
{
    if (!spaced)
        return is_katakana(at[-1]) && is_katakana(at[0]);
    utf8proc_category_t before = utf8proc_category((int32_t)at[-1]);
    return !is_space(at[-1]) && before != UTF8PROC_CATEGORY_PO && before != UTF8PROC_CATEGORY_PE;
}

static void find_breaks(Passage *passage)
{
    utf32_t characters[PASSAGE_MAX];
    char after[PASSAGE_MAX];
    for (int i = 0; i < passage->count; i++)
        characters[i] =
            is_small_kana(passage->characters[i]) ? ITERATION_MARK : passage->characters[i];
    set_linebreaks_utf32(characters, (size_t)passage->count, NULL, after);
    bool spaced = has_spaced_kana(passage);
    for (int i = 0; i < passage->count; i++)
        passage->may_break[i] = i > 0 && after[i - 1] <= LINEBREAK_ALLOWBREAK &&
                                !is_inside_word(passage->characters + i, spaced);
}

static int end_of_cluster(const Passage *passage, int first)
{
    int end = first + 1;
    while (end < passage->count && character_clings(passage->characters[end]))
        end++;
    return end;
}

/* A word is letters of one script. Anything else stands alone. */
static int end_of_word(const Passage *passage, int first)
{
    int end = end_of_cluster(passage, first);
    if (is_letter(passage->characters[first]))
        while (end < passage->count && is_letter(passage->characters[end]) &&
               passage->scripts[end] == passage->scripts[first])
            end = end_of_cluster(passage, end);
    return end;
}

/* `before` is the face of the last word. */
static Face choose_face(const Passage *passage, Fonts *fonts, Font font, Face before, int first,
                        int end)
{
    uint32_t inked[PASSAGE_MAX];
    int count = 0;
    /* HarfBuzz makes up for the spaces that a face lacks, and hides what is invisible. */
    for (const uint32_t *at = passage->characters + first; at < passage->characters + end; at++)
        if (!is_space(*at) && !is_invisible(*at))
            inked[count++] = *at;
    if (count == 0)
        return before;
    if (fonts_has(fonts, font, inked, count))
        return font;
    if (!is_letter(inked[0]) && fonts_has(fonts, before, inked, count))
        return before;
    return fonts_find(fonts, inked, count);
}

static void find_faces(Passage *passage, Fonts *fonts, Font font)
{
    Face before = font;
    /* A word that no one face has is torn into its clusters. */
    for (int first = 0, torn_until = 0; first < passage->count;) {
        bool torn = first < torn_until;
        int end = torn ? end_of_cluster(passage, first) : end_of_word(passage, first);
        Face face = choose_face(passage, fonts, font, before, first, end);
        if (face == FACE_NONE && !torn) {
            torn_until = end;
            continue;
        }
        memset(passage->faces + first, face, (size_t)(end - first));
        before = face >= 0 && is_letter(passage->characters[first]) ? face : before;
        first = end;
    }
}

void passage_read(Passage *passage, Fonts *fonts, Font font, const char *text)
{
    uint32_t highest = decode(passage, text);
    passage->right_to_left = false;
    if (passage->count == 0)
        return;
    memset(passage->levels, 0, (size_t)passage->count);
    if (highest >= FIRST_RIGHT_TO_LEFT)
        find_levels(passage);
    find_scripts(passage);
    find_breaks(passage);
    /* These differ from the hyphen that every face has only in where lines break. */
    for (uint32_t *at = passage->characters; at < passage->characters + passage->count; at++)
        *at = *at == HYPHEN || *at == NO_BREAK_HYPHEN ? '-' : *at;
    find_faces(passage, fonts, font);
}
