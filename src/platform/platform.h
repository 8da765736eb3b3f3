/* The real machine: a cabinet's own devices, or a window on a desktop.
 *
 *     Pace pace = platform_wait(platform, fd);
 *     for (int tick = 0; tick < pace.ticks; tick++) {
 *         input = platform_read(platform, &report);
 *         ... tick ...
 *         platform_obey(platform, &request);
 *     }
 *     if (platform_wants_picture(platform))
 *         platform_show(platform, ... draw for platform_viewport(platform) ...);
 *
 * Missing or failing hardware is never an error: it shows in the report, and is waited for. */
#pragma once

#include "audio/output.h"
#include "config/settings.h"
#include "gfx/draw_list.h"
#include "gfx/viewport.h"
#include "platform/pacer.h"
#include "ui/input.h"
#include "ui/machine.h"

typedef struct Platform Platform;

/* What the viewport will probably be. Unlike opening the display, this takes no time. */
Viewport platform_likely_viewport(const Settings *settings);

/* Whether the display will try a GPU first. */
bool platform_wants_gpu(const Settings *settings);

/* Both arguments must outlive it. Changes to the settings take effect at the next frame. */
Platform *platform_open(const Settings *settings, Sound *sound);
void platform_close(Platform *platform);

/* Waits for the last frame to reach the screen, and for the next to fall due. While asleep it waits
 * a second instead, or until there is input or `wake_fd` is readable. */
Pace platform_wait(Platform *platform, int wake_fd);

const InputFrame *platform_read(Platform *platform, MachineReport *report);
void platform_obey(Platform *platform, const MachineRequest *request);

/* The pointer stays valid; what it describes changes only in platform_wait. */
const Viewport *platform_viewport(const Platform *platform);

/* Asleep, it wants one picture, which should be black. */
bool platform_wants_picture(const Platform *platform);
void platform_show(Platform *platform, const DrawList *list);

/* Whether input has arrived that no tick has seen yet. */
bool platform_input_pending(const Platform *platform);

/* Logs how many frames, touches and presses there have been. */
void platform_log_tally(const Platform *platform);

/* Whether a desktop user has closed the window, or one at a console's prompt has typed Ctrl+C. */
bool platform_close_asked(const Platform *platform);
