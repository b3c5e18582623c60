#include "amazeng/console.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "amazeng/os.h"

enum exit_status console_check(void)
{
    const char *cause = terminal_unfit();
    return cause ? FAIL(EXIT_FAILED, "%s", cause) : EXIT_OK;
}

enum exit_status console_open(struct console *console, struct terminal_options options)
{
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};

    options.ascii = !glyph_use_locale() || options.ascii;
    *console = (struct console){.ascii = options.ascii,
                                .signals = signals_catch(SIGNALS, COUNT_OF(SIGNALS))};
    if (console->signals < 0 || !terminal_open(&options, &console->canvas))
        return FAIL(EXIT_FAILED, "cannot start the screen: %s", strerror(errno));
    signals_on_crash(terminal_rescue);
    return EXIT_OK;
}

/* False if it is time to leave. */
static bool take_signals(struct console *console)
{
    for (int signal; (signal = signals_next());) {
        if (signal == SIGTSTP) {
            terminal_suspend();
            signals_suspend();
        } else if (signal != SIGCONT && signal != SIGWINCH) {
            return false;
        }
    }
    terminal_refit(&console->canvas);
    return true;
}

bool console_wait(struct console *console, struct pollfd *other, millis deadline)
{
    enum { KEYS, SIGNALS, OUTPUT, OTHER, COUNT };
    struct pollfd fds[COUNT] = {
        [KEYS] = {.fd = STDIN_FILENO, .events = POLLIN},
        [SIGNALS] = {.fd = console->signals, .events = POLLIN},
        [OUTPUT] = {.fd = console->stalled ? STDOUT_FILENO : -1, .events = POLLOUT},
        [OTHER] = *other,
    };
    const int timeout = clock_timeout(deadline, clock_now());

    poll(fds, COUNT, timeout);
    if (fds[SIGNALS].revents) {
        if (!take_signals(console))
            return false;
        poll(fds, COUNT, 0); /* it may have been stopped for long, and the keys flushed */
    }
    other->revents = fds[OTHER].revents;
    if ((fds[KEYS].revents | fds[OUTPUT].revents) & (POLLHUP | POLLERR | POLLNVAL))
        return false;
    if (!fds[KEYS].revents)
        return true;
    const bool alive = terminal_read(console->typed, sizeof console->typed, &console->unread);
    console->typed_alone = console->unread.length == 1;
    return alive;
}

bool console_next_key(struct console *console, millis now, struct key *key)
{
    while (console->unread.length > 0) {
        console->unread.length--;
        *key = keys_feed(&console->reader, *console->unread.data++, console->typed_alone, now);
        if (key->kind == KEY_IS_REDRAW)
            terminal_refit(&console->canvas);
        else if (key->kind != KEY_IS_NOTHING)
            return true;
    }
    return false;
}

void console_show(struct console *console, bool ring_bell)
{
    console->stalled = !terminal_show(&console->canvas, ring_bell || console->bell_due);
    console->bell_due = console->stalled && (ring_bell || console->bell_due);
}

void console_close(struct console *console)
{
    terminal_close();
    canvas_free(&console->canvas);
}
