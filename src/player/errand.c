/*
 * Asks the server for a race, a place in the stands or leave to go. One request is out at a time,
 * and the phase changes only on the answer, so lines that cross a request need no special care.
 */
#include "internal.h"

#define FENCE "fence"

void errand_set(struct player *player, enum errand errand)
{
    player->goal = errand;
    player->move_on_at = NEVER;
    player->notice[0] = '\0';
    if (player->contact.state != CONTACT_UP)
        player->phase = PHASE_CONNECTING;
    errand_pursue(player);
}

static struct message request_for(const struct player *player)
{
    const struct player_config *config = &player->config;
    struct message message = {.verb = VERB_PLAY};
    struct request *request = &message.request;

    if (player->goal == ERRAND_LEAVE) {
        message.verb = VERB_LEAVE;
    } else if (player->goal == ERRAND_WATCH) {
        message.verb = VERB_WATCH;
        *request = (struct request){.race = player->race_to_watch, .keep_place = player->queued};
        if (request->race == 0)
            request->room = player->watched_room;
    } else if (player->goal == ERRAND_BOT) {
        *request = (struct request){
            .bot = config->level, .rules = config->rules, .keep_place = player->queued};
    } else if (config->room.text[0]) {
        *request = (struct request){.room = config->room, .rules = config->rules};
    }
    return message;
}

void errand_pursue(struct player *player)
{
    if (player->goal == ERRAND_NONE || player->answer_due || player->fences_due > 0 ||
        player->contact.state != CONTACT_UP)
        return;
    const struct message message = request_for(player);
    player->asked = player->goal;
    player->request = message.request;
    player->answer_due = true;
    player->goal = ERRAND_NONE;
    player->race_to_watch = 0;
    contact_send(player, &message);
}

/*
 * For a line that gets no OK but may get an ERR, which would pass for the next request's answer.
 * That request waits for the PONG, by when any ERR has come.
 */
void errand_aside(struct player *player, enum verb verb)
{
    if (player->contact.state != CONTACT_UP)
        return;
    player->fences_due++;
    contact_tell(player, verb);
    contact_send(player, &(struct message){.verb = VERB_PING, .word = FENCE});
}

void errand_on_pong(struct player *player, const char *word)
{
    if (player->fences_due > 0 && text_same(word, FENCE)) {
        player->fences_due--;
        errand_pursue(player);
    }
}

void errand_accepted(struct player *player)
{
    static const enum phase PHASES[] = {[ERRAND_NONE] = PHASE_IDLE,
                                        [ERRAND_QUEUE] = PHASE_CONNECTING,
                                        [ERRAND_BOT] = PHASE_CONNECTING,
                                        [ERRAND_WATCH] = PHASE_SEEKING,
                                        [ERRAND_LEAVE] = PHASE_IDLE};
    player->phase = PHASES[player->asked];
    player->answer_due = false;
    player->move_on_at = NEVER;
    if (player->asked == ERRAND_QUEUE) {
        player->queued_room = player->request.room;
        player->queued_rules = player->request.rules;
    } else if (!player->request.keep_place) {
        player->queued = false;
    }
    scene_free(&player->scene);
    errand_pursue(player);
}

void errand_refused(struct player *player, const struct refusal *refusal)
{
    player->answer_due = false;
    if (player->scene.rematch == REMATCH_ASKED)
        player->scene.rematch = REMATCH_OPEN;
    if (refusal->code == ERR_WATCH && player->goal == ERRAND_NONE && player_is_watching(player))
        stands_remark(player, "That race has just ended.");
    else if (refusal->code != ERR_STATE) /* our line crossed one that the screen shows already */
        player_notify(player, "The server says: %s.", refusal->text);
    if (player->phase == PHASE_CONNECTING)
        player->phase = PHASE_IDLE;
    errand_pursue(player);
}

/* A change of room whose answer was lost may or may not have happened, so it is asked for again. */
void errand_settle_room(struct player *player)
{
    if (player->asked == ERRAND_QUEUE && !player->answer_due && player->goal == ERRAND_NONE &&
        !text_same(player->request.room.text, player->queued_room.text))
        errand_set(player, ERRAND_QUEUE);
}

/* The connection has gone. Decides what to ask for when there is a new one. */
void errand_interrupted(struct player *player)
{
    const bool was_queued = player->queued;
    if (player->goal == ERRAND_NONE && (player->answer_due || player->phase == PHASE_CONNECTING))
        player->goal = player->asked;
    player->answer_due = player->listing = player->queued = false;
    player->fences_due = 0;
    player->stride.in_step = false;
    player->move_on_at = NEVER;
    player->lobby = (struct census){0};

    /* A seat comes before any wish, except that the place in line comes before a warm-up. */
    if (player_is_racing(player)) {
        const bool warming_up =
            player->scene.match.bot != BOT_NONE && (was_queued || player->goal == ERRAND_QUEUE);
        player->goal = warming_up ? ERRAND_QUEUE : ERRAND_NONE;
        return;
    }
    if (was_queued && player->goal != ERRAND_LEAVE)
        player->goal = ERRAND_QUEUE;
    else if (player->goal == ERRAND_NONE && player_is_watching(player))
        player->goal = ERRAND_WATCH;

    if (player->goal != ERRAND_NONE)
        player->phase = PHASE_CONNECTING;
    if (player->scene.rematch != REMATCH_DESERTED)
        player->scene.rematch = REMATCH_CUT_OFF;
}

/* The server has no seat for us. If we were the ones who went quiet, we may not be looking. */
void errand_seat_lost(struct player *player)
{
    scene_free(&player->scene);
    if (player->contact.timed_out) {
        player->phase = PHASE_IDLE;
        player_notify(player, "The match ended while you were away.");
    } else {
        errand_set(player, ERRAND_QUEUE);
        player_notify(player, "The connection broke, and that match is gone.");
    }
}
