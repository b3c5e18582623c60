/* Somebody at the keys: they race, wander, watch, suspend the game, quit and come back. */
#include <string.h>

#include "sim.h"

static void enter_some_room(struct world *world, struct player *player)
{
    static const struct name ROOMS[] = {{""}, {""}, {"den"}, {"DEN"}, {"attic"}};
    static const char *const VALUES[][2] = {[RULE_SIZE] = {"2x2", "6x4"},
                                            [RULE_MAZE] = {"kruskal", "wilson"},
                                            [RULE_LOOPS] = {"30", "100"},
                                            [RULE_FOG] = {"1", "3"},
                                            [RULE_SEED] = {"1", "4294967295"}};
    struct rules rules = rules_default();

    for (enum rule rule = RULE_SIZE; rule <= RULE_SEED; rule++)
        if (roll(world, 3) == 0)
            rules_set(&rules, rule, VALUES[rule][roll(world, 2)]);
    player_enter_room(player, &ROOMS[roll(world, COUNT_OF(ROOMS))], &rules);
}

static void begin(struct world *world, struct actor *actor)
{
    struct player_config config = {.rules = rules_default(),
                                   .level = BOT_HARD,
                                   .errand = roll(world, 8) ? ERRAND_QUEUE : ERRAND_WATCH,
                                   .server = "the server"};
    text_format(config.name.text, sizeof config.name.text, "p%td", actor - world->actors);
    if (roll(world, 8) == 0)
        rules_set(&config.rules, RULE_TRIAL, "1");
    memset(actor, 0, sizeof *actor);
    actor->alive = true;
    actor->network = (int)roll(world, NETWORKS);

    player_start(&actor->player, &config, world->now);
}

void actor_end(struct world *world, struct actor *actor)
{
    network_unplug(world, actor);
    player_free(&actor->player);
    actor->alive = false;
    actor->acts_at = world->now + roll(world, 3000);
}

/* Mostly the right way, sometimes in a burst that the pace will hold back. */
static void race(struct world *world, struct player *player)
{
    struct survey survey;
    const struct scene *scene = &player->scene;

    maze_survey(scene->maze, &survey);
    for (uint32_t keys = roll(world, 4) ? 1 : 1 + roll(world, 40); keys > 0; keys--) {
        const bool knows = roll(world, 4) && scene->guess != maze_exit(scene->maze);
        player_move(player, (struct stroke){knows ? maze_way_out(scene->maze, &survey, scene->guess)
                                                  : (enum direction)roll(world, DIRECTIONS),
                                            .run = roll(world, 5) == 0});
    }
}

static void choose(struct world *world, struct player *player)
{
    static const enum action WISHES[] = {ACTION_PLAY,    ACTION_PLAY,    ACTION_PLAY,
                                         ACTION_REMATCH, ACTION_REMATCH, ACTION_BOT,
                                         ACTION_WATCH,   ACTION_NEXT,    ACTION_FRIEND};
    const enum action action = WISHES[roll(world, COUNT_OF(WISHES))];

    if (action == ACTION_FRIEND && player_offers(player, action))
        enter_some_room(world, player);
    else if (action == ACTION_PLAY || roll(world, 2))
        player_act(player, action);
}

static void act(struct world *world, struct actor *actor)
{
    struct player *player = &actor->player;
    const uint32_t fate = world->calm ? UINT32_MAX : roll(world, 200);
    const bool running = player_is_racing(player) && player->scene.stage == STAGE_RUNNING;

    player_touch(player);
    actor->acts_at = world->now + 1 + roll(world, running ? 200 : 1000);
    if (fate < 5)
        network_meddle(world, actor);
    else if (fate < 7)
        actor->frozen_until = world->now + roll(world, roll(world, 8) ? 8000 : 90000);
    else if (fate < 9)
        player_quit(player);
    else if (fate < 10)
        actor_end(world, actor); /* killed */
    else if (running && fate > 12)
        race(world, player);
    else
        choose(world, player);
}

void actor_turn(struct world *world, struct actor *actor)
{
    struct player *player = &actor->player;
    struct transcript finished;

    if (!actor->alive && world->now >= actor->acts_at)
        begin(world, actor);
    if (!is_awake(world, actor))
        return;
    player_set_time(player, world->now);
    network_serve_actor(world, actor);
    if (world->now >= actor->acts_at)
        act(world, actor);
    if (!actor->alive)
        return;
    player_tick(player);
    network_serve_actor(world, actor);
    if (player_take_finished(player, &finished))
        oracle_check_record(world, &finished);
    transcript_free(&finished);

    /* It may be turned away or give up on the network, but never fail to understand the server. */
    CHECK(world, !strstr(player->error, "cannot play") && !strstr(player->error, "checksum") &&
                     !strstr(player->error, "not an amazeng"));
    if (player->done)
        actor_end(world, actor);
}

millis actor_deadline(const struct world *world, const struct actor *actor)
{
    if (!actor->alive)
        return actor->acts_at;
    return is_awake(world, actor) ? earlier(actor->acts_at, player_deadline(&actor->player))
                                  : actor->frozen_until;
}
