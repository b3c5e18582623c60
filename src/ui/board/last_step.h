/*
 * A step changes a few tiles, so those are drawn and sent at once, without the rest of the picture.
 * The whole picture follows a moment later, and puts right anything else that has changed.
 */
#ifndef UI_LAST_STEP_H
#define UI_LAST_STEP_H

#include "board.h"

/* The board with the player's own racer, as it was last drawn. */
struct last_step {
    bool is_shown; /* the last picture had one, of a race that was running */
    struct board board;
    struct area area;
    uint32_t match;
    cell_id cell;
};

/* For each board of a picture, once it has been drawn in that area. */
void last_step_note(struct last_step *last, const struct board *board, struct area area);

/* False, with nothing drawn, unless the racer has since taken one step and no board must scroll. */
bool last_step_draw(struct last_step *last, const struct canvas *canvas, struct area *changed);

#endif
