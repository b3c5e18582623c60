/* All use of ncurses. Keys do not go through it: see keys.h. */
#ifndef AMAZENG_TERMINAL_H
#define AMAZENG_TERMINAL_H

#include "amazeng/canvas.h"

struct terminal_options {
    bool ascii, no_color;
    bool no_suspend; /* there is no shell for Ctrl-Z to go back to */
};

/* NULL if pictures can be drawn here, else why not and what to do. */
const char *terminal_unfit(void);

/* Each makes the canvas as large as the terminal. */
bool terminal_open(const struct terminal_options *options, struct canvas *canvas);
void terminal_refit(struct canvas *canvas);
void terminal_close(void);

/* Gives the terminal back for a while. */
void terminal_suspend(void);

/* Gives the terminal back from inside a signal handler. */
void terminal_rescue(void);

/* False, with nothing sent, if the terminal has no room for it now. */
bool terminal_show(const struct canvas *canvas, bool ring);

/* What has been typed. False when the terminal has gone. */
bool terminal_read(char *space, size_t size, struct bytes *typed);

#endif
