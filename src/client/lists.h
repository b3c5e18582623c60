/* The one list that the client subscribes to: of people, or of scores. */
#ifndef CLIENT_LISTS_H
#define CLIENT_LISTS_H

#include "amazeng/client.h"

/* PAGE, and each PERSON or ROW that follows it. */
void lists_on_page(struct client *client, const struct message *message);
void lists_on_row(struct client *client, const struct message *message);

/* ERR busy in answer to SHOW. The list is asked for again, or it would stay out of date. */
void lists_on_busy(struct client *client);

void lists_tick(struct client *client);
millis lists_deadline(const struct client *client);

#endif
