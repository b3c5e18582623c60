/* The real lobby and real players, under a fake clock and on a network that misbehaves. */
#ifndef SIM_SIM_H
#define SIM_SIM_H

#include "amazeng/client.h"
#include "amazeng/lobby.h"

enum {
    MAX_ACTORS = 7,
    RUDE_NAMES = 4, /* of its own */
    MAX_CHANNELS = 64,
    MAX_MATCHES = 4096,
    NETWORKS = 3,
    LOOPBACK = 0, /* the first of them */
    MAX_GUESTS = 3,
    MAX_PERSONS = 4096,
    MAX_TAGS = 64,
    PIPE_SIZE = 8192,
};

/* One direction of a connection. */
struct pipe {
    char bytes[PIPE_SIZE];
    size_t length;
    millis due;
    bool ended; /* its reader will get end of file after the bytes */
};

/* Whose scores a session has: a guest's, or else those of a name on trust. */
struct player_log {
    int guest;        /* from 1; else 0 */
    struct name name; /* as its HELLO had it */
};

/* A session on the server, from HELLO through every RESUME, as the wire shows it. */
struct person_log {
    struct token token;
    struct player_log player;
    struct name room; /* where it last asked for a rival */
    const struct person_log *last_rival;
    uint32_t wins; /* against that rival */
    bool spoiled;  /* its last public race */
    int broken_matches;
    uint32_t open_match; /* against a person, from MATCH to GO; else 0 */
};

/* What has been said on one connection. */
struct heard_lines {
    struct line_reader reader, request_reader;
    uint32_t version;
    struct person_log *person;
    enum verb expected; /* what the next line must be; VERB_UNKNOWN for anything */

    struct tag tags[MAX_TAGS]; /* of requests that have had no answer yet */
    size_t tag_count;
    struct request request; /* the last PLAY or WATCH */

    struct next_run next_run; /* the last RUNS */
    int news_count;           /* since then */

    struct place place;    /* the last STATE */
    bool queued;           /* and not held */
    bool kept_its_turn;    /* it has been held since it asked */
    millis asked_at;       /* for a rival, by PLAY; NEVER once it has one */
    millis prospect_since; /* a poor pairing would wait for it; else NEVER */

    struct match match;
    enum stage stage;
    millis matched_at;
    millis next_match_at; /* as the last RESULT promised; else NEVER */
    bool table_closed;    /* by LEFT or ABORT */

    /* Only pings and lists have come since then. NEVER until the client has read the rest. */
    millis quiet_since;
};

struct channel {
    struct link *link;   /* NULL once the server has closed it */
    struct actor *actor; /* NULL once the client has */
    struct pipe up, down;
    int network;
    millis heard_at;             /* by the server */
    bool is_rude;                /* the rude player has it, and so there is no actor */
    const struct script *script; /* or a player of version1.c has it */
    bool severed;                /* nothing passes, and neither end is told */
    struct heard_lines heard_lines;
};

struct actor {
    struct client_config config;
    struct client client;
    bool alive;
    struct channel *channel;
    uint32_t attempt;
    millis wakes_at; /* as its client asked, at the end of its last turn */
    millis acts_at, frozen_until;
    millis may_give_up_at; /* a minute after it began, not counting long freezes */
    int network;
};

/* A racer's round trip, from the times at which its answers reached the server. */
struct lag_log {
    millis asked_at; /* NEVER while no answer is due */
    millis round_trip, terminal;
    bool ready;
};

/* One match, pieced together from all that anybody was told. */
struct match_log {
    struct maze *maze;
    struct person_log *persons[SEATS];
    bool is_public;
    millis asked_at; /* when the later of the two asked for a rival; NEVER for a rematch */
    bool resumed;    /* somebody had MATCH twice, so its lag is not known */
    bool resumed_seats[SEATS];
    struct lag_log lags[SEATS];
    millis first_go_at;
    millis began; /* the last GO that was heard */
    struct racer racers[SEATS];
    millis due[SEATS], step_heard_at[SEATS];
    int farthest[SEATS]; /* from the start, in rows and columns */
    bool over, series_goes_on;
    struct result result;
};

struct world {
    uint64_t seed;
    struct rng rng;
    millis now;
    bool calm; /* no more faults */
    bool verbose;
    bool restarts, is_restarted; /* a second world follows this one, or this is it. daily.c */
    struct lobby_config config;
    struct lobby *lobby;
    size_t actor_count, channels_used;
    struct actor actors[MAX_ACTORS];
    struct channel channels[MAX_CHANNELS];
    millis upset_at; /* the last request, step or lost connection, any of which may hurry a GO */
    millis challenge_at;           /* the last line about one */
    const struct match_log *hasty; /* a poor pairing that has just been made without its wait */
    uint32_t races, last_match;
    size_t person_count;
    struct person_log persons[MAX_PERSONS];
    struct match_log match_logs[MAX_MATCHES];
};

/* A feature's own actors and oracle, in a file of its own. Any of these may be NULL. */
struct sim_part {
    /* Before the lobby is made, so it may change the config. */
    void (*start)(struct world *world);
    /* Each line that reaches the server, before the server reads it. */
    void (*hear_client)(struct world *world, struct channel *channel,
                        const struct message *message);
    /* Before an actor's client starts, so it may change the actor's config. */
    void (*prepare)(struct world *world, struct actor *actor);
    /* Each line that the server sends, after the main oracle has taken it in. */
    void (*hear)(struct world *world, struct channel *channel, const struct message *message);
    /* An actor's turn when it does not race. True if this did something with it. */
    bool (*act)(struct world *world, struct actor *actor);
    /* After each moment. */
    void (*inspect)(struct world *world);
    /* Everybody has gone, but the lobby is still there. This frees what the part holds. */
    void (*finish)(struct world *world);
};

extern const struct sim_part *const SIM_PARTS[]; /* in sim.c; ends with NULL */

static inline uint32_t roll(struct world *world, uint32_t sides)
{
    return rng_below(&world->rng, sides);
}

static inline bool is_awake(const struct world *world, const struct actor *actor)
{
    return actor->alive && world->now >= actor->frozen_until;
}

/* The server still talks to it. */
static inline bool is_open(const struct channel *channel)
{
    return channel->link && link_state(channel->link) == LINK_OPEN;
}

/* network.c */
struct channel *network_open(struct world *world, int network); /* NULL if all are in use */
void network_say(struct world *world, struct channel *channel, const char *format, ...)
    PRINTF_LIKE(3, 4);
void network_hang_up(struct world *world, struct channel *channel);
void network_serve_actor(struct world *world, struct actor *actor);
void network_serve_lobby(struct world *world);
void network_unplug(struct world *world, struct actor *actor);
void network_meddle(struct world *world, struct actor *actor);
millis network_deadline(const struct world *world);
bool network_has_input(const struct world *world, const struct actor *actor);
bool network_is_drained(struct actor *actor);

/* actor.c */
void actor_turn(struct world *world, struct actor *actor);
void actor_end(struct world *world, struct actor *actor);
millis actor_deadline(const struct world *world, const struct actor *actor);

/* oracle.c */
#define CHECK(world, condition)                                                                    \
    ((condition) ? (void)0 : oracle_fail(world, #condition, __FILE__, __LINE__))
_Noreturn void oracle_fail(const struct world *world, const char *condition, const char *file,
                           int line);
struct match_log *oracle_match_log(struct world *world, uint32_t id);
void oracle_open(struct channel *channel);
void oracle_hear_client(struct world *world, struct channel *channel, struct bytes input);
void oracle_hear(struct world *world, struct channel *channel, struct bytes output);
void oracle_inspect(struct world *world);

static inline bool is_seated(const struct heard_lines *heard, enum stage stage)
{
    return heard->stage == stage && heard->match.seat != SEAT_NONE;
}

static inline bool races_person(const struct heard_lines *heard)
{
    return heard->match.bot == BOT_NONE &&
           (is_seated(heard, STAGE_COUNTDOWN) || is_seated(heard, STAGE_RUNNING));
}

static inline bool changes_place(const struct message *message)
{
    return message->verb == VERB_OK &&
           (message->accepted == VERB_PLAY || message->accepted == VERB_WATCH ||
            message->accepted == VERB_LEAVE);
}

static inline bool is_for_a_person(const struct request *play)
{
    return play->bot == BOT_NONE && !play->daily && !play->run && play->retry == 0;
}

/* PLAY hold=1 leaves a race that is run alone as it is. */
static inline bool leaves_table(const struct heard_lines *heard, const struct message *message)
{
    return changes_place(message) && !(message->accepted == VERB_PLAY && heard->request.hold);
}

/* oracle_race.c */
void oracle_race_hear_client(struct world *world, const struct heard_lines *heard,
                             const struct message *message);
void oracle_race_hear(struct world *world, struct channel *channel, const struct message *message);
void oracle_race_inspect(struct world *world, const struct heard_lines *heard);

/* oracle_queue.c */
void oracle_queue_hear(struct world *world, struct channel *channel, const struct message *message);
void oracle_queue_record(struct match_log *log, const struct match *match);
millis oracle_longest_penalty(const struct person_log *person);
void oracle_queue_inspect(struct world *world);

/* oracle_client.c */
void oracle_client_inspect(struct world *world, struct actor *actor);
void oracle_check_record(struct world *world, const struct transcript *race);

/* guests.c */
bool oracle_is_same_guest(const struct player_log *a, const struct player_log *b);
bool oracle_is_same_player(const struct player_log *a, const struct player_log *b);
bool oracle_is_called(const struct player_log *player, const struct name *name); /* now */

/* heap.c */
long heap_blocks(void);

#endif
