/* The screen. It finds a display, waits when there is none, and starts afresh when one is replugged
 * or stops taking frames, without the GPU if that keeps happening. None of that is ever an error
 * for the caller. */
#pragma once

#include "config/settings.h"
#include "gfx/draw_list.h"
#include "gfx/viewport.h"

typedef struct Display Display;

/* Whether there is a window system to open a window on. */
bool display_is_desktop(void);

/* From the settings and what the kernel lists, without opening anything. */
Viewport display_likely_viewport(const DisplaySettings *settings, bool desktop);
bool display_wants_gpu(const DisplaySettings *settings);

/* Opens nothing until display_tend. `settings` must outlive it, and may change. */
Display *display_create(const DisplaySettings *settings, bool desktop);
void display_destroy(Display *display);

/* Call before each frame. Follows hardware, settings and the window's size. */
void display_tend(Display *display);

/* Waits until the last frame has reached the screen, where that can be known. Returns whether there
 * was a new one. */
bool display_await_frame(Display *display);

bool display_wants_picture(const Display *display);

/* `list` must have been drawn for the present viewport. One that is like the last is skipped. */
void display_show(Display *display, const DrawList *list);

/* Says that the screen has lost what it showed, as when a window is uncovered. */
void display_invalidate(Display *display);

/* Asleep, it wants one more picture, which should be black, and then none. If the settings say so,
 * the next call turns it off. */
void display_set_asleep(Display *display, bool asleep);

/* The pointer stays valid. While there is no display it describes the last, or a usual one. */
const Viewport *display_viewport(const Display *display);

/* 0 if frames are not tied to it. */
int display_refresh_hz(const Display *display);

/* The HDMI socket that has the picture, counting from 1; 0 if none has. */
int display_hdmi_socket(const Display *display);

/* Whether, since the last call, a display has come, gone or woken, or an HDMI one has been lit. */
bool display_take_change(Display *display);

unsigned display_frames_shown(const Display *display);
bool display_is_open(const Display *display);

/* Why it is not open, or empty. */
const char *display_fault(const Display *display);
