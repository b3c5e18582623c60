/* Making a table, listing it for watchers, and freeing it. What happens at it is in match.c. */
#include "table.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "place.h"

/* The maze is not carved until GO, so a match that is aborted has cost next to nothing. */
struct table *table_new(struct lobby *lobby, struct room *room, const struct rules *rules,
                        enum table_origin origin)
{
    struct table *table = calloc(1, sizeof *table);
    struct maze *maze = maze_new(rules->plan.size);
    if (!table || !maze) {
        free(table);
        free(maze);
        return NULL;
    }
    table->lobby = lobby;
    table->origin = origin;
    table->maze = maze;
    table->room = room_retain(room);
    table->seats[SEAT_0].held_until = table->seats[SEAT_1].held_until = NEVER;
    table->match = (struct match){.rules = *rules,
                                  .countdown = (uint32_t)lobby->config.countdown,
                                  .pace = (uint32_t)lobby->config.pace,
                                  .chosen_seed = rules_has(rules, RULE_SEED)};
    return table;
}

bool table_set_ghost(struct table *table, const struct ghost *ghost)
{
    const size_t size = ghost->walk.count * sizeof *ghost->walk.steps;
    struct bot_step *steps = size > 0 ? malloc(size) : NULL;

    free(table->ghost.steps);
    table->ghost = (struct walk){0};
    if (steps)
        table->ghost = (struct walk){memcpy(steps, ghost->walk.steps, size), ghost->walk.count};
    table->match.names[SEAT_1] = ghost->name;
    return steps || size == 0;
}

static void unlist(struct table *table)
{
    if (table->is_listed)
        list_remove(&table->room->tables, &table->listed);
    table->is_listed = false;
}

static void hide(struct table *table)
{
    unlist(table);
    index_remove(&table->by_id);
}

void table_free(struct table *table)
{
    while (table->watchers.count > 0)
        place_follow(FIRST_OF(&table->watchers, struct player, place.watching.node), NULL);
    hide(table);
    timer_set(&table->lobby->timers, &table->timer, NEVER);
    room_release(table->room);
    free(table->ghost.steps);
    free(table->seats[SEAT_0].draft);
    free(table->seats[SEAT_1].draft);
    free(table->maze);
    free(table);
}

void table_open_match(struct table *table)
{
    struct lobby *lobby = table->lobby;

    hide(table);
    table->match.id = lobby->last_match = lobby->last_match % UINT32_MAX + 1;
    text_format(table->id, sizeof table->id, "%" PRIu32, table->match.id);
    table->is_listed = !table->is_protected;
    if (table->is_listed && room_is_public(table->room))
        index_add(&lobby->public_tables, &table->by_id, table->id);
    if (table->is_listed)
        list_prepend(&table->room->tables, &table->listed);
    lobby->count.races++;
    lobby_status_changed(lobby);
}

/* At its result a public table is found only by its id, and a private one still by its room. */
void table_close_match(struct table *table)
{
    if (room_is_public(table->room))
        unlist(table);
    table->lobby->count.races--;
    lobby_status_changed(table->lobby);
}

void table_mark_left(struct table *table, const struct player *leaver)
{
    struct over_state *over = &table->over;

    if (over->somebody_left)
        return;
    over->somebody_left = true;
    over->wants_again[SEAT_0] = over->wants_again[SEAT_1] = false;
    if (over->waiting_rival)
        over->waiting_rival->queued.offer = NULL;
    over->waiting_rival = NULL;
    hide(table);
    broadcast_all(table, &(struct message){.verb = VERB_LEFT}, leaver);
}

struct table *table_find(const struct lobby *lobby, uint32_t id)
{
    const struct label key = label_printf("%" PRIu32, id);
    return OWNER_OF(index_find(&lobby->public_tables, key.text), struct table, by_id);
}

millis table_grace_ends(const struct table *table)
{
    return earlier(table->seats[SEAT_0].held_until, table->seats[SEAT_1].held_until);
}

enum seat table_present_seat(const struct table *table)
{
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++)
        if (table->seats[seat].held_until == NEVER)
            return seat;
    return SEAT_NONE;
}

void table_set_timer(struct table *table, millis when)
{
    timer_set(&table->lobby->timers, &table->timer, when);
}

void table_mark_racers_changed(struct table *table)
{
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++)
        if (table->seats[seat].player)
            place_mark_changed(table->seats[seat].player);
}
