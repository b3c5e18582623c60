/* All use of ncurses. No call here waits for the terminal. For keys, see keys.h. */
#ifndef AMAZENG_TERMINAL_H
#define AMAZENG_TERMINAL_H

#include "amazeng/canvas.h"

/* NULL if pictures can be drawn here, else why not and what to do. */
const char *terminal_check(void);

/*
 * Makes the canvas as large as the terminal, and changes nothing until terminal_acquire().
 * no_suspend is for a player with no shell for Ctrl-Z to go back to.
 */
bool terminal_open(struct canvas *canvas, bool no_suspend);
void terminal_close(void);

/*
 * Sets the terminal's modes, fits the canvas to it, and has the next picture drawn in full. In the
 * background it stops the process, and is false with EINTR when a signal has woken it.
 */
bool terminal_acquire(struct canvas *canvas);

/* It is acquired, and this process is in the foreground. */
bool terminal_in_foreground(void);

/* Leaves the terminal as it was found. The second is for a signal handler. */
void terminal_restore(void);
void terminal_restore_on_crash(void);

/* Takes effect with the next picture. */
void terminal_set_look(struct canvas *canvas, bool ascii, bool no_color);

/* False if it cannot be asked now. Most terminals answer, with KEY_IS_CURSOR_REPORT. */
bool terminal_ask_for_cursor(void);

/* Sends as much as the terminal has room for. The bell waits with the picture. */
void terminal_show(const struct canvas *canvas, bool ring_bell);

/* Only that area, which has no text in it. It is left for the next picture if it is too large. */
void terminal_show_part(const struct canvas *canvas, struct area area);

/* Something is still to be sent. Show the newest picture when the terminal has room again. */
bool terminal_is_stalled(void);

#endif
