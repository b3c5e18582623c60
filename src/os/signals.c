/* Signals become bytes in a pipe, so that a loop meets them between turns and misses none. */
#include "amazeng/os.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

static int ends[2] = {-1, -1};
static void (*before_crash)(void);

static void note(int signal)
{
    const int saved = errno;
    const uint8_t byte = (uint8_t)signal;
    /* It fails only when the pipe is full, and then the loop has plenty to wake up for. */
    const ssize_t written = write(ends[1], &byte, 1);
    (void)written;
    errno = saved;
}

static void handle(int signal, void (*handler)(int), int flags)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    sigemptyset(&action.sa_mask);
    sigaction(signal, &action, NULL);
}

static bool is_default(int signal)
{
    struct sigaction action;
    return sigaction(signal, NULL, &action) == 0 && action.sa_handler == SIG_DFL;
}

int signals_catch(const int *signals, size_t count)
{
    if (pipe(ends) != 0 || !system_prepare_descriptor(ends[0]) ||
        !system_prepare_descriptor(ends[1]))
        return -1;
    handle(SIGPIPE, SIG_IGN, 0);
    handle(SIGXFSZ, SIG_IGN, 0);
    for (size_t i = 0; i < count; i++)
        if (signals[i] != SIGHUP || is_default(SIGHUP)) /* nohup is to be obeyed */
            handle(signals[i], note, SA_RESTART);
    return ends[0];
}

int signals_next(void)
{
    uint8_t byte;
    return read(ends[0], &byte, 1) == 1 ? byte : 0;
}

void signals_suspend(void)
{
    handle(SIGTSTP, SIG_DFL, 0);
    (void)raise(SIGTSTP);
    handle(SIGTSTP, note, SA_RESTART);
}

static void crash(int signal)
{
    before_crash();
    handle(signal, SIG_DFL, 0);
    (void)raise(signal);
}

void signals_on_crash(void (*last_act)(void))
{
    static const int CRASHES[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV};
    before_crash = last_act;
    for (size_t i = 0; i < COUNT_OF(CRASHES); i++)
        if (is_default(CRASHES[i]))
            handle(CRASHES[i], crash, 0);
}
