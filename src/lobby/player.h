/* Lines to a player, who may be away, and what its version of the protocol lets it play. */
#ifndef LOBBY_PLAYER_H
#define LOBBY_PLAYER_H

#include "amazeng/message.h"

struct player;

/* Does nothing while it is away, or if its version lacks the verb. */
void player_send(const struct player *player, const struct message *message);

/* A line that is only a verb. */
void player_tell(const struct player *player, enum verb verb);

/* A version 1 client ends at a MATCH in glide mode, so it must never get one. */
bool version_can_play(uint32_t version, const struct rules *rules);

#endif
