/* A game with its lobby in the same process: against a bot, a ghost, or the day's maze. */
#ifndef AMAZENG_SOLO_GAME_H
#define AMAZENG_SOLO_GAME_H

#include "amazeng/game.h"

enum solo_kind { SOLO_BOT, SOLO_GHOST, SOLO_DAILY };

/*
 * Starts as {.config, .archive}, and is a bot game unless .kind is given or a ghost is chosen. It
 * must not move, and ends with solo_free(). The lobby's date is config.store.date, or else today.
 */
struct solo {
    struct lobby_config config;
    struct archive *archive; /* where the best run in a daily maze is found */
    enum solo_kind kind;
    struct day past_day;  /* if it is given, the lobby's date stands still on that day */
    struct ghost chosen;  /* the record's ghost, or the day's best */
    struct day day;       /* whose daily maze the chosen ghost ran; else empty */
    struct ghost retried; /* that of the run which was last retried */
    bool is_retrying;     /* until the lobby has taken that ghost */

    struct transcript last_race;
    struct solo_hooks hooks;
    struct local local;
};

/* Takes the record's rules and pace too. Gives NULL, or why that racer cannot be a ghost. */
const char *solo_choose_ghost(struct solo *solo, const struct transcript *race, enum seat seat);

/* Gives the game its transport and its hooks. False without memory. */
bool solo_join(struct solo *solo, struct game *game);

void solo_free(struct solo *solo);

#endif
