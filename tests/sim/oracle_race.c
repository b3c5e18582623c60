/* A match as the wire shows it: the start net of lag, every step, the result, and the series. */
#include <string.h>

#include "sim.h"

#define LEAST_LEAD ((millis)10)
#define MOST_LEAD ((millis)250)
#define MOST_DEFERRAL ((millis)400) /* of a watcher's lines */
#define PAUSE (4 * SECOND)

enum { BURST = 32 };

static struct match_log *log_of(struct world *world, const struct heard_lines *heard)
{
    return oracle_match_log(world, heard->match.id);
}

static void take_sample(const struct world *world, struct lag_log *lag)
{
    if (lag->asked_at != NEVER)
        lag->round_trip = earlier(lag->round_trip, world->now - lag->asked_at);
    lag->asked_at = NEVER;
}

void oracle_race_hear_client(struct world *world, const struct heard_lines *heard,
                             const struct message *message)
{
    if (!is_seated(heard, STAGE_COUNTDOWN) || log_of(world, heard)->maze)
        return;

    struct lag_log *lag = &log_of(world, heard)->lags[heard->match.seat];
    if (message->verb == VERB_READY && message->ready.id == heard->match.id) {
        if (!lag->ready)
            take_sample(world, lag);
        lag->ready = true;
        lag->terminal = message->ready.lag;
    } else if (message->verb == VERB_PONG && lag->ready && strcmp(message->word, "lag") == 0) {
        take_sample(world, lag);
    }
}

/* How much sooner that seat should get its GO than the other; below zero for later. */
static millis due_lead(const struct match_log *log, const struct match *match, enum seat seat)
{
    const struct lag_log *own = &log->lags[seat];
    const struct lag_log *other = &log->lags[other_seat(seat)];

    if (match->bot != BOT_NONE)
        return 0;
    const millis lead = own->round_trip + own->terminal - other->round_trip - other->terminal;
    return lead > -LEAST_LEAD && lead < LEAST_LEAD ? 0
                                                   : earlier(later(lead, -MOST_LEAD), MOST_LEAD);
}

static void leave_match(struct world *world, struct channel *channel, enum stage next)
{
    struct heard_lines *heard = &channel->heard_lines;

    CHECK(world, !is_seated(heard, STAGE_RUNNING)); /* its RESULT comes first */
    heard->stage = next;
    heard->next_match_at = NEVER;
}

/* The game's own client gets to finish against a bot, in the series that it asked for. */
static void check_bot_match(struct world *world, const struct heard_lines *heard,
                            const struct match *match)
{
    const struct request *asked = &heard->request;

    CHECK(world, match->rules.trial);
    if (heard->stage == STAGE_NONE && asked->bot == match->bot && rules_is_series(&asked->rules))
        CHECK(world, match->rules.first_to == asked->rules.first_to);
}

static void hear_match(struct world *world, struct channel *channel, const struct match *match)
{
    struct heard_lines *heard = &channel->heard_lines;
    struct match_log *log = oracle_match_log(world, match->id);

    CHECK(world, !races_person(heard)); /* nobody sits at two tables */
    /* A series goes on from its score. A watcher who is paired has merely left one. */
    if (heard->next_match_at != NEVER && match->seat == heard->match.seat)
        CHECK(world,
              memcmp(match->wins, log_of(world, heard)->result.wins, sizeof match->wins) == 0);
    if (channel->actor && match->seat == SEAT_0 && match->bot != BOT_NONE)
        check_bot_match(world, heard, match);
    leave_match(world, channel, STAGE_COUNTDOWN);
    heard->match = *match;
    heard->matched_at = world->now;
    world->last_match = (uint32_t)later(world->last_match, match->id);
    if (match->seat == SEAT_NONE)
        return;
    if (log->persons[match->seat])
        log->resumed = log->resumed_seats[match->seat] = true;
    else
        log->lags[match->seat] = (struct lag_log){.asked_at = world->now, .round_trip = NEVER};
}

static void hear_first_go(struct world *world, const struct heard_lines *heard, const struct go *go)
{
    struct match_log *log = log_of(world, heard);
    struct maze_plan plan = heard->match.rules.plan;

    plan.seed = go->seed;
    log->maze = maze_build(&plan);
    log->first_go_at = log->began = world->now;
    world->races++;
    CHECK(world, log->maze && !go->late);
}

static void hear_go(struct world *world, struct channel *channel, const struct go *go)
{
    struct heard_lines *heard = &channel->heard_lines;
    struct match_log *log = log_of(world, heard);
    const struct match *match = &heard->match;

    CHECK(world, heard->stage == STAGE_COUNTDOWN);
    heard->stage = STAGE_RUNNING;
    if (!log->maze)
        hear_first_go(world, heard, go);
    CHECK(world, go->checksum == maze_checksum(log->maze));
    if (go->late)
        return;

    const millis delay = world->now - log->first_go_at;
    if (match->seat == SEAT_NONE) {
        CHECK(world, delay <= MOST_LEAD + MOST_DEFERRAL);
        return;
    }
    log->began = world->now;
    CHECK(world, delay <= MOST_LEAD);
    if (log->resumed)
        return;
    const millis due_delay = later(-due_lead(log, match, match->seat), 0);
    CHECK(world, world->upset_at >= log->first_go_at ? delay <= due_delay : delay == due_delay);
}

/* Steps that nobody was there to hear are taken on trust from the next snapshot. */
static void hear_step(struct world *world, const struct heard_lines *heard, const struct step *step)
{
    struct match_log *log = log_of(world, heard);
    struct racer *racer = &log->racers[step->seat];
    const millis pace = heard->match.pace;
    const millis cost = heard->match.rules.mode == MODE_GLIDE ? 4 * pace : pace;
    enum direction dir;

    CHECK(world, heard->stage == STAGE_RUNNING);
    CHECK(world, maze_contains(log->maze, (int)step->x, (int)step->y));
    CHECK(world, step->ms >= step->count * cost && step->ms <= world->now - log->began);
    const cell_id cell = maze_cell(log->maze, (int)step->x, (int)step->y);
    if (step->count == racer->steps)
        CHECK(world, cell == racer->cell && step->ms == racer->stepped_at);
    if (step->count <= racer->steps)
        return;
    if (!step->sync) {
        CHECK(world, !log->over && step->count == racer->steps + 1);
        CHECK(world, maze_door_between(log->maze, racer->cell, cell, &dir));
        log->due[step->seat] = later(log->due[step->seat], step->ms - BURST * pace) + cost;
        CHECK(world, step->ms >= log->due[step->seat]);
    }
    *racer = (struct racer){cell, step->count, step->ms};
    log->step_heard_at[step->seat] = world->now;
    log->farthest[step->seat] = larger(log->farthest[step->seat], (int)(step->x + step->y));
}

static void check_winner(struct world *world, const struct match_log *log,
                         const struct match *match)
{
    const struct result *result = &log->result;
    millis out_at[SEATS];

    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        const struct racer *racer = &log->racers[seat];
        out_at[seat] = racer->cell == maze_exit(log->maze) ? racer->stepped_at : NEVER;
        CHECK(world, result->wins[seat] == match->wins[seat] + (result->winner == seat));
    }
    if (result->ending == ENDING_EXIT && match->rules.trial)
        CHECK(world, result->ms == out_at[SEAT_0]);
    if (result->ending == ENDING_EXIT)
        CHECK(world, result->winner != SEAT_NONE &&
                         out_at[result->winner] < out_at[other_seat(result->winner)]);
    else if (result->ending == ENDING_DRAW)
        CHECK(world, out_at[SEAT_0] == out_at[SEAT_1] && out_at[SEAT_0] != NEVER);
    else
        CHECK(world, out_at[SEAT_0] == NEVER && (out_at[SEAT_1] == NEVER || match->rules.trial));
}

static bool series_goes_on(const struct match_log *log, const struct match *match)
{
    const struct result *result = &log->result;
    const uint32_t first_to = match->rules.first_to;

    if (first_to < 2)
        return false;
    if (result->ending == ENDING_IDLE)
        return log->racers[SEAT_0].steps > 0 ||
               (log->racers[SEAT_1].steps > 0 && match->bot == BOT_NONE);
    return (result->ending == ENDING_EXIT || result->ending == ENDING_DRAW) &&
           result->wins[SEAT_0] < first_to && result->wins[SEAT_1] < first_to;
}

static void hear_result(struct world *world, struct heard_lines *heard, const struct result *result)
{
    struct match_log *log = log_of(world, heard);

    CHECK(world, heard->stage == STAGE_RUNNING);
    heard->stage = STAGE_OVER;
    if (!log->over) {
        log->over = true;
        log->result = *result;
        log->series_goes_on = series_goes_on(log, &heard->match);
        check_winner(world, log, &heard->match);
        oracle_queue_record(log, &heard->match);
    }
    CHECK(world, result->winner == log->result.winner && result->ending == log->result.ending &&
                     result->ms == log->result.ms &&
                     memcmp(result->wins, log->result.wins, sizeof result->wins) == 0);
    if (heard->version == 1) {
        CHECK(world, result->lead == 0 && result->next == 0);
        return;
    }
    CHECK(world, result->lead >= log->began - log->first_go_at && result->lead <= MOST_LEAD);
    if (result->lead > 0 && !log->resumed)
        CHECK(world, due_lead(log, &heard->match, result->led) >= result->lead);
    CHECK(world, result->next <= (log->series_goes_on ? PAUSE : 0));
    if (result->next > 0)
        heard->next_match_at = world->now + result->next;
    else if (rules_is_series(&heard->match.rules))
        heard->expected = VERB_SERIES;
}

static void hear_series(struct world *world, struct heard_lines *heard,
                        const struct series_result *series)
{
    const struct match_log *log = log_of(world, heard);
    const uint32_t first_to = heard->match.rules.first_to;
    const bool ran_to_exit = log->over && log->result.ending == ENDING_EXIT;

    CHECK(world, first_to > 1 && heard->stage != STAGE_RUNNING);
    CHECK(world, (series->ending == SERIES_WON) ==
                     (ran_to_exit && log->result.wins[log->result.winner] == first_to));
    if (log->over && !log->series_goes_on)
        CHECK(world, series->winner == log->result.winner);
    heard->next_match_at = NEVER;
}

void oracle_race_hear(struct world *world, struct channel *channel, const struct message *message)
{
    struct heard_lines *heard = &channel->heard_lines;
    const enum verb verb = message->verb;

    if (verb == VERB_MATCH)
        hear_match(world, channel, &message->match);
    else if (verb == VERB_GO)
        hear_go(world, channel, &message->go);
    else if (verb == VERB_AT)
        hear_step(world, heard, &message->step);
    else if (verb == VERB_RESULT)
        hear_result(world, heard, &message->result);
    else if (verb == VERB_SERIES)
        hear_series(world, heard, &message->series);
    else if (verb == VERB_LEFT)
        CHECK(world, heard->stage == STAGE_OVER && heard->next_match_at == NEVER);
    else if (verb == VERB_PING && is_seated(heard, STAGE_COUNTDOWN) &&
             strcmp(message->word, "lag") == 0)
        log_of(world, heard)->lags[heard->match.seat].asked_at = world->now;
    else if (leaves_table(heard, message) || verb == VERB_WAIT || verb == VERB_ABORT ||
             (verb == VERB_STATE &&
              (message->place.kind == PLACE_IDLE || message->place.kind == PLACE_WAITING)))
        leave_match(world, channel, STAGE_NONE);

    if (verb == VERB_AWAY && heard->stage == STAGE_COUNTDOWN) /* only a series holds a seat there */
        CHECK(world, rules_is_series(&heard->match.rules) && !log_of(world, heard)->maze);
}

/* Neither a countdown nor the pause in a series lasts longer than it may. */
void oracle_race_inspect(struct world *world, const struct heard_lines *heard)
{
    const struct lobby_config *config = &world->config;
    const millis grace = rules_is_series(&heard->match.rules) ? config->grace : 0;
    const millis to_start = later(config->countdown, config->timeout / 3) + grace + MOST_LEAD;

    if (heard->stage == STAGE_COUNTDOWN)
        CHECK(world, world->now <= heard->matched_at + to_start + 1);
    if (heard->next_match_at != NEVER)
        CHECK(world, world->now <= heard->next_match_at + grace + 1);
}
