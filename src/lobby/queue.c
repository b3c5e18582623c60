/*
 * Pairing. Two who wait in one room are paired at once, so a line never holds more than one, and
 * the public queue is only the room with no name.
 */
#include "state.h"

const struct player *queue_first(const struct lobby *lobby)
{
    return index_find(&lobby->waiters, "");
}

void queue_leave(struct player *player)
{
    if (!player->waiting)
        return;
    player->waiting = false;
    player->lobby->count.waiting--;
    index_remove(&player->in_line);
    timer_set(&player->lobby->timers, &player->timer, NEVER);
    lobby_status_changed(player->lobby);
    lobby_status_update(player);
}

static void start_waiting(struct player *player, const struct name *room, const struct rules *rules)
{
    player->waiting = true;
    player->lobby->count.waiting++;
    player->room = *room;
    player->rules = *rules;
}

static void pair(struct player *first, struct player *second)
{
    struct player *const both[SEATS] = {first, second};
    struct table *table = table_new(first->lobby, &first->room, &first->rules);

    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        queue_leave(both[seat]);
        watchers_leave(both[seat]);
        table_leave(both[seat], ENDING_PAIRED);
        if (!table)
            player_send(both[seat], &(struct message){.verb = VERB_ABORT, .aborted = ABORT_RIVAL});
    }
    if (table)
        table_seat(table, first, second, BOT_NONE);
}

/* Pairs the player with whoever stands in its line, or stands it there. True if it was paired. */
static bool step_up(struct player *player, bool goes_first)
{
    struct player *other = index_find(&player->lobby->waiters, player->room.text);
    if (other) {
        pair(goes_first ? player : other, goes_first ? other : player);
    } else {
        index_add(&player->lobby->waiters, &player->in_line, player->room.text, player);
        lobby_status_changed(player->lobby);
    }
    return other != NULL;
}

static bool serves_penalty(struct player *player)
{
    const millis until = address_penalty_ends(player->link);
    if (until > player->lobby->now)
        timer_set(&player->lobby->timers, &player->timer, until);
    return until > player->lobby->now;
}

void queue_join(struct player *player, const struct name *room, const struct rules *rules)
{
    start_waiting(player, room, rules);
    if (serves_penalty(player) || !step_up(player, false)) {
        player_tell(player, VERB_WAIT);
        lobby_status_update(player);
    }
}

/* After a match fell through by another's fault. */
void queue_return(struct player *player, const struct name *room, const struct rules *rules)
{
    start_waiting(player, room, rules);
    player_tell(player, VERB_WAIT);
    step_up(player, true);
    lobby_status_update(player);
}

/* When a penalty should be over. Another connection from the address may have made it longer. */
void queue_try(struct player *player)
{
    if (!serves_penalty(player))
        step_up(player, false);
}
