/* What a client knows of the other people on a server, and what it can ask of them. */
#ifndef AMAZENG_CLIENT_CLUB_H
#define AMAZENG_CLIENT_CLUB_H

#include "amazeng/message.h"

enum { CLUB_PAGE_ROWS = 60 };

/* Some rows of a list. Its kind is LIST_NONE until a page has come. */
struct club_page {
    struct list_page range;
    union {
        struct person people[CLUB_PAGE_ROWS];
        struct score_row scores[CLUB_PAGE_ROWS];
    };
};

/* An "ARENA join" that the server has not accepted yet. */
enum pending_join {
    PENDING_JOIN_NONE,
    PENDING_JOIN_FIRST,      /* sent as soon as there is a connection */
    PENDING_JOIN_AGAIN,      /* after a lost connection, which may hold our name for a while */
    PENDING_JOIN_NEEDS_NAME, /* somebody else plays in the arena under our name */
};

/* What the player's own log says of a day's maze. */
struct daily_standing {
    struct label facts; /* for a menu: the day's best and the streak */
    bool has_seen;
    uint32_t best_ms; /* 0 unless a try was finished */
    bool is_unknown;  /* nothing is stored for this player */
};

/* The client does no I/O, so its owner reads the log. Without a reader, the log is empty. */
struct daily_log_reader {
    struct daily_standing (*read)(void *context, const struct daily_status *maze);
    void *context;
};

/* What the server has said of recorded runs. */
struct client_runs {
    bool are_kept; /* it has sent RUNS, so it knows the requests for them */
    struct next_run next;
    struct run_news news[NEWS_LINES]; /* newest first */
    int news_count;
};

struct client_club {
    struct list_page wanted;
    millis ask_again_at;             /* NEVER unless our last SHOW got ERR busy */
    struct club_page page, arriving; /* a page is shown only once it is whole */
    uint32_t rows_arrived;

    struct challenge_status challenge; /* the latest CHALLENGE line */
    millis challenge_lapses_at;

    struct arena_status arena;
    millis arena_ends_at;
    struct {
        enum pending_join state;
        millis length; /* of the arena to start if none is running; else 0 */
        millis ask_at; /* NEVER while it awaits an answer or a connection */
    } pending_join;

    struct daily_status daily; /* its day is empty until the server has named one */
    millis daily_ends_at;
    struct daily_standing standing;

    struct client_runs runs;

    /* The SCORE, for the result in the scene. Its verdict is SCORE_UNKNOWN until then. */
    struct score_change score;
};

struct client;

/* Keeps club.page current with the rows from that place on. LIST_NONE stops that. */
void client_show_list(struct client *client, enum list_kind list, uint32_t from);

void client_challenge(struct client *client, uint32_t person, const struct rules *rules);
bool client_is_challenged(const struct client *client);
bool client_is_challenging(const struct client *client);

/* Without accepting, it declines one that we got, or withdraws our own. */
void client_answer_challenge(struct client *client, bool accepts);

bool client_can_say(const struct client *client);
void client_say(struct client *client, enum phrase phrase);

/* Also comes back from sitting out. With a length, it starts an arena if none is running. */
void client_join_arena(struct client *client, millis length);
void client_pause_arena(struct client *client);
void client_end_arena(struct client *client);

/* For PENDING_JOIN_NEEDS_NAME: reconnects under that name and joins. NULL cancels the join. */
void client_join_arena_as(struct client *client, const struct name *name);

/* There is an arena, and it is not over. */
bool client_arena_is_on(const struct client *client);

/* The arena is on, and the server will pair us. */
bool client_is_in_arena(const struct client *client);

/* We were sat out for taking no step, and any key brings us back. */
bool client_arena_awaits_key(const struct client *client);

/* client_daily.c */

/* The date by the server's clock, in milliseconds since 1970. 0 until it has named the day. */
millis client_server_date(const struct client *client);

/* What a try at the daily maze would be if it began now. All but the first are practice. */
enum daily_try {
    TRY_RANKS,
    TRY_ALONE,        /* there is no server to rank it */
    TRY_UNREMEMBERED, /* at yesterday's maze, as no log could record that today's was seen */
    TRY_SEEN,         /* the player's log has a try at this maze */
    TRY_USED,         /* the server has a first try under this name */
};

enum daily_try client_daily_try(const struct client *client);

/* The scene is the player's own try at the daily maze, or its result. */
bool client_is_at_daily(const struct client *client);

/* That try is at yesterday's maze, which the player chose over today's. No log counts it. */
bool client_is_at_yesterday(const struct client *client);

/* Brings club.standing up to date. */
void client_read_daily_log(struct client *client);

#endif
