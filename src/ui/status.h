/* The lines that tell the player the state of the game, beside a board or on a page. */
#ifndef UI_STATUS_H
#define UI_STATUS_H

#include "view.h"

/* Warnings, notices, a challenge, the arena's clock, and what the rival is doing. */
void status_write_notices(struct flow *line, const struct ui *ui, struct frame *frame);

/* The notices between gaps, if there is a game. A footer has those, and then the hints. */
void status_write_block(struct page *page);
void status_write_footer(struct page *page);

/* Whether the player is connecting, in the queue, watching or idle. */
void status_write_place(struct page *page);

/* What a friend types to reach that room, or with an empty name the public queue. */
void status_write_invitations(struct page *page, const struct name *room);

/* "st" for 1, "th" for 11. */
const char *ordinal_suffix(uint32_t number);

#endif
