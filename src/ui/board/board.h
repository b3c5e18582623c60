/* A maze, with its trails, exit and markers, in whatever space there is. */
#ifndef UI_BOARD_H
#define UI_BOARD_H

#include "viewport.h"

struct board {
    const struct scene *scene;
    struct scale scale;
    struct point *camera; /* the part in view, kept from one picture to the next */
    enum seat focus;      /* whom the view follows */
    bool markers[SEATS], trails[SEATS];
    bool bare_exit; /* just an arrow in the wall */
};

struct point board_size(struct maze_size size, struct scale scale);
bool board_fits(struct maze_size size, struct scale scale, struct point space);

/* The largest scale at which the board fits, or else the smallest scale. */
struct scale board_scale(struct maze_size size, struct point space);

/* Whether it is drawn with the canvas's half blocks. */
bool board_has_blocks(const struct scene *scene, struct scale scale, const struct canvas *canvas);

/* Fills the canvas, which is board_size(), or smaller to scroll. */
void board_draw(const struct board *board, struct canvas canvas);

struct tile board_marker(const struct scene *scene, enum seat seat);

/* The board with the player's own racer, as it was last drawn. */
struct own_board {
    bool is_shown; /* the last picture had one, of a race that was running */
    struct board board;
    struct area area;
    uint32_t match;
    cell_id cell;
};

/* What one picture leaves for the next. Starts as zeros. */
struct board_memory {
    struct point cameras[SEATS]; /* so that a board scrolls only if it must */
    struct own_board own;
};

/* For each board of a picture, once it has been drawn in that area. */
void board_remember(struct board_memory *memory, const struct board *board, struct area area);

/*
 * Draws only the tiles that the player's latest step has changed, so that they can be sent at once.
 * False, with nothing drawn, unless the racer has taken exactly one step and no board must scroll.
 */
bool board_draw_step(struct board_memory *memory, const struct canvas *canvas,
                     struct area *changed);

#endif
