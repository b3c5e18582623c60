/* The terminal together with the signals that concern it: keys in, pictures out. */
#ifndef AMAZENG_CONSOLE_H
#define AMAZENG_CONSOLE_H

#include <poll.h>

#include "amazeng/keys.h"
#include "amazeng/print_error.h"
#include "amazeng/terminal.h"

enum { CONSOLE_READ_SIZE = 1024 };

struct console {
    struct canvas canvas; /* as large as the terminal */
    bool ascii;           /* by choice, or because the locale has nothing better */

    int signals;
    bool stalled; /* the last picture was held back */
    bool bell_due;
    struct key_reader reader;
    char typed[CONSOLE_READ_SIZE];
    struct bytes unread;
    bool typed_alone; /* the last read was a single byte */
};

/* Both print the error when they fail. Check before anything is done that would need undoing. */
enum exit_status console_check(void);
enum exit_status console_open(struct console *console, struct terminal_options options);
void console_close(struct console *console);

/*
 * Waits for a key, a signal, the other descriptor or the deadline. False when it is time to leave:
 * a signal has said so, or the terminal has gone.
 */
bool console_wait(struct console *console, struct pollfd *other, millis deadline);

/* The keys that the last wait brought, one by one. */
bool console_next_key(struct console *console, millis now, struct key *key);

/* Sends the canvas to the terminal, or holds it back until the terminal has room. */
void console_show(struct console *console, bool ring_bell);

#endif
