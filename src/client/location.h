/*
 * Where the player is. These functions alone change client.location and the stage of client.scene,
 * so that the two always agree.
 */
#ifndef CLIENT_LOCATION_H
#define CLIENT_LOCATION_H

#include "amazeng/client.h"

/* STATE. "asking" is whether a request has yet to be sent or answered. */
void location_set_place(struct client *client, const struct place *place, bool asking);

/* The old place is over, and the server has yet to name the new one. */
void location_await_place(struct client *client);

/* The request for a place was refused, or the seat is gone. */
void location_set_idle(struct client *client);

/* The server forgets a place in a queue when the connection is lost. */
void location_leave_queue(struct client *client);

/* A match that is raced or watched, in the order of its events. */
void location_begin_match(struct client *client, const struct match *match);
void location_abort_watched_match(struct client *client);
enum scene_start location_start_race(struct client *client, const struct go *go);
void location_end_race(struct client *client, const struct result *result);
void location_end_series(struct client *client, const struct series_result *series);
void location_close_table(struct client *client, enum rematch reason);

#endif
