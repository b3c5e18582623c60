/* What every subcommand that plays does first. */
#ifndef CMD_PLAY_H
#define CMD_PLAY_H

#include "amazeng/game.h"
#include "cmd.h"

/* A login name is not the player's choice, so one that is too long is cut, not refused. */
struct name name_from_login(void);

/* Checks the terminal, and settles the player's name. Prints errors. */
enum exit_status game_prepare(struct game *game, const struct settings *settings);

#endif
