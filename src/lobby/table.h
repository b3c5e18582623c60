/* Tables, and telling everybody at one what has happened there. */
#ifndef LOBBY_TABLE_H
#define LOBBY_TABLE_H

#include "state.h"

/* ---- table.c ---- */

/* With empty seats, until match_seat(). NULL without memory. */
struct table *table_new(struct lobby *lobby, struct room *room, const struct rules *rules,
                        enum table_origin origin);

/* Between matches: copies the ghost, for seat 1. False without memory, and then there is none. */
bool table_set_ghost(struct table *table, const struct ghost *ghost);

/* Its seats are empty. Its watchers stay watchers, of nothing. */
void table_free(struct table *table);

/* A match has begun: it gets a new id, counts as a race, and can be found by watchers. */
void table_open_match(struct table *table);

/* The match has its result, or was aborted. */
void table_close_match(struct table *table);

/* At a result, somebody has gone: tells the others that there will be no rematch. */
void table_mark_left(struct table *table, const struct player *leaver);

/* The public table with a match of that id, or NULL. */
struct table *table_find(const struct lobby *lobby, uint32_t id);

/* When the first of the held seats is given up, or NEVER. */
millis table_grace_ends(const struct table *table);

/* Who wins when a grace ends: the racer who is not away, or SEAT_NONE if both are. */
enum seat table_present_seat(const struct table *table);

/* NEVER cancels it. */
void table_set_timer(struct table *table, millis when);

/* place_mark_changed() for each racer. */
void table_mark_racers_changed(struct table *table);

/* ---- broadcast.c ---- */

/* To all but the racer given, which may be NULL. */
void broadcast_all(const struct table *table, const struct message *message,
                   const struct player *except);

/* The step that a seat has just taken. */
void broadcast_step(const struct table *table, enum seat seat);

void broadcast_match(const struct table *table);

/* All that a late watcher or a resumed racer has missed. */
void broadcast_snapshot(const struct table *table, const struct player *player);

#endif
