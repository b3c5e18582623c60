/* The state of the lobby: LOBBY for those with time to read it, and STATS for those who ask. */
#include <string.h>

#include "state.h"

/* Brings the news up to date. A new edition is one that differs from the last. */
static void compose(struct lobby *lobby)
{
    const struct player *waiter = queue_first(lobby);
    struct stats status = {.waiting = waiter != NULL, .races = lobby->count.races};
    if (waiter)
        status.next = waiter->name;
    if (status.races != lobby->status.races ||
        strcmp(status.next.text, lobby->status.next.text) != 0)
        lobby->status_edition++;
    lobby->status = status;
}

static void deliver(struct player *player)
{
    const struct lobby *lobby = player->lobby;
    player->status_edition = lobby->status_edition;
    player->status_at = lobby->now;
    player_send(player, &(struct message){.verb = VERB_LOBBY, .stats = lobby->status});
}

static void schedule(struct lobby *lobby)
{
    timer_set_by(&lobby->timers, &lobby->status_timer, lobby->status_at + STATUS_INTERVAL);
}

/* The only walk over many clients, and it comes at most once an interval. */
static void publish(void *owner)
{
    struct lobby *lobby = owner;
    struct player *player;

    compose(lobby);
    lobby->status_at = lobby->now;
    TAILQ_FOREACH(player, &lobby->audience, idle) {
        if (player->status_edition == lobby->status_edition)
            continue;
        if (lobby->now - player->status_at >= STATUS_INTERVAL)
            deliver(player);
        else
            schedule(lobby);
    }
}

void lobby_status_start(struct lobby *lobby)
{
    lobby->status_timer = (struct timer){.fire = publish, .owner = lobby};
    lobby->status_at = lobby->now - STATUS_INTERVAL;
}

void lobby_status_changed(struct lobby *lobby)
{
    buffer_clear(&lobby->listing);
    if (!TAILQ_EMPTY(&lobby->audience))
        schedule(lobby);
}

/* After anything that may have brought a player to a queue or a result, or taken it away. */
void lobby_status_update(struct player *player)
{
    struct lobby *lobby = player->lobby;
    const bool at_result = player->seat != SEAT_NONE && player->table->phase == TABLE_OVER;
    const bool hears = player->link && (player->waiting || at_result);

    if (hears && !player->hears_status) {
        TAILQ_INSERT_TAIL(&lobby->audience, player, idle);
        compose(lobby);
        deliver(player);
    } else if (!hears && player->hears_status) {
        TAILQ_REMOVE(&lobby->audience, player, idle);
    }
    player->hears_status = hears;
}

void lobby_status_send_stats(struct link *link)
{
    const struct lobby *lobby = link->lobby;
    const uint32_t uptime = (uint32_t)((lobby->now - lobby->started) / SECOND);
    link_send(link, &(struct message){.verb = VERB_STATS,
                                      .stats = {.clients = lobby->count.clients,
                                                .waiting = lobby->count.waiting,
                                                .races = lobby->count.races,
                                                .finished = lobby->count.finished,
                                                .uptime = uptime}});
}
