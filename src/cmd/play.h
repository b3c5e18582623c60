/* What a subcommand that plays does before the game starts. */
#ifndef CMD_PLAY_H
#define CMD_PLAY_H

#include "amazeng/game.h"
#include "cmd.h"

/* A login name is not the player's choice, so one that is too long is cut, not refused. */
struct name name_from_login(void);

/* Checks the terminal, and settles the player's name. */
bool game_prepare(struct game *game, const struct settings *settings, struct exit_report *report);

/* guest.c */

/* Call it before anything reads the environment. */
void guest_clear_environment(void);

/* Takes the room from the ssh command, and makes an invitation and a name. */
bool guest_prepare(struct settings *settings, struct client_config *config,
                   struct exit_report *report);

#endif
