/* The inside of struct runs, which runs.c keeps and run_rivals.c reads. */
#ifndef SCORE_KEPT_RUNS_H
#define SCORE_KEPT_RUNS_H

#include "amazeng/runs.h"
#include "owners.h"

enum {
    /* Today's daily runs, yesterday's until they expire, and a day's that a wrong clock left. */
    RUNS_CAPACITY = RUNS_KEPT + 3 * RUNS_OF_ONE_DAY + 1,
};

struct maze_key {
    char text[sizeof "day -2147483648 4294967295"];
};

/* Lasts while it has a run. */
struct run_maze {
    struct index_entry by_key; /* first, so that an entry's address is its maze's */
    struct maze_key key;
    struct kept_run *newest;
    uint32_t *players; /* the sorted hashes of the owners who have seen it */
    uint32_t player_count;
    bool is_closed; /* a player could not be added */
};

/* A race against a run. */
struct attempt {
    struct owner racer;
    millis date; /* 0 for none */
    uint32_t ms; /* or SCORE_GAVE_UP */
};

struct kept_run {
    uint32_t owner_hash;
    bool is_offered;  /* it has the server's rules, and is not in a daily maze */
    double step_time; /* for each step of the route, which compares runs in different mazes */
    struct run_maze *maze;
    struct kept_run *older; /* in the same maze */
    struct run run;
    struct attempt attempts[NEWS_LINES]; /* newest first */
    struct run_step steps[];
};

struct runs {
    struct owners *owners;
    struct run_listener listener;
    struct rules rules;
    uint32_t pace, last_id;
    double newcomer_step_time; /* 0 when it has to be worked out again */
    struct index mazes;
    size_t count;
    struct kept_run *list[RUNS_CAPACITY]; /* oldest first */
};

/* If two owners have one hash, each only misses the mazes that the other has seen. */
uint32_t runs_owner_hash(const struct runs *runs, const struct owner *owner);
bool run_is_owned_by(const struct kept_run *kept, const struct owner *owner, uint32_t hash);

/* Each is NULL if there is none. The maze may be NULL. */
struct run_maze *runs_maze_of_seed(const struct runs *runs, uint32_t seed);
struct kept_run *runs_find_in_maze(const struct runs *runs, const struct run_maze *maze,
                                   const struct owner *owner);

/* Also gives the place where the hash is, or would go. */
bool run_maze_has_player(const struct run_maze *maze, uint32_t hash, uint32_t *place);
void run_maze_add_player(struct run_maze *maze, uint32_t hash);

#endif
