/* Actors who open other screens while they wait. Nobody is raced unasked, and nobody overlooked. */
#include <string.h>

#include "sim.h"

#define LONGEST_UNTOLD (3 * SECOND) /* two intervals between LOBBY lines, and a batch */

/* What one connection has been told. */
struct told {
    enum hold asked; /* by its last HOLD */
    bool is_busy;    /* from the OK of a hold until it asks for a race, or is back */
    bool is_back;    /* the last line accepted a HOLD back */
    bool is_paired;  /* from the queue, and the MATCH is to come */
    bool knows_of_rival;
    millis untold_since; /* somebody else has wanted a race since then; else NEVER */
};

static struct told told_by_channel[MAX_CHANNELS];
static bool is_from_queue[MAX_MATCHES][SEATS];
static bool world_has_screens;

static struct told *told_on(const struct world *world, const struct channel *channel)
{
    return &told_by_channel[channel - world->channels];
}

static void start(struct world *world)
{
    memset(is_from_queue, 0, sizeof is_from_queue);
    world_has_screens = roll(world, 2) == 0;
}

static bool is_racing_person(const struct client *client)
{
    return client_holds_seat(client) &&
           (client->scene.stage == STAGE_NONE || client->scene.match.bot == BOT_NONE);
}

static bool act(struct world *world, struct actor *actor)
{
    struct client *client = &actor->client;
    const uint32_t choice = roll(world, 8);

    if (!world_has_screens || is_racing_person(client))
        return false;
    if (choice < 2 && client_has_rival_offer(client)) {
        client_take_rival_offer(client);
        client_set_covered(client, false);
    } else if (choice == 2 || (choice == 3 && client->requests.is_covered)) {
        client_set_covered(client, !client->requests.is_covered);
    } else if (choice == 4 && client->location.queue.joined) {
        client_ask(client, INTENT_MENU);
    } else {
        return false;
    }
    return true;
}

static void hear_client(struct world *world, struct channel *channel, const struct message *message)
{
    if (message->verb == VERB_HOLD)
        told_on(world, channel)->asked = message->hold;
}

static void hear_state(struct world *world, struct told *told, const struct place *place)
{
    CHECK(world, !place->from_queue || !(told->is_busy || told->is_back));
    CHECK(world, !place->queued || !told->is_busy || place->hold == HOLD_BUSY);
    told->is_busy = told->is_busy && place->queued;
    told->is_paired = place->from_queue;
}

static void hear_own_match(struct told *told, const struct match *match)
{
    is_from_queue[match->id][match->seat] |= told->is_paired;
    told->is_paired = false;
}

static void hear(struct world *world, struct channel *channel, const struct message *message)
{
    const struct heard_lines *heard = &channel->heard_lines;
    const struct request *request = &heard->request;
    struct told *told = told_on(world, channel);
    const bool is_ok = message->verb == VERB_OK;

    if (message->verb == VERB_WELCOME)
        *told = (struct told){.untold_since = NEVER};
    else if (message->verb == VERB_STATE)
        hear_state(world, told, &message->place);
    else if (message->verb == VERB_LOBBY)
        told->knows_of_rival = message->stats.rival.text[0];
    else if (message->verb == VERB_MATCH && message->match.seat != SEAT_NONE)
        hear_own_match(told, &message->match);
    else if (is_ok && message->accepted == VERB_HOLD && heard->tag_count == 0)
        told->is_busy = told->asked == HOLD_BUSY;
    else if (is_ok && message->accepted == VERB_HOLD) /* which of several is not known */
        told->is_busy = false;
    else if (is_ok && message->accepted == VERB_PLAY && is_for_a_person(request))
        told->is_busy = request->hold;
    told->is_back = is_ok && message->accepted == VERB_HOLD && heard->tag_count == 0 &&
                    told->asked == HOLD_BACK;
}

/* Whether somebody else has a place in the same queue, held or not as asked. */
static bool has_company(const struct world *world, const struct channel *own, bool is_held)
{
    const struct person_log *person = own->heard_lines.person;

    for (const struct channel *other = world->channels;
         other < world->channels + world->channels_used; other++) {
        const struct heard_lines *heard = &other->heard_lines;
        if (other != own && is_open(other) &&
            (is_held ? heard->place.hold != HOLD_NONE : heard->queued) &&
            name_equal(&heard->person->room, &person->room) &&
            !(is_held && oracle_is_same_guest(&heard->person->player, &person->player)))
            return true;
    }
    return false;
}

static void inspect_connection(struct world *world, const struct channel *channel)
{
    const struct place *place = &channel->heard_lines.place;
    struct told *told = told_on(world, channel);
    const bool is_untold =
        place->queued && !told->knows_of_rival && has_company(world, channel, true);

    if (place->hold == HOLD_BACK)
        CHECK(world, has_company(world, channel, false));
    told->untold_since = is_untold ? earlier(told->untold_since, world->now) : NEVER;
    if (is_untold)
        CHECK(world, world->now <= told->untold_since + LONGEST_UNTOLD);
}

/* A place is held as busy just while the player is. As on the screen, a match closes other views.
 */
static void inspect_actor(struct world *world, struct actor *actor)
{
    struct client *client = &actor->client;
    const struct match *match = &client->scene.match;
    const bool is_covered = client->requests.is_covered;

    if (is_covered && is_racing_person(client) && client->scene.stage != STAGE_NONE) {
        CHECK(world, !is_from_queue[match->id][match->seat]);
        client_set_covered(client, false);
    } else if (is_awake(world, actor) && network_is_drained(actor) &&
               client->location.queue.joined) {
        CHECK(world, (actor->channel->heard_lines.place.hold == HOLD_BUSY) ==
                         (is_covered || client->location.phase != PHASE_WAITING));
    }
}

static void inspect(struct world *world)
{
    for (size_t i = 0; i < world->channels_used; i++)
        if (is_open(&world->channels[i]) && world->channels[i].heard_lines.person &&
            world->channels[i].actor)
            inspect_connection(world, &world->channels[i]);
    for (size_t i = 0; i < world->actor_count; i++)
        if (world->actors[i].alive)
            inspect_actor(world, &world->actors[i]);
}

const struct sim_part HOLD_PART = {
    .start = start, .hear_client = hear_client, .hear = hear, .act = act, .inspect = inspect};
