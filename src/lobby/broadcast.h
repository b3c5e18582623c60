/* Tells racers and watchers what has happened at their table. Watchers' lines are deferred. */
#ifndef LOBBY_BROADCAST_H
#define LOBBY_BROADCAST_H

#include "amazeng/message.h"

struct player;
struct table;

/* To all but the racer given, which may be NULL. */
void broadcast_all(const struct table *table, const struct message *message,
                   const struct player *except);

/* The step that a seat has just taken. */
void broadcast_step(const struct table *table, enum seat seat);

void broadcast_match(const struct table *table);

/* All that a late watcher or a resumed racer has missed. */
void broadcast_snapshot(const struct table *table, const struct player *player);

#endif
