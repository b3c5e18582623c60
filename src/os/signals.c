/* Signals become bytes in a pipe, so that a loop meets them between turns and misses none. */
#include "amazeng/os.h"

#include <assert.h>
#include <errno.h>
#include <signal.h>
#include <unistd.h>

enum { MAX_HANDLED = 16 };

static int ends[2] = {-1, -1};
static void (*before_crash)(void);

/* What the signals that we handle did before. */
static struct {
    int signal;
    struct sigaction action;
} replaced[MAX_HANDLED];
static size_t replaced_count;

static void note(int signal)
{
    const int saved = errno;
    const uint8_t byte = (uint8_t)signal;
    /* It fails only when the pipe is full, and then the loop has plenty to wake up for. */
    const ssize_t written = write(ends[1], &byte, 1);
    (void)written;
    errno = saved;
}

/* Without SA_RESTART, so that a call which job control has stopped returns to hear of SIGTERM. */
static void handle(int signal, void (*handler)(int), struct sigaction *before)
{
    struct sigaction action = {.sa_handler = handler};
    sigemptyset(&action.sa_mask);
    sigaction(signal, &action, before);
}

static void handle_until_released(int signal, void (*handler)(int))
{
    assert(replaced_count < MAX_HANDLED);
    replaced[replaced_count].signal = signal;
    handle(signal, handler, &replaced[replaced_count++].action);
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
    handle(SIGPIPE, SIG_IGN, NULL);
    handle(SIGXFSZ, SIG_IGN, NULL);
    for (size_t i = 0; i < count; i++)
        if (signals[i] != SIGHUP || is_default(SIGHUP)) /* nohup is to be obeyed */
            handle_until_released(signals[i], note);
    return ends[0];
}

void signals_restore(void)
{
    while (replaced_count > 0) {
        replaced_count--;
        sigaction(replaced[replaced_count].signal, &replaced[replaced_count].action, NULL);
    }
}

void signals_release(void)
{
    signals_restore();
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        close(ends[i]);
        ends[i] = -1;
    }
}

int signals_next(void)
{
    uint8_t byte;
    return read(ends[0], &byte, 1) == 1 ? byte : 0;
}

void signals_suspend(void)
{
    handle(SIGTSTP, SIG_DFL, NULL);
    (void)raise(SIGTSTP);
    handle(SIGTSTP, note, NULL);
}

static void crash(int signal)
{
    before_crash();
    handle(signal, SIG_DFL, NULL);
    (void)raise(signal);
}

void signals_on_crash(void (*last_act)(void))
{
    static const int CRASHES[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV};
    before_crash = last_act;
    for (size_t i = 0; i < COUNT_OF(CRASHES); i++)
        if (is_default(CRASHES[i]))
            handle_until_released(CRASHES[i], crash);
}
