/* Challenges, sent and received. The server says how each stands. */
#ifndef CLIENT_CHALLENGE_H
#define CLIENT_CHALLENGE_H

#include "amazeng/client.h"

void challenge_on_status(struct client *client, const struct message *message);

#endif
