/* What the lobby knows, and what each of its files does for the others. */
#ifndef LOBBY_STATE_H
#define LOBBY_STATE_H

#include "amazeng/lobby.h"
#include "bounds.h"
#include "index.h"
#include "ration.h"
#include "timer.h"

/* How an address, or on loopback one connection, has behaved. */
struct conduct {
    struct ration rooms;
    millis struck_at;
    uint8_t strikes; /* matches broken lately */
};

/* A connection. It may never become a client, and a client may outlive it. */
struct link {
    struct lobby *lobby;
    struct client *client; /* NULL before HELLO and after BYE */
    struct buffer output;
    int handle;
    enum link_state state;
    bool admitted; /* counts toward the caps */
    bool is_pending, pinged, overflowed;
    uint32_t drained;
    millis quiet_since; /* the last line, or the ping that followed it */
    struct ration lines;
    TAILQ_ENTRY(link) pending;
    TAILQ_ENTRY(link) roster; /* in admitted or spare, until it expires */
    struct timer timer;
    struct origin *origin; /* NULL on loopback */
    struct conduct own_conduct;
    struct line_reader *unfinished; /* NULL between lines, as it would double the size of a link */
    char address[LOBBY_ADDRESS_SIZE];
};

/* Somebody who has said HELLO. It may wait in a queue while it sits or watches. */
struct client {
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
    LIST_ENTRY(client) stands;

    bool hears_news, is_kept;
    uint32_t news_edition;
    millis news_at;
    TAILQ_ENTRY(client) idle; /* in the audience, or among the kept: never both */
};

enum table_phase { TABLE_COUNTDOWN, TABLE_RUNNING, TABLE_OVER };

struct chair {
    struct client *client; /* NULL for a bot, and once left */
    millis held_until;     /* NEVER unless its racer is away */
    bool ready, wants_again;
};

/* Two seats, from their first MATCH through every rematch. */
struct table {
    struct lobby *lobby;
    enum table_phase phase;
    struct chair chairs[SEATS];
    LIST_HEAD(, client) watchers;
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
TAILQ_HEAD(clients, client);

struct lobby {
    struct lobby_config config;
    millis now, started;
    struct timers timers;
    bool shutting_down;
    uint32_t last_match;

    struct {
        uint32_t links, admitted, clients, waiting, races, finished, held, kept, idle_origins;
    } count;

    struct links pending, admitted, spare;
    struct clients audience, kept;
    TAILQ_HEAD(, table) live; /* public and not over, newest first */
    TAILQ_HEAD(, origin) idle_origins;
    struct ration big_mazes, log_lines;
    uint32_t log_lines_lost;

    struct buffer listing; /* the answer to LIST; emptied when it goes out of date */
    struct census news;
    uint32_t news_edition;
    millis news_at;
    struct timer news_timer;

    struct index tokens, origins, waiters, seekers, public_tables, room_tables;
};

/* link.c */
void link_send(struct link *link, const struct message *message);
void link_send_line(struct link *link, struct bytes line);
void link_refuse(struct link *link, enum err_code code, const char *text);
void link_bye(struct link *link, enum bye_code code, const char *text);
void link_refuse_entry(struct link *link);
void link_attach(struct link *link, struct client *client);

/* commands.c */
void commands_run(struct link *link, struct bytes line);

/* origin.c */
bool origin_attach(struct link *link, const struct peer *peer);
void origin_detach(struct link *link);
bool origin_has_room(const struct link *link);
void origin_count(struct link *link, bool admitted);
void origin_strike(struct link *link);
millis origin_penalty_ends(struct link *link);
bool origin_afford_maze(struct link *link, struct maze_size size);
void origins_free(struct lobby *lobby);

/* client.c */
void client_hello(struct link *link, const struct name *name);
void client_resume(struct link *link, const struct token *token);
void client_send(const struct client *client, const struct message *message);
void client_tell(const struct client *client, enum verb verb);
void client_leave(struct client *client, bool keep_place);
void client_drop(struct client *client, const char *why);
void client_keep_result(struct client *client);

/* queue.c */
void queue_join(struct client *client, const struct name *room, const struct rules *rules);
void queue_return(struct client *client, const struct name *room, const struct rules *rules);
void queue_try(struct client *client);
void queue_leave(struct client *client);
const struct client *queue_first(const struct lobby *lobby);

/* table.c */
struct table *table_new(struct lobby *lobby, const struct name *room, const struct rules *rules);
void table_seat(struct table *table, struct client *first, struct client *second,
                enum bot_level bot);
void table_ready(struct client *client, uint32_t id);
void table_again(struct client *client);
void table_leave(struct client *client, enum ending ending);
void table_desert(struct table *table, const struct client *deserter);
void table_set_live(struct table *table, bool live);

/* herald.c */
void herald_all(const struct table *table, const struct message *message,
                const struct client *except);
void herald_step(const struct table *table, enum seat seat);
void herald_match(const struct table *table);
void herald_snapshot(const struct table *table, const struct client *client);

/* referee.c */
bool referee_start(struct table *table);
void referee_wake(struct table *table);
void referee_move(struct client *client, const struct move *move);
bool referee_hold_seat(struct client *client);
void referee_restore_seat(struct client *client);
void referee_end(struct table *table, enum seat winner, enum ending ending, millis at);

/* watchers.c */
struct table *watchers_find(const struct lobby *lobby, const struct request *request);
void watchers_join(struct client *client, const struct request *request);
void watchers_leave(struct client *client);
void watchers_invite(struct table *table);
void watchers_dismiss(struct table *table);
void watchers_list(struct link *link);

/* news.c */
void news_start(struct lobby *lobby);
void news_update(struct client *client);
void news_changed(struct lobby *lobby);
void news_stats(struct link *link);

/* journal.c */
void journal(struct lobby *lobby, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
