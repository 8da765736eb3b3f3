#include "store/link/link_watch.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"
#include "base/memory.h"
#include "base/strings.h"

enum { LOOK_EVERY_US = 500 * 1000 };

struct LinkWatch {
    Path state_dir;
    LinkViewReader *read;
    size_t view_size;
    void *view;
    int64_t next_look_us;
    bool looking;

    pthread_t thread;
    sem_t asked, answered;
    atomic_bool stopping;

    /* The worker's, from `asked` until `answered`. */
    LinkDb *db;
    void *draft;
    bool has_draft;
    Error logged;
};

static void give_up(LinkWatch *watch, const Error *error)
{
    if (!string_equal(error->text, watch->logged.text))
        log_warning("the link's database cannot be read: %s", error->text);
    watch->logged = *error;
    watch->has_draft = false;
    link_db_close(watch->db);
    watch->db = NULL;
}

static void look(LinkWatch *watch)
{
    Error error;
    watch->has_draft = false;
    if (watch->db && link_db_has_moved(watch->db)) {
        link_db_close(watch->db);
        watch->db = NULL;
    }
    if (access(link_db_path(watch->state_dir.text).text, F_OK) != 0 && errno == ENOENT)
        return;
    if (!watch->db && !(watch->db = link_db_open_read_only(watch->state_dir.text, &error))) {
        give_up(watch, &error);
        return;
    }
    link_db_begin(watch->db);
    watch->has_draft = link_db_has_changed(watch->db);
    if (watch->has_draft) {
        memset(watch->draft, 0, watch->view_size);
        watch->read(watch->db, watch->draft);
    }
    if (!link_db_end(watch->db, &error))
        give_up(watch, &error);
}

static void take(sem_t *semaphore)
{
    while (sem_wait(semaphore) != 0)
        REQUIRE(errno == EINTR);
}

static void *work(void *user)
{
    LinkWatch *watch = user;
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, NULL);
    for (take(&watch->asked); !watch->stopping; take(&watch->asked)) {
        look(watch);
        sem_post(&watch->answered);
    }
    return NULL;
}

LinkWatch *link_watch_create(const char *state_dir, size_t view_size, LinkViewReader *read)
{
    LinkWatch *watch = memory_zeroed(sizeof *watch);
    string_copy(watch->state_dir.text, sizeof watch->state_dir.text, state_dir);
    watch->read = read;
    watch->view_size = view_size;
    watch->view = memory_zeroed(view_size);
    watch->draft = memory_zeroed(view_size);
    REQUIRE(sem_init(&watch->asked, 0, 0) == 0 && sem_init(&watch->answered, 0, 0) == 0);
    REQUIRE(pthread_create(&watch->thread, NULL, work, watch) == 0);
    return watch;
}

void link_watch_destroy(LinkWatch *watch)
{
    if (!watch)
        return;
    watch->stopping = true;
    sem_post(&watch->asked);
    pthread_join(watch->thread, NULL);
    sem_destroy(&watch->asked);
    sem_destroy(&watch->answered);
    link_db_close(watch->db);
    free(watch->view);
    free(watch->draft);
    free(watch);
}

bool link_watch_tick(LinkWatch *watch, int64_t now_us, bool wait)
{
    if (!watch->looking && now_us >= watch->next_look_us) {
        watch->next_look_us = now_us + LOOK_EVERY_US;
        watch->looking = true;
        sem_post(&watch->asked);
    }
    if (!watch->looking || (!wait && sem_trywait(&watch->answered) != 0))
        return false;
    if (wait)
        take(&watch->answered);
    watch->looking = false;
    if (!watch->has_draft || memcmp(watch->view, watch->draft, watch->view_size) == 0)
        return false;
    memcpy(watch->view, watch->draft, watch->view_size);
    return true;
}

const void *link_watch_view(const LinkWatch *watch)
{
    return watch->view;
}
