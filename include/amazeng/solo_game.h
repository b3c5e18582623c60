/* A game with its lobby in the same process: against a bot, a ghost, or the day's maze. */
#ifndef AMAZENG_SOLO_GAME_H
#define AMAZENG_SOLO_GAME_H

#include "amazeng/game.h"

enum solo_kind { SOLO_BOT, SOLO_GHOST, SOLO_DAILY };

/* Starts as {.config}, which is a bot game. It must not move, and ends with solo_free(). */
struct solo {
    struct lobby_config config;
    enum solo_kind kind;
    struct ghost chosen;     /* the record's ghost, or the day's best */
    struct ghost retried;    /* that of the run which was last retried */
    struct ghost in_lobby;   /* a copy of one of those two, which owns nothing */
    struct archive *archive; /* where the day's best is found */
    struct day (*today)(void);
    struct day day; /* of the current maze */
    bool has_changed_day;

    struct transcript last_race;
    struct solo_hooks hooks;
    struct local local;
};

/* Takes the record's rules and pace too. Gives NULL, or why that racer cannot be a ghost. */
const char *solo_choose_ghost(struct solo *solo, const struct transcript *race, enum seat seat);

/* In the mode of the config's rules. False without memory. */
bool solo_choose_daily(struct solo *solo, struct archive *archive, struct day (*today)(void));

/* Gives the game its transport and its hooks. False without memory. */
bool solo_join(struct solo *solo, struct game *game);

void solo_free(struct solo *solo);

#endif
