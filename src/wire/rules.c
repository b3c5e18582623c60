#include "amazeng/rules.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name, *allows;
} RULES[RULE_COUNT] = {
    [RULE_SIZE] = {"size", "small, medium, large, or WxH with each side from " QUOTE(
                               MAZE_MIN_SIDE) " to " QUOTE(MAZE_MAX_SIDE)},
    [RULE_MAZE] = {"maze", "dfs, kruskal or wilson"},
    [RULE_LOOPS] = {"loops", "a percentage from 0 to " QUOTE(MAZE_MAX_LOOPS)},
    [RULE_FOG] = {"fog", "a number of cells from 1 to " QUOTE(MAZE_MAX_SIDE) ", or 0 for none"},
    [RULE_SEED] = {"seed", "a whole number from 0 to 4294967295"},
    [RULE_TRIAL] = {"trial", "0 or 1"},
    [RULE_MODE] = {"mode", "classic or glide"},
    [RULE_FIRST_TO] = {"first-to", "a number of wins from 1 to " QUOTE(RULES_MAX_FIRST_TO)},
};

const enum rule RULE_CHOICES[RULE_CHOICE_COUNT] = {RULE_MODE,  RULE_FIRST_TO, RULE_SIZE, RULE_MAZE,
                                                   RULE_LOOPS, RULE_FOG,      RULE_SEED};

enum { MAX_SIDE_DIGITS = 15 }; /* with any leading zeros */

static const char *const MODES[] = {[MODE_CLASSIC] = "classic", [MODE_GLIDE] = "glide"};

static const char *const KINDS[] = {
    [MAZE_DFS] = "dfs", [MAZE_KRUSKAL] = "kruskal", [MAZE_WILSON] = "wilson"};

/* Medium fills 80x24 at the roomy scale, and large at the compact one. */
enum named_size { SIZE_SMALL, SIZE_MEDIUM, SIZE_LARGE };
static const char *const SIZE_NAMES[] = {"small", "medium", "large"};
static const struct maze_size SIZES[] = {{11, 6}, {19, 10}, {39, 20}};

struct rules rules_default(void)
{
    return (struct rules){.plan = {.size = SIZES[SIZE_MEDIUM], .kind = MAZE_DFS}};
}

/* People compare times across versions, so a day's maze can never change. */
bool rules_daily(const char *day, enum race_mode mode, struct rules *rules)
{
    struct rng seeds = {mode == MODE_GLIDE}; /* becomes 20261225, or for glide 120261225 */
    for (; *day; day++)
        if (*day != '-')
            seeds.state = seeds.state * 10 + (uint64_t)(*day - '0');

    *rules = rules_default();
    struct maze *maze = maze_new(rules->plan.size);
    if (!maze)
        return false;
    rules->plan.seed = maze_carve_good_race(maze, rules->plan, &seeds);
    rules->mode = mode;
    rules->trial = true;
    rules->given = 1U << RULE_SEED;
    free(maze);
    return true;
}

const char *rule_name(enum rule rule)
{
    return RULES[rule].name;
}

uint32_t rule_version(enum rule rule)
{
    return rule == RULE_MODE || rule == RULE_FIRST_TO ? 2 : 1;
}

const char *rule_allows(enum rule rule)
{
    return RULES[rule].allows;
}

static bool parse_byte(const char *value, uint8_t min, uint8_t max, uint8_t *byte)
{
    uint32_t number = 0;
    const bool valid = text_number(value, max, &number) && number >= min;
    *byte = (uint8_t)number;
    return valid;
}

static bool parse_size(const char *value, struct maze_size *size)
{
    const size_t named = text_find(value, SIZE_NAMES, COUNT_OF(SIZE_NAMES));
    if (named < COUNT_OF(SIZES)) {
        *size = SIZES[named];
        return true;
    }

    char width[MAX_SIDE_DIGITS + 1] = "";
    const size_t digits = strcspn(value, "xX");
    if (value[digits] == '\0' || digits >= sizeof width)
        return false;
    memcpy(width, value, digits);
    return parse_byte(width, MAZE_MIN_SIDE, MAZE_MAX_SIDE, &size->width) &&
           parse_byte(value + digits + 1, MAZE_MIN_SIDE, MAZE_MAX_SIDE, &size->height);
}

static bool parse_rule(struct rules *rules, enum rule rule, const char *value)
{
    switch (rule) {
    case RULE_SIZE:
        return parse_size(value, &rules->plan.size);
    case RULE_MAZE:
        rules->plan.kind = (enum maze_kind)text_find(value, KINDS, COUNT_OF(KINDS));
        return rules->plan.kind < COUNT_OF(KINDS);
    case RULE_LOOPS:
        return parse_byte(value, 0, MAZE_MAX_LOOPS, &rules->plan.loops);
    case RULE_FOG:
        return parse_byte(value, 0, MAZE_MAX_SIDE, &rules->fog);
    case RULE_SEED:
        return text_number(value, UINT32_MAX, &rules->plan.seed);
    case RULE_TRIAL:
        rules->trial = text_equal_nocase(value, "1");
        return rules->trial || text_equal_nocase(value, "0");
    case RULE_MODE:
        rules->mode = (enum race_mode)text_find(value, MODES, COUNT_OF(MODES));
        return rules->mode < COUNT_OF(MODES);
    case RULE_FIRST_TO:
        return parse_byte(value, 1, RULES_MAX_FIRST_TO, &rules->first_to);
    }
    return false;
}

bool rules_set(struct rules *rules, enum rule rule, const char *value)
{
    struct rules changed = *rules;
    if (!parse_rule(&changed, rule, value))
        return false;
    changed.given |= (uint8_t)(1U << rule);
    *rules = changed;
    return true;
}

struct label rules_value(const struct rules *rules, enum rule rule)
{
    const struct maze_plan *plan = &rules->plan;
    const uint32_t numbers[RULE_COUNT] = {[RULE_LOOPS] = plan->loops,
                                          [RULE_FOG] = rules->fog,
                                          [RULE_SEED] = plan->seed,
                                          [RULE_TRIAL] = rules->trial,
                                          [RULE_FIRST_TO] = (uint32_t)larger(rules->first_to, 1)};
    if (rule == RULE_SIZE)
        return label_printf("%dx%d", plan->size.width, plan->size.height);
    if (rule == RULE_MAZE)
        return label_printf("%s", KINDS[plan->kind]);
    if (rule == RULE_MODE)
        return label_printf("%s", MODES[rules->mode]);
    return label_printf("%" PRIu32, numbers[rule]);
}

const char *rules_size_name(const struct rules *rules)
{
    for (size_t i = 0; i < COUNT_OF(SIZES); i++)
        if (SIZES[i].width == rules->plan.size.width && SIZES[i].height == rules->plan.size.height)
            return SIZE_NAMES[i];
    return NULL;
}

bool rules_is_plain(const struct rules *rules, enum rule rule)
{
    const bool plain[RULE_COUNT] = {[RULE_MAZE] = rules->plan.kind == MAZE_DFS,
                                    [RULE_LOOPS] = rules->plan.loops == 0,
                                    [RULE_FOG] = rules->fog == 0,
                                    [RULE_TRIAL] = !rules->trial,
                                    [RULE_MODE] = rules->mode == MODE_CLASSIC,
                                    [RULE_FIRST_TO] = !rules_is_series(rules)};
    return plain[rule];
}

/* Not size and seed, which every client knows, nor first-to, which only the server applies. */
bool rules_needs(const struct rules *rules, enum rule rule)
{
    return rule != RULE_SIZE && rule != RULE_SEED && rule != RULE_FIRST_TO &&
           !rules_is_plain(rules, rule);
}

bool rules_equal(const struct rules *a, const struct rules *b)
{
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (strcmp(rules_value(a, rule).text, rules_value(b, rule).text) != 0)
            return false;
    return rules_has(a, RULE_SEED) == rules_has(b, RULE_SEED);
}

struct rules rules_overlay(struct rules base, const struct rules *over)
{
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (rules_has(over, rule))
            rules_set(&base, rule, rules_value(over, rule).text);
    return base;
}

uint32_t rules_carve(const struct rules *rules, struct maze *maze, struct rng *seeds)
{
    if (!rules_has(rules, RULE_SEED))
        return maze_carve_good_race(maze, rules->plan, seeds);
    maze_carve(maze, &rules->plan);
    return rules->plan.seed;
}

static struct label describe(const struct rules *rules, const char *kind)
{
    const struct maze_plan *plan = &rules->plan;

    return label_printf("%dx%d %s%s%s%s%s", plan->size.width, plan->size.height, kind,
                        plan->loops > 0 ? label_printf(", %d%% loops", plan->loops).text : "",
                        rules->fog > 0 ? label_printf(", fog %d", rules->fog).text : "",
                        rules->mode == MODE_GLIDE ? ", glide" : "",
                        rules_is_series(rules) ? label_printf(", first to %d", rules->first_to).text
                                               : "");
}

struct label rules_describe(const struct rules *rules)
{
    return describe(rules, KINDS[rules->plan.kind]);
}

struct label rules_describe_plainly(const struct rules *rules)
{
    static const char *const PHRASES[] = {[MAZE_DFS] = "long corridors",
                                          [MAZE_KRUSKAL] = "short dead ends",
                                          [MAZE_WILSON] = "many forks"};
    return describe(rules, PHRASES[rules->plan.kind]);
}
