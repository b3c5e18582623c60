/* Tags, STATE and attempts, and what version 1 is spared. */
#include "support/lobby_test.h"

/* clang-format off */

TEST(each_tagged_request_gets_one_answer_with_its_tag)
{
    RUN("a> LIST tag=l", "a< END", "a< OK LIST tag=l", "a> PLAY tag=p", "a< ERR state tag=p *", HELLO_2(a, "ana"),
        "a> PLAY size=1x1 room=x tag=1", "a< ERR option tag=1 *", "a> DANCE tag=2", "a< ERR command tag=2 *",
        "a> AGAIN tag=3", "a< ERR state tag=3 *", "a> WATCH 9 tag=4", "a< ERR watch tag=4 *",
        "a> LEAVE tag=5", "a< OK LEAVE tag=5", "a< STATE idle", "a> LIST", "a< END", "a.");
}

TEST(version_1_gets_no_tag_and_no_state)
{
    RUN(RACING, "a> PLAY tag=1", "a< ERR option tag=1 is not known*", ANA_WINS, "a> AGAIN", "a.",
        "a> LEAVE", "a< OK LEAVE", "a.");
}

TEST(state_follows_a_player_through_a_warm_up_a_race_and_a_rematch)
{
    harness.also_passed_over = "SCORE";
    RUN(HELLO_2(a, "ana"), "a> PLAY room=den fog=2 seed=1", "a< OK PLAY", "a< STATE waiting room=den*fog=2", "a< WAIT",
        "a> WATCH queue=1", "a< OK WATCH", "a< STATE watching queue=1 queue-room=den",
        "a> PLAY bot=easy queue=1", "a< OK PLAY", "a< STATE seated room=den queue=1 queue-room=den", "a< MATCH 1 *",
        "a> READY", "a< GO *", HELLO_2(b, "bo"), "b> PLAY room=den", "a< RESULT - paired *", "b< OK PLAY",
        BOTH_HEAR("STATE seated room=den from-queue=1"), BOTH_HEAR("MATCH 2 *"), STARTS, ANA_WINS,
        "a> AGAIN tag=x", "a< OK AGAIN tag=x", "b< OFFER", "b> AGAIN", "b< OK AGAIN", BOTH_HEAR("MATCH 3 *"),
        "bx", "a< ABORT rival", "a< STATE idle", "a.");
}

TEST(state_does_not_give_away_the_seed)
{
    RUN(HELLO_2(a, "ana"), "a> PLAY room=den seed=77", "a< OK PLAY", "a< STATE waiting room=den size=2x2");
}

TEST(a_match_that_falls_through_says_waiting_again)
{
    RUN(MATCHED_2("PLAY"), "a> READY", "+ 5000", "a< STATE waiting", "a< WAIT", "b< ABORT unready", "b< STATE idle");
}

TEST(a_watcher_stays_one_when_the_table_closes)
{
    RUN(MATCHED, HELLO_2(w, "wu"), "w> WATCH", "w< OK WATCH", "w< STATE watching", "w< MATCH 1 - *",
        "ax", "w< ABORT rival", "w.");
}

TEST(a_third_in_a_room_watches_that_room)
{
    RUN(MATCHED_2("PLAY room=den"), HELLO_2(c, "cy"), WAITS_2(c, "PLAY room=den"), "c> WATCH queue=1", "c< OK WATCH",
        "c< STATE watching room=den queue=1 queue-room=den", "c< MATCH 1 - ana bo *");
}

TEST(an_earlier_attempt_never_beats_a_later_one)
{
    RUN(MATCHED_2("PLAY"), STARTS, "ax", "c> RESUME 2 $b attempt=1", "c< WELCOME 2 *", "c< STATE seated", "c< MATCH *",
        "d> RESUME 2 $b attempt=3", "d< WELCOME *");
    skip_heard("d");
    RUN("e> RESUME 2 $b attempt=2", "e< ERR resume *", "d.", "dx", "e> RESUME 2 $b attempt=2", "e< ERR resume *",
        "f> RESUME 2 $b attempt=4", "f< WELCOME *");
}

TEST(a_glide_step_costs_four_paces)
{
    RUN(MATCHED_2("PLAY room=den mode=glide"), STARTS, "a> MOVE DR", "+ 240",
        "b< AT 0 0 1 1 120", "b< AT 0 1 1 2 240", "b< RESULT 0 exit 240 1 0");
}

TEST(version_1_is_kept_out_of_a_glide_room)
{
    RUN(HELLO(v, "vi"), "v> WATCH room=den", "v< OK WATCH", MATCHED_2("PLAY room=den mode=glide"), "v.",
        "v> PLAY room=den", "v< ERR option *glide*", "v> WATCH room=den", "v< ERR watch *glide*",
        STARTS, "w> RESUME 1 $a", "w< ERR resume *", "a.");
}

TEST(version_1_on_a_glide_server_sees_no_glide_race)
{
    struct lobby_config config = harness_config();
    rules_set(&config.rules, RULE_MODE, "glide");
    reopen_harness(config);
    RUN(MATCHED_2("PLAY"), HELLO(v, "vi"), "v> PLAY", "v< ERR option *glide*", "v> WATCH 1", "v< ERR watch *glide*",
        "z> LIST", "z< RACE 1 ana bo", "v> LIST", "v< END", "v> WATCH", "v< OK WATCH", "v.",
        "v> PLAY bot=easy", "v< OK PLAY", "v< MATCH 2 0 vi easy-bot size=2x2 countdown=0 pace=30 chosen=1 bot=easy");
}

/* clang-format on */

int main(void)
{
    const struct CMUnitTest tests[] = {
        LOBBY_TEST(each_tagged_request_gets_one_answer_with_its_tag),
        LOBBY_TEST(version_1_gets_no_tag_and_no_state),
        LOBBY_TEST(state_follows_a_player_through_a_warm_up_a_race_and_a_rematch),
        LOBBY_TEST(state_does_not_give_away_the_seed),
        LOBBY_TEST(a_match_that_falls_through_says_waiting_again),
        LOBBY_TEST(a_watcher_stays_one_when_the_table_closes),
        LOBBY_TEST(a_third_in_a_room_watches_that_room),
        LOBBY_TEST(an_earlier_attempt_never_beats_a_later_one),
        LOBBY_TEST(a_glide_step_costs_four_paces),
        LOBBY_TEST(version_1_is_kept_out_of_a_glide_room),
        LOBBY_TEST(version_1_on_a_glide_server_sees_no_glide_race),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
