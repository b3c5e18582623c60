/* The maze subcommand. */
#include <inttypes.h>
#include <wchar.h>

#include "amazeng/glyph.h"
#include "amazeng/os.h"
#include "amazeng/ui.h"
#include "cmd.h"

static void print_row(const struct tile *tiles, int width, bool ascii)
{
    while (width > 0 && tiles[width - 1].glyph == ' ')
        width--;
    for (int x = 0; x < width; x++)
        printf("%lc", (wint_t)(ascii ? (uint32_t)glyph_ascii(tiles[x].glyph) : tiles[x].glyph));
    putchar('\n');
}

/* False without memory. */
static bool print_maze(const struct scene *scene, bool ascii)
{
    struct canvas canvas = {0};

    if (!ui_draw_maze(scene, &canvas))
        return false;
    for (int y = 0; y < canvas.height; y++)
        print_row(canvas_row(&canvas, y), canvas.width, ascii);
    canvas_free(&canvas);
    return true;
}

static void print_route(const struct scene *scene)
{
    const struct maze *maze = scene->maze;

    printf("%d steps: ", scene_route_length(scene));
    for (cell_id cell = MAZE_START; cell != maze_exit(maze);) {
        const enum direction dir = maze_dir_to_exit(maze, &scene->to_exit, cell);
        putchar(message_step_letter(dir));
        cell = maze_beside(maze, cell, dir);
    }
    putchar('\n');
}

bool run_maze(struct settings *settings, struct exit_report *report)
{
    static struct scene scene = {.match.seat = SEAT_NONE};
    const struct rules *rules = &settings->lobby.rules;
    struct rng seeds;

    scene.maze = maze_new(rules->plan.size);
    if (!scene.maze)
        return FAIL(report, EXIT_FAILED, "out of memory");
    system_entropy(&seeds.state, sizeof seeds.state);
    scene.seed = rules_carve(rules, scene.maze, &seeds);
    maze_distances(scene.maze, &scene.to_exit);
    if (settings->solve)
        scene_result(&scene, &(struct result){0});

    const bool printed = print_maze(&scene, !glyph_use_locale() || settings->screen.ascii);
    printf("seed %" PRIu32 ", %s, checksum %08" PRIx32 "\n", scene.seed, rules_describe(rules).text,
           maze_checksum(scene.maze));
    if (settings->solve)
        print_route(&scene);
    scene_free(&scene);
    return printed || FAIL(report, EXIT_FAILED, "out of memory");
}
