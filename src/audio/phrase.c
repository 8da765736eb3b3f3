#include "audio/phrase.h"

#include <string.h>

#include "base/memory.h"
#include "base/strings.h"

enum { LOUD_ACCENT = 3, SOFT_ACCENT = -6 };

#define ROUNDING 0.001f /* bars; a note on a change of chord belongs to the new one */

/* Cuts the next piece off `*text`, which becomes NULL after the last. Empty pieces count. */
static char *cut(char **text, char separator)
{
    char *piece = *text;
    char *end = strchr(piece, separator);
    if (end)
        *end++ = '\0';
    *text = end;
    return piece;
}

static int8_t take_accent(char *text)
{
    char *sign = text + strcspn(text, "!?");
    if (*sign == '\0' || sign[1] != '\0')
        return 0;
    int8_t accent = *sign == '!' ? LOUD_ACCENT : SOFT_ACCENT;
    *sign = '\0';
    return accent;
}

static bool parse_note(char *text, Mark *mark)
{
    int64_t degree = 0;
    int pitch = 0;
    mark->accent = take_accent(text);
    if (string_equal(text, "x")) {
        mark->kind = MARK_STRUM_DOWN;
    } else if (string_equal(text, "u")) {
        mark->kind = MARK_STRUM_UP;
    } else if (string_equal(text, "o")) {
        mark->kind = MARK_HIT;
    } else if (string_to_int(text, 0, INT16_MAX, &degree)) {
        mark->kind = MARK_DEGREE;
        mark->value = (int16_t)degree;
        return chord_has_degree(mark->value);
    } else if (pitch_parse(text, &pitch)) {
        mark->kind = MARK_PITCH;
        mark->value = (int16_t)pitch;
    } else {
        return false;
    }
    return true;
}

static bool add_mark(Phrase *phrase, const Line *line, char *text, Mark mark)
{
    mark.kind = MARK_CHORD;
    if (phrase->is_progression && !chord_parse(text, &mark.chord))
        return line_refuse(line, "'%s' is not a chord such as C, F#m or Bb7", text);
    if (!phrase->is_progression && !parse_note(text, &mark))
        return line_refuse(line, "'%s' is not a note, a degree of the chord, x, u, o, - or .",
                           text);
    phrase->marks = memory_resize(phrase->marks, (size_t)(phrase->count + 1) * sizeof mark);
    phrase->marks[phrase->count++] = mark;
    return true;
}

/* One moment: a hold, a rest, or marks joined by `+`. `span` has its start and length. */
static bool add_moment(Phrase *phrase, const Line *line, char *text, Mark span)
{
    bool hold = string_equal(text, "-");
    if (hold && phrase->count > 0) {
        for (int i = phrase->first_held; i < phrase->count; i++)
            phrase->marks[i].length += span.length;
        return true;
    }
    phrase->first_held = phrase->count;
    if (!phrase->is_progression && (hold || string_equal(text, ".")))
        return true;
    while (text) {
        if (!add_mark(phrase, line, cut(&text, '+'), span))
            return false;
    }
    return true;
}

/* One word, whose share of the bar its commas divide again. */
static bool add_word(Phrase *phrase, const Line *line, char *word, Mark span)
{
    int moments = 1;
    for (const char *letter = word; *letter != '\0'; letter++)
        moments += *letter == ',';
    span.length /= (float)moments;
    for (; word; span.start += span.length) {
        if (!add_moment(phrase, line, cut(&word, ','), span))
            return false;
    }
    return true;
}

static bool add_bar(Phrase *phrase, const Line *line, char *const *words, int count, int beats)
{
    /* Seven words in a bar of four are far more often a slip than a septuplet. */
    if (count == 0 || (count % beats != 0 && beats % count != 0)) {
        return line_refuse(line, "bar %d of '%s' has %d words, which do not fit %d beats",
                           phrase->bars + 1, phrase->name, count, beats);
    }
    if (phrase->bars == PHRASE_MAX_BARS)
        return line_refuse(line, "a phrase has at most %d bars", PHRASE_MAX_BARS);
    float share = 1 / (float)count;
    for (int i = 0; i < count; i++) {
        Mark span = {.start = (float)phrase->bars + share * (float)i, .length = share};
        if (!add_word(phrase, line, words[i], span))
            return false;
    }
    phrase->bars++;
    return true;
}

bool phrase_append(Phrase *phrase, const Line *line, int beats_per_bar)
{
    int first = 1;
    while (first < line->word_count) {
        int end = first;
        while (end < line->word_count && !string_equal(line->words[end], "|"))
            end++;
        if (!add_bar(phrase, line, line->words + first, end - first, beats_per_bar))
            return false;
        first = end + 1;
    }
    return true;
}

Chord phrase_chord_at(const Phrase *progression, float bar)
{
    int index = progression->count - 1;
    while (index > 0 && progression->marks[index].start > bar + ROUNDING)
        index--;
    return progression->marks[index].chord;
}

void phrase_free(Phrase *phrase)
{
    free(phrase->marks);
    *phrase = (Phrase){0};
}
