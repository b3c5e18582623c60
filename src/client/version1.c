#include "version1.h"

/*
 * AGAIN and LIST get no OK. A PING with this word follows each, and if no ERR has come by the time
 * of its PONG, the request was accepted.
 */
#define FENCE "fence"

static bool awaits_answer(const struct version1 *adapter)
{
    return adapter->request.tag.text[0] != '\0';
}

static bool awaits_fence(const struct version1 *adapter)
{
    return awaits_answer(adapter) &&
           (adapter->request.verb == VERB_AGAIN || adapter->request.verb == VERB_LIST);
}

/* The room that was joined is kept: a match that is cancelled after a RESUME goes back to it. */
void version1_start(struct version1 *adapter, bool resuming)
{
    *adapter =
        (struct version1){.joined = adapter->joined,
                          .resuming = resuming,
                          .unanswered_resumes = resuming ? adapter->unanswered_resumes + 1 : 0};
}

/* Version 1 does not compare attempts, so one that we gave up can arrive late and take the seat. */
bool version1_replaced_by_own_attempt(struct version1 *adapter)
{
    if (adapter->unanswered_resumes == 0)
        return false;
    adapter->unanswered_resumes--;
    return true;
}

const char *version1_lacks(const struct client *client)
{
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (rule_version(rule) > 1 && !rules_is_plain(&client->choices.rules, rule))
            return rule_name(rule);
    if (client->choices.level == BOT_EXPERT)
        return "bot expert";
    if (client->config->intent == INTENT_ARENA)
        return "arena";
    return client->config->intent == INTENT_PROJECT ? "projector" : NULL;
}

/* A version 1 server refuses newer rules, even at their defaults, such as "mode=classic". */
static void drop_newer_rules(struct rules *rules)
{
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (rule_version(rule) > 1)
            rules->given &= (uint8_t) ~(1U << rule);
}

size_t version1_outgoing(struct version1 *adapter, const struct message *message,
                         struct message lines[VERSION1_MAX_LINES])
{
    lines[0] = *message;
    if (message->tag.text[0] == '\0')
        return 1;
    lines[0].tag = (struct tag){0};
    if (message->verb == VERB_PLAY)
        drop_newer_rules(&lines[0].request.rules);
    lines[1] = (struct message){.verb = VERB_PING, .word = FENCE};
    adapter->request = *message;
    adapter->answer = (struct message){.verb = VERB_OK, .accepted = message->verb};
    return awaits_fence(adapter) ? 2 : 1;
}

static struct message answer_with(struct version1 *adapter, struct message answer)
{
    answer.tag = adapter->request.tag;
    adapter->request.tag = (struct tag){0};
    return answer;
}

static struct message state_line(struct version1 *adapter, enum place_kind kind, bool queued)
{
    struct place *place = &adapter->place;
    place->kind = kind;
    place->queued = queued;
    place->queue_room = adapter->joined.room;
    place->rules = adapter->joined.rules;
    return (struct message){.verb = VERB_STATE, .place = *place};
}

/* After OK PLAY the place is not known until the WAIT or the MATCH that follows. */
static size_t take_ok(struct version1 *adapter, const struct message *ok,
                      struct message lines[VERSION1_MAX_LINES])
{
    const struct request *request = &adapter->request.request;
    if (!awaits_answer(adapter) || awaits_fence(adapter) || ok->accepted != adapter->request.verb)
        return 0;

    lines[0] = answer_with(adapter, *ok);
    adapter->in_countdown = false;
    adapter->place.room = request->room;
    adapter->place.queued = adapter->place.queued && request->keep_place;
    if (ok->accepted == VERB_PLAY && request->bot == BOT_NONE)
        adapter->joined = *request;
    if (ok->accepted == VERB_PLAY)
        return 1;
    lines[1] = state_line(adapter, ok->accepted == VERB_WATCH ? PLACE_WATCHING : PLACE_IDLE,
                          adapter->place.queued);
    return 2;
}

static size_t take_match(struct version1 *adapter, const struct message *message,
                         struct message lines[VERSION1_MAX_LINES])
{
    const struct match *match = &message->match;
    const bool seated = match->seat != SEAT_NONE;
    const bool has_rival = seated && match->bot == BOT_NONE;

    adapter->in_countdown = seated;
    if (has_rival) /* if the match is cancelled, the room keeps its rules, whoever chose them */
        adapter->joined.rules = match->rules;
    lines[0] = state_line(adapter, seated ? PLACE_SEATED : PLACE_WATCHING,
                          adapter->place.queued && !has_rival);
    lines[1] = *message;
    return 2;
}

size_t version1_incoming(struct version1 *adapter, const struct message *message,
                         struct message lines[VERSION1_MAX_LINES])
{
    const bool was_in_countdown = adapter->in_countdown;

    lines[0] = *message;
    switch (message->verb) {
    case VERB_WELCOME:
        adapter->unanswered_resumes -= adapter->resuming;
        lines[1] = state_line(adapter, adapter->resuming ? PLACE_SEATED : PLACE_IDLE, false);
        return 2;
    case VERB_OK:
        return take_ok(adapter, message, lines);
    case VERB_ERR:
        if (awaits_fence(adapter)) {
            adapter->answer = *message;
            return 0;
        }
        lines[0] = answer_with(adapter, *message);
        return 1;
    case VERB_PONG:
        if (awaits_fence(adapter) && text_equal_nocase(message->word, FENCE))
            lines[0] = answer_with(adapter, adapter->answer);
        return 1;
    case VERB_WAIT:
        adapter->in_countdown = false;
        lines[0] = state_line(adapter, PLACE_WAITING, true);
        return 1;
    case VERB_MATCH:
        return take_match(adapter, message, lines);
    case VERB_GO:
        adapter->in_countdown = false;
        return 1;
    case VERB_ABORT:
        adapter->in_countdown = false;
        if (was_in_countdown)
            lines[1] = state_line(adapter, PLACE_IDLE, false);
        return was_in_countdown ? 2 : 1;
    default:
        return 1;
    }
}
