/* Challenges: one person asks another for a match. A player has at most one, sent or received. */
#include <inttypes.h>
#include <stdlib.h>

#include "club.h"
#include "lobby/link.h"
#include "lobby/match.h"
#include "people.h"

/*
 * ---- Past challengers ----
 *
 * Who has lately challenged a player, and how each challenge ended. It stops pestering, and tells
 * a late answer why it is late. It is kept with the receiver. A wait also holds for whoever arrives
 * later with the sender's owner, so that reconnecting does not clear it.
 */

#define WAIT_AFTER_NO_ANSWER (10 * SECOND)
#define WAIT_AFTER_DECLINED (30 * SECOND)

enum { CHALLENGERS_REMEMBERED = 16, MAX_WAIT_DOUBLINGS = 5 };

struct challenger {
    uint32_t id; /* 0 for an unused entry */
    uint32_t owner_hash;
    uint32_t last_arrival; /* the newest id on the server when the challenge ended */
    enum challenge_state ending;
    int doublings; /* of its next wait */
    millis waits_until;
};

/* Makes sure that challengers_record() cannot fail. False without memory. */
static bool challengers_prepare(struct player *receiver)
{
    if (!receiver->club->challengers)
        receiver->club->challengers = calloc(CHALLENGERS_REMEMBERED, sizeof(struct challenger));
    return receiver->club->challengers != NULL;
}

static bool is_about(const struct challenger *entry, const struct player *sender)
{
    return entry->id == sender->id || (entry->id != 0 && sender->id > entry->last_arrival &&
                                       entry->owner_hash == people_owner_hash(sender));
}

/* The entry about that sender, or else the one whose wait ends first. */
static struct challenger *entry_for(struct challenger *entries, const struct player *sender)
{
    struct challenger *soonest = entries;

    for (struct challenger *entry = entries; entry < entries + CHALLENGERS_REMEMBERED; entry++) {
        if (is_about(entry, sender))
            return entry;
        if (entry->waits_until < soonest->waits_until)
            soonest = entry;
    }
    return soonest;
}

static void challengers_record(struct player *receiver, const struct player *sender,
                               enum challenge_state ending)
{
    const millis now = receiver->lobby->now;
    struct challenger *entry = entry_for(receiver->club->challengers, sender);
    const bool repeats = is_about(entry, sender) && ending != CHALLENGE_ACCEPTED &&
                         now - entry->waits_until < PENALTIES_REMEMBERED;

    *entry = (struct challenger){.id = sender->id,
                                 .owner_hash = people_owner_hash(sender),
                                 .last_arrival = receiver->lobby->last_player,
                                 .ending = ending,
                                 .doublings = repeats ? entry->doublings : 0,
                                 .waits_until = now};
    if (ending == CHALLENGE_ACCEPTED || ending == CHALLENGE_PAIRED)
        return;
    entry->waits_until +=
        (ending == CHALLENGE_DECLINED ? WAIT_AFTER_DECLINED : WAIT_AFTER_NO_ANSWER)
        << entry->doublings;
    entry->doublings = smaller(entry->doublings + 1, MAX_WAIT_DOUBLINGS);
}

/* How long until that sender may challenge the receiver; 0 or less for now. */
static millis challengers_wait(const struct player *receiver, const struct player *sender)
{
    struct challenger *entries = receiver->club->challengers;
    const struct challenger *entry = entries ? entry_for(entries, sender) : NULL;
    return entry && is_about(entry, sender) ? entry->waits_until - receiver->lobby->now : 0;
}

/* How the last challenge from the person with that id ended, or CHALLENGE_UNKNOWN. */
static enum challenge_state challengers_ending(const struct player *receiver, uint32_t id)
{
    const struct challenger *entries = receiver->club->challengers;

    for (size_t i = 0; entries && id != 0 && i < CHALLENGERS_REMEMBERED; i++)
        if (entries[i].id == id)
            return entries[i].ending;
    return CHALLENGE_UNKNOWN;
}

/* ---- Open challenges ---- */

#define CHALLENGE_LIFE (30 * SECOND)

struct challenge {
    struct player *sender, *receiver;
    struct rules rules;
    bool accepted; /* its match is being set up */
    struct timer timer;
};

static void tell_both(const struct challenge *challenge, enum challenge_state state)
{
    struct message message = {.verb = VERB_CHALLENGE,
                              .challenge = {.state = state,
                                            .rules = challenge->rules,
                                            .left = state == CHALLENGE_OPEN ? CHALLENGE_LIFE : 0}};

    message.challenge.other = people_identity(challenge->sender);
    player_send(challenge->receiver, &message);
    message.challenge.outgoing = true;
    message.challenge.other = people_identity(challenge->receiver);
    player_send(challenge->sender, &message);
}

static void end(struct challenge *challenge, enum challenge_state ending)
{
    tell_both(challenge, ending);
    challengers_record(challenge->receiver, challenge->sender, ending);
    challenge->sender->club->challenge = challenge->receiver->club->challenge = NULL;
    timer_set(&challenge->sender->lobby->timers, &challenge->timer, NEVER);
    free(challenge);
}

static void lapse(void *owner)
{
    end(owner, CHALLENGE_LAPSED);
}

/* The text is about that person, and follows their name. */
static void refuse_about(struct link *link, const struct message *message,
                         const struct player *person, const char *words)
{
    const struct name name = people_name(person);
    char text[MESSAGE_TEXT_SIZE];

    text_format(text, sizeof text, "%s %s", name_label(&name).text, words);
    link_refuse(link, message, ERR_STATE, text);
}

static void refuse_too_soon(struct link *link, const struct message *message, millis wait)
{
    const struct label text =
        label_printf("you challenged them a moment ago; you can ask again in %" PRId64 " s",
                     (wait + SECOND - 1) / SECOND);
    link_refuse(link, message, ERR_BUSY, text.text);
}

/* The player's open challenge from that person, or NULL. */
static struct challenge *received_from(const struct player *player, uint32_t id)
{
    struct challenge *challenge = player->club->challenge;
    return challenge && challenge->receiver == player && challenge->sender->id == id ? challenge
                                                                                     : NULL;
}

/* challenge_on_match() ends the challenge, unless memory runs out before there is a match. */
static void start_match(struct challenge *challenge)
{
    const struct pair pair = {challenge->sender, challenge->receiver};
    const struct rules rules = challenge->rules;

    challenge->accepted = true;
    if (!match_seat_pair(pair, &pair.first->lobby->public_room, &rules, ORIGIN_CHALLENGE))
        end(challenge, CHALLENGE_LAPSED);
}

static void open_challenge(struct link *link, const struct message *message,
                           struct player *receiver)
{
    struct lobby *lobby = link->lobby;
    struct challenge *challenge = challengers_prepare(receiver) ? malloc(sizeof *challenge) : NULL;

    if (!challenge) {
        link_refuse(link, message, ERR_BUSY, MEMORY_TEXT);
        return;
    }
    *challenge = (struct challenge){
        .sender = link->player,
        .receiver = receiver,
        .rules = rules_overlay(lobby->config.rules, &message->challenge_request.rules),
        .timer = {.fire = lapse, .owner = challenge}};
    link->player->club->challenge = receiver->club->challenge = challenge;
    timer_set(&lobby->timers, &challenge->timer, lobby->now + CHALLENGE_LIFE);
    link_accept(link, message);
    tell_both(challenge, CHALLENGE_OPEN);
}

static const char *fault_in_challenge(const struct player *sender, const struct player *receiver)
{
    const struct challenge *own = sender->club->challenge;

    if (!receiver)
        return "that person has left";
    if (receiver == sender || owner_is_same_guest(&receiver->owner, &sender->owner))
        return "you cannot challenge yourself";
    if (place_is_racing_person(sender))
        return "you are racing somebody";
    if (place_is_protected(sender))
        return "finish your race first";
    if (own)
        return own->sender == sender ? "withdraw your open challenge first"
                                     : "answer the challenge that you have first";
    return NULL;
}

void request_challenge(struct link *link, const struct message *message)
{
    struct player *sender = link->player;
    struct player *receiver = people_find(link->lobby, message->challenge_request.person);
    const char *fault = fault_in_challenge(sender, receiver);

    if (received_from(sender, message->challenge_request.person))
        request_accept(link, message);
    else if (fault)
        link_refuse(link, message, ERR_STATE, fault);
    else if (people_why_not_free(receiver))
        refuse_about(link, message, receiver, people_why_not_free(receiver));
    else if (challengers_wait(receiver, sender) > 0)
        refuse_too_soon(link, message, challengers_wait(receiver, sender));
    else if (!link_afford_maze(link, link->lobby->config.rules.plan.size))
        link_refuse(link, message, ERR_BUSY, BUSY_TEXT);
    else
        open_challenge(link, message, receiver);
}

static const char *why_too_late(enum challenge_state ending)
{
    switch (ending) {
    case CHALLENGE_ACCEPTED:
        return "you have accepted that challenge already";
    case CHALLENGE_DECLINED:
        return "you have declined that challenge";
    case CHALLENGE_WITHDRAWN:
        return "that challenge was withdrawn";
    case CHALLENGE_LAPSED:
        return "that challenge has lapsed";
    case CHALLENGE_LEFT:
        return "that challenge ended when one of you left";
    case CHALLENGE_PAIRED:
        return "that challenge ended when one of you began another match";
    case CHALLENGE_OPEN:
    case CHALLENGE_UNKNOWN:
        break;
    }
    return "you have no challenge from that person";
}

/* Sends the OK and returns the challenge that the message answers, or sends the ERR. */
static struct challenge *take_answer(struct link *link, const struct message *message)
{
    const uint32_t id = message->challenge_request.person;
    struct challenge *challenge = received_from(link->player, id);

    if (challenge)
        link_accept(link, message);
    else
        link_refuse(link, message, ERR_STATE, why_too_late(challengers_ending(link->player, id)));
    return challenge;
}

void request_accept(struct link *link, const struct message *message)
{
    struct challenge *challenge = take_answer(link, message);
    if (challenge)
        start_match(challenge);
}

void request_decline(struct link *link, const struct message *message)
{
    struct challenge *challenge = take_answer(link, message);
    if (challenge)
        end(challenge, CHALLENGE_DECLINED);
}

void request_withdraw(struct link *link, const struct message *message)
{
    struct challenge *challenge = link->player->club->challenge;

    if (challenge && challenge->sender == link->player) {
        link_accept(link, message);
        end(challenge, CHALLENGE_WITHDRAWN);
    } else {
        link_refuse(link, message, ERR_STATE, "you have no open challenge to withdraw");
    }
}

void challenge_on_match(const struct table *table)
{
    if (table->origin == ORIGIN_BOT && !table->is_protected)
        return;
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        const struct player *player = table->seats[seat].player;
        struct challenge *challenge = player ? player->club->challenge : NULL;
        if (challenge)
            end(challenge, challenge->accepted ? CHALLENGE_ACCEPTED : CHALLENGE_PAIRED);
    }
}

void challenge_on_disconnect(struct player *player)
{
    if (player->club->challenge)
        end(player->club->challenge, CHALLENGE_LEFT);
}
