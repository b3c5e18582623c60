/* A match: its countdown, its race and its result. match.c calls the other two files. */
#ifndef LOBBY_MATCH_H
#define LOBBY_MATCH_H

#include "place.h"

/* ---- match.c ---- */

/* Begins a new table's first match. The players are idle; the second is NULL against a bot. */
void match_seat(struct table *table, struct player *first, struct player *second);

/*
 * Takes two connected players from whatever they were doing, and seats them at a new table in that
 * room. False without memory, with nothing changed.
 */
bool match_seat_pair(struct pair pair, struct room *room, const struct rules *rules,
                     enum table_origin origin);

/* Seats all in the room's queue who should be paired now. */
void match_pair_queue(struct room *room);

/* Does nothing outside a race. False if that was more steps than the player may send. */
bool match_move(struct player *player, const struct move *move);

/* The player sits at a result, and nobody has left the table. */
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

/* ---- countdown.c ---- */

enum match_reason { FIRST_MATCH, REMATCH, NEXT_IN_SERIES };

/* Sends MATCH to those who are seated, and begins to wait for READY. */
void countdown_begin(struct table *table, enum match_reason reason);

/* Starts the race or aborts the match if either is due, and otherwise sets the table's timer. */
void countdown_check(struct table *table);

/* Ends the countdown and frees the table. The quitter may be NULL. */
void countdown_abort(struct table *table, const struct player *quitter);

/* These do nothing unless the player is in a countdown. */
void countdown_ready(struct player *player, const struct ready *ready);
void countdown_pong(struct player *player, const char *word);

/* The racer has dropped, or resumed. Each is called before the seat's held_until changes. */
void countdown_hold_seat(struct table *table, enum seat seat);
void countdown_restore_seat(struct table *table, enum seat seat);

/* Races that wait for their maze. Some are started at the beginning of each turn, people first. */
bool countdown_has_due_races(const struct lobby *lobby);
void countdown_start_due_races(struct lobby *lobby);

/* ---- referee.c ---- */

/* The farther racer gets its GO this much sooner than the other. */
struct head_start {
    enum seat seat; /* SEAT_NONE if both get it at once */
    millis span;
};

enum verdict_kind {
    VERDICT_RUNNING,
    VERDICT_DECIDED,
    VERDICT_FLOOD, /* the racer sent more steps than it may; the race goes on */
};

struct verdict {
    enum verdict_kind kind;
    enum seat winner; /* these three only if it is decided */
    enum ending ending;
    millis at;
};

/* Carves the maze and sends GO. False without memory, with the countdown as it was. */
bool referee_start(struct table *table, struct head_start head_start);

/* Sends the GO that was held back, if there is one, and starts the race's clock. */
void referee_release_go(struct table *table);

/* When the table's timer fires. */
struct verdict referee_wake(struct table *table);

struct verdict referee_move(struct table *table, enum seat seat, const struct move *move);

/* A verdict that comes from outside the race, such as a forfeit, as of now. */
struct verdict referee_call_off(struct table *table, enum seat winner, enum ending ending);

/* Frees what the race needed, and makes the report of it. */
struct race_report referee_finish(struct table *table, struct verdict verdict);

#endif
