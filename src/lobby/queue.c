/*
 * Pairing. Two who wait in one room are paired at once, so a line never holds more than one, and
 * the public queue is only the room with no name.
 */
#include "state.h"

const struct client *queue_first(const struct lobby *lobby)
{
    return index_find(&lobby->waiters, "");
}

void queue_leave(struct client *client)
{
    if (!client->waiting)
        return;
    client->waiting = false;
    client->lobby->count.waiting--;
    index_remove(&client->in_line);
    timer_set(&client->lobby->timers, &client->timer, NEVER);
    news_changed(client->lobby);
    news_update(client);
}

static void start_waiting(struct client *client, const struct name *room, const struct rules *rules)
{
    client->waiting = true;
    client->lobby->count.waiting++;
    client->room = *room;
    client->rules = *rules;
}

static void pair(struct client *first, struct client *second)
{
    struct client *const both[SEATS] = {first, second};
    struct table *table = table_new(first->lobby, &first->room, &first->rules);

    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        queue_leave(both[seat]);
        watchers_leave(both[seat]);
        table_leave(both[seat], ENDING_PAIRED);
        if (!table)
            client_send(both[seat], &(struct message){.verb = VERB_ABORT, .aborted = ABORT_RIVAL});
    }
    if (table)
        table_seat(table, first, second, BOT_NONE);
}

/* Pairs the client with whoever stands in its line, or stands it there. True if it was paired. */
static bool step_up(struct client *client, bool goes_first)
{
    struct client *other = index_find(&client->lobby->waiters, client->room.text);
    if (other) {
        pair(goes_first ? client : other, goes_first ? other : client);
    } else {
        index_add(&client->lobby->waiters, &client->in_line, client->room.text, client);
        news_changed(client->lobby);
    }
    return other != NULL;
}

static bool serves_penalty(struct client *client)
{
    const millis until = origin_penalty_ends(client->link);
    if (until > client->lobby->now)
        timer_set(&client->lobby->timers, &client->timer, until);
    return until > client->lobby->now;
}

void queue_join(struct client *client, const struct name *room, const struct rules *rules)
{
    start_waiting(client, room, rules);
    if (serves_penalty(client) || !step_up(client, false)) {
        client_tell(client, VERB_WAIT);
        news_update(client);
    }
}

/* After a match fell through by another's fault. */
void queue_return(struct client *client, const struct name *room, const struct rules *rules)
{
    start_waiting(client, room, rules);
    client_tell(client, VERB_WAIT);
    step_up(client, true);
    news_update(client);
}

/* When a penalty should be over. Another connection from the address may have made it longer. */
void queue_try(struct client *client)
{
    if (!serves_penalty(client))
        step_up(client, false);
}
