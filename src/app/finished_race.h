/* What is done with a race that the player has just run: it is saved, and the game's owner is told.
 */
#ifndef APP_FINISHED_RACE_H
#define APP_FINISHED_RACE_H

#include "amazeng/game.h"

/* False if the client has finished none since the last call. */
bool finished_race_keep(struct game *game, struct client *client);

#endif
