/*
 * The server as a state machine. Bytes and the time go in; bytes and the next deadline come out.
 *
 * On each wake-up a shell calls lobby_tick(), hands in what has arrived, and then serves every
 * link that lobby_next_pending() gives it.
 */
#ifndef AMAZENG_LOBBY_H
#define AMAZENG_LOBBY_H

#include "amazeng/message.h"
#include "amazeng/score.h"

enum {
    LOBBY_ADDRESS_SIZE = 48,
    LOBBY_DEFAULT_PER_ADDRESS = 32,
    LOBBY_DEFAULT_SPARE = 64,
};

/* A recorded walk to the exit, and who walked it. Without steps there is no ghost. */
struct ghost {
    struct name name;
    struct walk walk;
};

struct lobby_config {
    struct rules rules;
    millis countdown, pace, grace;
    millis timeout; /* 0 where no client can vanish: no pings, and no time limit on READY */
    uint32_t max_clients, max_per_address;
    uint32_t max_spare; /* links beyond max_clients, which may only resume or say goodbye */
    bool is_solo;       /* there is nobody whom a name could deceive, so it may mix scripts */
    struct score_store store;

    void *context;
    void (*entropy)(void *context, void *bytes, size_t count);
    void (*log)(void *context, const char *line); /* may be NULL */

    /* Asked before each match with bot=ghost. The table copies the answer. May be NULL. */
    const struct ghost *(*find_ghost)(void *context, const struct match *match);
};

struct peer {
    char address[LOBBY_ADDRESS_SIZE]; /* for the log */
    char network[LOBBY_ADDRESS_SIZE]; /* what limits count by; empty for loopback */
};

enum link_state {
    LINK_OPEN,
    LINK_CLOSING, /* send the output, shut down the sending side, and keep reading */
    LINK_ENDING,  /* the peer has stopped sending: send the output, and read no more */
    LINK_EXPIRED, /* send what goes at once, and call link_close() */
};

struct lobby;
struct link; /* one connection */

struct lobby_config lobby_defaults(void);

/* NULL without memory. */
struct lobby *lobby_new(const struct lobby_config *config, millis now);

/* Every link has been closed by now. */
void lobby_free(struct lobby *lobby);

void lobby_tick(struct lobby *lobby, millis now);
millis lobby_deadline(const struct lobby *lobby);

/* Says BYE to all. Their links expire soon after. */
void lobby_shut_down(struct lobby *lobby);
uint32_t lobby_link_count(const struct lobby *lobby);

/*
 * A link with new output or a new state, or NULL. Watchers come last, and only a few before each
 * NULL; lobby_deadline() says when there are more.
 */
struct link *lobby_next_pending(struct lobby *lobby);

/* The handle is the shell's own, for finding its connection again. NULL without memory. */
struct link *link_open(struct lobby *lobby, const struct peer *peer, int handle);
void link_receive(struct link *link, struct bytes input);
void link_receive_end(struct link *link);

int link_handle(const struct link *link);
enum link_state link_state(const struct link *link);
struct bytes link_output(const struct link *link);

/* After each attempt to send, even one that sent nothing. */
void link_sent(struct link *link, size_t count);

/* The connection is gone, for whatever reason. Frees the link. */
void link_close(struct link *link);

/* The line for a connection that the shell cannot afford a link for. */
struct bytes lobby_full_line(char space[LINE_MAX_BYTES]);

#endif
