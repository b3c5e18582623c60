/*
 * What follows from players having moved: pairing, STATE, LOBBY, and freeing those who are gone.
 * It runs after each line and each timer, when nothing is half done. So the files that move
 * players need not call those that care, and calls run one way.
 */
#ifndef LOBBY_SETTLE_H
#define LOBBY_SETTLE_H

#include "amazeng/lobby.h"

void settle(struct lobby *lobby);

#endif
