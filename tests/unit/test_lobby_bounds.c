/* Bounds on the lobby's memory and work that take a crowd or a flood to reach. */
#include "lobby/bounds.h"
#include "support/lobby_test.h"

/* clang-format off */

/* Connects a from the address with that number. */
static void connect_from(int address)
{
    char line[HARNESS_TEXT_SIZE];
    text_format(line, sizeof line, "a= 10.0.%d.%d", address / 256, address % 256);
    RUN(line, HELLO(a, "ana"));
}

static void use_up_maze_allowance(int address)
{
    connect_from(address);
    for (int i = 0; i < CELLS_BURST / MAZE_MAX_CELLS; i++)
        RUN(WAITS(a, "PLAY room=x size=100x100"));
    RUN("a> PLAY room=x size=100x100", "a< ERR busy *", "ax");
}

TEST(big_mazes_have_one_limit_for_all_addresses_together)
{
    for (int address = 0; address < SERVER_SHARES; address++)
        use_up_maze_allowance(address);
    connect_from(SERVER_SHARES);
    RUN("a> PLAY room=x size=100x100", "a< ERR busy *", WAITS(a, "PLAY room=x size=39x20"),
        "+ 100", WAITS(a, "PLAY room=x size=100x100"));
}

/* The wait renews the server's allowance enough for one maze, and not an address's. */
TEST(only_the_addresses_that_left_last_are_remembered)
{
    for (int connection = 0; connection < 2 * ADDRESS_SHARES; connection++)
        use_up_maze_allowance(connection / ADDRESS_SHARES);
    for (int address = 2; address <= MAX_ADDRESSES_REMEMBERED; address++) {
        connect_from(address);
        RUN("ax");
    }
    RUN("+ 50", "b= 10.0.0.1", HELLO(b, "bo"), "b> PLAY room=y size=100x100", "b< ERR busy *", WAITS(b, "PLAY"));
    connect_from(0);
    RUN(WAITS(a, "PLAY room=x size=100x100"));
}

/* Gives the token of a loser whose connection broke, and who may not have heard the result. */
static struct token race_and_drop_the_loser(void)
{
    RUN("a= ", "b= ", HELLO(a, "ana"), HELLO(b, "bo"), WAITS(a, "PLAY room=x"), "b> PLAY room=x",
        "a> READY", "b> READY", "bx", "a> MOVE DR", "+ 1", "a< MATCH *", "a< GO *", "a< AWAY 1 *", "a< AT *", "a< AT *",
        "a< RESULT 0 exit *", "a> QUIT");
    return harness_caller(&harness, 'b')->token;
}

TEST(only_the_newest_results_are_kept_for_those_who_dropped)
{
    struct lobby_config config = harness_config();
    config.pace = 0; /* so that all the races fit in the time for which a result is kept */
    reopen_harness(config);

    const struct token first = race_and_drop_the_loser();
    const struct token second = race_and_drop_the_loser();
    for (int kept = 2; kept <= MAX_RESULTS_KEPT; kept++)
        race_and_drop_the_loser();
    assert_true(harness.now < RESULT_KEPT);

    harness_caller(&harness, 'b')->token = first;
    RUN("c> RESUME 1 $b", "c< ERR resume *");
    harness_caller(&harness, 'b')->token = second;
    RUN("d> RESUME 1 $b", "d< WELCOME *", "d< MATCH *", "d< GO *", "d< AT 0 *", "d< AT 1 *", "d< RESULT 0 *");
}

TEST(one_who_keeps_sending_after_a_bye_is_cut_off)
{
    static const char JUNK[4096];

    RUN(HELLO(a, "ana"), "a> QUIT", "a< BYE *");
    for (size_t sent = 0; sent < MAX_DRAINED; sent += sizeof JUNK) {
        harness_send(&harness, 'a', (struct bytes){JUNK, sizeof JUNK});
        assert_int_equal(lobby_link_count(harness.lobby), 1);
    }
    harness_send(&harness, 'a', bytes_of("x"));
    assert_int_equal(lobby_link_count(harness.lobby), 0);
}

/* clang-format on */

int main(void)
{
    const struct CMUnitTest tests[] = {
        LOBBY_TEST(big_mazes_have_one_limit_for_all_addresses_together),
        LOBBY_TEST(only_the_addresses_that_left_last_are_remembered),
        LOBBY_TEST(only_the_newest_results_are_kept_for_those_who_dropped),
        LOBBY_TEST(one_who_keeps_sending_after_a_bye_is_cut_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
