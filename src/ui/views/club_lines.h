/* What a club adds to the status lines: a challenge, the arena, and the change in a rating. */
#ifndef UI_CLUB_LINES_H
#define UI_CLUB_LINES_H

#include "ui/view.h"

enum { SCORE_NOTE_SIZE = 64 };

void club_lines_write(struct flow *line, const struct client *client, struct frame *frame);

/* For the player's own result. Empty if there is nothing to say. */
void club_lines_score(const struct client *client, char note[SCORE_NOTE_SIZE]);

/* "st" for 1, "th" for 11. */
const char *ordinal_suffix(uint32_t number);

#endif
