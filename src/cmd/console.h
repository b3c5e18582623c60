/* The screen together with the signals that concern it, for every subcommand that has one. */
#ifndef CMD_CONSOLE_H
#define CMD_CONSOLE_H

#include <poll.h>

#include "cmd.h"

struct console {
    struct screen *screen;
    int signals;
};

enum console_event { CONSOLE_NOTHING, CONSOLE_KEYS, CONSOLE_LEAVE };

/* Both complain when they fail. Check first, before anything is done that would need undoing. */
enum exit_status console_check(void);
enum exit_status console_open(struct console *console, const struct screen_options *options);

/* Until a key, a signal, the other descriptor, the deadline, or the screen's own. */
enum console_event console_wait(struct console *console, struct pollfd *other, millis deadline);
void console_close(struct console *console);

#endif
