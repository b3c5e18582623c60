/* A match from MATCH to GO: waiting for READY, measuring lag, and starting the race or aborting. */
#include <string.h>

#include "link.h"
#include "match.h"
#include "place.h"
#include "table.h"

/*
 * ---- Lag ----
 *
 * Each racer's round trip is measured during the countdown, so that the nearer one's GO can be held
 * back by the difference. Nothing ever waits for a measurement.
 */

#define PING_WORD "lag"

_Static_assert(MAX_HEAD_START <= UINT8_MAX, "a head start fits in lag.announced");

/* MATCH is being sent to that seat, and its READY will be the first sample. */
static void lag_reset(struct table *table, enum seat seat)
{
    table->countdown.lags[seat] =
        (struct lag){.asked_at = table->lobby->now, .round_trip = UINT32_MAX};
}

static struct head_start lag_head_start(const struct table *table)
{
    const struct countdown_state *countdown = &table->countdown;
    millis total[SEATS];

    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++)
        total[seat] = (millis)countdown->lags[seat].round_trip + countdown->lags[seat].terminal;
    const enum seat farther = total[SEAT_0] > total[SEAT_1] ? SEAT_0 : SEAT_1;
    const millis difference = total[farther] - total[other_seat(farther)];

    if (table->origin == ORIGIN_BOT || !countdown->ready[SEAT_0] || !countdown->ready[SEAT_1] ||
        difference < MIN_HEAD_START)
        return (struct head_start){SEAT_NONE, 0};
    return (struct head_start){farther, earlier(difference, MAX_HEAD_START)};
}

static millis countdown_left(const struct table *table)
{
    return table->began + table->match.countdown - table->lobby->now;
}

/* Tells a racer whose GO has moved when to expect it, so that its countdown can stay even. */
static void announce_go(struct table *table)
{
    const struct head_start head_start = lag_head_start(table);

    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        struct lag *lag = &table->countdown.lags[seat];
        const millis delay = seat == head_start.seat ? 0 : head_start.span;
        if (delay == lag->announced || countdown_left(table) <= 0)
            continue;
        lag->announced = (uint8_t)delay;
        player_send(table->seats[seat].player,
                    &(struct message){.verb = VERB_START,
                                      .start_in = (uint32_t)(countdown_left(table) + delay)});
    }
}

static void lag_sample(struct table *table, enum seat seat)
{
    struct lag *lag = &table->countdown.lags[seat];
    const millis now = table->lobby->now;

    lag->round_trip = (uint32_t)earlier(lag->round_trip, now - lag->asked_at);
    lag->asked_at = NEVER;
    if (table->origin == ORIGIN_BOT || countdown_left(table) <= 0)
        return;
    /* A round trip that is short already cannot get shorter by enough to matter. */
    if (lag->pings < LAG_PINGS && lag->round_trip >= MIN_HEAD_START / 2) {
        lag->pings++;
        lag->asked_at = now;
        player_send(table->seats[seat].player,
                    &(struct message){.verb = VERB_PING, .word = PING_WORD});
    }
}

/*
 * ---- Waiting to carve ----
 *
 * Finding a good maze is the costliest thing that the lobby does, so a turn of the loop does only
 * so much of it. Races that are due beyond that start in a later turn.
 */

static struct list *waiting_to_carve(const struct table *table)
{
    struct lobby *lobby = table->lobby;
    return table->origin == ORIGIN_BOT ? &lobby->starting_bots : &lobby->starting_people;
}

static bool turn_is_full(const struct lobby *lobby)
{
    return lobby->cells_carved >= CELLS_CARVED_IN_A_TURN;
}

static void stop_waiting_to_carve(struct table *table)
{
    if (table->countdown.is_starting)
        list_remove(waiting_to_carve(table), &table->countdown.starting);
    table->countdown.is_starting = false;
}

/* True if the maze may be carved now, which counts against this turn. Else the table waits. */
static bool take_turn_to_carve(struct table *table)
{
    if (turn_is_full(table->lobby)) {
        if (!table->countdown.is_starting)
            list_append(waiting_to_carve(table), &table->countdown.starting);
        table->countdown.is_starting = true;
        return false;
    }
    stop_waiting_to_carve(table);
    table->lobby->cells_carved += maze_cells(table->maze->size);
    return true;
}

/* ---- The countdown ---- */

/* Only a player who never sent READY is penalised. The quitter chose to go, so gets no ABORT. */
static void unseat(struct player *player, const struct player *quitter)
{
    struct table *table = player->place.table;
    const bool ready = table->countdown.ready[player->place.seat];
    const bool may_requeue = table->countdown.may_requeue;

    if (!ready && may_requeue)
        penalty_count_broken_match(player);
    place_clear(player);
    if (player == quitter)
        return;
    /* After ABORT a client takes itself to be in no queue, even if this match was a warm-up. */
    queue_leave(player);
    if (ready && may_requeue) {
        queue_return(player, table->room);
        place_announce(player);
        player_tell(player, VERB_WAIT);
    } else {
        player_send(player, &(struct message){.verb = VERB_ABORT,
                                              .aborted = ready ? ABORT_RIVAL : ABORT_UNREADY});
    }
}

void countdown_abort(struct table *table, const struct player *quitter)
{
    const bool *ready = table->countdown.ready;

    lobby_log(table->lobby, "abort %s", table->id);
    stop_waiting_to_carve(table);
    if (table->countdown.in_series) {
        struct message series = {.verb = VERB_SERIES, .series = {SEAT_NONE, SERIES_CONCEDED}};
        if (ready[SEAT_0] != ready[SEAT_1])
            series.series.winner = ready[SEAT_0] ? SEAT_0 : SEAT_1;
        broadcast_all(table, &series, NULL);
    }
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++)
        if (!ready[seat])
            table->lobby->hooks->not_ready(table->seats[seat].player);
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++)
        if (table->seats[seat].player)
            unseat(table->seats[seat].player, quitter);
    broadcast_all(table, &(struct message){.verb = VERB_ABORT, .aborted = ABORT_RIVAL}, NULL);
    table_close_match(table);
    table_free(table);
}

static void start_race(struct table *table)
{
    if (!take_turn_to_carve(table))
        return;
    if (referee_start(table, lag_head_start(table))) {
        table->phase = TABLE_RUNNING;
        table->lobby->hooks->race_begins(table);
        table_mark_racers_changed(table);
    } else {
        countdown_abort(table, NULL);
    }
}

void countdown_check(struct table *table)
{
    const bool all_ready = table->countdown.ready[SEAT_0] && table->countdown.ready[SEAT_1];
    const millis until = all_ready ? table->began + table->match.countdown
                                   : earlier(table->countdown.ready_by, table_grace_ends(table));

    if (table->lobby->now < until) {
        stop_waiting_to_carve(table);
        table_set_timer(table, until);
    } else if (all_ready) {
        table_set_timer(table, NEVER);
        start_race(table);
    } else {
        countdown_abort(table, NULL);
    }
}

/* In a series a seat is held if its link drops, so the grace is added: once, whatever happens. */
static millis ready_limit(const struct table *table, bool in_series)
{
    const struct lobby_config *config = &table->lobby->config;
    if (config->timeout == 0)
        return NEVER;

    const millis span = config->timeout / TIMEOUT_DIVISOR;
    return table->lobby->now + (in_series ? later(span, config->countdown) + config->grace : span);
}

/* A bot's name is for clients that do not know the bot key. With no ghost, the seat is empty. */
static void seat_bot_or_ghost(struct table *table)
{
    const struct lobby_config *config = &table->lobby->config;
    const struct walk *walk = &table->ghost;
    struct match *match = &table->match;
    struct name *name = &match->names[SEAT_1];

    if (match->bot != BOT_GHOST) {
        text_format(name->text, sizeof name->text, "%s-bot", message_bot_word(match->bot));
        return;
    }
    if (config->find_ghost)
        table_set_ghost(table, config->find_ghost(config->context, match));
    if (walk->count == 0)
        *name = (struct name){.text = NAME_OF_EMPTY_SEAT};
    match->target = walk->count > 0 ? (uint32_t)walk->steps[walk->count - 1].at : 0;
}

/* Gives a new match to the watchers who wait for one in its room. */
static void add_waiting_watchers(struct table *table)
{
    struct list_node *next = table->room->idle_watchers.first;
    while (next) {
        struct player *watcher = OWNER_OF(next, struct player, place.watching.node);
        next = next->next;
        if (version_can_play(watcher->version, &table->match.rules))
            place_follow(watcher, table);
    }
}

void countdown_begin(struct table *table, enum match_reason reason)
{
    struct match *match = &table->match;

    if (reason != FIRST_MATCH) {
        const bool new_series = reason == REMATCH && rules_is_series(&match->rules);
        match->rematch = true;
        for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++)
            match->wins[seat] = new_series ? 0 : table->over.result.wins[seat];
    }
    table->phase = TABLE_COUNTDOWN;
    table->began = table->lobby->now;
    table->countdown =
        (struct countdown_state){.may_requeue = table_is_from_queue(table) && reason == FIRST_MATCH,
                                 .in_series = reason == NEXT_IN_SERIES,
                                 .ready_by = ready_limit(table, reason == NEXT_IN_SERIES)};
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        const struct player *player = table->seats[seat].player;
        table->countdown.ready[seat] = !player;
        lag_reset(table, seat);
        if (player)
            match->names[seat] = table->lobby->hooks->name_of(player);
        else
            seat_bot_or_ghost(table);
    }
    /* Two windows of one guest can meet in a room, and an unlisted player has no number. */
    if (table->origin != ORIGIN_BOT && name_equal(&match->names[SEAT_0], &match->names[SEAT_1]))
        match->names[SEAT_1].number = (uint32_t)later(match->names[SEAT_0].number, 1) + 1;
    table_open_match(table);
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++)
        if (table->seats[seat].player) /* nothing may come between an OK and its STATE */
            place_announce(table->seats[seat].player);
    table->lobby->hooks->match_begins(table);
    lobby_log(table->lobby, "match %s: %s and %s%s, %s", table->id,
              name_label(&match->names[SEAT_0]).text, name_label(&match->names[SEAT_1]).text,
              match->ran != 0 ? "'s run" : "", rules_describe(&match->rules).text);
    if (table->is_listed)
        add_waiting_watchers(table);
    broadcast_match(table);
    table_mark_racers_changed(table);
    countdown_check(table);
}

void countdown_ready(struct player *player, const struct ready *ready)
{
    struct table *table = place_table_in_phase(player, TABLE_COUNTDOWN);
    if (!table || (ready->id != 0 && ready->id != table->match.id))
        return;

    const enum seat seat = player->place.seat;
    const bool repeated = table->countdown.ready[seat];
    table->countdown.ready[seat] = true;
    player->place.from_queue = false;
    table->countdown.lags[seat].terminal = ready->lag;
    if (!repeated)
        lag_sample(table, seat);
    announce_go(table);
    countdown_check(table);
}

void countdown_pong(struct player *player, const char *word)
{
    struct table *table = place_table_in_phase(player, TABLE_COUNTDOWN);
    const enum seat seat = place_seat(player);

    if (table && table->countdown.ready[seat] && table->countdown.lags[seat].asked_at != NEVER &&
        strcmp(word, PING_WORD) == 0) {
        lag_sample(table, seat);
        announce_go(table);
    }
}

void countdown_hold_seat(struct table *table, enum seat seat)
{
    table->countdown.ready[seat] = false;
    stop_waiting_to_carve(table);
}

void countdown_restore_seat(struct table *table, enum seat seat)
{
    if (!table->countdown.ready[seat])
        lag_reset(table, seat);
}

bool countdown_has_due_races(const struct lobby *lobby)
{
    return lobby->starting_people.count > 0 || lobby->starting_bots.count > 0;
}

void countdown_start_due_races(struct lobby *lobby)
{
    lobby->cells_carved = 0;
    while (countdown_has_due_races(lobby) && !turn_is_full(lobby)) {
        const struct list *list =
            lobby->starting_people.count > 0 ? &lobby->starting_people : &lobby->starting_bots;
        start_race(FIRST_OF(list, struct table, countdown.starting));
    }
}
