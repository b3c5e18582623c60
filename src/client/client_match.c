#include "client_match.h"

#include "connection.h"
#include "location.h"
#include "notice.h"
#include "prediction.h"
#include "request.h"
#include "watcher.h"

static void announce_rival(struct client *client)
{
    client->rivals_found++;
    client->beeps++;
    notice_cancel_quit(client);
    /* An unsent request for a bot or a race to watch was only to fill the wait. */
    if (client->requests.next.intent != INTENT_LEAVE)
        request_cancel_next(client);
}

static void say_ready(struct client *client)
{
    connection_send(client, &(struct message){
                                .verb = VERB_READY,
                                .ready = {client->scene.match.id, (uint32_t)client->terminal_lag}});
}

/* A match can come before the terminal's lag is measured, and then READY is sent again. */
void client_set_terminal_lag(struct client *client, millis lag)
{
    const bool changed = lag != client->terminal_lag;

    client->terminal_lag = lag;
    if (changed && client_is_racing(client) && client->scene.stage == STAGE_COUNTDOWN &&
        client->connection.state == CONNECTION_UP)
        say_ready(client);
}

void client_match_on_match(struct client *client, const struct message *message)
{
    const struct match *match = &message->match;
    const struct scene *scene = &client->scene;
    const bool seated = match->seat != SEAT_NONE;
    const bool resumed =
        client_holds_seat(client) && scene->stage != STAGE_NONE && match->id == scene->match.id;

    if (seated ? !client_is_seated(client) : !client_is_watching(client))
        return;
    if (!resumed) {
        location_begin_match(client, match);
        watcher_reset(client);
        notice_clear(client);
        client->club.score.verdict = SCORE_UNKNOWN;
        if (seated && match->bot == BOT_NONE)
            announce_rival(client);
    }
    /* After a RESUME, an AWAY follows for each racer who is still away. */
    client->scene.held_until[SEAT_0] = client->scene.held_until[SEAT_1] = NEVER;
    if (seated)
        say_ready(client);
    request_send_next(client);
}

/* For a racer, the STATE that follows changes the location. */
void client_match_on_abort(struct client *client, const struct message *message)
{
    if (client_is_watching(client)) {
        location_abort_watched_match(client);
        watcher_plan_move(client);
    } else if (message->aborted == ABORT_UNREADY) {
        client_notify(client, "A match came while you were away, and is gone.");
    } else {
        client_notify(client, "Your rival left before the start.");
    }
}

void client_match_on_start(struct client *client, const struct message *message)
{
    scene_start_in(&client->scene, message->start_in, client->now);
}

static void start_race(struct client *client, const struct go *go)
{
    switch (location_start_race(client, go)) {
    case SCENE_STARTED:
        transcript_free(&client->transcript);
        client->transcript.match = client->scene.match;
        client->transcript.go = (struct go){.seed = go->seed, .checksum = go->checksum};
        client->races_begun += client_is_seated(client);
        prediction_reset(client);
        break;
    case SCENE_OTHER_MAZE:
        client_quit_with_error(client,
                               "the maze at %s has another checksum than the one built here; "
                               "one of the two programs needs upgrading",
                               client->config->server);
        break;
    case SCENE_NO_MEMORY:
        client_quit_with_error(client, "out of memory");
        break;
    }
}

/* In a running race it is part of the snapshot after a RESUME, and only sets the clock. */
void client_match_on_go(struct client *client, const struct message *message)
{
    if (client->scene.stage == STAGE_COUNTDOWN)
        start_race(client, &message->go);
    else if (message->go.late)
        client->scene.began = client->now - message->go.elapsed;
}

void client_match_on_at(struct client *client, const struct message *message)
{
    const struct step *step = &message->step;

    if (!scene_step(&client->scene, step, client->now))
        return;
    transcript_add(&client->transcript, step);
    if (step->seat == client->scene.match.seat)
        prediction_confirm(client, step);
}

void client_match_on_away(struct client *client, const struct message *message)
{
    client->scene.held_until[message->away.seat] = client->now + message->away.ms;
}

void client_match_on_back(struct client *client, const struct message *message)
{
    client->scene.held_until[message->away.seat] = NEVER;
}

void client_match_on_result(struct client *client, const struct message *message)
{
    const struct result *result = &message->result;

    location_end_race(client, result);
    client->transcript.result = *result;
    outcome_sentence(&client->transcript, client->scene.match.seat, client->exit_message);
    if (client_is_watching(client)) {
        watcher_plan_move(client);
    } else if (result->ending != ENDING_PAIRED) {
        transcript_free(&client->finished);
        client->finished = client->transcript;
        client->transcript = (struct transcript){0};
    }
}

void client_match_on_score(struct client *client, const struct message *message)
{
    client->club.score = message->score;
}

void client_match_on_series(struct client *client, const struct message *message)
{
    location_end_series(client, &message->series);
}

void client_match_on_offer(struct client *client, const struct message *message)
{
    (void)message;
    scene_rematch_news(&client->scene, REMATCH_RIVAL_OFFERED);
}

/* If our connection broke during this race, the one who left may have been us. */
void client_match_on_left(struct client *client, const struct message *message)
{
    const bool reconnected = client->connection.up_since > client->scene.began;

    (void)message;
    location_close_table(client, reconnected ? REMATCH_CONNECTION_LOST : REMATCH_RIVAL_LEFT);
    watcher_plan_move(client);
}
