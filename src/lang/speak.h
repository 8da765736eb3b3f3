/* Chooses the language that tr() gives. It is English at first. For the frame loop's thread. */
#pragma once

#include "lang/languages.h"
#include "lang/patterns.h"

/* Reads the language's file the first time, and keeps it for good. English has none. */
void tr_speak(const Language *language);

/* Of the language that is spoken now. */
const char *tr_code(void);
int tr_first_weekday(void);
const NumberMarks *tr_number_marks(void);
