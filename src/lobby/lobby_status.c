/* The state of the lobby: the LOBBY line and who gets it, and the answers to STATS and LIST. */
#include "link.h"
#include "place.h"

static const struct player *first_waiter(const struct lobby *lobby)
{
    return FIRST_OF(&lobby->public_room.queue, struct player, queued.node);
}

/* Brings the status up to date, and gives it a new serial number if it has changed. */
static struct bytes compose(struct lobby *lobby, char space[LINE_MAX_BYTES])
{
    const struct player *first = first_waiter(lobby);
    struct stats status = {.waiting = lobby->public_room.queue.count, .races = lobby->count.races};

    if (first)
        status.next = lobby->hooks->name_of(first);
    if (status.races != lobby->status.races || status.waiting != lobby->status.waiting ||
        !name_equal(&status.next, &lobby->status.next))
        lobby->status_serial++;
    lobby->status = status;
    return message_format(&(struct message){.verb = VERB_LOBBY, .stats = status}, space);
}

static const struct player *rival_to_tell(const struct player *player)
{
    return player->hears_rivals ? place_rival(player) : NULL;
}

static bool has_other_rival(const struct player *player)
{
    const struct player *rival = rival_to_tell(player);

    if (!rival)
        return player->rival_told != 0;
    return rival->id != player->rival_told ||
           (place_hold(rival) != HOLD_NONE) != player->rival_was_held ||
           room_is_public(rival->queued.room) == player->rival_was_in_room;
}

/*
 * Makes the line from compose() the player's own, and records it as sent. A guest's other window is
 * not named as next.
 */
static struct bytes line_to_send(struct player *player, struct bytes line,
                                 char space[LINE_MAX_BYTES])
{
    const struct lobby *lobby = player->lobby;
    const struct player *first = first_waiter(lobby);
    const struct player *rival = rival_to_tell(player);
    const bool hides_first =
        first && first != player && owner_is_same_guest(&first->owner, &player->owner);

    player->status_serial = lobby->status_serial;
    player->status_at = lobby->now;
    player->rival_told = rival ? rival->id : 0;
    player->rival_was_held = rival && place_hold(rival) != HOLD_NONE;
    player->rival_was_in_room = rival && !room_is_public(rival->queued.room);
    if (!rival && !hides_first)
        return line;

    struct message message = {.verb = VERB_LOBBY, .stats = lobby->status};
    if (hides_first)
        message.stats.next = (struct name){0};
    if (rival) {
        message.stats.rival = lobby->hooks->name_of(rival);
        message.stats.rival_room = rival->queued.room->name;
    }
    message.stats.rival_is_held = player->rival_was_held;
    return message_format(&message, space);
}

static void schedule(struct lobby *lobby)
{
    timer_set_by(&lobby->timers, &lobby->status_timer, lobby->status_at + STATUS_INTERVAL);
}

/* This walks over many players, so it comes at most once an interval. */
static void publish(void *owner)
{
    struct lobby *lobby = owner;
    char space[LINE_MAX_BYTES];
    char own_space[LINE_MAX_BYTES];
    const struct bytes line = compose(lobby, space);

    lobby->status_at = lobby->now;
    FOR_EACH(player, &lobby->status_receivers, struct player, status_node) {
        if (player->status_serial == lobby->status_serial && !has_other_rival(player))
            continue;
        if (lobby->now - player->status_at < STATUS_INTERVAL)
            schedule(lobby);
        else
            link_send_later(player->link, line_to_send(player, line, own_space));
    }
}

void lobby_status_start(struct lobby *lobby)
{
    lobby->status_timer = (struct timer){.fire = publish, .owner = lobby};
    lobby->status_at = lobby->now - STATUS_INTERVAL;
}

void lobby_status_changed(struct lobby *lobby)
{
    for (size_t i = 0; i < COUNT_OF(lobby->listings); i++)
        buffer_clear(&lobby->listings[i]);
    if (lobby->status_receivers.count > 0)
        schedule(lobby);
}

void lobby_status_update(struct player *player)
{
    struct lobby *lobby = player->lobby;
    const struct table *table = place_seat_table(player);
    const bool gets_status =
        player->link && (player->queued.room || (table && table->phase == TABLE_OVER) ||
                         (player->hears_rivals && !place_is_racing_person(player)));
    char space[LINE_MAX_BYTES];

    if (gets_status && !player->gets_status)
        list_append(&lobby->status_receivers, &player->status_node);
    else if (!gets_status && player->gets_status)
        list_remove(&lobby->status_receivers, &player->status_node);
    /* A player who has changed its queue must not be left with a rival from the other one. */
    if (gets_status && (!player->gets_status || has_other_rival(player)))
        link_send_line(player->link, line_to_send(player, compose(lobby, space), space));
    player->gets_status = gets_status;
}

void lobby_status_send_stats(struct link *link)
{
    const struct lobby *lobby = link->lobby;
    const struct score_store *store = &lobby->config.store;
    const uint32_t uptime = (uint32_t)((lobby->now - lobby->started) / SECOND);
    const enum unsaved_cause unsaved =
        store->unsaved ? store->unsaved(store->context) : UNSAVED_NONE;

    link_send(link, &(struct message){.verb = VERB_STATS,
                                      .stats = {.clients = lobby->count.clients,
                                                .waiting = lobby->count.waiting,
                                                .races = lobby->count.races,
                                                .finished = lobby->count.finished,
                                                .uptime = uptime,
                                                .unsaved = unsaved}});
}

static bool compose_listing(struct buffer *listing, const struct room *room, uint32_t version)
{
    const struct list *held = room->back.count > 0 ? &room->back : &room->busy;
    const struct player *waiter =
        FIRST_OF(room->queue.count > 0 ? &room->queue : held, struct player, queued.node);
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
        !link_compose(listing, &(struct message){.verb = VERB_WAITER,
                                                 .waiter = waiter->lobby->hooks->name_of(waiter)}))
        return false;
    return link_compose(listing, &(struct message){.verb = VERB_END});
}

/* The answer is kept until something changes, as it costs far more to make than to ask for. */
bool lobby_status_send_list(struct link *link)
{
    const uint32_t version = link_version(link);
    struct buffer *listing = &link->lobby->listings[version - PROTOCOL_OLDEST_VERSION];

    if (listing->length == 0 && !compose_listing(listing, &link->lobby->public_room, version)) {
        buffer_clear(listing);
        return false;
    }
    link_send_line(link, buffer_bytes(listing));
    return true;
}
