/*
 * What is counted against an address: connections, broken matches and mazes. All who play over ssh
 * come from loopback, so there each connection answers only for itself.
 */
#include <stdlib.h>
#include <string.h>

#include "state.h"

struct origin {
    char network[LOBBY_ADDRESS_SIZE];
    struct index_entry by_network;
    uint32_t links, admitted;
    struct conduct conduct;
    TAILQ_ENTRY(origin) idle; /* with no links: remembered, so that reconnecting wipes no slate */
};

static void stop_idling(struct lobby *lobby, struct origin *origin)
{
    TAILQ_REMOVE(&lobby->idle_origins, origin, idle);
    lobby->count.idle_origins--;
}

static void forget_beyond(struct lobby *lobby, uint32_t remembered)
{
    struct origin *origin = TAILQ_FIRST(&lobby->idle_origins);
    while (origin && lobby->count.idle_origins > remembered) {
        struct origin *next = TAILQ_NEXT(origin, idle);
        stop_idling(lobby, origin);
        index_remove(&origin->by_network);
        free(origin);
        origin = next;
    }
}

bool origin_attach(struct link *link, const struct peer *peer)
{
    if (peer->network[0] == '\0')
        return true;

    struct origin *origin = index_find(&link->lobby->origins, peer->network);
    if (!origin) {
        origin = calloc(1, sizeof *origin);
        if (!origin)
            return false;
        memcpy(origin->network, peer->network, sizeof origin->network);
        index_add(&link->lobby->origins, &origin->by_network, origin->network, origin);
    } else if (origin->links == 0) {
        stop_idling(link->lobby, origin);
    }
    origin->links++;
    link->origin = origin;
    return true;
}

void origin_detach(struct link *link)
{
    struct lobby *lobby = link->lobby;
    if (!link->origin || --link->origin->links > 0)
        return;
    TAILQ_INSERT_TAIL(&lobby->idle_origins, link->origin, idle);
    lobby->count.idle_origins++;
    forget_beyond(lobby, MAX_ORIGINS_REMEMBERED);
}

void origins_free(struct lobby *lobby)
{
    forget_beyond(lobby, 0);
}

bool origin_has_room(const struct link *link)
{
    return !link->origin || link->origin->admitted < link->lobby->config.max_per_address;
}

void origin_count(struct link *link, bool admitted)
{
    if (link->origin)
        link->origin->admitted = admitted ? link->origin->admitted + 1 : link->origin->admitted - 1;
}

static struct conduct *conduct_of(struct link *link)
{
    return link->origin ? &link->origin->conduct : &link->own_conduct;
}

void origin_strike(struct link *link)
{
    struct conduct *conduct = conduct_of(link);
    if (link->lobby->now - conduct->struck_at > CONDUCT_REMEMBERED)
        conduct->strikes = 0;
    if (conduct->strikes <= FREE_STRIKES + MAX_PENALTY_DOUBLINGS)
        conduct->strikes++;
    conduct->struck_at = link->lobby->now;
}

millis origin_penalty_ends(struct link *link)
{
    const struct conduct *conduct = conduct_of(link);
    if (conduct->strikes <= FREE_STRIKES)
        return link->lobby->now;
    return conduct->struck_at + (FIRST_PENALTY << (conduct->strikes - FREE_STRIKES - 1));
}

bool origin_afford_maze(struct link *link, struct maze_size size)
{
    struct lobby *lobby = link->lobby;
    uint16_t rooms = maze_rooms(size);

    /* What the admin chose for everyone is ordinary, however big. */
    if (rooms > ORDINARY_ROOMS && rooms <= maze_rooms(lobby->config.rules.plan.size))
        rooms = ORDINARY_ROOMS;
    return ration_take(&conduct_of(link)->rooms, rooms, ROOMS_PER_SECOND, ROOMS_BURST,
                       lobby->now) &&
           (rooms <= ORDINARY_ROOMS ||
            ration_take(&lobby->big_mazes, rooms, (int64_t)BIG_MAZE_SHARES * ROOMS_PER_SECOND,
                        (int64_t)BIG_MAZE_SHARES * ROOMS_BURST, lobby->now));
}
