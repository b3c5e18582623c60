/*
 * Judges a running race, from GO until it is decided. It only gives the verdict: match.c ends the
 * race. Times named "at" are on the race's clock.
 */
#include <stdlib.h>

#include "link.h"
#include "match.h"
#include "table.h"

static const struct verdict STILL_RUNNING = {.kind = VERDICT_RUNNING};

static millis race_clock(const struct table *table)
{
    return table->lobby->now - table->began;
}

static millis grace_ends_at(const struct table *table)
{
    const millis until = table_grace_ends(table);
    return until == NEVER ? NEVER : until - table->began;
}

static millis idle_at(const struct table *table)
{
    const struct racer *racers = table->race.racers;
    return later(racers[SEAT_0].stepped_at, racers[SEAT_1].stepped_at) + IDLE_RACE_LIMIT;
}

static millis next_event_at(const struct table *table)
{
    millis at = earlier(idle_at(table), earlier(table->running.bot_step.at, grace_ends_at(table)));
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++)
        at = earlier(at, race_next_release(&table->race, seat));
    return at;
}

static void schedule(struct table *table)
{
    const struct running_state *running = &table->running;
    const millis at = running->awaits_go == SEAT_NONE ? next_event_at(table) : running->lead;
    timer_set_by(&table->lobby->timers, &table->timer, table->began + at);
}

static struct bot *new_bot(const struct table *table, uint64_t seed)
{
    const struct match *match = &table->match;

    return bot_new(table->maze, &(struct bot_orders){.level = match->bot,
                                                     .fog = match->rules.fog,
                                                     .pace = match->pace,
                                                     .mode = match->rules.mode,
                                                     .seed = seed});
}

/* Of the bot or the ghost in seat 1. Its time is NEVER if there is neither, or it has finished. */
static struct bot_step next_bot_step(struct table *table)
{
    struct running_state *running = &table->running;
    const struct walk *walk = &table->ghost;

    if (running->bot)
        return bot_next(running->bot);
    return running->ghost_steps < walk->count ? walk->steps[running->ghost_steps++]
                                              : (struct bot_step){.at = NEVER};
}

bool referee_start(struct table *table, struct head_start head_start)
{
    struct lobby *lobby = table->lobby;
    const struct match *match = &table->match;
    struct running_state running = {
        .awaits_go = SEAT_NONE, .led = head_start.seat, .lead = head_start.span};
    struct rng rng;

    lobby->config.entropy(lobby->config.context, &rng.state, sizeof rng.state);
    table->go.seed = rules_carve(&match->rules, table->maze, &rng);
    table->go.checksum = maze_checksum(table->maze);
    if (match->bot != BOT_NONE && match->bot != BOT_GHOST) {
        running.bot = new_bot(table, rng_next(&rng));
        if (!running.bot)
            return false;
    }

    const struct message go = {.verb = VERB_GO, .go = table->go};
    if (head_start.seat == SEAT_NONE) {
        broadcast_all(table, &go, NULL);
    } else {
        player_send(table->seats[head_start.seat].player, &go);
        running.awaits_go = other_seat(head_start.seat);
    }
    table->race = (struct race){.maze = table->maze,
                                .pace = match->pace,
                                .mode = match->rules.mode,
                                .trial = match->rules.trial};
    table->running = running;
    table->running.bot_step = next_bot_step(table);
    table->began = lobby->now;
    schedule(table);
    return true;
}

void referee_release_go(struct table *table)
{
    struct running_state *running = &table->running;

    if (running->awaits_go == SEAT_NONE)
        return;
    running->awaits_go = SEAT_NONE;
    running->lead = race_clock(table);
    table->began = table->lobby->now;
    broadcast_all(table, &(struct message){.verb = VERB_GO, .go = table->go},
                  table->seats[running->led].player);
}

/* In a tiny maze, half way to the exit is far enough. */
static bool is_progress(const struct maze *maze, cell_id cell)
{
    const int to_exit = maze->size.width - 1 + maze->size.height - 1;
    return maze_x(maze, cell) + maze_y(maze, cell) >= smaller(MIN_PROGRESS, to_exit / 2);
}

static void record_step(struct table *table, enum seat seat)
{
    bool *made_progress = &table->running.made_progress[seat];
    *made_progress = *made_progress || is_progress(table->maze, table->race.racers[seat].cell);
    broadcast_step(table, seat);
    if (table->seats[seat].is_drafting)
        table->lobby->hooks->stepped(table, seat);
}

static struct verdict judge_steps(const struct table *table, millis at)
{
    enum seat winner;
    if (!race_is_decided(&table->race, &winner))
        return STILL_RUNNING;
    return (struct verdict){VERDICT_DECIDED, winner,
                            winner == SEAT_NONE ? ENDING_DRAW : ENDING_EXIT, at};
}

/* Every step of this instant is taken before any is judged, which is how a draw comes about. */
static struct verdict run_events(struct table *table, millis at)
{
    struct running_state *running = &table->running;

    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        if (race_next_release(&table->race, seat) == at) {
            race_release(&table->race, seat);
            record_step(table, seat);
        }
    }
    if (running->bot_step.at == at) {
        if (race_offer(&table->race, SEAT_1, running->bot_step.dir, at) == STEP_TAKEN)
            record_step(table, SEAT_1);
        running->bot_step = next_bot_step(table);
    }

    const struct verdict verdict = judge_steps(table, at);
    if (verdict.kind == VERDICT_RUNNING && grace_ends_at(table) == at)
        return (struct verdict){VERDICT_DECIDED, table_present_seat(table), ENDING_DROPPED, at};
    if (verdict.kind == VERDICT_RUNNING && idle_at(table) == at)
        return (struct verdict){VERDICT_DECIDED, SEAT_NONE, ENDING_IDLE, at};
    return verdict;
}

/* In order and each at its own time, so that waking late changes nothing. */
struct verdict referee_wake(struct table *table)
{
    if (race_clock(table) >= table->running.lead)
        referee_release_go(table);
    while (next_event_at(table) <= race_clock(table)) {
        const struct verdict verdict = run_events(table, next_event_at(table));
        if (verdict.kind == VERDICT_DECIDED)
            return verdict;
    }
    schedule(table);
    return STILL_RUNNING;
}

/* Every step goes to the rival and into its record, so a low pace must not leave them unlimited. */
static bool is_within_limits(struct table *table, enum seat seat)
{
    const int64_t burst = STEPS_BURST + 2 * (int64_t)maze_cells(table->maze->size);
    return table->race.racers[seat].steps + table->race.queued[seat].count < MAX_STEPS_IN_A_RACE &&
           ((millis)table->match.pace * STEPS_PER_SECOND >= SECOND ||
            rate_limit_take(&table->running.steps[seat], 1, STEPS_PER_SECOND, burst,
                            table->lobby->now));
}

struct verdict referee_move(struct table *table, enum seat seat, const struct move *move)
{
    struct verdict verdict = STILL_RUNNING;

    if (seat == table->running.awaits_go)
        return verdict;
    referee_release_go(table);
    for (size_t i = 0; i < move->count && verdict.kind == VERDICT_RUNNING; i++) {
        const millis at = race_clock(table);
        const enum step_result result =
            is_within_limits(table, seat)
                ? race_offer(&table->race, seat, (enum direction)move->dirs[i], at)
                : STEP_OVERFLOW;
        if (result == STEP_TAKEN) {
            record_step(table, seat);
            verdict = judge_steps(table, at);
        } else if (result == STEP_QUEUED) {
            schedule(table);
        } else if (result == STEP_OVERFLOW) {
            verdict.kind = VERDICT_FLOOD;
        }
    }
    return verdict;
}

struct verdict referee_call_off(struct table *table, enum seat winner, enum ending ending)
{
    referee_release_go(table);
    return (struct verdict){VERDICT_DECIDED, winner, ending, race_clock(table)};
}

struct race_report referee_finish(struct table *table, struct verdict verdict)
{
    const struct running_state *running = &table->running;
    const struct match *match = &table->match;
    const bool has_winner =
        verdict.winner != SEAT_NONE && !name_is_empty_seat(&match->names[verdict.winner]);
    struct race_report report = {
        .match = match,
        .origin = table->origin,
        .result = {.winner = has_winner ? verdict.winner : SEAT_NONE,
                   .ending = verdict.ending,
                   .ms = (uint32_t)verdict.at,
                   .lead = (uint32_t)running->lead,
                   .led = running->led},
        .walked_out = (verdict.ending == ENDING_FORFEIT || verdict.ending == ENDING_DROPPED) &&
                      verdict.at < WALK_OUT_LIMIT,
    };

    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        report.result.wins[seat] = match->wins[seat] + (report.result.winner == seat);
        report.players[seat] = table->seats[seat].player;
        report.steps[seat] = table->race.racers[seat].steps;
        report.made_progress[seat] = running->made_progress[seat];
    }
    race_free(&table->race);
    free(running->bot);
    return report;
}
