/* One game, from connecting to quitting. A process may run one after another. */
#ifndef AMAZENG_GAME_H
#define AMAZENG_GAME_H

#include "amazeng/loop.h"
#include "amazeng/record.h"

/* What a game leaves to say. Either may be empty. */
struct game_ending {
    char last_words[OUTCOME_SIZE];
    char error[CLIENT_TEXT_SIZE];
    bool interrupted; /* by a signal or a hang-up, so the program should end */
};

struct game {
    const struct screen_options *screen;
    struct client_config config;
    struct transport *transport;
    bool no_record;

    /* After each race of the player's own. May be NULL. */
    void (*on_race)(void *context, const struct record *record, struct client *client);
    void *context;

    int save_error; /* the first errno from saving a race; starts as 0 */
};

/* On a console that is open. Plays until the player leaves, and closes the transport. */
struct game_ending game_play(struct game *game, struct console *console);

/* The same on a console of its own, after which it prints the ending. */
enum exit_status game_run(struct game *game);

#endif
