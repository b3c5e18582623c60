/* From seed to walls. amazeng-protocol(7) fixes every draw made here, for ever. */
#include "amazeng/maze.h"

#include <assert.h>
#include <string.h>

/* The sides of a room that have another room behind them. */
static uint8_t inner_sides(const struct maze *maze, room_id room)
{
    const int x = maze_x(maze, room);
    const int y = maze_y(maze, room);
    return (uint8_t)((y > 0 ? side_of(DIR_UP) : 0) | (x > 0 ? side_of(DIR_LEFT) : 0) |
                     (x + 1 < maze->size.width ? side_of(DIR_RIGHT) : 0) |
                     (y + 1 < maze->size.height ? side_of(DIR_DOWN) : 0));
}

/* One of a non-empty set of sides. */
static enum direction draw_side(struct rng *rng, uint8_t sides)
{
    enum direction choices[DIRECTIONS] = {DIR_UP};
    uint32_t count = 0;
    for (enum direction way = DIR_UP; way <= DIR_LEFT; way++)
        if (sides & side_of(way))
            choices[count++] = way;
    return choices[rng_below(rng, count)];
}

/* Removes a wall, and returns the room behind it. */
static room_id knock_through(struct maze *maze, room_id room, enum direction way)
{
    const room_id behind = maze_beside(maze, room, way);
    maze->open[room] |= side_of(way);
    maze->open[behind] |= side_of(opposite(way));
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

/* Long winding corridors. A room is marked once it has a door. */
static void carve_dfs(struct maze *maze, struct rng *rng)
{
    room_id stack[MAZE_MAX_ROOMS];
    size_t depth = 0;

    stack[depth++] = (room_id)rng_below(rng, maze_rooms(maze->size));
    while (depth > 0) {
        const room_id room = stack[depth - 1];
        uint8_t unmarked = inner_sides(maze, room);
        for (enum direction way = DIR_UP; way <= DIR_LEFT; way++)
            if ((unmarked & side_of(way)) && maze->open[maze_beside(maze, room, way)])
                unmarked ^= side_of(way);
        if (unmarked)
            stack[depth++] = knock_through(maze, room, draw_side(rng, unmarked));
        else
            depth--;
    }
}

/*
 * Joins two rooms' trees, by Rem's method: a parent is never numbered below its child, so the lower
 * of the two paths is climbed, and hung from the higher on the way. False if they were one tree.
 */
static bool join(room_id *parents, room_id one, room_id other)
{
    while (parents[one] != parents[other]) {
        const room_id low = parents[one] < parents[other] ? one : other;
        const room_id high = low == one ? other : one;
        const room_id parent = parents[low];
        parents[low] = parents[high];
        if (parent == low)
            return true;
        one = parent;
        other = high;
    }
    return false;
}

/* Many short dead ends. Wall 2r is to the right of room r, and wall 2r + 1 below it. */
static void carve_kruskal(struct maze *maze, struct rng *rng)
{
    uint16_t walls[2 * MAZE_MAX_ROOMS];
    room_id parents[MAZE_MAX_ROOMS];
    uint32_t count = 0;

    for (room_id room = 0; room < maze_rooms(maze->size); room++) {
        const uint8_t sides = inner_sides(maze, room);
        parents[room] = room;
        if (sides & side_of(DIR_RIGHT))
            walls[count++] = (uint16_t)(2 * room);
        if (sides & side_of(DIR_DOWN))
            walls[count++] = (uint16_t)(2 * room + 1);
    }
    shuffle(rng, walls, count);
    for (uint32_t i = 0; i < count; i++) {
        const room_id room = walls[i] / 2;
        const enum direction way = walls[i] % 2 ? DIR_DOWN : DIR_RIGHT;
        if (join(parents, room, maze_beside(maze, room, way)))
            knock_through(maze, room, way);
    }
}

/* Every maze equally likely. Keeping only the last way out of each room erases a walk's loops. */
static void carve_wilson(struct maze *maze, struct rng *rng)
{
    bool marked[MAZE_MAX_ROOMS];
    enum direction left_by[MAZE_MAX_ROOMS];
    const uint16_t rooms = maze_rooms(maze->size);

    memset(marked, false, rooms * sizeof *marked);
    memset(left_by, DIR_UP, rooms * sizeof *left_by);
    marked[rng_below(rng, rooms)] = true;
    for (room_id first = 0; first < rooms; first++) {
        for (room_id room = first; !marked[room]; room = maze_beside(maze, room, left_by[room]))
            left_by[room] = draw_side(rng, inner_sides(maze, room));
        for (room_id room = first; !marked[room]; room = knock_through(maze, room, left_by[room]))
            marked[room] = true;
    }
}

static void open_dead_ends(struct maze *maze, struct rng *rng, uint8_t percent)
{
    room_id dead_ends[MAZE_MAX_ROOMS];
    uint32_t count = 0;

    for (room_id room = 0; room < maze_rooms(maze->size); room++)
        if (maze_doors(maze, room) == 1)
            dead_ends[count++] = room;
    shuffle(rng, dead_ends, count);
    for (uint32_t i = 0; i < count && 100 * i < count * percent; i++) {
        const room_id room = dead_ends[i];
        if (maze_doors(maze, room) == 1)
            knock_through(maze, room, draw_side(rng, inner_sides(maze, room) ^ maze->open[room]));
    }
}

void maze_carve(struct maze *maze, const struct maze_plan *plan)
{
    struct rng rng = {plan->seed};

    assert(maze->size.width >= MAZE_MIN_SIDE && maze->size.height >= MAZE_MIN_SIDE);
    memset(maze->open, 0, maze_rooms(maze->size));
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
