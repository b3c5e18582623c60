/* Takes a watcher or a projector from a race that is over to another. */
#ifndef CLIENT_WATCHER_H
#define CLIENT_WATCHER_H

#include "amazeng/client.h"

/* Forgets any plan to move on. For a new match, and before watching begins. */
void watcher_reset(struct client *client);

/* After the watched race has ended or been called off, or a racer has left its table. */
void watcher_plan_move(struct client *client);

/* Each RACE line of the answer to LIST, and then its OK. */
void watcher_on_race(struct client *client, const struct message *message);
void watcher_on_listed(struct client *client);

void watcher_tick(struct client *client);
millis watcher_deadline(const struct client *client);

#endif
