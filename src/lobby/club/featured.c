/* The projector's choice: which public race is most worth showing to a room full of people. */
#include "lobby/place.h"
#include "standings.h"

enum { RACES_CONSIDERED = 128 }; /* the newest; an arena of 200 has fewer */

enum interest { AGAINST_A_BOT, BETWEEN_PEOPLE, IN_THE_ARENA }; /* from least to most */

struct merit {
    enum interest interest;
    uint32_t standing; /* the two racers' points in the arena, or else their wins tonight */
};

static bool is_stalled(const struct table *table)
{
    const struct racer *racers = table->race.racers;
    const millis last_step = later(racers[SEAT_0].stepped_at, racers[SEAT_1].stepped_at);
    return table->phase == TABLE_RUNNING &&
           table->lobby->now - table->began - last_step >= FEATURED_STALL;
}

static struct merit merit_of(const struct table *table)
{
    if (table->origin == ORIGIN_BOT)
        return (struct merit){AGAINST_A_BOT, 0};

    const bool in_arena = table->origin == ORIGIN_ARENA;
    struct merit merit = {in_arena ? IN_THE_ARENA : BETWEEN_PEOPLE, 0};
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        const struct score_row row = standings_of(
            table->lobby, in_arena ? LIST_ARENA : LIST_TONIGHT, &table->match.names[seat]);
        merit.standing += in_arena ? row.points : row.wins;
    }
    return merit;
}

static bool is_better(struct merit a, struct merit b)
{
    return a.interest != b.interest ? a.interest > b.interest : a.standing > b.standing;
}

/* Of equals, the newest has the most still to show. */
struct table *featured_race(const struct player *player)
{
    struct table *best = NULL;
    struct merit best_merit = {0};
    int considered = 0;

    FOR_EACH(table, &player->lobby->public_room.tables, struct table, listed) {
        if (++considered > RACES_CONSIDERED)
            break;
        if (is_stalled(table) || table == place_seat_table(player))
            continue;

        const struct merit merit = merit_of(table);
        if (!best || is_better(merit, best_merit)) {
            best = table;
            best_merit = merit;
        }
    }
    return best;
}
