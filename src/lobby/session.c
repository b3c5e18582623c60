/* A player's life: arriving, losing its connection, coming back, and going for good. */
#include <inttypes.h>
#include <stdlib.h>

#include "commands.h"
#include "link.h"
#include "match.h"
#include "place.h"
#include "table.h"

static struct label label_of(const struct player *player)
{
    const struct name name = player->lobby->hooks->name_of(player);
    return name_label(&name);
}

static bool races_a_bot(const struct player *player)
{
    return player->place.table->origin == ORIGIN_BOT;
}

/* Those who raced a bot go to the front of a list, where they are the first to be given up. */
static void set_presence(struct player *player, enum presence presence)
{
    struct lobby *lobby = player->lobby;
    struct list *const lists[] = {
        [PRESENT] = NULL, [AWAY_HELD] = &lobby->held, [AWAY_KEPT] = &lobby->kept};

    if (player->presence != PRESENT)
        list_remove(lists[player->presence], &player->away);
    player->presence = presence;
    if (presence != PRESENT && races_a_bot(player))
        list_prepend(lists[presence], &player->away);
    else if (presence != PRESENT)
        list_append(lists[presence], &player->away);
    timer_set(&lobby->timers, &player->timer,
              presence == AWAY_KEPT ? lobby->now + RESULT_KEPT : NEVER);
}

/* follow_up_changes() then frees the player. */
static void give_up_seat(struct player *player)
{
    set_presence(player, PRESENT);
    match_leave(player, ENDING_DROPPED);
}

static void on_timer(void *owner)
{
    struct player *player = owner;
    if (player->link)
        queue_end_delay(player);
    else
        give_up_seat(player);
}

static uint8_t common_version(const struct greeting *greeting)
{
    return (uint8_t)fewer(greeting->version, PROTOCOL_NEWEST_VERSION);
}

static void welcome(struct player *player, struct link *link, const struct greeting *greeting)
{
    const struct lobby_config *config = &player->lobby->config;
    struct message message = {.verb = VERB_WELCOME,
                              .greeting = {.version = common_version(greeting),
                                           .token = player->token,
                                           .timeout = (uint32_t)config->timeout,
                                           .grace = (uint32_t)config->grace}};

    player->version = common_version(greeting);
    if (player->version > PROTOCOL_OLDEST_VERSION) {
        message.greeting.person = player->id;
        message.greeting.arena = player->lobby->hooks->arena_is_running(player->lobby);
    }
    place_set_link(player, link);
    player->lobby->count.clients++;
    link_set_admitted(link, true);
    if (!link->overflowed)
        link_wake_in(link, config->timeout > 0 ? config->timeout / TIMEOUT_DIVISOR : NEVER);
    player_send(player, &message);
    place_announce(player);
}

/* A place in a queue is lost with the connection. */
static void detach(struct player *player)
{
    queue_leave(player);
    place_set_link(player, NULL);
    player->lobby->count.clients--;
    lobby_status_update(player);
}

void session_hello(struct link *link, const struct message *hello)
{
    struct lobby *lobby = link->lobby;
    struct greeting greeting = hello->greeting;
    uint64_t token[2];

    if (link->address_limits) /* not on loopback, so others may have read the secret */
        greeting.secret = (struct secret){0};
    /* A guest's name was checked when it was chosen, and may be older than this rule. */
    if (!greeting.secret.text[0] && !lobby->config.is_solo &&
        text_mixes_scripts(greeting.name.text)) {
        link_refuse(link, hello, ERR_NAME, "a name " SCRIPTS_RULE "; choose another");
        return;
    }

    struct player *player = malloc(sizeof *player);
    if (player)
        *player = (struct player){.lobby = lobby, .owner.name = greeting.name};
    if (!player || !lobby->hooks->created(player, &greeting)) {
        free(player);
        link_refuse_entry(link);
        return;
    }
    player->id = lobby->last_player = lobby->last_player % UINT32_MAX + 1;
    player->unlisted = hello->greeting.unlisted;
    player->hears_rivals = greeting.rivals;
    player->timer = (struct timer){.fire = on_timer, .owner = player};
    lobby->config.entropy(lobby->config.context, token, sizeof token);
    text_format(player->token.text, sizeof player->token.text, "%016" PRIx64 "%016" PRIx64,
                token[0], token[1]);
    index_add(&lobby->tokens, &player->by_token, player->token.text);
    welcome(player, link, &greeting);
    lobby->hooks->arrived(player);
    lobby_log(lobby, "arrived %s from %s", label_of(player).text, link->address);
}

static const char *fault_in_resume(const struct player *player, const struct greeting *greeting)
{
    const struct table *table = player ? place_seat_table(player) : NULL;
    if (!table)
        return "no seat is held for that token; say HELLO";
    if (greeting->attempt < player->attempt)
        return "a later attempt has taken that seat";
    if (!version_can_play(common_version(greeting), &table->match.rules))
        return "that race needs version 2 of the protocol";
    return NULL;
}

void session_resume(struct link *link, const struct message *resume)
{
    struct player *player = OWNER_OF(index_find(&link->lobby->tokens, resume->greeting.token.text),
                                     struct player, by_token);
    const char *fault = fault_in_resume(player, &resume->greeting);

    if (fault) {
        link_refuse(link, resume, ERR_RESUME, fault);
        return;
    }

    struct link *replaced = player->link;
    if (replaced) {
        detach(player);
        player->lobby->hooks->disconnected(player);
        link_bye(replaced, BYE_REPLACED, "another connection has taken your seat");
    }
    player->attempt = resume->greeting.attempt;
    set_presence(player, PRESENT);
    match_restore_seat(player);
    welcome(player, link, &resume->greeting);
    broadcast_snapshot(player->place.table, player);
    player->lobby->hooks->arrived(player);
    lobby_log(player->lobby, "resumed %s from %s", label_of(player).text, link->address);
}

/* No more seats are held than there could be players. One in a bot race is given up first. */
static bool make_room_to_hold(struct lobby *lobby)
{
    struct player *first = FIRST_OF(&lobby->held, struct player, away);

    if (lobby->held.count <= lobby->config.max_clients)
        return true;
    if (!races_a_bot(first))
        return false;
    give_up_seat(first);
    return true;
}

static void drop(struct player *player, const char *why)
{
    const struct table *table = place_seat_table(player);
    const bool holds = table && match_can_hold_seat(table) && make_room_to_hold(player->lobby);
    const bool keeps = table && table->phase == TABLE_OVER && !match_can_hold_seat(table);

    lobby_log(player->lobby, "left %s: %s", label_of(player).text, why);
    if (!holds && !keeps)
        match_leave(player, ENDING_DROPPED);
    detach(player);
    if (holds) {
        set_presence(player, AWAY_HELD);
        match_hold_seat(player);
    }
}

void session_end(struct link *link, const char *why)
{
    link_stop(link);
    if (link->player)
        drop(link->player, why);
}

void session_bye(struct link *link, enum bye_code code, const char *text)
{
    link_bye(link, code, text);
    session_end(link, message_bye_word(code));
}

/* The player may have missed RESULT, so it can resume for a while. Its rival gets LEFT now. */
static void keep_result(struct player *player)
{
    struct list *kept = &player->lobby->kept;

    if (kept->count == MAX_RESULTS_KEPT)
        give_up_seat(FIRST_OF(kept, struct player, away));
    set_presence(player, AWAY_KEPT);
    table_mark_left(player->place.table, player);
}

bool session_follow_up_away(struct player *player)
{
    const struct table *table = place_seat_table(player);

    if (table) {
        if (player->presence != AWAY_KEPT && table->seats[player->place.seat].held_until == NEVER)
            keep_result(player);
        return true;
    }
    player->lobby->hooks->freed(player);
    set_presence(player, PRESENT);
    if (player->has_changed)
        list_remove(&player->lobby->changed, &player->changed);
    if (player->history.room)
        room_release(player->history.room);
    index_remove(&player->by_token);
    free(player);
    return false;
}

void session_give_up_all(struct lobby *lobby)
{
    while (lobby->held.count > 0)
        give_up_seat(FIRST_OF(&lobby->held, struct player, away));
    while (lobby->kept.count > 0)
        give_up_seat(FIRST_OF(&lobby->kept, struct player, away));
}
