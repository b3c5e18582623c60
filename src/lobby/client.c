/* A client: arriving, losing its connection, coming back, and going for good. */
#include <inttypes.h>
#include <stdlib.h>

#include "state.h"

void client_send(const struct client *client, const struct message *message)
{
    if (client->link)
        link_send(client->link, message);
}

void client_tell(const struct client *client, enum verb verb)
{
    client_send(client, &(struct message){.verb = verb});
}

static void welcome(struct client *client, struct link *link)
{
    const struct lobby_config *config = &client->lobby->config;
    link_attach(link, client);
    client->lobby->count.clients++;
    client_send(client, &(struct message){.verb = VERB_WELCOME,
                                          .greeting = {.version = PROTOCOL_VERSION,
                                                       .token = client->token,
                                                       .timeout = (uint32_t)config->timeout,
                                                       .grace = (uint32_t)config->grace}});
}

static void detach(struct client *client)
{
    client->link->client = NULL;
    client->link = NULL;
    client->lobby->count.clients--;
    news_update(client);
}

static void stop_keeping(struct client *client)
{
    timer_set(&client->lobby->timers, &client->timer, NEVER);
    if (!client->is_kept)
        return;
    client->is_kept = false;
    TAILQ_REMOVE(&client->lobby->kept, client, idle);
    client->lobby->count.kept--;
}

static void forget(struct client *client)
{
    table_leave(client, ENDING_DROPPED);
    stop_keeping(client);
    index_remove(&client->by_token);
    free(client);
}

static void wake(void *owner)
{
    struct client *client = owner;
    if (client->link)
        queue_try(client);
    else
        forget(client);
}

void client_hello(struct link *link, const struct name *name)
{
    struct lobby *lobby = link->lobby;
    struct client *client = calloc(1, sizeof *client);
    if (!client) {
        link_refuse_entry(link);
        return;
    }
    client->lobby = lobby;
    client->name = *name;
    client->seat = SEAT_NONE;
    client->timer = (struct timer){.fire = wake, .owner = client};

    uint64_t secret[2];
    lobby->config.entropy(lobby->config.context, secret, sizeof secret);
    text_format(client->token.text, sizeof client->token.text, "%016" PRIx64 "%016" PRIx64,
                secret[0], secret[1]);
    index_add(&lobby->tokens, &client->by_token, client->token.text, client);
    journal(lobby, "arrived %s from %s", name->text, link->address);
    welcome(client, link);
}

void client_resume(struct link *link, const struct token *token)
{
    struct client *client = index_find(&link->lobby->tokens, token->text);
    if (!client || client->seat == SEAT_NONE) {
        link_refuse(link, ERR_RESUME, "no seat is held for that token; say HELLO");
        return;
    }

    struct link *replaced = client->link;
    if (replaced) {
        queue_leave(client);
        detach(client);
        link_bye(replaced, BYE_REPLACED, "another connection has taken your seat");
    }
    stop_keeping(client);
    referee_restore_seat(client);
    journal(client->lobby, "resumed %s from %s", client->name.text, link->address);
    welcome(client, link);
    herald_snapshot(client->table, client);
    news_update(client);
}

void client_leave(struct client *client, bool keep_place)
{
    if (!keep_place)
        queue_leave(client);
    watchers_leave(client);
    table_leave(client, ENDING_FORFEIT);
}

void client_drop(struct client *client, const char *why)
{
    journal(client->lobby, "left %s: %s", client->name.text, why);
    queue_leave(client);
    watchers_leave(client);
    /* While it still has its link, so that a broken match counts against the address. */
    if (client->table && client->table->phase == TABLE_COUNTDOWN)
        table_leave(client, ENDING_DROPPED);
    detach(client);

    if (client->table && client->table->phase == TABLE_OVER)
        client_keep_result(client);
    else if (!client->table || !referee_hold_seat(client))
        forget(client);
}

/* It may not have heard the result, so it stays in its seat a while. Its rival does not wait. */
void client_keep_result(struct client *client)
{
    struct lobby *lobby = client->lobby;

    client->is_kept = true;
    TAILQ_INSERT_TAIL(&lobby->kept, client, idle);
    timer_set(&lobby->timers, &client->timer, lobby->now + RESULT_KEPT);
    table_desert(client->table, client);
    if (++lobby->count.kept > MAX_RESULTS_KEPT) {
        struct client *oldest = TAILQ_FIRST(&lobby->kept);
        stop_keeping(oldest);
        timer_set(&lobby->timers, &oldest->timer, lobby->now);
    }
}
