/* Keeps the connection: sends lines, notices silence, and times the attempts to reconnect. */
#ifndef CLIENT_CONNECTION_H
#define CLIENT_CONNECTION_H

#include "amazeng/client.h"

/* Starts the next attempt. */
void connection_dial(struct client *client);

/* On the open connection: RESUME in a race, else HELLO. */
void connection_greet(struct client *client);
void connection_welcomed(struct client *client, const struct greeting *welcome);

/* Any line from the server restarts the silence timer. */
void connection_heard(struct client *client);

/* Goes down, and sets the pause before the next attempt. False if the outage is too long. */
bool connection_close(struct client *client, const char *why);

/* Closes it at the next tick: connection_tick() then returns this reason. */
void connection_drop(struct client *client, const char *why);

/* Nothing is sent unless the connection is open. */
void connection_send(struct client *client, const struct message *message);
void connection_send_step(struct client *client, enum direction dir);

/* Before the clock is set to now. Time spent stopped is not time spent waiting for the server. */
void connection_skip_stop(struct client *client, millis now);

/* Dials or pings if that is due. Gives NULL, or why the connection has to be closed. */
const char *connection_tick(struct client *client);
millis connection_deadline(const struct client *client);

#endif
