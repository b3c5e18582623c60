#include "phrase.h"

#include "client_club.h"

bool client_can_say(const struct client *client)
{
    const struct scene *scene = &client->scene;
    return client_has_club(client) && client->session.phase == PHASE_SEATED &&
           scene->stage != STAGE_NONE && scene->match.bot == BOT_NONE &&
           scene->rematch != REMATCH_RIVAL_LEFT && scene->rematch != REMATCH_CONNECTION_LOST;
}

void client_say(struct client *client, enum phrase phrase)
{
    club_send(client, (struct message){.verb = VERB_SAY, .said.phrase = phrase});
}

void phrase_on_said(struct client *client, const struct message *message)
{
    const struct said *said = &message->said;
    const struct match *match = &client->scene.match;

    if (said->phrase != PHRASE_UNKNOWN)
        client_notify_briefly(client, "%s: \"%s\"",
                              said->seat == match->seat ? "you" : match->names[said->seat].text,
                              phrase_text(said->phrase));
}
