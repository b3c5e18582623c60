#include "lists.h"

#include "client_club.h"

#define RETRY_INTERVAL (1 * SECOND)

static void ask(struct client *client)
{
    client->club.ask_again_at = NEVER;
    club_send(client, (struct message){.verb = VERB_SHOW, .page = client->club.wanted});
}

void client_show_list(struct client *client, enum list_kind list, uint32_t from)
{
    struct club *club = &client->club;

    if ((list == club->wanted.list && from == club->wanted.from) ||
        client->connection.state != CONNECTION_UP)
        return;
    if (list != club->wanted.list)
        club->page.range = (struct list_page){.list = LIST_NONE};
    club->wanted =
        (struct list_page){list, .from = from, .count = list == LIST_NONE ? 0 : CLUB_PAGE_ROWS};
    ask(client);
}

void lists_on_busy(struct client *client)
{
    client->club.ask_again_at = client->now + RETRY_INTERVAL;
}

millis lists_deadline(const struct client *client)
{
    return client->club.ask_again_at;
}

void lists_tick(struct client *client)
{
    if (client->now >= lists_deadline(client))
        ask(client);
}

static void show_if_whole(struct club *club)
{
    if (club->rows_arrived == club->arriving.range.count &&
        club->arriving.range.list == club->wanted.list)
        club->page = club->arriving;
}

void lists_on_page(struct client *client, const struct message *message)
{
    struct club *club = &client->club;

    club->arriving.range = message->page;
    if (message->page.count > CLUB_PAGE_ROWS)
        club->arriving.range.count = CLUB_PAGE_ROWS;
    club->rows_arrived = 0;
    show_if_whole(club);
}

void lists_on_row(struct client *client, const struct message *message)
{
    struct club *club = &client->club;
    const bool is_person = message->verb == VERB_PERSON;

    if (club->rows_arrived >= club->arriving.range.count ||
        is_person != (club->arriving.range.list == LIST_PEOPLE))
        return;
    if (is_person)
        club->arriving.people[club->rows_arrived++] = message->person;
    else
        club->arriving.scores[club->rows_arrived++] = message->row;
    show_if_whole(club);
}
