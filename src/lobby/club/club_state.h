/* The club's data. Each part starts as zeros. */
#ifndef LOBBY_CLUB_STATE_H
#define LOBBY_CLUB_STATE_H

#include "lobby/state.h"

#define DATE_CHECK (1 * MINUTE)         /* the date can jump, as it does when a laptop wakes */
#define GAP_BETWEEN_BATCHES ((millis)1) /* in which the racers are served */

/* A batch ends once it has written this many, which takes about as long as serving a few steps. */
enum { ROWS_IN_A_TURN = 100 };

/* people.c */
struct people {
    struct people_entry *entries; /* in order of id, so that a page or a person is found at once */
    uint32_t count, capacity;
};

/* standings.c */
struct standings {
    struct scores *scores; /* the store's, or else the lobby's own */
    bool clock_is_behind;  /* the log has been told so */
    bool is_flushed;       /* the store has written all that it was given */
    struct timer timer;    /* for the next try at flushing, and for the end of tonight's table */
    struct rate_limit renames; /* of those that are stored at once */
};

/* Which of the three lists an entrant is in. Derived from its part and its player's place. */
enum entrant_state { ENTRANT_WAITING, ENTRANT_RACING, ENTRANT_ABSENT };

enum { ENTRANT_STATES = ENTRANT_ABSENT + 1 };

struct entrants {
    struct list lists[ENTRANT_STATES]; /* those who wait are in order of ready_at */
    struct index owners;
};

/* The last time that ARENA lines were sent to many. */
struct arena_broadcast {
    millis at;
    uint32_t players;
    bool old_table;
};

/* Its id, length, starter and points are in the scores, where they outlast a restart. */
struct arena {
    enum arena_phase phase;
    millis ends_at;       /* when the phase ends; or once the arena is over, when it did */
    millis too_few_since; /* while running: when it last had two players, or started */
    struct timer timer;
    struct rate_limit starts;
    struct entrants entrants;
    struct arena_broadcast broadcast;
};

/* daily_maze.c. The tries themselves are in the scores. */
struct daily {
    struct daily_maze maze; /* today's */
    struct rules rules[2];  /* today's and yesterday's; each has no seed until it is first tried */
    struct index first_tries; /* by owner: the tables of ranked tries that have not ended */

    /* A change is told to all the people, a batch at a time. */
    bool has_changed;   /* since the last round began */
    uint32_t last_told; /* a person's id; 0 between rounds */
    millis told_at;
    struct timer timer; /* for the next batch, and for midnight */
};

/* run_offers.c. A change is told to all the people, a batch at a time. */
struct run_offers {
    bool has_changed;   /* since the last round began */
    uint32_t last_told; /* a person's id; 0 between rounds */
    millis next_round_at;
    struct timer timer;
};

enum { MAZES_WATCHED = 8 };

/* A player's dealings with runs. */
struct runner {
    /* run_races.c */
    uint32_t reserved_seed;
    uint32_t rival;       /* the id of the run that it raced last */
    uint32_t daily_best;  /* since its last PLAY daily=1; UINT32_MAX for none */
    bool wants_daily_run; /* as that request said */
    bool has_reserved;    /* it counts down to a run in the maze of reserved_seed */

    /* run_offers.c */
    bool wants_lines, lines_are_due;
    uint32_t watched_count;
    uint32_t watched[MAZES_WATCHED]; /* a ring of the seeds of the last races that it watched */
    uint32_t told;                   /* a hash of the last lines */
};

/* lobby->club */
struct club {
    struct people people;
    struct list subscriptions; /* in the order in which they are due. lists.c */
    struct timer page_timer;
    struct standings standings;
    struct arena arena;
    struct daily daily;
    struct run_offers run_offers;
};

/* player->club */
struct club_member {
    struct subscription *subscription; /* NULL unless it is looking at a list */
    struct challenge *challenge;       /* open, sent or received; or NULL */
    struct challenger *challengers;    /* NULL until it is first challenged */
    struct entrant *entrant;           /* NULL unless it has joined the current arena */
    struct rate_limit arena_starts;
    struct runner runner;
    uint32_t number;           /* among the players with its name on trust, from 1; else 0 */
    struct score_change score; /* of its last race */
    bool wants_daily;          /* asked at HELLO for DAILY lines */
    bool daily_is_due;         /* its last DAILY line is out of date */
};

#endif
