/* Series, which the server drives. */
#include "support/lobby_test.h"

/* clang-format off */

#define NEXT_RACE(wins) "+ 3999", "a.", "+ 1", BOTH_HEAR("MATCH * first-to=2 * wins=" wins), STARTS

static void start_series(void)
{
    reopen_harness(harness_config());
    harness.also_passed_over = "SCORE";
    RUN(MATCHED_2("PLAY room=den first-to=2"), STARTS);
}

TEST(races_follow_by_themselves_until_one_has_enough_wins)
{
    start_series();
    RUN(ANA_WINS);
    assert_string_equal(harness.line, "RESULT 0 exit 1000 1 0 next=4000");
    RUN(NEXT_RACE("1,0"), "a> MOVE DR", "b> MOVE DR", "+ 60", BOTH_HEAR("AT *"), BOTH_HEAR("AT *"), BOTH_HEAR("AT *"),
        BOTH_HEAR("AT *"), BOTH_HEAR("RESULT - draw 60 1 0 next=4000"), NEXT_RACE("1,0"), ANA_WINS,
        BOTH_HEAR("SERIES 0 won"), "+ 9000", "a.",
        "a> AGAIN", "b> AGAIN", "a< OK AGAIN", "a< MATCH 4 * wins=0,0");
}

TEST(version_1_clients_can_play_one)
{
    struct lobby_config config = harness_config();
    rules_set(&config.rules, RULE_FIRST_TO, "2");
    reopen_harness(config);
    RUN(RACING, ANA_WINS, NEXT_RACE("1,0"), ANA_WINS, "+ 9000", "a.", "b.");
}

TEST(both_asking_again_skips_the_pause)
{
    start_series();
    RUN(ANA_WINS, "a> AGAIN", "b< OFFER", "b> AGAIN", "b< OK AGAIN", "b< MATCH 2 * wins=1,0");
}

TEST(leaving_concedes_in_a_race_a_pause_or_a_countdown)
{
    start_series();
    RUN("a> LEAVE", "b< RESULT 1 forfeit 0 0 1", "b< SERIES 1 conceded", "b< LEFT");
    start_series();
    RUN(ANA_WINS, "a> QUIT", "b< SERIES 1 conceded", "b< LEFT", "+ 9000", "b.");
    start_series();
    RUN(ANA_WINS, "+ 4000", "a> QUIT", "b< MATCH 2 *", "b< SERIES 1 conceded", "b< ABORT rival", "b< STATE idle");
}

TEST(a_warm_up_request_cannot_break_a_series)
{
    start_series();
    RUN(ANA_WINS, "a> PLAY bot=easy queue=1", "a< ERR state *", "b.");
}

TEST(the_next_race_waits_for_one_who_dropped_in_the_pause)
{
    start_series();
    RUN(ANA_WINS, "bx", "a< AWAY 1 10000", "+ 9000", "a.", "c> RESUME 2 $b", "a< BACK 1",
        "c< WELCOME *", "c< STATE seated *", "c< MATCH 1 *", "c< GO *", "c< AT *", "c< AT *", "c< RESULT 0 exit * next=1",
        "+ 0", "a< MATCH 2 *");
}

TEST(the_grace_ends_a_series_also_when_it_began_in_the_race)
{
    start_series();
    RUN("bx", "a< AWAY 1 10000", "+ 1000", "a> MOVE DR", "a< AT *", "a< AT *", "a< RESULT 0 exit * next=4000",
        "+ 8999", "a.", "+ 1", "a< SERIES 0 conceded", "a< LEFT", "c> RESUME 2 $b", "c< WELCOME *");
}

TEST(a_drop_in_a_later_countdown_gets_the_grace)
{
    start_series();
    RUN(ANA_WINS, "+ 4000", BOTH_HEAR("MATCH 2 *"), "b> READY", "bx", "a< AWAY 1 10000", "a> READY", "+ 9000", "a.",
        "b> RESUME 2 $b", "a< BACK 1", "b< WELCOME *", "b< STATE *", "b< MATCH 2 *", "b> READY", BOTH_HEAR("GO *"));
    start_series();
    RUN(ANA_WINS, "+ 4000", "a< MATCH 2 *", "bx", "a< AWAY *", "a> READY", "+ 10000",
        "a< SERIES 0 conceded", "a< ABORT rival");
}

TEST(coming_back_does_not_start_the_wait_afresh)
{
    start_series();
    RUN(ANA_WINS, "+ 4000", "a< MATCH 2 *", "a> READY", "+ 4000", "bx", "a< AWAY 1 10000", "b> RESUME 2 $b", "a< BACK 1",
        "+ 8000", "bx", "a< AWAY 1 3000", "b> RESUME 2 $b", "a< BACK 1", "+ 2999", "a.", "+ 1", "a< SERIES 0 conceded");
    start_series();
    RUN(ANA_WINS, "+ 3000", "bx", "a< AWAY 1 10000", "+ 9000", "b> RESUME 2 $b", "bx", "a< BACK 1", "a< AWAY 1 2000",
        "+ 2000", "a< SERIES 0 conceded");
}

TEST(a_race_in_which_nobody_steps_ends_it)
{
    start_series();
    RUN("a> MOVE D", "+ 300030", BOTH_HEAR("AT *"), BOTH_HEAR("RESULT - idle * next=4000"), NEXT_RACE("0,0"),
        "+ 300000", "a< RESULT - idle 300000 0 0", "a< SERIES - idle", "+ 9000", "a.");
}

#define BOT_IS_OUT "a> READY", "a< GO *", "+ 9000", "a< AT 1 * 1 *", "a< AT 1 1 1 2 *"

static void start_against_bot(const char *request)
{
    reopen_harness(harness_config());
    harness.also_passed_over = "SCORE";
    RUN(HELLO_2(a, "ana"), request, "a< OK PLAY", "a< STATE seated", "a< MATCH 1 * first-to=2 *", BOT_IS_OUT);
}

TEST(a_trial_against_a_bot_counts_in_a_series)
{
    start_against_bot("a> PLAY bot=expert first-to=2");
    RUN("a< RESULT 1 exit * 0 1 next=4000");
    start_against_bot("a> PLAY bot=expert first-to=2 trial=1");
    RUN("a.", "a> MOVE DR", "a< AT 0 *", "a< AT 0 *", "a< RESULT 1 exit 9000 0 1 next=4000",
        "+ 4000", "a< MATCH 2 * wins=0,1 *", BOT_IS_OUT,
        "a> MOVE DR", "a< AT 0 *", "a< AT 0 *", "a< RESULT 1 exit 9000 0 2", "a< SERIES 1 won");
}

TEST(a_bot_does_not_keep_a_series_going_alone)
{
    start_against_bot("a> PLAY bot=expert first-to=2 trial=1");
    RUN("+ 300000", "a< RESULT - idle * 0 0", "a< SERIES - idle");
}

/* clang-format on */

int main(void)
{
    const struct CMUnitTest tests[] = {
        LOBBY_TEST(races_follow_by_themselves_until_one_has_enough_wins),
        LOBBY_TEST(version_1_clients_can_play_one),
        LOBBY_TEST(both_asking_again_skips_the_pause),
        LOBBY_TEST(leaving_concedes_in_a_race_a_pause_or_a_countdown),
        LOBBY_TEST(a_warm_up_request_cannot_break_a_series),
        LOBBY_TEST(the_next_race_waits_for_one_who_dropped_in_the_pause),
        LOBBY_TEST(the_grace_ends_a_series_also_when_it_began_in_the_race),
        LOBBY_TEST(a_drop_in_a_later_countdown_gets_the_grace),
        LOBBY_TEST(coming_back_does_not_start_the_wait_afresh),
        LOBBY_TEST(a_race_in_which_nobody_steps_ends_it),
        LOBBY_TEST(a_trial_against_a_bot_counts_in_a_series),
        LOBBY_TEST(a_bot_does_not_keep_a_series_going_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
