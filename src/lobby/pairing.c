#include "pairing.h"

#include <assert.h>

#include "history.h"
#include "match.h"
#include "player.h"
#include "queue.h"
#include "room.h"
#include "state.h"
#include "table.h"

struct pair {
    struct player *first, *second;
};

static bool seat(struct pair pair, struct room *room, const struct rules *rules,
                 enum table_origin origin)
{
    struct table *table = table_new(pair.first->lobby, room, rules, origin);
    if (!table)
        return false;

    if (history_just_raced(pair.first, pair.second) && !rules_is_series(rules)) {
        table->match.rematch = true;
        table->match.wins[SEAT_0] = pair.first->history.wins;
        table->match.wins[SEAT_1] = pair.second->history.wins;
    }
    match_leave(pair.first, ENDING_PAIRED);
    match_leave(pair.second, ENDING_PAIRED);
    queue_leave(pair.first);
    queue_leave(pair.second);
    match_seat(table, pair.first, pair.second);
    return true;
}

bool pairing_seat(struct player *first, struct player *second, const struct rules *rules,
                  enum table_origin origin)
{
    return seat((struct pair){first, second}, &first->lobby->public_room, rules, origin);
}

/*
 * The first two who have not spoiled a race and have not just raced each other. A player has just
 * raced at most one other, so this looks no further than the third who has not spoiled one.
 */
static bool find_good_pair(const struct room *room, struct pair *pair)
{
    *pair = (struct pair){0};
    FOR_EACH(player, &room->line, struct player, ticket.node) {
        if (player->history.spoiled)
            continue;
        if (!pair->first) {
            pair->first = player;
        } else if (!history_just_raced(pair->first, player)) {
            pair->second = player;
            return true;
        }
    }
    return false;
}

/* The two who have waited longest. Returns since when both have. */
static millis find_oldest_pair(const struct room *room, struct pair *pair)
{
    millis oldest = NEVER;
    millis second_oldest = NEVER;

    FOR_EACH(player, &room->line, struct player, ticket.node) {
        const millis since = player->ticket.since;
        if (since < oldest) {
            *pair = (struct pair){player, pair->first};
            second_oldest = oldest;
            oldest = since;
        } else if (since < second_oldest) {
            pair->second = player;
            second_oldest = since;
        }
    }
    return second_oldest;
}

/* For a queue of two or more. False if they should wait, in which case the timer is set. */
static bool choose_pair(struct lobby *lobby, const struct room *room, struct pair *pair)
{
    if (!room_is_public(room) || room_occupants(room) == SEATS) {
        pair->first = FIRST_OF(&room->line, struct player, ticket.node);
        pair->second = OWNER_OF(room->line.first->next, struct player, ticket.node);
        return true;
    }
    if (find_good_pair(room, pair))
        return true;

    const millis due = find_oldest_pair(room, pair) + POOR_PAIRING_WAIT;
    if (due > lobby->now)
        timer_set_by(&lobby->timers, &lobby->pairing_timer, due);
    return due <= lobby->now;
}

static void turn_away(struct player *player)
{
    queue_leave(player);
    player_send(player, &(struct message){.verb = VERB_ABORT, .aborted = ABORT_RIVAL});
}

void pairing_run(struct lobby *lobby, struct room *room)
{
    const enum table_origin origin = room_is_public(room) ? ORIGIN_QUEUE : ORIGIN_ROOM;
    struct pair pair;

    room_retain(room);
    while (room->line.count >= SEATS && choose_pair(lobby, room, &pair)) {
        assert(pair.first && pair.second);
        if (!seat(pair, room, &room->rules, origin)) {
            turn_away(pair.first);
            turn_away(pair.second);
        }
    }
    room_release(room);
}

static void wake(void *owner)
{
    struct lobby *lobby = owner;
    pairing_run(lobby, &lobby->public_room);
}

void pairing_start(struct lobby *lobby)
{
    lobby->public_room.rules = lobby->config.rules;
    lobby->pairing_timer = (struct timer){.fire = wake, .owner = lobby};
}
