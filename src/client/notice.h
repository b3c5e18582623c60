/* What the client tells the player: a notice, a warning before quitting, and why it has quit. */
#ifndef CLIENT_NOTICE_H
#define CLIENT_NOTICE_H

#include "amazeng/client.h"

#define BRIEF_NOTICE (5 * SECOND)

void notice_clear(struct client *client);

/* Removes the warning, so that the next q warns again. */
void notice_cancel_quit(struct client *client);

/* The answer to the STATS that a host's client asks before it quits. */
void notice_on_stats(struct client *client, const struct message *message);

void client_quit_with_error(struct client *client, const char *format, ...) PRINTF_LIKE(2, 3);

/* A brief notice and a warning both expire. */
void notice_tick(struct client *client);
millis notice_deadline(const struct client *client);

#endif
