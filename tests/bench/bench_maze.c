/* Time for each cell as mazes grow, and the bots' table. */
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "kit.h"

enum { ROUNDS = 49, CELLS_IN_A_ROUND = 190000, PICOSECONDS = 1000 };

/* In picoseconds. */
static int64_t time_for_a_cell(struct maze_plan plan)
{
    struct maze *maze = maze_new(plan.size);
    REQUIRE(maze);

    const int64_t before = nanoseconds(CLOCK_THREAD_CPUTIME_ID);
    for (int cells = 0; cells < CELLS_IN_A_ROUND; cells += maze_cells(plan.size), plan.seed++)
        maze_carve(maze, &plan);
    const int64_t spent = nanoseconds(CLOCK_THREAD_CPUTIME_ID) - before;
    free(maze);
    return spent * PICOSECONDS / CELLS_IN_A_ROUND;
}

/* One process can be half as slow again as the next on large mazes, so each round has its own. */
static int64_t time_afresh(struct maze_plan plan)
{
    int64_t time = 0;
    int ends[2];

    REQUIRE(pipe(ends) == 0);
    const pid_t child = fork();
    if (child == 0) {
        time = time_for_a_cell(plan);
        _exit(write(ends[1], &time, sizeof time) != sizeof time);
    }
    close(ends[1]);
    REQUIRE(read(ends[0], &time, sizeof time) == sizeof time && waitpid(child, NULL, 0) == child);
    close(ends[0]);
    return time;
}

/* The sizes take turns, so that a machine whose speed drifts favours neither. */
static void compare_sizes(enum maze_kind kind, const char *name, double target)
{
    int64_t large[ROUNDS];
    int64_t usual[ROUNDS];

    for (uint32_t round = 0; round < ROUNDS; round++) {
        const uint32_t seed = round * CELLS_IN_A_ROUND;
        large[round] = time_afresh((struct maze_plan){{100, 100}, .kind = kind, .seed = seed});
        usual[round] = time_afresh((struct maze_plan){{19, 10}, .kind = kind, .seed = seed});
    }
    report_ratio(name, "ns", (double)percentile(large, ROUNDS, 50) / PICOSECONDS,
                 (double)percentile(usual, ROUNDS, 50) / PICOSECONDS, target);
}

static void report_bots(enum race_mode mode, const char *name)
{
    printf("\nbots over %d default mazes, in %s mode\n", BOT_TRIAL_MAZES, name);
    for (enum bot_level level = BOT_EASY; level <= BOT_EXPERT; level++) {
        const struct bot_trial trial = try_bot(level, mode);
        printf("  %-7s median %.1f s, middle 80%% from %.1f to %.1f s, goes wrong in %d%%\n",
               message_bot_word(level), (double)trial.median / SECOND, (double)trial.tenth / SECOND,
               (double)trial.ninetieth / SECOND, trial.strays * 100 / BOT_TRIAL_MAZES);
    }
}

int main(void)
{
    report_heading("carving, for each cell", "100x100", "19x10");
    compare_sizes(MAZE_DFS, "dfs", 1.2);
    compare_sizes(MAZE_KRUSKAL, "kruskal", 1.2);
    compare_sizes(MAZE_WILSON, "wilson", 0);

    report_bots(MODE_CLASSIC, "classic");
    report_bots(MODE_GLIDE, "glide");
    return 0;
}
