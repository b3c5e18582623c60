/* The lines that tell the player the state of the game, beside a board or on a page. */
#ifndef UI_STATUS_H
#define UI_STATUS_H

#include "view.h"

/* Warnings, notices, a challenge, the arena's clock, and what the rival is doing. */
void status_write_notices(struct flow *line, const struct ui *ui, struct frame *frame);

/* Who challenges whom, the rules, and the time left. */
void status_write_challenge(struct flow *line, const struct client_club *club, struct frame *frame);

/* The notices and under them the hints, over the foot of the canvas. Returns their height. */
int status_draw_footer(const struct ui *ui, struct frame *frame);

/* Whether the player is connecting, in the queue, watching or idle. */
void status_write_place(struct page *page);

/* What a friend types to reach that room, or with an empty name the public queue. */
void status_write_invitations(struct page *page, const struct name *room);

/* "1st" or "11th". */
struct label ordinal(uint32_t number);

#endif
