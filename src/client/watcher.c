#include "watcher.h"

#include "location.h"
#include "request.h"

#define STAY_AT_RESULT (10 * SECOND) /* time for a rematch, before looking for another race */
#define STAY_WHEN_DESERTED (5 * SECOND)

/* The server sends nothing more until we ask again. */
static bool is_table_closed(const struct scene *scene)
{
    return scene->stage == STAGE_NONE || scene->rematch == REMATCH_RIVAL_LEFT ||
           scene->rematch == REMATCH_CONNECTION_LOST;
}

static void move_on_in(struct client *client, millis span)
{
    session_update(client,
                   (struct session_event){.kind = SESSION_MOVE_ON_AT, .at = client->now + span});
}

/* Whoever chose a room stays with it for as long as its table lasts. */
void watcher_plan_move(struct client *client)
{
    if (!client_is_watching(client) || client_is_projector(client))
        return;
    if (is_table_closed(&client->scene))
        move_on_in(client, client->scene.stage == STAGE_NONE ? 0 : STAY_WHEN_DESERTED);
    else if (!client->session.watching.room.text[0])
        move_on_in(client, STAY_AT_RESULT);
}

/* Keeps the race whose id comes soonest after the one on the screen. Unsigned ids wrap round. */
void watcher_on_race(struct client *client, const struct message *message)
{
    const uint32_t id = message->match.id;
    const uint32_t current = client->scene.match.id;

    if (!client_is_watching(client) || id == current)
        return;
    const uint32_t next = client->session.watching.next;
    if (next == 0 || id - current < next - current)
        session_update(client, (struct session_event){.kind = SESSION_NEXT_RACE, .race = id});
}

void watcher_on_listed(struct client *client)
{
    if (!client_is_watching(client))
        return;
    const uint32_t next = client->session.watching.next;
    session_update(client, (struct session_event){.kind = SESSION_NEXT_RACE, .race = 0});
    if (next == 0)
        client_notify_briefly(client, "No other race is running.");
    else if (!client_is_asking(client))
        request_ask(client, (struct ask){INTENT_WATCH, .race = next});
}

millis watcher_deadline(const struct client *client)
{
    return client_is_watching(client) && !client_is_asking(client)
               ? client->session.watching.move_on_at
               : NEVER;
}

/* The time is set again first, so that a request that comes to nothing is tried again. */
void watcher_tick(struct client *client)
{
    if (client->now < watcher_deadline(client))
        return;
    const bool closed = is_table_closed(&client->scene);
    move_on_in(client, closed ? STAY_WHEN_DESERTED : STAY_AT_RESULT);
    request_ask(client, (struct ask){closed ? INTENT_WATCH : INTENT_LIST,
                                     .room = client->session.watching.room});
}
