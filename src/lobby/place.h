/*
 * Where a player is: the only writer of its place, and the STATE line that tells it. These only
 * keep the books. What leaving a race means for the race is in match.h.
 */
#ifndef LOBBY_PLACE_H
#define LOBBY_PLACE_H

#include "amazeng/lobby.h"

struct player;
struct room;
struct table;

/* As STATE has it, so one who is idle but in a queue is PLACE_WAITING. */
enum place_kind place_kind(const struct player *player);

/* NULL and SEAT_NONE unless it is seated. */
struct table *place_seat_table(const struct player *player);
enum seat place_seat(const struct player *player);

/* In a countdown, a race or an unfinished series against a person. */
bool place_is_racing_person(const struct player *player);

/* Each of these three first takes the player from where it was. */
void place_clear(struct player *player);
void place_sit(struct player *player, struct table *table, enum seat seat);
void place_seek(struct player *player, struct room *room);

/* For a watcher: the table that it follows from now on, or NULL for none. */
void place_follow(struct player *player, struct table *table);

/* Joins the player to a link, or with NULL parts it from the one that it has. */
void place_set_link(struct player *player, struct link *link);

/* Has settle() look at the player. place_changed() also makes a STATE due. */
void place_touch(struct player *player);
void place_changed(struct player *player);

/* Sends the STATE that is due, if any. settle() does so too, if no other line must follow it. */
void place_announce(struct player *player);

#endif
