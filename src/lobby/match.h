/*
 * What happens at a table: countdown, race, result, and round again. This is the only writer of a
 * table's phase, and every result leaves through one function in it.
 */
#ifndef LOBBY_MATCH_H
#define LOBBY_MATCH_H

#include "amazeng/lobby.h"

struct player;
struct table;

/* Begins a new table's first match. The players are idle; the second is NULL against a bot. */
void match_seat(struct table *table, struct player *first, struct player *second);

/* Each of these does nothing unless the player is seated, in the phase that it belongs to. */
void match_ready(struct player *player, const struct ready *ready);
void match_pong(struct player *player, const char *word);

/* False if that was more steps than the player may send. */
bool match_move(struct player *player, const struct move *move);

/* The player sits at a result, and the table is not deserted. */
void match_again(struct player *player);

/* The same, but it gives up its seat and waits in the room's queue, where anybody may meet it. */
void match_again_from_queue(struct player *player);

/*
 * Makes the player idle, wherever it was, but leaves any place in a queue alone. The ending is what
 * a race in progress is called: forfeit, dropped or paired.
 */
void match_leave(struct player *player, enum ending ending);

/* Ends a match with no winner: a race with that ending, and a countdown with ABORT. */
void match_call_off(struct table *table, enum ending ending);

/* Whether a racer who drops now gets the grace: in a race, or between those of a series. */
bool match_can_hold_seat(const struct table *table);

/* For a seated player that has no link. */
void match_hold_seat(struct player *player);
void match_restore_seat(struct player *player);

/* At the start of a turn: starts some of the races that had to wait for their mazes. */
void match_start_waiting_races(struct lobby *lobby);

#endif
