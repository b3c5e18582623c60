/* Starts and ends a client, and runs its timers. */
#include <string.h>

#include "client_club.h"
#include "connection.h"
#include "notice.h"
#include "prediction.h"
#include "request.h"
#include "watcher.h"

#define IDLE_LIMIT (CLIENT_IDLE_MINUTES * MINUTE)
#define IDLE_WARNING (IDLE_LIMIT - MINUTE)
#define IDLE_TEXT QUOTE(CLIENT_IDLE_MINUTES) " minutes without a key"

void client_start(struct client *client, const struct client_config *config, millis now)
{
    const bool is_for_anybody = config->intent == INTENT_QUEUE && !config->room.text[0];

    memset(client, 0, sizeof *client); /* a compound literal would put a whole scene on the stack */
    client->config = config;
    client->choices = (struct choices){
        .name = config->name, .room = config->room, .rules = config->rules, .level = config->level};
    client->now = client->last_key_at = now;
    notice_clear(client);
    client_club_reset(client);
    if (config->intent == INTENT_ARENA)
        client_join_arena(client, config->arena_length);
    else if (!(config->guest && is_for_anybody)) /* such a guest has only logged in */
        request_ask(client,
                    (struct ask){config->intent, config->room, .tries_arena = is_for_anybody});
    if (config->name.text[0])
        client_take_name(client, &config->name);
}

void client_free(struct client *client)
{
    scene_free(&client->scene);
    transcript_free(&client->transcript);
    transcript_free(&client->finished);
    buffer_clear(&client->connection.output);
}

void client_set_time(struct client *client, millis now)
{
    connection_skip_stop(client, now);
    client->now = now;
}

static bool is_warned_of_idleness(const struct client *client)
{
    return client->config->guest && client->now >= client->last_key_at + IDLE_WARNING;
}

void client_touch(struct client *client)
{
    if (is_warned_of_idleness(client))
        notice_clear(client);
    client->last_key_at = client->now;
    client_club_on_key(client);
}

void client_move(struct client *client, struct move_input input)
{
    if (client_is_racing(client))
        notice_cancel_quit(client); /* q is easily hit in place of w or a */
    prediction_move(client, input);
}

static millis idle_deadline(const struct client *client)
{
    if (client->config->guest && !is_warned_of_idleness(client))
        return client->last_key_at + IDLE_WARNING;
    return client->location.queue.joined || client->config->guest ? client->last_key_at + IDLE_LIMIT
                                                                  : NEVER;
}

/* An absent player must not be paired with anybody, and an absent guest must not stay for ever. */
static void stop_for_idleness(struct client *client)
{
    client->last_key_at = client->now;
    if (client->config->guest) {
        client_quit(client);
        text_format(client->exit_message, sizeof client->exit_message, "Goodbye after " IDLE_TEXT);
    } else {
        client_ask(client, INTENT_LEAVE);
        client_notify(client, "You stepped out of the queue after " IDLE_TEXT ".");
    }
}

void client_tick(struct client *client)
{
    if (!client->done && client->now >= idle_deadline(client))
        stop_for_idleness(client);
    if (client->done)
        return;
    notice_tick(client);
    if (is_warned_of_idleness(client))
        client_notify(client, "Still there? Press a key, or this visit ends within a minute.");
    watcher_tick(client);
    client_club_tick(client);
    prediction_tick(client);

    const char *failure = connection_tick(client);
    if (failure)
        client_disconnected(client, failure);
}

millis client_deadline(const struct client *client)
{
    const millis deadlines[] = {idle_deadline(client),       notice_deadline(client),
                                watcher_deadline(client),    client_club_deadline(client),
                                prediction_deadline(client), connection_deadline(client)};
    millis deadline = NEVER;

    for (size_t i = 0; i < COUNT_OF(deadlines) && !client->done; i++)
        deadline = earlier(deadline, deadlines[i]);
    return deadline;
}

void client_sent(struct client *client, size_t count)
{
    buffer_consume(&client->connection.output, count);
}

bool client_take_finished(struct client *client, struct transcript *transcript)
{
    *transcript = client->finished;
    client->finished = (struct transcript){0};
    return transcript->match.names[SEAT_0].text[0] != '\0';
}
