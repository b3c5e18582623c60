/* Makes the club, and passes each event of the core to the features that need it. */
#include "club.h"

#include <stdlib.h>

#include "arena.h"
#include "daily_maze.h"
#include "people.h"
#include "run_races.h"
#include "standings.h"

static bool on_created(struct player *player, const struct greeting *hello)
{
    player->club = calloc(1, sizeof *player->club);
    if (!player->club || !standings_identify(player, hello)) {
        free(player->club);
        return false;
    }
    player->club->wants_daily = hello->daily;
    player->club->runner.wants_lines = hello->runs;
    return true;
}

static void on_arrived(struct player *player)
{
    people_add(player);
    standings_arrived(player);
    arena_status_arrived(player);
    daily_maze_arrived(player);
    run_offers_arrived(player);
}

/* Ends what lasts only as long as a connection. It may be called twice. */
static void on_disconnected(struct player *player)
{
    lists_unsubscribe(player);
    challenge_on_disconnect(player);
    people_remove(player);
}

static void on_changed(struct player *player)
{
    if (!player->link)
        on_disconnected(player);
    entrant_changed(player);
    daily_maze_changed(player);
    run_races_changed(player);
}

static void on_freed(struct player *player)
{
    on_disconnected(player);
    free(player->club->challengers);
    entrant_left(player);
    run_races_release_maze(player);
    owners_depart(standings_owners(player->lobby), &player->owner);
    free(player->club);
}

static void on_match_begins(struct table *table)
{
    challenge_on_match(table);
    arena_match_begins(table);
    if (match_is_daily(&table->match))
        daily_maze_match_begins(table);
    run_races_match_begins(table);
}

static void on_race_begins(struct table *table)
{
    if (match_is_daily(&table->match))
        daily_maze_race_begins(table);
    run_races_race_begins(table);
}

static void on_result(struct lobby *lobby, const struct race_report *report)
{
    if (match_is_daily(report->match))
        daily_maze_result(lobby, report);
    else
        standings_result(lobby, report);
    entrants_result(report);
    run_races_result(lobby, report);
}

static bool arena_is_running(const struct lobby *lobby)
{
    return lobby->club->arena.phase == ARENA_RUNNING;
}

static const struct lobby_hooks HOOKS = {
    .created = on_created,
    .arrived = on_arrived,
    .changed = on_changed,
    .disconnected = on_disconnected,
    .freed = on_freed,
    .match_begins = on_match_begins,
    .race_begins = on_race_begins,
    .stepped = run_races_stepped,
    .not_ready = entrant_not_ready,
    .result = on_result,
    .name_of = people_name,
    .arena_is_running = arena_is_running,
    .featured_race = featured_race,
};

bool club_start(struct lobby *lobby)
{
    lobby->hooks = &HOOKS;
    lobby->club = calloc(1, sizeof *lobby->club);
    if (!lobby->club || !standings_start(lobby)) {
        free(lobby->club);
        return false;
    }
    lists_start(lobby);
    arena_start(lobby);
    daily_maze_start(lobby);
    run_offers_start(lobby);
    return true;
}

void club_stop(struct lobby *lobby)
{
    timer_set(&lobby->timers, &lobby->club->run_offers.timer, NEVER);
    timer_set(&lobby->timers, &lobby->club->daily.timer, NEVER);
    timer_set(&lobby->timers, &lobby->club->arena.timer, NEVER);
    timer_set(&lobby->timers, &lobby->club->standings.timer, NEVER);
}

void club_free(struct lobby *lobby)
{
    standings_free(lobby);
    free(lobby->club);
}
