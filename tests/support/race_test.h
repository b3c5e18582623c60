/* Races for the ui of ui_test.h to show, with the test as their server. */
#ifndef SUPPORT_RACE_TEST_H
#define SUPPORT_RACE_TEST_H

#include "ui_test.h"

enum { TO_THE_EXIT = MAZE_MAX_CELLS, STEP_MS = 196 };

/* The MATCH line's seat and names, and its keys. A seat of - watches. */
static inline void start_match(const char *racers, const char *keys)
{
    char lines[LINE_MAX_BYTES];

    text_format(lines, sizeof lines,
                WELCOME "OK PLAY tag=PLAY\nSTATE %s\nMATCH 7 %s countdown=3000 %s %s\n",
                racers[0] == '-' ? "watching" : "seated", racers, keys,
                strstr(keys, "size=") ? "" : "size=19x10");
    start_game(usual_client(), lines);
}

/* In the maze of seed 1. */
static inline void go(void)
{
    struct maze_plan plan = client.scene.match.rules.plan;
    char line[LINE_MAX_BYTES];

    plan.seed = 1;
    struct maze *maze = maze_build(&plan);
    text_format(line, sizeof line, "GO 1 %08x\n", maze_checksum(maze));
    free(maze);
    server_says(line);
    REQUIRE(client.scene.stage == STAGE_RUNNING);
}

static inline void start_race(const char *racers, const char *keys)
{
    start_match(racers, keys);
    go();
}

static inline void take_step(enum seat seat, enum direction dir)
{
    const struct maze *maze = client.scene.maze;
    const struct racer *racer = &client.scene.racers[seat];
    const cell_id cell = maze_beside(maze, racer->cell, dir);
    char line[LINE_MAX_BYTES];

    text_format(line, sizeof line, "AT %d %d %d %u %u\n", seat, maze_x(maze, cell),
                maze_y(maze, cell), racer->steps + 1, (racer->steps + 1) * STEP_MS);
    server_says(line);
}

static inline void walk_route(enum seat seat, int steps)
{
    const struct scene *scene = &client.scene;
    struct distance_map map;

    maze_distances(scene->maze, &map);
    for (; steps > 0 && scene_to_go(scene, seat) > 0; steps--)
        take_step(seat, maze_dir_to_exit(scene->maze, &map, scene->racers[seat].cell));
}

/* With a hand on the wall, which leads into dead ends and out again. */
static inline void walk_wall(enum seat seat, int steps)
{
    for (enum direction dir = DIR_RIGHT; steps > 0; steps--) {
        dir = (dir + DIRECTIONS - 1) % DIRECTIONS;
        while (!maze_is_open(client.scene.maze, client.scene.racers[seat].cell, dir))
            dir = (dir + 1) % DIRECTIONS;
        take_step(seat, dir);
    }
}

#endif
