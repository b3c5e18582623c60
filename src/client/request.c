#include "request.h"

#include <inttypes.h>
#include <string.h>

#include "connection.h"
#include "location.h"
#include "notice.h"
#include "quit.h"

static bool is_answer_due(const struct requests *requests)
{
    return requests->due.text[0] != '\0';
}

bool client_is_asking(const struct client *client)
{
    return client->requests.next.intent != INTENT_NONE || is_answer_due(&client->requests);
}

static struct message message_for(const struct client *client, const struct ask *ask)
{
    const struct client_config *config = &client->config;
    /* With queue=1 the server refuses a request that crosses a MATCH, as from a challenge. */
    const bool keep_place = client->session.queue.joined || client_has_club(client);
    struct message message = {.verb = VERB_PLAY};

    switch (ask->intent) {
    case INTENT_QUEUE:
        if (ask->room.text[0]) /* the public queue plays the server's rules */
            message.request = (struct request){.room = ask->room, .rules = config->rules};
        break;
    case INTENT_BOT:
        message.request = (struct request){
            .bot = config->level, .rules = config->rules, .keep_place = keep_place};
        break;
    case INTENT_GHOST:
        message.request = (struct request){.bot = BOT_GHOST, .rules = ask->rules};
        break;
    case INTENT_WATCH:
        message.verb = VERB_WATCH;
        message.request =
            (struct request){.room = ask->room, .race = ask->race, .keep_place = keep_place};
        break;
    case INTENT_PROJECT:
        message = (struct message){.verb = VERB_WATCH, .request.featured = true};
        break;
    case INTENT_REMATCH:
        message.verb = VERB_AGAIN;
        break;
    case INTENT_LIST:
        message.verb = VERB_LIST;
        break;
    default:
        message.verb = VERB_LEAVE;
        break;
    }
    return message;
}

void request_send_next(struct client *client)
{
    struct requests *requests = &client->requests;
    if (requests->next.intent == INTENT_NONE || is_answer_due(requests) ||
        client->connection.state != CONNECTION_UP)
        return;

    struct message message = message_for(client, &requests->next);
    text_format(message.tag.text, sizeof message.tag.text, "%" PRIu32, ++requests->count);
    requests->due = message.tag;
    requests->last = requests->next;
    requests->sent_at = client->now;
    request_cancel_next(client);
    connection_send(client, &message);
}

void request_cancel_next(struct client *client)
{
    client->requests.next = (struct ask){.intent = INTENT_NONE};
}

/* These are about the table that we are at: they move nobody, and mean nothing at another. */
static bool stays_at_table(enum intent intent)
{
    return intent == INTENT_REMATCH || intent == INTENT_LIST;
}

void request_ask(struct client *client, struct ask ask)
{
    const bool up = client->connection.state == CONNECTION_UP;

    if (stays_at_table(ask.intent) && (!up || client_is_asking(client)))
        return;
    client->requests.next = ask;
    if (!up && client->session.phase != PHASE_NAMING)
        session_update(client, (struct session_event){.kind = SESSION_PLACE_DUE});
    request_send_next(client);
}

enum intent request_take_answer(struct client *client, const struct tag *tag)
{
    struct requests *requests = &client->requests;
    if (!is_answer_due(requests) || strcmp(tag->text, requests->due.text) != 0)
        return INTENT_NONE;
    requests->due = (struct tag){0};
    return requests->last.intent;
}

static struct ask ask_after_reconnect(const struct client *client)
{
    const struct requests *requests = &client->requests;
    const struct session *session = &client->session;
    const struct ask queue = {INTENT_QUEUE, .room = client->config.room};
    struct ask ask = requests->next;

    if (ask.intent == INTENT_NONE && !stays_at_table(requests->last.intent) &&
        (is_answer_due(requests) || session->phase == PHASE_CONNECTING))
        ask = requests->last;

    if (client_is_projector(client))
        return (struct ask){.intent = INTENT_PROJECT};
    /* A seat is resumed, except that a warm-up gives way to the place in the queue. */
    if (client_holds_seat(client)) {
        const bool warming_up =
            client->scene.stage != STAGE_NONE && client->scene.match.bot != BOT_NONE;
        return session->queue.joined || (warming_up && ask.intent == INTENT_QUEUE)
                   ? queue
                   : (struct ask){.intent = INTENT_NONE};
    }
    if (session->queue.joined && ask.intent != INTENT_LEAVE)
        return queue;
    if (ask.intent == INTENT_NONE && session->phase == PHASE_WATCHING)
        return (struct ask){INTENT_WATCH, .room = session->watching.room};
    return ask;
}

void request_plan_reconnect(struct client *client)
{
    client->requests.next = ask_after_reconnect(client);
    client->requests.due = (struct tag){0};
}

/* What the player asks for also takes away the notice and any warning about quitting. */
static void ask_for_player(struct client *client, struct ask ask)
{
    notice_clear(client);
    quit_cancel(client);
    request_ask(client, ask);
}

void client_ask(struct client *client, enum intent intent)
{
    struct ask ask = {.intent = intent};
    if (intent == INTENT_QUEUE)
        ask.room = client->config.room;
    ask_for_player(client, ask);
}

void client_enter_room(struct client *client, const struct name *room, const struct rules *rules)
{
    client->config.room = *room;
    client->config.rules = *rules;
    client_ask(client, INTENT_QUEUE);
}

void client_race_ghost(struct client *client, const struct rules *rules)
{
    ask_for_player(client, (struct ask){INTENT_GHOST, .rules = *rules});
}

void client_watch_room(struct client *client, const struct name *room)
{
    ask_for_player(client, (struct ask){INTENT_WATCH, .room = *room});
}

void client_watch_race(struct client *client, uint32_t id)
{
    ask_for_player(client, (struct ask){INTENT_WATCH, .race = id});
}
