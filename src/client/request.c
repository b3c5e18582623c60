/*
 * Asks the server for a race, a place in the stands or leave to go. One request is out at a time,
 * and the phase changes only on the answer, so lines that cross a request need no special care.
 */
#include "internal.h"

#define FENCE "fence"

void request_set(struct client *client, enum intent intent)
{
    client->goal = intent;
    client->move_on_at = NEVER;
    client->notice[0] = '\0';
    if (client->connection.state != CONNECTION_UP)
        client->phase = PHASE_CONNECTING;
    request_pursue(client);
}

static struct message request_for(const struct client *client)
{
    const struct client_config *config = &client->config;
    struct message message = {.verb = VERB_PLAY};
    struct request *request = &message.request;

    if (client->goal == INTENT_LEAVE) {
        message.verb = VERB_LEAVE;
    } else if (client->goal == INTENT_WATCH) {
        message.verb = VERB_WATCH;
        *request = (struct request){.race = client->race_to_watch, .keep_place = client->queued};
        if (request->race == 0)
            request->room = client->watched_room;
    } else if (client->goal == INTENT_BOT) {
        *request = (struct request){
            .bot = config->level, .rules = config->rules, .keep_place = client->queued};
    } else if (config->room.text[0]) {
        *request = (struct request){.room = config->room, .rules = config->rules};
    }
    return message;
}

void request_pursue(struct client *client)
{
    if (client->goal == INTENT_NONE || client->answer_due || client->fences_due > 0 ||
        client->connection.state != CONNECTION_UP)
        return;
    const struct message message = request_for(client);
    client->asked = client->goal;
    client->request = message.request;
    client->answer_due = true;
    client->goal = INTENT_NONE;
    client->race_to_watch = 0;
    connection_send(client, &message);
}

/*
 * For a line that gets no OK but may get an ERR, which would pass for the next request's answer.
 * That request waits for the PONG, by when any ERR has come.
 */
void request_aside(struct client *client, enum verb verb)
{
    if (client->connection.state != CONNECTION_UP)
        return;
    client->fences_due++;
    connection_tell(client, verb);
    connection_send(client, &(struct message){.verb = VERB_PING, .word = FENCE});
}

void request_on_pong(struct client *client, const char *word)
{
    if (client->fences_due > 0 && text_equal_nocase(word, FENCE)) {
        client->fences_due--;
        request_pursue(client);
    }
}

void request_accepted(struct client *client)
{
    static const enum phase PHASES[] = {[INTENT_NONE] = PHASE_IDLE,
                                        [INTENT_QUEUE] = PHASE_CONNECTING,
                                        [INTENT_BOT] = PHASE_CONNECTING,
                                        [INTENT_WATCH] = PHASE_SEEKING,
                                        [INTENT_LEAVE] = PHASE_IDLE};
    client->phase = PHASES[client->asked];
    client->answer_due = false;
    client->move_on_at = NEVER;
    if (client->asked == INTENT_QUEUE) {
        client->queued_room = client->request.room;
        client->queued_rules = client->request.rules;
    } else if (!client->request.keep_place) {
        client->queued = false;
    }
    scene_free(&client->scene);
    request_pursue(client);
}

void request_refused(struct client *client, const struct err *err)
{
    client->answer_due = false;
    if (client->scene.rematch == REMATCH_ASKED)
        client->scene.rematch = REMATCH_OPEN;
    if (err->code == ERR_WATCH && client->goal == INTENT_NONE && client_is_watching(client))
        watcher_remark(client, "That race has just ended.");
    else if (err->code != ERR_STATE) /* our line crossed one that the screen shows already */
        client_notify(client, "The server says: %s.", err->text);
    if (client->phase == PHASE_CONNECTING)
        client->phase = PHASE_IDLE;
    request_pursue(client);
}

/* A change of room whose answer was lost may or may not have happened, so it is asked for again. */
void request_settle_room(struct client *client)
{
    if (client->asked == INTENT_QUEUE && !client->answer_due && client->goal == INTENT_NONE &&
        !text_equal_nocase(client->request.room.text, client->queued_room.text))
        request_set(client, INTENT_QUEUE);
}

/* The connection has gone. Decides what to ask for when there is a new one. */
void request_interrupted(struct client *client)
{
    const bool was_queued = client->queued;
    if (client->goal == INTENT_NONE && (client->answer_due || client->phase == PHASE_CONNECTING))
        client->goal = client->asked;
    client->answer_due = client->listing = client->queued = false;
    client->fences_due = 0;
    client->prediction.in_step = false;
    client->move_on_at = NEVER;
    client->lobby = (struct stats){0};

    /* A seat comes before any wish, except that the place in line comes before a warm-up. */
    if (client_is_racing(client)) {
        const bool warming_up =
            client->scene.match.bot != BOT_NONE && (was_queued || client->goal == INTENT_QUEUE);
        client->goal = warming_up ? INTENT_QUEUE : INTENT_NONE;
        return;
    }
    if (was_queued && client->goal != INTENT_LEAVE)
        client->goal = INTENT_QUEUE;
    else if (client->goal == INTENT_NONE && client_is_watching(client))
        client->goal = INTENT_WATCH;

    if (client->goal != INTENT_NONE)
        client->phase = PHASE_CONNECTING;
    if (client->scene.rematch != REMATCH_DESERTED)
        client->scene.rematch = REMATCH_CUT_OFF;
}

/* The server has no seat for us. If we were the ones who went quiet, we may not be looking. */
void request_seat_lost(struct client *client)
{
    scene_free(&client->scene);
    if (client->connection.timed_out) {
        client->phase = PHASE_IDLE;
        client_notify(client, "The match ended while you were away.");
    } else {
        request_set(client, INTENT_QUEUE);
        client_notify(client, "The connection broke, and that match is gone.");
    }
}
