/* What the tests of scores and of the arena share: a lobby whose races count, and quick races. */
#ifndef SUPPORT_SCORE_TEST_H
#define SUPPORT_SCORE_TEST_H

#include "amazeng/score_log.h"
#include "lobby_test.h"

/* In any maze of 2x2 the first gets out, and the second steps without getting out. */
#define WAY_OUT "MOVE DRURD\n"
#define WANDER "MOVE DUR\n"

static inline struct lobby_config scoring_config(void)
{
    struct lobby_config config = harness_config();
    config.rules = rules_default();
    rules_set(&config.rules, RULE_SIZE, "2x2");
    config.pace = 0;
    return config;
}

static inline int open_scoring(void **state)
{
    (void)state;
    harness_open(&harness, scoring_config());
    return 0;
}

#define SCORING_TEST(name) cmocka_unit_test_setup_teardown(name, open_scoring, close_harness)

static inline void say(char who, const char *lines)
{
    harness_send(&harness, who, bytes_of(lines));
}

static inline void pass(millis span)
{
    harness_wait(&harness, span);
}

/* Passes over lines until one matches. False if none does, and then nothing is left to hear. */
static inline bool comes(char who, const char *pattern)
{
    for (const char *line; *(line = harness_hear(&harness, who, pattern));)
        if (fnmatch(pattern, line, 0) == 0)
            return true;
    return false;
}

#define HEARS(who, pattern) assert_true(comes(who, pattern))
#define HEARS_NO(who, pattern) assert_false(comes(who, pattern))

/* Each caller is named by its letter. */
static inline void arrive(const char *callers, const char *request)
{
    for (; *callers; callers++) {
        char lines[LINE_MAX_BYTES];
        text_format(lines, sizeof lines, "HELLO 2 %c\n%s\n", *callers, request);
        say(*callers, lines);
    }
}

/* For two who have been matched. */
static inline void start(char first, char second)
{
    say(first, "READY\n");
    say(second, "READY\n");
    pass(0);
    HEARS(first, "GO *");
    HEARS(second, "GO *");
}

static inline void finish(char winner, char loser)
{
    say(loser, WANDER);
    say(winner, WAY_OUT);
}

static inline void beats(char winner, char loser)
{
    start(winner, loser);
    finish(winner, loser);
}

#endif
