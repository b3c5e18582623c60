/* The lobby's data. Where a part has one writer, its comment names the file. */
#ifndef LOBBY_STATE_H
#define LOBBY_STATE_H

#include "amazeng/lobby.h"
#include "bounds.h"
#include "containers.h"
#include "hooks.h"
#include "timer.h"

/* Which list of the lobby a link is in, until the shell takes it. */
enum link_flush { FLUSH_NONE, FLUSH_PENDING, FLUSH_DEFERRED };

/* A connection. It may never become a player, and a player may outlive it. */
struct link {
    struct lobby *lobby;
    struct player *player; /* NULL before HELLO and after BYE */
    struct buffer output;
    int handle;
    enum link_state state;
    enum link_flush flush;
    bool admitted; /* counts toward the caps */
    bool pinged, overflowed;
    uint32_t rival_bytes; /* how much of the output is the rival's steps */
    uint32_t drained;
    millis quiet_since; /* the last line, or the ping that followed it */
    struct rate_limit lines, cells, rows;
    struct list_node to_flush;
    struct line_reader *unfinished; /* NULL between lines, as it would double the size of a link */
    millis deferred_at;
    struct list_node admission; /* in admitted or spare, until it expires */
    struct timer timer;
    struct address_limits *address_limits; /* NULL on loopback */
    char address[LOBBY_ADDRESS_SIZE];
};

/* Where people meet. The public room has no name; any other lasts while something refers to it. */
struct room {
    struct name name;
    uint32_t references;
    uint32_t racers;        /* connected, and seated opposite a person */
    uint32_t rules_chooser; /* the id of the player who chose the rules */
    struct rules rules;
    struct list queue;         /* players who can be paired, in order of arrival */
    struct list unspoiled;     /* those of them who did not spoil their last race */
    struct list delayed;       /* players who wait for a penalty to end */
    struct list busy, back;    /* players with a held place, by the kind of hold */
    struct list idle_watchers; /* watchers who wait for a match */
    struct list tables;        /* those that can be watched, newest first */
    struct index_entry by_name;
};

/* Where a player is. It is never PLACE_WAITING, which is idle and in a queue. place.c */
struct player_place {
    enum place_kind kind;
    bool awaits_match; /* a watcher who is in its room's idle_watchers */
    bool from_queue;   /* seated straight from the queue of the table's room, and not yet ready */
    union {
        struct { /* PLACE_SEATED */
            struct table *table;
            enum seat seat;
        };
        struct {
            struct room *room;
            struct table *table; /* NULL before a match is found, and after its table closes */
            struct list_node node;
        } watching;
    };
};

/* A place in a room's queue, which a player can keep while it races alone or watches. pairing.c */
struct queue_entry {
    struct room *room; /* NULL while in no queue */
    struct list *list; /* of the room's: queue, delayed, busy or back */
    struct list_node node, unspoiled_node;
    millis since;        /* its wait counts from then; NEVER while it is delayed */
    struct table *offer; /* the table that it has just left, where its rival may call it back */
};

/* A player's last race against a person, and the matches that it has broken. pairing.c */
struct history {
    uint32_t rival; /* an id; 0 for none */
    uint32_t wins;  /* against that rival */
    bool spoiled;   /* it made no progress in its last public race, or that was a walk-out */
    uint8_t broken_matches; /* with no gap of PENALTIES_REMEMBERED between them */
    millis last_broken_at;
    struct room *room; /* of that race, and retained; NULL before the first */
};

enum presence {
    PRESENT,
    AWAY_HELD, /* its seat is held for the grace */
    AWAY_KEPT, /* the race is over, and it may come back for the result */
};

/* Somebody who has said HELLO. */
struct player {
    struct link *link; /* NULL while away */
    struct player_place place;
    struct lobby *lobby;
    uint32_t id;
    uint32_t attempt; /* of the RESUME that last took the token */
    uint8_t version;
    bool unlisted;          /* asked at HELLO to be left out of the list of people */
    bool hears_rivals;      /* asked at HELLO to be told who wants a race */
    bool rival_was_held;    /* in its last LOBBY line */
    bool rival_was_in_room; /* likewise */
    bool has_changed;       /* is in the lobby's list of changed players */
    bool state_is_due;      /* has not been told its place since it changed */
    bool gets_status;       /* is in the lobby's status_receivers */
    struct owner owner;     /* with the name of its HELLO; hooks->name_of() gives the one to show */
    struct token token;
    enum presence presence;
    uint32_t status_serial;
    uint32_t rival_told; /* the id of the rival in its last LOBBY line, or 0 */
    millis status_at;
    struct history history;
    struct queue_entry queued;
    struct index_entry by_token;
    struct timer timer; /* ends a penalty, or while away the keeping of its result */
    struct list_node changed;
    union {
        struct list_node status_node; /* while it has a link */
        struct list_node away;        /* in held or kept */
    };
    millis phrases_count_until[PHRASES_AT_ONCE]; /* for its last phrases, oldest first */
    struct club_member *club;                    /* known only to club/ */
};

/* What is known of a racer's delay, in milliseconds. countdown.c */
struct lag {
    millis asked_at;     /* when MATCH or a ping was sent; NEVER if no answer is awaited */
    uint32_t round_trip; /* the least so far */
    uint32_t terminal;   /* as the client reported it */
    uint8_t pings;
    uint8_t announced; /* the delay of its GO, as last sent in START */
};

struct countdown_state {
    bool ready[SEATS];
    bool may_requeue; /* the two come straight from a queue, and go back to it if this fails */
    bool in_series;   /* a later race of a series */
    bool is_starting; /* in the lobby's list of races that wait for their maze */
    millis ready_by;
    struct lag lags[SEATS];
    struct list_node starting;
};

/* referee.c */
struct running_state {
    enum seat awaits_go; /* the nearer racer, while its GO is held back; else SEAT_NONE */
    enum seat led;       /* the farther one, or SEAT_NONE */
    millis lead;         /* planned while GO is held back, and then as it turned out */
    bool made_progress[SEATS];
    struct rate_limit steps[SEATS];
    struct bot *bot;          /* NULL unless seat 1 is a bot */
    size_t ghost_steps;       /* how many have been read from the table's ghost */
    struct bot_step bot_step; /* the next step of the bot or the ghost */
};

struct over_state {
    struct result result;
    millis next_at; /* when the next match of a series begins; NEVER if none will */
    bool ended_series;
    struct series_result series;
    bool wants_again[SEATS];
    bool somebody_left;           /* so there will be no rematch */
    struct player *waiting_rival; /* whose queue_entry has this table as its offer */
};

/* How two came to sit at a table. A rematch keeps it. */
enum table_origin { ORIGIN_QUEUE, ORIGIN_ROOM, ORIGIN_BOT, ORIGIN_CHALLENGE, ORIGIN_ARENA };

/* A finished race, as one value for all who care about results. */
struct race_report {
    const struct match *match;
    enum table_origin origin;
    struct result result;
    struct player *players[SEATS]; /* NULL for a bot */
    uint32_t steps[SEATS];
    bool made_progress[SEATS]; /* see MIN_PROGRESS */
    bool walked_out;           /* the loser left within WALK_OUT_LIMIT */
};

enum table_phase { TABLE_COUNTDOWN, TABLE_RUNNING, TABLE_OVER };

struct seat_state {
    struct player *player; /* NULL for a bot, and once left */
    millis held_until;     /* NEVER unless its racer is away */

    /* The club's copy of the racer's walk. It is here because a step has the table in its cache. */
    struct run_step *draft; /* NULL before the first step */
    cell_id draft_end;
    bool is_drafting;
};

/* Two seats, from their first MATCH through every rematch. */
struct table {
    struct lobby *lobby;
    enum table_phase phase; /* countdown.c and match.c */
    enum table_origin origin;
    struct seat_state seats[SEATS];
    struct walk ghost; /* of seat 1 in a match with BOT_GHOST; the table owns the steps */
    struct list watchers;
    millis began; /* the countdown, then the race */
    struct maze *maze;
    struct race race; /* from GO until the next match */
    union {
        struct countdown_state countdown;
        struct running_state running;
        struct over_state over;
    };
    struct timer timer;

    struct match match;
    struct go go;
    char id[sizeof "4294967295"];
    bool is_listed;    /* in its room's tables */
    bool is_protected; /* nobody may watch its matches, or cut one short */
    struct room *room;
    struct list_node listed;
    struct index_entry by_id; /* in public_tables; the club may use that of a protected table */
};

static inline bool table_is_from_queue(const struct table *table)
{
    return table->origin == ORIGIN_QUEUE || table->origin == ORIGIN_ROOM;
}

enum { PROTOCOL_VERSIONS = PROTOCOL_NEWEST_VERSION - PROTOCOL_OLDEST_VERSION + 1 };

struct lobby {
    struct lobby_config config;
    millis now, started;
    struct timers timers;
    bool shutting_down;
    uint32_t last_match, last_player;

    struct {
        uint32_t links, clients, waiting, races, finished;
    } count;

    struct list admitted, spare, pending, deferred; /* of links */
    uint32_t deferred_served;                       /* in this round of lobby_next_pending() */

    struct list changed, status_receivers; /* of players */
    struct list held, kept; /* of players who are away; those to give up first come first */

    /* Tables that wait to carve their maze. countdown.c */
    struct list starting_people, starting_bots;
    uint32_t cells_carved;

    struct room public_room;
    struct timer pairing_timer; /* ends the wait of a poor pairing */

    struct list idle_addresses;
    struct rate_limit big_mazes, log_lines;
    uint32_t log_lines_lost;

    struct buffer listings[PROTOCOL_VERSIONS]; /* answers to LIST; emptied when out of date */
    struct stats status;
    uint32_t status_serial;
    millis status_at;
    struct timer status_timer;

    const struct lobby_hooks *hooks;
    struct club *club; /* known only to club/ */

    struct index tokens, addresses, rooms, public_tables;
};

#endif
