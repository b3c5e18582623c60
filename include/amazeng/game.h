/* The loop that joins a player to the screen and to a lobby. */
#ifndef AMAZENG_GAME_H
#define AMAZENG_GAME_H

#include "amazeng/print_error.h"
#include "amazeng/record.h"
#include "amazeng/screen.h"
#include "amazeng/transport.h"

struct game {
    const struct screen_options *screen;
    bool no_record;
    struct client_config config;
    struct transport *transport;

    /* After each race of the player's own. May be NULL. */
    void (*on_race)(void *context, const struct record *record, struct client *client);
    void *context;
};

/* Plays until the player leaves, and closes the transport. */
enum exit_status game_run(struct game *game);

#endif
