/* Actors who look at lists, challenge each other and say phrases, and what the wire must show. */
#include <string.h>

#include "sim.h"

#define CHALLENGE_LIFE (30 * SECOND)
#define LEAST_WAIT_TO_ASK_AGAIN (10 * SECOND)
#define PHRASE_WINDOW (3 * SECOND)
#define PAGE_INTERVAL (1 * SECOND)
#define LONGEST_WAIT_TO_RETRY (1 * SECOND)
#define LONGEST_IN_BATCH ((millis)20) /* a page waits 1 ms for each ten links with one to get */

enum { PHRASES_IN_WINDOW = 3 };

/* What one connection has been told. */
struct told {
    uint32_t person;
    struct challenge_status challenge;
    millis challenge_at;
    uint32_t refused; /* the last challenger whose challenge came to nothing */
    millis refused_at;
    millis said_at[PHRASES_IN_WINDOW];
    size_t said;
    millis page_at;
    bool page_is_due;     /* a SHOW has been accepted */
    bool show_is_refused; /* the last SHOW got an ERR */
    millis quiet_since;   /* with the actor awake, and nothing on its way in either direction */
};

static struct told told_by_channel[MAX_CHANNELS];
static bool world_has_club;
static struct world *current_world; /* for the wrapper below, which is not given it */

static struct told *told_on(const struct world *world, const struct channel *channel)
{
    return &told_by_channel[channel - world->channels];
}

static void start(struct world *world)
{
    current_world = world;
    world_has_club = roll(world, 2) == 0;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
bool __real_link_afford_rows(struct link *link, uint32_t rows);
bool __wrap_link_afford_rows(struct link *link, uint32_t rows);

/* Refuses some pages, since the actors are too few to use up an address's rows. */
bool __wrap_link_afford_rows(struct link *link, uint32_t rows)
{
    return (current_world->calm || roll(current_world, 8) > 0) &&
           __real_link_afford_rows(link, rows);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static void pick_somebody(struct world *world, struct client *client)
{
    const struct club_page *page = &client->club.page;
    const struct person *person = &page->people[roll(world, page->range.count)];
    struct rules rules = rules_default();

    if (roll(world, 3) == 0)
        rules_set(&rules, RULE_MODE, roll(world, 2) ? "glide" : "classic");
    if (roll(world, 3) == 0)
        rules_set(&rules, RULE_FIRST_TO, "2");
    if (person->race != 0 && client_is_free(client) && roll(world, 2))
        client_request(client, (struct ask){INTENT_WATCH, .race = person->race});
    else
        client_challenge(client, person->who.id, &rules);
}

static bool act(struct world *world, struct actor *actor)
{
    struct client *client = &actor->client;
    const struct list_page *shown = &client->club.page.range;

    if (!world_has_club || !connection_was_ever_up(&client->connection))
        return false;

    const uint32_t choice = roll(world, 24);
    if ((client_is_challenged(client) && choice < 10) || choice == 14) /* 14: late, or with none */
        client_answer_challenge(client, true);
    else if (client->club.challenge.state == CHALLENGE_OPEN && choice < 12)
        client_answer_challenge(client, false);
    else if (client->club.challenge.state == CHALLENGE_OPEN && choice >= 20 && !world->calm)
        actor->acts_at += CHALLENGE_LIFE; /* so that some lapse */
    else if (choice < 8 && shown->list == LIST_PEOPLE && shown->count > 0)
        pick_somebody(world, client);
    else if (choice < 8)
        client_show_list(client, LIST_PEOPLE, 0);
    else if (choice == 12)
        client_show_list(client, (enum list_kind)roll(world, LIST_NONE + 1), roll(world, 3));
    else if (choice == 13 && client_is_free(client))
        client_ask(client, INTENT_LEAVE);
    else if (choice == 15 && client_can_say(client))
        for (uint32_t phrases = 1 + roll(world, 5); phrases > 0; phrases--)
            client_say(client, (enum phrase)roll(world, PHRASE_UNKNOWN));
    else
        return false;
    return true;
}

static void hear_challenge(struct world *world, struct told *told,
                           const struct challenge_status *challenge)
{
    const enum challenge_state state = challenge->state;

    CHECK(world, (state == CHALLENGE_OPEN) != (told->challenge.state == CHALLENGE_OPEN));
    if (state != CHALLENGE_OPEN)
        CHECK(world, challenge->other.id == told->challenge.other.id);
    if (state == CHALLENGE_LAPSED)
        CHECK(world, world->now == told->challenge_at + CHALLENGE_LIFE);
    told->challenge = *challenge;
    told->challenge_at = world->now;
    if (challenge->outgoing || state == CHALLENGE_ACCEPTED || state == CHALLENGE_PAIRED)
        return;
    if (state != CHALLENGE_OPEN) {
        told->refused = challenge->other.id;
        told->refused_at = world->now;
    } else if (challenge->other.id == told->refused) {
        CHECK(world, world->now >= told->refused_at + LEAST_WAIT_TO_ASK_AGAIN);
    }
}

static void hear_own_phrase(struct world *world, struct told *told)
{
    millis *oldest = &told->said_at[told->said % PHRASES_IN_WINDOW];

    CHECK(world, told->said++ < PHRASES_IN_WINDOW || world->now >= *oldest + PHRASE_WINDOW);
    *oldest = world->now;
}

static void hear(struct world *world, struct channel *channel, const struct message *message)
{
    struct told *told = told_on(world, channel);

    if (message->verb == VERB_WELCOME) {
        *told = (struct told){message->greeting.person, .challenge.state = CHALLENGE_UNKNOWN};
    } else if (message->verb == VERB_CHALLENGE) {
        hear_challenge(world, told, &message->challenge);
    } else if (message->verb == VERB_SAID &&
               message->said.seat == channel->heard_lines.match.seat) {
        hear_own_phrase(world, told);
    } else if (message->verb == VERB_OK && message->accepted == VERB_SHOW) {
        told->page_is_due = true;
        told->show_is_refused = false;
    } else if (message->verb == VERB_ERR && strcmp(message->tag.text, "SHOW") == 0) {
        told->show_is_refused = true;
        told->quiet_since = NEVER;
    } else if (message->verb == VERB_PAGE) {
        CHECK(world,
              told->page_is_due || world->now >= told->page_at + PAGE_INTERVAL - LONGEST_IN_BATCH);
        told->page_is_due = false;
        told->page_at = world->now;
    } else if (message->verb == VERB_PERSON && message->person.activity != ACTIVITY_RACING) {
        CHECK(world, message->person.race == 0 && !message->person.rival.text[0]);
    }
}

static bool other_side_agrees(const struct world *world, const struct told *told)
{
    for (size_t i = 0; i < world->channels_used; i++) {
        const struct told *other = &told_by_channel[i];
        if (is_open(&world->channels[i]) && world->channels[i].heard_lines.version > 1 &&
            other->person == told->challenge.other.id)
            return other->challenge.state == CHALLENGE_OPEN &&
                   other->challenge.other.id == told->person &&
                   other->challenge.outgoing != told->challenge.outgoing;
    }
    return false;
}

/* A client that is awake and has heard the refusal soon asks again. */
static void check_refused_list(struct world *world, struct actor *actor, struct told *told)
{
    const bool quiet = is_awake(world, actor) && network_is_drained(actor);

    told->quiet_since = quiet ? earlier(told->quiet_since, world->now) : NEVER;
    if (quiet && told->show_is_refused)
        CHECK(world, world->now <= told->quiet_since + LONGEST_WAIT_TO_RETRY);
}

/* A challenge is open at both ends or at neither, not for too long, and never over a race. */
static void inspect(struct world *world)
{
    for (size_t i = 0; world_has_club && i < world->channels_used; i++) {
        struct channel *channel = &world->channels[i];
        struct told *told = told_on(world, channel);
        const bool is_challenge_open = told->challenge.state == CHALLENGE_OPEN;

        if (!is_open(channel) || channel->heard_lines.version < 2)
            continue;
        if (is_challenge_open)
            CHECK(world, other_side_agrees(world, told) && !races_person(&channel->heard_lines) &&
                             world->now < told->challenge_at + CHALLENGE_LIFE);
        if (channel->actor && is_awake(world, channel->actor) && network_is_drained(channel->actor))
            CHECK(world, is_challenge_open ==
                             (channel->actor->client.club.challenge.state == CHALLENGE_OPEN));
        if (channel->actor)
            check_refused_list(world, channel->actor, told);
    }
}

const struct sim_part CLUB_PART = {.start = start, .hear = hear, .act = act, .inspect = inspect};
