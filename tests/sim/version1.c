/*
 * Players who speak version 1 of the protocol, as people's bots do. They have no client: each
 * writes its own lines, and knows from the oracle what it has been told.
 */
#include <inttypes.h>

#include "sim.h"

enum { MAX_SCRIPTS = 2 };

static struct script {
    bool exists;
    struct channel *channel; /* or NULL */
    struct token token;      /* empty before the first WELCOME */
    millis acts_at;
    millis silent_until; /* it answers nothing until then */
} scripts[MAX_SCRIPTS];

static void start(struct world *world)
{
    for (size_t i = 0; i < MAX_SCRIPTS; i++)
        scripts[i] = (struct script){.exists = roll(world, 2) == 0};
}

static void hang_up(struct world *world, struct script *script)
{
    if (script->channel)
        network_hang_up(world, script->channel);
    script->channel = NULL;
}

static void say_hello(struct world *world, const struct script *script)
{
    network_say(world, script->channel, "HELLO 1 bot%td\n", script - scripts);
}

static void reconnect(struct world *world, struct script *script)
{
    hang_up(world, script);
    script->channel = network_open(world, (int)roll(world, NETWORKS));
    if (!script->channel)
        return;
    script->channel->script = script;
    if (script->token.text[0])
        network_say(world, script->channel, "RESUME 1 %s\n", script->token.text);
    else
        say_hello(world, script);
}

/* A few steps of the route. One step in eight is a guess, which may hit a wall. */
static void move(struct world *world, struct channel *channel)
{
    const struct match *match = &channel->heard_lines.match;
    const struct match_log *log = oracle_match_log(world, match->id);
    cell_id cell = log->racers[match->seat].cell;
    struct distance_map distances;

    maze_distances(log->maze, &distances);
    for (uint32_t steps = 1 + roll(world, 4); steps > 0 && cell != maze_exit(log->maze); steps--) {
        const enum direction right = maze_dir_to_exit(log->maze, &distances, cell);
        network_say(
            world, channel, "MOVE %c\n",
            message_step_letter(roll(world, 8) ? right : (enum direction)roll(world, DIRECTIONS)));
        race_step(log->maze, &cell, right);
    }
}

static void ask(struct world *world, struct channel *channel)
{
    static const char *const REQUESTS[] = {
        "PLAY",          "PLAY",  "PLAY",  "PLAY room=den",  "PLAY room=attic size=3x2 fog=1",
        "AGAIN",         "AGAIN", "LEAVE", "WATCH room=den", "PLAY bot=hard queue=1",
        "WATCH queue=1", "WATCH", "LIST",  "PLAY bot=hard",
    };
    network_say(world, channel, "%s\n", REQUESTS[roll(world, COUNT_OF(REQUESTS))]);
}

static void act(struct world *world, struct script *script)
{
    const struct heard_lines *heard = &script->channel->heard_lines;
    const uint32_t fate = world->calm ? UINT32_MAX : roll(world, 100);
    const bool is_busy = heard->queued || is_seated(heard, STAGE_COUNTDOWN);

    if (fate < 3) {
        reconnect(world, script);
    } else if (fate < 4) {
        network_say(world, script->channel, "QUIT\n");
    } else if (fate < 5) {
        script->acts_at = script->silent_until = world->now + roll(world, 20 * SECOND);
    } else if (is_seated(heard, STAGE_RUNNING) && fate > 6) {
        move(world, script->channel);
    } else if (!is_busy || roll(world, 8) == 0) {
        ask(world, script->channel);
    }
}

/* Like the rude player, they act at the moments that the others bring about. */
static void take_turns(struct world *world)
{
    for (struct script *script = scripts; script < scripts + MAX_SCRIPTS; script++) {
        if (script->channel && !(script->channel->script == script && script->channel->link))
            script->channel = NULL;
        if (world->actor_count == 0)
            hang_up(world, script);
        if (!script->exists || world->actor_count == 0 || world->now < script->acts_at)
            continue;
        script->acts_at = world->now + roll(world, 600);
        if (!script->channel || !is_open(script->channel))
            reconnect(world, script);
        else if (script->channel->heard_lines.person && script->channel->up.length == 0)
            act(world, script);
    }
}

static void hear(struct world *world, struct channel *channel, const struct message *message)
{
    for (struct script *script = scripts; script < scripts + MAX_SCRIPTS; script++) {
        if (channel->script != script || script->channel != channel)
            continue;
        if (message->verb == VERB_WELCOME)
            script->token = message->greeting.token;
        else if (message->verb == VERB_ERR && message->err.code == ERR_RESUME)
            say_hello(world, script);
        else if (world->now < script->silent_until)
            continue;
        else if (message->verb == VERB_PING)
            network_say(world, channel, "PONG %s\n", message->word);
        else if (message->verb == VERB_MATCH && message->match.seat != SEAT_NONE)
            network_say(world, channel, "READY %" PRIu32 "\n", message->match.id);
    }
}

const struct sim_part VERSION_1_PART = {.start = start, .hear = hear, .inspect = take_turns};
