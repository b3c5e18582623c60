#include "location.h"

bool client_is_watching(const struct client *client)
{
    return client->location.phase == PHASE_WATCHING;
}

bool client_is_racing(const struct client *client)
{
    return client->location.phase == PHASE_RACING;
}

bool client_holds_seat(const struct client *client)
{
    return client_is_racing(client) || client->location.phase == PHASE_BETWEEN_RACES;
}

bool client_is_seated(const struct client *client)
{
    return client_holds_seat(client) || client->location.phase == PHASE_AT_RESULT;
}

bool client_is_free(const struct client *client)
{
    const enum phase phase = client->location.phase;
    return phase != PHASE_NAMING && phase != PHASE_CONNECTING && !client_holds_seat(client);
}

/* The scene belongs to the old place, and goes with it. The place in the queue is kept. */
static void move_to(struct client *client, enum phase phase)
{
    scene_free(&client->scene);
    client->location = (struct location){.phase = phase, .queue = client->location.queue};
}

static void update_queue(struct client *client, const struct place *place)
{
    struct queue_place *queue = &client->location.queue;

    if (!place->queued) {
        location_leave_queue(client);
        return;
    }
    if (!queue->joined || !name_equal(&queue->room, &place->queue_room))
        *queue = (struct queue_place){.joined = true, .since = client->now};
    queue->room = place->queue_room;
    if (place->kind == PLACE_WAITING)
        queue->rules = place->rules;
}

/* A new connection starts idle. That must not remove a result, or end the wait for an answer. */
static bool stays_when_idle(const struct location *location, bool asking)
{
    return (location->phase == PHASE_AT_RESULT && !location->queue.joined) ||
           (location->phase == PHASE_CONNECTING && asking);
}

void location_set_place(struct client *client, const struct place *place, bool asking)
{
    struct location *location = &client->location;
    /* A challenge takes the player out of the queue, and from the race that filled the wait. */
    const bool left_queue = location->queue.joined && !place->queued;

    switch (place->kind) {
    case PLACE_WAITING:
        move_to(client, PHASE_WAITING);
        break;
    case PLACE_SEATED:
        if (!client_is_seated(client) || left_queue)
            move_to(client, PHASE_RACING);
        break;
    case PLACE_WATCHING:
        if (!client_is_watching(client) || left_queue)
            move_to(client, PHASE_WATCHING);
        location->watched_room = place->room;
        break;
    case PLACE_IDLE:
    case PLACE_UNKNOWN:
        if (!stays_when_idle(location, asking))
            move_to(client, PHASE_IDLE);
        break;
    }
    update_queue(client, place);
}

void location_await_place(struct client *client)
{
    move_to(client, PHASE_CONNECTING);
}

void location_set_idle(struct client *client)
{
    move_to(client, PHASE_IDLE);
    location_leave_queue(client);
}

void location_leave_queue(struct client *client)
{
    if (client->location.queue.joined)
        client->location.queue = (struct queue_place){0};
}

void location_begin_match(struct client *client, const struct match *match)
{
    scene_match(&client->scene, match, client->now);
    client->scene.date = client_server_date(client);
    if (client_is_seated(client))
        client->location.phase = PHASE_RACING;
}

void location_abort_watched_match(struct client *client)
{
    scene_free(&client->scene);
}

enum scene_start location_start_race(struct client *client, const struct go *go)
{
    return scene_go(&client->scene, go, client->now);
}

void location_end_race(struct client *client, const struct result *result)
{
    scene_result(&client->scene, result);
    client->scene.next_race_at = result->next > 0 ? client->now + result->next : NEVER;
    if (client_is_seated(client))
        client->location.phase = result->next > 0 ? PHASE_BETWEEN_RACES : PHASE_AT_RESULT;
}

static void expect_no_next_race(struct client *client)
{
    if (client->location.phase == PHASE_BETWEEN_RACES)
        client->location.phase = PHASE_AT_RESULT;
}

void location_end_series(struct client *client, const struct series_result *series)
{
    scene_series_over(&client->scene, series);
    expect_no_next_race(client);
}

void location_close_table(struct client *client, enum rematch reason)
{
    scene_rematch_news(&client->scene, reason);
    expect_no_next_race(client);
}
