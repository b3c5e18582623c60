/* A running race, from GO to its one RESULT. Times named "at" are on the race's clock. */
#include <inttypes.h>
#include <stdlib.h>

#include "state.h"

static millis race_clock(const struct table *table)
{
    return table->lobby->now - table->began;
}

static millis grace_ends_at(const struct table *table, enum seat seat)
{
    const millis until = table->seats[seat].held_until;
    return until == NEVER ? NEVER : until - table->began;
}

static millis idle_at(const struct table *table)
{
    const struct racer *racers = table->race.racers;
    return later(racers[SEAT_0].stepped_at, racers[SEAT_1].stepped_at) + IDLE_RACE_LIMIT;
}

static millis next_event_at(const struct table *table)
{
    millis at = earlier(idle_at(table), table->bot_step.at);
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        at = earlier(at, race_next_release(&table->race, seat));
        at = earlier(at, grace_ends_at(table, seat));
    }
    return at;
}

static void schedule(struct table *table)
{
    if (table->phase == TABLE_RUNNING)
        timer_set_by(&table->lobby->timers, &table->timer, table->began + next_event_at(table));
}

static bool start_bot(struct table *table, struct rng *rng)
{
    const struct match *match = &table->match;
    const struct ghost *ghost = table->lobby->config.ghost;

    table->bot_step.at = NEVER;
    if (match->bot == BOT_NONE || name_is_empty_seat(&match->names[SEAT_1]))
        return true;
    table->bot = bot_new(table->maze, &(struct bot_orders){.level = match->bot,
                                                           .fog = match->rules.fog,
                                                           .pace = match->pace,
                                                           .seed = rng_next(rng),
                                                           .ghost = ghost ? &ghost->walk : NULL});
    if (table->bot)
        table->bot_step = bot_next(table->bot);
    return table->bot != NULL;
}

bool referee_start(struct table *table)
{
    struct lobby *lobby = table->lobby;
    struct rng rng;

    lobby->config.entropy(lobby->config.context, &rng.state, sizeof rng.state);
    table->go.seed = rules_carve(&table->match.rules, table->maze, &rng);
    table->go.checksum = maze_checksum(table->maze);
    if (!start_bot(table, &rng))
        return false;
    table->race = (struct race){
        .maze = table->maze, .pace = table->match.pace, .trial = table->match.rules.trial};
    table->phase = TABLE_RUNNING;
    table->began = lobby->now;
    broadcast_all(table, &(struct message){.verb = VERB_GO, .go = table->go}, NULL);
    schedule(table);
    return true;
}

static void stop_holding(struct table *table, enum seat seat)
{
    if (table->seats[seat].held_until != NEVER)
        table->lobby->count.held--;
    table->seats[seat].held_until = NEVER;
}

void referee_end(struct table *table, enum seat winner, enum ending ending, millis at)
{
    const struct match *match = &table->match;
    struct lobby *lobby = table->lobby;

    if (winner != SEAT_NONE && name_is_empty_seat(&match->names[winner]))
        winner = SEAT_NONE;
    table->result = (struct result){
        .winner = winner,
        .ending = ending,
        .ms = (uint32_t)at,
        .wins = {match->wins[SEAT_0] + (winner == SEAT_0),
                 match->wins[SEAT_1] + (winner == SEAT_1)},
    };
    table->phase = TABLE_OVER;
    table_set_live(table, false);
    lobby->count.finished++;
    timer_set(&lobby->timers, &table->timer, NEVER);
    race_free(&table->race);
    free(table->bot);
    table->bot = NULL;

    lobby_log(lobby, "result %s: winner %s, %s, %" PRId64 " ms, seed %" PRIu32, table->id,
              winner == SEAT_NONE ? NAME_OF_EMPTY_SEAT : match->names[winner].text,
              message_ending_word(ending), at, table->go.seed);
    broadcast_all(table, &(struct message){.verb = VERB_RESULT, .result = table->result}, NULL);
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        struct player *player = table->seats[seat].player;
        stop_holding(table, seat);
        if (player && player->link)
            lobby_status_update(player);
        else if (player)
            player_keep_result(player);
    }
}

static void end_if_decided(struct table *table, millis at)
{
    enum seat winner;
    if (race_is_decided(&table->race, &winner))
        referee_end(table, winner, winner == SEAT_NONE ? ENDING_DRAW : ENDING_EXIT, at);
}

/* Every step of this instant is taken before any is judged, which is how a draw comes about. */
static void run_events(struct table *table, millis at)
{
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        if (race_next_release(&table->race, seat) == at) {
            race_release(&table->race, seat);
            broadcast_step(table, seat);
        }
    }
    if (table->bot_step.at == at) {
        if (race_offer(&table->race, SEAT_1, table->bot_step.dir, at) == STEP_TAKEN)
            broadcast_step(table, SEAT_1);
        table->bot_step = bot_next(table->bot);
    }
    end_if_decided(table, at);

    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        const enum seat rival = other_seat(seat);
        const bool both_away = grace_ends_at(table, rival) != NEVER;
        if (table->phase == TABLE_RUNNING && grace_ends_at(table, seat) == at)
            referee_end(table, both_away ? SEAT_NONE : rival, ENDING_DROPPED, at);
    }
    if (table->phase == TABLE_RUNNING && idle_at(table) == at)
        referee_end(table, SEAT_NONE, ENDING_IDLE, at);
}

/* In order and each at its own time, so that waking late changes nothing. */
void referee_wake(struct table *table)
{
    while (table->phase == TABLE_RUNNING && next_event_at(table) <= race_clock(table))
        run_events(table, next_event_at(table));
    schedule(table);
}

void referee_move(struct player *player, const struct move *move)
{
    struct table *table = player->table;
    if (player->seat == SEAT_NONE)
        return;

    for (size_t i = 0; i < move->count && table->phase == TABLE_RUNNING; i++) {
        const enum step_result fate = race_offer(&table->race, player->seat,
                                                 (enum direction)move->dirs[i], race_clock(table));
        if (fate == STEP_TAKEN) {
            broadcast_step(table, player->seat);
            end_if_decided(table, race_clock(table));
        } else if (fate == STEP_QUEUED) {
            schedule(table);
        } else if (fate == STEP_OVERFLOW) {
            link_bye(player->link, BYE_FLOOD, "too many steps ahead of the pace");
            return;
        }
    }
}

/* False if no more seats can be held: there are never more ghosts than there could be players. */
bool referee_hold_seat(struct player *player)
{
    struct table *table = player->table;
    struct lobby *lobby = table->lobby;
    if (lobby->count.held > lobby->config.max_clients)
        return false;

    lobby->count.held++;
    race_drop_queued(&table->race, player->seat);
    table->seats[player->seat].held_until = lobby->now + lobby->config.grace;
    broadcast_all(
        table,
        &(struct message){.verb = VERB_AWAY, .away = {player->seat, (uint32_t)lobby->config.grace}},
        NULL);
    schedule(table);
    return true;
}

/* The racer will go on from the snapshot, so no step from before it may still be taken. */
void referee_restore_seat(struct player *player)
{
    struct table *table = player->table;
    race_drop_queued(&table->race, player->seat);
    if (table->seats[player->seat].held_until != NEVER)
        broadcast_all(table, &(struct message){.verb = VERB_BACK, .away.seat = player->seat},
                      player);
    stop_holding(table, player->seat);
}
