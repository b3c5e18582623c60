/* Today's maze on the server. */
#ifndef LOBBY_DAILY_MAZE_H
#define LOBBY_DAILY_MAZE_H

#include "club_state.h"

void daily_maze_start(struct lobby *lobby);

/* Send DAILY to a player who asked for it: the first always, the second if one is due. */
void daily_maze_arrived(struct player *player);
void daily_maze_changed(struct player *player);

/* These three are only for a match that is a try. */
void daily_maze_match_begins(struct table *table);
void daily_maze_race_begins(struct table *table);
void daily_maze_result(struct lobby *lobby, const struct race_report *report);

/* Whether the owner is in the countdown or the race of a ranked try. */
bool daily_maze_is_being_tried(const struct lobby *lobby, const struct owner *owner);

/* The player may be NULL. */
struct daily_status daily_maze_status(struct lobby *lobby, const struct player *player);

/* Today's table. The count also turns to a new day, so ask for it before the rows. */
uint32_t daily_maze_count(struct lobby *lobby);
struct score_row daily_maze_row(const struct lobby *lobby, uint32_t index);
struct owner daily_maze_owner_at(const struct lobby *lobby, uint32_t index);

#endif
