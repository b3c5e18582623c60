/* Actors who are remembered guests: they change names, share names, and open second windows. */
#include <string.h>
#include <strings.h>

#include "sim.h"

static const struct name NAMES[] = {
    {.text = "p0"}, {.text = "P1"}, {.text = "ana"}, {.text = "Ana"}, {.text = "bo"}};

static struct {
    bool has_guests;
    struct player_log greeted_as[MAX_CHANNELS];
    size_t persons_seen;

    struct guest_log {
        struct name name; /* at the last WELCOME */
        millis welcomed_at;
        bool is_unsure; /* two windows came in one moment, and the wire gives them no order */
    } guests[MAX_GUESTS + 1];
} oracle;

bool oracle_is_same_guest(const struct player_log *a, const struct player_log *b)
{
    return a->guest != 0 && a->guest == b->guest;
}

bool oracle_is_same_player(const struct player_log *a, const struct player_log *b)
{
    return a->guest == b->guest && (a->guest != 0 || strcasecmp(a->name.text, b->name.text) == 0);
}

bool oracle_is_called(const struct player_log *player, const struct name *name)
{
    const struct guest_log *guest = &oracle.guests[player->guest];

    if (player->guest == 0)
        return strcasecmp(player->name.text, name->text) == 0;
    return guest->is_unsure || strcmp(guest->name.text, name->text) == 0;
}

static void start(struct world *world)
{
    const bool had_guests = oracle.has_guests;

    memset(&oracle, 0, sizeof oracle);
    oracle.has_guests = world->is_restarted ? had_guests : roll(world, 2) == 0;
}

/* A secret is the guest's number, repeated. Now and then it is sent from another machine. */
static void prepare(struct world *world, struct actor *actor)
{
    if (!oracle.has_guests || roll(world, 3) == 0)
        return;
    memset(actor->config.secret.text, '1' + (int)roll(world, MAX_GUESTS), SECRET_DIGITS);
    actor->config.name = NAMES[roll(world, COUNT_OF(NAMES))];
    if (roll(world, 8) > 0)
        actor->network = LOOPBACK;
}

static bool act(struct world *world, struct actor *actor)
{
    struct client *client = &actor->client;

    if (!oracle.has_guests || world->calm || !client_is_free(client) || roll(world, 20) > 0)
        return false;
    client_take_name(client, &NAMES[roll(world, COUNT_OF(NAMES))]);
    return true;
}

static void hear_client(struct world *world, struct channel *channel, const struct message *message)
{
    const struct greeting *hello = &message->greeting;

    if (message->verb != VERB_HELLO)
        return;

    const bool is_guest = hello->secret.text[0] && channel->network == LOOPBACK;
    oracle.greeted_as[channel - world->channels] =
        (struct player_log){is_guest ? hello->secret.text[0] - '0' : 0, hello->name};
}

static void hear_newcomer(const struct world *world, const struct channel *channel)
{
    const struct player_log *player = &oracle.greeted_as[channel - world->channels];
    struct guest_log *guest = &oracle.guests[player->guest];

    channel->heard_lines.person->player = *player;
    *guest = (struct guest_log){player->name, world->now, guest->welcomed_at == world->now};
    oracle.persons_seen++;
}

static void check_match(struct world *world, const struct match *match)
{
    const struct match_log *log = oracle_match_log(world, match->id);

    if (match->bot != BOT_NONE)
        return;
    CHECK(world, !name_equal(&match->names[SEAT_0], &match->names[SEAT_1]));
    if (log->is_public && log->persons[SEAT_0] && log->persons[SEAT_1])
        CHECK(world,
              !oracle_is_same_guest(&log->persons[SEAT_0]->player, &log->persons[SEAT_1]->player));
}

static void hear(struct world *world, struct channel *channel, const struct message *message)
{
    const struct person_log *person = channel->heard_lines.person;

    if (message->verb == VERB_WELCOME && person == world->persons + oracle.persons_seen)
        hear_newcomer(world, channel);
    else if (message->verb == VERB_MATCH)
        check_match(world, &message->match);
    else if (message->verb == VERB_ERR && message->err.code == ERR_NAME)
        CHECK(world, person->player.guest == 0); /* a guest's newer window takes over */
}

const struct sim_part GUESTS_PART = {
    .start = start, .prepare = prepare, .hear_client = hear_client, .hear = hear, .act = act};
