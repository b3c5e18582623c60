/* The player's life and its clock. */
#include <stdarg.h>
#include <stdio.h>

#include "internal.h"

#define IDLE_LIMIT (CLIENT_IDLE_MINUTES * MINUTE)
#define IDLE_TEXT QUOTE(CLIENT_IDLE_MINUTES) " minutes without a key"
#define SECOND_QUIT_LIMIT (3 * SECOND)
#define HOST_WARNING_LIMIT (10 * SECOND) /* there is more to read */

void client_start(struct client *client, const struct client_config *config, millis now)
{
    client->config = *config;
    client->now = client->last_key_at = now;
    client->move_on_at = client->notice_until = NEVER;
    client->goal = config->intent;
    if (config->intent == INTENT_WATCH)
        client->watched_room = config->room;
    if (config->name.text[0])
        client_take_name(client, &config->name);
}

void client_take_name(struct client *client, const struct name *name)
{
    client->config.name = *name;
    client->phase = PHASE_CONNECTING;
    connection_dial(client);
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
    client->now = now;
}

void client_touch(struct client *client)
{
    client->last_key_at = client->now;
}

static millis idle_at(const struct client *client)
{
    return client->queued || client->config.guest ? client->last_key_at + IDLE_LIMIT : NEVER;
}

static millis quit_lapses_at(const struct client *client)
{
    if (client->quitting == QUIT_NOT_ASKED)
        return NEVER;
    return client->quit_asked_at + (client->has_company ? HOST_WARNING_LIMIT : SECOND_QUIT_LIMIT);
}

static void give_up_chair(struct client *client)
{
    if (client->config.guest) {
        client_quit(client);
        text_format(client->last_words, sizeof client->last_words, "Goodbye after " IDLE_TEXT);
        return;
    }
    client->queued = false;
    request_set(client, INTENT_LEAVE);
    client_notify(client, "You stepped out of the queue after " IDLE_TEXT ".");
}

void client_tick(struct client *client)
{
    if (!client->done && client->now >= idle_at(client))
        give_up_chair(client);
    if (client->done)
        return;
    /* A host whose server does not answer has nobody to warn. */
    if (client->now >= quit_lapses_at(client) && client->quitting == QUIT_COUNTING)
        client_quit(client);
    if (client->now >= quit_lapses_at(client))
        client->quitting = QUIT_NOT_ASKED;
    if (client->now >= client->notice_until) {
        client->notice[0] = '\0';
        client->notice_until = NEVER;
    }
    if (client->now >= client->move_on_at)
        watcher_move_on(client);
    prediction_tick(client);
    connection_tick(client);
}

millis client_deadline(const struct client *client)
{
    const millis deadlines[] = {
        idle_at(client),    quit_lapses_at(client),      client->notice_until,
        client->move_on_at, prediction_deadline(client), connection_deadline(client)};
    millis deadline = NEVER;
    for (size_t i = 0; i < COUNT_OF(deadlines) && !client->done; i++)
        deadline = earlier(deadline, deadlines[i]);
    return deadline;
}

void client_quit(struct client *client)
{
    if (client->done)
        return;
    if (client_is_racing(client) && client->scene.stage == STAGE_RUNNING)
        text_format(client->last_words, sizeof client->last_words, "You left the race");
    connection_tell(client, VERB_QUIT);
    client->done = true;
}

void client_fail(struct client *client, const char *format, ...)
{
    if (client->done)
        return;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(client->error, sizeof client->error, format, arguments);
    va_end(arguments);
    client_quit(client);
}

void client_notify(struct client *client, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(client->notice, sizeof client->notice, format, arguments);
    va_end(arguments);
    client->notice_until = NEVER;
}

bool client_take_finished(struct client *client, struct transcript *transcript)
{
    *transcript = client->finished;
    client->finished = (struct transcript){0};
    return transcript->match.names[SEAT_0].text[0] != '\0';
}

bool client_is_watching(const struct client *client)
{
    return client->phase == PHASE_SEEKING ||
           (client->phase == PHASE_MATCH && client->scene.match.seat == SEAT_NONE);
}

bool client_is_racing(const struct client *client)
{
    return client->phase == PHASE_MATCH && !client_is_watching(client) &&
           client->scene.stage != STAGE_OVER;
}
