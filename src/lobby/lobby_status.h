/* The state of the lobby: LOBBY for those who wait or sit at a result, and STATS on request. */
#ifndef LOBBY_LOBBY_STATUS_H
#define LOBBY_LOBBY_STATUS_H

#include "amazeng/lobby.h"

struct player;

void lobby_status_start(struct lobby *lobby);

/* After the public queue or the set of races has changed. */
void lobby_status_changed(struct lobby *lobby);

/* Starts or stops the player's LOBBY lines, to suit where it is now. */
void lobby_status_update(struct player *player);

void lobby_status_send_stats(struct link *link);

#endif
