/* sim [--seeds COUNT | --races COUNT | --seed N]. The last prints every line of that one world. */
#include "sim.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define STORM (40 * SECOND)
#define CALM (10 * SECOND)

extern const struct sim_part GUESTS_PART, SCORES_PART, DAILY_PART, ARENA_PART, CLUB_PART,
    FAIRNESS_PART, HOLD_PART, RUDE_PART, RUNS_PART, VERSION_1_PART;
const struct sim_part *const SIM_PARTS[] = {
    &GUESTS_PART, &SCORES_PART, &RUDE_PART,     &HOLD_PART,      &DAILY_PART, &RUNS_PART,
    &ARENA_PART,  &CLUB_PART,   &FAIRNESS_PART, &VERSION_1_PART, NULL};

static void entropy(void *context, void *bytes, size_t count)
{
    for (uint8_t *byte = bytes; count > 0; count--)
        *byte++ = (uint8_t)roll(context, 256);
}

static void create(struct world *world)
{
    static const millis PACES[] = {0, 30, 30, 200};
    static const millis COUNTDOWNS[] = {0, 0, 300, 3000};
    static const millis GRACES[] = {0, 2000, 10000, 10000};
    struct lobby_config *config = &world->config;

    *config = lobby_defaults();
    config->rules.plan.size =
        (struct maze_size){(uint8_t)(2 + roll(world, 5)), (uint8_t)(2 + roll(world, 3))};
    config->pace = PACES[roll(world, COUNT_OF(PACES))];
    config->countdown = COUNTDOWNS[roll(world, COUNT_OF(COUNTDOWNS))];
    config->grace = GRACES[roll(world, COUNT_OF(GRACES))];
    if (roll(world, 2))
        config->timeout = 3 * SECOND;
    if (roll(world, 5) == 0) {
        config->max_clients = 4;
        config->max_per_address = config->max_spare = 2;
    }
    if (roll(world, 5) == 0)
        rules_set(&config->rules, RULE_MODE, "glide");
    if (roll(world, 5) == 0)
        rules_set(&config->rules, RULE_FIRST_TO, "2");
    config->entropy = entropy;
    config->context = world;
    world->actor_count = 2 + roll(world, MAX_ACTORS - 1);
    world->upset_at = world->challenge_at = -1;
    for (const struct sim_part *const *part = SIM_PARTS; *part; part++)
        if ((*part)->start)
            (*part)->start(world);
    world->lobby = lobby_new(config, world->now);
    CHECK(world, world->lobby);
}

static void run_until(struct world *world, millis end)
{
    while (world->now < end) {
        lobby_tick(world->lobby, world->now);
        network_serve_lobby(world);
        for (size_t i = 0; i < world->actor_count; i++)
            actor_turn(world, &world->actors[i]);
        network_serve_lobby(world);
        oracle_inspect(world);

        millis next = earlier(earlier(end, lobby_deadline(world->lobby)), network_deadline(world));
        for (size_t i = 0; i < world->actor_count; i++)
            next = earlier(next, actor_deadline(world, &world->actors[i]));
        world->now = later(next, world->now + 1);
    }
}

/* By the lobby's own count every GO has had its RESULT, also those that nobody stayed to hear. */
static void check_books(struct world *world)
{
    struct link *link = link_open(world->lobby, &(struct peer){0}, 0);
    char expected[LINE_MAX_BYTES];

    text_format(expected, sizeof expected,
                "STATS clients=0 waiting=0 races=0 finished=%" PRIu32 " ", world->races);
    link_receive(link, (struct bytes){"STATS\n", strlen("STATS\n")});
    const struct bytes answer = link_output(link);
    CHECK(world,
          answer.length > strlen(expected) && memcmp(answer.data, expected, strlen(expected)) == 0);
    link_close(link);
    CHECK(world, lobby_link_count(world->lobby) == 0);
}

static void run_world(struct world *world)
{
    const long blocks = heap_blocks();

    create(world);
    run_until(world, roll(world, 20) ? STORM : 10 * STORM);
    world->calm = true;
    run_until(world, world->now + CALM);

    for (; world->actor_count > 0; world->actor_count--)
        actor_end(world, &world->actors[world->actor_count - 1]);
    run_until(world, world->now + 2 * MINUTE);
    check_books(world);
    for (const struct sim_part *const *part = SIM_PARTS; *part; part++)
        if ((*part)->finish)
            (*part)->finish(world);
    lobby_free(world->lobby);
    for (uint32_t id = 0; id <= world->last_match; id++)
        free(world->match_logs[id].maze);
    CHECK(world, heap_blocks() == blocks);
}

static uint32_t simulate(uint64_t seed, bool verbose)
{
    static struct world world;
    struct rng rng = {seed};
    uint32_t races = 0;
    bool is_restarted = false;

    do {
        memset(&world, 0, sizeof world);
        world.seed = seed;
        world.rng = rng;
        world.verbose = verbose;
        world.is_restarted = is_restarted;
        run_world(&world);
        races += world.races;
        rng = world.rng;
        is_restarted = true;
    } while (world.restarts);
    return races;
}

int main(int argc, char **argv)
{
    uint32_t number = 0;
    uint32_t first_seed = 0;
    uint64_t races = 0;
    uint64_t seeds = 0;

    if (argc < 3 || argc > 4 || !text_number(argv[2], UINT32_MAX, &number) ||
        (argc == 4 && !text_number(argv[3], UINT32_MAX, &first_seed))) {
        (void)fputs("usage: sim --seeds|--races COUNT [FIRST_SEED], or sim --seed N\n", stderr);
        return 2;
    }
    if (strcmp(argv[1], "--seed") == 0) {
        simulate(number, true);
        return 0;
    }
    while ((strcmp(argv[1], "--races") == 0 ? races : seeds) < number)
        races += simulate(first_seed + seeds++, false);
    printf("sim: %" PRIu64 " races in %" PRIu64 " worlds, and every check held\n", races, seeds);
    return races > 0 ? 0 : 1;
}
