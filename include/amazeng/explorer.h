/*
 * Finds the exit knowing what a person would: where it has been, roughly where the exit lies, and
 * what it can see a few cells down each corridor. It follows a hunch, and turns back when that
 * comes to nothing. It has no sense of time.
 */
#ifndef AMAZENG_EXPLORER_H
#define AMAZENG_EXPLORER_H

#include "amazeng/maze.h"

struct explorer_step {
    enum direction dir;
    bool is_choice;  /* between two or more ways that it had not taken */
    bool retreating; /* back the way it came */
    uint16_t traced; /* cells that it followed by eye for the first time */
};

/* What it knows of one cell. */
struct explored_cell {
    bool visited, traced;
    uint8_t dir_back; /* toward the cell from which it was first entered */
};

/* Starts with the first three set, and zeros. */
struct explorer {
    const struct maze *maze;
    uint8_t sight;               /* cells that it can follow by eye */
    struct explored_cell *known; /* one for each cell, all zeros at the start */
    cell_id cell;
};

/* Takes a step. It is not at the exit. */
struct explorer_step explorer_next(struct explorer *explorer, struct rng *hunches);

#endif
