/*
 * One rude player, who says only legal lines. It has no client: it writes its lines itself, and
 * knows from the oracle what it has been told. oracle_fairness.c judges what it costs the others.
 */
#include <inttypes.h>
#include <string.h>

#include "sim.h"

enum mood { BREAKING, PESTERING, STALLING, STARTING_ARENAS, SPOILING_ARENAS, GREEDY, MOODS };

static struct {
    bool exists;
    bool meets_patience; /* the others mostly go on with what it is spoiling */
    enum mood mood;
    millis acts_at, mood_ends_at;
    int network;
    struct channel *channel; /* or NULL */
    bool is_penalised;
    uint32_t names_used;
    uint32_t victim; /* of its challenges */
} rude;

static void start(struct world *world)
{
    memset(&rude, 0, sizeof rude);
    rude.exists = roll(world, 3) == 0;
    rude.meets_patience = rude.exists && roll(world, 2) == 0;
    rude.network = (int)roll(world, NETWORKS);
}

/* It does not wait for the server to notice that the old connection has gone. */
static bool reconnect(struct world *world)
{
    if (rude.channel)
        network_hang_up(world, rude.channel);
    rude.channel = network_open(world, rude.network);
    if (rude.channel)
        rude.channel->is_rude = true;
    return rude.channel != NULL;
}

/* Half of its names are other people's. */
static void come_back_as_another(struct world *world)
{
    rude.is_penalised = false;
    if (rude.channel && roll(world, 2))
        network_say(world, rude.channel, "QUIT\n");
    if (reconnect(world))
        network_say(world, rude.channel, "HELLO 2 %c%" PRIu32 "\n", roll(world, 2) ? 'p' : 'r',
                    roll(world, RUDE_NAMES));
}

static void drop_and_resume(struct world *world)
{
    const struct token token = rude.channel->heard_lines.person->token;
    if (reconnect(world))
        network_say(world, rude.channel, "RESUME 2 %s\n", token.text);
}

/* The id of somebody on a channel, who may have gone. Ids are given out in order, from 1. */
static uint32_t somebody(struct world *world)
{
    const struct channel *channel = &world->channels[roll(world, (uint32_t)world->channels_used)];
    const struct person_log *person = channel->heard_lines.person;
    return person ? (uint32_t)(person - world->persons) + 1 : 1;
}

/* Mostly the same one, again and again. */
static void challenge_somebody(struct world *world)
{
    if (rude.victim == 0 || roll(world, 8) == 0)
        rude.victim = somebody(world);
    network_say(world, rude.channel, "CHALLENGE %" PRIu32 " first-to=3 tag=CHALLENGE\n",
                rude.victim);
}

/* It lets a match lapse, or leaves it, or asks for another. */
static void break_match(struct world *world)
{
    const struct heard_lines *heard = &rude.channel->heard_lines;
    const uint32_t choice = roll(world, 20);

    if (choice == 0 || (rude.is_penalised && choice > 2))
        come_back_as_another(world);
    else if (choice == 1)
        network_say(world, rude.channel, "LEAVE\n");
    else if (choice == 3)
        network_say(world, rude.channel, "HOLD busy\n");
    else if (choice == 2 || (!races_person(heard) && !heard->queued))
        network_say(world, rude.channel, "PLAY\n");
}

/* It leaves a countdown, and is back under another name before the next round of pairing. */
static void spoil_arena(struct world *world)
{
    if (!races_person(&rude.channel->heard_lines))
        network_say(world, rude.channel, "ARENA join\n");
    else if (roll(world, 2) == 0 && reconnect(world))
        network_say(world, rude.channel, "HELLO 2 r%" PRIu32 "\nARENA join\n",
                    ++rude.names_used % RUDE_NAMES);
}

/* It runs the first race of a series, and is never ready for the next. */
static void stall(struct world *world)
{
    const struct heard_lines *heard = &rude.channel->heard_lines;
    const bool in_series =
        heard->match.wins[SEAT_0] + heard->match.wins[SEAT_1] > 0 || heard->next_match_at != NEVER;

    if (is_seated(heard, STAGE_COUNTDOWN) && !in_series)
        network_say(world, rude.channel, "READY %" PRIu32 "\n", heard->match.id);
    else if (!races_person(heard) && heard->next_match_at == NEVER && !heard->queued)
        network_say(world, rude.channel, "PLAY\n");
    else if (heard->queued)
        challenge_somebody(world);
    else if (in_series && roll(world, 3) == 0)
        drop_and_resume(world);
}

static void misbehave(struct world *world)
{
    const uint32_t choice = roll(world, 6);

    if (rude.mood == BREAKING)
        break_match(world);
    else if (rude.mood == SPOILING_ARENAS)
        spoil_arena(world);
    else if (rude.mood == STALLING)
        stall(world);
    else if (choice < 2 && rude.mood != GREEDY)
        come_back_as_another(world);
    else if (rude.mood == STARTING_ARENAS)
        network_say(world, rude.channel,
                    choice == 2 ? "ARENA end\n" : "ARENA join length=7200000\n");
    else if (rude.mood == PESTERING && choice == 2)
        network_say(world, rude.channel, "WITHDRAW\n");
    else if (rude.mood == PESTERING)
        challenge_somebody(world);
    else
        for (int i = 0; i < 3; i++)
            network_say(world, rude.channel, "PLAY room=mine size=100x100\n");
}

static void hear(struct world *world, struct channel *channel, const struct message *message)
{
    if (channel != rude.channel || !channel->is_rude)
        return;
    if (message->verb == VERB_PING)
        network_say(world, rude.channel, "PONG %s\n", message->word);
    else if (message->verb == VERB_ERR && message->err.code == ERR_RESUME)
        network_say(world, rude.channel, "HELLO 2 r0\n");
    else if (message->verb == VERB_ABORT || message->verb == VERB_WELCOME ||
             message->verb == VERB_DELAY)
        rude.acts_at = world->now;
    rude.is_penalised |= message->verb == VERB_DELAY;
}

/* It acts at the moments that the others bring about, so that it adds few of its own. */
static void take_turn(struct world *world)
{
    if (!rude.exists || world->now < rude.acts_at)
        return;
    rude.acts_at = world->now + roll(world, 1000);
    if (world->now >= rude.mood_ends_at) {
        rude.mood = (enum mood)roll(world, MOODS);
        rude.mood_ends_at = world->now + roll(world, 4 * MINUTE);
    }
    if (rude.channel && !(rude.channel->is_rude && rude.channel->link))
        rude.channel = NULL;
    if (world->actor_count == 0) {
        if (rude.channel)
            network_hang_up(world, rude.channel);
        rude.exists = false;
    } else if (!rude.channel || !is_open(rude.channel)) {
        come_back_as_another(world);
    } else if (rude.channel->heard_lines.person && rude.channel->up.length == 0) {
        misbehave(world);
    }
}

/* Left to chance, the other actors would seldom stay long enough to be hurt. */
static bool act_patiently(struct world *world, struct actor *actor)
{
    struct client *client = &actor->client;

    if (!rude.meets_patience || !connection_was_ever_up(&client->connection) ||
        roll(world, 20) == 0)
        return false;
    if (rude.mood == STARTING_ARENAS || rude.mood == SPOILING_ARENAS) {
        if (client->club.pending_join.state == PENDING_JOIN_NEEDS_NAME)
            client_join_arena_as(client, NULL);
        else if (!client_is_in_arena(client))
            client_join_arena(client, 10 * MINUTE);
        else
            actor->acts_at += roll(world, 4 * SECOND); /* so that it has fewer mishaps */
    } else if (rude.mood == PESTERING && client_is_challenged(client)) {
        client_answer_challenge(client, false);
    } else if (rude.mood == PESTERING && roll(world, 8) == 0) {
        client_challenge(client, rude.victim, &client->config->rules);
    } else if (client_is_free(client) && !client->location.queue.joined) {
        client_ask(client, INTENT_QUEUE);
    }
    return true;
}

const struct sim_part RUDE_PART = {
    .start = start, .hear = hear, .act = act_patiently, .inspect = take_turn};
