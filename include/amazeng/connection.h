/* The state of a client's connection. src/client/connection.c writes it. */
#ifndef AMAZENG_CONNECTION_H
#define AMAZENG_CONNECTION_H

#include "amazeng/message.h"

/* A transport holds one socket for each attempt, from DIALING until DOWN. */
enum connection_state {
    CONNECTION_DOWN,
    CONNECTION_DIALING,
    CONNECTION_GREETING, /* HELLO or RESUME is on its way */
    CONNECTION_UP,
};

struct connection {
    enum connection_state state;
    millis since; /* when the state began; or if UP, when the last line came */
    bool pinged;
    uint32_t attempt;

    struct greeting welcome; /* the latest; its version is 0 before the first */
    millis up_since;

    millis down_since; /* when the outage began */
    millis pause;      /* before the next attempt */
    char down_reason[MESSAGE_TEXT_SIZE];
    bool timed_out; /* the server dropped us for our silence */

    struct line_reader reader;
    struct move steps; /* not yet in the output, so that one wake-up's steps share a line */
    struct buffer output;
    const char *drop_reason; /* if not NULL, it is closed at the next tick */
};

static inline bool connection_is_open(const struct connection *connection)
{
    return connection->state == CONNECTION_GREETING || connection->state == CONNECTION_UP;
}

static inline bool connection_was_ever_up(const struct connection *connection)
{
    return connection->welcome.version != 0;
}

/* It has been up, and is not now. */
static inline bool connection_is_lost(const struct connection *connection)
{
    return connection_was_ever_up(connection) && connection->state != CONNECTION_UP;
}

#endif
