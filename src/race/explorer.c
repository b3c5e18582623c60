#include "amazeng/explorer.h"

#include <string.h>

/* How branches compare. A hunch is a random part, plus a pull toward the exit's corner. */
enum { APPEAL_NONE = 0, APPEAL_HUNCH = 8, APPEAL_PULL = 3, APPEAL_EXIT = 1000 };

static bool leads_somewhere_new(const struct explorer *explorer, cell_id cell, enum direction dir)
{
    return maze_is_open(explorer->maze, cell, dir) &&
           !explorer->known[maze_beside(explorer->maze, cell, dir)].visited;
}

/*
 * Follows a branch as far as it can see: to its end, to the exit, or out of sight. Counts the cells
 * that are new to it, unless traced is NULL.
 */
static uint32_t appeal_of(struct explorer *explorer, enum direction branch, struct rng *hunches,
                          uint16_t *traced)
{
    const struct maze *maze = explorer->maze;
    uint8_t depth[MAZE_MAX_CELLS];
    cell_id queue[MAZE_MAX_CELLS];
    size_t seen = 0;

    memset(depth, 0, maze_cells(maze->size));
    queue[seen++] = maze_beside(maze, explorer->cell, branch);
    depth[queue[0]] = 1;
    for (size_t i = 0; i < seen; i++) {
        const cell_id cell = queue[i];
        if (cell == maze_exit(maze))
            return APPEAL_EXIT - (uint32_t)depth[cell];
        if (depth[cell] > explorer->sight)
            return 1 + rng_below(hunches, APPEAL_HUNCH) +
                   (branch == DIR_RIGHT || branch == DIR_DOWN ? APPEAL_PULL : 0);
        if (traced && !explorer->known[cell].traced) {
            explorer->known[cell].traced = true;
            ++*traced;
        }
        for (enum direction dir = DIR_UP; dir <= DIR_LEFT; dir++) {
            if (leads_somewhere_new(explorer, cell, dir) && !depth[maze_beside(maze, cell, dir)]) {
                queue[seen] = maze_beside(maze, cell, dir);
                depth[queue[seen++]] = (uint8_t)(depth[cell] + 1);
            }
        }
    }
    return APPEAL_NONE;
}

struct explorer_step explorer_next(struct explorer *explorer, struct rng *hunches)
{
    struct explorer_step step = {.dir = (enum direction)explorer->known[explorer->cell].dir_back};
    uint32_t best = APPEAL_NONE;
    int branches = 0;

    explorer->known[explorer->cell].visited = true;
    for (enum direction dir = DIR_UP; dir <= DIR_LEFT; dir++)
        branches += leads_somewhere_new(explorer, explorer->cell, dir);
    step.is_choice = branches > 1;
    for (enum direction dir = DIR_UP; dir <= DIR_LEFT; dir++) {
        if (!leads_somewhere_new(explorer, explorer->cell, dir))
            continue;
        const uint32_t appeal =
            appeal_of(explorer, dir, hunches, step.is_choice ? &step.traced : NULL);
        if (appeal > best) {
            best = appeal;
            step.dir = dir;
        }
    }

    step.retreating = best == APPEAL_NONE;
    explorer->cell = maze_beside(explorer->maze, explorer->cell, step.dir);
    if (!step.retreating)
        explorer->known[explorer->cell].dir_back = (uint8_t)opposite(step.dir);
    return step;
}
