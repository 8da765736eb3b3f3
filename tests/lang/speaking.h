/* An operator's it.po, written and then spoken. */
#pragma once

#include "testing.h"

/* Returns what was wrong with it, a line each, from the line's number on. */
const char *speak(const char *text);
const char *speak_bytes(const char *bytes, size_t size);
