/* The arena from its start to its podium, and the requests that start, join and end it. */
#include "arena.h"

#include <inttypes.h>

#include "club.h"
#include "lobby/link.h"
#include "lobby/match.h"
#include "people.h"
#include "standings.h"

#define TICK ((millis)250)          /* between rounds of pairing */
#define TOO_FEW_LIMIT (2 * MINUTE)  /* with fewer than two players */
#define FINISHING_TIME (1 * MINUTE) /* for the races that are on at the bell */

/* Each start is sent to everybody and stored, so a player's share is 6 at once, 6 a minute. */
enum { SECONDS_FOR_A_START = 10, STARTS_BURST = 6 };

static const struct score_arena *stored(const struct lobby *lobby)
{
    return scores_arena(lobby->club->standings.scores);
}

void arena_match_begins(struct table *table)
{
    if (table->origin == ORIGIN_ARENA)
        table->match.arena = stored(table->lobby)->id;
}

static bool is_unfinished(const struct table *table)
{
    return table->origin == ORIGIN_ARENA && table->phase != TABLE_OVER;
}

static bool has_unfinished_match(const struct lobby *lobby)
{
    FOR_EACH(table, &lobby->public_room.tables, struct table, listed)
        if (is_unfinished(table))
            return true;
    return false;
}

/* Calling a match off takes its table out of the list, and no other. */
static void call_off_matches(struct lobby *lobby)
{
    for (struct list_node *next = lobby->public_room.tables.first; next;) {
        struct table *table = OWNER_OF(next, struct table, listed);
        next = next->next;
        if (is_unfinished(table))
            match_call_off(table, ENDING_BELL);
    }
}

static void set_timer(struct lobby *lobby)
{
    struct arena *arena = &lobby->club->arena;
    timer_set(&lobby->timers, &arena->timer,
              arena->phase == ARENA_OVER ? NEVER : earlier(lobby->now + TICK, arena->ends_at));
}

static void enter_phase(struct lobby *lobby, enum arena_phase phase, millis span)
{
    lobby->club->arena.phase = phase;
    lobby->club->arena.ends_at = lobby->now + span;
    lobby->club->arena.too_few_since = lobby->now;
    set_timer(lobby);
}

static void finish(struct lobby *lobby)
{
    struct name winner = {.text = NAME_OF_EMPTY_SEAT};

    call_off_matches(lobby);
    entrants_clear(lobby);
    enter_phase(lobby, ARENA_OVER, 0);
    if (standings_arena_scorers(lobby) > 0)
        winner = standings_row(lobby, LIST_ARENA, 0).name;
    lobby_log(lobby, "arena %" PRIu32 " over: winner %s", stored(lobby)->id,
              name_label(&winner).text);
    arena_status_send_all(lobby);
}

static void stop_new_races(struct lobby *lobby)
{
    /* An early bell is stored, or the arena would go on after a restart. */
    if (lobby->now < lobby->club->arena.ends_at)
        standings_record(
            lobby, (struct score_event){.kind = SCORE_EVENT_BELL, .bell_of = stored(lobby)->id});
    if (has_unfinished_match(lobby)) {
        enter_phase(lobby, ARENA_FINISHING, FINISHING_TIME);
        arena_status_send_all(lobby);
    } else {
        finish(lobby);
    }
}

static void on_timer(void *owner)
{
    struct lobby *lobby = owner;
    struct arena *arena = &lobby->club->arena;
    const bool is_running = arena->phase == ARENA_RUNNING;
    const bool time_is_up = lobby->now >= arena->ends_at;

    if (entrants_playing(lobby) >= SEATS)
        arena->too_few_since = lobby->now;
    if (is_running && (time_is_up || lobby->now >= arena->too_few_since + TOO_FEW_LIMIT)) {
        stop_new_races(lobby);
    } else if (!is_running && (time_is_up || !has_unfinished_match(lobby))) {
        finish(lobby);
    } else {
        if (is_running)
            entrants_pair(lobby);
        arena_status_send_changes(lobby);
        set_timer(lobby);
    }
}

void arena_start(struct lobby *lobby)
{
    struct arena *arena = &lobby->club->arena;

    arena->timer = (struct timer){.fire = on_timer, .owner = lobby};
    entrants_start(lobby);
    if (stored(lobby)->id == 0)
        return;

    const millis left = scores_arena_left(lobby->club->standings.scores, standings_date(lobby));
    enter_phase(lobby, left > 0 ? ARENA_RUNNING : ARENA_OVER, left);
}

static void begin(struct lobby *lobby, const struct player *starter, uint32_t length)
{
    const struct score_arena arena = {
        .id = stored(lobby)->id % UINT32_MAX + 1, .length = length, .starter = starter->owner};
    const struct name name = people_name(starter);

    standings_record(lobby, (struct score_event){.kind = SCORE_EVENT_ARENA, .arena = arena});
    enter_phase(lobby, ARENA_RUNNING, length);
    lobby_log(lobby, "arena %" PRIu32 " started by %s, for %" PRId64 " s", arena.id,
              name_label(&name).text, length / SECOND);
}

static const char NONE_RUNNING[] = "no arena is running";

/* Why the player can neither join nor start an arena now, or NULL. */
static const char *fault_in_join(const struct player *player, uint32_t length)
{
    const struct lobby *lobby = player->lobby;

    if (rules_has(&lobby->config.rules, RULE_SEED))
        return "this server always plays one maze, so no race in an arena would count";
    if (lobby->club->arena.phase == ARENA_FINISHING)
        return "the bell has rung, and the arena's last races are finishing";
    if (lobby->club->arena.phase != ARENA_RUNNING && length == 0)
        return NONE_RUNNING;
    if (place_is_protected(player) ||
        (place_is_racing_person(player) && place_seat_table(player)->origin != ORIGIN_ARENA))
        return "finish your race first";
    return NULL;
}

/* A running arena with no result and nobody in it gives way to a new one. */
static bool starts_arena(const struct lobby *lobby, uint32_t length)
{
    return length > 0 && (lobby->club->arena.phase != ARENA_RUNNING ||
                          (standings_arena_scorers(lobby) == 0 && !entrants_any_present(lobby)));
}

static bool take_start(struct rate_limit *limit, int64_t shares, millis now)
{
    return rate_limit_take(limit, SECONDS_FOR_A_START, shares,
                           shares * STARTS_BURST * SECONDS_FOR_A_START, now);
}

static bool afford_start(struct player *player)
{
    struct lobby *lobby = player->lobby;
    return take_start(&player->club->arena_starts, 1, lobby->now) &&
           take_start(&lobby->club->arena.starts, SERVER_SHARES, lobby->now);
}

static void join(struct link *link, const struct message *request)
{
    struct lobby *lobby = link->lobby;
    struct player *player = link->player;
    const char *fault = fault_in_join(player, request->arena_request.length);
    const bool starts = starts_arena(lobby, request->arena_request.length);

    if (fault) {
        link_refuse(link, request, ERR_STATE, fault);
    } else if (entrant_name_use(player) == NAME_IN_USE) {
        link_refuse(link, request, ERR_NAME, "that name is playing in the arena; choose another");
    } else if (entrant_name_use(player) == NAME_HELD) {
        link_refuse(link, request, ERR_BUSY, "that name is still in a race; wait until it is over");
    } else if (starts && !afford_start(player)) {
        link_refuse(link, request, ERR_BUSY, "too many arenas were started; wait a moment");
    } else if (!entrant_join(player)) {
        link_refuse(link, request, ERR_BUSY, MEMORY_TEXT);
    } else {
        link_accept(link, request);
        place_announce(player);
        if (starts) {
            begin(lobby, player, request->arena_request.length);
            arena_status_send_all(lobby);
        } else {
            arena_status_send(player);
        }
        penalty_tell(player);
    }
}

static void sit_out(struct link *link, const struct message *request)
{
    if (entrant_part(link->player) == PART_OUT) {
        link_refuse(link, request, ERR_STATE, "you are not in an arena");
    } else {
        link_accept(link, request);
        entrant_pause(link->player);
    }
}

static void end_early(struct link *link, const struct message *request)
{
    if (link->lobby->club->arena.phase != ARENA_RUNNING) {
        link_refuse(link, request, ERR_STATE, NONE_RUNNING);
    } else if (!entrant_may_end(link->player)) {
        link_refuse(link, request, ERR_STATE, "only the one who started the arena can end it");
    } else {
        link_accept(link, request);
        stop_new_races(link->lobby);
    }
}

void request_arena(struct link *link, const struct message *request)
{
    switch (request->arena_request.action) {
    case ARENA_JOIN:
        join(link, request);
        break;
    case ARENA_PAUSE:
        sit_out(link, request);
        break;
    case ARENA_END:
        end_early(link, request);
        break;
    }
}
