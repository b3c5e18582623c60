/* What the lobby's test files share: one harness, and the openings that most scripts start with. */
#ifndef SUPPORT_LOBBY_TEST_H
#define SUPPORT_LOBBY_TEST_H

#include "check.h"
#include "harness.h"

static struct harness harness;

static inline int open_harness(void **state)
{
    (void)state;
    harness_open(&harness, harness_config());
    return 0;
}

static inline int close_harness(void **state)
{
    (void)state;
    harness_close(&harness);
    return 0;
}

static inline void reopen_harness(struct lobby_config config)
{
    harness_close(&harness);
    harness_open(&harness, config);
}

/* Forgets all that these callers have heard so far. */
static inline void skip_heard(const char *callers)
{
    for (; *callers; callers++)
        buffer_clear(&harness_caller(&harness, *callers)->heard);
}

#define LOBBY_TEST(name) cmocka_unit_test_setup_teardown(name, open_harness, close_harness)
#define RUN(...) SCRIPT(&harness, __VA_ARGS__)

/* clang-format off */
#define HELLO(who, name) #who "> HELLO 1 " name, #who "< WELCOME 1 *"
#define HELLO_2(who, name) #who "> HELLO 2 " name, #who "< WELCOME 2 *", #who "< STATE idle"
#define WAITS_2(who, how) #who "> " how, #who "< OK PLAY", #who "< STATE waiting*", #who "< WAIT"
#define MATCHED_2(how) HELLO_2(a, "ana"), HELLO_2(b, "bo"), WAITS_2(a, how), "b> " how, "b< OK PLAY", \
    "a< STATE seated*", "b< STATE seated*", "a< MATCH 1 0 ana bo *", "b< MATCH 1 1 ana bo *"
#define WAITS(who, how) #who "> " how, #who "< OK PLAY", #who "< WAIT"
#define MATCHED HELLO(a, "ana"), HELLO(b, "bo"), WAITS(a, "PLAY"), "b> PLAY", "b< OK PLAY", \
    "a< MATCH 1 0 ana bo *", "b< MATCH 1 1 ana bo *"
#define STARTS "a> READY", "b> READY", "a< GO 1 4a0079f8", "b< GO 1 4a0079f8"
#define RACING MATCHED, STARTS
#define BOTH_HEAR(line) "a< " line, "b< " line
#define ANA_WINS "+ 1000", "a> MOVE DR", BOTH_HEAR("AT 0 0 1 1 1000"), BOTH_HEAR("AT 0 1 1 2 1000"), \
    BOTH_HEAR("RESULT 0 exit 1000 *")
/* clang-format on */

#endif
