/*
 * The client's mind. Bytes, intentions and the time go in; bytes and the next deadline come out.
 * The screen reads the struct, and changes it only through these functions.
 *
 * On each wake-up a shell calls client_set_time(), hands in what has arrived, and then calls
 * client_tick(): in that order, so that a process that was suspended hears the news first.
 */
#ifndef AMAZENG_CLIENT_H
#define AMAZENG_CLIENT_H

#include "amazeng/scene.h"

#define CLIENT_IDLE_MINUTES 10

enum { CLIENT_TEXT_SIZE = 512, CLIENT_MAX_TYPED_AHEAD = 8 };

enum phase {
    PHASE_NAMING,
    PHASE_CONNECTING,
    PHASE_IDLE, /* in no queue; the notice says why */
    PHASE_WAITING,
    PHASE_SEEKING, /* for a race to watch */
    PHASE_MATCH,   /* the scene has the rest */
};

/* What to ask the server for. */
enum intent { INTENT_NONE, INTENT_QUEUE, INTENT_BOT, INTENT_WATCH, INTENT_LEAVE };

enum action {
    ACTION_PLAY, /* in the same room, or the public queue */
    ACTION_NEXT, /* another race to watch, or a rival from the public queue */
    ACTION_REMATCH,
    ACTION_BOT,
    ACTION_LEVEL,
    ACTION_WATCH,
    ACTION_FRIEND, /* the screen asks for a room, then calls client_enter_room() */
    ACTION_QUIT,
};

enum launch_mode { LAUNCH_REMOTE, LAUNCH_HOSTING, LAUNCH_SOLO };

struct client_config {
    struct name name; /* empty to be asked for one */
    struct name room;
    struct rules rules; /* for rooms and bots */
    enum bot_level level;
    enum intent intent;
    enum launch_mode launch_mode;
    bool guest;
    const char *server; /* as messages call it */
};

enum connection_state { CONNECTION_DOWN, CONNECTION_DIALING, CONNECTION_GREETING, CONNECTION_UP };

/* The connection. A shell holds one for each attempt, from DIALING until DOWN. */
struct connection {
    enum connection_state state;
    uint32_t attempt;
    bool ever_up;
    bool timed_out; /* the last BYE said that the silence was ours */
    bool pinged;
    millis since; /* the state began, or when UP, a line came or a ping went */
    millis up_since, down_since;
    millis pause; /* before the next attempt */
    struct greeting welcome;
    char trouble[MESSAGE_TEXT_SIZE]; /* why it went down */
    struct line_reader reader;
    struct buffer output;
};

struct move_input {
    enum direction dir;
    bool run;
};

/* The own racer's steps, from the key to the server's word. */
struct prediction {
    bool in_step; /* false from a lost connection until the server has said where we are */
    bool running;
    enum direction dir;
    millis stepped_at;
    struct move_input typed_ahead[CLIENT_MAX_TYPED_AHEAD];
    uint8_t typed;
    struct move unsent;
    uint32_t steps;
    cell_id expected[RACE_MAX_QUEUED]; /* by step number, for those not yet confirmed */
};

enum quitting { QUIT_NOT_ASKED, QUIT_COUNTING, QUIT_ASKED };

struct client {
    struct client_config config;
    millis now, last_key_at;
    enum phase phase;
    struct connection connection;

    enum intent goal;       /* to be asked for as soon as that is possible */
    enum intent asked;      /* the last that was */
    struct request request; /* its details */
    bool answer_due;
    uint32_t fences_due; /* PONGs that the next request waits for */
    bool queued;         /* the server holds a place for this connection, also through a pastime */
    bool warm_up;        /* the match on the screen began as a pastime */
    millis queued_at;
    struct name queued_room; /* the config has only wishes, which a match may overtake */
    struct rules queued_rules;

    struct name watched_room;
    uint32_t race_to_watch;
    bool listing;
    millis move_on_at; /* from a watched race that is over */

    struct stats lobby;
    char notice[CLIENT_TEXT_SIZE];
    millis notice_until;
    uint32_t bells; /* one more for each rival found */

    enum quitting quitting;
    millis quit_asked_at;
    bool has_company; /* whose games a host would end by quitting */

    bool done;
    char error[CLIENT_TEXT_SIZE]; /* empty if it was the player's wish */
    char last_words[OUTCOME_SIZE];

    struct transcript transcript;
    struct transcript finished; /* until the shell takes it */
    struct scene scene;
    struct prediction prediction;
};

/* The struct starts as zeros. */
void client_start(struct client *client, const struct client_config *config, millis now);
void client_free(struct client *client);

void client_set_time(struct client *client, millis now);
void client_tick(struct client *client);
millis client_deadline(const struct client *client);

/* The connection of the current attempt. */
void client_connected(struct client *client);
void client_disconnected(struct client *client, const char *why);
void client_receive(struct client *client, struct bytes input);
struct bytes client_output(struct client *client);
void client_sent(struct client *client, size_t count);

/* Any key, before whatever it means. */
void client_touch(struct client *client);
void client_move(struct client *client, struct move_input move_input);
/* Whether an action has a place in this kind of game, and whether it is open now. */
bool client_may_ever(const struct client *client, enum action action);
bool client_offers(const struct client *client, enum action action);
void client_act(struct client *client, enum action action);
void client_take_name(struct client *client, const struct name *name);

/* To play there, or for one who is watching, to watch there. An empty name is the public queue. */
void client_enter_room(struct client *client, const struct name *room, const struct rules *rules);

/* Without asking twice. The shell sends what is left, and may listen until the contact is down. */
void client_quit(struct client *client);

/* Shows a line until the player next does something. */
void client_notify(struct client *client, const char *format, ...) PRINTF_LIKE(2, 3);

/* Hands over the last race that the player ran in, once. The caller frees it. */
bool client_take_finished(struct client *client, struct transcript *transcript);

bool client_is_watching(const struct client *client);

/* In a countdown or a race of its own. */
bool client_is_racing(const struct client *client);

#endif
