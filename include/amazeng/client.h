/*
 * The client. Bytes, what the player asks for, and the time go in; bytes and the next deadline come
 * out. Other folders read the struct, and change it only through these functions, but for
 * scene.remarks, which the app fills in.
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
    INTENT_QUEUE, /* a person to race, in the config's room */
    INTENT_BOT,
    INTENT_GHOST, /* the lobby's ghost, under the rules of its race */
    INTENT_WATCH,
    INTENT_LEAVE,
    INTENT_REMATCH,
    INTENT_LIST,    /* the races, to watch the next of them */
    INTENT_PROJECT, /* the race that is most worth showing */
    INTENT_ARENA,   /* only in client_config: join the arena on connecting */
};

enum launch_mode { LAUNCH_REMOTE, LAUNCH_HOSTING, LAUNCH_SOLO };

struct client_config {
    struct name name;   /* empty to be asked for one */
    struct name room;   /* where the player wants to play, or with INTENT_WATCH to watch */
    struct rules rules; /* for rooms and bots */
    enum bot_level level;
    enum intent intent;  /* the first request */
    millis arena_length; /* with INTENT_ARENA, for one that is started if none is running */
    enum launch_mode launch_mode;
    bool guest;
    bool only_version_1; /* greets as a 1.0 client does */
    const char *server;  /* as messages call it */
};

enum phase {
    PHASE_NAMING,
    PHASE_CONNECTING, /* until the server has said where we are */
    PHASE_IDLE,
    PHASE_WAITING,
    PHASE_SEATED,   /* the scene has the race */
    PHASE_WATCHING, /* likewise, once there is one */
};

/* Where the player is. Only session.c writes it. */
struct session {
    enum phase phase;
    union {
        struct {
            bool warm_up; /* a bot race that began while we had a place in a queue */
        } seated;
        struct {
            struct name room;  /* empty for public races */
            millis move_on_at; /* from a race that is over; else NEVER */
            uint32_t next;     /* the race to move on to, as LIST is read; else 0 */
        } watching;
    };

    /* Joined while waiting, and kept through a warm-up or while watching. */
    struct queue_place {
        bool joined;
        struct name room; /* empty for the public queue */
        struct rules rules;
        millis since;
    } queue;
};

struct ask {
    enum intent intent;
    struct name room;   /* for INTENT_QUEUE and INTENT_WATCH */
    uint32_t race;      /* for INTENT_WATCH; 0 for any */
    struct rules rules; /* for INTENT_GHOST */
};

/* One request is out at a time. Only request.c writes this. */
struct requests {
    struct ask next; /* not sent yet; a newer one replaces it */
    struct ask last; /* the latest that was sent */
    struct tag due;  /* the tag of its answer; empty once that has come */
    millis sent_at;
    uint32_t count;
};

enum quit_stage {
    QUIT_NOT_ASKED,
    QUIT_COUNTING,     /* a host's client is asking who else is connected */
    QUIT_WARN_FORFEIT, /* for both warnings, asking again quits */
    QUIT_WARN_OTHERS,
};

struct client {
    struct client_config config;
    millis now, last_key_at;
    millis terminal_lag;

    struct connection connection;
    struct requests requests;
    struct session session;
    struct scene scene;
    struct prediction prediction;
    struct stats lobby; /* the last LOBBY line */
    struct club club;
    uint32_t rivals_found;
    uint32_t beeps; /* one more for each rival found, and each challenge received */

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
    char error[CLIENT_TEXT_SIZE];  /* why it is done; empty if the player chose to quit */
    char last_words[OUTCOME_SIZE]; /* the last result, to leave on the terminal */
};

/* client.c: for the loop */

void client_start(struct client *client, const struct client_config *config, millis now);
void client_free(struct client *client);

void client_set_time(struct client *client, millis now);
void client_tick(struct client *client);
millis client_deadline(const struct client *client);

/* What waits to be sent, and how much of it has been. */
struct bytes client_output(struct client *client);
void client_sent(struct client *client, size_t count);

/* Hands over the last race that the player ran in, once. The caller frees it. */
bool client_take_finished(struct client *client, struct transcript *transcript);

/* receive.c: about the connection of the current attempt */

void client_connected(struct client *client);
void client_disconnected(struct client *client, const char *why);
void client_receive(struct client *client, struct bytes input);

/* match.c: the round trip to the terminal, which the server allows for at the start of a race. */
void client_set_terminal_lag(struct client *client, millis lag);

/* client.c: for the player */

/* The level so many steps up or down, going round from the best one to the easiest. */
enum bot_level bot_level_after(enum bot_level level, int steps, enum bot_level best);

/* On any key, whatever it means. It puts off the idle limit. */
void client_touch(struct client *client);
void client_take_name(struct client *client, const struct name *name);
void client_move(struct client *client, struct move_input input);
void client_next_level(struct client *client);

/* request.c. Each takes effect when the server has answered; a refusal becomes the notice. */

/* For INTENT_WATCH, any public race. */
void client_ask(struct client *client, enum intent intent);
void client_enter_room(struct client *client, const struct name *room, const struct rules *rules);
void client_race_ghost(struct client *client, const struct rules *rules);
void client_watch_room(struct client *client, const struct name *room);
void client_watch_race(struct client *client, uint32_t id);

/* Whether a request has yet to be sent or answered. */
bool client_is_asking(const struct client *client);

/* quit.c */

/* Quits, unless that would forfeit a race or end a server that others use: then it warns first. */
void client_ask_to_quit(struct client *client);

/* At once. The loop sends what is left, and may go on reading until the connection is down. */
void client_quit(struct client *client);

/* notice.c: a line that is shown until the player next asks for something, or for a few seconds. */

void client_notify(struct client *client, const char *format, ...) PRINTF_LIKE(2, 3);
void client_notify_briefly(struct client *client, const char *format, ...) PRINTF_LIKE(2, 3);

/* Whether the server has what version 2 added. The last server, while the connection is down. */
static inline bool client_has_version_2(const struct client *client)
{
    return client->connection.welcome.version > 1;
}

/* Version 2, and not solo. */
static inline bool client_has_club(const struct client *client)
{
    return client_has_version_2(client) && client->config.launch_mode != LAUNCH_SOLO;
}

static inline bool client_is_projector(const struct client *client)
{
    return client->config.intent == INTENT_PROJECT;
}

/* session.c */

bool client_is_watching(const struct client *client);

/* Seated, and not yet at the result. */
bool client_is_racing(const struct client *client);

/* Racing, or between two races of a series. Leaving now would be a loss. */
bool client_holds_seat(const struct client *client);

/* Free to ask for something else: past connecting, and holding no seat. */
bool client_is_free(const struct client *client);

#endif
