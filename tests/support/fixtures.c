#include "fixtures.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

void give_up(const char *file, int line, const char *condition)
{
    (void)fprintf(stderr, "%s:%d: failed: %s (errno: %s)\n", file, line, condition,
                  strerror(errno));
    abort();
}

void seeded_entropy(void *context, void *bytes, size_t count)
{
    for (uint8_t *byte = bytes; count > 0; count--)
        *byte++ = (uint8_t)rng_next(context);
}

size_t solve(const struct maze *maze, char route[MAZE_MAX_CELLS])
{
    struct distance_map distance_map;
    size_t length = 0;

    maze_distances(maze, &distance_map);
    for (cell_id cell = MAZE_START; cell != maze_exit(maze);) {
        const enum direction dir = maze_dir_to_exit(maze, &distance_map, cell);
        route[length++] = message_step_letter(dir);
        cell = maze_beside(maze, cell, dir);
    }
    route[length] = '\0';
    return length;
}

enum direction dir_of(char letter)
{
    enum direction dir = DIR_UP;
    while (dir < DIR_LEFT && message_step_letter(dir) != letter)
        dir++;
    return dir;
}

static int compare(const void *a, const void *b)
{
    const int64_t first = *(const int64_t *)a;
    const int64_t second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

int64_t percentile(int64_t *values, size_t count, size_t percent)
{
    REQUIRE(count > 0);
    qsort(values, count, sizeof *values, compare);
    return values[(count - 1) * percent / 100];
}

struct bot_trial try_bot(enum bot_level level, enum race_mode mode)
{
    const struct maze_plan plan = rules_default().plan;
    struct maze *maze = maze_new(plan.size);
    struct bot_trial trial = {0};
    struct rng seeds = {1};
    millis times[BOT_TRIAL_MAZES] = {0};

    REQUIRE(maze);
    for (size_t i = 0; i < BOT_TRIAL_MAZES; i++) {
        maze_carve_good_race(maze, plan, &seeds);
        struct bot *bot =
            bot_new(maze, &(struct bot_orders){
                              .level = level, .pace = RACE_DEFAULT_PACE, .mode = mode, .seed = i});
        int steps = 0;
        REQUIRE(bot);
        for (struct bot_step step; (step = bot_next(bot)).at != NEVER; steps++)
            times[i] = step.at;
        trial.strays += steps > maze_difficulty(maze).route;
        free(bot);
    }
    free(maze);
    trial.tenth = percentile(times, BOT_TRIAL_MAZES, 10);
    trial.median = percentile(times, BOT_TRIAL_MAZES, 50);
    trial.ninetieth = percentile(times, BOT_TRIAL_MAZES, 90);
    return trial;
}
