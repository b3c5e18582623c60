/*
 * Actors who try the daily maze around midnight, and its table worked out again from the wire.
 * At some moment the stored lines are copied, as SIGKILL would leave them, for a second server.
 */
#include <string.h>

#include "amazeng/score_log.h"
#include "sim.h"

#define SOME_MIDNIGHT (20000 * DAY)
#define LONGEST_OUT_OF_DATE (2 * SECOND)

enum { MAX_TRIES = 64, MAX_STORED = 64 * 1024 };

struct first_try {
    struct daily_maze maze;
    struct player_log player;
    uint32_t ms, steps; /* 0 unless it was finished */
};

/* All that outlasts a server. */
struct history {
    millis started; /* the date at which the world's clock was 0 */
    struct first_try tries[MAX_TRIES];
    size_t count, length;
    char stored[MAX_STORED];
};

static struct history history, at_kill;

static struct {
    bool has_tries;
    millis kill_at, changed_at;
    void (*append)(void *context, struct bytes line); /* the scores oracle's */
    bool is_try[MAX_MATCHES];

    struct told {
        struct daily_status status; /* its day is empty until one has come */
        uint32_t try_id;            /* from its MATCH until its end; else 0 */
    } told[MAX_CHANNELS];
} oracle;

static millis date(void *context)
{
    return history.started + ((const struct world *)context)->now;
}

static void append(void *context, struct bytes line)
{
    oracle.append(context, line);
    if (!strstr(line.data, " TRY ") && !strstr(line.data, " FINISH ") &&
        !strstr(line.data, " GUEST "))
        return;
    CHECK(context, history.length + line.length <= MAX_STORED);
    memcpy(history.stored + history.length, line.data, line.length);
    history.length += line.length;
}

static void start(struct world *world)
{
    struct score_store *store = &world->config.store;
    struct score_reader reader = {.scores = store->scores, .version = SCORE_LOG_VERSION};

    memset(&oracle, 0, sizeof oracle);
    oracle.has_tries = world->is_restarted || roll(world, 4) == 0;
    oracle.kill_at = oracle.has_tries && !world->is_restarted ? roll(world, 40 * SECOND) : NEVER;
    if (world->is_restarted)
        history = at_kill;
    else
        history = (struct history){.started = SOME_MIDNIGHT - roll(world, 60 * SECOND)};
    CHECK(world, score_log_read(&reader, (struct bytes){history.stored, history.length}));
    oracle.append = store->append;
    oracle.append(world, (struct bytes){history.stored, history.length});
    store->append = append;
    store->date = date;
}

static struct daily_standing has_seen(void *context, const struct daily_status *maze)
{
    (void)context;
    (void)maze;
    return (struct daily_standing){.has_seen = true};
}

static struct daily_standing is_unknown(void *context, const struct daily_status *maze)
{
    (void)context;
    (void)maze;
    return (struct daily_standing){.is_unknown = true};
}

static void prepare(struct world *world, struct actor *actor)
{
    if (oracle.has_tries && roll(world, 5) == 0)
        actor->config.name = (struct name){.text = "P0"};
    if (oracle.has_tries && roll(world, 5) == 0)
        actor->config.daily_log.read = roll(world, 2) == 0 ? has_seen : is_unknown;
}

static bool act(struct world *world, struct actor *actor)
{
    struct client *client = &actor->client;

    if (!oracle.has_tries || !client_has_daily(client) || !client_is_free(client) ||
        roll(world, 3) > 0)
        return false;
    if (client->club.daily.yesterday.name.text[0] && roll(world, 4) == 0)
        client_request(client, (struct ask){INTENT_DAILY, .yesterday = true});
    else
        client_ask(client, INTENT_DAILY);
    return true;
}

static struct daily_maze maze_of(const struct match *match)
{
    return (struct daily_maze){day_number(match->daily), match->rules.mode};
}

static bool is_at(const struct first_try *try, struct daily_maze maze)
{
    return try->maze.day == maze.day && try->maze.mode == maze.mode;
}

static struct first_try *first_try_of(struct daily_maze maze, const struct player_log *player)
{
    for (struct first_try *try = history.tries; try < history.tries + history.count; try++)
        if (is_at(try, maze) && oracle_is_same_player(&try->player, player))
            return try;
    return NULL;
}

static uint32_t finishers_within(struct daily_maze maze, uint32_t ms)
{
    uint32_t count = 0;
    for (const struct first_try *try = history.tries; try < history.tries + history.count; try++)
        count += is_at(try, maze) && try->ms > 0 && try->ms <= ms;
    return count;
}

/* A status is not sent again for a new name, so a guest may be in it under any name. */
static bool is_finish(struct daily_maze maze, struct daily_time time, uint32_t steps)
{
    for (const struct first_try *try = history.tries; try < history.tries + history.count; try++)
        if (is_at(try, maze) && try->ms == time.ms && (steps == 0 || try->steps == steps) &&
            (try->player.guest != 0 || oracle_is_called(&try->player, &time.name)))
            return true;
    return false;
}

/* Equal times may be in either order, as results on different connections have none. */
static void check_place(struct world *world, struct daily_maze maze, uint32_t place,
                        struct daily_time time)
{
    if (place > finishers_within(maze, UINT32_MAX))
        CHECK(world, !time.name.text[0]);
    else
        CHECK(world, is_finish(maze, time, 0) && place > finishers_within(maze, time.ms - 1) &&
                         place <= finishers_within(maze, time.ms));
}

static bool counts_down_elsewhere(const struct world *world, const struct heard_lines *own)
{
    for (size_t i = 0; i < world->channels_used; i++) {
        const struct heard_lines *heard = &world->channels[i].heard_lines;
        if (is_open(&world->channels[i]) && is_seated(heard, STAGE_COUNTDOWN) &&
            heard->match.ranked && heard->match.id != own->match.id &&
            oracle_is_same_player(&heard->person->player, &own->person->player))
            return true;
    }
    return false;
}

static void hear_new_try(struct world *world, const struct heard_lines *heard)
{
    const struct match *match = &heard->match;
    const bool is_first = !first_try_of(maze_of(match), &heard->person->player);
    const bool is_practice = heard->request.practice || heard->request.yesterday;
    const millis days_ago = date(world) / DAY - maze_of(match).day;

    oracle.is_try[match->id] = true;
    CHECK(world, !heard->queued && match->rules.mode == world->config.rules.mode);
    CHECK(world, match->rematch ? !match->ranked : days_ago == heard->request.yesterday);
    CHECK(world, days_ago == 0 || !match->ranked);
    if (!match->rematch && heard->request.daily && !counts_down_elsewhere(world, heard))
        CHECK(world, match->ranked == (is_first && !is_practice));
}

static void hear_go(struct world *world, const struct heard_lines *heard, uint32_t seed)
{
    const struct match *match = &heard->match;
    struct rules rules;

    CHECK(world,
          rules_daily(match->daily.text, match->rules.mode, &rules) && seed == rules.plan.seed);
    if (!match->ranked)
        return;
    CHECK(world,
          !first_try_of(maze_of(match), &heard->person->player) && history.count < MAX_TRIES);
    history.tries[history.count++] =
        (struct first_try){maze_of(match), .player = heard->person->player};
}

static void hear_try(struct world *world, const struct heard_lines *heard,
                     const struct message *message)
{
    const struct match *match = &heard->match;
    const struct match_log *log = oracle_match_log(world, match->id);
    struct first_try *try = first_try_of(maze_of(match), &heard->person->player);
    const bool is_listed = match->ranked && log->over && log->result.ending == ENDING_EXIT;

    if (message->verb == VERB_MATCH && !oracle.is_try[match->id]) {
        hear_new_try(world, heard);
    } else if (message->verb == VERB_GO && !message->go.late) {
        hear_go(world, heard, message->go.seed);
    } else if (message->verb == VERB_RESULT && is_listed && try->ms == 0) {
        try->ms = log->result.ms;
        try->steps = log->racers[SEAT_0].steps;
        oracle.changed_at = world->now;
    } else if (message->verb == VERB_SCORE) {
        CHECK(world,
              message->score.verdict == SCORE_DAILY && (message->score.place > 0) == is_listed);
    }
    CHECK(world, match->seat == SEAT_0 && (!log->over || log->result.ending != ENDING_PAIRED));
}

static void hear(struct world *world, struct channel *channel, const struct message *message)
{
    struct told *told = &oracle.told[channel - world->channels];
    const enum verb verb = message->verb;

    if (verb == VERB_WELCOME) {
        *told = (struct told){0};
    } else if (verb == VERB_DAILY) {
        told->status = message->daily;
    } else if (verb == VERB_MATCH) {
        CHECK(world, told->try_id == 0); /* nothing cuts a try short */
        told->try_id = match_is_daily(&message->match) ? message->match.id : 0;
    } else if (verb == VERB_RESULT || verb == VERB_ABORT ||
               leaves_table(&channel->heard_lines, message)) {
        told->try_id = 0;
    } else if (verb == VERB_RACE || verb == VERB_PERSON) {
        CHECK(world, !oracle.is_try[verb == VERB_RACE ? message->match.id : message->person.race]);
    }
    if (match_is_daily(&channel->heard_lines.match))
        hear_try(world, &channel->heard_lines, message);
}

static void check_status(struct world *world, const struct daily_status *status)
{
    const struct daily_maze today = {(int)(date(world) / DAY), world->config.rules.mode};

    CHECK(world, day_number(status->day) == today.day && status->mode == today.mode);
    CHECK(world, status->finishers == finishers_within(today, UINT32_MAX));
    for (uint32_t i = 0; i < PODIUM_PLACES; i++)
        check_place(world, today, i + 1, status->best[i]);
    check_place(world, (struct daily_maze){today.day - 1, today.mode}, 1, status->yesterday);
}

static void check_own_place_yesterday(struct world *world, const struct player_log *player,
                                      const struct daily_status *status)
{
    const struct daily_maze maze = {day_number(status->day) - 1, status->mode};
    const struct first_try *try = first_try_of(maze, player);
    const uint32_t place = status->yesterday_place;

    if (try && try->ms > 0)
        CHECK(world, place > finishers_within(maze, try->ms - 1) &&
                         place <= finishers_within(maze, try->ms));
    else
        CHECK(world, place == 0);
}

static void check_tables(struct world *world)
{
    struct tries *tries = scores_tries(world->config.store.scores);

    for (const struct first_try *try = history.tries; try < history.tries + history.count; try++) {
        const uint32_t finishers = tries_finishers(tries, try->maze);

        CHECK(world, finishers == finishers_within(try->maze, UINT32_MAX));
        for (uint32_t i = 0; i < finishers; i++) {
            const struct score_row row = tries_row(tries, try->maze, i);
            const struct daily_time time = {row.name, row.ms};
            CHECK(world, row.steps > 0 && is_finish(try->maze, time, row.steps));
            check_place(world, try->maze, row.rank, time);
        }
    }
}

static void check_unremembered_guests(struct world *world)
{
    for (size_t i = 0; i < world->actor_count; i++) {
        const struct actor *actor = &world->actors[i];
        if (actor->config.daily_log.read == is_unknown && client_is_at_daily(&actor->client))
            CHECK(world, maze_of(&actor->client.scene.match).day < date(world) / DAY);
    }
}

static void inspect(struct world *world)
{
    if (world->now >= oracle.kill_at) {
        oracle.kill_at = NEVER;
        at_kill = history;
        at_kill.started = date(world) + roll(world, 10 * SECOND);
        world->restarts = true;
    }
    if (!oracle.has_tries)
        return;
    if (oracle.changed_at == world->now)
        check_tables(world);
    check_unremembered_guests(world);
    if (world->now < oracle.changed_at + LONGEST_OUT_OF_DATE ||
        date(world) % DAY < LONGEST_OUT_OF_DATE)
        return;
    for (size_t i = 0; i < world->channels_used; i++) {
        const struct heard_lines *heard = &world->channels[i].heard_lines;
        if (is_open(&world->channels[i]) && heard->version > 1 &&
            oracle.told[i].status.day.text[0] && !is_seated(heard, STAGE_RUNNING)) {
            check_status(world, &oracle.told[i].status);
            check_own_place_yesterday(world, &heard->person->player, &oracle.told[i].status);
        }
    }
}

const struct sim_part DAILY_PART = {
    .start = start, .prepare = prepare, .hear = hear, .act = act, .inspect = inspect};
