#include "store/crash_mark.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "base/common.h"

enum { MARK_MODE = 0644, HANDLER_STACK_SIZE = 64 * 1024 };

static const char MARK[] = "crashed";
static const int FATAL[] = {SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL};

/* A signal handler can reach nothing but statics. */
static volatile sig_atomic_t watched_folder = -1;
static struct sigaction earlier[COUNT_OF(FATAL)];
static char handler_stack[HANDLER_STACK_SIZE];

static void restore_handlers(void)
{
    for (int i = 0; i < COUNT_OF(FATAL); i++)
        sigaction(FATAL[i], &earlier[i], NULL);
}

/* On return a fault strikes again by itself; a signal that was sent has to be sent again. */
static void leave_mark(int number, siginfo_t *info, void *context)
{
    (void)context;
    close(openat(watched_folder, MARK, O_WRONLY | O_CREAT | O_CLOEXEC, MARK_MODE));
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

bool crash_mark_watch(int folder)
{
    if (watched_folder < 0)
        install_handlers();
    watched_folder = folder;
    return unlinkat(folder, MARK, 0) == 0;
}

void crash_mark_stop_watching(int folder)
{
    if (folder >= 0 && watched_folder == folder) {
        restore_handlers();
        watched_folder = -1;
    }
}
