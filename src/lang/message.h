/* Faults, errors and audit entries are plain English wherever they are made, logged, stored or
 * sent. A screen translates one by finding the TR_MESSAGE() format that it was made from. */
#pragma once

enum { MESSAGE_SIZE = 1024 };

typedef struct {
    char text[MESSAGE_SIZE];
} Message;

/* Line by line, in the language that is spoken now. What fits no format, such as a library's own
 * words, stays as it is. For the frame loop's thread alone. */
Message tr_message(const char *english);

/* `advice`, which is translated already, above a diagnostic that may have to stay English. */
Message tr_quotation(const char *advice, const char *english);
