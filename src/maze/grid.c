#include "amazeng/maze.h"

#include <stdlib.h>

struct maze *maze_new(struct maze_size size)
{
    struct maze *maze = calloc(1, sizeof *maze + maze_rooms(size));
    if (maze)
        maze->size = size;
    return maze;
}

bool maze_contains(const struct maze *maze, int x, int y)
{
    return x >= 0 && y >= 0 && x < maze->size.width && y < maze->size.height;
}

uint8_t maze_doors(const struct maze *maze, room_id room)
{
    uint8_t doors = 0;
    for (enum direction way = DIR_UP; way <= DIR_LEFT; way++)
        doors = (uint8_t)(doors + maze_is_open(maze, room, way));
    return doors;
}

/* 32-bit FNV-1a. */
uint32_t maze_checksum(const struct maze *maze)
{
    uint32_t hash = UINT32_C(2166136261);
    for (room_id room = 0; room < maze_rooms(maze->size); room++)
        hash = (hash ^ maze->open[room]) * UINT32_C(16777619);
    return hash;
}

bool maze_door_between(const struct maze *maze, room_id from, room_id to, enum direction *way)
{
    for (*way = DIR_UP; *way <= DIR_LEFT; (*way)++)
        if (maze_is_open(maze, from, *way) && maze_beside(maze, from, *way) == to)
            return true;
    return false;
}
