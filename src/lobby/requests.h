/* The requests that change a player's place. Each is checked whole, so ERR changes nothing. */
#ifndef LOBBY_REQUESTS_H
#define LOBBY_REQUESTS_H

#include "amazeng/lobby.h"

void request_play(struct link *link, const struct message *message);
void request_watch(struct link *link, const struct message *message);
void request_again(struct link *link, const struct message *message);
void request_leave(struct link *link, const struct message *message);

#endif
