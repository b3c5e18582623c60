/*
 * Makes a version 1 server look like a version 2 one, which has tags on its answers and sends
 * STATE. All guessing at what such a server has done is here. It relies on one request at a time.
 */
#ifndef CLIENT_VERSION1_H
#define CLIENT_VERSION1_H

#include "amazeng/client.h"

enum { VERSION1_MAX_LINES = 2 };

/* With each greeting, before the server's version is known. */
void version1_start(struct version1 *adapter, bool resuming);

/* NULL, or the option that asked for something which version 1 lacks. */
const char *version1_lacks(const struct client *client);

/* On BYE replaced. If true, the client can resume the seat again. */
bool version1_replaced_by_own_attempt(struct version1 *adapter);

/* Each turns one message into those that stand for it on the other side, and returns how many. */
size_t version1_outgoing(struct version1 *adapter, const struct message *message,
                         struct message lines[VERSION1_MAX_LINES]);
size_t version1_incoming(struct version1 *adapter, const struct message *message,
                         struct message lines[VERSION1_MAX_LINES]);

#endif
