#include "amazeng/scene.h"

#include <stdlib.h>
#include <string.h>

static uint8_t trail_of(enum seat seat)
{
    return seat == SEAT_0 ? MARK_TRAIL_0 : MARK_TRAIL_1;
}

/* A disc, made a little generous so that a fog of 1 shows the corners too. */
static void look_around(struct scene *scene, cell_id cell)
{
    const struct maze *maze = scene->maze;
    const int reach = scene->match.rules.fog;
    const int x = maze_x(maze, cell);
    const int y = maze_y(maze, cell);

    for (int dy = -reach; dy <= reach; dy++)
        for (int dx = -reach; dx <= reach; dx++)
            if (dx * dx + dy * dy <= reach * (reach + 1) && maze_contains(maze, x + dx, y + dy))
                scene->marks[maze_cell(maze, x + dx, y + dy)] |= MARK_SEEN;
}

void scene_match(struct scene *scene, const struct match *match, millis now)
{
    scene_free(scene);
    scene->stage = STAGE_COUNTDOWN;
    scene->match = *match;
    scene->began = now;
    scene->rematch = REMATCH_OPEN;
}

enum scene_start scene_go(struct scene *scene, const struct go *go, millis now)
{
    struct maze_plan plan = scene->match.rules.plan;
    plan.seed = go->seed;
    struct maze *maze = maze_build(&plan);
    if (!maze)
        return SCENE_NO_MEMORY;
    if (maze_checksum(maze) != go->checksum) {
        free(maze);
        return SCENE_OTHER_MAZE;
    }
    scene->maze = maze;
    scene->seed = go->seed;
    scene->began = now - go->elapsed;
    scene_rewind(scene);
    return SCENE_STARTED;
}

void scene_rewind(struct scene *scene)
{
    scene->stage = STAGE_RUNNING;
    memset(scene->marks, 0, maze_cells(scene->maze->size));
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        scene->racers[seat] = (struct racer){.cell = MAZE_START};
        scene->held_until[seat] = NEVER;
    }
    scene->marks[MAZE_START] = MARK_TRAIL_0 | MARK_TRAIL_1;
    scene_guess(scene, MAZE_START);
}

bool scene_step(struct scene *scene, const struct step *step, millis now)
{
    if (!maze_contains(scene->maze, (int)step->x, (int)step->y))
        return false;
    const cell_id cell = maze_cell(scene->maze, (int)step->x, (int)step->y);
    scene->racers[step->seat] = (struct racer){cell, step->count, step->ms};
    scene->marks[cell] |= trail_of(step->seat);
    /* GO may have been read late; no step can be from the future. */
    scene->began = earlier(scene->began, now - step->ms);
    return true;
}

void scene_result(struct scene *scene, const struct result *result)
{
    const struct maze *maze = scene->maze;
    struct distance_map distance_map;

    scene->stage = STAGE_OVER;
    scene->result = *result;
    scene_forget_guesses(scene);
    maze_distances(maze, &distance_map);
    scene->fewest = distance_map.distance[MAZE_START];
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++)
        scene->to_go[seat] = distance_map.distance[scene->racers[seat].cell];

    cell_id cell = MAZE_START;
    do
        scene->marks[cell] |= MARK_ROUTE;
    while (cell != maze_exit(maze) &&
           race_step(maze, &cell, maze_dir_to_exit(maze, &distance_map, cell)));
}

void scene_guess(struct scene *scene, cell_id cell)
{
    scene->guess = cell;
    scene->marks[cell] |= MARK_GUESSED;
    look_around(scene, cell);
}

void scene_forget_guesses(struct scene *scene)
{
    for (cell_id cell = 0; cell < maze_cells(scene->maze->size); cell++)
        scene->marks[cell] &= (uint8_t)~MARK_GUESSED;
    if (scene->match.seat != SEAT_NONE)
        scene_guess(scene, scene->racers[scene->match.seat].cell);
}

void scene_free(struct scene *scene)
{
    free(scene->maze);
    scene->maze = NULL;
    scene->stage = STAGE_NONE;
}

cell_id scene_position(const struct scene *scene, enum seat seat)
{
    return seat == scene->match.seat ? scene->guess : scene->racers[seat].cell;
}

bool scene_has_trail(const struct scene *scene, enum seat seat, cell_id cell)
{
    return scene->marks[cell] & (trail_of(seat) | (seat == scene->match.seat ? MARK_GUESSED : 0));
}

bool scene_is_foggy(const struct scene *scene)
{
    return scene->match.rules.fog > 0 && scene->stage == STAGE_RUNNING &&
           scene->match.seat != SEAT_NONE;
}
