/* Set phrases between rivals. */
#ifndef CLIENT_PHRASE_H
#define CLIENT_PHRASE_H

#include "amazeng/client.h"

void phrase_on_said(struct client *client, const struct message *message);

#endif
