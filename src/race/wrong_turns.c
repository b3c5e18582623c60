#include "amazeng/wrong_turns.h"

void wrong_turns_close(struct wrong_turns *turns, millis now)
{
    const millis cost = later(now - turns->began, 0);

    if (!turns->is_open)
        return;
    if (turns->count == 0 || cost > turns->worst_cost) {
        turns->worst_cost = cost;
        turns->worst_fork = turns->fork;
    }
    turns->count++;
    turns->cost += cost;
    turns->is_open = false;
}

bool wrong_turns_step(struct wrong_turns *turns, const struct distance_map *to_exit,
                      const struct racer *from, const struct racer *to)
{
    const uint16_t *distance = to_exit->distance;
    const int64_t steps = (int64_t)to->steps - from->steps;
    const int gained = distance[from->cell] - distance[to->cell];

    if (steps == 0) /* a snapshot of what was known already */
        return false;
    /* Steps that were missed are no loss if every one of them must have been right. */
    if (steps != 1 && (turns->is_open || gained != steps)) {
        turns->incomplete = true;
        turns->is_open = false;
        return false;
    }
    if (distance[from->cell] <= distance[turns->fork])
        wrong_turns_close(turns, to->stepped_at);
    if (!turns->is_open && gained < 0) {
        turns->is_open = true;
        turns->fork = from->cell;
        turns->began = to->stepped_at;
    }
    return turns->is_open && distance[to->cell] > distance[turns->fork];
}

millis perfect_run_time(enum race_mode mode, millis pace, const struct distance_map *to_exit)
{
    return mode == MODE_GLIDE ? to_exit->distance[MAZE_START] * race_step_cost(mode, pace) : 0;
}
