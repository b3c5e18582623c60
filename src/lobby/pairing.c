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

static void add_to_queue(struct player *player, struct room *room, millis since)
{
    player->queued = (struct queue_entry){.room = room_retain(room), .since = since};
    player->lobby->count.waiting++;
    place_mark_state_due(player);
    lobby_status_changed(player->lobby);
}

void queue_join(struct player *player, struct room *room)
{
    add_to_queue(player, room, NEVER);
    list_append(&room->delayed, &player->queued.node);
    queue_end_delay(player);
}

/* It waits for no better pairing, or one who keeps breaking matches could always be that. */
void queue_return(struct player *player, struct room *room)
{
    add_to_queue(player, room, player->lobby->now - POOR_PAIRING_WAIT);
    list_prepend(&room->queue, &player->queued.node);
    if (!player->history.spoiled)
        list_prepend(&room->unspoiled, &player->queued.unspoiled_node);
}

void queue_end_delay(struct player *player)
{
    struct lobby *lobby = player->lobby;
    struct queue_entry *queued = &player->queued;
    const millis until = penalty_ends(player);

    if (until > lobby->now) {
        timer_set(&lobby->timers, &player->timer, until);
        return;
    }
    list_remove(&queued->room->delayed, &queued->node);
    list_append(&queued->room->queue, &queued->node);
    if (!player->history.spoiled)
        list_append(&queued->room->unspoiled, &queued->unspoiled_node);
    queued->since = lobby->now;
    place_mark_changed(player);
    lobby_status_changed(lobby);
}

void queue_leave(struct player *player)
{
    struct lobby *lobby = player->lobby;
    struct queue_entry *queued = &player->queued;

    if (!queued->room)
        return;
    if (queued->offer)
        table_mark_left(queued->offer, NULL);
    list_remove(queued->since == NEVER ? &queued->room->delayed : &queued->room->queue,
                &queued->node);
    if (queued->since != NEVER && !player->history.spoiled)
        list_remove(&queued->room->unspoiled, &queued->unspoiled_node);
    room_release(queued->room);
    *queued = (struct queue_entry){0};
    lobby->count.waiting--;
    timer_set(&lobby->timers, &player->timer, NEVER);
    place_mark_state_due(player);
    lobby_status_changed(lobby);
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

static bool may_meet(const struct room *room, const struct player *a, const struct player *b)
{
    return a != b && !(room_is_public(room) && owner_is_same_guest(&a->owner, &b->owner));
}

/* The first in the queue, and the next who is not another window of the same guest. */
static bool find_first_pair(const struct room *room, struct pair *pair)
{
    struct player *first = FIRST_OF(&room->queue, struct player, queued.node);

    FOR_EACH(player, &room->queue, struct player, queued.node) {
        if (may_meet(room, first, player)) {
            *pair = (struct pair){first, player};
            return true;
        }
    }
    return false;
}

/* This passes over only the first player's last rival and other windows. */
static bool find_good_pair(const struct room *room, struct pair *pair)
{
    struct player *first = FIRST_OF(&room->unspoiled, struct player, queued.unspoiled_node);

    FOR_EACH(player, &room->unspoiled, struct player, queued.unspoiled_node) {
        if (may_meet(room, first, player) && !pairing_just_raced(first, player)) {
            *pair = (struct pair){first, player};
            return true;
        }
    }
    return false;
}

bool pairing_choose(const struct room *room, struct pair *pair)
{
    if (!find_first_pair(room, pair))
        return false;

    struct lobby *lobby = pair->first->lobby;
    if (!room_is_public(room) || room_occupants(room) == SEATS)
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
