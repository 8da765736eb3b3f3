#include "lang/message.h"

#include <stdlib.h>
#include <string.h>

#include "lang/tr.h"

#define CONTEXT "message"
#define DIGITS "0123456789"

enum { MOST_ARGUMENTS = 8 };

typedef struct {
    const char *start, *end;
} Span;

typedef struct {
    const char *end;
    int position; /* from 1, or 0 for the next in turn */
    bool is_number;
    long longest; /* its precision, or 0 */
} Directive;

/* How a text was made from a format. */
typedef struct {
    const char *format;
    Span arguments[MOST_ARGUMENTS];
    bool may_be_message[MOST_ARGUMENTS];
    int count;
} Reading;

static bool is_directive(const char *format)
{
    return format[0] == '%' && format[1] != '%';
}

static Directive read_directive(const char *format)
{
    const char *letter = format + 1 + strspn(format + 1, DIGITS "$.lz");
    size_t length = (size_t)(letter - format);
    const char *point = memchr(format, '.', length);
    return (Directive){.end = *letter ? letter + 1 : letter,
                       .position =
                           memchr(format, '$', length) ? (int)strtol(format + 1, NULL, 10) : 0,
                       .is_number = *letter != 's',
                       .longest = point ? strtol(point + 1, NULL, 10) : 0};
}

/* Each argument is the shortest that lets the rest fit. */
static bool fits(const char *format, Span text, Reading *reading, int index)
{
    for (; *format && !is_directive(format); format += *format == '%' ? 2 : 1) {
        if (text.start == text.end || *text.start++ != *format)
            return false;
    }
    reading->count = index;
    if (!*format || index == MOST_ARGUMENTS)
        return !*format && text.start == text.end;
    Directive directive = read_directive(format);
    for (const char *end = text.start + directive.is_number; end <= text.end; end++) {
        if (directive.longest > 0 && end - text.start > directive.longest)
            return false;
        if (directive.is_number && !strchr(end == text.start + 1 ? "-" DIGITS : DIGITS, end[-1]))
            return false;
        if (fits(directive.end, (Span){end, text.end}, reading, index + 1)) {
            reading->arguments[index] = (Span){text.start, end};
            reading->may_be_message[index] = !directive.is_number && directive.longest == 0;
            return true;
        }
    }
    return false;
}

static ptrdiff_t length_of_arguments(const Reading *reading)
{
    ptrdiff_t length = 0;
    for (int i = 0; i < reading->count; i++)
        length += reading->arguments[i].end - reading->arguments[i].start;
    return length;
}

static const char *first_own_letter(const Reading *reading, Span text)
{
    return is_directive(reading->format) ? reading->arguments[0].end : text.start;
}

/* The outermost format is the one whose own words come first, and then the one with most. */
static bool is_better(const Reading *a, const Reading *b, Span text)
{
    ptrdiff_t later = first_own_letter(a, text) - first_own_letter(b, text);
    return later != 0 ? later < 0 : length_of_arguments(a) < length_of_arguments(b);
}

static Reading read_message(Span text)
{
    Reading best = {0}, next = {0};
    for (int i = 0; (next.format = tr_source(CONTEXT, i)); i++) {
        /* A format with no words of its own would be found within itself for ever. */
        if (fits(next.format, text, &next, 0) &&
            length_of_arguments(&next) < text.end - text.start &&
            (!best.format || is_better(&next, &best, text)))
            best = next;
    }
    return best;
}

static void append(Message *message, Span text)
{
    size_t used = strlen(message->text);
    string_format(message->text + used, sizeof message->text - used, "%.*s",
                  (int)(text.end - text.start), text.start);
}

static void append_translated(Message *message, Span text)
{
    Reading reading = read_message(text);
    if (!reading.format) {
        append(message, text);
        return;
    }
    int in_turn = 0;
    for (const char *at = tr_in(CONTEXT, reading.format); *at;) {
        if (!is_directive(at)) {
            const char *end = *at == '%' ? at + 2 : strchrnul(at, '%');
            append(message, (Span){at + (*at == '%'), end});
            at = end;
            continue;
        }
        Directive directive = read_directive(at);
        int index = directive.position > 0 ? directive.position - 1 : in_turn++;
        if (index < reading.count && reading.may_be_message[index])
            append_translated(message, reading.arguments[index]);
        else if (index < reading.count)
            append(message, reading.arguments[index]);
        at = directive.end;
    }
}

Message tr_message(const char *english)
{
    Message message = {""};
    while (*english) {
        const char *end = strchrnul(english, '\n');
        append_translated(&message, (Span){english, end});
        english = end + (*end == '\n');
        append(&message, (Span){end, english});
    }
    return message;
}

Message tr_quotation(const char *advice, const char *english)
{
    Message message = {""};
    /* Translators: advice, and beneath it a quotation from the log. Use your quotation marks. */
    string_format(message.text, sizeof message.text, tr("%s\n“%s”"), advice,
                  tr_message(english).text);
    return message;
}
