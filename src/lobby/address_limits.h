/*
 * What is counted against an address: connections, broken matches and mazes. All who play over ssh
 * come from loopback, so there each connection is counted by itself.
 */
#ifndef LOBBY_ADDRESS_LIMITS_H
#define LOBBY_ADDRESS_LIMITS_H

#include "amazeng/lobby.h"

/* False without memory. */
bool address_attach(struct link *link, const struct peer *peer);
void address_detach(struct link *link);
void address_limits_free(struct lobby *lobby);

/* Whether the address may have one more admitted connection. */
bool address_has_room(const struct link *link);
void address_count(struct link *link, bool admitted);

/* Counts a broken match. After a few, the address is not paired until its penalty ends. */
void address_strike(struct link *link);
millis address_penalty_ends(struct link *link);

/* Counts a maze of that size, if the limits allow it. */
bool address_afford_maze(struct link *link, struct maze_size size);

/* The same, for the rows of a page. */
bool address_afford_rows(struct link *link, uint32_t rows);

#endif
