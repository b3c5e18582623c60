/*
 * The tables of scores: tonight's, the all-time one, and that of the last arena with a result.
 * And the tries at the daily maze, and the runs.
 *
 * The tables depend only on the events and their order, so replaying a scores file rebuilds them.
 * A "date" here is a time in milliseconds since 1970, in UTC.
 */
#ifndef AMAZENG_SCORE_H
#define AMAZENG_SCORE_H

#include "amazeng/owner.h"

#define SCORES_MAX_NAMES 100000
#define SCORE_GAVE_UP UINT32_MAX

enum score_table { SCORES_TONIGHT, SCORES_ALL_TIME, SCORES_ARENA };

enum { SCORE_TABLES = SCORES_ARENA + 1 };

enum score_ending {
    SCORE_BY_EXIT,
    SCORE_BY_FORFEIT,
    SCORE_BY_DROP,
    SCORE_BY_WALKOUT, /* the loser forfeited or dropped at the start */
    SCORE_BY_DRAW,
};

struct score_race {
    struct owner owners[SEATS]; /* different ones: the winner's first, or seat 0's in a draw */
    enum score_ending ending;
    uint32_t ms;
    uint32_t arena; /* 0 for none */
};

/* An id of 0 is no arena. */
struct score_arena {
    uint32_t id, length;
    struct owner starter;
};

/* Which daily maze. */
struct daily_maze {
    int day; /* see day_number() */
    enum race_mode mode;
};

/* An owner's first try at a daily maze. */
struct score_try {
    struct daily_maze maze;
    struct owner owner;
    uint32_t ms, steps; /* of its finish */
};

/* Two players have seen the maze of that seed. The racer may have raced the owner's run in it. */
struct score_run {
    uint32_t seed;
    struct owner racer, owner;
    bool has_ended; /* that race has a result */
    uint32_t ms;    /* the racer's time, or SCORE_GAVE_UP */
};

enum score_event_kind {
    SCORE_EVENT_RACE,
    SCORE_EVENT_ARENA,
    SCORE_EVENT_BELL,
    SCORE_EVENT_TRY,
    SCORE_EVENT_FINISH,
    SCORE_EVENT_GUEST,
    SCORE_EVENT_RUN
};

/* All that can change the tables, and one line of a scores file. */
struct score_event {
    enum score_event_kind kind;
    millis date;
    union {
        struct score_race race;
        struct score_arena arena; /* its start */
        uint32_t bell_of;         /* the id of an arena that was ended early */
        struct score_try try;     /* its start, or its finish */
        struct score_guest guest;
        struct score_run run;
    };
    bool predates_guests; /* it was stored in format 1 or 2, which had only names */
};

struct scores;

/* The salt keeps players from choosing names that collide in a hash table. NULL without memory. */
struct scores *scores_new(uint64_t salt);
void scores_free(struct scores *scores);

/* False, with nothing counted, for an event that brings an owner for whom there is no room. */
bool scores_add(struct scores *scores, const struct score_event *event);

struct owners *scores_owners(struct scores *scores);
struct runs *scores_runs(struct scores *scores);

/* Whether that name on trust has a rating or a try that began before guests were stored. */
bool scores_can_claim(struct scores *scores, const struct name *name);

/* The date at which tonight's table starts afresh unless a race is added first, or NEVER. */
millis scores_tonight_ends(const struct scores *scores);

/* Whether the last event is dated well after that date, which means that a clock was wrong. */
bool scores_are_ahead_of(const struct scores *scores, millis date);

/* Empties tonight's table if its time is up, or lies well ahead. Says whether it did. */
bool scores_expire_tonight(struct scores *scores, millis date);

/* The latest arena. Until it has a result, the table of an earlier one stays. */
const struct score_arena *scores_arena(const struct scores *scores);
bool scores_arena_has_result(const struct scores *scores);

/* How long it has to run at that date, or below zero how long it has been over. */
millis scores_arena_left(const struct scores *scores, millis date);

uint32_t scores_count(const struct scores *scores, enum score_table table);

/*
 * A table is sorted when a row of it is first asked for, and kept sorted from then on, so that
 * loading a file costs one sort. The index starts at 0, and is less than the count.
 */
struct score_row scores_row(struct scores *scores, enum score_table table, uint32_t index);
struct owner scores_owner_at(struct scores *scores, enum score_table table, uint32_t index);

/*
 * For an owner who is not in the table, the rank is 0 and the figures are a newcomer's. For
 * SCORES_ARENA it is always the owner's standing in the latest arena.
 */
struct score_row scores_row_of(struct scores *scores, enum score_table table,
                               const struct owner *owner);

/* The tries at the daily maze. Only the last few days are kept, and any other has none. */
struct tries *scores_tries(struct scores *scores);

/* Frees the days before yesterday. */
void tries_expire(struct tries *tries, int today);

/* Whether the owner has used a first try, and whether there is no room for another owner. */
bool tries_has(struct tries *tries, struct daily_maze maze, const struct owner *owner);
bool tries_is_full(struct tries *tries, struct daily_maze maze);

/* The finishers, fastest first. A row or owner that is not there is all zeros. */
uint32_t tries_finishers(struct tries *tries, struct daily_maze maze);
struct score_row tries_row(struct tries *tries, struct daily_maze maze, uint32_t index);
struct owner tries_owner_at(struct tries *tries, struct daily_maze maze, uint32_t index);
struct score_row tries_row_of(struct tries *tries, struct daily_maze maze,
                              const struct owner *owner);

/* The Elo points that the first gains and the second loses when the first wins, or they draw. */
int32_t elo_transfer(uint32_t first, uint32_t second, bool draw);

/* How a lobby keeps its scores. With all zeros they last as long as the lobby does. */
struct score_store {
    struct scores *scores; /* what was stored before; the store frees it */
    void *context;

    /* Takes a line of the scores file. The next flush() writes it. */
    void (*append)(void *context, struct bytes line);

    /* False if some lines are still unwritten, and it should be called again in a while. */
    bool (*flush)(void *context);

    /* Why lines are not reaching the file. May be NULL. */
    enum unsaved_cause (*unsaved)(void *context);

    /* The date now. If it is NULL, the lobby's own clock stands in. */
    millis (*date)(void *context);
};

#endif
