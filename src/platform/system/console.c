#include "platform/system/console.h"

#include <linux/kd.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

bool console_take(void)
{
    if (!getenv("INVOCATION_ID") || ioctl(STDIN_FILENO, KDSKBMODE, K_OFF) != 0)
        return false;
    ioctl(STDIN_FILENO, KDSETMODE, KD_GRAPHICS);
    return true;
}

void console_give_back(void)
{
    ioctl(STDIN_FILENO, KDSETMODE, KD_TEXT);
    ioctl(STDIN_FILENO, KDSKBMODE, K_UNICODE);
}
