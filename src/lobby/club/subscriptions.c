#include "subscriptions.h"

#include <stdlib.h>

#include "lobby/state.h"

#define PAGE_INTERVAL (1 * SECOND)
#define GAP_BETWEEN_TURNS 1

static struct subscription *first_in(const struct list *queue)
{
    return FIRST_OF(queue, struct subscription, node);
}

static void move_to(struct subscription *subscription, struct list *queue)
{
    if (subscription->queue)
        list_remove(subscription->queue, &subscription->node);
    subscription->queue = queue;
    if (queue)
        list_append(queue, &subscription->node);
}

static void rest(struct lobby *lobby, struct subscription *subscription)
{
    struct subscriptions *all = &lobby->club.subscriptions;

    subscription->edition = all->editions[subscription->page.list];
    subscription->looked_at = lobby->now;
    move_to(subscription, &all->resting);
}

void subscriptions_schedule(struct lobby *lobby)
{
    struct subscriptions *all = &lobby->club.subscriptions;
    const struct subscription *oldest = first_in(&all->resting);
    const millis soonest = lobby->now + GAP_BETWEEN_TURNS;

    if (all->due.count > 0)
        timer_set_by(&lobby->timers, &all->timer, soonest);
    else if (oldest)
        timer_set_by(&lobby->timers, &all->timer,
                     later(soonest, oldest->looked_at + PAGE_INTERVAL));
}

static void mark_changed(struct subscriptions *all, enum list_kind list)
{
    all->editions[list]++;
    while (all->current[list].count > 0)
        move_to(first_in(&all->current[list]), &all->due);
}

void lists_changed(struct lobby *lobby, enum list_kind list)
{
    mark_changed(&lobby->club.subscriptions, list);
    if (list == LIST_TONIGHT) /* the list of people has tonight's wins and losses */
        mark_changed(&lobby->club.subscriptions, LIST_PEOPLE);
    subscriptions_schedule(lobby);
}

struct subscription *subscription_start(struct player *player, const struct list_page *page)
{
    if (!player->club.subscription)
        player->club.subscription = calloc(1, sizeof *player->club.subscription);

    struct subscription *subscription = player->club.subscription;
    if (subscription) {
        subscription->player = player;
        subscription->page = *page;
        rest(player->lobby, subscription);
        subscriptions_schedule(player->lobby);
    }
    return subscription;
}

void subscription_end(struct player *player)
{
    if (!player->club.subscription)
        return;
    move_to(player->club.subscription, NULL);
    free(player->club.subscription);
    player->club.subscription = NULL;
}

struct subscription *subscriptions_take_due(struct lobby *lobby)
{
    struct subscriptions *all = &lobby->club.subscriptions;
    struct subscription *next;

    while ((next = first_in(&all->resting)) && lobby->now - next->looked_at >= PAGE_INTERVAL) {
        const enum list_kind list = next->page.list;
        move_to(next, next->edition == all->editions[list] ? &all->current[list] : &all->due);
    }
    next = first_in(&all->due);
    if (next)
        rest(lobby, next);
    return next;
}
