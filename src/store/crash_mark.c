#include "store/crash_mark.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/common.h"

enum { MARK_MODE = 0644, HANDLER_STACK_SIZE = 64 * 1024 };

enum { STATE_FOLDER, RUNTIME_FOLDER, FOLDERS };

static const char *const MARKS[] = {"crashed", "crashed-again"};
static const int FATAL[] = {SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL};

/* A signal handler can reach nothing but statics. */
static volatile sig_atomic_t folders[FOLDERS] = {-1, -1};
static struct sigaction earlier[COUNT_OF(FATAL)];
static char handler_stack[HANDLER_STACK_SIZE];

static void restore_handlers(void)
{
    for (int i = 0; i < COUNT_OF(FATAL); i++)
        sigaction(FATAL[i], &earlier[i], NULL);
}

static bool add_mark(int folder)
{
    for (int i = 0; i < COUNT_OF(MARKS); i++) {
        int file = openat(folder, MARKS[i], O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, MARK_MODE);
        if (file >= 0)
            return close(file) == 0;
    }
    return false;
}

/* On return a fault strikes again by itself; a signal that was sent has to be sent again. */
static void leave_mark(int number, siginfo_t *info, void *context)
{
    (void)context;
    if (!add_mark(folders[STATE_FOLDER]))
        add_mark(folders[RUNTIME_FOLDER]);
    restore_handlers();
    if (info->si_code <= 0)
        raise(number);
}

static void install_handlers(void)
{
    /* A stack overflow leaves no room to run the handler on the usual stack. */
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE))
        sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, NULL);
    struct sigaction action = {.sa_sigaction = leave_mark, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    for (int i = 0; i < COUNT_OF(FATAL); i++)
        sigaction(FATAL[i], &action, &earlier[i]);
}

int crash_mark_watch(int folder)
{
    const char *runtime = getenv("RUNTIME_DIRECTORY");
    if (folders[STATE_FOLDER] < 0) {
        install_handlers();
        folders[RUNTIME_FOLDER] = runtime ? open(runtime, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
    }
    folders[STATE_FOLDER] = folder;
    int count = 0;
    for (int place = 0; place < FOLDERS; place++) {
        for (int i = 0; i < COUNT_OF(MARKS); i++)
            count += faccessat(folders[place], MARKS[i], F_OK, 0) == 0;
    }
    return count;
}

void crash_mark_clear(void)
{
    for (int place = 0; place < FOLDERS; place++) {
        for (int i = 0; i < COUNT_OF(MARKS); i++)
            unlinkat(folders[place], MARKS[i], 0);
    }
}

void crash_mark_stop_watching(int folder)
{
    if (folder < 0 || folders[STATE_FOLDER] != folder)
        return;
    restore_handlers();
    if (folders[RUNTIME_FOLDER] >= 0)
        close(folders[RUNTIME_FOLDER]);
    folders[STATE_FOLDER] = folders[RUNTIME_FOLDER] = -1;
}
