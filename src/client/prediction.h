/* The own racer moves at once, by the rule that the server judges with, and keeps to its pace. */
#ifndef CLIENT_PREDICTION_H
#define CLIENT_PREDICTION_H

#include "amazeng/client.h"

/* Starts again from where the server has us. */
void prediction_reset(struct client *client);

/* Takes no more steps until the next reset. */
void prediction_stop(struct client *client);

void prediction_move(struct client *client, struct move_input input);

/* An AT for the own seat. One that was not predicted causes a reset. */
void prediction_confirm(struct client *client, const struct step *step);

void prediction_tick(struct client *client);
millis prediction_deadline(const struct client *client);

#endif
