/* The walls of a board, as far as the fog lets them be seen. */
#ifndef UI_WALLS_H
#define UI_WALLS_H

#include "board.h"

struct point walls_cell_size(enum scale scale);

/* Fills count blank tiles of one row of the whole board, from a column on. */
void walls_draw_row(const struct scene *scene, enum scale scale, struct point from, int count,
                    struct tile *tiles);

#endif
