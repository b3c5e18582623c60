#include "amazeng/maze.h"

#include <string.h>

enum { UNREACHED = UINT16_MAX };

/* Breadth first from the exit, with nearest_first as the queue. */
void maze_survey(const struct maze *maze, struct survey *survey)
{
    size_t reached = 0;

    memset(survey->distance, 0xff, maze_rooms(maze->size) * sizeof *survey->distance);
    survey->distance[maze_exit(maze)] = 0;
    survey->nearest_first[reached++] = maze_exit(maze);
    for (size_t i = 0; i < reached; i++) {
        const room_id room = survey->nearest_first[i];
        for (enum direction way = DIR_UP; way <= DIR_LEFT; way++) {
            if (!maze_is_open(maze, room, way))
                continue;
            const room_id next = maze_beside(maze, room, way);
            if (survey->distance[next] == UNREACHED) {
                survey->distance[next] = (uint16_t)(survey->distance[room] + 1);
                survey->nearest_first[reached++] = next;
            }
        }
    }
}

enum direction maze_way_out(const struct maze *maze, const struct survey *survey, room_id room)
{
    for (enum direction way = DIR_UP; way < DIR_LEFT; way++)
        if (maze_is_open(maze, room, way) &&
            survey->distance[maze_beside(maze, room, way)] < survey->distance[room])
            return way;
    return DIR_LEFT;
}
