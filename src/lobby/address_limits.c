/*
 * What is counted against an address: connections, broken matches, mazes and rows of pages. All who
 * play over ssh come from loopback, so there each connection is counted by itself.
 */
#include <stdlib.h>
#include <string.h>

#include "link.h"

struct address_limits {
    char network[LOBBY_ADDRESS_SIZE];
    struct index_entry by_network;
    uint32_t links, admitted;
    struct penalties penalties;
    /* Kept after the last connection closes, so that reconnecting does not clear a penalty. */
    struct list_node idle;
};

static void forget_beyond(struct lobby *lobby, uint32_t remembered)
{
    struct list *idle = &lobby->idle_addresses;
    while (idle->count > remembered) {
        struct address_limits *oldest = FIRST_OF(idle, struct address_limits, idle);
        list_remove(idle, &oldest->idle);
        index_remove(&oldest->by_network);
        free(oldest);
    }
}

bool address_attach(struct link *link, const struct peer *peer)
{
    if (peer->network[0] == '\0')
        return true;

    struct address_limits *limits = index_find(&link->lobby->addresses, peer->network);
    if (!limits) {
        limits = calloc(1, sizeof *limits);
        if (!limits)
            return false;
        memcpy(limits->network, peer->network, sizeof limits->network);
        index_add(&link->lobby->addresses, &limits->by_network, limits->network, limits);
    } else if (limits->links == 0) {
        list_remove(&link->lobby->idle_addresses, &limits->idle);
    }
    limits->links++;
    link->address_limits = limits;
    return true;
}

void address_detach(struct link *link)
{
    struct lobby *lobby = link->lobby;
    if (!link->address_limits || --link->address_limits->links > 0)
        return;
    list_append(&lobby->idle_addresses, &link->address_limits->idle);
    forget_beyond(lobby, MAX_ADDRESSES_REMEMBERED);
}

void address_limits_free(struct lobby *lobby)
{
    forget_beyond(lobby, 0);
}

bool address_has_room(const struct link *link)
{
    return !link->address_limits ||
           link->address_limits->admitted < link->lobby->config.max_per_address;
}

void address_count(struct link *link, bool admitted)
{
    if (link->address_limits)
        link->address_limits->admitted =
            admitted ? link->address_limits->admitted + 1 : link->address_limits->admitted - 1;
}

static struct penalties *penalties_of(struct link *link)
{
    return link->address_limits ? &link->address_limits->penalties : &link->own_penalties;
}

void address_count_broken_match(struct link *link)
{
    struct penalties *penalties = penalties_of(link);
    if (link->lobby->now - penalties->last_broken_at > PENALTIES_REMEMBERED)
        penalties->broken_matches = 0;
    if (penalties->broken_matches <= FREE_BROKEN_MATCHES + MAX_PENALTY_DOUBLINGS)
        penalties->broken_matches++;
    penalties->last_broken_at = link->lobby->now;
}

millis address_penalty_ends(struct link *link)
{
    const struct penalties *penalties = penalties_of(link);
    if (penalties->broken_matches <= FREE_BROKEN_MATCHES)
        return link->lobby->now;
    return penalties->last_broken_at +
           (FIRST_PENALTY << (penalties->broken_matches - FREE_BROKEN_MATCHES - 1));
}

bool address_afford_maze(struct link *link, struct maze_size size)
{
    struct lobby *lobby = link->lobby;
    uint16_t cells = maze_cells(size);

    /* The server's own size counts as ORDINARY_CELLS at most, however big it is. */
    if (cells > ORDINARY_CELLS && cells <= maze_cells(lobby->config.rules.plan.size))
        cells = ORDINARY_CELLS;
    return rate_limit_take(&penalties_of(link)->cells, cells, CELLS_PER_SECOND, CELLS_BURST,
                           lobby->now) &&
           (cells <= ORDINARY_CELLS ||
            rate_limit_take(&lobby->big_mazes, cells, (int64_t)BIG_MAZE_SHARES * CELLS_PER_SECOND,
                            (int64_t)BIG_MAZE_SHARES * CELLS_BURST, lobby->now));
}

bool address_afford_rows(struct link *link, uint32_t rows)
{
    return rate_limit_take(&penalties_of(link)->rows, rows, ROWS_PER_SECOND, ROWS_BURST,
                           link->lobby->now);
}
