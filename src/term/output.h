/*
 * Output that never waits for the terminal. ncurses blocks until all that it writes is taken, so it
 * writes to a socket of ours, and the bytes go on from there as the terminal has room for them.
 */
#ifndef TERM_OUTPUT_H
#define TERM_OUTPUT_H

#include <stdbool.h>
#include <stdio.h>

/* How much may be written to the stream after output_make_room() has said yes. */
enum { OUTPUT_ROOM = 64 * 1024 };

/* The stream to give ncurses, or NULL. */
FILE *output_open(void);
void output_close(void);

/* Queues a short control sequence after what ncurses has written. */
void output_add(const char *sequence);

/* Both are false if the terminal is stalled. The first sends only if it must, and the second all.
 */
bool output_make_room(void);
bool output_send(void);

/* Forgets what has not been sent. */
void output_discard(void);

/* Writes past the queue, if the terminal has room now. Safe in a signal handler. */
void output_write_now(const char *sequence);

#endif
