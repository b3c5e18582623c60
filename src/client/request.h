/* Asks the server for a race, one to watch, or to leave, and matches each answer to its request. */
#ifndef CLIENT_REQUEST_H
#define CLIENT_REQUEST_H

#include "amazeng/client.h"

/* Sends it when the connection is up and the last request has been answered. */
void request_ask(struct client *client, struct ask ask);
void request_send_next(struct client *client);

/* Forgets the one that has not been sent. */
void request_cancel_next(struct client *client);

/* What an OK or an ERR is the answer to: INTENT_NONE if its tag is not the one that is due. */
enum intent request_take_answer(struct client *client, const struct tag *tag);

/* When the connection has gone, before the session hears of it: what to ask for on the next one. */
void request_plan_reconnect(struct client *client);

#endif
