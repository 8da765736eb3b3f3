/* Keeps the virtual console behind the picture deaf and dark. Input devices are grabbed as well,
 * but one that has just been plugged in is not yet, and it must not reach Ctrl+Alt+Del. */
#pragma once

typedef enum {
    CONSOLE_NONE,
    CONSOLE_TAKEN,
    /* Somebody typed the command there. It is left as it is, since a crash would leave it dead. */
    CONSOLE_AT_PROMPT,
} ConsoleUse;

/* Looks at standard input, and takes it if it is a service's virtual console. */
ConsoleUse console_take(void);
void console_give_back(void);
