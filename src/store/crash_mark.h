/* Tells a crash from a power cut. A program that dies of a fault, an abort or the watchdog leaves
 * an empty file behind; one that loses power, or is killed outright, cannot. For use inside store/.
 */
#pragma once

#include <stdbool.h>

/* `folder` is an open directory. Returns whether the mark was there, and removes it. */
bool crash_mark_watch(int folder);
void crash_mark_stop_watching(int folder);
