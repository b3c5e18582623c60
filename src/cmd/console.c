#include "console.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "amazeng/os.h"

enum exit_status console_check(void)
{
    const char *cause = screen_unfit();
    return cause ? FAIL(EXIT_FAILED, "%s", cause) : EXIT_OK;
}

enum exit_status console_open(struct console *console, const struct screen_options *options)
{
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};

    console->signals = signals_catch(SIGNALS, COUNT_OF(SIGNALS));
    console->screen = console->signals >= 0 ? screen_open(options) : NULL;
    if (!console->screen)
        return FAIL(EXIT_FAILED, "cannot start the screen: %s", strerror(errno));
    signals_on_crash(screen_rescue);
    return EXIT_OK;
}

/* False if it is time to leave. */
static bool take_signals(struct console *console)
{
    for (int signal; (signal = signals_next());) {
        if (signal == SIGTSTP) {
            screen_suspend();
            signals_suspend();
        } else if (signal != SIGCONT && signal != SIGWINCH) {
            return false;
        }
    }
    screen_refit(console->screen);
    return true;
}

enum console_event console_wait(struct console *console, struct pollfd *other, millis deadline)
{
    enum { KEYS, SIGNALS, OUTPUT, OTHER, COUNT };
    struct pollfd fds[COUNT] = {
        [KEYS] = {.fd = STDIN_FILENO, .events = POLLIN},
        [SIGNALS] = {.fd = console->signals, .events = POLLIN},
        [OUTPUT] = {.fd = screen_is_stalled(console->screen) ? STDOUT_FILENO : -1,
                    .events = POLLOUT},
        [OTHER] = *other,
    };
    const int timeout =
        clock_timeout(earlier(deadline, screen_deadline(console->screen)), clock_now());

    poll(fds, COUNT, timeout);
    if (fds[SIGNALS].revents) {
        if (!take_signals(console))
            return CONSOLE_LEAVE;
        poll(fds, COUNT, 0); /* it may have been stopped for long, and the keys flushed */
    }
    other->revents = fds[OTHER].revents;
    if ((fds[KEYS].revents | fds[OUTPUT].revents) & (POLLHUP | POLLERR | POLLNVAL))
        return CONSOLE_LEAVE;
    return fds[KEYS].revents ? CONSOLE_KEYS : CONSOLE_NOTHING;
}

void console_close(struct console *console)
{
    screen_close(console->screen);
    console->screen = NULL;
}
