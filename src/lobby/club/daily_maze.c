/* The daily maze: starting a try, deciding whether it ranks, and the DAILY line. */
#include "daily_maze.h"

#include "arena.h"
#include "club.h"
#include "lobby/commands.h"
#include "lobby/link.h"
#include "lobby/match.h"
#include "lobby/table.h"
#include "people.h"
#include "standings.h"

static struct tries *tries_of(const struct lobby *lobby)
{
    return scores_tries(lobby->club->standings.scores);
}

static struct daily_maze maze_of(const struct match *match)
{
    return (struct daily_maze){day_number(match->daily), match->rules.mode};
}

/* ---- The day, and the DAILY line ---- */

/* Plans a round of DAILY lines to everybody. A round begins at most once in STATUS_INTERVAL. */
static void mark_changed(struct lobby *lobby)
{
    struct daily *daily = &lobby->club->daily;

    daily->has_changed = true;
    timer_set_by(&lobby->timers, &daily->timer,
                 later(lobby->now, daily->told_at + STATUS_INTERVAL));
}

/* Turns to a new day if midnight has passed. Returns the time left in the day. */
static millis follow_calendar(struct lobby *lobby)
{
    struct daily *daily = &lobby->club->daily;
    const millis date = standings_date(lobby);
    const int today = (int)(date / DAY);

    if (today != daily->maze.day) {
        daily->maze.day = today;
        daily->rules[0] = daily->rules[1] = (struct rules){0};
        tries_expire(tries_of(lobby), today);
        mark_changed(lobby);
    }
    return DAY - date % DAY;
}

uint32_t daily_maze_count(struct lobby *lobby)
{
    follow_calendar(lobby);
    return tries_finishers(tries_of(lobby), lobby->club->daily.maze);
}

struct score_row daily_maze_row(const struct lobby *lobby, uint32_t index)
{
    return tries_row(tries_of(lobby), lobby->club->daily.maze, index);
}

struct owner daily_maze_owner_at(const struct lobby *lobby, uint32_t index)
{
    return tries_owner_at(tries_of(lobby), lobby->club->daily.maze, index);
}

static struct daily_time time_in(struct score_row row)
{
    return (struct daily_time){row.name, row.ms};
}

struct daily_status daily_maze_status(struct lobby *lobby, const struct player *player)
{
    const millis left = follow_calendar(lobby);
    const struct daily_maze today = lobby->club->daily.maze;
    const struct daily_maze yesterday = {today.day - 1, today.mode};
    struct tries *tries = tries_of(lobby);
    struct daily_status status = {.day = day_at(today.day * DAY),
                                  .mode = today.mode,
                                  .left = (uint32_t)left,
                                  .finishers = tries_finishers(tries, today),
                                  .yesterday = time_in(tries_row(tries, yesterday, 0))};

    for (uint32_t i = 0; i < PODIUM_PLACES; i++)
        status.best[i] = time_in(daily_maze_row(lobby, i));
    if (player) {
        const struct score_row own = tries_row_of(tries, today, &player->owner);
        status.tried = tries_has(tries, today, &player->owner);
        status.place = own.rank;
        status.ms = own.ms;
        status.steps = own.steps;
        status.yesterday_place = tries_row_of(tries, yesterday, &player->owner).rank;
    }
    return status;
}

typedef void send_function(const struct player *player, const struct message *message);

static void send_status(struct player *player, send_function *send)
{
    const struct message message = {.verb = VERB_DAILY,
                                    .daily = daily_maze_status(player->lobby, player)};
    player->club->daily_is_due = false;
    send(player, &message);
}

/* A racer's line waits for the end of its race. */
static void send_if_due(struct player *player, send_function *send)
{
    if (player->club->wants_daily && player->club->daily_is_due &&
        !place_table_in_phase(player, TABLE_RUNNING))
        send_status(player, send);
}

/* Tells the next few people. False once all have been told. */
static bool tell_batch(struct lobby *lobby)
{
    struct daily *daily = &lobby->club->daily;

    for (int i = 0; i < ROWS_IN_A_TURN; i++) {
        struct player *player = people_after(lobby, daily->last_told);
        daily->last_told = player ? player->id : 0;
        if (!player)
            return false;
        player->club->daily_is_due = true;
        send_if_due(player, player_send_later);
    }
    return true;
}

static void on_timer(void *owner)
{
    struct lobby *lobby = owner;
    struct daily *daily = &lobby->club->daily;
    const millis left = follow_calendar(lobby);
    const bool begins = daily->last_told == 0 && daily->has_changed &&
                        lobby->now >= daily->told_at + STATUS_INTERVAL;
    millis wake = people_count(lobby) > 0 ? lobby->now + earlier(left, DATE_CHECK) : NEVER;

    if (begins)
        daily->has_changed = false;
    if (begins || daily->last_told != 0) {
        daily->told_at = lobby->now;
        if (tell_batch(lobby))
            wake = lobby->now + GAP_BETWEEN_BATCHES;
    }
    if (daily->has_changed)
        wake = earlier(wake, daily->told_at + STATUS_INTERVAL);
    timer_set(&lobby->timers, &daily->timer, wake);
}

void daily_maze_arrived(struct player *player)
{
    struct lobby *lobby = player->lobby;

    if (!player->club->wants_daily)
        return;
    send_status(player, player_send);
    timer_set_by(&lobby->timers, &lobby->club->daily.timer,
                 lobby->now + earlier(follow_calendar(lobby), DATE_CHECK));
}

void daily_maze_changed(struct player *player)
{
    send_if_due(player, player_send);
}

void daily_maze_start(struct lobby *lobby)
{
    struct daily *daily = &lobby->club->daily;

    daily->maze = (struct daily_maze){(int)(standings_date(lobby) / DAY), lobby->config.rules.mode};
    daily->told_at = lobby->now - STATUS_INTERVAL;
    daily->timer = (struct timer){.fire = on_timer, .owner = lobby};
    daily->first_tries.salt = lobby->rooms.salt;
    tries_expire(tries_of(lobby), daily->maze.day);
}

/* ---- A try ---- */

/* NULL without memory. The server's own rules and pace would make times hard to compare. */
static struct table *new_table(struct lobby *lobby, int days_ago)
{
    struct daily *daily = &lobby->club->daily;
    struct rules *rules = &daily->rules[days_ago];

    follow_calendar(lobby);
    const struct day day = day_at((daily->maze.day - days_ago) * DAY);
    if (!rules_has(rules, RULE_SEED) && !rules_daily(day.text, daily->maze.mode, rules))
        return NULL;

    struct table *table = table_new(lobby, &lobby->public_room, rules, ORIGIN_BOT);
    if (table) {
        table->is_protected = true; /* a watcher would see the maze, and a try ranks only once */
        table->match.bot = BOT_GHOST;
        table->match.pace = RACE_DEFAULT_PACE;
        table->match.daily = day;
    }
    return table;
}

static void start_try(struct link *link, const struct message *message)
{
    const struct request *request = &message->request;
    struct table *table = new_table(link->lobby, request->yesterday ? 1 : 0);

    if (!table) {
        link_refuse(link, message, ERR_BUSY, MEMORY_TEXT);
        return;
    }
    /* try_ranks() may still make it practice. */
    table->match.ranked = !request->practice && !request->yesterday;
    request_accept_protected(link, message);
    link->player->club->runner.wants_daily_run = request->run;
    link->player->club->runner.daily_best = request->best != 0 ? request->best : UINT32_MAX;
    match_seat(table, link->player, NULL);
}

void request_daily(struct link *link, const struct message *message)
{
    const struct request *request = &message->request;

    if (!request->daily)
        link_refuse(link, message, ERR_OPTION, "practice=1 and day= need daily=1");
    else if (request->room.text[0] || request->bot != BOT_NONE || request->rules.given ||
             request->retry != 0 || request->keep_place || request->hold)
        link_refuse(link, message, ERR_OPTION,
                    "daily=1 takes no other keys but practice=1, day=, run=1 and best=");
    else if (place_is_racing_person(link->player)) /* the request may have crossed that MATCH */
        link_refuse(link, message, ERR_STATE, "finish your race first");
    else if (!link_afford_maze(link, rules_default().plan.size))
        link_refuse(link, message, ERR_BUSY, BUSY_TEXT);
    else
        start_try(link, message);
}

static const struct owner *owner_of_try(const struct table *table)
{
    return &table->seats[SEAT_0].player->owner;
}

/* A first try is recorded at GO. Until then its table keeps the owner's other tries from ranking.
 */
static bool try_ranks(const struct table *table)
{
    const struct match *match = &table->match;
    struct tries *tries = tries_of(table->lobby);
    const struct owner *owner = owner_of_try(table);
    const struct owners *owners = standings_owners(table->lobby);
    const struct daily_maze maze = maze_of(match);
    const struct table *other = OWNER_OF(
        index_find(&table->lobby->club->daily.first_tries, owner_key(owner)), struct table, by_id);

    if (!match->ranked || match->rematch) /* the player asked for practice */
        return false;
    if (tries_has(tries, maze, owner) || tries_is_full(tries, maze))
        return false;
    if (owner_is_guest(owner) && owners_is_full(owners) && !owners_is_stored(owners, owner))
        return false;
    return !(other && maze_of(&other->match).day == maze.day);
}

bool daily_maze_is_being_tried(const struct lobby *lobby, const struct owner *owner)
{
    return index_find(&lobby->club->daily.first_tries, owner_key(owner)) != NULL;
}

void daily_maze_match_begins(struct table *table)
{
    struct match *match = &table->match;

    entrant_pause(table->seats[SEAT_0].player);
    match->ranked = try_ranks(table);
    if (match->ranked)
        index_add(&table->lobby->club->daily.first_tries, &table->by_id,
                  owner_key(owner_of_try(table)));
}

static struct score_event event_of(enum score_event_kind kind, const struct match *match,
                                   const struct owner *owner)
{
    return (struct score_event){.kind = kind, .try = {.maze = maze_of(match), .owner = *owner}};
}

void daily_maze_race_begins(struct table *table)
{
    struct match *match = &table->match;
    const struct owner *owner = owner_of_try(table);

    if (match->ranked)
        match->ranked = standings_store_owner(table->lobby, owner) &&
                        standings_record(table->lobby, event_of(SCORE_EVENT_TRY, match, owner));
}

void daily_maze_result(struct lobby *lobby, const struct race_report *report)
{
    struct player *player = report->players[SEAT_0];
    struct score_event event = event_of(SCORE_EVENT_FINISH, report->match, &player->owner);
    struct score_change score = {.verdict = SCORE_DAILY};

    index_remove(&player->place.table->by_id);
    event.try.ms = report->result.ms;
    event.try.steps = report->steps[SEAT_0];
    if (report->match->ranked && report->result.ending == ENDING_EXIT &&
        standings_record(lobby, event)) {
        score.place = tries_row_of(tries_of(lobby), event.try.maze, &player->owner).rank;
        score.finishers = tries_finishers(tries_of(lobby), event.try.maze);
        mark_changed(lobby);
    }
    standings_tell(player, score);
    player->club->daily_is_due = true;
}
