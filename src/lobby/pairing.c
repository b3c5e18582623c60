/*
 * The queue of a room, and who in it meets whom: first come, first paired, except that in the
 * public queue a poor pairing waits a little for a better one. It only chooses: match.c seats them.
 */
#include "link.h"
#include "place.h"
#include "table.h"

/*
 * ---- Penalties ----
 *
 * They belong to one session. An address or a name may be somebody else's too, who would then pay.
 */

void penalty_count_broken_match(struct player *player)
{
    struct history *history = &player->history;

    if (player->lobby->now - history->last_broken_at > PENALTIES_REMEMBERED)
        history->broken_matches = 0;
    if (history->broken_matches <= FREE_BROKEN_MATCHES + MAX_PENALTY_DOUBLINGS)
        history->broken_matches++;
    history->last_broken_at = player->lobby->now;
}

millis penalty_ends(const struct player *player)
{
    const struct history *history = &player->history;

    if (history->broken_matches <= FREE_BROKEN_MATCHES)
        return player->lobby->now;
    return history->last_broken_at +
           (FIRST_PENALTY << (history->broken_matches - FREE_BROKEN_MATCHES - 1));
}

void penalty_tell(const struct player *player)
{
    const millis left = penalty_ends(player) - player->lobby->now;
    if (left > 0)
        player_send(player, &(struct message){.verb = VERB_DELAY, .delay = (uint32_t)left});
}

/* ---- The queue ---- */

static void enter_room(struct player *player, struct room *room, millis since)
{
    player->queued = (struct queue_entry){.room = room_retain(room), .since = since};
    player->lobby->count.waiting++;
    place_mark_state_due(player);
}

/* Goes after all who have waited as long. The offset is that of the list's node in a player. */
static void insert_by_turn(struct list *list, struct list_node *node, size_t offset)
{
    const millis since = ((struct player *)owner_of(node, offset))->queued.since;
    struct list_node *previous = list->last;

    while (previous && ((struct player *)owner_of(previous, offset))->queued.since > since)
        previous = previous->previous;
    list_insert(list, node, previous, previous ? previous->next : list->first);
}

/* Puts the player in the list of its room that suits the hold and any penalty. */
static void add_to_list(struct player *player, enum hold hold)
{
    struct lobby *lobby = player->lobby;
    struct queue_entry *queued = &player->queued;
    struct room *room = queued->room;

    if (hold != HOLD_NONE) {
        queued->list = hold == HOLD_BUSY ? &room->busy : &room->back;
        list_append(queued->list, &queued->node);
    } else if (penalty_ends(player) > lobby->now) {
        queued->list = &room->delayed;
        queued->since = NEVER;
        list_append(queued->list, &queued->node);
        timer_set(&lobby->timers, &player->timer, penalty_ends(player));
    } else {
        queued->list = &room->queue;
        queued->since = earlier(queued->since, lobby->now);
        insert_by_turn(queued->list, &queued->node, offsetof(struct player, queued.node));
        if (!player->history.spoiled)
            insert_by_turn(&room->unspoiled, &queued->unspoiled_node,
                           offsetof(struct player, queued.unspoiled_node));
    }
    place_mark_changed(player);
    lobby_status_changed(lobby);
}

static void remove_from_list(struct player *player)
{
    struct queue_entry *queued = &player->queued;

    list_remove(queued->list, &queued->node);
    if (queued->list == &queued->room->queue && !player->history.spoiled)
        list_remove(&queued->room->unspoiled, &queued->unspoiled_node);
    timer_set(&player->lobby->timers, &player->timer, NEVER);
}

/* Once nobody waits, the first player who is back from a hold can wait without being paired. */
static void release_if_alone(struct room *room)
{
    struct player *player = FIRST_OF(&room->back, struct player, queued.node);

    if (!player || room_first_rival(room, &room->queue, player))
        return;
    remove_from_list(player);
    add_to_list(player, HOLD_NONE);
    place_mark_state_due(player);
}

void queue_join(struct player *player, struct room *room)
{
    enter_room(player, room, player->lobby->now);
    add_to_list(player, HOLD_NONE);
}

/*
 * A player whose match fell through takes the next rival at once. If the player waited for a better
 * one, somebody who keeps breaking matches could delay them for ever.
 */
void queue_return(struct player *player, struct room *room)
{
    enter_room(player, room, player->lobby->now - POOR_PAIRING_WAIT);
    player->queued.list = &room->queue;
    list_prepend(&room->queue, &player->queued.node);
    if (!player->history.spoiled)
        list_prepend(&room->unspoiled, &player->queued.unspoiled_node);
    lobby_status_changed(player->lobby);
}

void queue_end_delay(struct player *player)
{
    remove_from_list(player);
    add_to_list(player, HOLD_NONE);
}

void queue_set_hold(struct player *player, enum hold hold)
{
    if (player->queued.offer)
        table_mark_left(player->queued.offer, NULL);
    remove_from_list(player);
    add_to_list(player, hold);
    place_mark_state_due(player);
    release_if_alone(player->queued.room);
}

void queue_leave(struct player *player)
{
    struct queue_entry *queued = &player->queued;

    if (!queued->room)
        return;
    if (queued->offer)
        table_mark_left(queued->offer, NULL);
    remove_from_list(player);
    release_if_alone(queued->room);
    room_release(queued->room);
    *queued = (struct queue_entry){0};
    player->lobby->count.waiting--;
    place_mark_state_due(player);
    lobby_status_changed(player->lobby);
}

void queue_leave_offer(struct player *player, struct table *table)
{
    player->queued.offer = table;
    table->over.waiting_rival = player;
}

struct player *queue_take_offer(struct table *table)
{
    struct player *player = table->over.waiting_rival;
    table->over.waiting_rival = NULL;
    player->queued.offer = NULL;
    queue_leave(player);
    return player;
}

/* ---- Choosing a pair ---- */

/* Neither racer is in a queue, so no list of the unspoiled has to change. */
void pairing_record(const struct race_report *report)
{
    if (report->origin == ORIGIN_BOT)
        return;
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        struct history *history = &report->players[seat]->history;

        history->rival = report->players[other_seat(seat)]->id;
        if (history->room)
            room_release(history->room);
        history->room = room_retain(report->players[seat]->place.table->room);
        history->wins = rules_is_series(&report->match->rules) ? 0 : report->result.wins[seat];
        /* A racer whose rival walked out had no time to make progress, so its flag is unchanged. */
        if (report->origin != ORIGIN_ROOM && !(report->walked_out && report->result.winner == seat))
            history->spoiled = report->walked_out || !report->made_progress[seat];
    }
}

bool pairing_just_raced(const struct player *a, const struct player *b)
{
    return a->history.rival == b->id && b->history.rival == a->id;
}

/* This passes over only the first player's last rival and other windows. */
static bool find_good_pair(const struct room *room, struct pair *pair)
{
    struct player *first = FIRST_OF(&room->unspoiled, struct player, queued.unspoiled_node);

    FOR_EACH(player, &room->unspoiled, struct player, queued.unspoiled_node) {
        if (room_may_meet(room, first, player) && !pairing_just_raced(first, player)) {
            *pair = (struct pair){first, player};
            return true;
        }
    }
    return false;
}

bool pairing_choose(const struct room *room, struct pair *pair)
{
    pair->first = FIRST_OF(&room->queue, struct player, queued.node);
    pair->second = pair->first ? room_first_rival(room, &room->queue, pair->first) : NULL;
    if (!pair->second)
        return false;

    struct lobby *lobby = pair->first->lobby;
    const uint32_t prospects = room_occupants(room) - room->busy.count - room->back.count;
    if (!room_is_public(room) || prospects == SEATS)
        return true;

    /*
     * Two who have waited their time come first, or a stream of newcomers could keep them apart.
     * All who have are at the front, and the rest are in order of arrival.
     */
    const millis due = pair->second->queued.since + POOR_PAIRING_WAIT;
    if (due <= lobby->now || find_good_pair(room, pair))
        return true;
    timer_set_by(&lobby->timers, &lobby->pairing_timer, due);
    return false;
}
