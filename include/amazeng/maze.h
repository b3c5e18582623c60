/* The grid of cells, how a seed carves it, and what makes it worth racing. */
#ifndef AMAZENG_MAZE_H
#define AMAZENG_MAZE_H

#include <stdbool.h>
#include <stdint.h>

#include "amazeng/rng.h"

/* Macros, so that messages can quote them. */
#define MAZE_MIN_SIDE 2
#define MAZE_MAX_SIDE 100
#define MAZE_MAX_LOOPS 100

enum { MAZE_MAX_CELLS = MAZE_MAX_SIDE * MAZE_MAX_SIDE, MAZE_START = 0, DIRECTIONS = 4 };

/* The order is the protocol's: generators list neighbours in it, and the checksum depends on it. */
enum direction { DIR_UP, DIR_RIGHT, DIR_DOWN, DIR_LEFT };

enum maze_kind { MAZE_DFS, MAZE_KRUSKAL, MAZE_WILSON };

typedef uint16_t cell_id; /* y * width + x */

struct maze_size {
    uint8_t width, height;
};

/* All that decides a maze. */
struct maze_plan {
    struct maze_size size;
    uint8_t loops; /* percent of dead ends to open */
    enum maze_kind kind;
    uint32_t seed;
};

struct maze {
    struct maze_size size;
    uint8_t open[]; /* for each cell, the side_of() every direction with no wall */
};

static inline uint8_t side_of(enum direction direction)
{
    return (uint8_t)(1U << direction);
}

static inline enum direction opposite(enum direction direction)
{
    return (enum direction)((direction + 2) % DIRECTIONS);
}

static inline uint16_t maze_cells(struct maze_size size)
{
    return (uint16_t)(size.width * size.height);
}

static inline cell_id maze_cell(const struct maze *maze, int x, int y)
{
    return (cell_id)(y * maze->size.width + x);
}

static inline uint8_t maze_x(const struct maze *maze, cell_id cell)
{
    return (uint8_t)(cell % maze->size.width);
}

static inline uint8_t maze_y(const struct maze *maze, cell_id cell)
{
    return (uint8_t)(cell / maze->size.width);
}

static inline cell_id maze_exit(const struct maze *maze)
{
    return (cell_id)(maze_cells(maze->size) - 1);
}

static inline bool maze_is_open(const struct maze *maze, cell_id cell, enum direction direction)
{
    return (maze->open[cell] & side_of(direction)) != 0;
}

/* The next cell that way, walls or no walls. The caller knows that there is one. */
static inline cell_id maze_beside(const struct maze *maze, cell_id cell, enum direction direction)
{
    const int offsets[DIRECTIONS] = {-maze->size.width, 1, maze->size.width, -1};
    return (cell_id)(cell + offsets[direction]);
}

/* grid.c */

/* A grid with every wall standing, to be released with free(). NULL without memory. */
struct maze *maze_new(struct maze_size size);
bool maze_contains(const struct maze *maze, int x, int y);
uint8_t maze_doors(const struct maze *maze, cell_id cell);
uint32_t maze_checksum(const struct maze *maze);

/* Which of the four ways leads from one cell to the other without crossing a wall, if any. */
bool maze_door_between(const struct maze *maze, cell_id from, cell_id to, enum direction *dir);

/* carve.c */

/* Replaces the walls with those of the plan, which has the maze's size. */
void maze_carve(struct maze *maze, const struct maze_plan *plan);

/* maze_new() and maze_carve() in one. */
struct maze *maze_build(const struct maze_plan *plan);

/* route.c */

/* How far every cell is from the exit. */
struct distance_map {
    uint16_t distance[MAZE_MAX_CELLS];
    cell_id nearest_first[MAZE_MAX_CELLS];
};

void maze_distances(const struct maze *maze, struct distance_map *distance_map);

/* The first step of a shortest route from a cell that is not the exit. */
enum direction maze_dir_to_exit(const struct maze *maze, const struct distance_map *distance_map,
                                cell_id cell);

/* difficulty.c */

struct difficulty {
    uint16_t route;       /* the fewest steps from start to exit */
    uint16_t wrong_turns; /* turns off that route that lead far enough to cost time */
};

struct difficulty maze_difficulty(const struct maze *maze);
bool maze_is_good_race(const struct maze_plan *plan, struct difficulty difficulty);

/* Draws seeds until one makes a good race or the work is spent. Leaves it carved and returns it. */
uint32_t maze_carve_good_race(struct maze *maze, struct maze_plan plan, struct rng *seeds);

#endif
