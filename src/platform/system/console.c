#include "platform/system/console.h"

#include <linux/kd.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

ConsoleUse console_take(void)
{
    int mode;
    if (ioctl(STDIN_FILENO, KDGKBMODE, &mode) != 0)
        return CONSOLE_NONE;
    if (!getenv("NOTIFY_SOCKET"))
        return CONSOLE_AT_PROMPT;
    ioctl(STDIN_FILENO, KDSKBMODE, K_OFF);
    ioctl(STDIN_FILENO, KDSETMODE, KD_GRAPHICS);
    return CONSOLE_TAKEN;
}

void console_give_back(void)
{
    ioctl(STDIN_FILENO, KDSETMODE, KD_TEXT);
    ioctl(STDIN_FILENO, KDSKBMODE, K_UNICODE);
}
