/* The lobby's scores, and the race that they make the best to watch. */
#ifndef LOBBY_STANDINGS_H
#define LOBBY_STANDINGS_H

#include "club_state.h"

/* ---- standings.c ---- */

/* False without memory. */
bool standings_start(struct lobby *lobby);
void standings_free(struct lobby *lobby);

/* The time that events are stamped with, which goes on across restarts. */
millis standings_date(const struct lobby *lobby);

/* Has the store write what has changed, now or as soon as it can. */
void standings_flush(struct lobby *lobby);

/* Stamps the event, adds it to the tables and stores it. False if there was no room for it. */
bool standings_record(struct lobby *lobby, struct score_event event);

struct owners *standings_owners(const struct lobby *lobby);

/* Makes a new player a guest if its HELLO has a secret. False without memory. */
bool standings_identify(struct player *player, const struct greeting *hello);

/*
 * Call this before storing anything of the owner's, so that a guest has the same id after a
 * restart. False if there is no room for another guest.
 */
bool standings_store_owner(struct lobby *lobby, const struct owner *owner);

/* Counts the race if it counts, and sends SCORE to its racers. */
void standings_result(struct lobby *lobby, const struct race_report *report);

/* Sends SCORE, and keeps it in case the player resumes. */
void standings_tell(struct player *player, struct score_change score);

/* Sends SCORE again to a player who has resumed at a result. */
void standings_arrived(const struct player *player);

/* The list is one of the three tables of scores. See scores_row() and scores_row_of(). */
uint32_t standings_count(const struct lobby *lobby, enum list_kind list);
struct score_row standings_row(const struct lobby *lobby, enum list_kind list, uint32_t index);
struct owner standings_owner_at(const struct lobby *lobby, enum list_kind list, uint32_t index);
struct score_row standings_of(const struct lobby *lobby, enum list_kind list,
                              const struct owner *owner);

/* How many have a result in the latest arena. While none has, LIST_ARENA is an earlier one's. */
uint32_t standings_arena_scorers(const struct lobby *lobby);

/* ---- featured.c ---- */

/* NULL if there is no public race that the player could watch. */
struct table *featured_race(const struct player *player);

#endif
