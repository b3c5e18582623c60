/*
 * The client. Bytes, what the player asks for, and the time go in; bytes and the next deadline come
 * out. Other folders read the struct, and change it only through these functions, except for
 * scene.remarks, which the app fills in, and choices.level and choices.rules, which the ui sets.
 *
 * On each wake-up a loop calls client_set_time(), hands in what has arrived, and then calls
 * client_tick(): in that order, so that a process that was suspended reads before it times out.
 */
#ifndef AMAZENG_CLIENT_H
#define AMAZENG_CLIENT_H

#include "amazeng/client_club.h"
#include "amazeng/connection.h"
#include "amazeng/prediction.h"
#include "amazeng/scene.h"

#define CLIENT_IDLE_MINUTES 10

enum { CLIENT_TEXT_SIZE = 512 };

/* What to ask the server for. */
enum intent {
    INTENT_NONE,
    INTENT_QUEUE, /* a person to race, in the chosen room */
    INTENT_HOLD,  /* a held place in that queue, which leaves a race that is run alone as it is */
    INTENT_BOT,
    INTENT_GHOST, /* the lobby's ghost, under the rules of its race */
    INTENT_RUN,   /* the next recorded run, or the bot if none is left */
    INTENT_DAILY, /* a try at the daily maze: see client_daily_try() */
    INTENT_WATCH,
    INTENT_LEAVE,
    INTENT_MENU, /* the same, but a place in a queue is kept */
    INTENT_REMATCH,
    INTENT_LIST,    /* the races, to watch the next of them */
    INTENT_PROJECT, /* the race that the server features */
    INTENT_ARENA,   /* only in client_config: join the arena on connecting */
};

enum launch_mode { LAUNCH_REMOTE, LAUNCH_HOSTING, LAUNCH_SOLO };

/* How the client was started. It never changes. */
struct client_config {
    /* The first values of struct choices. */
    struct name name, room;
    struct rules rules;
    enum bot_level level;

    enum intent intent;  /* the first request */
    millis arena_length; /* with INTENT_ARENA, for one that is started if none is running */
    enum launch_mode launch_mode;
    bool guest;
    /* A remembered guest's, as in struct greeting. They are set before the first name is. */
    struct secret secret; /* empty unless the server is on loopback */
    struct name claim;
    const char *server; /* its name in messages to the player */
    struct daily_log_reader daily_log;
};

/* What the player can change during play. */
struct choices {
    struct name name;   /* empty until the player has typed one */
    struct name room;   /* for INTENT_QUEUE; empty for the public queue */
    struct rules rules; /* for rooms and bots */
    enum bot_level level;
};

enum phase {
    PHASE_NAMING,
    PHASE_CONNECTING, /* until the server has said where we are */
    PHASE_IDLE,
    PHASE_WAITING,
    PHASE_WATCHING,

    /* In these three the player is seated at a table. */
    PHASE_RACING,        /* from getting the seat, through the countdown, until RESULT */
    PHASE_BETWEEN_RACES, /* at a result, and the next race of the series starts by itself */
    PHASE_AT_RESULT,     /* at a result, and free to leave */
};

/* Where the player is. Only location.c writes it. */
struct location {
    enum phase phase;
    struct name watched_room; /* in PHASE_WATCHING; empty for public races */

    /* Joined while waiting, and kept while racing alone or watching. */
    struct queue_place {
        bool joined;
        struct name room; /* empty for the public queue */
        struct rules rules;
        millis since; /* it was joined */
    } queue;
};

struct ask {
    enum intent intent;
    struct name room;   /* for INTENT_QUEUE, INTENT_HOLD and INTENT_WATCH */
    uint32_t race;      /* for INTENT_WATCH; 0 for any */
    struct rules rules; /* for INTENT_GHOST */
    uint32_t retry;     /* for INTENT_RUN: a defeat's id, to race its winner and not the next run */
    bool yesterday;     /* for INTENT_DAILY: the player chooses the maze before today's */
    bool tries_arena;   /* for INTENT_QUEUE: anybody will do, so a running arena comes first */
};

/* Only one struct ask is unanswered at a time. Only request.c writes this. */
struct requests {
    struct ask next; /* not sent yet; a newer one replaces it */
    struct ask last; /* the latest that was sent */
    enum verb last_verb;
    bool unanswered;
    millis sent_at;
    uint32_t count;
    struct rules bot_rules; /* those chosen when a request for a bot was last accepted */
    bool chose_yesterday;   /* in the last request for a daily maze that was accepted */

    bool is_covered; /* another view lies over the menu or the race */
    enum hold hold;  /* as the server will have it, once it has read every HOLD */
    uint32_t holds_unanswered;
};

/* Only watcher.c writes this, and it counts only in PHASE_WATCHING. */
struct watcher {
    millis move_on_at;    /* when to leave a race that is over; else NEVER */
    uint32_t next_race;   /* the best choice so far while the answer to LIST is read; else 0 */
    uint32_t newest_race; /* between people, of those that a projector has seen listed */
};

enum quit_stage {
    QUIT_NOT_ASKED,
    QUIT_COUNTING,     /* a host's client is asking who else is connected */
    QUIT_WARN_FORFEIT, /* for both warnings, asking again quits */
    QUIT_WARN_OTHERS,
};

struct client {
    const struct client_config *config;
    struct choices choices;
    millis now, last_key_at;
    millis terminal_lag;

    struct connection connection;
    struct requests requests;
    struct location location;
    struct scene scene; /* the race to draw: the player's own, or one that is watched */
    struct watcher watcher;
    struct prediction prediction;
    struct stats lobby; /* the last LOBBY line */
    struct client_club club;
    uint32_t rivals_found;
    uint32_t races_begun; /* one more for each maze that the player is shown at GO */
    uint32_t beeps; /* one more for each rival found or offered, and each challenge received */

    struct transcript transcript; /* of the race in the scene */
    struct transcript finished;   /* until client_take_finished() */

    struct {
        char text[CLIENT_TEXT_SIZE]; /* empty for none */
        millis until;
    } notice;
    struct {
        enum quit_stage stage;
        millis asked_at;
    } quit;

    bool done;
    char error[CLIENT_TEXT_SIZE];    /* why it is done; empty if the player chose to quit */
    char exit_message[OUTCOME_SIZE]; /* to print at exit, usually the last result */
};

/* client.c: for the loop */

/* The config must outlive the client. */
void client_start(struct client *client, const struct client_config *config, millis now);
void client_free(struct client *client);

void client_set_time(struct client *client, millis now);
void client_tick(struct client *client);
millis client_deadline(const struct client *client);

/* What waits to be sent (connection.c), and how much of it has been. */
struct bytes client_output(struct client *client);
void client_sent(struct client *client, size_t count);

/* Hands over the last race that the player ran in, once. The caller frees it. */
bool client_take_finished(struct client *client, struct transcript *transcript);

/* receive.c: about the connection of the current attempt */

void client_connected(struct client *client);
void client_disconnected(struct client *client, const char *why);
void client_receive(struct client *client, struct bytes input);

/* client_match.c: the round trip to the terminal, which the server allows for at the start of a
 * race. */
void client_set_terminal_lag(struct client *client, millis lag);

/* client.c: for the player */

/* Called for every key. It restarts the idle timer. */
void client_touch(struct client *client);
void client_move(struct client *client, struct move_input input);

/* request.c. Each takes effect when the server has answered; a refusal becomes the notice. */

/* Also takes away the notice, and any warning about quitting. */
void client_request(struct client *client, struct ask ask);

/* The same, filled in from the choices. For INTENT_WATCH, any public race. */
void client_ask(struct client *client, enum intent intent);
void client_enter_room(struct client *client, const struct name *room);

/*
 * Says whether another view lies over the menu or the race. A place in a queue is held while one
 * does, and while the player races alone or watches.
 */
void client_set_covered(struct client *client, bool is_covered);

/* Whether client.lobby names somebody who wants a race, and whom the player could take on now. */
bool client_has_rival_offer(const struct client *client);
void client_take_rival_offer(struct client *client);

/* The first name connects, and another reconnects. */
void client_take_name(struct client *client, const struct name *name);

/* Whether a request has yet to be sent or answered. */
bool client_is_asking(const struct client *client);

/* notice.c */

/* A line that is shown until the player next asks for something, or briefly for a few seconds. */
void client_notify(struct client *client, const char *format, ...) PRINTF_LIKE(2, 3);
void client_notify_briefly(struct client *client, const char *format, ...) PRINTF_LIKE(2, 3);

/* Quits, unless that would forfeit a race or end a server that others use: then it warns first. */
void client_ask_to_quit(struct client *client);

/* At once. The loop sends what is left, and may go on reading until the connection is down. */
void client_quit(struct client *client);

/* False when the lobby is in this process, with nobody else in it. */
static inline bool client_has_server(const struct client *client)
{
    return client->config->launch_mode != LAUNCH_SOLO;
}

/* Whether the server has named today's maze on this connection. */
static inline bool client_has_daily(const struct client *client)
{
    return client->club.daily.day.text[0] != '\0';
}

/* Whether the server has a run that is new to the player. */
static inline bool client_has_next_run(const struct client *client)
{
    return client->club.runs.next.owner.text[0] != '\0';
}

static inline bool client_is_projector(const struct client *client)
{
    return client->config->intent == INTENT_PROJECT;
}

/* location.c */

bool client_is_watching(const struct client *client);
bool client_is_seated(const struct client *client);

/* Seated, and not yet at the result. */
bool client_is_racing(const struct client *client);

/* Racing, or between two races of a series. Leaving now would be a loss. */
bool client_holds_seat(const struct client *client);

/* Free to ask for something else: past connecting, and holding no seat. */
bool client_is_free(const struct client *client);

#endif
