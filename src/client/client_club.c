#include "client_club.h"

#include <string.h>

#include "connection.h"

void club_reset(struct client *client)
{
    struct club *club = &client->club;

    club->wanted = club->page.range = club->arriving.range = (struct list_page){.list = LIST_NONE};
    club->ask_again_at = NEVER;
    club->challenge.state = CHALLENGE_UNKNOWN;
    club->arena = (struct arena_status){.phase = ARENA_NONE};
}

void club_send(struct client *client, struct message request)
{
    text_format(request.tag.text, sizeof request.tag.text, "%s", message_verb_word(request.verb));
    if (client->connection.state == CONNECTION_UP && client_has_club(client))
        connection_send(client, &request);
}

bool club_is_answer_to(const struct message *answer, enum verb verb)
{
    return strcmp(answer->tag.text, message_verb_word(verb)) == 0;
}
