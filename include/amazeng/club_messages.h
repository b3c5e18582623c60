/* What the messages of a club night carry: lists, challenges, scores, arena, daily, runs. */
#ifndef AMAZENG_CLUB_MESSAGES_H
#define AMAZENG_CLUB_MESSAGES_H

#include "amazeng/name.h"
#include "amazeng/rules.h"
#include "amazeng/timestamp.h"

#define PAGE_MAX_ROWS 250
#define ARENA_MAX_MINUTES 120
#define ARENA_MIN_SECONDS 1
#define FEATURED_STALL (15 * SECOND) /* with no step for so long, a race is not worth showing */
#define SCORE_TIE_RULE "Ties: more wins, fewer losses, more draws, then who got there first."

enum {
    PAGE_DEFAULT_ROWS = 20,
    PODIUM_PLACES = 3,
    NEWS_LINES = 3,
    ARENA_DOUBLING_STREAK = 2, /* points double after this many wins in a row */
};

/* The real lists are numbered from 0 up to LIST_NONE. */
enum list_kind {
    LIST_PEOPLE,
    LIST_TONIGHT,
    LIST_ALL_TIME,
    LIST_ARENA,
    LIST_DAILY,
    LIST_NONE,
    LIST_UNKNOWN
};

/* SHOW asks for a page, and PAGE begins one: exactly count lines of PERSON or ROW follow it. */
struct list_page {
    enum list_kind list;
    uint32_t from;  /* the place of its first row, counting from 0 */
    uint32_t count; /* in SHOW, 0 means PAGE_DEFAULT_ROWS */
    uint32_t total; /* PAGE only: the length of the whole list */
    bool once;      /* SHOW only: send it this once, and leave any subscription as it is */
};

/* Which person is meant. */
struct identity {
    uint32_t id; /* never 0, and the same for as long as they stay */
    struct name name;
};

enum activity {
    ACTIVITY_IDLE,
    ACTIVITY_WAITING, /* in the public queue, even during a warm-up; or in the arena */
    ACTIVITY_RACING,  /* in public */
    ACTIVITY_WATCHING,
    ACTIVITY_ROOM, /* waiting, racing or watching in one */
    ACTIVITY_UNKNOWN,
};

/* PERSON: a row of the list of people, which is in order of id. */
struct person {
    struct identity who;
    enum activity activity;
    struct name rival;     /* when racing */
    uint32_t race;         /* when racing: the id to watch */
    millis ran;            /* when racing a recorded run: its date; else 0 */
    uint32_t wins, losses; /* tonight */
    bool free;             /* can be challenged */
    bool daily;     /* runs a daily maze, which is as private as a room and has that activity */
    bool yesterday; /* that maze is not today's */
};

/* ROW: a row of a table of scores. */
struct score_row {
    uint32_t rank;
    struct name name;
    uint32_t wins, losses, draws;
    uint32_t rating;         /* of all time */
    uint32_t points, streak; /* in the arena */
    uint32_t ms, steps;      /* in the daily maze */
    bool provisional;
    bool is_own; /* the scores are those of the player who gets the line */
};

/* CHALLENGE from a client. ACCEPT and DECLINE have only the person. */
struct challenge_request {
    uint32_t person;
    struct rules rules; /* mode and first-to, where given */
};

/* Every state but the first is an end. */
enum challenge_state {
    CHALLENGE_OPEN,
    CHALLENGE_ACCEPTED,
    CHALLENGE_DECLINED,
    CHALLENGE_WITHDRAWN,
    CHALLENGE_LAPSED,
    CHALLENGE_LEFT,   /* one of the two has left the server */
    CHALLENGE_PAIRED, /* one of the two has begun a match with somebody */
    CHALLENGE_UNKNOWN,
};

/* CHALLENGE from the server. A player has at most one open, sent or received. */
struct challenge_status {
    enum challenge_state state;
    bool outgoing;
    struct identity other;
    struct rules rules; /* mode and first-to only */
    uint32_t left;      /* while open: the time until it lapses */
};

/* Numbered from 0 up to PHRASE_UNKNOWN, in the order in which to offer them. */
enum phrase {
    PHRASE_GOOD_LUCK,
    PHRASE_GOOD_GAME,
    PHRASE_WELL_PLAYED,
    PHRASE_ONE_MORE,
    PHRASE_THANKS,
    PHRASE_GOODBYE,
    PHRASE_UNKNOWN,
};

/* SAID, and SAY with only the phrase. */
struct said {
    enum seat seat;
    enum phrase phrase;
};

/* That a race counted, or why it did not. */
enum score_verdict {
    SCORE_COUNTED,
    SCORE_BOT,
    SCORE_ROOM,
    SCORE_SEED,
    SCORE_SAME_NAME,
    SCORE_NO_WINNER,
    SCORE_FULL,  /* the tables have no room for another name */
    SCORE_DAILY, /* a try at the daily maze, which is in no other table */
    SCORE_UNKNOWN,
};

/* SCORE. The numbers are given only for a race that counted. */
struct score_change {
    enum score_verdict verdict;
    uint32_t rating;
    int32_t change;
    bool provisional;
    uint32_t points;           /* won in the arena */
    uint32_t place, finishers; /* SCORE_DAILY, in the try's own day; 0 unless it ranked */
};

enum arena_action { ARENA_JOIN, ARENA_PAUSE, ARENA_END };

/* ARENA from a client. */
struct arena_request {
    enum arena_action action;
    uint32_t length; /* with ARENA_JOIN: start one this long if none is running; else 0 */
};

enum arena_phase { ARENA_NONE, ARENA_RUNNING, ARENA_FINISHING, ARENA_OVER, ARENA_UNKNOWN };

/* A player's part in the arena. */
enum arena_part {
    PART_OUT,
    PART_IN,
    PART_PAUSED,
    PART_IDLE, /* sat out by the server, for taking no step, not being ready, or dropping */
    PART_UNKNOWN,
};

struct podium_place {
    struct name name; /* empty if nobody has the place */
    uint32_t points;
};

/* ARENA from the server. */
struct arena_status {
    enum arena_phase phase;
    uint32_t id;
    uint32_t left; /* until the bell, or when finishing until its races are stopped */
    uint32_t length, players;
    struct name by;
    enum arena_part you;
    bool starter;   /* the player may end it */
    bool old_table; /* it has no result, so the arena's list is still an earlier one's */
    uint32_t place; /* 0 before a first result */
    uint32_t points, streak;
    struct podium_place podium[PODIUM_PLACES];
};

struct daily_time {
    struct name name; /* empty if nobody has the place */
    uint32_t ms;
};

/* DAILY: today's maze on the server. */
struct daily_status {
    struct day day;
    enum race_mode mode;
    uint32_t left; /* until the next maze */
    uint32_t finishers;
    bool tried;                /* you have used up your first try */
    uint32_t place, ms, steps; /* of that try; 0 unless it was finished */
    struct daily_time best[PODIUM_PLACES];
    struct daily_time yesterday; /* its winner */
    uint32_t yesterday_place;    /* your own; 0 for none */
};

/* RUNS: the run that PLAY run=1 would give. It also empties the player's news. */
struct next_run {
    struct name owner; /* empty if no run is left for the player */
    millis ran;
};

/* From the side of the run's owner. */
enum news_outcome { NEWS_WON, NEWS_LOST, NEWS_DRAW, NEWS_UNKNOWN };

/* NEWS: somebody raced one of the player's runs. Up to NEWS_LINES follow RUNS, newest first. */
struct run_news {
    enum news_outcome outcome;
    struct name racer;
    millis at;
    uint32_t margin; /* 0 if the racer gave up */
    uint32_t retry;  /* for PLAY retry=, while the run that beat the player's is kept; else 0 */
};

/* For screens: "good game". */
const char *phrase_text(enum phrase phrase);

#endif
