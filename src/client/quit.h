/* How the client ends: when the player asks, perhaps after a warning, or with an error. */
#ifndef CLIENT_QUIT_H
#define CLIENT_QUIT_H

#include "amazeng/client.h"

void quit_with_error(struct client *client, const char *format, ...) PRINTF_LIKE(2, 3);

/* The answer to the STATS that a host's client asks before it quits. */
void quit_on_stats(struct client *client, const struct message *message);

/* Takes a warning away, so that the next q asks afresh. */
void quit_cancel(struct client *client);

/* A warning lapses unless the player asks again soon. */
void quit_tick(struct client *client);
millis quit_deadline(const struct client *client);

#endif
