#include "dispatch.h"

#include "arena.h"
#include "challenge.h"
#include "client_club.h"
#include "client_match.h"
#include "lists.h"
#include "location.h"
#include "phrase.h"
#include "quit.h"
#include "request.h"
#include "watcher.h"

static void on_welcome(struct client *client, const struct message *message)
{
    (void)message;
    request_send_next(client);
}

static void on_ok(struct client *client, const struct message *message)
{
    if (club_is_answer_to(message, VERB_ASK_ARENA))
        arena_on_answer(client, message);
    switch (request_take_answer(client, &message->tag)) {
    case INTENT_NONE:
        break;
    case INTENT_REMATCH:
        scene_rematch_news(&client->scene, REMATCH_WE_OFFERED);
        request_send_next(client);
        break;
    case INTENT_LIST:
        watcher_on_listed(client);
        request_send_next(client);
        break;
    default: /* the next request waits for the STATE, which says whether we are still queued */
        session_update(client, (struct session_event){.kind = SESSION_PLACE_DUE});
        break;
    }
}

static void explain_refusal(struct client *client, const struct err *err)
{
    /* ERR state means that the request crossed a line, whose effect the player can see. */
    if (err->code == ERR_WATCH && !client_is_projector(client))
        client_notify_briefly(client, "That race has just ended.");
    else if (err->code != ERR_WATCH && err->code != ERR_STATE)
        client_notify(client, "The server says: %s.", err->text);
}

static void on_err(struct client *client, const struct message *message)
{
    const bool answered = request_take_answer(client, &message->tag) != INTENT_NONE;

    if (club_is_answer_to(message, VERB_SHOW) && message->err.code == ERR_BUSY)
        lists_on_busy(client);
    if (answered || !message->tag.text[0])
        explain_refusal(client, &message->err);
    else if (!club_is_answer_to(message, VERB_ASK_ARENA) || !arena_on_answer(client, message))
        client_notify_briefly(client, "The server says: %s.", message->err.text);
    if (answered && client->session.phase == PHASE_CONNECTING && !client_is_asking(client))
        session_update(client, (struct session_event){.kind = SESSION_NO_PLACE});
    request_send_next(client);
}

static void on_state(struct client *client, const struct message *message)
{
    const struct place *place = &message->place;
    const struct ask last = client->requests.last;
    const bool fell_through = place->kind == PLACE_WAITING && client_is_racing(client);

    session_update(client, (struct session_event){.kind = SESSION_PLACE, .place = place});
    if (fell_through)
        client_notify(client, "Your rival did not make it to the start. You are first in line.");
    /* A change of room that was lost with a connection is still wanted. */
    if (fell_through && last.intent == INTENT_QUEUE && !client_is_asking(client) &&
        !name_equal(&last.room, &place->queue_room))
        request_ask(client, last);
    if (place->kind != PLACE_SEATED) /* else it waits for the MATCH, which may cancel it */
        request_send_next(client);
}

static void on_lobby(struct client *client, const struct message *message)
{
    client->lobby = message->stats;
}

/* The stages of the scene in which a message means something, as bits. */
enum {
    IN_COUNTDOWN = 1 << STAGE_COUNTDOWN,
    IN_RACE = 1 << STAGE_RUNNING,
    AT_RESULT = 1 << STAGE_OVER,
    AT_TABLE = IN_COUNTDOWN | IN_RACE | AT_RESULT,
    ALWAYS = 1 << STAGE_NONE | AT_TABLE,
};

/* A verb with no row is ignored. */
static const struct {
    uint8_t stages;
    void (*handle)(struct client *client, const struct message *message);
} HANDLERS[VERB_UNKNOWN] = {
    [VERB_WELCOME] = {ALWAYS, on_welcome},
    [VERB_OK] = {ALWAYS, on_ok},
    [VERB_ERR] = {ALWAYS, on_err},
    [VERB_STATE] = {ALWAYS, on_state},
    [VERB_LOBBY] = {ALWAYS, on_lobby},
    [VERB_STATS] = {ALWAYS, quit_on_stats},
    [VERB_RACE] = {ALWAYS, watcher_on_race},
    [VERB_MATCH] = {ALWAYS, match_on_match},
    [VERB_ABORT] = {IN_COUNTDOWN, match_on_abort},
    [VERB_START] = {IN_COUNTDOWN, match_on_start},
    [VERB_GO] = {IN_COUNTDOWN | IN_RACE, match_on_go},
    [VERB_AT] = {IN_RACE, match_on_at},
    [VERB_AWAY] = {AT_TABLE, match_on_away},
    [VERB_BACK] = {AT_TABLE, match_on_back},
    [VERB_RESULT] = {IN_RACE, match_on_result},
    [VERB_SERIES] = {AT_RESULT, match_on_series},
    [VERB_OFFER] = {AT_RESULT, match_on_offer},
    [VERB_LEFT] = {AT_RESULT, match_on_left},
    [VERB_SCORE] = {AT_RESULT, match_on_score},
    [VERB_SAID] = {AT_TABLE, phrase_on_said},
    [VERB_PAGE] = {ALWAYS, lists_on_page},
    [VERB_PERSON] = {ALWAYS, lists_on_row},
    [VERB_ROW] = {ALWAYS, lists_on_row},
    [VERB_CHALLENGE] = {ALWAYS, challenge_on_status},
    [VERB_ARENA] = {ALWAYS, arena_on_status},
};

void dispatch(struct client *client, const struct message *message)
{
    /* After quitting we read only the rest of the race, for the result of our forfeit. */
    if (client->done && message->verb != VERB_AT && message->verb != VERB_RESULT)
        return;
    if (HANDLERS[message->verb].stages & 1U << client->scene.stage)
        HANDLERS[message->verb].handle(client, message);
}
