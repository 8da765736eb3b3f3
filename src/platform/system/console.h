/* Keeps the virtual console behind the picture deaf and dark. Input devices are grabbed as well,
 * but one that has just been plugged in is not yet, and it must not reach Ctrl+Alt+Del. */
#pragma once

#include <stdbool.h>

/* Only a service's console is taken: at a shell prompt, a crash would leave the keyboard dead.
 * Returns whether it was taken. */
bool console_take(void);
void console_give_back(void);
