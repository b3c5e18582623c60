/* What a subcommand that plays does before the game starts. */
#ifndef CMD_PLAY_H
#define CMD_PLAY_H

#include "amazeng/game.h"
#include "cmd.h"
#include "guest_folder.h"

/* A login name is not the player's choice, so one that is too long is cut, not refused. */
struct name name_from_login(void);

/* Checks the terminal, and settles the player's name. */
bool game_prepare(struct game *game, const struct settings *settings, struct exit_report *report);

/* guest.c */

/* Call it before anything reads the environment. */
void guest_clear_environment(void);

struct guest {
    struct settings *settings;
    struct game *game;
    struct guest_folder folder;
    struct preferences preferences;
    char note[HOME_TEXT_SIZE];
};

/*
 * Takes the room from the ssh command, makes an invitation, and recalls the guest or offers a name.
 * The guest outlives the game.
 */
bool guest_prepare(struct guest *guest, struct settings *settings, struct game *game,
                   struct exit_report *report);

#endif
