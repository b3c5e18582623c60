/* Somebody at the keys: they race, wander, watch, suspend the game, quit and come back. */
#include <string.h>

#include "sim.h"

static void enter_some_room(struct world *world, struct client *client)
{
    static const struct name ROOMS[] = {
        {.text = ""}, {.text = ""}, {.text = "den"}, {.text = "DEN"}, {.text = "attic"}};
    static const char *const VALUES[][2] = {
        [RULE_SIZE] = {"2x2", "6x4"},      [RULE_MAZE] = {"kruskal", "wilson"},
        [RULE_LOOPS] = {"30", "100"},      [RULE_FOG] = {"1", "3"},
        [RULE_SEED] = {"1", "4294967295"}, [RULE_MODE] = {"glide", "classic"},
        [RULE_FIRST_TO] = {"2", "3"}};
    struct rules rules = rules_default();

    for (size_t i = 0; i < RULE_CHOICE_COUNT; i++) {
        const enum rule rule = RULE_CHOICES[i];
        if (roll(world, 3) == 0)
            rules_set(&rules, rule, VALUES[rule][roll(world, 2)]);
    }
    const struct name *room = &ROOMS[roll(world, COUNT_OF(ROOMS))];
    client->choices.rules = rules;
    if (client_is_watching(client))
        client_request(client, (struct ask){INTENT_WATCH, .room = *room});
    else
        client_enter_room(client, room);
}

static void begin(struct world *world, struct actor *actor)
{
    struct client_config config = {.rules = rules_default(),
                                   .level = BOT_HARD,
                                   .intent = roll(world, 8) ? INTENT_QUEUE : INTENT_WATCH,
                                   .server = "the server"};
    text_format(config.name.text, sizeof config.name.text, "p%td", actor - world->actors);
    if (roll(world, 24) == 0)
        config.intent = INTENT_PROJECT;
    if (roll(world, 8) == 0)
        rules_set(&config.rules, RULE_FIRST_TO, "2");
    memset(actor, 0, sizeof *actor);
    actor->alive = true;
    actor->may_give_up_at = world->now + MINUTE;
    actor->network = (int)roll(world, NETWORKS);

    actor->config = config;
    for (const struct sim_part *const *part = SIM_PARTS; *part; part++)
        if ((*part)->prepare)
            (*part)->prepare(world, actor);
    client_start(&actor->client, &actor->config, world->now);
    if (roll(world, 4) == 0)
        client_set_terminal_lag(&actor->client, roll(world, 400));
}

void actor_end(struct world *world, struct actor *actor)
{
    network_unplug(world, actor);
    client_free(&actor->client);
    actor->alive = false;
    actor->acts_at = world->now + roll(world, 3000);
}

/* Mostly the right way at a fork, and now and then a key on the move, or a turn round. */
static void glide(struct world *world, struct client *client)
{
    const struct scene *scene = &client->scene;
    struct move_input input = {.dir = (enum direction)roll(world, DIRECTIONS)};
    struct distance_map distance_map;

    if (client->prediction.glide.moving && roll(world, 8) != 0)
        return;
    maze_distances(scene->maze, &distance_map);
    if (roll(world, 10) == 0)
        input.turn_round = true;
    else if (roll(world, 4) && scene->guess != maze_exit(scene->maze))
        input.dir = maze_dir_to_exit(scene->maze, &distance_map, scene->guess);
    client_move(client, input);
}

/* Mostly the right way, sometimes in a burst that the pace will hold back. */
static void race(struct world *world, struct client *client)
{
    struct distance_map distance_map;
    const struct scene *scene = &client->scene;

    maze_distances(scene->maze, &distance_map);
    for (uint32_t keys = roll(world, 4) ? 1 : 1 + roll(world, 40); keys > 0; keys--) {
        const bool knows = roll(world, 4) && scene->guess != maze_exit(scene->maze);
        client_move(client, (struct move_input){
                                knows ? maze_dir_to_exit(scene->maze, &distance_map, scene->guess)
                                      : (enum direction)roll(world, DIRECTIONS),
                                .run = roll(world, 5) == 0});
    }
}

/* Against the next run, or against one that beat the player's own. */
static void race_some_run(struct world *world, struct client *client)
{
    const struct run_news *news = &client->club.runs.news[roll(world, NEWS_LINES)];

    if (news->retry != 0)
        client_request(client, (struct ask){INTENT_RUN, .retry = news->retry});
    else if (client_has_next_run(client))
        client_ask(client, INTENT_RUN);
}

/* Asks for one of the things that the screen would offer now. */
static void choose(struct world *world, struct client *client)
{
    const bool is_free = client_is_free(client);
    const bool watching = client_is_watching(client);
    const uint32_t choice = roll(world, 18);

    if (choice < 6 && client->location.phase != PHASE_WAITING &&
        (is_free || client->location.queue.joined))
        client_ask(client, INTENT_QUEUE);
    else if (!is_free)
        return;
    else if (choice >= 6 && choice < 9 && client_is_seated(client))
        client_ask(client, INTENT_REMATCH);
    else if (choice == 9)
        client_ask(client, INTENT_BOT);
    else if (choice == 10)
        client_ask(client, watching ? INTENT_LIST : INTENT_WATCH);
    else if (choice == 11 || choice == 12)
        enter_some_room(world, client);
    else if (choice >= 15)
        race_some_run(world, client);
}

static bool act_for_a_part(struct world *world, struct actor *actor)
{
    for (const struct sim_part *const *part = SIM_PARTS; *part; part++)
        if ((*part)->act && (*part)->act(world, actor))
            return true;
    return false;
}

/* The client cannot tell a freeze from a wait unless it outlasts the longest of its deadlines. */
static void freeze(struct world *world, struct actor *actor, millis span)
{
    actor->frozen_until = world->now + span;
    if (span > 20 * SECOND)
        actor->may_give_up_at += span;
}

static void act(struct world *world, struct actor *actor)
{
    struct client *client = &actor->client;
    const uint32_t fate = world->calm ? UINT32_MAX : roll(world, 200);
    const bool running = client_is_racing(client) && client->scene.stage == STAGE_RUNNING;

    client_touch(client);
    actor->acts_at = world->now + 1 + roll(world, running ? 200 : 1000);
    if (client_is_watching(client) && roll(world, 4) == 0)
        actor->acts_at += 15 * SECOND; /* so that the client has to move on by itself */
    else if (fate < 5)
        network_meddle(world, actor);
    else if (fate < 7)
        freeze(world, actor, roll(world, roll(world, 8) ? 8000 : 90000));
    else if (fate < 9)
        client_quit(client);
    else if (fate < 10)
        actor_end(world, actor); /* killed */
    else if (running && fate > 12)
        (client->scene.match.rules.mode == MODE_GLIDE ? glide : race)(world, client);
    else if (!client_is_projector(client) && !act_for_a_part(world, actor))
        choose(world, client);
}

/* Now and then it wakes for no reason, as a signal would make it. */
static bool is_woken(const struct world *world, const struct actor *actor)
{
    return world->now >= actor_deadline(world, actor) || network_has_input(world, actor) ||
           world->now % 8 == 0;
}

void actor_turn(struct world *world, struct actor *actor)
{
    struct client *client = &actor->client;
    struct transcript finished;

    if (!actor->alive && world->now >= actor->acts_at)
        begin(world, actor);
    if (!is_awake(world, actor) || !is_woken(world, actor))
        return;
    client_set_time(client, world->now);
    network_serve_actor(world, actor);
    if (world->now >= actor->acts_at)
        act(world, actor);
    if (!actor->alive)
        return;
    client_tick(client);
    network_serve_actor(world, actor);
    if (client_take_finished(client, &finished))
        oracle_check_record(world, &finished);
    transcript_free(&finished);

    /* It may be turned away or give up on the network, but never fail to understand the server. */
    CHECK(world, !strstr(client->error, "cannot play") && !strstr(client->error, "checksum") &&
                     !strstr(client->error, "not an amazeng"));
    CHECK(world, !strstr(client->error, "taken your seat"));
    CHECK(world, !strstr(client->error, "minute of trying") || world->now >= actor->may_give_up_at);
    actor->wakes_at = client_deadline(client);
    if (client->done)
        actor_end(world, actor);
}

millis actor_deadline(const struct world *world, const struct actor *actor)
{
    if (!actor->alive)
        return actor->acts_at;
    return is_awake(world, actor) ? earlier(actor->acts_at, actor->wakes_at) : actor->frozen_until;
}
