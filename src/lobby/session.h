/* A player's life: arriving, losing its connection, coming back, and going for good. */
#ifndef LOBBY_SESSION_H
#define LOBBY_SESSION_H

#include "amazeng/lobby.h"

struct player;

void session_hello(struct link *link, const struct message *hello);
void session_resume(struct link *link, const struct message *resume);

/* Stops serving a link, with a BYE or without. Its player, if it has one, has dropped. */
void session_bye(struct link *link, enum bye_code code, const char *text);
void session_end(struct link *link, const char *why);

/* For a player with no link, after it has moved. False if it had no seat left, and was freed. */
bool session_settle_away(struct player *player);

/* Gives up the seat of everybody who is away. */
void session_give_up_all(struct lobby *lobby);

#endif
