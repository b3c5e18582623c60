/* Set phrases between the two people at a table. */
#ifndef LOBBY_PHRASES_H
#define LOBBY_PHRASES_H

#include "amazeng/lobby.h"

#define PHRASES_AT_ONCE 3
#define PHRASE_WINDOW_SECONDS 3

/* In struct club_member. Starts as zeros. */
struct recent_phrases {
    millis count_until[PHRASES_AT_ONCE]; /* oldest first */
};

void request_say(struct link *link, const struct message *message);

#endif
