#include "watcher.h"

#include "request.h"

#define STAY_AT_RESULT (10 * SECOND) /* time for a rematch, before looking for another race */
#define STAY_AT_CLOSED_TABLE (5 * SECOND)

#define PROJECTOR_STAY_AT_RESULT (6 * SECOND)

/* Between a projector's requests. The range lets one share a wake-up with the tick of a clock. */
#define PROJECTOR_INTERVAL (2 * SECOND)
#define LONGEST_PROJECTOR_INTERVAL (3 * SECOND)

void watcher_reset(struct client *client)
{
    client->watcher.move_on_at = NEVER;
    client->watcher.next_race = 0;
}

/* The server sends nothing more until we ask again. */
static bool is_table_closed(const struct scene *scene)
{
    return scene->stage == STAGE_NONE || scene->rematch == REMATCH_RIVAL_LEFT ||
           scene->rematch == REMATCH_CONNECTION_LOST;
}

static void move_on_in(struct client *client, millis span)
{
    client->watcher.move_on_at = client->now + span;
}

/* A watcher of a room stays for as long as the room's table is open. */
void watcher_plan_move(struct client *client)
{
    if (!client_is_watching(client) || client_is_projector(client))
        return;
    if (is_table_closed(&client->scene))
        move_on_in(client, client->scene.stage == STAGE_NONE ? 0 : STAY_AT_CLOSED_TABLE);
    else if (!client->location.watched_room.text[0])
        move_on_in(client, STAY_AT_RESULT);
}

/* Once for each race, since the server may pass it over and start the bot's race afresh. */
static void projector_on_race(struct client *client, const struct match *match)
{
    if (match->bot == BOT_NONE && match->id > client->watcher.newest_race) {
        client->watcher.newest_race = match->id;
        request_ask(client, (struct ask){.intent = INTENT_PROJECT});
    }
}

/* Keeps the race whose id comes soonest after the one on the screen. Unsigned ids wrap round. */
void watcher_on_race(struct client *client, const struct message *message)
{
    const uint32_t id = message->match.id;
    const uint32_t current = client->scene.match.id;

    if (client_is_projector(client)) {
        projector_on_race(client, &message->match);
        return;
    }
    if (!client_is_watching(client) || id == current)
        return;
    const uint32_t next = client->watcher.next_race;
    if (next == 0 || id - current < next - current)
        client->watcher.next_race = id;
}

void watcher_on_listed(struct client *client)
{
    if (!client_is_watching(client) || client_is_projector(client))
        return;
    const uint32_t next = client->watcher.next_race;
    client->watcher.next_race = 0;
    if (next == 0)
        client_notify_briefly(client, "No other race is running.");
    else if (!client_is_asking(client))
        request_ask(client, (struct ask){INTENT_WATCH, .race = next});
}

static millis move_on_deadline(const struct client *client)
{
    return client_is_watching(client) && !client_is_asking(client) ? client->watcher.move_on_at
                                                                   : NEVER;
}

/* The time is set again first, so that a request that finds no race is tried again. */
static void move_on_if_due(struct client *client)
{
    if (client->now < move_on_deadline(client))
        return;
    const bool closed = is_table_closed(&client->scene);
    move_on_in(client, closed ? STAY_AT_CLOSED_TABLE : STAY_AT_RESULT);
    request_ask(client, (struct ask){closed ? INTENT_WATCH : INTENT_LIST,
                                     .room = client->location.watched_room});
}

static bool shows_bot_race(const struct scene *scene)
{
    return scene->stage != STAGE_NONE && scene->match.bot != BOT_NONE;
}

/* A bot's steps are no sign that anybody is there. */
static millis projector_leaves_at(const struct scene *scene)
{
    switch (scene->stage) {
    case STAGE_RUNNING:
        return scene->began + FEATURED_STALL +
               later(scene->racers[SEAT_0].stepped_at,
                     shows_bot_race(scene) ? 0 : scene->racers[SEAT_1].stepped_at);
    case STAGE_OVER:
        return scene->began + scene->result.ms + PROJECTOR_STAY_AT_RESULT;
    case STAGE_COUNTDOWN:
        return NEVER;
    default:
        return 0;
    }
}

static millis projector_asks_at(const struct client *client, millis interval)
{
    if (!client_is_projector(client) || client_is_asking(client) ||
        client->connection.state != CONNECTION_UP)
        return NEVER;
    return later(client->requests.sent_at + interval,
                 shows_bot_race(&client->scene) ? 0 : projector_leaves_at(&client->scene));
}

/*
 * It leaves a race before it looks for the next, so that the standings get the whole screen. While
 * it shows a bot, it looks in the list for a race between people.
 */
static void projector_tick(struct client *client)
{
    if (client->connection.state != CONNECTION_UP) /* a server that restarts counts from 1 again */
        client->watcher.newest_race = 0;
    if (client->now < projector_asks_at(client, PROJECTOR_INTERVAL))
        return;

    enum intent intent = INTENT_PROJECT;
    if (client->scene.stage != STAGE_NONE)
        intent = client->now < projector_leaves_at(&client->scene) ? INTENT_LIST : INTENT_LEAVE;
    request_ask(client, (struct ask){.intent = intent});
}

void watcher_tick(struct client *client)
{
    move_on_if_due(client);
    projector_tick(client);
}

millis watcher_deadline(const struct client *client)
{
    return earlier(move_on_deadline(client), projector_asks_at(client, LONGEST_PROJECTOR_INTERVAL));
}
