/* A scores file with a full store of runs beside it. */
#include <stdlib.h>
#include <unistd.h>

#include "amazeng/os.h"
#include "amazeng/score_log.h"
#include "app/runs_folder.h"
#include "kit.h"

enum { OWNERS = 200, RACERS_OF_A_RUN = 10 };

/* A bot's walk, after as many steps to and fro as make it at least so long. */
static void walk(const struct maze *maze, struct run *run, struct run_step *steps, size_t least)
{
    static struct bot_step found[MAZE_MAX_CELLS];
    struct bot *bot = bot_new(
        maze,
        &(struct bot_orders){.level = BOT_EASY + run->id % 4, .pace = run->pace, .seed = run->id});
    size_t count = 0;
    millis at = 0;

    REQUIRE(bot);
    while ((found[count] = bot_next(bot)).at != NEVER)
        count++;
    free(bot);
    for (run->count = 0; run->count + count + 2 <= least;)
        for (int back = 0; back <= 1; back++)
            steps[run->count++] =
                (struct run_step){(unsigned)(at += 100) & RUN_MAX_MS,
                                  (back ? opposite(found[0].dir) : found[0].dir) & 3};
    for (size_t i = 0; i < count; i++)
        steps[run->count++] =
            (struct run_step){(unsigned)(at + found[i].at) & RUN_MAX_MS, found[i].dir & 3};
}

static struct owner numbered(uint32_t number)
{
    struct owner owner = {0};
    text_format(owner.name.text, NAME_SIZE, "owner%u", number % OWNERS);
    return owner;
}

static void write_races(FILE *file, const struct run *run)
{
    char line[LINE_MAX_BYTES];

    for (uint32_t i = 0; i < 2 * RACERS_OF_A_RUN; i++) {
        const struct score_event event = {SCORE_EVENT_RUN, run->date,
                                          .run = {run->rules.plan.seed,
                                                  numbered(run->id + 1 + i / 2), run->owner,
                                                  .has_ended = i % 2, .ms = 20000}};
        REQUIRE(fputs(score_line_format(&event, line).data, file) >= 0);
    }
}

void store_make(struct store *store, struct rules rules, uint32_t pace, size_t least_steps)
{
    static struct run_step steps[RUN_MAX_STEPS];
    struct scores *scores = scores_new(0);
    struct maze *maze = maze_new(rules.plan.size);
    struct rng seeds = {1};

    text_format(store->path, sizeof store->path, "/tmp/amazeng-bench-XXXXXX");
    FILE *file = fdopen(mkstemp(store->path), "w");
    struct runs_folder *folder = runs_folder_open(store->path, scores_runs(scores));
    REQUIRE(file && folder && maze && fputs(SCORE_LOG_HEADER "\n", file) >= 0);
    for (uint32_t id = 1; id <= RUNS_KEPT + RUNS_OF_ONE_DAY + 1; id++) {
        struct run run = {id, numbered(id), clock_since_1970(), rules, pace, .steps = steps};
        run.rules.plan.seed = rules_carve(&rules, maze, &seeds);
        run.route = maze_difficulty(maze).route;
        walk(maze, &run, steps, least_steps);
        if (id > RUNS_KEPT)
            run.daily = day_at(run.date - (id == RUNS_KEPT + 1 ? DAY : 0));
        else
            write_races(file, &run);
        REQUIRE(runs_add(scores_runs(scores), &run));
        if (id == 1)
            runs_folder_start(folder, -1, &(struct listeners){0});
        runs_folder_flush(folder);
    }
    runs_folder_finish(folder);
    runs_folder_close(folder);
    scores_free(scores);
    free(maze);
    REQUIRE(fclose(file) == 0);
}

void store_remove(const struct store *store)
{
    char folder[OS_PATH_SIZE];

    text_format(folder, sizeof folder, "%s.runs", store->path);
    folder_remove_matching(folder, "*");
    REQUIRE(rmdir(folder) == 0 && unlink(store->path) == 0);
}
