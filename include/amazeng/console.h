/* The terminal together with the signals that concern it: keys in, pictures out. */
#ifndef AMAZENG_CONSOLE_H
#define AMAZENG_CONSOLE_H

#include <poll.h>

#include "amazeng/exit_report.h"
#include "amazeng/terminal.h"
#include "amazeng/ui.h"

enum { CONSOLE_READ_SIZE = 1024 };

/* Times the terminal's answers to cursor-position queries, with one unanswered at most. */
struct lag_meter {
    enum { LAG_UNKNOWN, LAG_ASKED, LAG_ANSWERED } state;
    millis asked_at;
    uint8_t samples;
    millis least; /* NEVER until the first answer */
};

struct console {
    struct canvas canvas; /* as large as the terminal; for terminal_show() */
    bool ascii;           /* by choice, or because the locale is not UTF-8 */

    /* The rest is private to console.c. */
    bool unicode; /* the user's locale can draw more than ASCII */
    int signals;
    bool interrupted; /* by a signal, or because the terminal has hung up */
    struct lag_meter lag;
    struct key_reader reader;
    char typed[CONSOLE_READ_SIZE];
    struct bytes unread;
    bool typed_alone; /* the last read was a single byte */
};

/* Check before anything is done that would need undoing. */
bool console_check(struct exit_report *report);
bool console_open(struct console *console, const struct screen_options *screen,
                  struct exit_report *report);

/*
 * Leaves the terminal and the signals as they were found, so that it can be opened again. True if
 * it was interrupted by a signal or a hang-up, after which the program should end.
 */
bool console_close(struct console *console);

/* The options of the same names, changed while it is open. Draw the canvas again afterwards. */
void console_set_look(struct console *console, bool ascii, bool no_color);

/*
 * Waits for a key, a signal, the other descriptor or the deadline. False, from then on, once a
 * signal to exit has come or the terminal has hung up.
 */
bool console_wait(struct console *console, struct pollfd *other, millis deadline);

/* The keys that the last wait brought, one by one. */
bool console_next_key(struct console *console, millis now, struct key *key);

/*
 * Takes a sample of the round trip to the terminal, if one is due. It never waits, so call it on
 * every turn while nothing much is being drawn.
 */
void console_measure_lag(struct console *console);

/* The least round trip so far, or 0 if the terminal has never answered. */
millis console_lag(const struct console *console);

#endif
