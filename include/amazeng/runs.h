/*
 * The runs that a server keeps: finished walks for others to race, who has seen their mazes, and
 * how each did. All but the walks themselves is rebuilt from the RUN lines of the scores file, so
 * stored runs are added before that file is read.
 */
#ifndef AMAZENG_RUNS_H
#define AMAZENG_RUNS_H

#include "amazeng/score.h"

#define RUN_MAX_STEPS 1000

enum {
    RUNS_KEPT = 1000, /* not counting those in a daily maze */
    RUNS_OF_ONE_OWNER = 20,
    RUNS_OF_ONE_DAY = 100,
    RUN_MAZE_MAX_PLAYERS = 500, /* a maze that so many have seen is given to nobody else */
    RUN_MAX_MS = (1 << 30) - 1,
};

/* A quarter of the size of a bot_step. */
struct run_step {
    unsigned at : 30;
    unsigned dir : 2;
};

struct run {
    uint32_t id; /* higher for a newer run */
    struct owner owner;
    millis date;
    struct rules rules; /* with the seed */
    uint32_t pace;
    struct day daily; /* empty unless it was a ranked try at that day's maze */
    uint16_t route;   /* the fewest steps through its maze */
    uint16_t count;   /* from 1 to RUN_MAX_STEPS */
    const struct run_step *steps;
};

static inline uint32_t run_ms(const struct run *run)
{
    return run->steps[run->count - 1].at;
}

/* Told of each change, so that the runs can outlast the server. Either function may be NULL. */
struct run_listener {
    void *context;
    void (*added)(void *context, const struct run *run);
    void (*removed)(void *context, const struct run *run);
};

/* See scores_runs(). A pointer to a run lasts until the next runs_add() or runs_expire(). */
struct runs;

void runs_set_listener(struct runs *runs, struct run_listener listener);

/* The server's rules and pace. Only the runs that have them are chosen. */
void runs_set_rules(struct runs *runs, const struct rules *rules, uint32_t pace);
bool runs_have_rules(const struct runs *runs, const struct rules *rules, uint32_t pace);

/*
 * Copies the run, and removes any that it puts over a bound. An id of 0 takes the next one. False
 * if its id is not the highest, if its owner has a run in that maze, or if there is no room.
 */
bool runs_add(struct runs *runs, const struct run *run);

/* No new run will get this id, or a lower one. */
void runs_reserve_id(struct runs *runs, uint32_t id);

/* Of the daily runs before today's, keeps only yesterday's fastest. */
void runs_expire(struct runs *runs, int today);

/* Each is NULL if there is no such run. */
const struct run *runs_find(const struct runs *runs, uint32_t id);
const struct run *runs_find_daily(const struct runs *runs, struct daily_maze maze,
                                  const struct owner *owner);

bool runs_have_maze(const struct runs *runs, uint32_t seed);

/* Counts a maze as seen or not, with no line in the scores file. */
void runs_set_seen(struct runs *runs, uint32_t seed, const struct owner *owner, bool is_seen);

/*
 * The run nearest to the owner's usual time for a step of the route, in a maze that the owner has
 * not seen and that has none of those seeds. NULL if there is none.
 */
const struct run *runs_choose(struct runs *runs, const struct owner *owner, const uint32_t *seeds,
                              size_t seed_count);

/* The last races against the owner's runs, newest first. Returns how many there are. */
size_t runs_news(const struct runs *runs, const struct owner *owner,
                 struct run_news news[NEWS_LINES]);

/* For the rest of the scores. */
struct runs *runs_new(struct owners *owners, uint64_t salt);
void runs_free(struct runs *runs);
void runs_add_event(struct runs *runs, const struct score_event *event);

#endif
