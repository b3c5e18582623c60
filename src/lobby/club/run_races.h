/* Runs in the lobby. The runs themselves are in the scores: see amazeng/runs.h. */
#ifndef LOBBY_RUN_RACES_H
#define LOBBY_RUN_RACES_H

#include "amazeng/runs.h"
#include "club_state.h"

/* ---- run_races.c: each is called for the hook of its name ---- */

void run_races_match_begins(struct table *table);
void run_races_race_begins(struct table *table);
void run_races_stepped(struct table *table, enum seat seat);
void run_races_changed(struct player *player);

/* A maze is seen from its GO. Until then it is reserved, so that no other window is given it. */
void run_races_release_maze(struct player *player);

/* After the daily maze has taken the result. */
void run_races_result(struct lobby *lobby, const struct race_report *report);

/* ---- run_offers.c ---- */

void run_offers_start(struct lobby *lobby);

struct runs *lobby_runs(const struct lobby *lobby);

/* What PLAY run=1 would give the player now, or NULL. */
const struct run *run_offers_next(const struct player *player);

/* Keeps the maze of a race that the player watches from being offered. */
void run_offers_note_watched(struct player *player, const struct table *table);

/* Anybody's next run or news may have changed. */
void run_offers_mark_changed(struct lobby *lobby);

/* Send RUNS and NEWS to a player who asked for them: the first always, the second if they are due.
 */
void run_offers_arrived(struct player *player);
void run_offers_changed(struct player *player);

#endif
