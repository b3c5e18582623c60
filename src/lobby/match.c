/*
 * What happens at a table: seating two players, ending their race, series and rematches, and racers
 * who leave or drop. Every result leaves through end_race().
 */
#include "match.h"

#include <inttypes.h>

#include "link.h"
#include "place.h"
#include "table.h"

/* ---- The result ---- */

/* For a race of a series. If this is the end of it, fills in how. */
static bool series_is_decided(const struct race_report *report, struct series_result *series)
{
    const struct result *result = &report->result;
    const bool ran_to_exit = result->ending == ENDING_EXIT || result->ending == ENDING_DRAW;

    if (result->ending == ENDING_IDLE) {
        *series = (struct series_result){SEAT_NONE, SERIES_IDLE};
        /* A bot's steps would keep a series going for ever after its rival has walked away. */
        return report->steps[SEAT_0] == 0 &&
               (report->steps[SEAT_1] == 0 || !report->players[SEAT_1]);
    }
    *series = (struct series_result){result->winner, ran_to_exit ? SERIES_WON : SERIES_CONCEDED};
    return !ran_to_exit || (result->winner != SEAT_NONE &&
                            result->wins[result->winner] >= report->match->rules.first_to);
}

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
    table_set_timer(table, NEVER);
    table_mark_racers_changed(table);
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
        table_set_timer(table, until);
    else if (somebody_is_away)
        concede_series(table, table_present_seat(table));
    else
        countdown_begin(table, NEXT_IN_SERIES);
}

static void log_result(const struct table *table, const struct result *result)
{
    /* The seed of a daily maze would give it away. */
    const struct label maze = match_is_daily(&table->match)
                                  ? (struct label){"daily"}
                                  : label_printf("seed %" PRIu32, table->go.seed);

    lobby_log(table->lobby, "result %s: winner %s, %s, %" PRIu32 " ms, %s", table->id,
              result->winner == SEAT_NONE ? NAME_OF_EMPTY_SEAT
                                          : name_label(&table->match.names[result->winner]).text,
              message_ending_word(result->ending), result->ms, maze.text);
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
    table->over = (struct over_state){.result = report.result,
                                      .next_at = goes_on ? lobby->now + SERIES_PAUSE : NEVER};
    table_close_match(table);
    lobby->count.finished++;
    log_result(table, &report.result);
    broadcast_all(table, &(struct message){.verb = VERB_RESULT, .result = report.result}, NULL);
    if (in_series && !goes_on)
        end_series(table, series);

    pairing_record(&report);
    if (!lobby->shutting_down)
        lobby->hooks->result(lobby, &report);

    if (goes_on) {
        table_set_timer(table, earlier(table->over.next_at, table_grace_ends(table)));
        table_mark_racers_changed(table);
    } else {
        stop_holding_seats(table);
    }
}

static void on_timer(void *owner)
{
    struct table *table = owner;

    if (table->phase == TABLE_COUNTDOWN) {
        countdown_check(table);
    } else if (table->phase == TABLE_OVER) {
        check_pause(table);
    } else {
        const struct verdict verdict = referee_wake(table);
        if (verdict.kind == VERDICT_DECIDED)
            end_race(table, verdict);
    }
}

/* ---- Seating ---- */

void match_seat(struct table *table, struct player *first, struct player *second)
{
    table->timer = (struct timer){.fire = on_timer, .owner = table};
    place_sit(first, table, SEAT_0);
    if (second) {
        place_sit(second, table, SEAT_1);
        first->place.from_queue = second->place.from_queue = table_is_from_queue(table);
    }
    countdown_begin(table, FIRST_MATCH);
}

bool match_seat_pair(struct pair pair, struct room *room, const struct rules *rules,
                     enum table_origin origin)
{
    struct table *table = table_new(pair.first->lobby, room, rules, origin);
    if (!table)
        return false;

    if (pairing_just_raced(pair.first, pair.second) && !rules_is_series(rules)) {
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

static void abort_wait(struct player *player)
{
    queue_leave(player);
    player_send(player, &(struct message){.verb = VERB_ABORT, .aborted = ABORT_RIVAL});
}

void match_pair_queue(struct room *room)
{
    const enum table_origin origin = room_is_public(room) ? ORIGIN_QUEUE : ORIGIN_ROOM;
    struct pair pair;

    room_retain(room);
    while (pairing_choose(room, &pair)) {
        if (!match_seat_pair(pair, room, &room->rules, origin)) {
            abort_wait(pair.first);
            abort_wait(pair.second);
        }
    }
    room_release(room);
}

/* ---- What racers do ---- */

bool match_move(struct player *player, const struct move *move)
{
    struct table *table = place_table_in_phase(player, TABLE_RUNNING);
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
            rival->place.from_queue = true;
        }
        countdown_begin(table, REMATCH);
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
        countdown_abort(table, player);
        return;
    }
    if (table->phase == TABLE_RUNNING)
        end_race(table, referee_call_off(table, winner, ending));
    else if (table->over.next_at != NEVER)
        concede_series(table, winner);
    place_clear(player);
    table_mark_left(table, player);
    if (!table->seats[rival].player)
        table_free(table);
}

void match_call_off(struct table *table, enum ending ending)
{
    if (table->phase == TABLE_COUNTDOWN) {
        table->countdown.ready[SEAT_0] = table->countdown.ready[SEAT_1] = true;
        countdown_abort(table, NULL);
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

/* Between races the rival is kept waiting, so dropping again does not start the grace afresh. */
static millis hold_ends(const struct table *table)
{
    const millis now = table->lobby->now;
    const millis grace = table->lobby->config.grace;

    if (table->phase == TABLE_COUNTDOWN)
        return earlier(now + grace, later(now, table->countdown.ready_by));
    if (table->phase == TABLE_OVER)
        return later(now, earlier(now, table->over.next_at) + grace);
    return now + grace;
}

void match_hold_seat(struct player *player)
{
    struct table *table = player->place.table;
    const enum seat seat = player->place.seat;
    const millis until = hold_ends(table);
    const struct away away = {seat, (uint32_t)(until - table->lobby->now)};

    reset_seat(table, seat);
    if (table->phase == TABLE_COUNTDOWN)
        countdown_hold_seat(table, seat);
    table->seats[seat].held_until = until;
    broadcast_all(table, &(struct message){.verb = VERB_AWAY, .away = away}, NULL);
}

void match_restore_seat(struct player *player)
{
    struct table *table = player->place.table;
    const enum seat seat = player->place.seat;

    reset_seat(table, seat);
    if (table->phase == TABLE_COUNTDOWN)
        countdown_restore_seat(table, seat);
    if (table->seats[seat].held_until == NEVER)
        return;
    table->seats[seat].held_until = NEVER;
    broadcast_all(table, &(struct message){.verb = VERB_BACK, .away.seat = seat}, player);
}
