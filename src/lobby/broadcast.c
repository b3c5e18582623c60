/* Tells racers and watchers what has happened at their table. */
#include "state.h"

void broadcast_all(const struct table *table, const struct message *message,
                   const struct player *except)
{
    char space[LINE_MAX_BYTES];
    const struct bytes line = message_format(message, space);
    /* A racer has drawn its own step already; the rival is the one who waits for it. */
    const enum seat first = message->verb == VERB_AT ? other_seat(message->step.seat) : SEAT_0;
    const struct player *const racers[SEATS] = {table->seats[first].player,
                                                table->seats[other_seat(first)].player};
    const struct player *watcher;

    for (size_t i = 0; i < SEATS; i++)
        if (racers[i] && racers[i] != except && racers[i]->link)
            link_send_line(racers[i]->link, line);
    LIST_FOREACH(watcher, &table->watchers, watching)
        link_send_line(watcher->link, line);
}

static struct message position(const struct table *table, enum seat seat, bool sync)
{
    const struct racer *racer = &table->race.racers[seat];
    return (struct message){.verb = VERB_AT,
                            .step = {.seat = seat,
                                     .x = maze_x(table->maze, racer->cell),
                                     .y = maze_y(table->maze, racer->cell),
                                     .count = racer->steps,
                                     .ms = (uint32_t)racer->stepped_at,
                                     .sync = sync}};
}

void broadcast_step(const struct table *table, enum seat seat)
{
    const struct message at = position(table, seat, false);
    broadcast_all(table, &at, NULL);
}

static void send_match(const struct table *table, const struct player *player)
{
    struct message match = {.verb = VERB_MATCH, .match = table->match};
    match.match.seat = player->seat;
    player_send(player, &match);
}

void broadcast_match(const struct table *table)
{
    const struct player *watcher;
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++)
        if (table->seats[seat].player)
            send_match(table, table->seats[seat].player);
    LIST_FOREACH(watcher, &table->watchers, watching)
        send_match(table, watcher);
}

/* All that a latecomer needs, to stand where the others do. */
void broadcast_snapshot(const struct table *table, const struct player *player)
{
    const millis now = table->lobby->now;

    send_match(table, player);
    if (table->phase == TABLE_COUNTDOWN)
        return;

    struct message go = {.verb = VERB_GO, .go = table->go};
    go.go.late = true;
    go.go.elapsed = table->phase == TABLE_OVER ? table->result.ms : (uint32_t)(now - table->began);
    player_send(player, &go);
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        const struct message at = position(table, seat, true);
        player_send(player, &at);
    }
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        const millis until = table->seats[seat].held_until;
        if (until != NEVER)
            player_send(player, &(struct message){.verb = VERB_AWAY,
                                                  .away = {seat, (uint32_t)(until - now)}});
    }
    if (table->phase == TABLE_OVER)
        player_send(player, &(struct message){.verb = VERB_RESULT, .result = table->result});
    if (player->seat != SEAT_NONE && table->seats[other_seat(player->seat)].wants_again)
        player_tell(player, VERB_OFFER);
    if (table->deserted)
        player_tell(player, VERB_LEFT);
}
