/*
 * Who has lately challenged a player, and how each challenge ended. It stops pestering, and tells
 * a late answer why it is late. It is kept with the receiver and goes by name, so that the sender
 * cannot clear it by reconnecting.
 */
#ifndef LOBBY_CHALLENGERS_H
#define LOBBY_CHALLENGERS_H

#include "amazeng/lobby.h"

struct player;

/* Makes sure that challengers_record() cannot fail. False without memory. */
bool challengers_prepare(struct player *receiver);
void challengers_free(struct player *receiver);

void challengers_record(struct player *receiver, const struct player *sender,
                        enum challenge_state ending);

/* How long until that sender may challenge the receiver; 0 or less for now. */
millis challengers_wait(const struct player *receiver, const struct player *sender);

/* How the last challenge from the person with that id ended, or CHALLENGE_UNKNOWN. */
enum challenge_state challengers_ending(const struct player *receiver, uint32_t id);

#endif
