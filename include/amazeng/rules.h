/* What players may choose about a race, spelled alike in options, forms and protocol keys. */
#ifndef AMAZENG_RULES_H
#define AMAZENG_RULES_H

#include "amazeng/race.h"
#include "amazeng/text.h"

#define RULES_MAX_FIRST_TO 9

/* Numbered from 0 to RULE_COUNT - 1, in the order in which they are written on the wire. */
enum rule {
    RULE_SIZE,
    RULE_MAZE,
    RULE_LOOPS,
    RULE_FOG,
    RULE_SEED,
    RULE_TRIAL,
    RULE_MODE,
    RULE_FIRST_TO
};

#define RULE_COUNT (RULE_FIRST_TO + 1)

enum { RULE_CHOICE_COUNT = 7 };

/* The rules that a person can choose, in the order in which to show them. */
extern const enum rule RULE_CHOICES[RULE_CHOICE_COUNT];

struct rules {
    struct maze_plan plan;
    enum race_mode mode;
    uint8_t first_to; /* the wins that end a series; 0 or 1 for single races */
    uint8_t fog;      /* cells that a racer can see; 0 for all */
    bool trial;       /* the race goes on until seat 0 is out */
    uint8_t given;    /* a bit for each rule that somebody chose */
};

_Static_assert(RULE_COUNT <= 8, "each rule has a bit in given");

static inline bool rules_is_series(const struct rules *rules)
{
    return rules->first_to > 1;
}

static inline bool rules_has(const struct rules *rules, enum rule rule)
{
    return (rules->given & (1U << rule)) != 0;
}

struct rules rules_default(void);

/* The daily maze of a UTC day such as "2026-12-25", seed and all. False without memory. */
bool rules_daily(const char *day, enum race_mode mode, struct rules *rules);

const char *rule_name(enum rule rule);

/* The first version of the protocol that has the rule. */
uint32_t rule_version(enum rule rule);

/* What a rule allows, to follow "must be" in a message. */
const char *rule_allows(enum rule rule);

/* Chooses a rule from its text. False, with nothing changed, if the rule does not allow it. */
bool rules_set(struct rules *rules, enum rule rule, const char *value);

struct label rules_value(const struct rules *rules, enum rule rule);

/* "small", "medium" or "large", or NULL for any other size. */
const char *rules_size_name(const struct rules *rules);

/* Whether the rule is as in a MATCH that does not mention it. Size and seed never are. */
bool rules_is_plain(const struct rules *rules, enum rule rule);

/* Whether a client that does not know this rule would be playing another game. */
bool rules_needs(const struct rules *rules, enum rule rule);

/* Whether they give the same race. Only for the seed does it matter whether a rule was chosen. */
bool rules_equal(const struct rules *a, const struct rules *b);

/* The base, with every rule that the other gives in place of its own. */
struct rules rules_overlay(struct rules base, const struct rules *over);

/* Carves with the seed that was chosen, as it is, or else with a vetted one. Returns the seed. */
uint32_t rules_carve(const struct rules *rules, struct maze *maze, struct rng *seeds);

/* In the words of the options, for output that scripts read: "19x10 wilson, fog 3". No seed. */
struct label rules_describe(const struct rules *rules);

/* For screens: "19x10 short dead ends, fog 3, glide, first to 3". No seed. */
struct label rules_describe_plainly(const struct rules *rules);

#endif
