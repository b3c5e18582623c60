/*
 * The club is all that goes beyond two people and a race: the list of people, challenges, scores,
 * the arena, the daily maze and runs. Only lobby.c and commands.c include this. The core reaches
 * the club through hooks.h.
 */
#ifndef LOBBY_CLUB_H
#define LOBBY_CLUB_H

#include "amazeng/lobby.h"

/* Sets lobby->club and lobby->hooks. False without memory. */
bool club_start(struct lobby *lobby);

/* No result is reported after this. It is called at least once before club_free(). */
void club_stop(struct lobby *lobby);

/* Every player has gone by now. */
void club_free(struct lobby *lobby);

/* lists.c */
void request_show(struct link *link, const struct message *message);

/* challenge.c */
void request_challenge(struct link *link, const struct message *message);
void request_accept(struct link *link, const struct message *message);
void request_decline(struct link *link, const struct message *message);
void request_withdraw(struct link *link, const struct message *message);

/* daily_maze.c */
void request_daily(struct link *link, const struct message *message);

/* run_races.c */
void request_run(struct link *link, const struct message *message);

/* arena.c */
void request_arena(struct link *link, const struct message *request);

#endif
