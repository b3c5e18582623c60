/* What players may choose about a race, spelled alike in options, forms and protocol keys. */
#ifndef AMAZENG_RULES_H
#define AMAZENG_RULES_H

#include "amazeng/base.h"
#include "amazeng/maze.h"

enum rule { RULE_SIZE, RULE_MAZE, RULE_LOOPS, RULE_FOG, RULE_SEED, RULE_TRIAL };

enum { RULE_COUNT = RULE_TRIAL + 1, RULE_VALUE_SIZE = 16, RULES_TEXT_SIZE = 96 };

struct rules {
    struct maze_plan plan;
    uint8_t fog;   /* cells that a racer can see; 0 for all */
    bool trial;    /* the race goes on until seat 0 is out */
    uint8_t given; /* a bit for each rule that somebody chose */
};

static inline bool rules_has(const struct rules *rules, enum rule rule)
{
    return (rules->given & (1U << rule)) != 0;
}

struct rules rules_default(void);

const char *rule_name(enum rule rule);

/* What a rule allows, to follow "must be" in a message. */
const char *rule_allows(enum rule rule);

/* Chooses a rule from its text. False, with nothing changed, if the rule does not allow it. */
bool rules_set(struct rules *rules, enum rule rule, const char *value);

void rules_value(const struct rules *rules, enum rule rule, char value[RULE_VALUE_SIZE]);

/* Whether a client that does not know this rule would be playing another game. */
bool rules_needs(const struct rules *rules, enum rule rule);

/* The base, with every rule that the other gives in place of its own. */
struct rules rules_overlay(struct rules base, const struct rules *over);

/* Carves with the seed that was chosen, as it is, or else with a vetted one. Returns the seed. */
uint32_t rules_carve(const struct rules *rules, struct maze *maze, struct rng *seeds);

/* For people: "19x10 wilson, fog 3". It leaves out the seed. */
void rules_describe(const struct rules *rules, char text[RULES_TEXT_SIZE]);

#endif
