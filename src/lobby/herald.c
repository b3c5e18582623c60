/* Tells racers and watchers what has happened at their table. */
#include "state.h"

void herald_all(const struct table *table, const struct message *message,
                const struct client *except)
{
    char space[LINE_MAX_BYTES];
    const struct bytes line = message_format(message, space);
    /* A racer has drawn its own step already; the rival is the one who waits for it. */
    const enum seat first = message->verb == VERB_AT ? other_seat(message->step.seat) : SEAT_0;
    const struct client *const racers[SEATS] = {table->chairs[first].client,
                                                table->chairs[other_seat(first)].client};
    const struct client *watcher;

    for (size_t i = 0; i < SEATS; i++)
        if (racers[i] && racers[i] != except && racers[i]->link)
            link_send_line(racers[i]->link, line);
    LIST_FOREACH(watcher, &table->watchers, stands)
        link_send_line(watcher->link, line);
}

static struct message position(const struct table *table, enum seat seat, bool sync)
{
    const struct racer *racer = &table->race.racers[seat];
    return (struct message){.verb = VERB_AT,
                            .step = {.seat = seat,
                                     .x = maze_x(table->maze, racer->room),
                                     .y = maze_y(table->maze, racer->room),
                                     .count = racer->steps,
                                     .ms = (uint32_t)racer->stepped_at,
                                     .sync = sync}};
}

void herald_step(const struct table *table, enum seat seat)
{
    const struct message at = position(table, seat, false);
    herald_all(table, &at, NULL);
}

static void send_match(const struct table *table, const struct client *client)
{
    struct message match = {.verb = VERB_MATCH, .match = table->match};
    match.match.seat = client->seat;
    client_send(client, &match);
}

void herald_match(const struct table *table)
{
    const struct client *watcher;
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++)
        if (table->chairs[seat].client)
            send_match(table, table->chairs[seat].client);
    LIST_FOREACH(watcher, &table->watchers, stands)
        send_match(table, watcher);
}

/* All that a latecomer needs, to stand where the others do. */
void herald_snapshot(const struct table *table, const struct client *client)
{
    const millis now = table->lobby->now;

    send_match(table, client);
    if (table->phase == TABLE_COUNTDOWN)
        return;

    struct message go = {.verb = VERB_GO, .go = table->go};
    go.go.late = true;
    go.go.elapsed = table->phase == TABLE_OVER ? table->result.ms : (uint32_t)(now - table->began);
    client_send(client, &go);
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        const struct message at = position(table, seat, true);
        client_send(client, &at);
    }
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        const millis until = table->chairs[seat].held_until;
        if (until != NEVER)
            client_send(client, &(struct message){.verb = VERB_AWAY,
                                                  .absence = {seat, (uint32_t)(until - now)}});
    }
    if (table->phase == TABLE_OVER)
        client_send(client, &(struct message){.verb = VERB_RESULT, .result = table->result});
    if (client->seat != SEAT_NONE && table->chairs[other_seat(client->seat)].wants_again)
        client_tell(client, VERB_OFFER);
    if (table->deserted)
        client_tell(client, VERB_LEFT);
}
