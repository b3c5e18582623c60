/* The lines of a page that say where the player is, and how a friend gets there. */
#ifndef UI_PLACE_LINES_H
#define UI_PLACE_LINES_H

#include "ui/page.h"

void place_lines_write(struct page *page);

/* For that room, or with an empty name for the public queue. */
void place_lines_invite(struct page *page, const struct name *room);

#endif
