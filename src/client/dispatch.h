/* Gives each message from a server that has welcomed us to its handler. */
#ifndef CLIENT_DISPATCH_H
#define CLIENT_DISPATCH_H

#include "amazeng/client.h"

void dispatch(struct client *client, const struct message *message);

#endif
