/* Pages of the list of people and of the tables of scores: SHOW, and keeping a page current. */
#ifndef LOBBY_LISTS_H
#define LOBBY_LISTS_H

#include "amazeng/lobby.h"

struct player;

void lists_start(struct lobby *lobby);
void lists_unsubscribe(struct player *player);
void request_show(struct link *link, const struct message *message);

#endif
