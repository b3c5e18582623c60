#include "request.h"

#include <string.h>

#include "connection.h"
#include "location.h"
#include "notice.h"

#define MIDNIGHT_MARGIN (3 * SECOND) /* before midnight; longer than a playable round trip */

void request_send(struct client *client, struct message request)
{
    text_format(request.tag.text, sizeof request.tag.text, "%s", message_verb_word(request.verb));
    if (client->connection.state == CONNECTION_UP)
        connection_send(client, &request);
}

bool request_is_answered_by(enum verb verb, const struct message *answer)
{
    return strcmp(answer->tag.text, message_verb_word(verb)) == 0;
}

bool client_is_asking(const struct client *client)
{
    return client->requests.next.intent != INTENT_NONE || client->requests.unanswered;
}

/* A guest who is not remembered could practise today's maze, and come back with a key to rank. */
static struct request daily_request(const struct client *client, const struct ask *ask)
{
    const enum daily_try try = client_daily_try(client);
    const bool run = client->club.runs.are_kept;

    if (ask->yesterday || try == TRY_UNREMEMBERED)
        return (struct request){.daily = true, .yesterday = true, .run = run};
    return (struct request){.daily = true,
                            .practice = try != TRY_RANKS,
                            .run = run,
                            .best = run ? client->club.standing.best_ms : 0};
}

/* The first request is sent on WELCOME, before the ARENA line has been read. */
static bool arena_is_running(const struct client *client)
{
    const enum arena_phase phase = client->club.arena.phase;
    return phase == ARENA_RUNNING || (phase == ARENA_NONE && client->connection.welcome.arena);
}

/*
 * A request for a bot or a race to watch always says keep_place. The server then refuses it if it
 * crosses a MATCH, as from a challenge, where otherwise it would break that match.
 */
static struct message message_for(const struct client *client, const struct ask *ask)
{
    const struct choices *choices = &client->choices;
    struct message message = {.verb = VERB_PLAY};

    switch (ask->intent) {
    case INTENT_QUEUE:
    case INTENT_HOLD:
        if (ask->tries_arena && arena_is_running(client))
            return (struct message){.verb = VERB_ASK_ARENA, .arena_request.action = ARENA_JOIN};
        if (ask->room.text[0]) /* the public queue plays the server's rules */
            message.request = (struct request){.room = ask->room, .rules = choices->rules};
        message.request.hold = ask->intent == INTENT_HOLD;
        break;
    case INTENT_BOT:
        message.request =
            (struct request){.bot = choices->level, .rules = choices->rules, .keep_place = true};
        rules_set(&message.request.rules, RULE_TRIAL, "1"); /* so that a loser gets to finish */
        break;
    case INTENT_GHOST:
        message.request = (struct request){.bot = BOT_GHOST, .rules = ask->rules};
        break;
    case INTENT_RUN:
        message.request =
            (struct request){.run = ask->retry == 0, .retry = ask->retry, .keep_place = true};
        break;
    case INTENT_DAILY:
        message.request = daily_request(client, ask);
        break;
    case INTENT_WATCH:
        message.verb = VERB_WATCH;
        message.request =
            (struct request){.room = ask->room, .race = ask->race, .keep_place = true};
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
        message.request.keep_place = ask->intent == INTENT_MENU;
        break;
    }
    return message;
}

/* Every intent but these takes the player to a race of their own, or to one to watch. */
static bool leads_to_menu(enum intent intent)
{
    return intent == INTENT_NONE || intent == INTENT_QUEUE || intent == INTENT_LEAVE ||
           intent == INTENT_MENU;
}

/* The player is doing something other than waiting at the menu, or has asked to. */
static bool is_busy(const struct client *client)
{
    const struct requests *requests = &client->requests;

    return requests->is_covered || client_is_watching(client) ||
           (client_is_seated(client) && client->location.queue.joined) ||
           !leads_to_menu(requests->next.intent) ||
           (requests->unanswered && !leads_to_menu(requests->last.intent));
}

/* A HOLD waits for no answer, so that it goes ahead of the request that made the player busy. */
static void update_hold(struct client *client)
{
    struct requests *requests = &client->requests;
    enum hold hold = requests->hold;

    if (is_busy(client))
        hold = HOLD_BUSY;
    else if (hold == HOLD_BUSY && client->location.phase == PHASE_WAITING &&
             !client_is_asking(client))
        hold = HOLD_BACK;
    if (hold == requests->hold || !client->location.queue.joined)
        return;
    requests->hold = hold;
    requests->holds_unanswered++;
    request_send(client, (struct message){.verb = VERB_HOLD, .hold = hold});
}

void client_set_covered(struct client *client, bool is_covered)
{
    client->requests.is_covered = is_covered;
    update_hold(client);
}

bool request_take_hold_answer(struct client *client, const struct message *answer)
{
    const bool is_answer =
        client->requests.holds_unanswered > 0 && request_is_answered_by(VERB_HOLD, answer);

    client->requests.holds_unanswered -= is_answer;
    return is_answer;
}

struct place request_take_place(struct client *client, const struct place *place)
{
    struct requests *requests = &client->requests;

    if (requests->holds_unanswered == 0)
        requests->hold = place->hold;
    if (place->from_queue && (requests->holds_unanswered > 0 || is_busy(client)))
        return (struct place){PLACE_WAITING, place->room, client->location.queue.rules,
                              .queued = true, .queue_room = place->room};
    return *place;
}

void request_send_next(struct client *client)
{
    struct requests *requests = &client->requests;

    update_hold(client);
    if (requests->next.intent == INTENT_NONE || requests->unanswered ||
        client->connection.state != CONNECTION_UP)
        return;

    const struct message message = message_for(client, &requests->next);
    requests->count++;
    requests->unanswered = true;
    requests->last_verb = message.verb;
    requests->last = requests->next;
    requests->sent_at = client->now;
    request_cancel_next(client);
    request_send(client, message);
}

void request_cancel_next(struct client *client)
{
    client->requests.next = (struct ask){.intent = INTENT_NONE};
}

/* A request that depends on the current table or day is not kept for later, or sent again. */
static bool is_for_now(enum intent intent)
{
    return intent == INTENT_REMATCH || intent == INTENT_LIST || intent == INTENT_DAILY;
}

void request_ask(struct client *client, struct ask ask)
{
    const bool up = client->connection.state == CONNECTION_UP;
    const bool is_first = client->connection.attempt == 0;

    if (is_for_now(ask.intent) && !is_first && (!up || client_is_asking(client)))
        return;
    client->requests.next = ask;
    if (!up && client->location.phase != PHASE_NAMING)
        location_await_place(client);
    request_send_next(client);
}

enum intent request_take_answer(struct client *client, const struct message *answer)
{
    struct requests *requests = &client->requests;
    if (!requests->unanswered || !request_is_answered_by(requests->last_verb, answer))
        return INTENT_NONE;
    requests->unanswered = false;
    if (requests->last.intent == INTENT_BOT && answer->verb == VERB_OK)
        requests->bot_rules = client->choices.rules;
    if (requests->last.intent == INTENT_DAILY && answer->verb == VERB_OK)
        requests->chose_yesterday = requests->last.yesterday;
    return requests->last.intent;
}

static struct ask ask_after_reconnect(const struct client *client)
{
    const struct requests *requests = &client->requests;
    const struct location *location = &client->location;
    struct ask ask = requests->next;

    if (ask.intent == INTENT_NONE && !is_for_now(requests->last.intent) &&
        (requests->unanswered || location->phase == PHASE_CONNECTING))
        ask = requests->last;

    if (client_is_projector(client))
        return (struct ask){.intent = INTENT_PROJECT};
    /* The place in the queue is lost with the connection, so it is asked for again. */
    if (location->queue.joined && ask.intent != INTENT_LEAVE && ask.intent != INTENT_QUEUE)
        ask = (struct ask){requests->hold == HOLD_NONE ? INTENT_QUEUE : INTENT_HOLD,
                           .room = client->choices.room};
    if (client_holds_seat(client)) { /* the seat is resumed, and only a race run alone is left */
        const bool is_alone =
            client->scene.stage != STAGE_NONE && client->scene.match.bot != BOT_NONE;
        if (!is_alone || (ask.intent != INTENT_QUEUE && ask.intent != INTENT_HOLD))
            return (struct ask){.intent = INTENT_NONE};
    }
    if (ask.intent == INTENT_NONE && location->phase == PHASE_WATCHING)
        return (struct ask){INTENT_WATCH, .room = location->watched_room};
    return ask;
}

void request_plan_reconnect(struct client *client)
{
    client->requests.next = ask_after_reconnect(client);
    client->requests.unanswered = false;
    client->requests.hold = HOLD_NONE;
    client->requests.holds_unanswered = 0;
}

void client_request(struct client *client, struct ask ask)
{
    notice_clear(client);
    notice_cancel_quit(client);
    request_ask(client, ask);
}

/* At the result of a race against the chosen bot, under the rules that are still chosen. */
static bool can_rematch_bot(const struct client *client)
{
    const struct rules *asked = &client->requests.bot_rules;
    const struct choices *choices = &client->choices;

    return client->location.phase == PHASE_AT_RESULT && client->scene.rematch == REMATCH_OPEN &&
           client->scene.match.bot == choices->level && asked->given == choices->rules.given &&
           rules_equal(asked, &choices->rules);
}

void client_ask(struct client *client, enum intent intent)
{
    struct ask ask = {.intent = intent};
    if (intent == INTENT_RUN && !client_has_next_run(client))
        ask.intent = INTENT_BOT;
    if (intent == INTENT_BOT && can_rematch_bot(client)) /* a rematch keeps the tally */
        ask.intent = INTENT_REMATCH;
    if (intent == INTENT_QUEUE || intent == INTENT_HOLD)
        ask.room = client->choices.room;
    ask.tries_arena = intent == INTENT_QUEUE && !ask.room.text[0];
    if (intent == INTENT_DAILY) /* the player may have run it in another terminal since */
        client_read_daily_log(client);
    /* Practice that arrived after midnight would show the new maze, and so spoil its first try. */
    if (intent == INTENT_DAILY && client_daily_try(client) != TRY_RANKS &&
        client->club.daily_ends_at - client->now < MIDNIGHT_MARGIN)
        client_notify_briefly(client, "The new day's maze comes in a moment.");
    else
        client_request(client, ask);
}

void client_take_name(struct client *client, const struct name *name)
{
    const bool differs = strcmp(name->text, client->choices.name.text) != 0;

    client->choices.name = *name;
    if (client->location.phase == PHASE_NAMING) {
        location_await_place(client);
        connection_dial(client);
    } else if (differs) {
        connection_drop(client, "changing your name");
    }
}

void client_enter_room(struct client *client, const struct name *room)
{
    client->choices.room = *room;
    client_ask(client, INTENT_QUEUE);
}

void client_take_rival_offer(struct client *client)
{
    const struct queue_place *queue = &client->location.queue;

    client->choices.room = queue->joined ? queue->room : client->lobby.rival_room;
    client_request(client, (struct ask){INTENT_QUEUE, .room = client->choices.room});
}
