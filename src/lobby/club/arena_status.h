/* The ARENA line: what it says to each player, and when it is sent. */
#ifndef LOBBY_ARENA_STATUS_H
#define LOBBY_ARENA_STATUS_H

#include "amazeng/lobby.h"

struct player;

/* The last round of lines. */
struct arena_broadcast {
    millis at;
    uint32_t players;
};

/* With no player, only what is the same for everybody. */
struct arena_status arena_describe(const struct lobby *lobby, const struct player *player);

void arena_status_send(struct player *player);
void arena_status_send_all(struct lobby *lobby);

/* To those for whom others have changed something, if the last round was long enough ago. */
void arena_status_send_changes(struct lobby *lobby);

/* To a newcomer, if there is an arena or was one lately. */
void arena_status_arrived(struct player *player);

#endif
