/* Time for each room as mazes grow, and the bots' table. */
#include <stdlib.h>

#include "kit.h"

enum { ROUNDS = 9, ROOMS_IN_A_ROUND = 500000 };

static double time_for_a_room(enum maze_kind kind, struct maze_size size)
{
    struct maze_plan plan = {.size = size, .kind = kind};
    struct maze *maze = maze_new(size);
    const int mazes = ROOMS_IN_A_ROUND / maze_rooms(size);
    int64_t times[ROUNDS];

    REQUIRE(maze);
    for (size_t round = 0; round < ROUNDS; round++) {
        const int64_t before = nanoseconds(CLOCK_THREAD_CPUTIME_ID);
        for (int i = 0; i < mazes; i++, plan.seed++)
            maze_carve(maze, &plan);
        times[round] = nanoseconds(CLOCK_THREAD_CPUTIME_ID) - before;
    }
    free(maze);
    return (double)percentile(times, ROUNDS, 50) / mazes / maze_rooms(size);
}

int main(void)
{
    static const char *const KINDS[] = {"dfs", "kruskal", "wilson"};

    report_heading("carving, for each room", "100x100", "19x10");
    for (enum maze_kind kind = MAZE_DFS; kind <= MAZE_WILSON; kind++)
        report_ratio(KINDS[kind], "ns", time_for_a_room(kind, (struct maze_size){100, 100}),
                     time_for_a_room(kind, (struct maze_size){19, 10}),
                     kind == MAZE_WILSON ? 0 : 1.2);

    printf("\nbots over %d default mazes\n", BOT_TRIAL_MAZES);
    for (enum bot_level level = BOT_EASY; level <= BOT_HARD; level++) {
        const struct bot_trial trial = try_bot(level);
        printf("  %-7s median %.1f s, middle 80%% from %.1f to %.1f s, goes wrong in %d%%\n",
               message_bot_word(level), (double)trial.median / SECOND, (double)trial.tenth / SECOND,
               (double)trial.ninetieth / SECOND, trial.strays * 100 / BOT_TRIAL_MAZES);
    }
    return 0;
}
