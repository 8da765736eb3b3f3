/* Finds the USB stick for backups. A udev rule mounts it on a cabinet, as a desktop does itself. */
#pragma once

#include <stddef.h>

/* The newest writable mount under /run/media or /media, or nothing. */
void usb_stick_find(char *folder, size_t size);
