/* One game, from connecting to quitting. A process may run one after another. */
#ifndef AMAZENG_GAME_H
#define AMAZENG_GAME_H

#include "amazeng/archive.h"
#include "amazeng/loop.h"
#include "amazeng/ui.h"

/* What to print after a game. Either text may be empty. */
struct game_ending {
    char exit_message[OUTCOME_SIZE];
    char error[CLIENT_TEXT_SIZE];
    bool interrupted; /* by a signal or a hang-up, so the program should end */
};

struct game {
    const struct screen_options *screen;
    struct client_config config;
    struct transport *transport;
    struct archive *archive; /* where races are saved; NULL to save none */

    /* For playing alone; any may be NULL. on_race keeps a race by leaving zeros in its place. */
    const struct solo_hooks *solo;
    bool (*on_turn)(void *context, struct client *client); /* true if it has done something */
    void (*on_race)(void *context, struct transcript *race, struct client *client);
    void *context;

    /* The reason for the first failure to save a race. Starts empty. */
    char save_fault[CLIENT_TEXT_SIZE];
};

/* After each turn of the loop: saves a finished race, and calls the hooks. True to draw again. */
bool game_follow(struct game *game, struct client *client);

/* On a console that is open. Plays until the player leaves, and closes the transport. */
struct game_ending game_play(struct game *game, struct console *console);

/* The same on a console of its own, after which it prints the last words. */
bool game_run(struct game *game, struct exit_report *report);

#endif
