/* Where the player is. Every change to that is an event, and session_update() is its one writer. */
#ifndef CLIENT_SESSION_H
#define CLIENT_SESSION_H

#include "amazeng/client.h"

enum session_event_kind {
    SESSION_PLACE,        /* STATE */
    SESSION_PLACE_DUE,    /* the old place is over, and the server has yet to name the new one */
    SESSION_NO_PLACE,     /* what was asked for was refused, or the seat is gone */
    SESSION_DISCONNECTED, /* which loses any place in a queue */
    SESSION_MATCH,        /* a new one, not one that is resumed */
    SESSION_MOVE_ON_AT,   /* a watcher's time to look for another race */
    SESSION_NEXT_RACE,    /* and the one that it has found */
};

struct session_event {
    enum session_event_kind kind;
    union {
        const struct place *place;
        const struct match *match;
        millis at;
        uint32_t race;
    };
};

/* Also takes the scene away when the player leaves its table. */
void session_update(struct client *client, struct session_event event);

#endif
