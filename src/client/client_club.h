/* What the club features share. */
#ifndef CLIENT_CLIENT_CLUB_H
#define CLIENT_CLIENT_CLUB_H

#include "amazeng/client.h"

/* At the start, and when a connection goes, as the server forgets us with it. */
void club_reset(struct client *client);

/*
 * A request that changes no place, and so need not wait for another. Its verb is its tag. If it is
 * refused, the server's reason becomes the notice.
 */
void club_send(struct client *client, struct message request);
bool club_is_answer_to(const struct message *answer, enum verb verb);

#endif
