#include "arena.h"

#include "client_club.h"
#include "connection.h"
#include "notice.h"

#define REJOIN_INTERVAL (2 * SECOND)

bool client_arena_is_on(const struct client *client)
{
    const enum arena_phase phase = client->club.arena.phase;
    return phase == ARENA_RUNNING || phase == ARENA_FINISHING;
}

bool client_is_in_arena(const struct client *client)
{
    return client_arena_is_on(client) && client->club.arena.you == PART_IN;
}

static void wish(struct client *client, enum arena_wish kind, millis ask_at)
{
    client->club.arena_wish.kind = kind;
    client->club.arena_wish.ask_at = ask_at;
}

static void ask(struct client *client, enum arena_action action, millis length)
{
    club_send(client, (struct message){.verb = VERB_ASK_ARENA,
                                       .arena_request = {action, (uint32_t)length}});
}

void client_join_arena(struct client *client, millis length)
{
    notice_clear(client);
    client->club.arena_wish.length = length;
    wish(client, ARENA_WISH_JOIN, client->now);
    arena_tick(client);
}

void client_pause_arena(struct client *client)
{
    ask(client, ARENA_PAUSE, 0);
}

void client_end_arena(struct client *client)
{
    ask(client, ARENA_END, 0);
}

void client_join_arena_as(struct client *client, const struct name *name)
{
    wish(client, name ? ARENA_WISH_JOIN : ARENA_WISH_NONE, client->now);
    if (!name)
        return;
    client->config.name = *name;
    connection_drop(client, "changing your name");
}

void arena_on_status(struct client *client, const struct message *message)
{
    client->club.arena = message->arena;
    client->club.arena_ends_at = client->now + message->arena.left;
}

/* A dead connection of ours is dropped within the server's timeout, so until then we ask again. */
bool arena_on_answer(struct client *client, const struct message *message)
{
    const struct connection *connection = &client->connection;
    const enum arena_wish kind = client->club.arena_wish.kind;
    const bool name_taken = message->verb == VERB_ERR && message->err.code == ERR_NAME;

    if (name_taken && kind == ARENA_WISH_REJOIN &&
        client->now <= connection->up_since + connection->welcome.timeout)
        wish(client, kind, client->now + REJOIN_INTERVAL);
    else
        wish(client, name_taken ? ARENA_WISH_NAME : ARENA_WISH_NONE, NEVER);
    if (message->verb == VERB_OK)
        client->club.arena_wish.length = 0;
    return message->verb == VERB_OK || name_taken;
}

void arena_on_disconnect(struct client *client)
{
    const enum arena_wish kind = client->club.arena_wish.kind;

    if (kind == ARENA_WISH_NONE && client_is_in_arena(client) &&
        client->club.arena.phase == ARENA_RUNNING) {
        client->club.arena_wish.length = 0;
        wish(client, ARENA_WISH_REJOIN, client->now);
    } else {
        wish(client, kind, client->now);
    }
}

bool client_arena_awaits_key(const struct client *client)
{
    return client->club.arena.phase == ARENA_RUNNING && client->club.arena.you == PART_IDLE;
}

void arena_on_key(struct client *client)
{
    if (client_arena_awaits_key(client) && client->club.arena_wish.kind == ARENA_WISH_NONE)
        client_join_arena(client, 0);
}

/* Not in a race with a person, which the server would not let us leave for the arena. */
millis arena_deadline(const struct client *client)
{
    const enum arena_wish kind = client->club.arena_wish.kind;
    const bool busy = client->connection.state != CONNECTION_UP || client->connection.fault ||
                      (client_holds_seat(client) && client->scene.match.bot == BOT_NONE);
    return (kind == ARENA_WISH_JOIN || kind == ARENA_WISH_REJOIN) && !busy
               ? client->club.arena_wish.ask_at
               : NEVER;
}

void arena_tick(struct client *client)
{
    if (client->now < arena_deadline(client))
        return;
    client->club.arena_wish.ask_at = NEVER;
    ask(client, ARENA_JOIN, client->club.arena_wish.length);
}
