/* The projector's choice: which public race is most worth showing to a room full of people. */
#ifndef LOBBY_FEATURED_H
#define LOBBY_FEATURED_H

struct player;
struct table;

/* NULL if there is none that the player could watch. */
struct table *featured_race(const struct player *player);

#endif
