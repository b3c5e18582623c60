/*
 * Sends requests and matches their answers. The tag of every request is its verb, so an answer says
 * what kind of request it is for.
 */
#ifndef CLIENT_REQUEST_H
#define CLIENT_REQUEST_H

#include "amazeng/client.h"

/* Sends at once if the connection is up. For a request that need not wait for another. */
void request_send(struct client *client, struct message request);
bool request_is_answered_by(enum verb verb, const struct message *answer);

/*
 * For a race, one to watch, or to leave. These depend on where the player is, so each is sent only
 * when the connection is up and the one before it has been answered.
 */
void request_ask(struct client *client, struct ask ask);
void request_send_next(struct client *client);

/* Forgets the ask that has not been sent. */
void request_cancel_next(struct client *client);

/* The intent of the ask that this OK or ERR answers. INTENT_NONE if it answers something else. */
enum intent request_take_answer(struct client *client, const struct message *answer);

/* True if that OK or ERR answers a HOLD. */
bool request_take_hold_answer(struct client *client, const struct message *answer);

/*
 * For each STATE. Returns the place to take. A match from the queue that comes while the player is
 * busy is called off by a HOLD, and the player is then still waiting.
 */
struct place request_take_place(struct client *client, const struct place *place);

/* Chooses what to ask for on the next connection. Call it before the location is changed. */
void request_plan_reconnect(struct client *client);

#endif
