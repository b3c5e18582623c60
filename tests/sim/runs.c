/*
 * Races with runs, judged against the finishes on the wire. When daily.c kills the server, the runs
 * and the RUN lines that it had stored by then go to the next one.
 */
#include <string.h>

#include "amazeng/runs.h"
#include "amazeng/score_log.h"
#include "sim.h"

enum { MAX_WALKS = 4096, MAX_STEPS = 256 * 1024, MAX_LINES = 512 * 1024, MAX_NEWS = 1024 };

/* A racer's part in a race, from its GO. */
struct walk_log {
    struct player_log player;
    uint32_t seed;
    struct match match;
    bool is_public;
    uint32_t ms, steps; /* steps is 0 unless it got out */
    millis date;        /* of that */
};

/* All that outlasts a server. It is only added to, so the counts say how it was at any time. */
static struct {
    struct walk_log walks[MAX_WALKS];
    struct run changes[MAX_WALKS]; /* one with no steps is a removal */
    struct run_step steps[MAX_STEPS];
    char lines[MAX_LINES];
} history;

static struct lobby_config first_config;

static struct counts {
    size_t walks, changes, steps, lines;
} counts, at_kill;

static struct {
    void (*append)(void *context, struct bytes line);
    millis killed_at; /* a date; 0 before the kill */
    struct walk_log *walks[MAX_MATCHES][SEATS];
    bool is_checked[MAX_MATCHES];
    uint32_t last_watched[MAX_PERSONS];

    /* Lines on different connections have no order, so these are checked after the moment. */
    struct told {
        const struct player_log *player;
        struct run_news news;
    } told[MAX_NEWS];
    size_t told_count;
} oracle;

static millis date_now(struct world *world)
{
    return world->config.store.date(world);
}

/* ---- What is stored ---- */

static void store_run(void *context, const struct run *run)
{
    struct run *copy = &history.changes[counts.changes++];

    CHECK(context, counts.changes < MAX_WALKS && counts.steps + run->count <= MAX_STEPS);
    *copy = *run;
    copy->steps = memcpy(history.steps + counts.steps, run->steps, run->count * sizeof *run->steps);
    counts.steps += run->count;
}

static void remove_run(void *context, const struct run *run)
{
    CHECK(context, counts.changes < MAX_WALKS);
    history.changes[counts.changes++] = (struct run){.id = run->id};
}

static bool is_removed(const struct run *run)
{
    for (size_t i = 0; i < counts.changes; i++)
        if (history.changes[i].id == run->id && history.changes[i].count == 0)
            return true;
    return false;
}

static void append(void *context, struct bytes line)
{
    oracle.append(context, line);
    if (!strstr(line.data, "Z RUN "))
        return;
    CHECK(context, counts.lines + line.length <= MAX_LINES);
    memcpy(history.lines + counts.lines, line.data, line.length);
    counts.lines += line.length;
}

static void start(struct world *world)
{
    struct score_store *store = &world->config.store;
    struct score_reader reader = {.scores = store->scores, .version = SCORE_LOG_VERSION};
    struct runs *runs = scores_runs(store->scores);

    /* Under other rules, the second server offers none of the first one's runs. */
    if (!world->is_restarted) {
        first_config = world->config;
    } else if (roll(world, 4) > 0) {
        world->config.rules = first_config.rules;
        world->config.pace = first_config.pace;
    }
    counts = world->is_restarted ? at_kill : (struct counts){0};
    for (size_t i = 0; i < counts.walks; i++)
        if (history.walks[i].date > oracle.killed_at)
            history.walks[i].steps = 0;
    memset(&oracle, 0, sizeof oracle);
    for (size_t i = 0; i < counts.changes; i++)
        if (!is_removed(&history.changes[i]))
            CHECK(world, runs_add(runs, &history.changes[i]));
    CHECK(world, score_log_read(&reader, (struct bytes){history.lines, counts.lines}));
    runs_set_listener(runs, (struct run_listener){world, store_run, remove_run});
    oracle.append = store->append;
    store->append = append;
}

/* After a restart the actors go through the runs, so that one which they have seen comes up. */
static bool act(struct world *world, struct actor *actor)
{
    struct client *client = &actor->client;

    if (!world->is_restarted || !client_is_free(client) || !client_has_next_run(client) ||
        roll(world, 3) == 0)
        return false;
    client_ask(client, INTENT_RUN);
    return true;
}

/* ---- What is said ---- */

static const struct walk_log *end_of_walks(void)
{
    return history.walks + counts.walks;
}

static bool is_fresh_race_with_run(const struct match *match)
{
    return match->ran != 0 && !match->chosen_seed && !match_is_daily(match);
}

static bool may_be_kept(const struct walk_log *walk)
{
    return walk->steps > 0 &&
           (match_is_daily(&walk->match) ? walk->match.ranked
                                         : walk->is_public && !walk->match.chosen_seed);
}

/* Whether that walk can be the run in seat 1 of the player's match. */
static bool is_rival(const struct walk_log *walk, const struct match *match,
                     const struct player_log *player)
{
    return may_be_kept(walk) && !oracle_is_same_player(&walk->player, player) &&
           walk->date / SECOND == match->ran / SECOND &&
           strcmp(walk->match.daily.text, match->daily.text) == 0;
}

static void check_match(struct world *world, const struct match *match,
                        const struct player_log *player)
{
    bool has_rival = false;
    bool has_tried = false;

    for (const struct walk_log *walk = history.walks; walk < end_of_walks(); walk++) {
        /* A second server knows guests' names that the oracle has forgotten. */
        const bool is_named = match->rematch || (world->is_restarted && walk->player.guest != 0) ||
                              oracle_is_called(&walk->player, &match->names[SEAT_1]);
        has_rival = has_rival || (is_rival(walk, match, player) && is_named);
        has_tried =
            has_tried || (walk->match.ranked && oracle_is_same_player(&walk->player, player) &&
                          strcmp(walk->match.daily.text, match->daily.text) == 0);
    }
    CHECK(world, has_rival && match->target == 0 && match->rules.trial && !match->ranked);
    if (match_is_daily(match) && day_number(match->daily) == date_now(world) / DAY)
        CHECK(world, has_tried); /* nobody is shown the way through today's maze early */
}

static void hear_go(struct world *world, const struct heard_lines *heard, uint32_t seed)
{
    const struct match *match = &heard->match;
    const struct player_log *player = &heard->person->player;
    bool has_seen = false;

    for (const struct walk_log *walk = history.walks; walk < end_of_walks(); walk++)
        has_seen = has_seen || (walk->seed == seed && oracle_is_same_player(&walk->player, player));
    if (is_fresh_race_with_run(match))
        CHECK(world, !has_seen && oracle.last_watched[heard->person - world->persons] != seed);
    else if (match->ran != 0 && !match_is_daily(match) && !match->rematch)
        CHECK(world, has_seen); /* a retry is in a maze of one's own */

    CHECK(world, counts.walks < MAX_WALKS);
    oracle.walks[match->id][match->seat] = &history.walks[counts.walks];
    history.walks[counts.walks++] =
        (struct walk_log){*player, seed, *match, .is_public = !heard->place.room.text[0]};
}

static void hear_result(struct world *world, const struct heard_lines *heard)
{
    const struct match *match = &heard->match;
    const struct match_log *log = oracle_match_log(world, match->id);
    const struct racer *own = &log->racers[match->seat];
    const struct racer *run = &log->racers[SEAT_1];
    struct walk_log *own_walk = oracle.walks[match->id][match->seat];
    bool is_repeated = false;

    if (own->cell == maze_exit(log->maze) && own_walk->steps == 0) {
        own_walk->ms = (uint32_t)own->stepped_at;
        own_walk->steps = own->steps;
        own_walk->date = date_now(world);
    }
    if (match->ran == 0)
        return;
    for (const struct walk_log *walk = history.walks; walk < end_of_walks(); walk++)
        if (is_rival(walk, match, &own_walk->player) && walk->seed == own_walk->seed)
            is_repeated =
                is_repeated || (run->cell == maze_exit(log->maze)
                                    ? walk->ms == run->stepped_at && walk->steps == run->steps
                                    : walk->ms >= log->result.ms);
    CHECK(world, is_repeated);
}

static void hear(struct world *world, struct channel *channel, const struct message *message)
{
    const struct heard_lines *heard = &channel->heard_lines;
    const struct match *match = &heard->match;
    const enum verb verb = message->verb;

    if (verb == VERB_NEWS) {
        CHECK(world, oracle.told_count < MAX_NEWS);
        oracle.told[oracle.told_count++] = (struct told){&heard->person->player, message->news};
    } else if (verb == VERB_GO && match->seat == SEAT_NONE) {
        oracle.last_watched[heard->person - world->persons] = message->go.seed;
    } else if (verb == VERB_GO && !oracle.walks[match->id][match->seat]) {
        hear_go(world, heard, message->go.seed);
    } else if (verb == VERB_MATCH && match->seat == SEAT_0 && match->ran != 0 &&
               !oracle.is_checked[match->id]) {
        oracle.is_checked[match->id] = true;
        check_match(world, match, &heard->person->player);
    } else if (verb == VERB_RESULT && match->seat != SEAT_NONE) {
        hear_result(world, heard);
    }
}

static bool is_told_by(const struct run_news *news, const struct walk_log *run,
                       const struct walk_log *race)
{
    if (race->steps == 0)
        return news->outcome == NEWS_WON && news->margin == 0;
    if (race->ms == run->ms)
        return news->outcome == NEWS_DRAW;
    return race->ms > run->ms ? news->outcome == NEWS_WON && news->margin == race->ms - run->ms
                              : news->outcome == NEWS_LOST && news->margin == run->ms - race->ms;
}

static void check_news(struct world *world, const struct told *told)
{
    bool has_happened = false;

    for (const struct walk_log *run = history.walks; run < end_of_walks(); run++)
        if (may_be_kept(run) && oracle_is_same_player(&run->player, told->player))
            for (const struct walk_log *race = history.walks; race < end_of_walks(); race++)
                has_happened = has_happened ||
                               (race->seed == run->seed && is_fresh_race_with_run(&race->match) &&
                                is_rival(run, &race->match, &race->player) &&
                                is_told_by(&told->news, run, race));
    CHECK(world, has_happened);
}

static void inspect(struct world *world)
{
    if (world->restarts && oracle.killed_at == 0) {
        oracle.killed_at = date_now(world);
        at_kill = counts;
    }
    while (oracle.told_count > 0)
        check_news(world, &oracle.told[--oracle.told_count]);
}

const struct sim_part RUNS_PART = {.start = start, .hear = hear, .act = act, .inspect = inspect};
