#include "queue.h"

#include "address_limits.h"
#include "lobby_status.h"
#include "place.h"
#include "room.h"
#include "state.h"
#include "table.h"

static void issue_ticket(struct player *player, struct room *room, millis since)
{
    player->ticket = (struct ticket){.room = room_retain(room), .since = since};
    player->lobby->count.waiting++;
    place_changed(player);
    lobby_status_changed(player->lobby);
}

void queue_join(struct player *player, struct room *room)
{
    issue_ticket(player, room, NEVER);
    list_append(&room->delayed, &player->ticket.node);
    queue_end_delay(player);
}

void queue_return(struct player *player, struct room *room)
{
    issue_ticket(player, room, player->lobby->now);
    list_prepend(&room->line, &player->ticket.node);
}

/* Another connection from the address may have made the penalty longer meanwhile. */
void queue_end_delay(struct player *player)
{
    struct lobby *lobby = player->lobby;
    struct ticket *ticket = &player->ticket;
    const millis until = address_penalty_ends(player->link);

    if (until > lobby->now) {
        timer_set(&lobby->timers, &player->timer, until);
        return;
    }
    list_remove(&ticket->room->delayed, &ticket->node);
    list_append(&ticket->room->line, &ticket->node);
    ticket->since = lobby->now;
    place_touch(player);
    lobby_status_changed(lobby);
}

void queue_leave(struct player *player)
{
    struct lobby *lobby = player->lobby;
    struct ticket *ticket = &player->ticket;

    if (!ticket->room)
        return;
    if (ticket->offer)
        table_desert(ticket->offer, NULL);
    list_remove(ticket->since == NEVER ? &ticket->room->delayed : &ticket->room->line,
                &ticket->node);
    room_release(ticket->room);
    *ticket = (struct ticket){0};
    lobby->count.waiting--;
    timer_set(&lobby->timers, &player->timer, NEVER);
    place_changed(player);
    lobby_status_changed(lobby);
}

void queue_leave_offer(struct player *player, struct table *table)
{
    player->ticket.offer = table;
    table->over.waiting_rival = player;
}

struct player *queue_take_offer(struct table *table)
{
    struct player *player = table->over.waiting_rival;
    table->over.waiting_rival = NULL;
    player->ticket.offer = NULL;
    queue_leave(player);
    return player;
}
