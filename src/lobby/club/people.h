/* The people at the club: who is here, the pages that they look at, and their challenges. */
#ifndef LOBBY_PEOPLE_H
#define LOBBY_PEOPLE_H

#include "club_state.h"

/* ---- people.c ---- */

/* Leaves out an unlisted player, and anybody when memory has run out. */
void people_add(struct player *player);

/* Does nothing if the player is not in the list. */
void people_remove(struct player *player);

uint32_t people_count(const struct lobby *lobby);

/* As it is shown to the reader, who may be NULL. */
struct person people_row(struct lobby *lobby, uint32_t index, const struct player *reader);

/* NULL if nobody in the list has that id. */
struct player *people_find(const struct lobby *lobby, uint32_t id);

/* Whoever comes next in the list after that id, or NULL. */
struct player *people_after(const struct lobby *lobby, uint32_t id);

/* Its owner's name and number. Further players with one name on trust get the next numbers. */
struct name people_name(const struct player *player);
struct identity people_identity(const struct player *player);

/* The same for players whose owners are equal. */
uint32_t people_owner_hash(const struct player *player);

/* Why it cannot be challenged now, as words to follow its name, or NULL if it can. */
const char *people_why_not_free(const struct player *player);

/* ---- lists.c ---- */

void lists_start(struct lobby *lobby);

/* Does nothing unless the player is looking at a page. */
void lists_unsubscribe(struct player *player);

/* ---- challenge.c ---- */

/* A match between people, or at a protected table, ends any challenge that either has. */
void challenge_on_match(const struct table *table);

/* Losing its connection ends a player's challenge. */
void challenge_on_disconnect(struct player *player);

#endif
