#include "start_queue.h"

#include "state.h"

static struct list *list_for(const struct table *table)
{
    struct lobby *lobby = table->lobby;
    return table->origin == ORIGIN_BOT ? &lobby->starting_bots : &lobby->starting_people;
}

static bool turn_is_full(const struct lobby *lobby)
{
    return lobby->cells_carved >= CELLS_CARVED_IN_A_TURN;
}

void start_queue_begin_turn(struct lobby *lobby)
{
    lobby->cells_carved = 0;
}

bool start_queue_admit(struct table *table)
{
    if (turn_is_full(table->lobby)) {
        if (!table->countdown.is_starting)
            list_append(list_for(table), &table->countdown.starting);
        table->countdown.is_starting = true;
        return false;
    }
    start_queue_remove(table);
    table->lobby->cells_carved += maze_cells(table->maze->size);
    return true;
}

void start_queue_remove(struct table *table)
{
    if (table->countdown.is_starting)
        list_remove(list_for(table), &table->countdown.starting);
    table->countdown.is_starting = false;
}

struct table *start_queue_next(const struct lobby *lobby)
{
    const struct list *list =
        lobby->starting_people.count > 0 ? &lobby->starting_people : &lobby->starting_bots;
    return turn_is_full(lobby) ? NULL : FIRST_OF(list, struct table, countdown.starting);
}

bool start_queue_is_empty(const struct lobby *lobby)
{
    return lobby->starting_people.count == 0 && lobby->starting_bots.count == 0;
}
