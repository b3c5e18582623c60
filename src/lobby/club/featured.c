/* The projector's choice: which public race is most worth showing to a room full of people. */
#include "lobby/place.h"
#include "standings.h"

/* The newest. This bounds the cost of a request, and covers an arena of 200. */
enum { RACES_CONSIDERED = 128 };

enum race_kind { AGAINST_A_BOT, BETWEEN_PEOPLE, IN_THE_ARENA }; /* lowest priority first */

struct priority {
    enum race_kind kind;
    uint32_t standing; /* the two racers' points in the arena, or else their wins tonight */
};

/* A bot's steps are no sign that anybody is there. */
static bool is_stalled(const struct table *table)
{
    const struct racer *racers = table->race.racers;
    const millis last_step = later(racers[SEAT_0].stepped_at,
                                   table->origin == ORIGIN_BOT ? 0 : racers[SEAT_1].stepped_at);
    return table->phase == TABLE_RUNNING &&
           table->lobby->now - table->began - last_step >= FEATURED_STALL;
}

static struct priority priority_of(const struct table *table)
{
    if (table->origin == ORIGIN_BOT)
        return (struct priority){AGAINST_A_BOT, 0};

    const bool in_arena = table->origin == ORIGIN_ARENA;
    struct priority priority = {in_arena ? IN_THE_ARENA : BETWEEN_PEOPLE, 0};
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        const struct score_row row = standings_of(
            table->lobby, in_arena ? LIST_ARENA : LIST_TONIGHT, &table->seats[seat].player->owner);
        priority.standing += in_arena ? row.points : row.wins;
    }
    return priority;
}

static bool is_better(struct priority a, struct priority b)
{
    return a.kind != b.kind ? a.kind > b.kind : a.standing > b.standing;
}

/* Among equals the newest wins, since it is likely to last longest. */
struct table *featured_race(const struct player *player)
{
    struct table *best = NULL;
    struct priority best_priority = {0};
    int considered = 0;

    FOR_EACH(table, &player->lobby->public_room.tables, struct table, listed) {
        if (++considered > RACES_CONSIDERED)
            break;
        if (is_stalled(table) || table == place_seat_table(player))
            continue;

        const struct priority priority = priority_of(table);
        if (!best || is_better(priority, best_priority)) {
            best = table;
            best_priority = priority;
        }
    }
    return best;
}
