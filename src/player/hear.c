/* What each line from the server means to the player. One that is out of turn means nothing. */
#include "internal.h"

static bool at_stage(const struct player *player, enum stage stage)
{
    return player->phase == PHASE_MATCH && player->scene.stage == stage;
}

static void hear_wait(struct player *player)
{
    if (at_stage(player, STAGE_COUNTDOWN)) {
        player_notify(player, "Your rival did not make it to the start. You are first in line.");
        player->queued_rules = player->scene.match.rules; /* a room keeps them, whoever chose */
        errand_settle_room(player);
    }
    if (!player->queued)
        player->queued_at = player->now;
    player->queued = true;
    player->phase = PHASE_WAITING;
    scene_free(&player->scene);
}

static void hear_match(struct player *player, const struct match *match)
{
    const bool seated = match->seat != SEAT_NONE;
    const bool resumed = player_is_racing(player) && match->id == player->scene.match.id;

    if (!resumed) {
        scene_match(&player->scene, match, player->now);
        player->phase = PHASE_MATCH;
        player->warm_up = player->queued && match->bot != BOT_NONE;
        player->move_on_at = NEVER;
        player->notice[0] = '\0';
    }
    if (!resumed && seated && match->bot == BOT_NONE) {
        player->queued = false;
        player->quitting = QUIT_NOT_ASKED;
        player->bells++;
        /* What was wished for to pass the time is no longer wanted. */
        if (player->goal != ERRAND_LEAVE)
            player->goal = ERRAND_NONE;
    }
    if (seated)
        contact_send(player, &(struct message){.verb = VERB_READY, .ready_for = match->id});
}

static void hear_abort(struct player *player, enum abort_code why)
{
    if (player_is_watching(player)) {
        player->phase = PHASE_SEEKING;
        if (player->goal == ERRAND_NONE && !player->answer_due)
            errand_set(player, ERRAND_WATCH);
    } else {
        player->phase = PHASE_IDLE;
        player->queued = false;
        player_notify(player, why == ABORT_UNREADY
                                  ? "A match came while you were away, and is gone."
                                  : "Your rival left before the start.");
    }
    scene_free(&player->scene);
}

static void hear_go(struct player *player, const struct go *go)
{
    const enum scene_start start = scene_go(&player->scene, go, player->now);
    if (start == SCENE_OTHER_MAZE) {
        player_fail(player,
                    "the maze at %s has another checksum than the one built here; "
                    "one of the two programs needs upgrading",
                    player->config.server);
    } else if (start == SCENE_NO_MEMORY) {
        player_fail(player, "out of memory");
    } else {
        transcript_free(&player->transcript);
        player->transcript.match = player->scene.match;
        player->transcript.go = (struct go){.seed = go->seed, .checksum = go->checksum};
        stride_reset(player);
    }
}

static void hear_step(struct player *player, const struct step *step)
{
    if (!scene_step(&player->scene, step, player->now))
        return;
    transcript_add(&player->transcript, step);
    if (step->sync)
        player->scene.held_until[step->seat] = NEVER; /* an AWAY follows, if it still stands */
    if (step->seat == player->scene.match.seat)
        stride_confirm(player, step);
}

static void hear_result(struct player *player, const struct result *result)
{
    const bool dropped_warm_up =
        player->warm_up && (result->ending == ENDING_FORFEIT || result->ending == ENDING_PAIRED);

    scene_result(&player->scene, result);
    player->transcript.result = *result;
    outcome_sentence(&player->transcript, player->scene.match.seat, player->last_words);
    if (player->quitting == QUIT_ASKED && !player->has_company)
        player->quitting = QUIT_NOT_ASKED; /* there is nothing left to forfeit */
    if (player_is_watching(player)) {
        stands_linger(player);
    } else if (!dropped_warm_up) {
        transcript_free(&player->finished);
        player->finished = player->transcript;
        player->transcript = (struct transcript){0};
    }
}

static void hear_left(struct player *player)
{
    const bool resumed = player->contact.up_since > player->scene.began;
    player->scene.rematch = resumed ? REMATCH_CUT_OFF : REMATCH_DESERTED;
    if (player_is_watching(player))
        stands_linger(player);
}

static void hear_in_race(struct player *player, const struct message *message)
{
    millis *held_until = player->scene.held_until;
    if (message->verb == VERB_AT)
        hear_step(player, &message->step);
    else if (message->verb == VERB_RESULT)
        hear_result(player, &message->result);
    else if (message->verb == VERB_AWAY)
        held_until[message->absence.seat] = player->now + message->absence.ms;
    else if (message->verb == VERB_BACK)
        held_until[message->absence.seat] = NEVER;
    else if (message->verb == VERB_GO && message->go.late)
        player->scene.began = player->now - message->go.elapsed;
}

void hear(struct player *player, const struct message *message)
{
    const enum verb verb = message->verb;

    if (at_stage(player, STAGE_RUNNING))
        hear_in_race(player, message);
    if (player->done) /* it listens only for the result of its forfeit */
        return;

    if (verb == VERB_OK)
        errand_accepted(player);
    else if (verb == VERB_ERR)
        errand_refused(player, &message->refusal);
    else if (verb == VERB_PONG)
        errand_on_pong(player, message->word);
    else if (verb == VERB_WAIT)
        hear_wait(player);
    else if (verb == VERB_MATCH)
        hear_match(player, &message->match);
    else if (verb == VERB_ABORT && at_stage(player, STAGE_COUNTDOWN))
        hear_abort(player, message->aborted);
    else if (verb == VERB_GO && at_stage(player, STAGE_COUNTDOWN))
        hear_go(player, &message->go);
    else if (verb == VERB_OFFER && at_stage(player, STAGE_OVER))
        player->scene.rematch = REMATCH_OFFERED;
    else if (verb == VERB_LEFT && at_stage(player, STAGE_OVER))
        hear_left(player);
    else if (verb == VERB_LOBBY)
        player->lobby = message->census;
    else if (verb == VERB_STATS)
        act_on_census(player, &message->census);
    else if (verb == VERB_RACE && player->listing)
        stands_consider(player, message->match.id);
    else if (verb == VERB_END && player->listing)
        stands_choose(player);
}
