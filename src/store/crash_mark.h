/* Tells a crash from a power cut. A program that dies of a fault, an abort or the watchdog leaves
 * an empty file behind; one that loses power, or is killed outright, cannot. If the state directory
 * will not take the file, systemd's $RUNTIME_DIRECTORY does. For use inside store/. */
#pragma once

/* `folder` is an open directory. Returns how many crashes have left a mark, up to a few. */
int crash_mark_watch(int folder);

/* For when those crashes are on record. Until then the marks add up from one run to the next. */
void crash_mark_clear(void);

void crash_mark_stop_watching(int folder);
