/* What each line from the server means to the player. One that is out of turn means nothing. */
#include "internal.h"

static bool at_stage(const struct client *client, enum stage stage)
{
    return client->phase == PHASE_MATCH && client->scene.stage == stage;
}

static void hear_wait(struct client *client)
{
    if (at_stage(client, STAGE_COUNTDOWN)) {
        client_notify(client, "Your rival did not make it to the start. You are first in line.");
        client->queued_rules = client->scene.match.rules; /* a room keeps them, whoever chose */
        request_settle_room(client);
    }
    if (!client->queued)
        client->queued_at = client->now;
    client->queued = true;
    client->phase = PHASE_WAITING;
    scene_free(&client->scene);
}

static void hear_match(struct client *client, const struct match *match)
{
    const bool seated = match->seat != SEAT_NONE;
    const bool resumed = client_is_racing(client) && match->id == client->scene.match.id;

    if (!resumed) {
        scene_match(&client->scene, match, client->now);
        client->phase = PHASE_MATCH;
        client->warm_up = client->queued && match->bot != BOT_NONE;
        client->move_on_at = NEVER;
        client->notice[0] = '\0';
    }
    if (!resumed && seated && match->bot == BOT_NONE) {
        client->queued = false;
        client->quitting = QUIT_NOT_ASKED;
        client->bells++;
        /* What was wished for to pass the time is no longer wanted. */
        if (client->goal != INTENT_LEAVE)
            client->goal = INTENT_NONE;
    }
    if (seated)
        connection_send(client, &(struct message){.verb = VERB_READY, .ready_for = match->id});
}

static void hear_abort(struct client *client, enum abort_code why)
{
    if (client_is_watching(client)) {
        client->phase = PHASE_SEEKING;
        if (client->goal == INTENT_NONE && !client->answer_due)
            request_set(client, INTENT_WATCH);
    } else {
        client->phase = PHASE_IDLE;
        client->queued = false;
        client_notify(client, why == ABORT_UNREADY
                                  ? "A match came while you were away, and is gone."
                                  : "Your rival left before the start.");
    }
    scene_free(&client->scene);
}

static void hear_go(struct client *client, const struct go *go)
{
    const enum scene_start start = scene_go(&client->scene, go, client->now);
    if (start == SCENE_OTHER_MAZE) {
        client_fail(client,
                    "the maze at %s has another checksum than the one built here; "
                    "one of the two programs needs upgrading",
                    client->config.server);
    } else if (start == SCENE_NO_MEMORY) {
        client_fail(client, "out of memory");
    } else {
        transcript_free(&client->transcript);
        client->transcript.match = client->scene.match;
        client->transcript.go = (struct go){.seed = go->seed, .checksum = go->checksum};
        prediction_reset(client);
    }
}

static void hear_step(struct client *client, const struct step *step)
{
    if (!scene_step(&client->scene, step, client->now))
        return;
    transcript_add(&client->transcript, step);
    if (step->sync)
        client->scene.held_until[step->seat] = NEVER; /* an AWAY follows, if it still stands */
    if (step->seat == client->scene.match.seat)
        prediction_confirm(client, step);
}

static void hear_result(struct client *client, const struct result *result)
{
    const bool dropped_warm_up =
        client->warm_up && (result->ending == ENDING_FORFEIT || result->ending == ENDING_PAIRED);

    scene_result(&client->scene, result);
    client->transcript.result = *result;
    outcome_sentence(&client->transcript, client->scene.match.seat, client->last_words);
    if (client->quitting == QUIT_ASKED && !client->has_company)
        client->quitting = QUIT_NOT_ASKED; /* there is nothing left to forfeit */
    if (client_is_watching(client)) {
        watcher_linger(client);
    } else if (!dropped_warm_up) {
        transcript_free(&client->finished);
        client->finished = client->transcript;
        client->transcript = (struct transcript){0};
    }
}

static void hear_left(struct client *client)
{
    const bool resumed = client->connection.up_since > client->scene.began;
    client->scene.rematch = resumed ? REMATCH_CUT_OFF : REMATCH_DESERTED;
    if (client_is_watching(client))
        watcher_linger(client);
}

static void hear_in_race(struct client *client, const struct message *message)
{
    millis *held_until = client->scene.held_until;
    if (message->verb == VERB_AT)
        hear_step(client, &message->step);
    else if (message->verb == VERB_RESULT)
        hear_result(client, &message->result);
    else if (message->verb == VERB_AWAY)
        held_until[message->away.seat] = client->now + message->away.ms;
    else if (message->verb == VERB_BACK)
        held_until[message->away.seat] = NEVER;
    else if (message->verb == VERB_GO && message->go.late)
        client->scene.began = client->now - message->go.elapsed;
}

void hear(struct client *client, const struct message *message)
{
    const enum verb verb = message->verb;

    if (at_stage(client, STAGE_RUNNING))
        hear_in_race(client, message);
    if (client->done) /* it listens only for the result of its forfeit */
        return;

    if (verb == VERB_OK)
        request_accepted(client);
    else if (verb == VERB_ERR)
        request_refused(client, &message->err);
    else if (verb == VERB_PONG)
        request_on_pong(client, message->word);
    else if (verb == VERB_WAIT)
        hear_wait(client);
    else if (verb == VERB_MATCH)
        hear_match(client, &message->match);
    else if (verb == VERB_ABORT && at_stage(client, STAGE_COUNTDOWN))
        hear_abort(client, message->aborted);
    else if (verb == VERB_GO && at_stage(client, STAGE_COUNTDOWN))
        hear_go(client, &message->go);
    else if (verb == VERB_OFFER && at_stage(client, STAGE_OVER))
        client->scene.rematch = REMATCH_OFFERED;
    else if (verb == VERB_LEFT && at_stage(client, STAGE_OVER))
        hear_left(client);
    else if (verb == VERB_LOBBY)
        client->lobby = message->stats;
    else if (verb == VERB_STATS)
        act_on_census(client, &message->stats);
    else if (verb == VERB_RACE && client->listing)
        watcher_consider(client, message->match.id);
    else if (verb == VERB_END && client->listing)
        watcher_choose(client);
}
