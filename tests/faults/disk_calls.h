/* Gives a whole program, SQLite included, disk.h's calls in place of the C library's. Include it in
 * one file. A change made by any other call is lost at each power cut, so none can slip past. */
#pragma once

#include <fcntl.h>
#include <stdarg.h>

#include "faults/disk.h"

#define IN_PLACE_OF(symbol, type, parameters)                                                      \
    type in_place_of_##symbol parameters __asm__(#symbol);                                         \
    type in_place_of_##symbol parameters

IN_PLACE_OF(open64, int, (const char *path, int flags, ...))
{
    va_list rest;
    va_start(rest, flags);
    mode_t mode = flags & O_CREAT ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    return disk_open(path, flags, mode);
}

IN_PLACE_OF(mkdir, int, (const char *path, mode_t mode))
{
    return disk_mkdir(path, mode);
}

IN_PLACE_OF(rename, int, (const char *from, const char *to))
{
    return disk_rename(from, to);
}

IN_PLACE_OF(unlink, int, (const char *path))
{
    return disk_unlink(path);
}

IN_PLACE_OF(write, ssize_t, (int file, const void *bytes, size_t size))
{
    return disk_write(file, bytes, size, -1);
}

IN_PLACE_OF(pwrite64, ssize_t, (int file, const void *bytes, size_t size, off_t at))
{
    return disk_write(file, bytes, size, at);
}

IN_PLACE_OF(ftruncate64, int, (int file, off_t size))
{
    return disk_truncate(file, size);
}

IN_PLACE_OF(fsync, int, (int file))
{
    return disk_sync(file);
}

IN_PLACE_OF(fdatasync, int, (int file))
{
    return disk_sync(file);
}
