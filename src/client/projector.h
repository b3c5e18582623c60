/* Keeps a projector on the race that the server thinks most worth showing. */
#ifndef CLIENT_PROJECTOR_H
#define CLIENT_PROJECTOR_H

#include "amazeng/client.h"

void projector_tick(struct client *client);
millis projector_deadline(const struct client *client);

#endif
