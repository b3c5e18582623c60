/* A player: arriving, losing its connection, coming back, and going for good. */
#include <inttypes.h>
#include <stdlib.h>

#include "state.h"

void player_send(const struct player *player, const struct message *message)
{
    if (player->link)
        link_send(player->link, message);
}

void player_tell(const struct player *player, enum verb verb)
{
    player_send(player, &(struct message){.verb = verb});
}

static void welcome(struct player *player, struct link *link)
{
    const struct lobby_config *config = &player->lobby->config;
    link_attach(link, player);
    player->lobby->count.clients++;
    player_send(player, &(struct message){.verb = VERB_WELCOME,
                                          .greeting = {.version = PROTOCOL_VERSION,
                                                       .token = player->token,
                                                       .timeout = (uint32_t)config->timeout,
                                                       .grace = (uint32_t)config->grace}});
}

static void detach(struct player *player)
{
    player->link->player = NULL;
    player->link = NULL;
    player->lobby->count.clients--;
    lobby_status_update(player);
}

static void stop_keeping(struct player *player)
{
    timer_set(&player->lobby->timers, &player->timer, NEVER);
    if (!player->is_kept)
        return;
    player->is_kept = false;
    TAILQ_REMOVE(&player->lobby->kept, player, idle);
    player->lobby->count.kept--;
}

static void forget(struct player *player)
{
    table_leave(player, ENDING_DROPPED);
    stop_keeping(player);
    index_remove(&player->by_token);
    free(player);
}

static void wake(void *owner)
{
    struct player *player = owner;
    if (player->link)
        queue_try(player);
    else
        forget(player);
}

void player_hello(struct link *link, const struct name *name)
{
    struct lobby *lobby = link->lobby;
    struct player *player = calloc(1, sizeof *player);
    if (!player) {
        link_refuse_entry(link);
        return;
    }
    player->lobby = lobby;
    player->name = *name;
    player->seat = SEAT_NONE;
    player->timer = (struct timer){.fire = wake, .owner = player};

    uint64_t secret[2];
    lobby->config.entropy(lobby->config.context, secret, sizeof secret);
    text_format(player->token.text, sizeof player->token.text, "%016" PRIx64 "%016" PRIx64,
                secret[0], secret[1]);
    index_add(&lobby->tokens, &player->by_token, player->token.text, player);
    lobby_log(lobby, "arrived %s from %s", name->text, link->address);
    welcome(player, link);
}

void player_resume(struct link *link, const struct token *token)
{
    struct player *player = index_find(&link->lobby->tokens, token->text);
    if (!player || player->seat == SEAT_NONE) {
        link_refuse(link, ERR_RESUME, "no seat is held for that token; say HELLO");
        return;
    }

    struct link *replaced = player->link;
    if (replaced) {
        queue_leave(player);
        detach(player);
        link_bye(replaced, BYE_REPLACED, "another connection has taken your seat");
    }
    stop_keeping(player);
    referee_restore_seat(player);
    lobby_log(player->lobby, "resumed %s from %s", player->name.text, link->address);
    welcome(player, link);
    broadcast_snapshot(player->table, player);
    lobby_status_update(player);
}

void player_leave(struct player *player, bool keep_place)
{
    if (!keep_place)
        queue_leave(player);
    watchers_leave(player);
    table_leave(player, ENDING_FORFEIT);
}

void player_drop(struct player *player, const char *why)
{
    lobby_log(player->lobby, "left %s: %s", player->name.text, why);
    queue_leave(player);
    watchers_leave(player);
    /* While it still has its link, so that a broken match counts against the address. */
    if (player->table && player->table->phase == TABLE_COUNTDOWN)
        table_leave(player, ENDING_DROPPED);
    detach(player);

    if (player->table && player->table->phase == TABLE_OVER)
        player_keep_result(player);
    else if (!player->table || !referee_hold_seat(player))
        forget(player);
}

/* It may not have heard the result, so it stays in its seat a while. Its rival does not wait. */
void player_keep_result(struct player *player)
{
    struct lobby *lobby = player->lobby;

    player->is_kept = true;
    TAILQ_INSERT_TAIL(&lobby->kept, player, idle);
    timer_set(&lobby->timers, &player->timer, lobby->now + RESULT_KEPT);
    table_desert(player->table, player);
    if (++lobby->count.kept > MAX_RESULTS_KEPT) {
        struct player *oldest = TAILQ_FIRST(&lobby->kept);
        stop_keeping(oldest);
        timer_set(&lobby->timers, &oldest->timer, lobby->now);
    }
}
