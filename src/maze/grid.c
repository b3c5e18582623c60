/* A grid of cells, and questions about its walls. */
#include "amazeng/maze.h"

#include <stdlib.h>

struct maze *maze_new(struct maze_size size)
{
    struct maze *maze = calloc(1, sizeof *maze + maze_cells(size));
    if (maze)
        maze->size = size;
    return maze;
}

bool maze_contains(const struct maze *maze, int x, int y)
{
    return x >= 0 && y >= 0 && x < maze->size.width && y < maze->size.height;
}

uint8_t maze_doors(const struct maze *maze, cell_id cell)
{
    uint8_t doors = 0;
    for (enum direction dir = DIR_UP; dir <= DIR_LEFT; dir++)
        doors = (uint8_t)(doors + maze_is_open(maze, cell, dir));
    return doors;
}

/* 32-bit FNV-1a. */
uint32_t maze_checksum(const struct maze *maze)
{
    uint32_t hash = UINT32_C(2166136261);
    for (cell_id cell = 0; cell < maze_cells(maze->size); cell++)
        hash = (hash ^ maze->open[cell]) * UINT32_C(16777619);
    return hash;
}

bool maze_door_between(const struct maze *maze, cell_id from, cell_id to, enum direction *dir)
{
    for (*dir = DIR_UP; *dir <= DIR_LEFT; (*dir)++)
        if (maze_is_open(maze, from, *dir) && maze_beside(maze, from, *dir) == to)
            return true;
    return false;
}
