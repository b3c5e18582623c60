/* Held places in a queue, and who is told of whom. */
#include "support/lobby_test.h"

/* clang-format off */

#define HEARS(who, name) #who "> HELLO 2 " name " rivals=1", #who "< WELCOME 2 *", #who "< STATE idle"
#define HOLDS(who) #who "> HOLD busy", #who "< OK HOLD", #who "< STATE waiting* hold=busy"
#define ANA_IS_HELD(how) HELLO_2(a, "ana"), HELLO_2(b, "bo"), WAITS_2(a, how), HOLDS(a)

TEST(a_held_player_is_paired_only_after_asking_again)
{
    RUN(ANA_IS_HELD("PLAY"), "+ 1", WAITS_2(b, "PLAY"), "+ 60000", "a.", "b.",
        "a> PLAY", "a< OK PLAY", "a< STATE seated from-queue=1", "a< MATCH 1 0 ana bo *");
}

TEST(a_held_player_keeps_its_turn)
{
    RUN(ANA_IS_HELD("PLAY"), "+ 1", WAITS_2(b, "PLAY"), HOLDS(b), "+ 1", HELLO_2(c, "cy"), WAITS_2(c, "PLAY"),
        "b> PLAY", "b< OK PLAY", "b< STATE seated*", "b< MATCH 1 0 bo cy *", "a.");
}

TEST(coming_back_starts_no_race)
{
    RUN(ANA_IS_HELD("PLAY"), WAITS_2(b, "PLAY"), "a> HOLD back", "a< OK HOLD", "a< STATE waiting hold=back",
        "+ 60000", "b.", "b> LEAVE", "a< STATE waiting", "b> PLAY", "a< STATE seated*");
}

TEST(coming_back_ends_the_hold_if_the_others_are_held)
{
    RUN(ANA_IS_HELD("PLAY"), WAITS_2(b, "PLAY"), HOLDS(b), "a> HOLD back", "a< OK HOLD", "a< STATE waiting",
        "b> HOLD back", "b< OK HOLD", "b< STATE waiting hold=back", "a.");
}

TEST(a_hold_needs_a_place)
{
    RUN(HELLO_2(a, "ana"), "a> HOLD busy", "a< ERR state *", "a> HOLD -", "a< ERR syntax *",
        "a> PLAY bot=easy hold=1", "a< ERR option *", HELLO(b, "bo"), WAITS(b, "PLAY"), "b> HOLD busy", "b< ERR command *");
}

TEST(a_hold_that_crosses_a_match_calls_it_off)
{
    RUN(MATCHED_2("PLAY room=den size=3x3"), "b> READY", "a> HOLD busy", "a< OK HOLD",
        "a< STATE waiting room=den size=3x3 hold=busy", "b< STATE waiting room=den size=3x3", "b< WAIT",
        "a> READY 1", "+ 60000", "a.", "b.", "a> PLAY room=den", "b< STATE seated*", "b< MATCH 2 * size=3x3 *");
}

TEST(a_hold_after_ready_is_refused)
{
    RUN(MATCHED_2("PLAY"), "a> READY", "a> HOLD busy", "a< ERR state *", "a> LEAVE queue=1", "a< ERR state *",
        "a> PLAY hold=1", "a< ERR state *", "b> READY", "a< GO *");
}

TEST(calling_matches_off_with_holds_has_a_penalty)
{
    RUN(MATCHED_2("PLAY"), "a> HOLD busy", "a> PLAY", "a> HOLD busy", "a> PLAY", "a> HOLD busy");
    skip_heard("ab");
    RUN(WAITS_2(a, "PLAY"), "a< DELAY 1000", "+ 999", "b.", "+ 1", "b< STATE seated*");
}

TEST(a_hold_withdraws_a_rematch)
{
    RUN(MATCHED_2("PLAY room=den"), STARTS, ANA_WINS, BOTH_HEAR("SCORE *"), WAITS_2(a, "PLAY room=den"), "b< OFFER",
        HOLDS(a), "b< LEFT", "b> AGAIN", "b< ERR state *", "a.");
}

TEST(a_hold_that_crosses_that_rematch_calls_it_off)
{
    RUN(MATCHED_2("PLAY room=den"), STARTS, ANA_WINS, BOTH_HEAR("SCORE *"), WAITS_2(a, "PLAY room=den"), "b> AGAIN",
        "a< STATE seated room=den from-queue=1", "a< MATCH 2 *", HOLDS(a));
}

TEST(a_held_place_lasts_through_a_race_alone)
{
    RUN(ANA_IS_HELD("PLAY"), "a> PLAY daily=1", "a< OK PLAY", "a< STATE seated queue=1 hold=busy", "a< MATCH *",
        WAITS_2(b, "PLAY"), "a> HOLD back", "a< ERR state *", "a> READY", "a< GO *", "b.");
    RUN("a> LEAVE queue=1", "a< RESULT * forfeit *", "a< SCORE *", "a< OK LEAVE", "a< STATE waiting hold=busy", "b.");
}

TEST(the_people_are_told_which_days_maze_it_is)
{
    RUN("+ 86400000", HELLO_2(a, "ana"), HELLO_2(b, "bo"), "a> PLAY daily=1", "b> PLAY daily=1 day=yesterday", "c> SHOW people",
        "c< OK SHOW", "c< PAGE *", "c< PERSON 1 ana room 0 0 daily=1", "c< PERSON 2 bo room 0 0 daily=1 yesterday=1");
}

TEST(a_racer_can_take_a_held_place_and_race_on)
{
    RUN(HELLO_2(a, "ana"), HELLO_2(b, "bo"), WAITS_2(b, "PLAY"), "a> PLAY bot=easy");
    skip_heard("a");
    RUN("a> PLAY hold=1", "a< OK PLAY", "a< STATE seated queue=1 hold=busy", "a> READY", "a< GO *", "b.");
}

TEST(those_who_ask_are_told_who_wants_a_race)
{
    RUN(HEARS(a, "ana"), "a< LOBBY waiting=0 races=0", HEARS(b, "bo"), WAITS_2(b, "PLAY"),
        "+ 1500", "a< LOBBY waiting=1 races=0 next=bo rival=bo",
        HOLDS(b), "+ 1500", "a< LOBBY waiting=0 races=0 rival=bo held=1", "a> PLAY hold=1");
    skip_heard("ab");
    RUN("+ 1500", "b< LOBBY waiting=0 races=0 rival=ana held=1");
}

TEST(a_room_hears_only_of_its_own)
{
    RUN(HELLO_2(c, "cy"), WAITS_2(c, "PLAY"), HEARS(a, "ana"), "a< LOBBY * rival=cy",
        WAITS_2(a, "PLAY room=den"), "a< LOBBY waiting=1 races=0 next=cy", HOLDS(a),
        HELLO_2(b, "bo"), WAITS_2(b, "PLAY room=den"), "+ 1500", "a< LOBBY * next=cy rival=bo room=den");
}

TEST(a_poor_pairing_does_not_wait_for_somebody_who_is_held)
{
    RUN(RACING, HELLO_2(c, "cy"), WAITS_2(c, "PLAY"), HOLDS(c), ANA_WINS, WAITS(a, "PLAY"), "b> PLAY",
        "a< MATCH 2 0 ana bo *");
}

/* clang-format on */

int main(void)
{
    const struct CMUnitTest tests[] = {
        LOBBY_TEST(a_held_player_is_paired_only_after_asking_again),
        LOBBY_TEST(a_held_player_keeps_its_turn),
        LOBBY_TEST(coming_back_starts_no_race),
        LOBBY_TEST(coming_back_ends_the_hold_if_the_others_are_held),
        LOBBY_TEST(a_hold_needs_a_place),
        LOBBY_TEST(a_hold_that_crosses_a_match_calls_it_off),
        LOBBY_TEST(a_hold_after_ready_is_refused),
        LOBBY_TEST(calling_matches_off_with_holds_has_a_penalty),
        LOBBY_TEST(a_hold_withdraws_a_rematch),
        LOBBY_TEST(a_hold_that_crosses_that_rematch_calls_it_off),
        LOBBY_TEST(a_held_place_lasts_through_a_race_alone),
        LOBBY_TEST(the_people_are_told_which_days_maze_it_is),
        LOBBY_TEST(a_racer_can_take_a_held_place_and_race_on),
        LOBBY_TEST(those_who_ask_are_told_who_wants_a_race),
        LOBBY_TEST(a_room_hears_only_of_its_own),
        LOBBY_TEST(a_poor_pairing_does_not_wait_for_somebody_who_is_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
