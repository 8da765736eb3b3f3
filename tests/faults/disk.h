/* A disk that fails, or loses power, at a chosen call.
 *
 * The files of one real folder stand for the kernel's cache, and a log says which changes to them
 * have reached the disk. It promises no more than POSIX does: a file's bytes last once the file is
 * synced, and a name once its folder is. As on Linux, bytes whose sync has failed can still be
 * read, but are never written. disk_calls.h leads a program's calls here. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

/* What a power cut leaves of the changes that were not synced. */
typedef enum {
    CUT_DROPS,
    CUT_KEEPS,
    CUT_TEARS, /* each sector by chance, and each folder's changes up to a point */
} Cut;

/* Calls are numbered from 1, and 0 is never. */
typedef struct {
    int fail_at, error; /* EIO or ENOSPC. A long write that fails is partly done. */
    bool lasts;         /* A disk that stays full can still sync, rename and delete. */
    int cut_at;         /* That call is the first not to happen. */
    Cut cut;
    bool ignores_syncs;
} Mishap;

/* Takes what is in the folder as the state that each run begins from. */
void disk_adopt(const char *folder);
void disk_release(void);

/* Puts that state back, and follows changes. Calls are counted only from disk_arm. */
void disk_begin(Mishap mishap);
void disk_arm(void);
int disk_calls(void);

bool disk_is_cut(void);
void disk_mend(void);

/* Cuts the power, if it is still on. From then on every call fails. */
void disk_cut(void);

/* With every file closed: leaves in the folder what had reached the disk, and stops following. */
void disk_restart(void);

/* In place of the C library's. Outside the folder they do as it does, but sync nothing. */
int disk_open(const char *path, int flags, mode_t mode);
int disk_mkdir(const char *path, mode_t mode);
int disk_rename(const char *from, const char *to);
int disk_unlink(const char *path);
ssize_t disk_write(int file, const void *bytes, size_t size, off_t at); /* -1: where it stands */
int disk_truncate(int file, off_t size);
int disk_sync(int file);
