/* What the lobby knows, and what each of its files does for the others. */
#ifndef LOBBY_STATE_H
#define LOBBY_STATE_H

#include "amazeng/lobby.h"
#include "bounds.h"
#include "index.h"
#include "rate_limit.h"
#include "timer.h"

/* How an address, or on loopback one connection, has behaved. */
struct penalties {
    struct rate_limit cells;
    millis struck_at;
    uint8_t strikes; /* matches broken lately */
};

/* A connection. It may never become a player, and a player may outlive it. */
struct link {
    struct lobby *lobby;
    struct player *player; /* NULL before HELLO and after BYE */
    struct buffer output;
    int handle;
    enum link_state state;
    bool admitted; /* counts toward the caps */
    bool is_pending, pinged, overflowed;
    uint32_t drained;
    millis quiet_since; /* the last line, or the ping that followed it */
    struct rate_limit lines;
    TAILQ_ENTRY(link) pending;
    TAILQ_ENTRY(link) roster; /* in admitted or spare, until it expires */
    struct timer timer;
    struct address_limits *address_limits; /* NULL on loopback */
    struct penalties own_penalties;
    struct line_reader *unfinished; /* NULL between lines, as it would double the size of a link */
    char address[LOBBY_ADDRESS_SIZE];
};

/* Somebody who has said HELLO. It may wait in a queue while it sits or watches. */
struct player {
    struct lobby *lobby;
    struct link *link;   /* NULL while away */
    struct table *table; /* where it sits or watches */
    enum seat seat;      /* SEAT_NONE in the stands */
    struct name name;
    struct token token;
    struct index_entry by_token;
    struct timer timer; /* ends a penalty, or while away the keeping of its result */

    bool waiting;
    struct name room;   /* empty for the public queue */
    struct rules rules; /* which hold if it is first there */
    struct index_entry in_line;

    struct name watched_room;
    struct index_entry seeking;
    LIST_ENTRY(player) watching;

    bool hears_status, is_kept;
    uint32_t status_edition;
    millis status_at;
    TAILQ_ENTRY(player) idle; /* in the audience, or among the kept: never both */
};

enum table_phase { TABLE_COUNTDOWN, TABLE_RUNNING, TABLE_OVER };

struct seat_state {
    struct player *player; /* NULL for a bot, and once left */
    millis held_until;     /* NEVER unless its racer is away */
    bool ready, wants_again;
};

/* Two seats, from their first MATCH through every rematch. */
struct table {
    struct lobby *lobby;
    enum table_phase phase;
    struct seat_state seats[SEATS];
    LIST_HEAD(, player) watchers;
    millis began; /* the countdown, then the race */
    struct race race;
    struct maze *maze;
    struct bot *bot;
    struct bot_step bot_step;
    struct timer timer;

    struct match match;
    struct go go;
    struct result result;
    bool deserted; /* somebody has gone, so there will be no rematch */
    struct name room;
    char id[sizeof "4294967295"];
    struct index_entry listing; /* by id if public, else by room */
    TAILQ_ENTRY(table) live;
};

TAILQ_HEAD(links, link);
TAILQ_HEAD(players, player);

struct lobby {
    struct lobby_config config;
    millis now, started;
    struct timers timers;
    bool shutting_down;
    uint32_t last_match;

    struct {
        uint32_t links, admitted, clients, waiting, races, finished, held, kept, idle_addresses;
    } count;

    struct links pending, admitted, spare;
    struct players audience, kept;
    TAILQ_HEAD(, table) live; /* public and not over, newest first */
    TAILQ_HEAD(, address_limits) idle_addresses;
    struct rate_limit big_mazes, log_lines;
    uint32_t log_lines_lost;

    struct buffer listing; /* the answer to LIST; emptied when it goes out of date */
    struct stats status;
    uint32_t status_edition;
    millis status_at;
    struct timer status_timer;

    struct index tokens, addresses, waiters, seekers, public_tables, room_tables;
};

/* link.c */
void link_send(struct link *link, const struct message *message);
void link_send_line(struct link *link, struct bytes line);
void link_refuse(struct link *link, enum err_code code, const char *text);
void link_bye(struct link *link, enum bye_code code, const char *text);
void link_refuse_entry(struct link *link);
void link_attach(struct link *link, struct player *player);

/* commands.c */
void commands_run(struct link *link, struct bytes line);

/* address_limits.c */
bool address_attach(struct link *link, const struct peer *peer);
void address_detach(struct link *link);
bool address_has_room(const struct link *link);
void address_count(struct link *link, bool admitted);
void address_strike(struct link *link);
millis address_penalty_ends(struct link *link);
bool address_afford_maze(struct link *link, struct maze_size size);
void address_limits_free(struct lobby *lobby);

/* player.c */
void player_hello(struct link *link, const struct name *name);
void player_resume(struct link *link, const struct token *token);
void player_send(const struct player *player, const struct message *message);
void player_tell(const struct player *player, enum verb verb);
void player_leave(struct player *player, bool keep_place);
void player_drop(struct player *player, const char *why);
void player_keep_result(struct player *player);

/* queue.c */
void queue_join(struct player *player, const struct name *room, const struct rules *rules);
void queue_return(struct player *player, const struct name *room, const struct rules *rules);
void queue_try(struct player *player);
void queue_leave(struct player *player);
const struct player *queue_first(const struct lobby *lobby);

/* table.c */
struct table *table_new(struct lobby *lobby, const struct name *room, const struct rules *rules);
void table_seat(struct table *table, struct player *first, struct player *second,
                enum bot_level bot);
void table_ready(struct player *player, uint32_t id);
void table_again(struct player *player);
void table_leave(struct player *player, enum ending ending);
void table_desert(struct table *table, const struct player *deserter);
void table_set_live(struct table *table, bool live);

/* broadcast.c */
void broadcast_all(const struct table *table, const struct message *message,
                   const struct player *except);
void broadcast_step(const struct table *table, enum seat seat);
void broadcast_match(const struct table *table);
void broadcast_snapshot(const struct table *table, const struct player *player);

/* referee.c */
bool referee_start(struct table *table);
void referee_wake(struct table *table);
void referee_move(struct player *player, const struct move *move);
bool referee_hold_seat(struct player *player);
void referee_restore_seat(struct player *player);
void referee_end(struct table *table, enum seat winner, enum ending ending, millis at);

/* watchers.c */
struct table *watchers_find(const struct lobby *lobby, const struct request *request);
void watchers_join(struct player *player, const struct request *request);
void watchers_leave(struct player *player);
void watchers_invite(struct table *table);
void watchers_dismiss(struct table *table);
void watchers_list(struct link *link);

/* lobby_status.c */
void lobby_status_start(struct lobby *lobby);
void lobby_status_update(struct player *player);
void lobby_status_changed(struct lobby *lobby);
void lobby_status_send_stats(struct link *link);

/* log.c */
void lobby_log(struct lobby *lobby, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
