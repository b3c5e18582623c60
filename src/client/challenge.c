#include "challenge.h"

#include "client_club.h"
#include "notice.h"

bool client_is_challenged(const struct client *client)
{
    return client->club.challenge.state == CHALLENGE_OPEN && !client->club.challenge.outgoing;
}

bool client_is_challenging(const struct client *client)
{
    return client->club.challenge.state == CHALLENGE_OPEN && client->club.challenge.outgoing;
}

void client_challenge(struct client *client, uint32_t person, const struct rules *rules)
{
    notice_clear(client);
    club_send(client,
              (struct message){.verb = VERB_ASK_CHALLENGE, .challenge_request = {person, *rules}});
}

static void answer(struct client *client, enum verb verb)
{
    club_send(client,
              (struct message){.verb = verb,
                               .challenge_request.person = client->club.challenge.other.id});
}

void client_accept_challenge(struct client *client)
{
    answer(client, VERB_ACCEPT);
}

void client_end_challenge(struct client *client)
{
    answer(client, client->club.challenge.outgoing ? VERB_WITHDRAW : VERB_DECLINE);
}

/* What follows the other's name. NULL for an end that the player caused, or can see. */
static const char *cause_of_end(const struct client *client,
                                const struct challenge_status *challenge)
{
    switch (challenge->state) {
    case CHALLENGE_DECLINED:
        return challenge->outgoing ? "declined your challenge" : NULL;
    case CHALLENGE_WITHDRAWN:
        return challenge->outgoing ? NULL : "withdrew the challenge";
    case CHALLENGE_LAPSED:
        return challenge->outgoing ? "did not answer your challenge"
                                   : "challenged you, and it has lapsed";
    case CHALLENGE_LEFT:
        return "has left, so the challenge is off";
    case CHALLENGE_PAIRED:
        return client_is_racing(client) && client->scene.match.bot == BOT_NONE
                   ? NULL
                   : "has another rival now, so the challenge is off";
    default:
        return NULL;
    }
}

void challenge_on_status(struct client *client, const struct message *message)
{
    const struct challenge_status *challenge = &message->challenge;
    const char *cause = cause_of_end(client, challenge);
    char other[PERSON_LABEL_SIZE];

    client->club.challenge = *challenge;
    client->club.challenge_lapses_at = client->now + challenge->left;
    client->beeps += client_is_challenged(client);
    identity_label(&challenge->other, other);
    if (cause)
        client_notify_briefly(client, "%s %s.", other, cause);
}
