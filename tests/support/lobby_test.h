/* What the lobby's test files share: one desk, and the openings that most scripts start with. */
#ifndef SUPPORT_LOBBY_TEST_H
#define SUPPORT_LOBBY_TEST_H

#include "check.h"
#include "desk.h"

static struct desk desk;

static inline int open_desk(void **state)
{
    (void)state;
    desk_open(&desk, desk_config());
    return 0;
}

static inline int close_desk(void **state)
{
    (void)state;
    desk_close(&desk);
    return 0;
}

static inline void reopen_desk(struct lobby_config config)
{
    desk_close(&desk);
    desk_open(&desk, config);
}

#define LOBBY_TEST(name) cmocka_unit_test_setup_teardown(name, open_desk, close_desk)
#define RUN(...) SCRIPT(&desk, __VA_ARGS__)

/* clang-format off */
#define HELLO(who, name) #who "> HELLO 1 " name, #who "< WELCOME 1 *"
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
