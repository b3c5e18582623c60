/* Once nothing is on its way, a client must agree with what the server has told it. */
#include <stdio.h>

#include "amazeng/record.h"
#include "sim.h"

#define MAX_STAY_AT_RESULT (11 * SECOND) /* a second more than a watcher stays at a result */

static void inspect_place(struct world *world, const struct client *client,
                          const struct place *place)
{
    const struct location *location = &client->location;

    CHECK(world, location->queue.joined == place->queued);
    CHECK(world, !place->queued || name_equal(&location->queue.room, &place->queue_room));
    CHECK(world, (location->phase == PHASE_WAITING) == (place->kind == PLACE_WAITING));
    CHECK(world, client_is_watching(client) == (place->kind == PLACE_WATCHING));
}

/* A watcher who is left at a race that is over, or was called off, has to ask for another. */
static void inspect_watcher(struct world *world, const struct actor *actor)
{
    struct heard_lines *heard = &actor->channel->heard_lines;
    const bool in_room = actor->client.location.watched_room.text[0];

    if (heard->quiet_since == NEVER) /* the client has only now read the last of it */
        heard->quiet_since = world->now;
    if (heard->table_closed || (heard->stage == STAGE_OVER && !in_room))
        CHECK(world,
              world->now - later(heard->quiet_since, actor->frozen_until) <= MAX_STAY_AT_RESULT);
}

/* A step is queued for no longer than it costs, so after that a prediction has to be the truth. */
static void inspect_prediction(struct world *world, const struct actor *actor)
{
    const struct scene *scene = &actor->client.scene;
    const struct match *match = &actor->channel->heard_lines.match;
    const struct match_log *log = oracle_match_log(world, match->id);
    const struct racer *truth = &log->racers[match->seat];
    const millis cost = race_step_cost(match->rules.mode, match->pace);

    if (world->now > later(actor->channel->heard_at, log->step_heard_at[match->seat]) + cost)
        CHECK(world, scene_position(scene, match->seat) == truth->cell &&
                         scene->racers[match->seat].steps == truth->steps);
}

/* Resumed or watched from the middle, a result blames wrong turns just when steps were wasted. */
static void inspect_wrong_turns(struct world *world, const struct scene *scene, enum seat seat)
{
    const struct wrong_turns *turns = &scene->wrong_turns[seat];
    const int64_t wasted =
        (int64_t)scene->racers[seat].steps + scene_to_go(scene, seat) - scene_route_length(scene);

    if (!turns->incomplete)
        CHECK(world, (turns->count > 0) == (wasted > 0) && 2 * (int64_t)turns->count <= wasted);
}

static void inspect_agreement(struct world *world, const struct actor *actor)
{
    const struct client *client = &actor->client;
    const struct heard_lines *heard = &actor->channel->heard_lines;

    CHECK(world, !client_is_asking(client) && client->location.phase != PHASE_CONNECTING);
    inspect_place(world, client, &heard->place);
    CHECK(world, name_equal(&client->club.runs.next.owner, &heard->next_run.owner) &&
                     client->club.runs.news_count == heard->news_count);
    if (client->scene.stage != STAGE_NONE && client_is_watching(client))
        CHECK(world,
              client->scene.match.id == heard->match.id && client->scene.stage == heard->stage);
    CHECK(world, client_is_racing(client) ==
                     (is_seated(heard, STAGE_COUNTDOWN) || is_seated(heard, STAGE_RUNNING)));
    if (is_seated(heard, STAGE_OVER))
        CHECK(world, client_holds_seat(client) == (heard->next_match_at != NEVER));
    if (is_seated(heard, STAGE_RUNNING))
        inspect_prediction(world, actor);
    for (enum seat seat = SEAT_0; seat <= SEAT_1 && client->scene.stage == STAGE_OVER; seat++)
        inspect_wrong_turns(world, &client->scene, seat);
}

void oracle_client_inspect(struct world *world, struct actor *actor)
{
    const struct client *client = &actor->client;

    CHECK(world, !client->location.queue.joined || client->connection.state == CONNECTION_UP);
    if (!is_awake(world, actor) || !network_is_drained(actor))
        return;
    inspect_agreement(world, actor);
    if (client_is_watching(client) && !client_is_projector(client))
        inspect_watcher(world, actor);
}

/* Whatever happened to the connection, what a player heard makes a valid record. */
void oracle_check_record(struct world *world, const struct transcript *race)
{
    const struct record written = {.date = "2026-12-25T10:00:00Z", .race = *race};
    struct stored_fault fault = {0};
    struct buffer text = {0};
    struct record read;

    CHECK(world, record_write(&written, &text));
    const bool valid = record_read(buffer_bytes(&text), &read, &fault);
    if (!valid)
        printf("%.*sline %u: %s\n", (int)text.length, text.data, fault.line, fault.reason);
    CHECK(world, valid && read.race.count == race->count);
    transcript_free(&read.race);
    buffer_clear(&text);
}
