/* Tells racers and watchers what has happened at their table. Watchers' lines are deferred. */
#include "link.h"
#include "place.h"
#include "table.h"

/* The line is formatted once for each version, however many watch. */
static void send_to_watchers(const struct table *table, const struct message *message)
{
    char spaces[PROTOCOL_VERSIONS][LINE_MAX_BYTES];
    struct bytes lines[PROTOCOL_VERSIONS] = {{0}};

    FOR_EACH(watcher, &table->watchers, struct player, place.watching.node) {
        const size_t i = (size_t)watcher->version - PROTOCOL_OLDEST_VERSION;
        if (!lines[i].data)
            lines[i] = link_format(message, watcher->version, spaces[i]);
        link_send_later(watcher->link, lines[i]);
    }
}

void broadcast_all(const struct table *table, const struct message *message,
                   const struct player *except)
{
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        const struct player *racer = table->seats[seat].player;
        if (racer && racer != except)
            player_send(racer, message);
    }
    send_to_watchers(table, message);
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
    const struct player *stepper = table->seats[seat].player;
    const struct player *rival = table->seats[other_seat(seat)].player;
    const struct message at = position(table, seat, false);
    char space[LINE_MAX_BYTES];
    const struct bytes line = message_format(&at, space);

    /* The rival is served first: the racer has drawn its own step already. */
    if (rival && rival->link)
        link_send_rival_step(rival->link, line);
    if (stepper && stepper->link)
        link_send_line(stepper->link, line);
    FOR_EACH(watcher, &table->watchers, struct player, place.watching.node)
        link_send_later(watcher->link, line);
}

static struct message match_for(const struct table *table, enum seat seat)
{
    struct message message = {.verb = VERB_MATCH, .match = table->match};
    message.match.seat = seat;
    return message;
}

void broadcast_match(const struct table *table)
{
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        const struct message match = match_for(table, seat);
        if (table->seats[seat].player)
            player_send(table->seats[seat].player, &match);
    }
    const struct message match = match_for(table, SEAT_NONE);
    send_to_watchers(table, &match);
}

static void send_race(const struct table *table, const struct player *player)
{
    struct message go = {.verb = VERB_GO, .go = table->go};

    go.go.late = true;
    go.go.elapsed = table->phase == TABLE_OVER ? table->over.result.ms
                                               : (uint32_t)(table->lobby->now - table->began);
    player_send(player, &go);
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        const struct message at = position(table, seat, true);
        player_send(player, &at);
    }
}

static void send_result(const struct table *table, const struct player *player)
{
    const struct over_state *over = &table->over;
    const enum seat seat = place_seat(player);
    struct message result = {.verb = VERB_RESULT, .result = over->result};

    result.result.next =
        over->next_at == NEVER ? 0 : (uint32_t)later(over->next_at - table->lobby->now, 1);
    player_send(player, &result);
    if (over->ended_series)
        player_send(player, &(struct message){.verb = VERB_SERIES, .series = over->series});
    if (seat != SEAT_NONE && over->wants_again[other_seat(seat)])
        player_tell(player, VERB_OFFER);
    if (over->somebody_left)
        player_tell(player, VERB_LEFT);
}

void broadcast_snapshot(const struct table *table, const struct player *player)
{
    const struct message match = match_for(table, place_seat(player));

    player_send(player, &match);
    if (table->phase == TABLE_OVER ||
        (table->phase == TABLE_RUNNING && table->running.awaits_go == SEAT_NONE))
        send_race(table, player);
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        const millis until = table->seats[seat].held_until;
        if (until != NEVER)
            player_send(player,
                        &(struct message){.verb = VERB_AWAY,
                                          .away = {seat, (uint32_t)(until - table->lobby->now)}});
    }
    if (table->phase == TABLE_OVER)
        send_result(table, player);
}
