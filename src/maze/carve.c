/* From seed to walls. amazeng-protocol(7) fixes every draw made here, for ever. */
#include "amazeng/maze.h"

#include <assert.h>
#include <string.h>

/* The sides of a cell that have another cell behind them. */
static uint8_t inner_sides(const struct maze *maze, cell_id cell)
{
    const int x = maze_x(maze, cell);
    const int y = maze_y(maze, cell);
    return (uint8_t)((y > 0 ? side_of(DIR_UP) : 0) | (x > 0 ? side_of(DIR_LEFT) : 0) |
                     (x + 1 < maze->size.width ? side_of(DIR_RIGHT) : 0) |
                     (y + 1 < maze->size.height ? side_of(DIR_DOWN) : 0));
}

/* One of a non-empty set of sides. */
static enum direction draw_side(struct rng *rng, uint8_t sides)
{
    enum direction choices[DIRECTIONS] = {DIR_UP};
    uint32_t count = 0;
    for (enum direction dir = DIR_UP; dir <= DIR_LEFT; dir++)
        if (sides & side_of(dir))
            choices[count++] = dir;
    return choices[rng_below(rng, count)];
}

/* Removes a wall, and returns the cell behind it. */
static cell_id knock_through(struct maze *maze, cell_id cell, enum direction dir)
{
    const cell_id behind = maze_beside(maze, cell, dir);
    maze->open[cell] |= side_of(dir);
    maze->open[behind] |= side_of(opposite(dir));
    return behind;
}

static void shuffle(struct rng *rng, uint16_t *items, uint32_t count)
{
    for (; count > 1; count--) {
        const uint32_t other = rng_below(rng, count);
        const uint16_t last = items[count - 1];
        items[count - 1] = items[other];
        items[other] = last;
    }
}

/* Long winding corridors. A cell is marked once it has a door. */
static void carve_dfs(struct maze *maze, struct rng *rng)
{
    cell_id stack[MAZE_MAX_CELLS];
    size_t depth = 0;

    stack[depth++] = (cell_id)rng_below(rng, maze_cells(maze->size));
    while (depth > 0) {
        const cell_id cell = stack[depth - 1];
        uint8_t unmarked = inner_sides(maze, cell);
        for (enum direction dir = DIR_UP; dir <= DIR_LEFT; dir++)
            if ((unmarked & side_of(dir)) && maze->open[maze_beside(maze, cell, dir)])
                unmarked ^= side_of(dir);
        if (unmarked)
            stack[depth++] = knock_through(maze, cell, draw_side(rng, unmarked));
        else
            depth--;
    }
}

/*
 * Joins two cells' trees, by Rem's method: a parent is never numbered below its child, so the lower
 * of the two paths is climbed, and hung from the higher on the way. False if they were one tree.
 */
static bool join(cell_id *parents, cell_id one, cell_id other)
{
    while (parents[one] != parents[other]) {
        const cell_id low = parents[one] < parents[other] ? one : other;
        const cell_id high = low == one ? other : one;
        const cell_id parent = parents[low];
        parents[low] = parents[high];
        if (parent == low)
            return true;
        one = parent;
        other = high;
    }
    return false;
}

/* Many short dead ends. Wall 2r is to the right of cell r, and wall 2r + 1 below it. */
static void carve_kruskal(struct maze *maze, struct rng *rng)
{
    uint16_t walls[2 * MAZE_MAX_CELLS];
    cell_id parents[MAZE_MAX_CELLS];
    uint32_t count = 0;

    for (cell_id cell = 0; cell < maze_cells(maze->size); cell++) {
        const uint8_t sides = inner_sides(maze, cell);
        parents[cell] = cell;
        if (sides & side_of(DIR_RIGHT))
            walls[count++] = (uint16_t)(2 * cell);
        if (sides & side_of(DIR_DOWN))
            walls[count++] = (uint16_t)(2 * cell + 1);
    }
    shuffle(rng, walls, count);
    for (uint32_t i = 0; i < count; i++) {
        const cell_id cell = walls[i] / 2;
        const enum direction dir = walls[i] % 2 ? DIR_DOWN : DIR_RIGHT;
        if (join(parents, cell, maze_beside(maze, cell, dir)))
            knock_through(maze, cell, dir);
    }
}

/* Every maze equally likely. Keeping only the last way out of each cell erases a walk's loops. */
static void carve_wilson(struct maze *maze, struct rng *rng)
{
    bool marked[MAZE_MAX_CELLS];
    enum direction left_by[MAZE_MAX_CELLS];
    const uint16_t cells = maze_cells(maze->size);

    memset(marked, false, cells * sizeof *marked);
    memset(left_by, DIR_UP, cells * sizeof *left_by);
    marked[rng_below(rng, cells)] = true;
    for (cell_id first = 0; first < cells; first++) {
        for (cell_id cell = first; !marked[cell]; cell = maze_beside(maze, cell, left_by[cell]))
            left_by[cell] = draw_side(rng, inner_sides(maze, cell));
        for (cell_id cell = first; !marked[cell]; cell = knock_through(maze, cell, left_by[cell]))
            marked[cell] = true;
    }
}

static void open_dead_ends(struct maze *maze, struct rng *rng, uint8_t percent)
{
    cell_id dead_ends[MAZE_MAX_CELLS];
    uint32_t count = 0;

    for (cell_id cell = 0; cell < maze_cells(maze->size); cell++)
        if (maze_doors(maze, cell) == 1)
            dead_ends[count++] = cell;
    shuffle(rng, dead_ends, count);
    for (uint32_t i = 0; i < count && 100 * i < count * percent; i++) {
        const cell_id cell = dead_ends[i];
        if (maze_doors(maze, cell) == 1)
            knock_through(maze, cell, draw_side(rng, inner_sides(maze, cell) ^ maze->open[cell]));
    }
}

void maze_carve(struct maze *maze, const struct maze_plan *plan)
{
    struct rng rng = {plan->seed};

    assert(maze->size.width >= MAZE_MIN_SIDE && maze->size.height >= MAZE_MIN_SIDE);
    memset(maze->open, 0, maze_cells(maze->size));
    switch (plan->kind) {
    case MAZE_DFS:
        carve_dfs(maze, &rng);
        break;
    case MAZE_KRUSKAL:
        carve_kruskal(maze, &rng);
        break;
    case MAZE_WILSON:
        carve_wilson(maze, &rng);
        break;
    }
    if (plan->loops > 0)
        open_dead_ends(maze, &rng, plan->loops);
}

struct maze *maze_build(const struct maze_plan *plan)
{
    struct maze *maze = maze_new(plan->size);
    if (maze)
        maze_carve(maze, plan);
    return maze;
}
