/*
 * Whoever has waited longest chooses first, so the odd one out is never left over twice running.
 * It may choose somebody who is still looking at a result, and then both wait for that to end.
 */
#include "arena_pairs.h"

/* Each cost exceeds the sum of the smaller ones and any difference in points. */
#define COST_OF_WAITING_ON ((int64_t)1 << 32)
#define COST_OF_LEAVING_RIVALS (2 * COST_OF_WAITING_ON)
#define COST_OF_REPEAT (4 * COST_OF_WAITING_ON)

struct choice {
    const struct candidates *candidates;
    millis now;
    bool taken[ARENA_MAX_CANDIDATES];
    size_t untaken;
};

static bool are_last_rivals(const struct candidate *a, const struct candidate *b)
{
    return a->last_rival == b->id || b->last_rival == a->id;
}

static bool has_waited_enough(const struct candidate *candidate, millis now)
{
    return now >= candidate->ready_at + ARENA_MAX_WAIT;
}

/* Whether taking this one would leave just two, who have just raced each other. */
static bool leaves_rivals(const struct choice *choice, size_t rival)
{
    const struct candidate *left[2];
    size_t count = 0;

    if (choice->untaken != COUNT_OF(left) + 1)
        return false;
    for (size_t i = 0; i < choice->candidates->count && count < COUNT_OF(left); i++)
        if (!choice->taken[i] && i != rival)
            left[count++] = &choice->candidates->list[i];
    return count == COUNT_OF(left) && are_last_rivals(left[0], left[1]);
}

static bool may_start(const struct choice *choice, struct arena_pair pair)
{
    const struct candidate *a = &choice->candidates->list[pair.first];
    const struct candidate *b = &choice->candidates->list[pair.second];

    if (are_last_rivals(a, b) && !choice->candidates->only_two)
        return has_waited_enough(a, choice->now) && has_waited_enough(b, choice->now);
    return later(a->ready_at, b->ready_at) <= choice->now;
}

static int64_t cost_of(const struct choice *choice, size_t chooser, size_t rival)
{
    const struct candidate *a = &choice->candidates->list[chooser];
    const struct candidate *b = &choice->candidates->list[rival];
    int64_t cost = a->points > b->points ? a->points - b->points : b->points - a->points;

    /* Whoever has waited longest will do, so that one who is never ready cannot keep it waiting. */
    if (a->was_let_down)
        return 0;
    if (has_waited_enough(a, choice->now) &&
        !may_start(choice, (struct arena_pair){chooser, rival}))
        cost += COST_OF_WAITING_ON;
    if (leaves_rivals(choice, rival))
        cost += COST_OF_LEAVING_RIVALS;
    if (are_last_rivals(a, b))
        cost += COST_OF_REPEAT;
    return cost;
}

static void take(struct choice *choice, size_t place)
{
    choice->taken[place] = true;
    choice->untaken--;
}

/* At least one is untaken. */
static size_t best_rival(const struct choice *choice, size_t chooser)
{
    int64_t least = INT64_MAX;
    size_t best = chooser;

    for (size_t rival = chooser + 1; rival < choice->candidates->count; rival++) {
        const int64_t cost = choice->taken[rival] ? INT64_MAX : cost_of(choice, chooser, rival);
        if (cost < least) {
            least = cost;
            best = rival;
        }
    }
    return best;
}

size_t arena_pairs_choose(const struct candidates *candidates, millis now,
                          struct arena_pair pairs[ARENA_MAX_CANDIDATES / 2])
{
    struct choice choice = {.candidates = candidates, .now = now, .untaken = candidates->count};
    size_t count = 0;

    for (size_t chooser = 0; choice.untaken >= 2; chooser++) {
        if (choice.taken[chooser])
            continue;
        take(&choice, chooser);
        const struct arena_pair pair = {chooser, best_rival(&choice, chooser)};
        take(&choice, pair.second);
        if (may_start(&choice, pair))
            pairs[count++] = pair;
    }
    return count;
}
