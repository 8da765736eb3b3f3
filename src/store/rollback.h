/* The database after an update has failed, and the release before it runs again. */
#pragma once

/* If the update had migrated the database, sets that aside as newer-N.db and puts back the copy
 * from just before. Call it before store_open. After a power cut, the next start finishes it. */
void rollback_database(const char *folder);
