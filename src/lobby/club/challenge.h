/* Challenges: one person asks another for a match. A player has at most one, sent or received. */
#ifndef LOBBY_CHALLENGE_H
#define LOBBY_CHALLENGE_H

#include "amazeng/lobby.h"

struct player;
struct table;

void request_challenge(struct link *link, const struct message *message);
void request_accept(struct link *link, const struct message *message);
void request_decline(struct link *link, const struct message *message);
void request_withdraw(struct link *link, const struct message *message);

/* A match between people ends any challenge that either has. */
void challenge_on_match(const struct table *table);

/* So does the loss of a connection. */
void challenge_on_disconnect(struct player *player);

#endif
