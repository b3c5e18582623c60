/* Joins the arena, and joins it again after a connection is lost. The server does the pairing. */
#ifndef CLIENT_ARENA_H
#define CLIENT_ARENA_H

#include "amazeng/client.h"

void arena_on_status(struct client *client, const struct message *message);

/* The OK or ERR to an ARENA request. False for an ERR that the player should be told of. */
bool arena_on_answer(struct client *client, const struct message *message);

/* Before the club is reset. */
void arena_on_disconnect(struct client *client);

/* One whom the server has sat out comes back with any key. */
void arena_on_key(struct client *client);

void arena_tick(struct client *client);
millis arena_deadline(const struct client *client);

#endif
