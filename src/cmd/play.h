/* What a subcommand that plays does before the game starts. */
#ifndef CMD_PLAY_H
#define CMD_PLAY_H

#include "amazeng/game.h"
#include "amazeng/races_view.h"
#include "cmd.h"
#include "guest_folder.h"

/* A login name is not the player's choice, so one that is too long is cut, not refused. */
struct name name_from_login(void);

/* Fills in the game from the settings, and settles the player's name. */
bool game_configure(struct game *game, struct settings *settings, struct exit_report *report);

/* The same, and checks the terminal. No console may be open: the check resets terminfo. */
bool game_prepare(struct game *game, struct settings *settings, struct exit_report *report);

/* races.c */

/* The caller frees the list's chosen race. */
struct race_list races_of(struct archive *archive);

/* For GHOST_WANTED. A failure becomes the list's notice. */
struct game_ending races_play_ghost(struct race_list *list, struct settings settings,
                                    struct console *console);

/* guest.c */

/* Call it before anything reads the environment. */
void guest_clear_environment(void);

struct guest {
    struct settings *settings;
    struct game *game;
    bool is_on_loopback; /* the server is, so the guest's secret may be sent */
    struct guest_folder folder;
    struct preferences preferences;
    struct race_list races;
    char note[HOME_TEXT_SIZE];
};

/*
 * Takes a room or a code from the ssh command, makes an invitation, and recalls the guest or offers
 * a name. It may ask a question, so no console may be open. The guest outlives the game.
 */
bool guest_prepare(struct guest *guest, struct settings *settings, struct game *game,
                   bool is_on_loopback, struct exit_report *report);

#endif
