/* The state of the lobby: LOBBY for those with time to read it, and STATS for those who ask. */
#include <string.h>

#include "state.h"

/* Brings the news up to date. A new edition is one that differs from the last. */
static void compose(struct lobby *lobby)
{
    const struct client *waiter = queue_first(lobby);
    struct census news = {.waiting = waiter != NULL, .races = lobby->count.races};
    if (waiter)
        news.next = waiter->name;
    if (news.races != lobby->news.races || strcmp(news.next.text, lobby->news.next.text) != 0)
        lobby->news_edition++;
    lobby->news = news;
}

static void deliver(struct client *client)
{
    const struct lobby *lobby = client->lobby;
    client->news_edition = lobby->news_edition;
    client->news_at = lobby->now;
    client_send(client, &(struct message){.verb = VERB_LOBBY, .census = lobby->news});
}

static void schedule(struct lobby *lobby)
{
    timer_set_by(&lobby->timers, &lobby->news_timer, lobby->news_at + NEWS_INTERVAL);
}

/* The only walk over many clients, and it comes at most once an interval. */
static void publish(void *owner)
{
    struct lobby *lobby = owner;
    struct client *client;

    compose(lobby);
    lobby->news_at = lobby->now;
    TAILQ_FOREACH(client, &lobby->audience, idle) {
        if (client->news_edition == lobby->news_edition)
            continue;
        if (lobby->now - client->news_at >= NEWS_INTERVAL)
            deliver(client);
        else
            schedule(lobby);
    }
}

void news_start(struct lobby *lobby)
{
    lobby->news_timer = (struct timer){.fire = publish, .owner = lobby};
    lobby->news_at = lobby->now - NEWS_INTERVAL;
}

void news_changed(struct lobby *lobby)
{
    buffer_clear(&lobby->listing);
    if (!TAILQ_EMPTY(&lobby->audience))
        schedule(lobby);
}

/* After anything that may have brought a client to a queue or a result, or taken it away. */
void news_update(struct client *client)
{
    struct lobby *lobby = client->lobby;
    const bool at_result = client->seat != SEAT_NONE && client->table->phase == TABLE_OVER;
    const bool hears = client->link && (client->waiting || at_result);

    if (hears && !client->hears_news) {
        TAILQ_INSERT_TAIL(&lobby->audience, client, idle);
        compose(lobby);
        deliver(client);
    } else if (!hears && client->hears_news) {
        TAILQ_REMOVE(&lobby->audience, client, idle);
    }
    client->hears_news = hears;
}

void news_stats(struct link *link)
{
    const struct lobby *lobby = link->lobby;
    const uint32_t uptime = (uint32_t)((lobby->now - lobby->started) / SECOND);
    link_send(link, &(struct message){.verb = VERB_STATS,
                                      .census = {.clients = lobby->count.clients,
                                                 .waiting = lobby->count.waiting,
                                                 .races = lobby->count.races,
                                                 .finished = lobby->count.finished,
                                                 .uptime = uptime}});
}
