/* The loop that joins a player to the screen and to a lobby. */
#ifndef CMD_GAME_H
#define CMD_GAME_H

#include "amazeng/record.h"
#include "transport.h"

struct game {
    const struct settings *settings;
    struct client_config config;
    struct transport *transport;

    /* After each race of the player's own. May be NULL. */
    void (*on_race)(void *context, const struct record *record, struct client *client);
    void *context;
};

/* Checks the terminal, and settles the player's name. Complains when it fails. */
enum exit_status game_prepare(struct game *game, const struct settings *settings);

/* Plays until the player leaves, and closes the transport. */
enum exit_status game_run(struct game *game);

#endif
