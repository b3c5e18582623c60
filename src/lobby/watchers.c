#include "watchers.h"

#include "broadcast.h"
#include "link.h"
#include "place.h"
#include "player.h"
#include "state.h"

/* The newest between people, if there is one among as many as LIST shows; else the newest. */
struct table *watchers_choose(const struct room *room, uint32_t version)
{
    struct table *newest = NULL;
    int listed = 0;

    FOR_EACH(table, &room->tables, struct table, listed) {
        if (!version_can_play(version, &table->match.rules))
            continue;
        if (table->origin != ORIGIN_BOT)
            return table;
        if (!newest)
            newest = table;
        if (++listed == MESSAGE_MAX_LISTED)
            break;
    }
    return newest;
}

void watchers_join(struct player *player, struct room *room, struct table *table)
{
    place_seek(player, room);
    place_announce(player);
    if (table) {
        place_follow(player, table);
        broadcast_snapshot(table, player);
    }
}

void watchers_invite(struct table *table)
{
    struct list_node *next = table->room->seekers.first;
    while (next) {
        struct player *seeker = OWNER_OF(next, struct player, place.watching.node);
        next = next->next;
        if (version_can_play(seeker->version, &table->match.rules))
            place_follow(seeker, table);
    }
}

static bool compose(struct buffer *listing, const struct room *room, uint32_t version)
{
    const struct player *waiter = FIRST_OF(&room->line, struct player, ticket.node);
    int listed = 0;

    FOR_EACH(table, &room->tables, struct table, listed) {
        if (!version_can_play(version, &table->match.rules))
            continue;
        if (!link_compose(listing, &(struct message){.verb = VERB_RACE, .match = table->match}))
            return false;
        if (++listed == MESSAGE_MAX_LISTED)
            break;
    }
    if (waiter &&
        !link_compose(listing, &(struct message){.verb = VERB_WAITER, .waiter = waiter->name}))
        return false;
    return link_compose(listing, &(struct message){.verb = VERB_END});
}

/* The answer is kept until something changes, as it costs far more to make than to ask for. */
bool watchers_list(struct link *link)
{
    const uint32_t version = link_version(link);
    struct buffer *listing = &link->lobby->listings[version - PROTOCOL_OLDEST_VERSION];

    if (listing->length == 0 && !compose(listing, &link->lobby->public_room, version)) {
        buffer_clear(listing);
        return false;
    }
    link_send_line(link, buffer_bytes(listing));
    return true;
}
