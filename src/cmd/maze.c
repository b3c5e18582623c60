#include <inttypes.h>

#include "amazeng/os.h"
#include "cmd.h"

static void print_route(const struct maze *maze)
{
    struct distance_map distance_map;

    maze_distances(maze, &distance_map);
    printf("%d steps: ", distance_map.distance[MAZE_START]);
    for (cell_id cell = MAZE_START; cell != maze_exit(maze);) {
        const enum direction dir = maze_dir_to_exit(maze, &distance_map, cell);
        putchar(message_step_letter(dir));
        cell = maze_beside(maze, cell, dir);
    }
    putchar('\n');
}

enum exit_status run_maze(struct settings *settings)
{
    static struct scene scene = {.match.seat = SEAT_NONE};
    const struct rules *rules = &settings->lobby.rules;
    char description[RULES_TEXT_SIZE];
    struct rng seeds;

    scene.maze = maze_new(rules->plan.size);
    if (!scene.maze)
        return FAIL(EXIT_FAILED, "out of memory");
    system_entropy(&seeds.state, sizeof seeds.state);
    scene.seed = rules_carve(rules, scene.maze, &seeds);
    if (settings->solve)
        scene_result(&scene, &(struct result){0});

    const bool printed = screen_print(&scene, settings->screen.ascii, stdout);
    rules_describe(rules, description);
    printf("seed %" PRIu32 ", %s, checksum %08" PRIx32 "\n", scene.seed, description,
           maze_checksum(scene.maze));
    if (settings->solve)
        print_route(scene.maze);
    scene_free(&scene);
    return printed ? EXIT_OK : FAIL(EXIT_FAILED, "out of memory");
}
