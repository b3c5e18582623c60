/* What a full store of runs adds to a server's start, and how close the choice makes a race. */
#include <fnmatch.h>
#include <signal.h>
#include <stdlib.h>

#include "amazeng/os.h"
#include "amazeng/runs.h"
#include "kit.h"
#include "support/model_player.h"

enum { STARTS = 5, PLAYERS = 60, VISITS = 3000, VISITS_FOR_A_NEW_MAZE = 4 };

struct start {
    double ms, kibibytes;
};

static struct start quickest_start(const char *options, const char *answer)
{
    struct start best = {.ms = (double)PATIENCE};

    for (int i = 0; i < STARTS; i++) {
        const int64_t began = nanoseconds(CLOCK_MONOTONIC);
        struct process server;
        struct wire wire;

        process_start_server(&server, options);
        wire_connect(&wire, server.port);
        wire_say(&wire, "HELLO 2 ana runs=1\n");
        REQUIRE(fnmatch(answer, wire_await(&wire, "RUNS"), 0) == 0);

        const double ms = (double)(nanoseconds(CLOCK_MONOTONIC) - began) * SECOND / NANOSECONDS;
        if (ms < best.ms)
            best = (struct start){ms, (double)process_figure(&server, "VmHWM")};
        wire_close(&wire);
        REQUIRE(process_finish(&server, SIGTERM) == 0);
    }
    return best;
}

static void measure_start(const char *title, size_t least_steps)
{
    char options[OS_PATH_SIZE];
    struct store store;

    store_make(&store, rules_default(), RACE_DEFAULT_PACE, least_steps);
    text_format(options, sizeof options, "--scores %s", store.path);
    const struct start empty = quickest_start("", "RUNS");
    const struct start full = quickest_start(options, "RUNS next=*");
    store_remove(&store);

    report_heading(title, "added", "");
    report_limit("to the start", "ms", full.ms - empty.ms, 200);
    report_limit("to the most memory", "KiB", full.kibibytes - empty.kibibytes, 8 * 1024);
}

static bool is_close(millis a, millis b)
{
    return 10 * later(a, b) <= 11 * earlier(a, b);
}

/*
 * Players of every sight and rate come in turn. One visit in a few is a race with a bot, which
 * brings a new maze. On the others the model races the chosen run, and also one drawn at random.
 */
static void measure_closeness(enum race_mode mode)
{
    static const uint8_t SIGHTS[] = {3, 5, 8, 12, 18};
    static const int RATES[] = {3, 4, 6, 8};
    struct scores *scores = scores_new(0);
    struct runs *runs = scores_runs(scores);
    struct rules rules = rules_default();
    struct maze *maze = maze_new(rules.plan.size);
    struct rng rng = {1};
    uint32_t races = 0;
    uint32_t close_chosen = 0;
    uint32_t close_drawn = 0;

    rules.mode = mode;
    runs_set_rules(runs, &rules, RACE_DEFAULT_PACE);
    for (uint32_t visit = 1; visit <= VISITS; visit++) {
        const uint32_t who = rng_below(&rng, PLAYERS);
        const struct model_player player = {SIGHTS[who % COUNT_OF(SIGHTS)],
                                            .keys_a_second = RATES[who % COUNT_OF(RATES)]};
        struct run_step finish = {0};
        struct run run = {visit, .rules = rules, RACE_DEFAULT_PACE, .count = 1, .steps = &finish};

        text_format(run.owner.name.text, NAME_SIZE, "p%u", who);
        const struct run *rival = rng_below(&rng, VISITS_FOR_A_NEW_MAZE) > 0
                                      ? runs_choose(runs, &run.owner, NULL, 0)
                                      : NULL;
        run.rules.plan.seed = rival ? rival->rules.plan.seed : rules_carve(&rules, maze, &rng);
        run.route = rival ? rival->route : maze_difficulty(maze).route;
        finish.at = (unsigned)model_run(player, mode, run.rules.plan.seed, rng_next(&rng)).time &
                    RUN_MAX_MS;
        if (rival) {
            const struct run *drawn = NULL;
            while (!drawn || owner_equal(&drawn->owner, &run.owner))
                drawn = runs_find(runs, 1 + rng_below(&rng, visit));
            races++;
            close_chosen += is_close(finish.at, run_ms(rival));
            close_drawn +=
                is_close(model_run(player, mode, drawn->rules.plan.seed, rng_next(&rng)).time,
                         run_ms(drawn));
        }
        REQUIRE(runs_add(runs, &run));
    }
    report_ratio(mode == MODE_GLIDE ? "glide" : "classic", "%", 100.0 * close_chosen / races,
                 100.0 * close_drawn / races, 0);
    scores_free(scores);
    free(maze);
}

int main(void)
{
    measure_start("a full store of runs", 0);
    measure_start("the same, with every run as long as it may be", RUN_MAX_STEPS);
    report_heading("a model's races with runs that end within 10%", "chosen", "at random");
    measure_closeness(MODE_CLASSIC);
    measure_closeness(MODE_GLIDE);
    return 0;
}
