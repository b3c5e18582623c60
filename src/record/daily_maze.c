/* Everybody's maze for a day. People compare times across versions, so this can never change. */
#include "amazeng/record.h"

#include <stdlib.h>

bool daily_rules(const char *day, struct rules *rules)
{
    struct rng seeds = {0}; /* 20261225 */
    for (; *day; day++)
        if (*day != '-')
            seeds.state = seeds.state * 10 + (uint64_t)(*day - '0');

    *rules = rules_default();
    struct maze *maze = maze_new(rules->plan.size);
    if (!maze)
        return false;
    rules->plan.seed = maze_carve_good_race(maze, rules->plan, &seeds);
    rules->trial = true;
    rules->given = 1U << RULE_SEED;
    free(maze);
    return true;
}
