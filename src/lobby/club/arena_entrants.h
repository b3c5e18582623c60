/* Who is in the arena, who is sitting out, and seating those who wait for a race. */
#ifndef LOBBY_ARENA_ENTRANTS_H
#define LOBBY_ARENA_ENTRANTS_H

#include "amazeng/lobby.h"
#include "lobby/index.h"
#include "lobby/list.h"
#include "lobby/report.h"

/* Which of the three lists an entrant is in. It follows from its part and its player's place. */
enum entrant_state { ENTRANT_WAITING, ENTRANT_RACING, ENTRANT_ABSENT };

enum { ENTRANT_STATES = ENTRANT_ABSENT + 1 };

/* A player who has joined the arena that is on. No two have one name. */
struct entrant {
    struct player *player;
    enum arena_part part; /* never PART_OUT */
    enum entrant_state state;
    bool was_unready; /* for its last match, so its connection may be dead */
    uint32_t last_rival;
    millis ready_at;
    struct list_node node;
    struct index_entry by_name;

    /* arena_status.c: what it was last sent */
    enum arena_part sent_part;
    uint32_t sent_place;
};

struct entrants {
    struct list lists[ENTRANT_STATES]; /* those who wait are in order of ready_at */
    struct index names;
};

void entrants_start(struct lobby *lobby);
void entrants_clear(struct lobby *lobby);

/* How many are racing or waiting to. */
uint32_t entrants_playing(const struct lobby *lobby);

/* Starts the races that are due. */
void entrants_pair(struct lobby *lobby);

/* After the race has been counted. */
void entrants_result(const struct race_report *report);

enum arena_part entrant_part(const struct player *player);

/* By another player, who is in the arena and connected. */
bool entrant_name_is_taken(const struct player *player);

/* It has the starter's name. Names are all that is left of a starter after a restart. */
bool entrant_is_starter(const struct player *player);

/*
 * Enters it, or ends its sitting out. It leaves any queue, and whatever it was doing while it
 * waited there. False without memory.
 */
bool entrant_join(struct player *player);

/* These do nothing for a player who is not in the arena. The last three are as in club.h. */
void entrant_pause(struct player *player);
void entrant_moved(struct player *player);
void entrant_no_show(struct player *player);
void entrant_left(struct player *player);

#endif
