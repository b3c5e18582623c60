#include "location.h"

static struct queue_place queue_place_from(const struct client *client, const struct place *place)
{
    struct queue_place queue = client->session.queue;
    if (!place->queued)
        return (struct queue_place){0};
    if (!queue.joined)
        queue = (struct queue_place){.joined = true, .since = client->now};
    queue.room = place->queue_room;
    if (place->kind == PLACE_WAITING)
        queue.rules = place->rules;
    return queue;
}

static struct session at_place(const struct client *client, const struct place *place)
{
    const struct session *now = &client->session;
    struct session next = {.phase = PHASE_IDLE};

    switch (place->kind) {
    case PLACE_WAITING:
        next.phase = PHASE_WAITING;
        break;
    case PLACE_SEATED:
        next = now->phase == PHASE_SEATED ? *now : (struct session){.phase = PHASE_SEATED};
        break;
    case PLACE_WATCHING:
        next = now->phase == PHASE_WATCHING
                   ? *now
                   : (struct session){.phase = PHASE_WATCHING, .watching.move_on_at = NEVER};
        next.watching.room = place->room;
        break;
    case PLACE_IDLE:
    case PLACE_UNKNOWN:
        /* After a reconnection a result stays on the screen, and a request goes on connecting. */
        if ((now->phase == PHASE_SEATED && !client_holds_seat(client) && !now->queue.joined) ||
            (now->phase == PHASE_CONNECTING && client_is_asking(client)))
            next = *now;
        break;
    }
    next.queue = queue_place_from(client, place);
    return next;
}

static struct session next_session(const struct client *client, struct session_event event)
{
    struct session next = client->session;
    const bool watching = next.phase == PHASE_WATCHING;

    switch (event.kind) {
    case SESSION_PLACE:
        return at_place(client, event.place);
    case SESSION_PLACE_DUE:
        return (struct session){.phase = PHASE_CONNECTING, .queue = next.queue};
    case SESSION_NO_PLACE:
        return (struct session){.phase = PHASE_IDLE};
    case SESSION_DISCONNECTED:
        next.queue = (struct queue_place){0};
        break;
    case SESSION_MATCH:
        if (watching)
            next.watching.move_on_at = NEVER;
        else
            next.seated.warm_up = next.queue.joined && event.match->bot != BOT_NONE;
        break;
    case SESSION_MOVE_ON_AT:
        if (watching)
            next.watching.move_on_at = event.at;
        break;
    case SESSION_NEXT_RACE:
        if (watching)
            next.watching.next = event.race;
        break;
    }
    return next;
}

void session_update(struct client *client, struct session_event event)
{
    const struct session next = next_session(client, event);
    const bool left_queue =
        event.kind == SESSION_PLACE && client->session.queue.joined && !next.queue.joined;

    if (next.phase != client->session.phase || left_queue)
        scene_free(&client->scene);
    client->session = next;
}

bool client_is_watching(const struct client *client)
{
    return client->session.phase == PHASE_WATCHING;
}

bool client_is_racing(const struct client *client)
{
    return client->session.phase == PHASE_SEATED && client->scene.stage != STAGE_OVER;
}

bool client_holds_seat(const struct client *client)
{
    const struct scene *scene = &client->scene;
    return client_is_racing(client) ||
           (client->session.phase == PHASE_SEATED && scene->next_race_at != NEVER &&
            !scene->series_over && scene->rematch != REMATCH_RIVAL_LEFT);
}

bool client_is_free(const struct client *client)
{
    const enum phase phase = client->session.phase;
    return phase != PHASE_NAMING && phase != PHASE_CONNECTING && !client_holds_seat(client);
}
