/*
 * What must hold, judged from the lines on the wire and from what the clients show. This file has
 * the rules of the conversation, and hands each line to the other oracle files.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sim.h"

void oracle_fail(const struct world *world, const char *condition, const char *file, int line)
{
    (void)fflush(stdout);
    (void)fprintf(stderr,
                  "%s:%d: at %" PRId64 " ms, failed: %s\nreplay it with: sim --seed %" PRIu64 "\n",
                  file, line, world->now, condition, world->seed);
    _Exit(EXIT_FAILURE);
}

struct match_log *oracle_match_log(struct world *world, uint32_t id)
{
    CHECK(world, id < MAX_MATCHES);
    return &world->match_logs[id];
}

void oracle_open(struct channel *channel)
{
    channel->heard_lines = (struct heard_lines){.expected = VERB_UNKNOWN,
                                                .match.seat = SEAT_NONE,
                                                .asked_at = NEVER,
                                                .prospect_since = NEVER,
                                                .next_match_at = NEVER};
}

void oracle_hear_client(struct world *world, struct channel *channel, struct bytes input)
{
    struct heard_lines *heard = &channel->heard_lines;
    struct message message;
    struct bytes line;
    struct err err;

    while (link_state(channel->link) == LINK_OPEN &&
           lines_next(&heard->request_reader, &input, &line) == LINE_READY) {
        const uint32_t version = heard->version ? heard->version : PROTOCOL_NEWEST_VERSION;
        CHECK(world, message_parse_version(line, FROM_CLIENT, version, &message, &err) == PARSE_OK);
        if (message.tag.text[0]) {
            CHECK(world, heard->tag_count < MAX_TAGS);
            heard->tags[heard->tag_count++] = message.tag;
        }
        if (message.verb == VERB_PLAY || message.verb == VERB_WATCH)
            heard->request = message.request;
        if (message.verb != VERB_PING && message.verb != VERB_PONG && message.verb != VERB_READY)
            world->upset_at = world->now;
        oracle_race_hear_client(world, heard, &message);
        for (const struct sim_part *const *part = SIM_PARTS; *part; part++)
            if ((*part)->hear_client)
                (*part)->hear_client(world, channel, &message);
    }
}

static void hear_welcome(struct world *world, struct heard_lines *heard,
                         const struct greeting *welcome)
{
    struct person_log *person = world->persons;
    while (person < world->persons + world->person_count &&
           strcmp(person->token.text, welcome->token.text) != 0)
        person++;
    world->person_count += person == world->persons + world->person_count;
    CHECK(world, world->person_count < MAX_PERSONS);
    person->token = welcome->token;
    heard->person = person;
    heard->version = welcome->version;
}

/* Answers come in the order of their requests. */
static void hear_answer(struct world *world, struct heard_lines *heard, const struct tag *tag)
{
    if (!tag->text[0])
        return;
    CHECK(world, heard->tag_count > 0 && strcmp(tag->text, heard->tags[0].text) == 0);
    memmove(heard->tags, heard->tags + 1, --heard->tag_count * sizeof *heard->tags);
}

static void hear_error(struct world *world, const struct heard_lines *heard, enum err_code code)
{
    CHECK(world, code != ERR_COMMAND && code != ERR_SYNTAX);
    CHECK(world, code != ERR_NAME || heard->version > 1); /* the arena may ask for another */
}

static void check_match(struct world *world, const struct heard_lines *heard,
                        const struct match *match)
{
    const enum place_kind kind = match->seat == SEAT_NONE ? PLACE_WATCHING : PLACE_SEATED;

    CHECK(world,
          heard->version > 1 ? heard->place.kind == kind : match->rules.mode == MODE_CLASSIC);
}

static bool is_chatter(enum verb verb)
{
    return verb == VERB_PING || verb == VERB_PONG || verb == VERB_LOBBY ||
           message_verb_version(verb) > 1;
}

static void hear_conversation(struct world *world, struct heard_lines *heard,
                              const struct message *message)
{
    const enum verb verb = message->verb;

    CHECK(world, heard->expected == VERB_UNKNOWN || heard->expected == verb);
    CHECK(world, heard->version != 1 || message_verb_version(verb) == 1);
    heard->expected = VERB_UNKNOWN;
    if (verb == VERB_WELCOME)
        hear_welcome(world, heard, &message->greeting);
    else if (verb == VERB_STATE)
        heard->place = message->place;
    else if (verb == VERB_MATCH)
        check_match(world, heard, &message->match);
    else if (verb == VERB_WAIT)
        CHECK(world, heard->version == 1 || heard->place.kind == PLACE_WAITING);
    else if (verb == VERB_ERR)
        hear_error(world, heard, message->err.code);
    else if (verb == VERB_BYE)
        world->upset_at = world->now;
    else if (verb == VERB_CHALLENGE)
        world->challenge_at = world->now;
    else if (verb == VERB_RUNS)
        heard->next_run = message->next_run;
    heard->news_count = verb == VERB_RUNS ? 0 : heard->news_count + (verb == VERB_NEWS);

    hear_answer(world, heard, &message->tag);
    if (heard->version > 1 && (verb == VERB_WELCOME || changes_place(message)))
        heard->expected = VERB_STATE;
    if (verb == VERB_LEFT || verb == VERB_ABORT)
        heard->table_closed = true;
    else if (verb == VERB_MATCH || leaves_table(heard, message))
        heard->table_closed = false;
    if (!is_chatter(verb))
        heard->quiet_since = NEVER;
}

void oracle_hear(struct world *world, struct channel *channel, struct bytes output)
{
    struct heard_lines *heard = &channel->heard_lines;
    struct message message;
    struct bytes line;
    struct err err;

    while (lines_next(&heard->reader, &output, &line) == LINE_READY) {
        CHECK(world, message_parse(line, FROM_SERVER, &message, &err) == PARSE_OK);
        /* Nobody else has its token, so only an attempt that it gave up could replace it. */
        if (message.verb == VERB_BYE && message.bye.code == BYE_REPLACED)
            CHECK(world, !channel->actor);
        hear_conversation(world, heard, &message);
        oracle_race_hear(world, channel, &message);
        oracle_queue_hear(world, channel, &message);
        for (const struct sim_part *const *part = SIM_PARTS; *part; part++)
            if ((*part)->hear)
                (*part)->hear(world, channel, &message);
    }
}

void oracle_inspect(struct world *world)
{
    for (size_t i = 0; i < world->channels_used; i++) {
        const struct heard_lines *heard = &world->channels[i].heard_lines;
        if (!is_open(&world->channels[i]))
            continue;
        CHECK(world, heard->tag_count == 0 && heard->expected == VERB_UNKNOWN);
        CHECK(world, heard->version < 2 ||
                         (heard->place.kind == PLACE_SEATED) ==
                             (heard->stage != STAGE_NONE && heard->match.seat != SEAT_NONE));
        oracle_race_inspect(world, heard);
    }
    oracle_queue_inspect(world);
    for (size_t i = 0; i < world->actor_count; i++)
        oracle_client_inspect(world, &world->actors[i]);
    for (const struct sim_part *const *part = SIM_PARTS; *part; part++)
        if ((*part)->inspect)
            (*part)->inspect(world);
}
