/*
 * The client's mind. Bytes, intentions and the time go in; bytes and the next deadline come out.
 * The screen reads the struct, and changes it only through these functions.
 *
 * On each wake-up a shell calls player_set_time(), hands in what has arrived, and then calls
 * player_tick(): in that order, so that a process that was suspended hears the news first.
 */
#ifndef AMAZENG_PLAYER_H
#define AMAZENG_PLAYER_H

#include "amazeng/scene.h"

#define PLAYER_IDLE_MINUTES 10

enum { PLAYER_TEXT_SIZE = 512, PLAYER_MAX_TYPED_AHEAD = 8 };

enum phase {
    PHASE_NAMING,
    PHASE_CONNECTING,
    PHASE_IDLE, /* in no queue; the notice says why */
    PHASE_WAITING,
    PHASE_SEEKING, /* for a race to watch */
    PHASE_MATCH,   /* the scene has the rest */
};

/* What to ask the server for. */
enum errand { ERRAND_NONE, ERRAND_QUEUE, ERRAND_BOT, ERRAND_WATCH, ERRAND_LEAVE };

enum action {
    ACTION_PLAY, /* in the same room, or the public queue */
    ACTION_NEXT, /* another race to watch, or a rival from the public queue */
    ACTION_REMATCH,
    ACTION_BOT,
    ACTION_LEVEL,
    ACTION_WATCH,
    ACTION_FRIEND, /* the screen asks for a room, then calls player_enter_room() */
    ACTION_QUIT,
};

enum venue { VENUE_REMOTE, VENUE_HOSTING, VENUE_SOLO };

struct player_config {
    struct name name; /* empty to be asked for one */
    struct name room;
    struct rules rules; /* for rooms and bots */
    enum bot_level level;
    enum errand errand;
    enum venue venue;
    bool guest;
    const char *server; /* as messages call it */
};

enum contact_state { CONTACT_DOWN, CONTACT_DIALING, CONTACT_GREETING, CONTACT_UP };

/* The connection. A shell holds one for each attempt, from DIALING until DOWN. */
struct contact {
    enum contact_state state;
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

struct stroke {
    enum direction way;
    bool run;
};

/* The own racer's steps, from the key to the server's word. */
struct stride {
    bool in_step; /* false from a lost connection until the server has said where we are */
    bool running;
    enum direction way;
    millis stepped_at;
    struct stroke typed_ahead[PLAYER_MAX_TYPED_AHEAD];
    uint8_t typed;
    struct move unsent;
    uint32_t steps;
    room_id expected[RACE_MAX_HELD]; /* by step number, for those not yet confirmed */
};

enum quitting { QUIT_NOT_ASKED, QUIT_COUNTING, QUIT_ASKED };

struct player {
    struct player_config config;
    millis now, last_key_at;
    enum phase phase;
    struct contact contact;

    enum errand goal;       /* to be asked for as soon as that is possible */
    enum errand asked;      /* the last that was */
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

    struct census lobby;
    char notice[PLAYER_TEXT_SIZE];
    millis notice_until;
    uint32_t bells; /* one more for each rival found */

    enum quitting quitting;
    millis quit_asked_at;
    bool has_company; /* whose games a host would end by quitting */

    bool done;
    char error[PLAYER_TEXT_SIZE]; /* empty if it was the player's wish */
    char last_words[OUTCOME_SIZE];

    struct transcript transcript;
    struct transcript finished; /* until the shell takes it */
    struct scene scene;
    struct stride stride;
};

/* The struct starts as zeros. */
void player_start(struct player *player, const struct player_config *config, millis now);
void player_free(struct player *player);

void player_set_time(struct player *player, millis now);
void player_tick(struct player *player);
millis player_deadline(const struct player *player);

/* The connection of the current attempt. */
void player_connected(struct player *player);
void player_disconnected(struct player *player, const char *why);
void player_receive(struct player *player, struct bytes input);
struct bytes player_output(struct player *player);
void player_sent(struct player *player, size_t count);

/* Any key, before whatever it means. */
void player_touch(struct player *player);
void player_move(struct player *player, struct stroke stroke);
/* Whether an action has a place in this kind of game, and whether it is open now. */
bool player_may_ever(const struct player *player, enum action action);
bool player_offers(const struct player *player, enum action action);
void player_act(struct player *player, enum action action);
void player_take_name(struct player *player, const struct name *name);

/* To play there, or for one who is watching, to watch there. An empty name is the public queue. */
void player_enter_room(struct player *player, const struct name *room, const struct rules *rules);

/* Without asking twice. The shell sends what is left, and may listen until the contact is down. */
void player_quit(struct player *player);

/* Shows a line until the player next does something. */
void player_notify(struct player *player, const char *format, ...) PRINTF_LIKE(2, 3);

/* Hands over the last race that the player ran in, once. The caller frees it. */
bool player_take_finished(struct player *player, struct transcript *transcript);

bool player_is_watching(const struct player *player);

/* In a countdown or a race of its own. */
bool player_is_racing(const struct player *player);

#endif
