/* Which mazes are worth racing. Daily mazes depend on the verdicts at the default size and kind. */
#include "amazeng/maze.h"

#include <string.h>

#include "amazeng/base.h"

enum {
    /* The reference: a depth-first 19x10 maze. Everything else is scaled from it. */
    MODEL_WIDTH = 19,
    MODEL_HEIGHT = 10,
    MODEL_CELLS = MODEL_WIDTH * MODEL_HEIGHT,
    MODEL_DIRECT = MODEL_WIDTH + MODEL_HEIGHT - 2, /* the route if there were no walls */
    MODEL_SHORTEST = 50,
    MODEL_LONGEST = 100,
    MODEL_WRONG_TURNS = 4,
    WRONG_TURN_CELLS = 5,
    ON_ROUTE = UINT16_MAX, /* in place of a count of the cells behind a cell */

    MAX_DRAWS = 64,
    MAX_CELLS_CARVED = 8 * MAZE_MAX_CELLS,
};

struct difficulty maze_difficulty(const struct maze *maze)
{
    struct distance_map distance_map;
    uint16_t cells_behind[MAZE_MAX_CELLS];
    const uint16_t cells = maze_cells(maze->size);

    maze_distances(maze, &distance_map);
    memset(cells_behind, 0, cells * sizeof *cells_behind);
    for (cell_id cell = MAZE_START; cell != maze_exit(maze);) {
        cells_behind[cell] = ON_ROUTE;
        cell = maze_beside(maze, cell, maze_dir_to_exit(maze, &distance_map, cell));
    }

    /* Farthest first, so that a branch is counted whole by the time its first cell is reached. */
    struct difficulty difficulty = {.route = distance_map.distance[MAZE_START]};
    for (int i = cells - 1; i > 0; i--) {
        const cell_id cell = distance_map.nearest_first[i];
        const cell_id toward = maze_beside(maze, cell, maze_dir_to_exit(maze, &distance_map, cell));
        const int branch = cells_behind[cell] + 1;
        if (cells_behind[toward] != ON_ROUTE)
            cells_behind[toward] = (uint16_t)(cells_behind[toward] + branch);
        else if (cells_behind[cell] != ON_ROUTE && branch >= WRONG_TURN_CELLS)
            difficulty.wrong_turns++;
    }
    return difficulty;
}

/*
 * What scales is the detour: the steps beyond the direct distance. Depth-first detours grow with
 * the area; those of the bushier kinds, and of mazes with loops, only with the sides.
 */
bool maze_is_good_race(const struct maze_plan *plan, struct difficulty difficulty)
{
    const int cells = maze_cells(plan->size);
    const int direct = plan->size.width + plan->size.height - 2;
    const int detour = difficulty.route - direct;
    const bool winding = plan->kind == MAZE_DFS;

    const int least = winding && plan->loops == 0
                          ? cells * (MODEL_SHORTEST - MODEL_DIRECT) / MODEL_CELLS
                          : direct / 4 * (MAZE_MAX_LOOPS - plan->loops) / MAZE_MAX_LOOPS;
    const int most = winding ? cells * (MODEL_LONGEST - MODEL_DIRECT) / MODEL_CELLS : 2 * direct;

    /* Wrong turns need both a route to leave and cells to lead into. */
    const int narrower = smaller(plan->size.width, plan->size.height);
    const int wrong_turns = smaller(MODEL_WRONG_TURNS * narrower / MODEL_HEIGHT,
                                    MODEL_WRONG_TURNS * cells / MODEL_CELLS);

    return detour >= least && detour <= most && difficulty.wrong_turns >= wrong_turns;
}

uint32_t maze_carve_good_race(struct maze *maze, struct maze_plan plan, struct rng *seeds)
{
    for (int draws = 1;; draws++) {
        plan.seed = (uint32_t)rng_next(seeds);
        maze_carve(maze, &plan);
        if (draws == MAX_DRAWS || (draws + 1) * maze_cells(plan.size) > MAX_CELLS_CARVED ||
            maze_is_good_race(&plan, maze_difficulty(maze)))
            return plan.seed;
    }
}
