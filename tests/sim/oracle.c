/* What must hold, judged from the lines on the wire and from what the clients show. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "amazeng/record.h"
#include "sim.h"

#define LONGEST_PENALTY (64 * SECOND)
#define WATCHER_PATIENCE (11 * SECOND) /* a second more than a watcher stays at a result */

enum { BREAKS_WITHOUT_PENALTY = 2, BURST = 32 };

void oracle_fail(const struct world *world, const char *condition, const char *file, int line)
{
    (void)fflush(stdout);
    (void)fprintf(stderr,
                  "%s:%d: at %" PRId64 " ms, failed: %s\nreplay it with: sim --seed %" PRIu64 "\n",
                  file, line, world->now, condition, world->seed);
    _Exit(EXIT_FAILURE);
}

static struct match_log *match_log_of(struct world *world, uint32_t id)
{
    CHECK(world, id < MAX_MATCHES);
    return &world->match_logs[id];
}

static bool is_seated(const struct heard_lines *heard_lines, enum stage stage)
{
    return heard_lines->stage == stage && heard_lines->match.seat != SEAT_NONE;
}

/* Counts both racers of a match that fell through, which is more than the lobby blames. */
static void leave_match(struct world *world, struct channel *channel, enum stage next)
{
    CHECK(world, !is_seated(&channel->heard_lines, STAGE_RUNNING)); /* its RESULT comes first */
    if (is_seated(&channel->heard_lines, STAGE_COUNTDOWN) &&
        channel->heard_lines.match.bot == BOT_NONE)
        channel->broken_matches++;
    channel->heard_lines.stage = next;
}

static void hear_go(struct world *world, struct heard_lines *heard_lines, const struct go *go)
{
    struct match_log *match_log = match_log_of(world, heard_lines->match.id);

    CHECK(world, heard_lines->stage == STAGE_COUNTDOWN);
    heard_lines->stage = STAGE_RUNNING;
    if (!match_log->maze) {
        struct maze_plan plan = heard_lines->match.rules.plan;
        plan.seed = go->seed;
        match_log->maze = maze_build(&plan);
        match_log->began = world->now;
        world->races++;
        CHECK(world, match_log->maze && !go->late);
    }
    CHECK(world, go->checksum == maze_checksum(match_log->maze));
    CHECK(world, go->late || match_log->began == world->now);
}

/* Steps that nobody was there to hear are taken on trust from the next snapshot. */
static void hear_step(struct world *world, const struct heard_lines *heard_lines,
                      const struct step *step)
{
    struct match_log *match_log = match_log_of(world, heard_lines->match.id);
    struct racer *racer = &match_log->racers[step->seat];
    const millis pace = heard_lines->match.pace;
    enum direction dir;

    CHECK(world, heard_lines->stage == STAGE_RUNNING);
    CHECK(world, maze_contains(match_log->maze, (int)step->x, (int)step->y));
    CHECK(world, step->ms >= step->count * pace && step->ms <= world->now - match_log->began);
    const cell_id cell = maze_cell(match_log->maze, (int)step->x, (int)step->y);
    if (step->count == racer->steps)
        CHECK(world, cell == racer->cell && step->ms == racer->stepped_at);
    if (step->count <= racer->steps)
        return;
    if (!step->sync) {
        CHECK(world, !match_log->over && step->count == racer->steps + 1);
        CHECK(world, maze_door_between(match_log->maze, racer->cell, cell, &dir));
        match_log->due[step->seat] =
            later(match_log->due[step->seat], step->ms - BURST * pace) + pace;
        CHECK(world, step->ms >= match_log->due[step->seat]);
    }
    *racer = (struct racer){cell, step->count, step->ms};
}

static void hear_result(struct world *world, struct heard_lines *heard_lines,
                        const struct result *result)
{
    struct match_log *match_log = match_log_of(world, heard_lines->match.id);
    millis out_at[SEATS];

    CHECK(world, heard_lines->stage == STAGE_RUNNING);
    heard_lines->stage = STAGE_OVER;
    CHECK(world, !match_log->over || memcmp(result, &match_log->result, sizeof *result) == 0);
    match_log->over = true;
    match_log->result = *result;

    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++)
        out_at[seat] = match_log->racers[seat].cell == maze_exit(match_log->maze)
                           ? match_log->racers[seat].stepped_at
                           : NEVER;
    if (result->ending == ENDING_EXIT)
        CHECK(world, result->winner != SEAT_NONE &&
                         out_at[result->winner] < out_at[other_seat(result->winner)]);
    else if (result->ending == ENDING_DRAW)
        CHECK(world, out_at[SEAT_0] == out_at[SEAT_1] && out_at[SEAT_0] != NEVER);
    else
        CHECK(world, out_at[SEAT_0] == NEVER &&
                         (out_at[SEAT_1] == NEVER || heard_lines->match.rules.trial));
}

static void note_place(struct heard_lines *heard, const struct message *message)
{
    if (message->verb == VERB_WELCOME)
        heard->version = message->greeting.version;
    else if (message->verb == VERB_STATE)
        heard->place = message->place;
    else if (message->verb == VERB_LEFT || message->verb == VERB_ABORT)
        heard->table_closed = true;
    else if (message->verb == VERB_MATCH ||
             (message->verb == VERB_OK && message->accepted == VERB_WATCH))
        heard->table_closed = false;
    if (message->verb != VERB_PING && message->verb != VERB_PONG && message->verb != VERB_LOBBY)
        heard->quiet_since = NEVER;
}

static bool changes_place(const struct message *ok)
{
    return ok->accepted == VERB_PLAY || ok->accepted == VERB_WATCH || ok->accepted == VERB_LEAVE;
}

static void hear_line(struct world *world, struct channel *channel, struct bytes line)
{
    struct heard_lines *heard_lines = &channel->heard_lines;
    struct message message;
    struct err err;

    CHECK(world, message_parse(line, FROM_SERVER, &message, &err) == PARSE_OK);
    note_place(heard_lines, &message);
    if (message.verb == VERB_MATCH) {
        leave_match(world, channel, STAGE_COUNTDOWN);
        heard_lines->match = message.match;
        heard_lines->matched_at = world->last_match_at = world->now;
        world->last_match = (uint32_t)later(world->last_match, message.match.id);
        if (message.match.bot == BOT_NONE && message.match.seat != SEAT_NONE)
            world->broken_matches[channel->network]++; /* until GO proves otherwise */
    } else if (message.verb == VERB_GO) {
        if (heard_lines->match.bot == BOT_NONE && heard_lines->match.seat != SEAT_NONE)
            world->broken_matches[channel->network]--;
        hear_go(world, heard_lines, &message.go);
    } else if (message.verb == VERB_AT) {
        hear_step(world, heard_lines, &message.step);
    } else if (message.verb == VERB_RESULT) {
        hear_result(world, heard_lines, &message.result);
    } else if ((message.verb == VERB_OK && changes_place(&message)) || message.verb == VERB_WAIT ||
               message.verb == VERB_ABORT) {
        leave_match(world, channel, STAGE_NONE);
    } else if (message.verb == VERB_ERR) {
        CHECK(world, message.err.code >= ERR_STATE && message.err.code != ERR_NAME);
    }
}

void oracle_hear(struct world *world, struct channel *channel, struct bytes output)
{
    struct bytes line;
    while (lines_next(&channel->heard_lines.reader, &output, &line) == LINE_READY)
        hear_line(world, channel, line);
}

static bool is_settled(const struct world *world, struct actor *actor)
{
    return is_awake(world, actor) && network_is_drained(actor);
}

static void inspect_place(struct world *world, const struct client *client,
                          const struct place *place)
{
    const struct session *session = &client->session;

    CHECK(world, session->queue.held == place->queued);
    CHECK(world, !place->queued || name_equal(&session->queue.room, &place->queue_room));
    CHECK(world, (session->phase == PHASE_WAITING) == (place->kind == PLACE_WAITING));
    CHECK(world, client_is_watching(client) == (place->kind == PLACE_WATCHING));
}

/* A watcher who is left at a race that is over, or was called off, has to ask for another. */
static void inspect_watcher(struct world *world, const struct actor *actor)
{
    struct heard_lines *heard = &actor->channel->heard_lines;
    const bool in_room = actor->client.session.watching.room.text[0];

    if (heard->quiet_since == NEVER) /* the client has only now read the last of it */
        heard->quiet_since = world->now;
    if (heard->table_closed || (heard->stage == STAGE_OVER && !in_room))
        CHECK(world,
              world->now - later(heard->quiet_since, actor->frozen_until) <= WATCHER_PATIENCE);
}

static void inspect_agreement(struct world *world, const struct actor *actor)
{
    const struct client *client = &actor->client;
    const struct heard_lines *heard_lines = &actor->channel->heard_lines;

    CHECK(world, !client_is_asking(client) && client->session.phase != PHASE_CONNECTING);
    if (heard_lines->version > 1)
        inspect_place(world, client, &heard_lines->place);
    if (client->scene.stage != STAGE_NONE && client_is_watching(client))
        CHECK(world, client->scene.match.id == heard_lines->match.id &&
                         client->scene.stage == heard_lines->stage);
    CHECK(world, client_is_racing(client) == (is_seated(heard_lines, STAGE_COUNTDOWN) ||
                                              is_seated(heard_lines, STAGE_RUNNING)));
    if (is_seated(heard_lines, STAGE_COUNTDOWN))
        CHECK(world, world->now - heard_lines->matched_at <=
                         later(world->config.countdown, world->config.timeout / 3));
    if (!is_seated(heard_lines, STAGE_RUNNING))
        return;

    /* Steps are held for one pace at most, so after that a guess has to be the truth. */
    const struct match_log *match_log = match_log_of(world, heard_lines->match.id);
    const struct racer *truth = &match_log->racers[heard_lines->match.seat];
    if (world->now > later(actor->channel->heard_at, match_log->began + truth->stepped_at) +
                         heard_lines->match.pace)
        CHECK(world, scene_position(&client->scene, heard_lines->match.seat) == truth->cell &&
                         client->scene.racers[heard_lines->match.seat].steps == truth->steps);
}

static bool may_be_penalised(const struct world *world, const struct actor *actor)
{
    return (actor->network > 0 ? world->broken_matches[actor->network]
                               : actor->channel->broken_matches) > BREAKS_WITHOUT_PENALTY;
}

static void inspect_pairing(struct world *world, struct actor *actor)
{
    for (struct actor *other = world->actors; other < actor; other++) {
        if (is_settled(world, other) && other->client.session.queue.held &&
            text_equal_nocase(other->client.session.queue.room.text,
                              actor->client.session.queue.room.text)) {
            CHECK(world, may_be_penalised(world, actor) || may_be_penalised(world, other));
            CHECK(world,
                  world->now - world->last_match_at <= LONGEST_PENALTY + world->config.timeout);
        }
    }
}

void oracle_inspect(struct world *world)
{
    for (struct actor *actor = world->actors; actor < world->actors + world->actor_count; actor++) {
        CHECK(world,
              !actor->client.session.queue.held || actor->client.connection.state == CONNECTION_UP);
        if (!is_settled(world, actor))
            continue;
        inspect_agreement(world, actor);
        if (client_is_watching(&actor->client))
            inspect_watcher(world, actor);
        if (actor->client.session.queue.held)
            inspect_pairing(world, actor);
    }
}

/* Whatever happened to the connection, what a player heard makes a valid record. */
void oracle_check_record(struct world *world, const struct transcript *race)
{
    const struct record written = {.date = "2026-12-25T10:00:00Z", .race = *race};
    struct record_fault fault = {0};
    struct buffer text = {0};
    struct record read;

    CHECK(world, record_write(&written, &text));
    const bool valid = record_read(buffer_bytes(&text), &read, &fault);
    if (!valid)
        printf("%.*sline %zu: %s\n", (int)text.length, text.data, fault.line, fault.reason);
    CHECK(world, valid && read.race.count == race->count);
    transcript_free(&read.race);
    buffer_clear(&text);
}
