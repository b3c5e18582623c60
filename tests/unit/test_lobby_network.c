/* Clients that freeze, vanish, come back or misbehave. */
#include <stdlib.h>

#include "support/lobby_test.h"

/* clang-format off */

TEST(a_frozen_client_costs_five_seconds_and_no_place)
{
    RUN(MATCHED, "az", "b> READY", HELLO(c, "cy"), WAITS(c, "PLAY"), "+ 4999", "b.",
        "+ 1", "a< ABORT unready", "b< WAIT", "b< MATCH 2 0 bo cy *");
}

TEST(leaving_before_go_sends_the_rival_back_with_the_rules)
{
    RUN(HELLO(a, "ana"), HELLO(b, "bo"), HELLO(c, "cy"), WAITS(a, "PLAY room=den size=3x3"),
        "b> PLAY room=den", "b< OK PLAY", "b< MATCH 1 1 *", "ax", "b< WAIT",
        "c> PLAY room=den size=9x9", "b< MATCH 2 0 bo cy size=3x3 *");
}

TEST(silence_gets_a_ping_and_then_a_bye)
{
    RUN(HELLO(a, "ana"), "az", "a> PING x1", "a< PONG x1", "+ 5000", "a< PING *", "+ 9999", "a.",
        "+ 1", "a< BYE timeout *", "b= ", "+ 9999", "b.", "+ 1", "b< BYE timeout *HELLO*");
}

TEST(a_server_that_was_stalled_drops_nobody)
{
    RUN(RACING);
    lobby_tick(harness.lobby, harness.now = MINUTE);
    RUN("+ 20000", "a.", "b.");
}

TEST(a_dropped_racer_resumes_from_the_servers_position)
{
    RUN(RACING, "b> MOVE DR", "+ 40", "bx", "a< AT 1 0 1 1 30", "a< AWAY 1 10000", "+ 9000", "a.",
        "c> RESUME 1 $b", "c< WELCOME 1 *", "c< MATCH 1 1 ana bo *", "c< GO 1 4a0079f8 elapsed=9040",
        "c< AT 0 0 0 0 0 sync=1", "c< AT 1 0 1 1 30 sync=1", "c.", "a< BACK 1",
        "+ 2000", "c> MOVE R", "a< AT 1 1 1 2 11040", "a< RESULT 1 exit 11040 0 1");
    assert_string_equal(harness_caller(&harness, 'c')->token.text, harness_caller(&harness, 'b')->token.text);
}

TEST(resuming_replaces_a_connection_that_still_stands)
{
    RUN(RACING, "c> RESUME 1 $a", "c< WELCOME *", "a< BYE replaced *", "b.", "a> MOVE DR", "+ 500", "b.",
        "d> RESUME 1 0123456789abcdef0123456789abcdef", "d< ERR resume *", HELLO(d, "di"));
}

TEST(the_grace_ends_and_the_result_is_kept_a_minute)
{
    RUN(RACING, "bx", "a< AWAY 1 10000", "+ 9999", "a.", "+ 1", "a< RESULT 0 dropped 10000 1 0", "a< LEFT",
        "a> QUIT", "+ 59000", "c> RESUME 1 $b", "c< WELCOME *", "c< MATCH *", "c< GO *", "c< AT 0 *", "c< AT 1 *",
        "c< RESULT 0 dropped 10000 1 0", "c< LEFT", "cx", "+ 60000", "d> RESUME 1 $b", "d< ERR resume *");
}

TEST(the_rival_of_an_absent_racer_can_still_win)
{
    RUN(RACING, "bx", "a< AWAY *", "+ 100", "a> MOVE DR", "a< AT *", "a< AT *", "a< RESULT 0 exit 100 1 0");
}

TEST(with_both_away_nobody_wins)
{
    RUN(RACING, HELLO(w, "wu"), "w> WATCH", "w< OK WATCH", "w< MATCH *", "w< GO *", "w< AT *", "w< AT *",
        "ax", "+ 500", "bx", "+ 9500", "w< AWAY 0 10000", "w< AWAY 1 10000", "w< RESULT - dropped 10000 0 0");
}

TEST(a_half_close_is_still_answered)
{
    harness_send(&harness, 'a', bytes_of("HELLO 1 ana\nSTATS"));
    link_receive_end(harness_caller(&harness, 'a')->link);
    RUN("+ 0", "a< WELCOME *", "a< STATS clients=1 *");
    assert_null(harness_caller(&harness, 'a')->link);
}

TEST(a_line_may_have_512_bytes_and_no_more)
{
    char line[LINE_MAX_BYTES + 1];
    text_format(line, sizeof line, "PING %0506d\n", 7);
    harness_send(&harness, 'a', bytes_of(line));
    assert_int_equal(strlen(harness_hear(&harness, 'a', "PONG")), LINE_MAX_BYTES - 1);
    line[LINE_MAX_BYTES - 1] = '7';
    harness_send(&harness, 'a', bytes_of(line));
    RUN("a< BYE length *", "b> GET / HTTP/1.1\r", "b< BYE version *web*");
    harness_send(&harness, 'c', (struct bytes){"HELLO 1 a\0b\n", 12});
    RUN("c< ERR syntax *NUL*");
}

TEST(lines_are_limited_to_a_burst_and_a_rate)
{
    for (int i = 0; i < 1000; i++)
        RUN("a>");
    for (int i = 0; i < 1000; i++)
        RUN("+ 5", "a>", "a.");
    RUN("a>", "a< BYE flood *");
}

TEST(queued_steps_are_limited)
{
    RUN(RACING);
    for (int i = 0; i < RACE_MAX_QUEUED / 16; i++)
        RUN("a> MOVE DUDUDUDUDUDUDUDU");
    RUN("a.", "a> MOVE D", "a< BYE flood *steps*", "b< AWAY 0 *");
}

TEST(one_who_never_reads_is_told_so_and_delays_nobody)
{
    char line[LINE_MAX_BYTES];
    text_format(line, sizeof line, "PING %0494d\n", 7);
    RUN(RACING, HELLO(w, "wu"), "w> WATCH");
    buffer_clear(&harness_caller(&harness, 'w')->heard);
    harness_caller(&harness, 'w')->deaf = true;
    for (int i = 0; i < 131; i++)
        harness_send(&harness, 'w', bytes_of(line));
    RUN("+ 0");
    assert_int_equal(link_state(harness_caller(&harness, 'w')->link), LINK_OPEN);
    harness_send(&harness, 'w', bytes_of(line));
    harness_caller(&harness, 'w')->deaf = false;
    RUN(ANA_WINS, "w< PONG *", "w< BYE slow *");
}

TEST(caps_refuse_newcomers_but_not_resume)
{
    struct lobby_config config = harness_config();
    config.max_clients = 3;
    config.max_per_address = 1;
    reopen_harness(config);
    RUN("a= far", "z= far", "z> HELLO 1 zed", "z< BYE full *your address", RACING, HELLO(c, "cy"),
        "d> HELLO 1 di", "d< BYE full *full*", "e= ", "+ 1000", "e< BYE full *",
        "f= far", "f> RESUME 1 $a", "f< WELCOME *", "c> QUIT", HELLO(g, "gil"));
}

TEST(links_that_linger_make_way)
{
    struct lobby_config config = harness_config();
    config.max_clients = config.max_spare = 2;
    reopen_harness(config);
    RUN(RACING, "c= ", "d= ", "c.", "e= ", "c< BYE full *", "f= ");
    assert_int_equal(lobby_link_count(harness.lobby), 4);
}

TEST(breaking_matches_earns_a_doubling_delay_that_nobody_else_serves)
{
    static const millis DELAYS[] = {0, 0, 0, 1000, 2000, 4000, 8000, 16000, 32000, 64000, 64000};
    RUN("a= club", HELLO(a, "ana"), WAITS(a, "PLAY"), "x= club", HELLO_2(x, "pest"));
    for (size_t i = 0; i < COUNT_OF(DELAYS); i++) {
        skip_heard("x");
        RUN("x> PLAY");
        if (DELAYS[i] > 0) {
            RUN("x< OK PLAY", "x< STATE waiting", "x< WAIT", "x< DELAY *");
            assert_int_equal(strtol(harness.line + strlen("DELAY"), NULL, 10), DELAYS[i]);
            harness_wait(&harness, DELAYS[i] - 1);
            RUN("a.", "+ 1");
        }
        RUN("a< MATCH * ana pest *", "x> LEAVE", "a< WAIT");
    }
    RUN("x> PLAY", "a.", "b= club", HELLO(b, "pest"), "b> PLAY", "b< OK PLAY", "b< MATCH * ana pest *");
}

TEST(one_who_was_let_down_waits_for_no_better_pairing)
{
    RUN(RACING, ANA_WINS, HELLO(d, "di"), HELLO(e, "eve"), "d> PLAY", "e> PLAY",
        "d> READY", "e> READY", HELLO(c, "cy"), "c> PLAY", "a> PLAY", "a< OK PLAY", "a< MATCH * cy ana *",
        "a> READY", "b> PLAY", "+ 4000", "c> LEAVE", "a< WAIT", "+ 999", "a.", "+ 1", "a< MATCH * ana bo *");
}

TEST(two_who_have_waited_their_time_come_before_a_newcomer)
{
    RUN(RACING, ANA_WINS, HELLO(c, "cy"), "c> PLAY", "a> PLAY", "a< OK PLAY", "a< MATCH * cy ana *", "a> READY",
        "b> PLAY", "+ 4000", "c> PLAY", "a< WAIT", "a< MATCH * ana cy *", "a> READY",
        "+ 1000", "c> PLAY", "a< WAIT", "a< MATCH * ana bo *");
}

TEST(one_connection_cannot_use_up_the_mazes_of_its_address)
{
    RUN("a= club", "b= club", HELLO(a, "ana"), HELLO(b, "bo"));
    for (int i = 0; i < 10; i++)
        RUN(WAITS(a, "PLAY room=x size=100x100"));
    RUN("a> PLAY", "a< ERR busy *", WAITS(b, "PLAY"), WAITS(b, "PLAY room=y size=100x100"));
}

TEST(big_mazes_are_rate_limited)
{
    RUN(HELLO(a, "ana"), HELLO(b, "bo"));
    for (int i = 0; i < 10; i++)
        RUN(WAITS(a, "PLAY room=x size=100x100"));
    RUN("a> PLAY bot=easy size=100x100", "a< ERR busy *", WAITS(b, "PLAY room=y size=100x100"),
        "+ 500", WAITS(a, "PLAY room=x size=100x100"));
}

TEST(the_log_cannot_be_flooded)
{
    for (int i = 0; i < 5000; i++)
        RUN(HELLO(a, "ana"), "ax");
    assert_true(harness.log.length < 2000 * sizeof "left ana: connection lost");
    buffer_clear(&harness.log);
    RUN("+ 1000", HELLO(b, "bo"));
    assert_true(buffer_append(&harness.log, (struct bytes){"", 1}, UINT32_MAX));
    assert_matches(harness.log.data, "skipped 8000 lines*\narrived bo from here\n");
}

TEST(shutting_down_says_only_bye)
{
    RUN(RACING, "c= ");
    lobby_shut_down(harness.lobby);
    RUN("+ 1000", BOTH_HEAR("BYE shutdown *"), "c< BYE shutdown *", "a.", "b.");
    assert_int_equal(lobby_link_count(harness.lobby), 0);
}

/* clang-format on */

int main(void)
{
    const struct CMUnitTest tests[] = {
        LOBBY_TEST(a_frozen_client_costs_five_seconds_and_no_place),
        LOBBY_TEST(leaving_before_go_sends_the_rival_back_with_the_rules),
        LOBBY_TEST(silence_gets_a_ping_and_then_a_bye),
        LOBBY_TEST(a_server_that_was_stalled_drops_nobody),
        LOBBY_TEST(a_dropped_racer_resumes_from_the_servers_position),
        LOBBY_TEST(resuming_replaces_a_connection_that_still_stands),
        LOBBY_TEST(the_grace_ends_and_the_result_is_kept_a_minute),
        LOBBY_TEST(the_rival_of_an_absent_racer_can_still_win),
        LOBBY_TEST(with_both_away_nobody_wins),
        LOBBY_TEST(a_half_close_is_still_answered),
        LOBBY_TEST(a_line_may_have_512_bytes_and_no_more),
        LOBBY_TEST(lines_are_limited_to_a_burst_and_a_rate),
        LOBBY_TEST(queued_steps_are_limited),
        LOBBY_TEST(one_who_never_reads_is_told_so_and_delays_nobody),
        LOBBY_TEST(caps_refuse_newcomers_but_not_resume),
        LOBBY_TEST(links_that_linger_make_way),
        LOBBY_TEST(breaking_matches_earns_a_doubling_delay_that_nobody_else_serves),
        LOBBY_TEST(one_who_was_let_down_waits_for_no_better_pairing),
        LOBBY_TEST(one_connection_cannot_use_up_the_mazes_of_its_address),
        LOBBY_TEST(big_mazes_are_rate_limited),
        LOBBY_TEST(the_log_cannot_be_flooded),
        LOBBY_TEST(shutting_down_says_only_bye),
        LOBBY_TEST(two_who_have_waited_their_time_come_before_a_newcomer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
