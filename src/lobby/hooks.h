/*
 * All that the core of the lobby knows of the club: the events that it reports, and a few
 * questions. club/club.c fills them in.
 */
#ifndef LOBBY_HOOKS_H
#define LOBBY_HOOKS_H

#include "amazeng/name.h"

struct greeting;
struct lobby;
struct player;
struct race_report;
struct table;

struct lobby_hooks {
    /*
     * The player has only its lobby and its name. The HELLO has a secret only if it came over
     * loopback. False without memory, and then the player is refused.
     */
    bool (*created)(struct player *player, const struct greeting *hello);

    /* After WELCOME and STATE, and after the snapshot if it resumed. */
    void (*arrived)(struct player *player);

    /* Its place, its table's phase or its link has changed, and nothing is half done. */
    void (*changed)(struct player *player);

    /* RESUME has taken it from its link. A link that is simply lost shows in changed(). */
    void (*disconnected)(struct player *player);

    /* It is about to be freed. */
    void (*freed)(struct player *player);

    /*
     * The next five are called in the middle of other work. They may send lines and set timers,
     * but must not change any player's place.
     */

    /* Just before MATCH is sent. */
    void (*match_begins)(struct table *table);

    /* GO has been written, but no byte of it has left the process. */
    void (*race_begins)(struct table *table);

    /* A racer whose seat is_drafting has taken a step. */
    void (*stepped)(struct table *table, enum seat seat);

    /* It left a countdown, or did not send READY in time. */
    void (*not_ready)(struct player *player);

    /* RESULT has been written, but no byte of it has left the process. */
    void (*result)(struct lobby *lobby, const struct race_report *report);

    /* The name to show for the player now, with its number. */
    struct name (*name_of)(const struct player *player);

    bool (*arena_is_running)(const struct lobby *lobby);

    /* The table that WATCH featured=1 gives that player, or NULL. */
    struct table *(*featured_race)(const struct player *player);
};

#endif
