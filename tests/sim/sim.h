/* The real lobby and real players, under a fake clock and on a network that misbehaves. */
#ifndef SIM_SIM_H
#define SIM_SIM_H

#include "amazeng/client.h"
#include "amazeng/lobby.h"

enum {
    MAX_ACTORS = 7,
    MAX_CHANNELS = 64,
    MAX_MATCHES = 4096,
    NETWORKS = 3,
    PIPE_SIZE = 8192,

};

/* One direction of a connection. */
struct pipe {
    char bytes[PIPE_SIZE];
    size_t length;
    millis due;
    bool ended; /* its reader will get end of file after the bytes */
};

/* What has been said to one connection. */
struct heard_lines {
    struct line_reader reader;
    struct match match;
    enum stage stage;
    millis matched_at;
    uint32_t version;
    struct place place; /* the last STATE */
    bool table_closed;  /* by LEFT or ABORT */
    millis quiet_since; /* nothing but pings and LOBBY since then; NEVER until the client has caught
                           up */
};

struct channel {
    struct link *link;   /* NULL once the server has closed it */
    struct actor *actor; /* NULL once the client has */
    struct pipe up, down;
    millis heard_at; /* by the server */
    int network;
    bool severed; /* nothing passes, and neither end is told */
    int broken_matches;
    struct heard_lines heard_lines;
};

struct actor {
    struct client client;
    bool alive;
    struct channel *channel;
    uint32_t attempt;
    millis acts_at, frozen_until;
    int network;
};

/* One match, pieced together from all that anybody was told. */
struct match_log {
    struct maze *maze;
    millis began;
    struct racer racers[SEATS];
    millis due[SEATS];
    bool over;
    struct result result;
};

struct world {
    uint64_t seed;
    struct rng rng;
    millis now;
    bool calm; /* no more faults */
    bool verbose;
    struct lobby_config config;
    struct lobby *lobby;
    size_t actor_count, channels_used;
    struct actor actors[MAX_ACTORS];
    struct channel channels[MAX_CHANNELS];
    int broken_matches[NETWORKS];
    millis last_match_at;
    uint32_t races, last_match;
    struct match_log match_logs[MAX_MATCHES];
};

static inline uint32_t roll(struct world *world, uint32_t sides)
{
    return rng_below(&world->rng, sides);
}

static inline bool is_awake(const struct world *world, const struct actor *actor)
{
    return actor->alive && world->now >= actor->frozen_until;
}

/* network.c */
void network_serve_actor(struct world *world, struct actor *actor);
void network_serve_lobby(struct world *world);
void network_unplug(struct world *world, struct actor *actor);
void network_meddle(struct world *world, struct actor *actor);
millis network_deadline(const struct world *world);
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
void oracle_hear(struct world *world, struct channel *channel, struct bytes output);
void oracle_inspect(struct world *world);
void oracle_check_record(struct world *world, const struct transcript *race);

/* heap.c */
long heap_blocks(void);

#endif
