/* The arena, and those who have joined it. */
#ifndef LOBBY_ARENA_H
#define LOBBY_ARENA_H

#include "club_state.h"

/* ---- arena.c ---- */

/* After standings_start(). An arena in the stored scores goes on if its bell has not rung. */
void arena_start(struct lobby *lobby);

/* Marks the MATCH of a race that the arena has paired. */
void arena_match_begins(struct table *table);

/* ---- arena_entrants.c ---- */

void entrants_start(struct lobby *lobby);
void entrants_clear(struct lobby *lobby);

/* How many are racing or waiting to. */
uint32_t entrants_playing(const struct lobby *lobby);

/* Starts the races that are due. */
void entrants_pair(struct lobby *lobby);

/* After the race has been counted. */
void entrants_result(const struct race_report *report);

enum arena_part entrant_part(const struct player *player);

/* Whether anybody who has joined is still connected, even if sitting out. */
bool entrants_any_present(const struct lobby *lobby);

enum name_use {
    NAME_FREE,
    NAME_HELD, /* by a racer whose connection has dropped, and who may resume */
    NAME_IN_USE,
};

/* Whether another entrant has the player's name on trust, and keeps it. */
enum name_use entrant_name_use(const struct player *player);

/* The starter may, and any entrant once the starter has gone. */
bool entrant_may_end(const struct player *player);

/*
 * Enters the player, or ends its sitting out. It leaves any queue, and whatever it was doing while
 * it waited there. It replaces an entrant with the same owner, who forfeits any race in the arena.
 * False without memory.
 */
bool entrant_join(struct player *player);

/* These do nothing for a player who is not in the arena. The last three serve the hooks. */
void entrant_pause(struct player *player);
void entrant_changed(struct player *player);
void entrant_not_ready(struct player *player);
void entrant_left(struct player *player);

/* With no player, only what is the same for everybody. */
struct arena_status arena_describe(const struct lobby *lobby, const struct player *player);

void arena_status_send(struct player *player);
void arena_status_send_all(struct lobby *lobby);

/* Sends a new count of players to all, or an entrant's own news to it, at most once an interval. */
void arena_status_send_changes(struct lobby *lobby);

/* To a newcomer, if there is an arena or was one lately. */
void arena_status_arrived(struct player *player);

#endif
