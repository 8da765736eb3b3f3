#include "gfx/text_layout.h"

#include <string.h>

#include "gfx/affine.h"

enum { SIZE_STEP_DIVISOR = 16 };

#define LEAST_PITCH 1.15f

/* Keeps rounding from shrinking text whose box was made with text_width(). */
#define SLACK 0.002f

/* What a box leaves for the letters, at the layout's size. */
typedef struct {
    int width; /* EM to an em */
    int lines;
} Room;

static Room room_at(const TextLayout *layout, Vec2 box_pixels)
{
    const float widest = 100000;
    Vec2 ems = vec2_scale(box_pixels, 1 / (float)layout->pixels);
    float spare = ems.y + SLACK - layout->ascent - layout->descent;
    return (Room){(int)(lesser(ems.x - 2 * layout->margin + SLACK, widest) * EM),
                  (int)float_clamp(1 + spare / layout->pitch, 1, LAYOUT_MAX_LINES)};
}

float text_layout_height(const TextLayout *layout)
{
    return (float)(layout->line_count - 1) * layout->pitch + layout->ascent + layout->descent;
}

/* The line as it would be if it broke before `next`. */
static TextLine broken_before(const ShapedText *text, TextLine line, const Letter *next)
{
    if (next[-1].flags & LETTER_SOFT_HYPHEN) {
        line.ending = ENDS_IN_HYPHEN;
        line.width += text->hyphen.advance;
    }
    return line;
}

/* Takes as many words as fit, or else as many clusters, and at least one. */
static TextLine take_line(const ShapedText *text, int first, int room, bool *split_word)
{
    TextLine line = {.first = (int16_t)first}, words = line, clusters = line;
    for (int i = first, width = 0; i < text->count; i++) {
        const Letter *letter = &text->letters[i];
        if (letter->flags & LETTER_NEWLINE)
            break;
        if (letter->flags & LETTER_STARTS_CLUSTER)
            clusters = line;
        if (letter->flags & LETTER_STARTS_WORD && i > first) {
            TextLine broken = broken_before(text, line, letter);
            words = broken.width <= room ? broken : words;
        }
        width += letter->advance;
        if (letter->flags & LETTER_SPACE)
            continue;
        if (width > room && clusters.count > 0) {
            *split_word |= words.count == 0;
            return words.count > 0 ? words : clusters;
        }
        line.count = (int16_t)(i + 1 - first);
        line.width = width;
    }
    return line;
}

static int start_of_next_line(const ShapedText *text, TextLine line)
{
    int next = line.first + line.count;
    while (next < text->count && text->letters[next].flags & LETTER_SPACE)
        if (text->letters[next++].flags & LETTER_NEWLINE)
            break;
    return next;
}

/* Fills the lines that the room has. Returns whether all the text went in. */
static bool break_lines(TextLayout *layout, const ShapedText *text, Room room, bool *split_word)
{
    int next = 0;
    layout->line_count = 0;
    do {
        TextLine line = take_line(text, next, room.width, split_word);
        layout->lines[layout->line_count++] = line;
        next = start_of_next_line(text, line);
    } while (layout->line_count < room.lines && next < text->count);
    return next == text->count;
}

static bool may_cut_before(const ShapedText *text, int at)
{
    return (at == text->count || text->letters[at].flags & LETTER_STARTS_CLUSTER) &&
           !(text->letters[at - 1].flags & LETTER_SPACE);
}

static void end_with_ellipsis(TextLayout *layout, const ShapedText *text, int room)
{
    TextLine *line = &layout->lines[layout->line_count - 1];
    line->width -= line->ending == ENDS_IN_HYPHEN ? text->hyphen.advance : 0;
    while (line->count > 0 && (line->width + text->ellipsis.advance > room ||
                               !may_cut_before(text, line->first + line->count)))
        line->width -= text->letters[line->first + --line->count].advance;
    bool fits = text->ellipsis.advance <= room;
    line->ending = fits ? ENDS_IN_ELLIPSIS : ENDS_PLAINLY;
    line->width += fits ? text->ellipsis.advance : 0;
}

/* A word that has to be split counts as cut, though nothing of it is lost. */
static bool fit_wrapped(TextLayout *layout, const ShapedText *text, Vec2 box_pixels, int smallest)
{
    for (;;) {
        bool split_word = false;
        bool whole = break_lines(layout, text, room_at(layout, box_pixels), &split_word);
        layout->was_cut = split_word;
        if ((whole && !split_word) || layout->pixels <= smallest)
            return whole;
        int step = int_max(1, layout->pixels / SIZE_STEP_DIVISOR);
        layout->pixels = int_max(smallest, layout->pixels - step);
    }
}

/* Narrows wrapped text that would end in a lone word, if that takes no more lines. */
static void balance_lines(TextLayout *layout, const ShapedText *text, Room room)
{
    static const float shares[] = {0.76f, 0.84f, 0.92f};
    const float lone_share = 0.3f;
    int line_count = layout->line_count;
    if ((float)layout->lines[line_count - 1].width > lone_share * (float)room.width)
        return;
    bool split_word = false;
    for (int i = 0; i < COUNT_OF(shares); i++, split_word = false) {
        Room narrower = {(int)((float)room.width * shares[i]), room.lines};
        if (break_lines(layout, text, narrower, &split_word) && !split_word &&
            layout->line_count == line_count)
            return;
    }
    break_lines(layout, text, room, &split_word);
}

static int whole_pixels(float size)
{
    const float largest = 4096;
    return (int)float_clamp(size * (1 + SLACK / 2), 1, largest);
}

static bool fit_one_line(TextLayout *layout, const ShapedText *text, Vec2 box_pixels, int smallest)
{
    float ems = (float)text->width / EM + 2 * layout->margin;
    if (ems * (float)layout->pixels > box_pixels.x + SLACK)
        layout->pixels = int_max(smallest, (int)(box_pixels.x / ems));
    layout->lines[0] = (TextLine){.count = (int16_t)text->count, .width = text->width};
    layout->line_count = 1;
    return text->width <= room_at(layout, box_pixels).width;
}

void text_layout_fit(TextLayout *layout, const ShapedText *text, const TextStyle *style, Vec2 box,
                     float scale)
{
    layout->margin = style->outline ? OUTLINE_EMS : 0;
    layout->ascent = (float)text->ascent / EM + layout->margin;
    layout->descent = (float)text->descent / EM + layout->margin;
    layout->pitch = greater(LEAST_PITCH, (float)(text->ascent + text->descent) / EM);
    Vec2 box_pixels = vec2_scale(box, scale);
    /* No ellipsis can mend a box that is too low, so only that takes text below the least size. */
    float tallest = box_pixels.y / greater(1, layout->ascent + layout->descent);
    layout->pixels = whole_pixels(lesser(style->size * scale, tallest));
    int smallest = int_min(layout->pixels, whole_pixels(TEXT_MIN_SIZE * scale));
    layout->was_cut = false;
    bool whole = style->wrap ? fit_wrapped(layout, text, box_pixels, smallest)
                             : fit_one_line(layout, text, box_pixels, smallest);
    layout->was_cut |= !whole || text->was_cut;
    if (!whole || text->was_cut)
        end_with_ellipsis(layout, text, room_at(layout, box_pixels).width);
    else if (style->align == ALIGN_CENTRE && layout->line_count > 1)
        balance_lines(layout, text, room_at(layout, box_pixels));
}

static void reverse(Letter *first, Letter *last)
{
    for (; first < last; first++, last--) {
        Letter moved = *first;
        *first = *last;
        *last = moved;
    }
}

/* Rule L2 of Unicode's bidirectional algorithm. FriBidi's own would allocate. */
static void reorder(Letter *letters, int count)
{
    int highest = 0;
    for (int i = 0; i < count; i++)
        highest = int_max(highest, letters[i].level);
    for (int level = highest; level > 0; level--) {
        for (int first = 0, end; first < count; first = end + 1) {
            for (end = first; end < count && letters[end].level >= level;)
                end++;
            if (end > first)
                reverse(letters + first, letters + end - 1);
        }
    }
}

const Letter *text_line_letters(const ShapedText *text, const TextLine *line,
                                Letter room[PASSAGE_MAX + 1], int *count)
{
    *count = line->count;
    if (line->ending == ENDS_PLAINLY && !text->has_levels)
        return text->letters + line->first;
    memcpy(room, text->letters + line->first, (size_t)line->count * sizeof(Letter));
    if (line->ending != ENDS_PLAINLY)
        room[(*count)++] = line->ending == ENDS_IN_HYPHEN ? text->hyphen : text->ellipsis;
    reorder(room, *count);
    return room;
}
