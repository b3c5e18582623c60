/*
 * The modes of the terminal's driver. ncurses would set them only after all output has drained,
 * which on a stalled terminal is never.
 */
#ifndef TERM_TTY_H
#define TERM_TTY_H

#include <stdbool.h>

/* Passes keys on one by one, without echo. In the background, see terminal_acquire(). */
bool tty_acquire(bool no_suspend);

/* From tty_acquire() until tty_restore(). */
bool tty_is_acquired(void);

/* After SIGSTOP the shell may have the terminal, and to read or change it would stop us again. */
bool tty_in_background(void);

/* Sends a last sequence, even to a terminal that is stalled. Safe in a signal handler. */
void tty_restore(const char *sequence);

#endif
