/*
 * Who in a queue meets whom: first come, first paired, except that in the public queue a poor
 * pairing waits a little for a better one.
 */
#ifndef LOBBY_PAIRING_H
#define LOBBY_PAIRING_H

#include "amazeng/lobby.h"
#include "report.h"

struct room;

void pairing_start(struct lobby *lobby);

/* Pairs all in the room's queue who should be paired now. */
void pairing_run(struct lobby *lobby, struct room *room);

/*
 * Takes two connected players from whatever they were doing, and seats them at a new public table.
 * False without memory, with nothing changed.
 */
bool pairing_seat(struct player *first, struct player *second, const struct rules *rules,
                  enum table_origin origin);

#endif
