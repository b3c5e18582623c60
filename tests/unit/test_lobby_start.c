/* The start net of lag. */
#include "support/lobby_test.h"

/* clang-format off */

#define GO "GO 1 4a0079f8"

/* Bo's READY takes that long, and Ana's none. The countdown of 3 s then has 1 ms left. */
static void count_down(const char *hello, millis round_trip)
{
    struct lobby_config config = harness_config();
    config.countdown = 3 * SECOND;
    reopen_harness(config);
    harness_send(&harness, 'a', bytes_of(hello));
    harness_send(&harness, 'b', bytes_of(hello));
    RUN("a> PLAY", "b> PLAY", "a> READY");
    harness_wait(&harness, round_trip);
    RUN("b> READY");
    harness_wait(&harness, config.countdown - 1 - round_trip);
    skip_heard("ab");
}

TEST(the_nearer_racer_gets_go_later_and_the_clock_starts_then)
{
    count_down("HELLO 2 p\n", 200);
    RUN("+ 1", "b< " GO, "a> MOVE D", HELLO(w, "wu"), "w> WATCH", "w< OK WATCH", "w< MATCH *", "+ 199", "a.", "w.",
        "+ 1", "a< " GO, "w< " GO, "+ 500", "a> MOVE DR", BOTH_HEAR("AT 0 0 1 1 500"), BOTH_HEAR("AT *"),
        BOTH_HEAR("RESULT 0 exit 500 1 0 lead=200 led=1"));
}

TEST(version_1_gets_it_too_and_no_new_key)
{
    count_down("HELLO 1 p\n", 10);
    RUN("+ 10", "b< " GO, "a.", "+ 1", "a< " GO, ANA_WINS);
    assert_string_equal(harness.line, "RESULT 0 exit 1000 1 0");
}

TEST(under_10_ms_is_nothing_and_250_is_the_most)
{
    count_down("HELLO 2 p\n", 9);
    RUN("+ 1", BOTH_HEAR(GO));
    count_down("HELLO 2 p\n", 2000);
    RUN("+ 250", "b< " GO, "a.", "+ 1", "a< " GO);
}

TEST(a_held_go_comes_before_a_step_a_drop_or_a_forfeit)
{
    count_down("HELLO 2 p\n", 200);
    RUN("+ 51", "b> MOVE D", "a< " GO, "+ 30", "a< AT 1 0 1 1 30", "a> LEAVE", "a< RESULT 1 forfeit 30 0 1 lead=50 led=1");
    count_down("HELLO 2 p\n", 200);
    RUN("+ 51", "bx", "a< " GO, "a< AWAY 1 10000");
    count_down("HELLO 2 p\n", 200);
    RUN("+ 51", "a> LEAVE", "a< " GO, "a< RESULT 1 forfeit 0 *", "b< " GO, "b< RESULT 1 forfeit 0 *");
    count_down("HELLO 2 p\n", 200);
    RUN("+ 51", "ax", "b< " GO, "b< AWAY 0 *", "c> RESUME 2 $b", "c< WELCOME *", "c< STATE *", "c< MATCH *", "c< GO * elapsed=0");
}

TEST(the_least_sample_counts_and_start_tells_of_each_change)
{
    struct lobby_config config = harness_config();
    config.countdown = 3 * SECOND;
    reopen_harness(config);
    RUN(MATCHED_2("PLAY"), "a> READY", "+ 900", "b> READY", "a< START 2350", "b< PING lag",
        "+ 40", "b> PONG lag", "a< START 2100", "b< PING lag", "+ 60", "b> PONG lag", "a.",
        "a> READY lag=100", "a< START 2000", "b< START 2060", "+ 2000", "a< " GO, "b.", "+ 60", "b< " GO);
}

TEST(a_bot_race_is_not_staggered)
{
    RUN(HELLO_2(a, "ana"), "a> PLAY bot=easy", "+ 200");
    skip_heard("a");
    RUN("a> READY lag=100", "a< " GO, "a> MOVE D", "+ 30", "a< AT 0 0 1 1 30");
}

/* Only the first fits in this turn. People go first in the next. */
TEST(a_turn_carves_only_so_many_mazes)
{
    RUN(HELLO(a, "ana"), HELLO(b, "bo"), HELLO(c, "cy"), HELLO(d, "di"), "c> PLAY bot=easy size=large",
        "d> PLAY bot=easy size=large", "a> PLAY room=den size=large", "b> PLAY room=den");
    skip_heard("abcd");
    RUN("c> READY", "d> READY", "a> READY", "b> READY", "c< GO *", "d.", "a.");
    assert_int_equal(lobby_deadline(harness.lobby), harness.now);
    RUN("+ 0", BOTH_HEAR("GO *"), "d.", "+ 0", "d< GO *");
}

/* clang-format on */

int main(void)
{
    const struct CMUnitTest tests[] = {
        LOBBY_TEST(the_nearer_racer_gets_go_later_and_the_clock_starts_then),
        LOBBY_TEST(version_1_gets_it_too_and_no_new_key),
        LOBBY_TEST(under_10_ms_is_nothing_and_250_is_the_most),
        LOBBY_TEST(a_held_go_comes_before_a_step_a_drop_or_a_forfeit),
        LOBBY_TEST(the_least_sample_counts_and_start_tells_of_each_change),
        LOBBY_TEST(a_bot_race_is_not_staggered),
        LOBBY_TEST(a_turn_carves_only_so_many_mazes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
