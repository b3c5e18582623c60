/* Actors who start, join, sit out and end arenas, and what the wire must show them. */
#include "sim.h"

#define REMATCH_DELAY                                                                              \
    (8 * SECOND) /* the pause after a result, and then the wait for somebody else */
#define LONGEST_WAIT (15 * SECOND)

/* What one connection has been told. */
struct told {
    struct arena_status arena;
    millis phase_ends_at;
    millis free_since; /* in the arena, with no race; else NEVER */
    const struct person_log *last_rival;
    millis last_result_at;
    bool paired_too_soon; /* unless it hears in this same instant that the others have gone */
};

static struct told told_by_channel[MAX_CHANNELS];
static bool world_has_arenas;

static struct told *told_on(const struct world *world, const struct channel *channel)
{
    return &told_by_channel[channel - world->channels];
}

static void start(struct world *world)
{
    world_has_arenas = roll(world, 3) == 0;
}

static bool act(struct world *world, struct actor *actor)
{
    static const struct name NAMES[] = {{.text = "P0"}, {.text = "P1"}, {.text = "q"}};
    struct client *client = &actor->client;

    if (!world_has_arenas)
        return false;

    const uint32_t choice = roll(world, 60);
    if (client->club.pending_join.state == PENDING_JOIN_NEEDS_NAME)
        client_join_arena_as(client, choice < COUNT_OF(NAMES) ? &NAMES[choice] : NULL);
    else if (choice == 0 && client_arena_is_on(client))
        client_end_arena(client);
    else if (choice < 3 && client_is_in_arena(client))
        client_pause_arena(client);
    else if (choice < 30 && !client_is_in_arena(client))
        client_join_arena(client, SECOND + roll(world, 90 * SECOND));
    else
        return client_is_in_arena(client) && choice < 55; /* mostly it waits to be paired */
    return true;
}

static bool is_in(const struct world *world, const struct channel *channel)
{
    const struct arena_status *arena = &told_on(world, channel)->arena;
    return is_open(channel) && channel->heard_lines.version > 1 && arena->phase == ARENA_RUNNING &&
           arena->you == PART_IN;
}

static const struct person_log *rival_of(struct world *world, const struct match *match)
{
    return oracle_match_log(world, match->id)->persons[other_seat(match->seat)];
}

static size_t count_players(const struct world *world)
{
    size_t players = 0;
    for (size_t i = 0; i < world->channels_used; i++)
        players += is_in(world, &world->channels[i]);
    return players;
}

static void check_pairing(struct world *world, const struct channel *channel)
{
    struct told *told = told_on(world, channel);
    const struct match *match = &channel->heard_lines.match;

    CHECK(world, told->arena.phase == ARENA_RUNNING && told->arena.you == PART_IN &&
                     match->arena == told->arena.id);
    CHECK(world, !rules_is_series(&match->rules) &&
                     !name_equal(&match->names[SEAT_0], &match->names[SEAT_1]));
    told->paired_too_soon = told->last_rival && told->last_rival == rival_of(world, match) &&
                            count_players(world) > SEATS &&
                            world->now < told->last_result_at + REMATCH_DELAY;
}

static void hear(struct world *world, struct channel *channel, const struct message *message)
{
    const struct match *match = &channel->heard_lines.match;
    const bool in_arena_race = match->arena != 0 && match->seat != SEAT_NONE;
    struct told *told = told_on(world, channel);

    if (message->verb == VERB_WELCOME) {
        *told = (struct told){.free_since = NEVER};
    } else if (message->verb == VERB_ARENA) {
        if (message->arena.you == PART_OUT)
            told->last_rival = NULL;
        told->arena = message->arena;
        told->phase_ends_at = world->now + message->arena.left;
    } else if (in_arena_race && told->arena.phase != ARENA_NONE) { /* so not in a snapshot */
        if (message->verb == VERB_MATCH)
            check_pairing(world, channel);
        if (message->verb == VERB_RESULT) {
            told->last_rival = rival_of(world, match);
            told->last_result_at = world->now;
        }
    }
}

static void check_one_place_each(struct world *world, const struct channel *channel)
{
    for (const struct channel *other = world->channels; other < channel; other++)
        if (is_in(world, other) && is_in(world, channel))
            CHECK(world, !oracle_is_same_player(&other->heard_lines.person->player,
                                                &channel->heard_lines.person->player));
}

/* Every phase ends on time, and no two wait for long while they could race each other. */
static void inspect(struct world *world)
{
    size_t overdue = 0;

    for (size_t i = 0; world_has_arenas && i < world->channels_used; i++) {
        const struct channel *channel = &world->channels[i];
        const struct heard_lines *heard = &channel->heard_lines;
        struct told *told = told_on(world, channel);
        const bool races = races_person(heard);

        if (!is_open(channel) || heard->version < 2)
            continue;
        CHECK(world, !told->paired_too_soon || count_players(world) <= SEATS);
        told->paired_too_soon = false;
        check_one_place_each(world, channel);
        if (told->arena.phase == ARENA_RUNNING || told->arena.phase == ARENA_FINISHING)
            CHECK(world, world->now <= told->phase_ends_at);
        if (races && heard->match.arena != 0 && told->arena.phase == ARENA_RUNNING)
            CHECK(world, told->arena.you != PART_OUT);
        if (is_in(world, channel))
            CHECK(world, !heard->place.queued && (!races || heard->match.arena != 0));
        if (is_in(world, channel) && !races && oracle_longest_penalty(heard->person) == 0)
            told->free_since = earlier(told->free_since, world->now);
        else
            told->free_since = NEVER;
        overdue += told->free_since < world->now - LONGEST_WAIT;
    }
    CHECK(world, overdue < SEATS);
}

const struct sim_part ARENA_PART = {.start = start, .hear = hear, .act = act, .inspect = inspect};
