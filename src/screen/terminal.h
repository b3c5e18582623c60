/* All use of ncurses. Keys do not go through it: see keys.h. */
#ifndef SCREEN_TERMINAL_H
#define SCREEN_TERMINAL_H

#include "amazeng/screen.h"
#include "canvas.h"

/* Each makes the canvas as large as the terminal. */
bool terminal_open(const struct screen_options *options, struct canvas *canvas);
void terminal_refit(struct canvas *canvas);
void terminal_close(void);

/* False, with nothing sent, if the terminal has no room for it now. */
bool terminal_show(const struct canvas *canvas, bool ring);

/* What has been typed. False when the terminal has gone. */
bool terminal_read(char *space, size_t size, struct bytes *typed);

#endif
