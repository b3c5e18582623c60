#include "model_player.h"

#include <stdlib.h>

#include "amazeng/client.h"
#include "amazeng/explorer.h"
#include "fixtures.h"

enum { CHOICE_TIME = 250, TRACE_TIME = 30, MAX_PLAN = 2 * MAZE_MAX_CELLS, MAX_TRIES = 4 };

/* The walk that the explorer takes, worked out beforehand, and the game that it is played in. */
struct model {
    struct explorer_step plan[MAX_PLAN];
    size_t length;
    struct client_config config;
    struct client client;
    struct lobby *lobby;
    struct link *link;

    millis key_time, lag;
    millis pressed_at;     /* the last key */
    millis left_choice_at; /* the last choice, or the start */
    bool pressed_ahead;    /* for the next fork */
    struct model_race race;
};

static void exchange_lines(struct model *model)
{
    struct client *client = &model->client;
    do {
        const struct bytes output = client_output(client);
        link_receive(model->link, output);
        client_sent(client, output.length);
        lobby_tick(model->lobby, client->now);
        const struct bytes input = link_output(model->link);
        client_receive(client, input);
        link_sent(model->link, input.length);
    } while (client_output(client).length > 0);
}

/* To the next thing that either end has to do, or to the limit. */
static void advance(struct model *model, millis limit)
{
    struct client *client = &model->client;
    const millis next = earlier(client_deadline(client), lobby_deadline(model->lobby));

    REQUIRE(!client->done && client->now < 60 * MINUTE);
    client_set_time(client, later(client->now, earlier(next, limit)));
    lobby_tick(model->lobby, client->now);
    client_tick(client);
    exchange_lines(model);
}

static size_t steps_shown(const struct model *model)
{
    return model->client.prediction.steps;
}

static void await_steps(struct model *model, size_t steps)
{
    while (steps_shown(model) < steps)
        advance(model, NEVER);
    REQUIRE(steps_shown(model) == steps);
}

static void press_at(struct model *model, millis moment, struct move_input input)
{
    while (model->client.now < moment)
        advance(model, moment);
    client_move(&model->client, input);
    exchange_lines(model);
    model->pressed_at = model->client.now;
    model->race.keys++;
}

static millis thinking_time(const struct explorer_step *step)
{
    return step->is_choice ? CHOICE_TIME + (millis)TRACE_TIME * step->traced : 0;
}

/* How many steps a run would take from here, or 0 if it would overshoot the plan. */
static size_t run_length(const struct model *model, size_t from)
{
    const struct maze *maze = model->client.scene.maze;
    const enum direction dir = model->plan[from].dir;
    cell_id cell = model->client.scene.guess;

    for (size_t next = from; next < model->length && model->plan[next].dir == dir; next++) {
        cell = maze_beside(maze, cell, dir);
        if (!race_run_continues(maze, cell, dir))
            return next + 1 - from;
    }
    return 0;
}

/* It runs with Shift wherever that saves keys. */
static void play_classic(struct model *model)
{
    for (size_t done = 0; done < model->length;) {
        const struct explorer_step *step = &model->plan[done];
        const size_t run = run_length(model, done);
        const millis ready = step->is_choice ? model->client.now + model->lag + thinking_time(step)
                                             : model->pressed_at;

        press_at(model, ready + model->key_time,
                 (struct move_input){.dir = step->dir, .run = run > 1});
        done += run > 1 ? run : 1;
        await_steps(model, done);
    }
}

static millis key_is_ready_at(const struct model *model, const struct explorer_step *step)
{
    const millis thought_at = model->left_choice_at + model->lag + thinking_time(step);
    return later(thought_at, model->pressed_at) + model->key_time;
}

static bool turns_back(const struct model *model, size_t step)
{
    return step > 0 && model->plan[step].dir == opposite(model->plan[step - 1].dir);
}

/* On the move, if the key for the next fork is ready before the next step is taken. */
static void press_ahead(struct model *model, size_t done)
{
    const struct maze *maze = model->client.scene.maze;
    cell_id cell = model->client.scene.guess;
    size_t fork = done;

    for (; fork < model->length && !turns_back(model, fork) && maze_doors(maze, cell) == 2; fork++)
        cell = maze_beside(maze, cell, model->plan[fork].dir);
    if (model->pressed_ahead || fork == model->length || turns_back(model, fork))
        return;
    const millis moment = key_is_ready_at(model, &model->plan[fork]);
    model->pressed_ahead = moment < model->client.prediction.glide.due;
    if (model->pressed_ahead)
        press_at(model, moment, (struct move_input){.dir = model->plan[fork].dir});
}

/* At a fork, a dead end or the start. If it sees that the marker stands, it presses again. */
static void leave_stop(struct model *model, size_t done)
{
    const struct explorer_step *step = &model->plan[done];
    const millis seen_at = model->client.now + model->lag;
    millis moment = key_is_ready_at(model, step);

    if (model->pressed_ahead)
        moment = seen_at + model->key_time;
    else if (turns_back(model, done))
        moment = later(moment, seen_at);
    for (int tries = model->pressed_ahead;; tries++) {
        while (steps_shown(model) == done && model->client.now < moment)
            advance(model, moment);
        if (steps_shown(model) > done)
            break;
        REQUIRE(tries < MAX_TRIES);
        press_at(model, moment, (struct move_input){.dir = step->dir});
        model->race.keys_repeated += tries > 0;
        moment = model->pressed_at + model->lag + model->key_time;
    }
    model->pressed_ahead = false;
    if (step->is_choice)
        model->left_choice_at = model->client.now;
}

/* A late Space would let the marker run on, so it is pressed in time, and its cost falls later. */
static void turn_round(struct model *model)
{
    const millis ready = model->pressed_at + model->key_time;
    press_at(model, model->client.now, (struct move_input){.turn_round = true});
    model->pressed_at = later(model->pressed_at, ready);
}

static void play_glide(struct model *model)
{
    const struct scene *scene = &model->client.scene;

    for (size_t done = 0; done < model->length; done++) {
        if (done == 0 || maze_doors(scene->maze, scene->guess) != 2)
            leave_stop(model, done);
        else if (turns_back(model, done))
            turn_round(model);
        else
            press_ahead(model, done);
        await_steps(model, done + 1);
    }
}

static void make_plan(struct model *model, uint8_t sight, struct rng hunches)
{
    struct explored_cell known[MAZE_MAX_CELLS] = {{0}};
    struct explorer explorer = {.maze = model->client.scene.maze, .sight = sight, .known = known};

    while (explorer.cell != maze_exit(explorer.maze))
        model->plan[model->length++] = explorer_next(&explorer, &hunches);
}

/* Against a ghost that the lobby lacks, which is against the clock. */
static void start_race(struct model *model, enum race_mode mode, uint32_t seed, struct rng *entropy)
{
    struct lobby_config config = lobby_defaults();

    config.rules.mode = mode;
    config.rules.plan.seed = seed;
    config.rules.given |= 1U << RULE_SEED | 1U << RULE_MODE;
    config.countdown = 0;
    config.entropy = seeded_entropy;
    config.context = entropy;
    model->lobby = lobby_new(&config, 0);
    REQUIRE(model->lobby);
    model->link = link_open(model->lobby, &(struct peer){0}, 0);
    REQUIRE(model->link);
    model->config = (struct client_config){.name = {.text = "model"},
                                           .rules = rules_default(),
                                           .level = BOT_GHOST,
                                           .intent = INTENT_BOT,
                                           .server = "the lobby"};
    client_start(&model->client, &model->config, 0);
    client_connected(&model->client);
    exchange_lines(model);
    while (model->client.scene.stage != STAGE_RUNNING)
        advance(model, NEVER);
    model->left_choice_at = model->client.now;
    model->pressed_at = model->client.now + model->lag;
}

struct model_race model_run(struct model_player player, enum race_mode mode, uint32_t maze_seed,
                            uint64_t hunch_seed)
{
    struct model *model = calloc(1, sizeof *model);
    struct rng entropy = {0};

    REQUIRE(model);
    model->key_time = SECOND / player.keys_a_second;
    model->lag = player.lag;
    start_race(model, mode, maze_seed, &entropy);
    make_plan(model, player.sight, (struct rng){hunch_seed});
    if (mode == MODE_GLIDE)
        play_glide(model);
    else
        play_classic(model);
    while (model->client.scene.stage != STAGE_OVER)
        advance(model, NEVER);
    REQUIRE(model->client.scene.result.ending == ENDING_EXIT);

    struct model_race race = model->race;
    race.time = model->client.scene.result.ms;
    client_free(&model->client);
    link_close(model->link);
    lobby_free(model->lobby);
    free(model);
    return race;
}

struct fairness model_fairness(enum race_mode mode, int mazes)
{
    const struct maze_plan plan = rules_default().plan;
    struct maze *maze = maze_new(plan.size);
    struct fairness fairness = {0};
    struct rng seeds = {1};
    millis slow_total = 0;
    millis quick_total = 0;

    REQUIRE(maze);
    for (uint64_t i = 0; i < (uint64_t)mazes; i++) {
        const uint32_t seed = maze_carve_good_race(maze, plan, &seeds);
        const struct model_race slow = model_run((struct model_player){8, 4, 0}, mode, seed, 2 * i);
        const struct model_race quick =
            model_run((struct model_player){8, 8, 0}, mode, seed, 2 * i);
        const struct model_race reader =
            model_run((struct model_player){18, 4, 0}, mode, seed, 2 * i);
        const struct model_race typist =
            model_run((struct model_player){3, 8, 0}, mode, seed, 2 * i + 1);
        const struct model_race far =
            model_run((struct model_player){8, 4, MODEL_SSH_LAG}, mode, seed, 2 * i);

        slow_total += slow.time;
        quick_total += quick.time;
        fairness.percent_won_by_sight += reader.time < typist.time ? 100.0 / mazes : 0;
        fairness.seconds += (double)slow.time / SECOND / mazes;
        fairness.seconds_lost_to_lag += (double)(far.time - slow.time) / SECOND / mazes;
        fairness.keys += (double)slow.keys / mazes;
        fairness.keys_repeated += (double)slow.keys_repeated / mazes;
    }
    free(maze);
    fairness.percent_saved_by_fingers =
        100.0 * (double)(slow_total - quick_total) / (double)slow_total;
    return fairness;
}
