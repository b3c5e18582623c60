/* Making a run of a finished walk, and racing one: the next, the one that beat yours, or a day's.
 */
#include "run_races.h"

#include <stdlib.h>

#include "club.h"
#include "daily_maze.h"
#include "lobby/commands.h"
#include "lobby/link.h"
#include "lobby/match.h"
#include "standings.h"

/* ---- Making a run ---- */

enum { STEPS_AT_A_TIME = 16 }; /* by which a draft grows */

static void drop_draft(struct seat_state *seat)
{
    free(seat->draft);
    seat->draft = NULL;
    seat->is_drafting = false;
}

static bool makes_runs(const struct table *table)
{
    const struct match *match = &table->match;

    if (match_is_daily(match))
        return match->ranked;
    return room_is_public(table->room) && !match->chosen_seed &&
           runs_have_rules(lobby_runs(table->lobby), &match->rules, match->pace);
}

void run_races_stepped(struct table *table, enum seat seat)
{
    struct seat_state *state = &table->seats[seat];
    const struct racer *racer = &table->race.racers[seat];
    const uint32_t before = racer->steps - 1;
    struct run_step *draft = state->draft;
    enum direction dir;

    if (before % STEPS_AT_A_TIME == 0)
        draft = realloc(draft, (before + STEPS_AT_A_TIME) * sizeof *draft);
    if (draft)
        state->draft = draft;
    if (!draft || before == RUN_MAX_STEPS || racer->stepped_at > RUN_MAX_MS) {
        drop_draft(state);
        return;
    }
    maze_door_between(table->maze, before > 0 ? state->draft_end : 0, racer->cell, &dir);
    draft[before] = (struct run_step){(unsigned)racer->stepped_at & RUN_MAX_MS, dir & 3};
    state->draft_end = racer->cell;
}

/* True if the player has finished, and the run is kept. */
static bool keep_run(const struct player *player, uint32_t steps)
{
    struct lobby *lobby = player->lobby;
    const struct table *table = player->place.table;
    const struct seat_state *seat = &table->seats[player->place.seat];
    const millis date = later(standings_date(lobby), SECOND);

    if (!seat->draft || seat->draft_end != maze_exit(table->maze) ||
        !standings_store_owner(lobby, &player->owner))
        return false;

    struct run run = {.owner = player->owner,
                      .date = date - date % SECOND, /* as a record has it */
                      .rules = table->match.rules,
                      .pace = table->match.pace,
                      .daily = table->match.daily,
                      .route = maze_difficulty(table->maze).route,
                      .count = (uint16_t)steps,
                      .steps = seat->draft};
    run.rules.plan.seed = table->go.seed;
    return runs_add(lobby_runs(lobby), &run);
}

/* ---- The lines of the scores file ---- */

static void record(struct lobby *lobby, struct score_run line)
{
    standings_store_owner(lobby, &line.racer);
    standings_record(lobby, (struct score_event){.kind = SCORE_EVENT_RUN, .run = line});
}

/* In a maze that is new to the racer. */
static bool races_a_run(const struct match *match)
{
    return match->ran != 0 && !match->chosen_seed;
}

/* If the run has been removed since the MATCH, the line can only say that the maze was seen. */
static void record_race_with_run(const struct table *table, bool has_ended, uint32_t ms)
{
    const struct player *player = table->seats[SEAT_0].player;
    const struct run *run = runs_find(lobby_runs(table->lobby), player->club->runner.rival);

    record(table->lobby, (struct score_run){.seed = table->go.seed,
                                            .racer = player->owner,
                                            .owner = run ? run->owner : player->owner,
                                            .has_ended = has_ended && run,
                                            .ms = ms});
}

void run_races_race_begins(struct table *table)
{
    table->seats[SEAT_0].is_drafting = makes_runs(table);
    table->seats[SEAT_1].is_drafting = table->seats[SEAT_1].player && makes_runs(table);
    FOR_EACH(watcher, &table->watchers, struct player, place.watching.node)
        run_offers_note_watched(watcher, table);
    if (races_a_run(&table->match)) {
        table->seats[SEAT_0].player->club->runner.has_reserved = false;
        record_race_with_run(table, false, 0);
    }
}

/* Giving up is a defeat only once the run is out. */
static void record_result_with_run(const struct table *table, const struct race_report *report)
{
    const enum ending ending = report->result.ending;

    if (ending == ENDING_EXIT || ending == ENDING_DRAW)
        record_race_with_run(table, true, report->result.ms);
    else if (ending == ENDING_FORFEIT && report->steps[SEAT_1] == table->ghost.count)
        record_race_with_run(table, true, SCORE_GAVE_UP);
}

void run_races_result(struct lobby *lobby, const struct race_report *report)
{
    struct player *const *players = report->players;
    struct table *table = players[SEAT_0]->place.table;
    struct runs *runs = lobby_runs(lobby);
    /* If the maze's last run has been removed, so has the list of those who have seen it. */
    const bool may_keep = !races_a_run(report->match) || runs_have_maze(runs, table->go.seed);
    bool has_kept = false;

    if (races_a_run(report->match))
        record_result_with_run(table, report);
    if (match_is_daily(report->match) && report->result.ending != ENDING_FORFEIT &&
        race_is_out(&table->race, SEAT_0))
        players[SEAT_0]->club->runner.daily_best =
            fewer(players[SEAT_0]->club->runner.daily_best, report->result.ms);
    if (report->match->ranked)
        runs_expire(runs, (int)(standings_date(lobby) / DAY));
    for (enum seat seat = SEAT_0; seat <= SEAT_1 && players[seat]; seat++) {
        if (may_keep && keep_run(players[seat], report->steps[seat]))
            has_kept = true;
        drop_draft(&table->seats[seat]);
        players[seat]->club->runner.lines_are_due = true;
    }
    if (has_kept && players[SEAT_1])
        record(lobby, (struct score_run){.seed = table->go.seed,
                                         .racer = players[SEAT_0]->owner,
                                         .owner = players[SEAT_1]->owner});
    else if (has_kept)
        standings_flush(lobby);
    if (has_kept || races_a_run(report->match))
        run_offers_mark_changed(lobby);
}

/* ---- Racing a run ---- */

/* The walk has no steps if the run is NULL, or there is no memory. */
static struct ghost ghost_of(const struct lobby *lobby, const struct run *run)
{
    struct bot_step *steps = run ? calloc(run->count, sizeof *steps) : NULL;

    if (!steps)
        return (struct ghost){.name.text = NAME_OF_EMPTY_SEAT};
    for (size_t i = 0; i < run->count; i++)
        steps[i] = (struct bot_step){(enum direction)run->steps[i].dir, run->steps[i].at};
    return (struct ghost){owners_name(standings_owners(lobby), &run->owner), {steps, run->count}};
}

void run_races_release_maze(struct player *player)
{
    struct runner *runner = &player->club->runner;

    if (!runner->has_reserved)
        return;
    runs_set_seen(lobby_runs(player->lobby), runner->reserved_seed, &player->owner, false);
    runner->has_reserved = false;
    runner->lines_are_due = true;
}

static void start_race(struct link *link, const struct message *message, const struct run *run)
{
    struct player *player = link->player;
    struct runner *runner = &player->club->runner;
    const struct run rival = *run;
    const struct ghost ghost = ghost_of(link->lobby, run);
    struct rules rules = run->rules;

    if (ghost.walk.count == 0) {
        link_refuse(link, message, ERR_BUSY, MEMORY_TEXT);
        return;
    }
    rules.given = 1U << RULE_SEED;
    struct table *table = request_bot_table(link, message, rules, BOT_GHOST);
    if (!table) {
        free(ghost.walk.steps);
        return;
    }
    table->ghost = ghost.walk;
    table->match.names[SEAT_1] = ghost.name;
    table->match.pace = rival.pace;
    table->match.ran = rival.date;
    table->match.chosen_seed = message->request.retry != 0;
    run_races_release_maze(player);
    runner->rival = rival.id;
    runner->has_reserved = !table->match.chosen_seed;
    runner->reserved_seed = rules.plan.seed;
    runs_set_seen(lobby_runs(link->lobby), rules.plan.seed, &player->owner, true);
    match_seat(table, player, NULL);
}

/* Any other id could show a maze that the player has yet to be given, such as today's. */
static const struct run *run_to_retry(const struct player *player, uint32_t id)
{
    struct run_news news[NEWS_LINES];
    const struct runs *runs = lobby_runs(player->lobby);

    for (size_t i = runs_news(runs, &player->owner, news); i-- > 0;)
        if (news[i].retry == id)
            return runs_find(runs, id);
    return NULL;
}

void request_run(struct link *link, const struct message *message)
{
    const struct request *request = &message->request;

    if (request->room.text[0] || request->bot != BOT_NONE || request->rules.given ||
        request->hold || request->best != 0 || request->run == (request->retry != 0)) {
        link_refuse(link, message, ERR_OPTION,
                    "run=1 and retry= take no other key but queue=1; best= needs daily=1");
        return;
    }

    const struct run *run =
        request->run ? run_offers_next(link->player) : run_to_retry(link->player, request->retry);
    if (run)
        start_race(link, message, run);
    else
        link_refuse(link, message, ERR_RUN,
                    request->run ? "no run is left that is new to you; race a bot"
                                 : "that run is no longer kept");
}

/*
 * The day's table says who finished in what time, so a time that an admin has struck out is not
 * raced. Any run shows the way, so there is none until the player's first try has ended.
 */
static const struct run *choose_daily_run(const struct table *table, const struct player *player)
{
    struct lobby *lobby = table->lobby;
    struct tries *tries = scores_tries(lobby->club->standings.scores);
    const struct daily_maze maze = {day_number(table->match.daily), table->match.rules.mode};
    const bool is_past = maze.day < standings_date(lobby) / DAY;
    const struct score_row own = tries_row_of(tries, maze, &player->owner);
    const uint32_t best = fewer(player->club->runner.daily_best, own.rank ? own.ms : UINT32_MAX);

    if (daily_maze_is_being_tried(lobby, &player->owner) ||
        (!is_past && !tries_has(tries, maze, &player->owner)))
        return NULL;
    for (uint32_t i = fewer(tries_finishers(tries, maze), is_past ? 1 : RUNS_OF_ONE_DAY);
         i-- > 0;) {
        const struct owner owner = tries_owner_at(tries, maze, i);
        const struct run *run = runs_find_daily(lobby_runs(lobby), maze, &owner);
        if (run && run->rules.plan.seed == table->match.rules.plan.seed &&
            run_ms(run) == tries_row(tries, maze, i).ms && (is_past || run_ms(run) < best) &&
            !owner_equal(&owner, &player->owner))
            return run;
    }
    return NULL;
}

static void seat_daily_run(struct table *table, struct player *player)
{
    const struct run *run = choose_daily_run(table, player);
    struct match *match = &table->match;

    if (!run && match->ran == 0)
        return;
    if (!run || run->id != player->club->runner.rival)
        match->wins[SEAT_0] = match->wins[SEAT_1] = 0;
    player->club->runner.rival = run ? run->id : 0;

    const struct ghost ghost = ghost_of(table->lobby, run);
    free(table->ghost.steps);
    table->ghost = ghost.walk;
    match->names[SEAT_1] = ghost.name;
    match->ran = run && table->ghost.count > 0 ? run->date : 0;
    match->target = 0;
}

void run_races_match_begins(struct table *table)
{
    struct player *player = table->seats[SEAT_0].player;
    struct match *match = &table->match;

    if (match_is_daily(match) && player->club->runner.wants_daily_run) {
        seat_daily_run(table, player);
    } else if (match->ran != 0) {
        match->chosen_seed = match->chosen_seed || match->rematch;
        match->target = 0; /* a run's time is hidden until it is out */
    }
}

void run_races_changed(struct player *player)
{
    const struct table *table = place_table_in_phase(player, TABLE_COUNTDOWN);
    const struct table *watched =
        player->place.kind == PLACE_WATCHING ? player->place.watching.table : NULL;

    if (!table || !races_a_run(&table->match))
        run_races_release_maze(player);
    if (watched && watched->phase != TABLE_COUNTDOWN)
        run_offers_note_watched(player, watched);
    run_offers_changed(player);
}
