/* One game, from connecting to quitting. A process may run one after another. */
#ifndef AMAZENG_GAME_H
#define AMAZENG_GAME_H

#include "amazeng/archive.h"
#include "amazeng/daily_run.h"
#include "amazeng/loop.h"
#include "amazeng/ui.h"

/* What to print after a game. Either text may be empty. */
struct game_ending {
    char exit_message[OUTCOME_SIZE];
    char error[CLIENT_TEXT_SIZE];
    bool wants_home;
};

struct game {
    struct screen_options *screen;
    struct client_config config;
    struct transport *transport;
    struct archive *archive; /* where races are saved; NULL to save none */
    struct daily_run daily;  /* where tries at the daily maze go, alone or on a server */
    bool is_past_day;        /* so none goes there, where it could mend a broken streak */

    /* Either may be NULL. on_race keeps a race by leaving zeros in its place. */
    void (*on_race)(void *context, struct transcript *race);
    bool (*on_turn)(void *context, struct client *client); /* true to draw again */
    void *context;

    /* These start as zeros. */
    struct game_ending ending;
    char save_fault[CLIENT_TEXT_SIZE];    /* the reason for the first failure to save a race */
    uint32_t races_followed;              /* of the client's races_begun */
    size_t races_in_mode[MODE_GLIDE + 1]; /* with a step of the player's, in this visit */
    bool has_offered_glide;
};

/* Starts the client on the game's config. The game must not move until the client is freed. */
void game_start_client(struct game *game, struct client *client, millis now);

/* After each turn of the loop: saves a finished race, and logs daily tries. True to draw again. */
bool game_follow(struct game *game, struct client *client);

/*
 * On a console that is open. Plays until the player leaves, and closes the transport. The screen
 * and the config are left as the player had them, so with a new transport a second call carries on.
 */
void game_play(struct game *game, struct console *console);

/* Closes the console, and prints the last words. False if the game ended in an error. */
bool game_close(const struct game *game, struct console *console, struct exit_report *report);

/* Opens a console, and does both. */
bool game_run(struct game *game, struct exit_report *report);

#endif
