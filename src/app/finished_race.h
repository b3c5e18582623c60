/* A race that the player has just run is compared with their best, saved, and handed on. */
#ifndef APP_FINISHED_RACE_H
#define APP_FINISHED_RACE_H

#include "amazeng/game.h"

/* False if the client has finished none since the last call. */
bool finished_race_keep(struct game *game, struct client *client);

#endif
