/* The lines about the match that we race or watch, each put into the scene and the transcript. */
#ifndef CLIENT_CLIENT_MATCH_H
#define CLIENT_CLIENT_MATCH_H

#include "amazeng/client.h"

void client_match_on_match(struct client *client, const struct message *message);
void client_match_on_abort(struct client *client, const struct message *message);
void client_match_on_start(struct client *client, const struct message *message);
void client_match_on_go(struct client *client, const struct message *message);
void client_match_on_at(struct client *client, const struct message *message);
void client_match_on_away(struct client *client, const struct message *message);
void client_match_on_back(struct client *client, const struct message *message);
void client_match_on_result(struct client *client, const struct message *message);
void client_match_on_score(struct client *client, const struct message *message);
void client_match_on_series(struct client *client, const struct message *message);
void client_match_on_offer(struct client *client, const struct message *message);
void client_match_on_left(struct client *client, const struct message *message);

#endif
