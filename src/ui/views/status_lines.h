/* What a game has to tell the player now, beside the board or on a page. */
#ifndef UI_STATUS_LINES_H
#define UI_STATUS_LINES_H

#include "ui/view.h"

/* Warnings, notices, and what the rival is doing. */
void status_lines_write(struct flow *line, const struct ui *ui, struct frame *frame);

#endif
