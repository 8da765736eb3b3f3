/* The cabinet's window on the link's database. A worker thread copies what is wanted into a flat
 * struct whenever the file changes, so the frame loop never waits for it.
 *
 * While the file cannot be read, the last good copy stands. All calls belong to one thread. */
#pragma once

#include "store/link/link_db.h"

typedef struct LinkWatch LinkWatch;

/* Runs on the worker, inside one transaction. `view` arrives zeroed. It must bound what it reads
 * and doubt it, as it would anything from the network. */
typedef void LinkViewReader(LinkDb *db, void *view);

LinkWatch *link_watch_create(const char *state_dir, size_t view_size, LinkViewReader *read);
void link_watch_destroy(LinkWatch *watch);

/* Has the worker look at the file twice a second, for as long as this is being called. With
 * `wait`, for scripts, it waits for each look. Returns whether the view has changed. */
bool link_watch_tick(LinkWatch *watch, int64_t now_us, bool wait);

/* Zeroed until the first good read. The pointer stays valid for the watch's life. */
const void *link_watch_view(const LinkWatch *watch);
