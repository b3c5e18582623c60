#include "lists.h"

#include "arena_status.h"
#include "lobby/address_limits.h"
#include "lobby/link.h"
#include "lobby/state.h"
#include "people.h"
#include "standings.h"

/* Writing this many takes about as long as serving a few steps. */
enum { ROWS_IN_A_TURN = 100 };

/* The page with its total, and with a count of the rows that there really are. */
static struct list_page measure(struct lobby *lobby, struct list_page page)
{
    page.total = page.list == LIST_PEOPLE ? people_count(lobby) : standings_count(lobby, page.list);
    page.count = fewer(page.count, page.total - fewer(page.from, page.total));
    return page;
}

static struct message row_at(struct lobby *lobby, enum list_kind list, uint32_t index)
{
    if (list == LIST_PEOPLE)
        return (struct message){.verb = VERB_PERSON, .person = people_row(lobby, index)};
    return (struct message){.verb = VERB_ROW, .row = standings_row(lobby, list, index)};
}

/* Takes a measured page. False without memory. */
static bool compose(struct lobby *lobby, const struct list_page *page, struct buffer *lines)
{
    bool whole = link_compose(lines, &(struct message){.verb = VERB_PAGE, .page = *page});
    for (uint32_t i = 0; whole && i < page->count; i++) {
        const struct message row = row_at(lobby, page->list, page->from + i);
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

    if (!compose(lobby, &page, &lines)) {
        subscription->edition--; /* so that it is tried again */
    } else if (subscription->sent_hash != hash_of(&lines)) {
        subscription->sent_hash = hash_of(&lines);
        link_send_later(subscription->player->link, buffer_bytes(&lines));
    }
    buffer_clear(&lines);
    return 1 + page.count;
}

static void refresh_some(void *owner)
{
    struct lobby *lobby = owner;
    struct subscription *due;

    for (uint32_t rows = 0; rows < ROWS_IN_A_TURN && (due = subscriptions_take_due(lobby));)
        rows += refresh(lobby, due);
    subscriptions_schedule(lobby);
}

void lists_start(struct lobby *lobby)
{
    lobby->club.subscriptions.timer = (struct timer){.fire = refresh_some, .owner = lobby};
}

static bool subscribe(struct player *player, const struct list_page *page,
                      const struct buffer *lines)
{
    struct subscription *subscription = subscription_start(player, page);
    if (subscription)
        subscription->sent_hash = hash_of(lines);
    return subscription != NULL;
}

static void show_page(struct link *link, const struct message *message, bool once)
{
    struct lobby *lobby = link->lobby;
    struct list_page asked = message->page;
    struct buffer lines = {0};

    if (asked.count == 0)
        asked.count = PAGE_DEFAULT_ROWS;
    const struct list_page page = measure(lobby, asked);

    if (!address_afford_rows(link, page.count)) {
        link_refuse(link, message, ERR_BUSY, "too many pages were asked for; wait a moment");
    } else if (!compose(lobby, &page, &lines) ||
               (!once && !subscribe(link->player, &asked, &lines))) {
        link_refuse(link, message, ERR_BUSY, MEMORY_TEXT);
    } else {
        link_accept(link, message);
        if (once && page.list == LIST_ARENA)
            link_send(link, &(struct message){.verb = VERB_ARENA,
                                              .arena = arena_describe(lobby, link->player)});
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
        subscription_end(link->player);
    link_accept(link, message);
}
