/* A maze, with its trails, exit and markers, in whatever space there is. */
#ifndef UI_BOARD_H
#define UI_BOARD_H

#include "amazeng/scene.h"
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

/* The largest that fits, else the smallest. */
struct scale board_scale(struct maze_size size, struct point space);

/* Fills the canvas, which is board_size(), or smaller to scroll. */
void board_draw(const struct board *board, struct canvas canvas);

/* Fills the canvas with the part of the board that starts at that point. */
void board_draw_part(const struct board *board, struct canvas canvas, struct point origin);

struct tile board_marker(const struct scene *scene, enum seat seat);

#endif
