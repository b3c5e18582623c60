/* The grid of rooms, how a seed carves it, and what makes it worth racing. */
#ifndef AMAZENG_MAZE_H
#define AMAZENG_MAZE_H

#include <stdbool.h>
#include <stdint.h>

#include "amazeng/rng.h"

/* Macros, so that messages can quote them. */
#define MAZE_MIN_SIDE 2
#define MAZE_MAX_SIDE 100
#define MAZE_MAX_LOOPS 100

enum { MAZE_MAX_ROOMS = MAZE_MAX_SIDE * MAZE_MAX_SIDE, MAZE_START = 0, DIRECTIONS = 4 };

/* The order is the protocol's: generators list neighbours in it, and the checksum depends on it. */
enum direction { DIR_UP, DIR_RIGHT, DIR_DOWN, DIR_LEFT };

enum maze_kind { MAZE_DFS, MAZE_KRUSKAL, MAZE_WILSON };

typedef uint16_t room_id; /* y * width + x */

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
    uint8_t open[]; /* for each room, the side_of() every direction with no wall */
};

static inline uint8_t side_of(enum direction direction)
{
    return (uint8_t)(1U << direction);
}

static inline enum direction opposite(enum direction direction)
{
    return (enum direction)((direction + 2) % DIRECTIONS);
}

static inline uint16_t maze_rooms(struct maze_size size)
{
    return (uint16_t)(size.width * size.height);
}

static inline room_id maze_room(const struct maze *maze, int x, int y)
{
    return (room_id)(y * maze->size.width + x);
}

static inline uint8_t maze_x(const struct maze *maze, room_id room)
{
    return (uint8_t)(room % maze->size.width);
}

static inline uint8_t maze_y(const struct maze *maze, room_id room)
{
    return (uint8_t)(room / maze->size.width);
}

static inline room_id maze_exit(const struct maze *maze)
{
    return (room_id)(maze_rooms(maze->size) - 1);
}

static inline bool maze_is_open(const struct maze *maze, room_id room, enum direction direction)
{
    return (maze->open[room] & side_of(direction)) != 0;
}

/* The next room that way, walls or no walls. The caller knows that there is one. */
static inline room_id maze_beside(const struct maze *maze, room_id room, enum direction direction)
{
    const int offsets[DIRECTIONS] = {-maze->size.width, 1, maze->size.width, -1};
    return (room_id)(room + offsets[direction]);
}

/* grid.c */

/* A grid with every wall standing, to be released with free(). NULL without memory. */
struct maze *maze_new(struct maze_size size);
bool maze_contains(const struct maze *maze, int x, int y);
uint8_t maze_doors(const struct maze *maze, room_id room);
uint32_t maze_checksum(const struct maze *maze);

/* Which of the four ways leads from one room to the other without crossing a wall, if any. */
bool maze_door_between(const struct maze *maze, room_id from, room_id to, enum direction *way);

/* carve.c */

/* Replaces the walls with those of the plan, which has the maze's size. */
void maze_carve(struct maze *maze, const struct maze_plan *plan);

/* maze_new() and maze_carve() in one. */
struct maze *maze_build(const struct maze_plan *plan);

/* route.c */

/* How far every room is from the exit. */
struct survey {
    uint16_t distance[MAZE_MAX_ROOMS];
    room_id nearest_first[MAZE_MAX_ROOMS];
};

void maze_survey(const struct maze *maze, struct survey *survey);

/* The first step of a shortest route from a room that is not the exit. */
enum direction maze_way_out(const struct maze *maze, const struct survey *survey, room_id room);

/* vet.c */

struct difficulty {
    uint16_t route;       /* the fewest steps from start to exit */
    uint16_t wrong_turns; /* turns off that route that lead far enough to cost time */
};

struct difficulty maze_difficulty(const struct maze *maze);
bool maze_is_good_race(const struct maze_plan *plan, struct difficulty difficulty);

/* Draws seeds until one makes a good race or the work is spent. Leaves it carved and returns it. */
uint32_t maze_carve_vetted(struct maze *maze, struct maze_plan plan, struct rng *seeds);

#endif
