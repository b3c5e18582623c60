#include "match.h"

#include <inttypes.h>

#include "address_limits.h"
#include "broadcast.h"
#include "history.h"
#include "lag.h"
#include "log.h"
#include "place.h"
#include "player.h"
#include "queue.h"
#include "referee.h"
#include "series.h"
#include "start_queue.h"
#include "state.h"
#include "table.h"
#include "watchers.h"

enum match_reason { FIRST_MATCH, REMATCH, NEXT_IN_SERIES };

static void set_timer(struct table *table, millis when)
{
    timer_set(&table->lobby->timers, &table->timer, when);
}

static void touch_racers(struct table *table)
{
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++)
        if (table->seats[seat].player)
            place_touch(table->seats[seat].player);
}

/* ---- The countdown ---- */

/* One who is ready has done no wrong. The quitter has asked for something else, and is not told. */
static void dismiss(struct player *player, const struct player *quitter)
{
    struct table *table = player->place.table;
    const bool ready = table->countdown.ready[player->place.seat];
    const bool may_requeue = table->countdown.may_requeue;

    if (!ready && may_requeue)
        address_strike(player->link);
    if (!ready)
        club_no_show(player);
    place_clear(player);
    if (player == quitter)
        return;
    /* ABORT means "in no queue", also to one who was warming up. */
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

/* Ends a countdown, and the table with it. */
static void break_match(struct table *table, const struct player *quitter)
{
    const bool *ready = table->countdown.ready;

    lobby_log(table->lobby, "abort %s", table->id);
    start_queue_remove(table);
    if (table->countdown.in_series) {
        struct message series = {.verb = VERB_SERIES, .series = {SEAT_NONE, SERIES_CONCEDED}};
        if (ready[SEAT_0] != ready[SEAT_1])
            series.series.winner = ready[SEAT_0] ? SEAT_0 : SEAT_1;
        broadcast_all(table, &series, NULL);
    }
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++)
        if (table->seats[seat].player)
            dismiss(table->seats[seat].player, quitter);
    broadcast_all(table, &(struct message){.verb = VERB_ABORT, .aborted = ABORT_RIVAL}, NULL);
    table_close_match(table);
    table_free(table);
}

static void start_race(struct table *table)
{
    if (!start_queue_admit(table))
        return;
    if (referee_start(table, lag_head_start(table))) {
        table->phase = TABLE_RUNNING;
        touch_racers(table);
    } else {
        break_match(table, NULL);
    }
}

/* When the match falls through unless all are ready by then. One who is away has the grace. */
static millis ready_deadline(const struct table *table)
{
    millis deadline = table_grace_ends(table);
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++)
        if (!table->countdown.ready[seat] && table->seats[seat].held_until == NEVER)
            deadline = earlier(deadline, table->countdown.ready_by);
    return deadline;
}

static void check_countdown(struct table *table)
{
    const bool all_ready = table->countdown.ready[SEAT_0] && table->countdown.ready[SEAT_1];
    const millis until = all_ready ? table->began + table->match.countdown : ready_deadline(table);

    if (table->lobby->now < until) {
        start_queue_remove(table);
        set_timer(table, until);
    } else if (all_ready) {
        set_timer(table, NEVER);
        start_race(table);
    } else {
        break_match(table, NULL);
    }
}

/* In a series, a link that has frozen without closing gets the grace too. */
static millis ready_limit(const struct table *table, bool in_series)
{
    const struct lobby_config *config = &table->lobby->config;
    if (config->timeout == 0)
        return NEVER;
    return table->lobby->now + config->timeout / PATIENCE_SHARE + (in_series ? config->grace : 0);
}

/* The name is for clients that do not know the bot key. */
static void name_bot(struct match *match, const struct ghost *ghost)
{
    struct name *name = &match->names[SEAT_1];
    if (match->bot != BOT_GHOST) {
        text_format(name->text, sizeof name->text, "%s-bot", message_bot_word(match->bot));
    } else if (ghost && ghost->walk.count > 0) {
        *name = ghost->name;
        match->target = (uint32_t)ghost->walk.steps[ghost->walk.count - 1].at;
    } else {
        *name = (struct name){NAME_OF_EMPTY_SEAT};
    }
}

static void begin_match(struct table *table, enum match_reason reason)
{
    struct match *match = &table->match;
    const bool from_queue = table->origin == ORIGIN_QUEUE || table->origin == ORIGIN_ROOM;
    char rules[RULES_TEXT_SIZE];

    if (reason != FIRST_MATCH) {
        const bool new_series = reason == REMATCH && rules_is_series(&match->rules);
        match->rematch = true;
        for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++)
            match->wins[seat] = new_series ? 0 : table->over.result.wins[seat];
    }
    table->phase = TABLE_COUNTDOWN;
    table->began = table->lobby->now;
    table->countdown = (struct countdown){.may_requeue = from_queue && reason == FIRST_MATCH,
                                          .in_series = reason == NEXT_IN_SERIES,
                                          .ready_by = ready_limit(table, reason == NEXT_IN_SERIES)};
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        const struct player *player = table->seats[seat].player;
        table->countdown.ready[seat] = !player;
        lag_reset(table, seat);
        if (player)
            match->names[seat] = player->name;
        else
            name_bot(match, table->lobby->config.ghost);
    }
    table_open_match(table);
    rules_describe(&match->rules, rules);
    lobby_log(table->lobby, "match %s: %s and %s, %s", table->id, match->names[SEAT_0].text,
              match->names[SEAT_1].text, rules);
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++)
        if (table->seats[seat].player) /* nothing may come between an OK and its STATE */
            place_announce(table->seats[seat].player);
    club_match_begins(table);
    watchers_invite(table);
    broadcast_match(table);
    touch_racers(table);
    check_countdown(table);
}

/* ---- The result ---- */

static void end_series(struct table *table, struct series_result series)
{
    table->over.next_at = NEVER;
    table->over.ended_series = true;
    table->over.series = series;
    broadcast_all(table, &(struct message){.verb = VERB_SERIES, .series = series}, NULL);
}

static void stop_holding_seats(struct table *table)
{
    table->seats[SEAT_0].held_until = table->seats[SEAT_1].held_until = NEVER;
    set_timer(table, NEVER);
    touch_racers(table);
}

static void concede_series(struct table *table, enum seat winner)
{
    end_series(table, (struct series_result){winner, SERIES_CONCEDED});
    table->over.wants_again[SEAT_0] = table->over.wants_again[SEAT_1] = false;
    stop_holding_seats(table);
}

/* Between the races of a series. The next one waits for a racer who is away. */
static void check_pause(struct table *table)
{
    const bool somebody_is_away = table_grace_ends(table) != NEVER;
    const millis until = somebody_is_away ? table_grace_ends(table) : table->over.next_at;

    if (table->lobby->now < until)
        set_timer(table, until);
    else if (somebody_is_away)
        concede_series(table, table_present_seat(table));
    else
        begin_match(table, NEXT_IN_SERIES);
}

static void log_result(const struct table *table, const struct result *result)
{
    lobby_log(table->lobby, "result %s: winner %s, %s, %" PRIu32 " ms, seed %" PRIu32, table->id,
              result->winner == SEAT_NONE ? NAME_OF_EMPTY_SEAT
                                          : table->match.names[result->winner].text,
              message_ending_word(result->ending), result->ms, table->go.seed);
}

/* The one way in which a race ends. */
static void end_race(struct table *table, struct verdict verdict)
{
    struct lobby *lobby = table->lobby;
    struct race_report report = referee_finish(table, verdict);
    struct series_result series = {0};
    const bool in_series = rules_is_series(&table->match.rules);
    const bool goes_on = in_series && !series_is_decided(&report, &series);

    report.result.next = goes_on ? SERIES_PAUSE : 0;
    table->phase = TABLE_OVER;
    table->over = (struct over){.result = report.result,
                                .next_at = goes_on ? lobby->now + SERIES_PAUSE : NEVER};
    table_close_match(table);
    lobby->count.finished++;
    log_result(table, &report.result);
    broadcast_all(table, &(struct message){.verb = VERB_RESULT, .result = report.result}, NULL);
    if (in_series && !goes_on)
        end_series(table, series);

    history_record(&report);
    if (!lobby->shutting_down)
        club_result(lobby, &report);

    if (goes_on) {
        set_timer(table, earlier(table->over.next_at, table_grace_ends(table)));
        touch_racers(table);
    } else {
        stop_holding_seats(table);
    }
}

/* ---- Events ---- */

static void wake(void *owner)
{
    struct table *table = owner;

    if (table->phase == TABLE_COUNTDOWN) {
        check_countdown(table);
    } else if (table->phase == TABLE_OVER) {
        check_pause(table);
    } else {
        const struct verdict verdict = referee_wake(table);
        if (verdict.kind == VERDICT_DECIDED)
            end_race(table, verdict);
    }
}

void match_seat(struct table *table, struct player *first, struct player *second)
{
    table->timer = (struct timer){.fire = wake, .owner = table};
    place_sit(first, table, SEAT_0);
    if (second)
        place_sit(second, table, SEAT_1);
    begin_match(table, FIRST_MATCH);
}

static struct table *table_in_phase(const struct player *player, enum table_phase phase)
{
    struct table *table = place_seat_table(player);
    return table && table->phase == phase ? table : NULL;
}

void match_ready(struct player *player, const struct ready *ready)
{
    struct table *table = table_in_phase(player, TABLE_COUNTDOWN);
    if (!table || (ready->id != 0 && ready->id != table->match.id))
        return;

    const enum seat seat = player->place.seat;
    const bool repeated = table->countdown.ready[seat];
    table->countdown.ready[seat] = true;
    lag_on_ready(table, seat, ready->lag, repeated);
    check_countdown(table);
}

void match_pong(struct player *player, const char *word)
{
    struct table *table = table_in_phase(player, TABLE_COUNTDOWN);
    if (table)
        lag_on_pong(table, player->place.seat, word);
}

bool match_move(struct player *player, const struct move *move)
{
    struct table *table = table_in_phase(player, TABLE_RUNNING);
    if (!table)
        return true;

    const struct verdict verdict = referee_move(table, player->place.seat, move);
    if (verdict.kind == VERDICT_DECIDED)
        end_race(table, verdict);
    return verdict.kind != VERDICT_FLOOD;
}

static void offer_rematch(struct table *table, enum seat seat)
{
    if (!table->over.wants_again[seat])
        player_tell(table->seats[other_seat(seat)].player, VERB_OFFER);
    table->over.wants_again[seat] = true;
}

void match_again(struct player *player)
{
    struct table *table = player->place.table;
    const enum seat seat = player->place.seat;

    if (table->origin != ORIGIN_BOT && !table->over.wants_again[other_seat(seat)]) {
        offer_rematch(table, seat);
    } else if (table->over.next_at != NEVER) {
        table->over.next_at = table->lobby->now;
        check_pause(table);
    } else {
        if (table->over.waiting_rival) {
            struct player *rival = queue_take_offer(table);
            match_leave(rival, ENDING_PAIRED);
            place_sit(rival, table, other_seat(seat));
        }
        begin_match(table, REMATCH);
    }
}

void match_again_from_queue(struct player *player)
{
    struct table *table = player->place.table;

    offer_rematch(table, player->place.seat);
    place_clear(player);
    queue_join(player, table->room);
    queue_leave_offer(player, table);
}

void match_leave(struct player *player, enum ending ending)
{
    struct table *table = place_seat_table(player);
    if (!table) {
        place_clear(player);
        return;
    }

    const enum seat rival = other_seat(player->place.seat);
    const bool both_dropped = ending == ENDING_DROPPED && table->seats[rival].held_until != NEVER;
    const enum seat winner = ending == ENDING_PAIRED || both_dropped ? SEAT_NONE : rival;
    if (table->phase == TABLE_COUNTDOWN) {
        table->countdown.ready[player->place.seat] = false;
        table->countdown.ready[rival] = true;
        break_match(table, player);
        return;
    }
    if (table->phase == TABLE_RUNNING)
        end_race(table, referee_call_off(table, winner, ending));
    else if (table->over.next_at != NEVER)
        concede_series(table, winner);
    place_clear(player);
    table_desert(table, player);
    if (!table->seats[rival].player)
        table_free(table);
}

void match_call_off(struct table *table, enum ending ending)
{
    if (table->phase == TABLE_COUNTDOWN) {
        table->countdown.ready[SEAT_0] = table->countdown.ready[SEAT_1] = true;
        break_match(table, NULL);
    } else if (table->phase == TABLE_RUNNING) {
        end_race(table, referee_call_off(table, SEAT_NONE, ending));
    }
}

bool match_can_hold_seat(const struct table *table)
{
    if (table->phase == TABLE_COUNTDOWN)
        return table->countdown.in_series;
    return table->phase == TABLE_RUNNING || table->over.next_at != NEVER;
}

/* The racer will go on from a snapshot, so nothing that it sent before may still count. */
static void reset_seat(struct table *table, enum seat seat)
{
    if (table->phase == TABLE_RUNNING) {
        referee_release_go(table);
        race_drop_queued(&table->race, seat);
    }
    timer_set_by(&table->lobby->timers, &table->timer, table->lobby->now);
}

void match_hold_seat(struct player *player)
{
    struct table *table = player->place.table;
    const enum seat seat = player->place.seat;
    const millis grace = table->lobby->config.grace;

    reset_seat(table, seat);
    if (table->phase == TABLE_COUNTDOWN) {
        table->countdown.ready[seat] = false;
        start_queue_remove(table);
    }
    table->seats[seat].held_until = table->lobby->now + grace;
    broadcast_all(table, &(struct message){.verb = VERB_AWAY, .away = {seat, (uint32_t)grace}},
                  NULL);
}

void match_restore_seat(struct player *player)
{
    struct table *table = player->place.table;
    const enum seat seat = player->place.seat;

    reset_seat(table, seat);
    if (table->phase == TABLE_COUNTDOWN && !table->countdown.ready[seat])
        lag_reset(table, seat);
    if (table->seats[seat].held_until == NEVER)
        return;
    if (table->phase == TABLE_COUNTDOWN)
        table->countdown.ready_by = later(table->countdown.ready_by, ready_limit(table, false));
    table->seats[seat].held_until = NEVER;
    broadcast_all(table, &(struct message){.verb = VERB_BACK, .away.seat = seat}, player);
}

void match_start_waiting_races(struct lobby *lobby)
{
    struct table *table;

    start_queue_begin_turn(lobby);
    while ((table = start_queue_next(lobby)))
        start_race(table);
}
