/*
 * What is counted against a connection and its address. An address may be a whole room of people,
 * so it has only two limits: on connections, and on big mazes. Loopback, where all who play over
 * ssh come from, has neither.
 */
#include <stdlib.h>
#include <string.h>

#include "link.h"

struct address_limits {
    char network[LOBBY_ADDRESS_SIZE];
    struct index_entry by_network;
    uint32_t links, admitted;
    struct rate_limit big_mazes;
    /* Kept after the last connection closes, so that reconnecting does not renew a limit. */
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

    struct address_limits *limits = OWNER_OF(index_find(&link->lobby->addresses, peer->network),
                                             struct address_limits, by_network);
    if (!limits) {
        limits = calloc(1, sizeof *limits);
        if (!limits)
            return false;
        memcpy(limits->network, peer->network, sizeof limits->network);
        index_add(&link->lobby->addresses, &limits->by_network, limits->network);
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

static bool take_cells(struct rate_limit *limit, int64_t shares, uint16_t cells, millis now)
{
    return rate_limit_take(limit, cells, shares * CELLS_PER_SECOND, shares * CELLS_BURST, now);
}

bool link_afford_maze(struct link *link, struct maze_size size)
{
    struct lobby *lobby = link->lobby;
    struct address_limits *address = link->address_limits;
    uint16_t cells = maze_cells(size);

    /* The server's own size counts as ORDINARY_CELLS at most, however big it is. */
    if (cells > ORDINARY_CELLS && cells <= maze_cells(lobby->config.rules.plan.size))
        cells = ORDINARY_CELLS;
    if (!take_cells(&link->cells, 1, cells, lobby->now))
        return false;
    if (cells <= ORDINARY_CELLS)
        return true;
    return (!address || take_cells(&address->big_mazes, ADDRESS_SHARES, cells, lobby->now)) &&
           take_cells(&lobby->big_mazes, SERVER_SHARES, cells, lobby->now);
}

bool link_afford_rows(struct link *link, uint32_t rows)
{
    return rate_limit_take(&link->rows, rows, ROWS_PER_SECOND, ROWS_BURST, link->lobby->now);
}
