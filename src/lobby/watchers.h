/* Finding a race to watch, waiting for one, and the list to choose from. */
#ifndef LOBBY_WATCHERS_H
#define LOBBY_WATCHERS_H

#include "amazeng/lobby.h"

struct player;
struct room;
struct table;

/* The table that a WATCH of this room with no id gets now, or NULL. */
struct table *watchers_choose(const struct room *room, uint32_t version);

/* Starts to watch that table, or with NULL to wait for the room's next match. */
void watchers_join(struct player *player, struct room *room, struct table *table);

/* Gives a new match to those who wait for one in its room. */
void watchers_invite(struct table *table);

/* Sends the lines that answer LIST. False without memory. */
bool watchers_list(struct link *link);

#endif
