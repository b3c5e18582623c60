/* Rooms by name, each kept for as long as a ticket, a table or a watcher refers to it. */
#ifndef LOBBY_ROOM_H
#define LOBBY_ROOM_H

#include "amazeng/lobby.h"

struct room;

/* Finds or makes the room (for no name, the public one) and retains it. NULL without memory. */
struct room *room_open(struct lobby *lobby, const struct name *name);

/* Takes one more reference, and returns the room. */
struct room *room_retain(struct room *room);
void room_release(struct room *room);

bool room_is_public(const struct room *room);

/* How many wait in it, or are connected and seated there opposite a person. */
uint32_t room_occupants(const struct room *room);

#endif
