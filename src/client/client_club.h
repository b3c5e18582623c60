/* The lines about other people on a version 2 server: lists, challenges, the arena, runs. */
#ifndef CLIENT_CLIENT_CLUB_H
#define CLIENT_CLIENT_CLUB_H

#include "amazeng/client.h"

void client_club_reset(struct client *client);

/* Resets, as the server has forgotten us, and plans to join a running arena again. */
void client_club_on_disconnect(struct client *client);

/* PAGE, and each PERSON or ROW that follows it. */
void client_club_on_page(struct client *client, const struct message *message);
void client_club_on_row(struct client *client, const struct message *message);

void client_club_on_challenge(struct client *client, const struct message *message);
void client_club_on_said(struct client *client, const struct message *message);
void client_club_on_arena(struct client *client, const struct message *message);
void client_club_on_runs(struct client *client, const struct message *message);
void client_club_on_news(struct client *client, const struct message *message);

/* The OK or ERR to a request from this file. The reason of an ERR becomes the notice. */
void client_club_on_answer(struct client *client, const struct message *answer);

/* Any key brings back a player whom the arena has sat out. */
void client_club_on_key(struct client *client);

void client_club_tick(struct client *client);
millis client_club_deadline(const struct client *client);

/* client_daily.c */

void client_daily_on_status(struct client *client, const struct message *message);
void client_daily_tick(struct client *client);

#endif
