/*
 * Output that never waits for the terminal. ncurses blocks until all that it writes is taken, so it
 * writes to a socket of ours, and the bytes go on from there as the terminal has room for them.
 */
#ifndef TERM_OUTPUT_H
#define TERM_OUTPUT_H

#include <stdbool.h>
#include <stdio.h>

/* The most that output_reserve() can promise at once. */
enum { OUTPUT_ROOM = 64 * 1024 };

/* The stream to give ncurses, or NULL. */
FILE *output_open(void);
void output_close(void);

/* Queues a short control sequence after what ncurses has written. */
void output_add(const char *sequence);

/* Makes sure that so many bytes can be written to the stream. False if the terminal is stalled. */
bool output_reserve(size_t bytes);

/* Sends all that is queued. False if the terminal is stalled. */
bool output_send(void);

/* Whether the last attempt to send left something. */
bool output_is_stalled(void);

/* Forgets what has not been sent. */
void output_discard(void);

/* Writes past the queue, if the terminal has room now. Safe in a signal handler. */
void output_write_now(const char *sequence);

#endif
