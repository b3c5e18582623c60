/*
 * Rooms, where each player is, and the STATE line that tells it. This only records a change of
 * place: what leaving a race means for the race is in match.c.
 */
#include "place.h"

#include <stdlib.h>

#include "link.h"

/* ---- Rooms ---- */

static struct room *room_find(struct lobby *lobby, const struct name *name)
{
    if (name->text[0] == '\0')
        return &lobby->public_room;
    return OWNER_OF(index_find(&lobby->rooms, name->text), struct room, by_name);
}

struct room *room_open(struct lobby *lobby, const struct name *name)
{
    struct room *room = room_find(lobby, name);
    if (!room) {
        room = calloc(1, sizeof *room);
        if (!room)
            return NULL;
        room->name = *name;
        index_add(&lobby->rooms, &room->by_name, room->name.text);
    }
    return room_retain(room);
}

struct room *room_retain(struct room *room)
{
    room->references++;
    return room;
}

void room_release(struct room *room)
{
    if (--room->references > 0 || room_is_public(room))
        return;
    index_remove(&room->by_name);
    free(room);
}

bool room_is_public(const struct room *room)
{
    return room->name.text[0] == '\0';
}

uint32_t room_occupants(const struct room *room)
{
    return room->racers + room->queue.count + room->delayed.count + room->busy.count +
           room->back.count;
}

bool room_may_meet(const struct room *room, const struct player *a, const struct player *b)
{
    return a != b && !(room_is_public(room) && owner_is_same_guest(&a->owner, &b->owner));
}

struct player *room_first_rival(const struct room *room, const struct list *list,
                                const struct player *player)
{
    FOR_EACH(other, list, struct player, queued.node)
        if (room_may_meet(room, player, other))
            return other;
    return NULL;
}

/* ---- Places ---- */

static const struct player *rival_in(const struct room *room, const struct player *player)
{
    const struct list *const lists[] = {&room->queue, &room->back, &room->busy};
    const struct player *rival = NULL;

    for (size_t i = 0; i < COUNT_OF(lists) && !rival; i++)
        rival = room_first_rival(room, lists[i], player);
    return rival;
}

/* Others may use a room's name later, so of those in the last room only the last rival counts. */
const struct player *place_rival(const struct player *player)
{
    if (player->queued.room)
        return rival_in(player->queued.room, player);

    const struct room *last = player->history.room;
    const struct player *rival = last && !room_is_public(last) ? rival_in(last, player) : NULL;
    return rival && rival->id == player->history.rival
               ? rival
               : rival_in(&player->lobby->public_room, player);
}

enum hold place_hold(const struct player *player)
{
    const struct queue_entry *queued = &player->queued;

    if (queued->room && queued->list == &queued->room->busy)
        return HOLD_BUSY;
    return queued->room && queued->list == &queued->room->back ? HOLD_BACK : HOLD_NONE;
}

enum place_kind place_kind(const struct player *player)
{
    return player->place.kind == PLACE_IDLE && player->queued.room ? PLACE_WAITING
                                                                   : player->place.kind;
}

struct table *place_seat_table(const struct player *player)
{
    return player->place.kind == PLACE_SEATED ? player->place.table : NULL;
}

struct table *place_table_in_phase(const struct player *player, enum table_phase phase)
{
    struct table *table = place_seat_table(player);
    return table && table->phase == phase ? table : NULL;
}

enum seat place_seat(const struct player *player)
{
    return player->place.kind == PLACE_SEATED ? player->place.seat : SEAT_NONE;
}

bool place_is_racing_person(const struct player *player)
{
    const struct table *table = place_seat_table(player);
    return table && table->origin != ORIGIN_BOT &&
           (table->phase != TABLE_OVER || table->over.next_at != NEVER);
}

bool place_is_protected(const struct player *player)
{
    const struct table *table = place_seat_table(player);
    return table && table->is_protected && table->phase != TABLE_OVER;
}

void place_mark_changed(struct player *player)
{
    if (!player->has_changed)
        list_append(&player->lobby->changed, &player->changed);
    player->has_changed = true;
}

void place_mark_state_due(struct player *player)
{
    player->state_is_due = true;
    place_mark_changed(player);
}

/* Called before a change with false and after it with true, which keeps room->racers right. */
static void count_as_racer(const struct player *player, bool counts)
{
    const struct table *table = place_seat_table(player);
    if (player->link && table && table->origin != ORIGIN_BOT)
        table->room->racers = counts ? table->room->racers + 1 : table->room->racers - 1;
}

void place_set_link(struct player *player, struct link *link)
{
    count_as_racer(player, false);
    if (player->link)
        player->link->player = NULL;
    player->link = link;
    if (link)
        link->player = player;
    count_as_racer(player, true);
    place_mark_state_due(player);
}

void place_follow(struct player *player, struct table *table)
{
    struct player_place *place = &player->place;

    if (place->watching.table)
        list_remove(&place->watching.table->watchers, &place->watching.node);
    else if (place->awaits_match)
        list_remove(&place->watching.room->idle_watchers, &place->watching.node);
    place->watching.table = table;
    place->awaits_match = false;
    if (table)
        list_append(&table->watchers, &place->watching.node);
}

void place_clear(struct player *player)
{
    struct player_place *place = &player->place;

    if (place->kind == PLACE_IDLE)
        return;
    if (place->kind == PLACE_SEATED) {
        count_as_racer(player, false);
        place->table->seats[place->seat].player = NULL;
    } else {
        place_follow(player, NULL);
        room_release(place->watching.room);
    }
    *place = (struct player_place){.kind = PLACE_IDLE};
    place_mark_state_due(player);
}

void place_sit(struct player *player, struct table *table, enum seat seat)
{
    place_clear(player);
    player->place = (struct player_place){.kind = PLACE_SEATED, .table = table, .seat = seat};
    table->seats[seat].player = player;
    count_as_racer(player, true);
    place_mark_state_due(player);
}

void place_watch(struct player *player, struct room *room)
{
    room_retain(room);
    place_clear(player);
    player->place =
        (struct player_place){.kind = PLACE_WATCHING, .awaits_match = true, .watching.room = room};
    list_append(&room->idle_watchers, &player->place.watching.node);
    place_mark_state_due(player);
}

static struct place describe(const struct player *player)
{
    const struct room *queue = player->queued.room;
    struct place place = {.kind = place_kind(player),
                          .queued = queue != NULL,
                          .hold = place_hold(player),
                          .from_queue = player->place.from_queue};

    if (queue)
        place.queue_room = queue->name;
    if (player->place.kind == PLACE_SEATED) {
        place.room = player->place.table->room->name;
    } else if (player->place.kind == PLACE_WATCHING) {
        place.room = player->place.watching.room->name;
    } else if (queue && !room_is_public(queue)) {
        place.room = queue->name;
        place.rules = queue->rules;
        place.rules.given &= (uint8_t) ~(1U << RULE_SEED); /* nobody learns it before GO */
    }
    return place;
}

void place_announce(struct player *player)
{
    if (player->state_is_due)
        player_send(player, &(struct message){.verb = VERB_STATE, .place = describe(player)});
    player->state_is_due = false;
}
