/* Whose files these are. A command under sudo must leave what the service's own user can write, and
 * nobody outside that user's group may read a PIN or a player's code. */
#pragma once

#include <stdbool.h>

enum { OWNER_FILE_MODE = 0640, OWNER_FOLDER_MODE = 0750 };

/* Until owner_leave, root's calling thread opens and makes files as the owner of that folder. For
 * any other user, or a folder that is not there, neither does anything. They do not nest. */
void owner_become(const char *folder);
void owner_leave(void);

/* Makes a lasting folder for its owner and group, unless it is there. On failure errno is set. */
bool owner_make_folder(const char *path);

/* Takes away other users' rights to whatever matches a pattern in that folder. */
void owner_shut_out_others(const char *folder, const char *pattern);
