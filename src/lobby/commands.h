/* What a client's lines do, from its HELLO to the end of its session. */
#ifndef LOBBY_COMMANDS_H
#define LOBBY_COMMANDS_H

#include "state.h"

/* ---- commands.c ---- */

void commands_run(struct link *link, struct bytes line);

/* ---- requests.c ---- */

void request_play(struct link *link, const struct message *message);
void request_watch(struct link *link, const struct message *message);
void request_again(struct link *link, const struct message *message);
void request_leave(struct link *link, const struct message *message);
void request_hold(struct link *link, const struct message *message);
void request_say(struct link *link, const struct message *message);

/*
 * Accepts a request for a race at a protected table, and takes the player from where it was. A
 * place in a queue is kept only if it is held, so that nothing cuts that race short.
 */
void request_accept_protected(struct link *link, const struct message *message);

/*
 * Accepts a PLAY, and gives a table with a bot or ghost in seat 1, for match_seat(). Or refuses the
 * request, and gives NULL.
 */
struct table *request_bot_table(struct link *link, const struct message *message,
                                struct rules rules, enum bot_level bot);

/* ---- session.c ---- */

void session_hello(struct link *link, const struct message *hello);
void session_resume(struct link *link, const struct message *resume);

/* Stops serving a link, with a BYE or without. Its player, if it has one, has dropped. */
void session_bye(struct link *link, enum bye_code code, const char *text);
void session_end(struct link *link, const char *why);

/* For a player with no link, after it has changed. False if it had no seat left, and was freed. */
bool session_follow_up_away(struct player *player);

/* Gives up the seat of everybody who is away. */
void session_give_up_all(struct lobby *lobby);

#endif
