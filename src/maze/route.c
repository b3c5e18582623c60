/* Distances to the exit, and the shortest way there. */
#include "amazeng/maze.h"

#include <string.h>

enum { UNREACHED = UINT16_MAX };

/* Breadth first from the exit, with nearest_first as the queue. */
void maze_distances(const struct maze *maze, struct distance_map *distance_map)
{
    size_t reached = 0;

    memset(distance_map->distance, 0xff, maze_cells(maze->size) * sizeof *distance_map->distance);
    distance_map->distance[maze_exit(maze)] = 0;
    distance_map->nearest_first[reached++] = maze_exit(maze);
    for (size_t i = 0; i < reached; i++) {
        const cell_id cell = distance_map->nearest_first[i];
        for (enum direction dir = DIR_UP; dir <= DIR_LEFT; dir++) {
            if (!maze_is_open(maze, cell, dir))
                continue;
            const cell_id next = maze_beside(maze, cell, dir);
            if (distance_map->distance[next] == UNREACHED) {
                distance_map->distance[next] = (uint16_t)(distance_map->distance[cell] + 1);
                distance_map->nearest_first[reached++] = next;
            }
        }
    }
}

enum direction maze_dir_to_exit(const struct maze *maze, const struct distance_map *distance_map,
                                cell_id cell)
{
    for (enum direction dir = DIR_UP; dir < DIR_LEFT; dir++)
        if (maze_is_open(maze, cell, dir) &&
            distance_map->distance[maze_beside(maze, cell, dir)] < distance_map->distance[cell])
            return dir;
    return DIR_LEFT;
}
