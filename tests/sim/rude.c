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
    enum mood mood;
    millis acts_at, mood_ends_at;
    int network;
    struct channel *channel; /* or NULL */
    uint32_t newest_person;  /* on the server */
} rude;

static void start(struct world *world)
{
    memset(&rude, 0, sizeof rude);
    rude.exists = roll(world, 3) == 0;
    rude.network = (int)roll(world, NETWORKS);
}

static PRINTF_LIKE(2, 3) void say(struct world *world, const char *format, ...)
{
    char line[LINE_MAX_BYTES];
    va_list arguments;

    va_start(arguments, format);
    text_vformat(line, sizeof line, format, arguments);
    va_end(arguments);
    network_send(world, rude.channel, (struct bytes){line, strlen(line)});
}

/* The new connection is there before the old one goes, which is the worst for those who wait. */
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
    if (rude.channel && roll(world, 2))
        say(world, "QUIT\n");
    if (reconnect(world))
        say(world, "HELLO 2 %c%" PRIu32 "\n", roll(world, 2) ? 'p' : 'r', roll(world, RUDE_NAMES));
}

static void drop_and_resume(struct world *world)
{
    const struct token token = rude.channel->heard_lines.person->token;
    if (reconnect(world))
        say(world, "RESUME 2 %s\n", token.text);
}

static void challenge_somebody(struct world *world)
{
    say(world, "CHALLENGE %" PRIu32 " first-to=3\n",
        rude.newest_person - roll(world, (uint32_t)fewer(rude.newest_person, 2 * MAX_ACTORS)));
}

/* It lets a match lapse, or leaves it, or asks for another. */
static void break_match(struct world *world, const char *again)
{
    const uint32_t choice = roll(world, 12);
    if (choice == 0)
        come_back_as_another(world);
    else if (choice == 1)
        say(world, "LEAVE\n");
    else if (choice == 2 || !races_person(&rude.channel->heard_lines))
        say(world, "%s\n", again);
}

/* It runs the first race of a series, and is never ready for the next. */
static void stall(struct world *world)
{
    const struct heard_lines *heard = &rude.channel->heard_lines;
    const bool in_series =
        heard->match.wins[SEAT_0] + heard->match.wins[SEAT_1] > 0 || heard->next_match_at != NEVER;

    if (is_seated(heard, STAGE_COUNTDOWN) && !in_series)
        say(world, "READY %" PRIu32 "\n", heard->match.id);
    else if (!races_person(heard) && heard->next_match_at == NEVER && !heard->queued)
        say(world, "PLAY\n");
    else if (heard->queued)
        challenge_somebody(world);
    else if (in_series && roll(world, 3) == 0)
        drop_and_resume(world);
}

static void misbehave(struct world *world)
{
    const uint32_t choice = roll(world, 6);

    if (rude.mood == BREAKING)
        break_match(world, rude.channel->heard_lines.queued ? "STATS" : "PLAY");
    else if (rude.mood == SPOILING_ARENAS)
        break_match(world, "ARENA join");
    else if (rude.mood == STALLING)
        stall(world);
    else if (choice < 2 && rude.mood != GREEDY)
        come_back_as_another(world);
    else if (rude.mood == STARTING_ARENAS)
        say(world, choice == 2 ? "ARENA end\n" : "ARENA join length=7200000\n");
    else if (rude.mood == PESTERING && choice == 2)
        say(world, "WITHDRAW\n");
    else if (rude.mood == PESTERING)
        challenge_somebody(world);
    else
        for (int i = 0; i < 3; i++)
            say(world, "PLAY room=mine size=100x100\n");
}

static void hear(struct world *world, struct channel *channel, const struct message *message)
{
    if (message->verb == VERB_WELCOME && message->greeting.person > rude.newest_person)
        rude.newest_person = message->greeting.person;
    if (channel != rude.channel || !channel->is_rude)
        return;
    if (message->verb == VERB_PING)
        say(world, "PONG %s\n", message->word);
    else if (message->verb == VERB_ERR && message->err.code == ERR_RESUME)
        say(world, "HELLO 2 r0\n");
    else if (message->verb == VERB_ABORT || message->verb == VERB_WELCOME)
        rude.acts_at = world->now;
}

/* It acts at the moments that the others bring about, so that it adds few of its own. */
static void take_turn(struct world *world)
{
    if (!rude.exists || world->now < rude.acts_at)
        return;
    rude.acts_at = world->now + roll(world, 1000);
    if (world->now >= rude.mood_ends_at) {
        rude.mood = (enum mood)roll(world, MOODS);
        rude.mood_ends_at = world->now + roll(world, 90 * SECOND);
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

const struct sim_part RUDE_PART = {.start = start, .hear = hear, .inspect = take_turn};
