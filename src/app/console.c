#include "amazeng/console.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "amazeng/os.h"

#define LAG_SAMPLE_GAP ((millis)900)     /* under 1 s, so each clock tick can take a sample */
#define INPUT_TIMEOUT ((millis)500)      /* for input that is known to be on its way */
#define DRAIN_LIMIT (3 * SECOND)         /* for all such input, before the terminal is restored */
#define SIGNAL_DRAIN_LIMIT ((millis)400) /* the same, after a signal to exit */

enum { LAG_SAMPLES = 4 }; /* no more, since each answer wakes a client that is idle */

bool console_check(struct exit_report *report)
{
    const char *cause = terminal_check();
    return cause ? FAIL(report, EXIT_FAILED, "%s", cause) : true;
}

/* False when the terminal has gone. */
static bool read_input(struct console *console)
{
    const ssize_t count = read(STDIN_FILENO, console->typed, sizeof console->typed);

    console->unread = (struct bytes){console->typed, count > 0 ? (size_t)count : 0};
    console->typed_alone = count == 1;
    return count > 0 || (count < 0 && (errno == EINTR || errno == EAGAIN));
}

static void take_cursor_report(struct lag_meter *lag, millis now)
{
    if (lag->state != LAG_ASKED)
        return;
    lag->state = LAG_ANSWERED;
    lag->samples++;
    lag->least = earlier(lag->least, now - lag->asked_at);
}

static struct key decode_byte(struct console *console, millis now)
{
    const struct key key = keys_take(&console->reader, &console->unread, console->typed_alone, now);
    if (key.kind == KEY_IS_CURSOR_REPORT)
        take_cursor_report(&console->lag, now);
    return key;
}

/* Until when an answer or the rest of a paste may still come. 0 if neither is expected. */
static millis input_expected_until(const struct console *console)
{
    const struct lag_meter *lag = &console->lag;
    return later(console->reader.pasting ? console->reader.last_byte_at + INPUT_TIMEOUT : 0,
                 lag->state == LAG_ASKED ? lag->asked_at + console_lag(console) + INPUT_TIMEOUT
                                         : 0);
}

/* Reads and drops the input that is still on its way, which would otherwise land in the shell. */
static void drain_input(struct console *console)
{
    const millis limit = clock_now() + (console->interrupted ? SIGNAL_DRAIN_LIMIT : DRAIN_LIMIT);
    struct pollfd keys = {.fd = STDIN_FILENO, .events = POLLIN};

    while (terminal_in_foreground()) {
        while (console->unread.length > 0)
            decode_byte(console, clock_now());
        const millis deadline = earlier(limit, input_expected_until(console));
        if (clock_now() >= limit || poll(&keys, 1, clock_timeout(deadline, clock_now())) != 1 ||
            !read_input(console))
            break;
    }
    console->unread.length = 0;
    console->reader = (struct key_reader){.layout = console->reader.layout};
    console->lag.state = LAG_UNKNOWN; /* an answer that comes now would time the suspension */
}

static bool asks_to_exit(int signal)
{
    return signal != SIGTSTP && signal != SIGCONT && signal != SIGWINCH;
}

/* Handles the pending signals. Unless one ends the program, it acquires the terminal again. */
static void handle_signals(struct console *console)
{
    do {
        for (int signal; !console->interrupted && (signal = signals_next());) {
            console->interrupted = asks_to_exit(signal);
            if (signal == SIGTSTP) {
                drain_input(console);
                terminal_restore();
                signals_suspend();
            }
        }
        if (console->interrupted || terminal_acquire(&console->canvas))
            return;
    } while (errno == EINTR);
    console->interrupted = true;
}

bool console_open(struct console *console, const struct screen_options *screen,
                  struct exit_report *report)
{
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};

    *console = (struct console){.unicode = glyph_use_locale(),
                                .signals = signals_catch(SIGNALS, COUNT_OF(SIGNALS)),
                                .lag.least = NEVER};
    locale_use_utf8();
    if (console->signals < 0 || !terminal_open(&console->canvas, screen->guest)) {
        const int cause = errno;
        signals_release();
        canvas_free(&console->canvas);
        return FAIL(report, EXIT_FAILED, "cannot start the screen: %s", strerror(cause));
    }
    console_set_look(console, screen->ascii, screen->no_color);
    signals_on_crash(terminal_restore_on_crash);
    handle_signals(console);
    return true;
}

bool console_close(struct console *console)
{
    drain_input(console);
    terminal_close();
    signals_restore(); /* first, so that none can come after the last look */
    for (int signal; !console->interrupted && (signal = signals_next());)
        console->interrupted = asks_to_exit(signal);
    signals_release();
    canvas_free(&console->canvas);
    return console->interrupted;
}

void console_set_look(struct console *console, bool ascii, bool no_color)
{
    console->ascii = ascii || !console->unicode;
    terminal_set_look(&console->canvas, console->ascii, no_color);
}

bool console_wait(struct console *console, struct pollfd *other, millis deadline)
{
    enum { KEYS, SIGNALS, OUTPUT, OTHER, COUNT };
    struct pollfd fds[COUNT] = {
        [KEYS] = {.fd = STDIN_FILENO, .events = POLLIN},
        [SIGNALS] = {.fd = console->signals, .events = POLLIN},
        [OUTPUT] = {.fd = terminal_is_stalled() ? STDOUT_FILENO : -1, .events = POLLOUT},
        [OTHER] = *other,
    };

    if (console->interrupted)
        return false;
    if (poll(fds, COUNT, clock_timeout(deadline, clock_now())) < 0 || fds[SIGNALS].revents) {
        handle_signals(console);
        poll(fds, COUNT, 0); /* it may have been stopped for long, and the keys flushed */
    }
    other->revents = fds[OTHER].revents;
    if ((fds[KEYS].revents | fds[OUTPUT].revents) & (POLLHUP | POLLERR | POLLNVAL))
        console->interrupted = true;
    if (!console->interrupted && fds[KEYS].revents)
        console->interrupted = !read_input(console);
    return !console->interrupted;
}

bool console_next_key(struct console *console, millis now, struct key *key)
{
    while (console->unread.length > 0) {
        *key = decode_byte(console, now);
        if (key->kind == KEY_IS_REDRAW)
            handle_signals(console);
        else if (key->kind != KEY_IS_NOTHING && key->kind != KEY_IS_CURSOR_REPORT)
            return true;
    }
    return false;
}

void console_measure_lag(struct console *console)
{
    struct lag_meter *lag = &console->lag;
    const millis now = clock_now();

    if (lag->state == LAG_ASKED || lag->samples == LAG_SAMPLES ||
        (lag->state == LAG_ANSWERED && now - lag->asked_at < LAG_SAMPLE_GAP))
        return;
    if (terminal_ask_for_cursor()) {
        lag->state = LAG_ASKED;
        lag->asked_at = now;
    }
}

millis console_lag(const struct console *console)
{
    return console->lag.least == NEVER ? 0 : console->lag.least;
}
