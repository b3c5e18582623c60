/* The stands: finding a race, waiting for one, and the list to choose from. */
#include <inttypes.h>

#include "state.h"

/* A race between people is the better show, if there is one among those listed. */
static struct table *any_public(const struct lobby *lobby)
{
    struct table *table = TAILQ_FIRST(&lobby->live);
    for (int i = 0; table && i < MESSAGE_MAX_LISTED; i++, table = TAILQ_NEXT(table, live))
        if (table->match.bot == BOT_NONE)
            return table;
    return TAILQ_FIRST(&lobby->live);
}

struct table *watchers_find(const struct lobby *lobby, const struct request *request)
{
    if (request->race != 0) {
        char id[sizeof((struct table *)NULL)->id];
        text_format(id, sizeof id, "%" PRIu32, request->race);
        return index_find(&lobby->public_tables, id);
    }
    return request->room.text[0] ? index_find(&lobby->room_tables, request->room.text)
                                 : any_public(lobby);
}

static void start_watching(struct player *player, struct table *table)
{
    index_remove(&player->seeking);
    player->table = table;
    LIST_INSERT_HEAD(&table->watchers, player, watching);
    broadcast_snapshot(table, player);
}

void watchers_join(struct player *player, const struct request *request)
{
    struct table *table = watchers_find(player->lobby, request);
    player->watched_room = request->room;
    if (table)
        start_watching(player, table);
    else
        index_add(&player->lobby->seekers, &player->seeking, player->watched_room.text, player);
}

void watchers_leave(struct player *player)
{
    index_remove(&player->seeking);
    if (player->table && player->seat == SEAT_NONE) {
        LIST_REMOVE(player, watching);
        player->table = NULL;
    }
}

void watchers_invite(struct table *table)
{
    struct player *seeker;
    while ((seeker = index_find(&table->lobby->seekers, table->room.text)))
        start_watching(seeker, table);
}

void watchers_dismiss(struct table *table)
{
    while (!LIST_EMPTY(&table->watchers))
        watchers_leave(LIST_FIRST(&table->watchers));
}

static bool add_to_listing(struct lobby *lobby, const struct message *message)
{
    char space[LINE_MAX_BYTES];
    return buffer_append(&lobby->listing, message_format(message, space), MAX_UNSENT);
}

static bool compose_listing(struct lobby *lobby)
{
    const struct table *table = TAILQ_FIRST(&lobby->live);
    const struct player *waiter = queue_first(lobby);

    for (int i = 0; table && i < MESSAGE_MAX_LISTED; i++, table = TAILQ_NEXT(table, live))
        if (!add_to_listing(lobby, &(struct message){.verb = VERB_RACE, .match = table->match}))
            return false;
    return (!waiter || add_to_listing(lobby, &(struct message){.verb = VERB_WAITER,
                                                               .waiter = waiter->name})) &&
           add_to_listing(lobby, &(struct message){.verb = VERB_END});
}

/* The answer is kept until something changes, or five bytes of asking would cost fifty lines. */
void watchers_list(struct link *link)
{
    struct lobby *lobby = link->lobby;
    if (lobby->listing.length > 0 || compose_listing(lobby)) {
        link_send_line(link, buffer_bytes(&lobby->listing));
    } else {
        buffer_clear(&lobby->listing);
        link_refuse(link, ERR_BUSY, "the server is short of memory");
    }
}
