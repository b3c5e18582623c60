/* From HELLO to RESULT, and the rematch. Scripts keep one exchange to a line. */
#include "support/lobby_test.h"

/* clang-format off */

TEST(the_race_in_the_manual)
{
    struct lobby_config config = harness_config();
    config.countdown = 3 * SECOND;
    reopen_harness(config);
    RUN("a> HELLO 1 ana", "a< WELCOME 1 ???????????????????????????????? timeout=15000 grace=10000",
        WAITS(a, "PLAY"), "a< LOBBY waiting=1 races=0 next=ana",
        HELLO(b, "bo"), "b> PLAY", "b< OK PLAY",
        "a< MATCH 1 0 ana bo size=2x2 countdown=3000 pace=30 chosen=1", "b< MATCH 1 1 *",
        "a> READY", "b> READY 1", "a> MOVE DR", "+ 2999", "a.",
        "+ 1", BOTH_HEAR("GO 1 4a0079f8"),
        "+ 812", "a> MOVE DR", BOTH_HEAR("AT 0 0 1 1 812"), BOTH_HEAR("AT 0 1 1 2 812"),
        BOTH_HEAR("RESULT 0 exit 812 1 0"),
        "a> QUIT", "a< BYE quit see you", "b< LEFT");
}

TEST(ordinary_variation_just_works)
{
    RUN("a>   hello \t 9  José  later=1 \r", "a< WELCOME 2 *", "a< STATE idle", "a>", "a> \r", "a.",
        "a> \xff\xf4\xff\xfd\x06pLaY BOT=Hard Size=3X2 SEED=0", "a< OK PLAY", "a< STATE seated",
        "a< MATCH 1 0 José hard-bot size=3x2 *",
        "a> ready", "a< GO 0 8eb2065b", "+ 100", "a> move d r", "a< AT 0 0 1 1 *", "a< AT 0 1 1 2 *");
}

TEST(a_refusal_names_the_cause_and_changes_nothing)
{
    RUN("a> PLAY", "a< ERR state *HELLO*", "a> HELLO 1", "a< ERR syntax expected HELLO VERSION NAME",
        "a> HELLO 1 ana maria", "a< ERR name *", "a> HELLO 1 a\033[2J", "a< ERR name *",
        "a> HELLO 1 -", "a< ERR name *", "a> DANCE", "a< ERR command *", RACING,
        "a> HELLO 1 ana", "a< ERR state *", "a> AGAIN", "a< ERR state *",
        "a> MOVE DRX", "a< ERR syntax *", "a> RESULT 0 exit 1 1 0", "a< ERR command *",
        "a> PLAY size=9x9", "a< ERR option *room=NAME*",
        "a> PLAY room=x size=1x9", "a< ERR option size must be *",
        "a> PLAY rom=x", "a< ERR option rom=x is not known*",
        "a> PLAY room=x trial=1", "a< ERR option *", "a> PLAY bot=brutal", "a< ERR option bot must be *",
        "a> WATCH 99", "a< ERR watch *", "a> WATCH 1", "a< ERR watch *", "b.", ANA_WINS,
        "c> HELLO 0 cy", "c< BYE version *");
}

TEST(walls_are_silent_and_not_counted)
{
    RUN(RACING, "+ 1000", "a> MOVE ULDLD", "a< AT 0 0 1 1 1000", "a.");
}

TEST(pace_holds_steps_back)
{
    RUN(RACING, "a> MOVE DRLLL", "+ 29", "a.", "+ 1", "a< AT 0 0 1 1 30", "a.",
        "+ 30", "a< AT 0 1 1 2 60", "a< RESULT 0 exit 60 1 0", "+ 500", "a.");
}

TEST(finishing_at_one_held_instant_is_a_draw)
{
    RUN(RACING, "a> MOVE DR", "+ 10", "b> MOVE DR", "+ 100", "a< AT 0 0 1 1 30", "a< AT 1 0 1 1 30",
        "a< AT 0 1 1 2 60", "a< AT 1 1 1 2 60", "a< RESULT - draw 60 0 0");
}

TEST(a_late_wake_up_changes_no_time)
{
    RUN(RACING, "b> MOVE DR", "a> MOVE DUDR");
    lobby_tick(harness.lobby, harness.now = 4000);
    RUN("+ 0", "a< AT 0 0 1 1 30", "a< AT 1 0 1 1 30", "a< AT 0 0 0 2 60", "a< AT 1 1 1 2 60",
        "a< RESULT 1 exit 60 0 1");
}

TEST(one_who_leaves_loses)
{
    RUN(RACING, "+ 50", "a> LEAVE", BOTH_HEAR("RESULT 1 forfeit 50 0 1"), "a< OK LEAVE", "b< LEFT",
        "b> AGAIN", "b< ERR state *");
}

TEST(one_who_leaves_the_queue_is_never_paired)
{
    RUN(HELLO(a, "ana"), HELLO(b, "bo"), HELLO(c, "cy"), WAITS(a, "PLAY"), WAITS(a, "PLAY"),
        "a> LEAVE", "a< OK LEAVE", WAITS(b, "PLAY"), "bx", WAITS(c, "PLAY"), "a.");
}

TEST(a_race_with_no_steps_ends_idle)
{
    RUN(RACING, "+ 1000", "a> MOVE D", "a< AT *", "+ 299999", "a.", "+ 1", "a< RESULT - idle 301000 0 0");
}

TEST(a_rematch_needs_both_and_keeps_the_score)
{
    RUN(RACING, ANA_WINS, "b> AGAIN", "b> AGAIN", "a< OFFER", "a.", "b.",
        "a> AGAIN", BOTH_HEAR("MATCH 2 ? ana bo * wins=1,0"), "a> READY 1", "b> READY 2", "a.",
        STARTS, "+ 5", "a> LEAVE", "b< RESULT 1 forfeit 5 1 1");
}

TEST(an_offer_goes_with_the_one_who_made_it)
{
    RUN(RACING, ANA_WINS, "b> AGAIN", "a< OFFER", "bx", "a< LEFT", "a> AGAIN", "a< ERR state *");
}

TEST(a_rematch_that_falls_through_queues_nobody)
{
    RUN(RACING, ANA_WINS, "a> AGAIN", "b> AGAIN", "a< MATCH 2 *", "a> READY", "+ 5000",
        "a< ABORT rival", "b< OFFER", "b< MATCH 2 *", "b< ABORT unready",
        "a> STATS", "a< STATS clients=2 waiting=0 races=0 finished=1 uptime=6");
}

TEST(a_rematch_has_a_new_vetted_maze)
{
    char first[HARNESS_TEXT_SIZE];
    struct lobby_config config = harness_config();
    config.rules = rules_default();
    reopen_harness(config);

    RUN(MATCHED, "a> READY", "b> READY");
    text_format(first, sizeof first, "%s", harness_hear(&harness, 'a', "GO"));
    RUN("+ 300000", "a< RESULT - idle *", "a> AGAIN", "b> AGAIN", "a< MATCH 2 *", "a> READY", "b> READY");
    assert_matches(first, "GO *");
    assert_matches(harness_hear(&harness, 'a', "GO"), "GO *");
    assert_string_not_equal(first, harness.line);
}

TEST(the_log_has_each_event_and_no_token)
{
    RUN(RACING, ANA_WINS, "a> QUIT");
    assert_true(buffer_append(&harness.log, (struct bytes){"", 1}, UINT32_MAX));
    assert_string_equal(harness.log.data, "arrived ana from here\n"
                                       "arrived bo from here\n"
                                       "match 1: ana and bo, 2x2 dfs\n"
                                       "result 1: winner ana, exit, 1000 ms, seed 1\n"
                                       "left ana: quit\n");
}

/* clang-format on */

int main(void)
{
    const struct CMUnitTest tests[] = {
        LOBBY_TEST(the_race_in_the_manual),
        LOBBY_TEST(ordinary_variation_just_works),
        LOBBY_TEST(a_refusal_names_the_cause_and_changes_nothing),
        LOBBY_TEST(walls_are_silent_and_not_counted),
        LOBBY_TEST(pace_holds_steps_back),
        LOBBY_TEST(finishing_at_one_held_instant_is_a_draw),
        LOBBY_TEST(a_late_wake_up_changes_no_time),
        LOBBY_TEST(one_who_leaves_loses),
        LOBBY_TEST(one_who_leaves_the_queue_is_never_paired),
        LOBBY_TEST(a_race_with_no_steps_ends_idle),
        LOBBY_TEST(a_rematch_needs_both_and_keeps_the_score),
        LOBBY_TEST(an_offer_goes_with_the_one_who_made_it),
        LOBBY_TEST(a_rematch_that_falls_through_queues_nobody),
        LOBBY_TEST(a_rematch_has_a_new_vetted_maze),
        LOBBY_TEST(the_log_has_each_event_and_no_token),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
