/* Pages of the list of people and of the tables of scores: SHOW, and keeping a page current. */
#include <stdlib.h>

#include "arena.h"
#include "club.h"
#include "daily_maze.h"
#include "lobby/link.h"
#include "people.h"
#include "standings.h"

#define PAGE_INTERVAL (1 * SECOND)

/* The page that a player is looking at. It is written each second, and sent if it has changed. */
struct subscription {
    struct player *player;
    struct list_page page;
    uint64_t sent_hash; /* of the page as it was last sent */
    millis due_at;
    struct list_node node;
};

static uint32_t length_of(struct lobby *lobby, enum list_kind list)
{
    if (list == LIST_PEOPLE)
        return people_count(lobby);
    return list == LIST_DAILY ? daily_maze_count(lobby) : standings_count(lobby, list);
}

/* The page with its total, and with a count of the rows that there really are. */
static struct list_page measure(struct lobby *lobby, struct list_page page)
{
    page.total = length_of(lobby, page.list);
    page.count = fewer(page.count, page.total - fewer(page.from, page.total));
    return page;
}

/* The reader is NULL before HELLO. */
static struct message row_at(struct lobby *lobby, enum list_kind list, uint32_t index,
                             const struct player *reader)
{
    if (list == LIST_PEOPLE)
        return (struct message){.verb = VERB_PERSON, .person = people_row(lobby, index, reader)};

    const bool is_daily = list == LIST_DAILY;
    const struct owner owner =
        is_daily ? daily_maze_owner_at(lobby, index) : standings_owner_at(lobby, list, index);
    struct score_row row =
        is_daily ? daily_maze_row(lobby, index) : standings_row(lobby, list, index);

    row.is_own = reader && owner_equal(&owner, &reader->owner);
    return (struct message){.verb = VERB_ROW, .row = row};
}

/* Takes a measured page. False without memory. */
static bool compose(const struct link *link, const struct list_page *page, struct buffer *lines)
{
    bool whole = link_compose(lines, &(struct message){.verb = VERB_PAGE, .page = *page});
    for (uint32_t i = 0; whole && i < page->count; i++) {
        const struct message row = row_at(link->lobby, page->list, page->from + i, link->player);
        whole = link_compose(lines, &row);
    }
    return whole;
}

/* 64-bit FNV-1a. */
static uint64_t hash_of(const struct buffer *lines)
{
    uint64_t hash = 0xcbf29ce484222325;
    for (uint32_t i = 0; i < lines->length; i++)
        hash = (hash ^ (uint8_t)lines->data[i]) * 0x100000001b3;
    return hash;
}

/* Sends the page if it differs from the last one sent. Returns how many lines it wrote. */
static uint32_t refresh(struct lobby *lobby, struct subscription *subscription)
{
    const struct list_page page = measure(lobby, subscription->page);
    struct buffer lines = {0};

    if (compose(subscription->player->link, &page, &lines) &&
        subscription->sent_hash != hash_of(&lines)) {
        subscription->sent_hash = hash_of(&lines);
        link_send_later(subscription->player->link, buffer_bytes(&lines));
    }
    buffer_clear(&lines);
    return 1 + page.count;
}

static void schedule(struct lobby *lobby, struct subscription *subscription)
{
    subscription->due_at = lobby->now + PAGE_INTERVAL;
    list_append(&lobby->club->subscriptions, &subscription->node);
    timer_set_by(&lobby->timers, &lobby->club->page_timer, subscription->due_at);
}

static void refresh_batch(void *owner)
{
    struct lobby *lobby = owner;
    struct list *subscriptions = &lobby->club->subscriptions;

    for (uint32_t rows = 0; subscriptions->count > 0;) {
        struct subscription *next = FIRST_OF(subscriptions, struct subscription, node);
        if (next->due_at > lobby->now || rows >= ROWS_IN_A_TURN) {
            timer_set(&lobby->timers, &lobby->club->page_timer,
                      later(next->due_at, lobby->now + GAP_BETWEEN_BATCHES));
            return;
        }
        rows += refresh(lobby, next);
        list_remove(subscriptions, &next->node);
        schedule(lobby, next);
    }
}

void lists_start(struct lobby *lobby)
{
    lobby->club->page_timer = (struct timer){.fire = refresh_batch, .owner = lobby};
}

void lists_unsubscribe(struct player *player)
{
    struct subscription *subscription = player->club->subscription;
    if (!subscription)
        return;
    list_remove(&player->lobby->club->subscriptions, &subscription->node);
    free(subscription);
    player->club->subscription = NULL;
}

/* Replaces the player's subscription. False without memory, with nothing changed. */
static bool subscribe(struct player *player, const struct list_page *page,
                      const struct buffer *lines)
{
    struct subscription *subscription = malloc(sizeof *subscription);
    if (!subscription)
        return false;
    lists_unsubscribe(player);
    *subscription =
        (struct subscription){.player = player, .page = *page, .sent_hash = hash_of(lines)};
    player->club->subscription = subscription;
    schedule(player->lobby, subscription);
    return true;
}

static void show_page(struct link *link, const struct message *message, bool once)
{
    struct lobby *lobby = link->lobby;
    struct list_page asked = message->page;
    struct buffer lines = {0};

    if (asked.count == 0)
        asked.count = PAGE_DEFAULT_ROWS;
    const struct list_page page = measure(lobby, asked);

    if (!link_afford_rows(link, page.count)) {
        link_refuse(link, message, ERR_BUSY, "too many pages were asked for; wait a moment");
    } else if (!compose(link, &page, &lines) ||
               (!once && !subscribe(link->player, &asked, &lines))) {
        link_refuse(link, message, ERR_BUSY, MEMORY_TEXT);
    } else {
        link_accept(link, message);
        if (once && page.list == LIST_ARENA)
            link_send(link, &(struct message){.verb = VERB_ARENA,
                                              .arena = arena_describe(lobby, link->player)});
        if (once && page.list == LIST_DAILY)
            link_send(link, &(struct message){.verb = VERB_DAILY,
                                              .daily = daily_maze_status(lobby, link->player)});
        link_send_line(link, buffer_bytes(&lines));
    }
    buffer_clear(&lines);
}

void request_show(struct link *link, const struct message *message)
{
    const bool once = message->page.once || !link->player;

    if (message->page.list != LIST_NONE) {
        show_page(link, message, once);
        return;
    }
    if (!once)
        lists_unsubscribe(link->player);
    link_accept(link, message);
}
