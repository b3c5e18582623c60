/* Poor pairings, and rooms that keep their rules. */
#include "amazeng/os.h"
#include "support/lobby_test.h"

/* clang-format off */

#define BOTH_GET_SOMEWHERE "+ 1000", "b> MOVE D", BOTH_HEAR("AT 1 *"), "a> MOVE DR", BOTH_HEAR("AT 0 *"), \
    BOTH_HEAR("AT 0 *"), BOTH_HEAR("RESULT 0 exit *")
#define OTHERS_RACE HELLO(x, "xi"), HELLO(y, "yo"), WAITS(x, "PLAY"), "y> PLAY", "x> READY", "y> READY"

TEST(two_alone_meet_again_at_once_and_keep_their_score)
{
    RUN(RACING, BOTH_GET_SOMEWHERE, WAITS(b, "PLAY"), "a< LEFT", "a> PLAY", "a< OK PLAY",
        BOTH_HEAR("MATCH 2 ? bo ana * wins=0,1"));
}

TEST(a_repeat_waits_five_seconds_for_somebody_else)
{
    RUN(RACING, OTHERS_RACE, BOTH_GET_SOMEWHERE, WAITS(a, "PLAY"), "b< LEFT", "+ 1000", WAITS(b, "PLAY"),
        "+ 4999", "a.", "+ 1", BOTH_HEAR("MATCH 3 ? ana bo * wins=1,0"));
}

TEST(a_newcomer_is_a_better_rival)
{
    RUN(RACING, OTHERS_RACE, BOTH_GET_SOMEWHERE, WAITS(a, "PLAY"), "b< LEFT", WAITS(b, "PLAY"),
        HELLO(c, "cy"), "c> PLAY", "a< MATCH 3 0 ana cy size=2x2 countdown=0 pace=30 chosen=1", "b.");
}

TEST(the_wait_ends_when_the_last_third_person_goes)
{
    RUN(RACING, OTHERS_RACE, BOTH_GET_SOMEWHERE, WAITS(a, "PLAY"), "b< LEFT", WAITS(b, "PLAY"),
        "x> QUIT", "a.", "yx", BOTH_HEAR("MATCH 3 *"));
}

TEST(people_in_rooms_and_bot_races_are_not_waited_for)
{
    RUN(RACING, HELLO(x, "xi"), HELLO(y, "yo"), HELLO(z, "zed"), "x> PLAY room=den", "y> PLAY room=den",
        "z> PLAY bot=easy", BOTH_GET_SOMEWHERE, WAITS(a, "PLAY"), "b> PLAY", "a< MATCH 4 0 ana bo *");
}

TEST(one_who_walks_out_cannot_capture_the_queue)
{
    RUN(RACING, HELLO(c, "cy"), WAITS(c, "PLAY"), "b> PLAY", "b< RESULT 0 forfeit *", "b< OK PLAY", "b< WAIT", "c.",
        "a> PLAY", "c< MATCH 2 0 cy ana *", "b.");
}

TEST(one_who_gets_nowhere_cannot_either_until_it_finishes_a_race)
{
    RUN(RACING, HELLO(c, "cy"), WAITS(c, "PLAY"), ANA_WINS, WAITS(b, "PLAY"), "+ 4999", "c.",
        "+ 1", "c< MATCH 2 0 cy bo *", "b> READY", "c> READY", "b> MOVE DR", "+ 60", "a< LEFT", WAITS(a, "PLAY"),
        "b> PLAY", "a< MATCH 3 0 ana bo *");
}

TEST(shuffling_beside_the_start_is_getting_nowhere)
{
    struct lobby_config config = harness_config();
    rules_set(&config.rules, RULE_SIZE, "19x10");
    reopen_harness(config);
    RUN(MATCHED, "a> READY", "b> READY", HELLO(c, "cy"), WAITS(c, "PLAY"), "b> MOVE RLRLRLRLRLRL",
        "a> MOVE " ROUTE_OF_SEED_1, "+ 3000");
    skip_heard("b");
    RUN(WAITS(b, "PLAY"), "a> PLAY", "c< MATCH 2 0 cy ana *");
}

static int matches_heard(char who)
{
    int count = 0;
    while (*harness_hear(&harness, who, ""))
        count += strncmp(harness.line, "MATCH", strlen("MATCH")) == 0;
    return count;
}

/* One of the nine walks out of a race first. Then no honest player ever waits a moment. */
TEST(eight_honest_players_behind_one_address_are_not_held_back)
{
    static const char CLUB[] = "abcdefgh";
    char line[HARNESS_TEXT_SIZE];

    RUN("a= club", "z= club", HELLO(a, "a"), HELLO(z, "z"), "a> PLAY", "z> PLAY", "a> READY", "z> READY", "z> LEAVE");
    skip_heard("a");
    for (const char *who = CLUB + 1; *who; who++) {
        text_format(line, sizeof line, "%c= club", *who);
        RUN(line);
        harness_send(&harness, *who, bytes_of("HELLO 1 member\n"));
    }
    for (size_t round = 0; round < 20; round++) {
        for (size_t i = 0; i < strlen(CLUB); i++) /* never two who have just raced in a row */
            harness_send(&harness, CLUB[round % 2 ? (i + 1) % strlen(CLUB) : i], bytes_of("PLAY\n"));
        for (const char *who = CLUB; *who; who++) {
            assert_int_equal(matches_heard(*who), 1);
            harness_send(&harness, *who, bytes_of("READY\n"));
        }
        for (const char *who = CLUB; *who; who++)
            harness_send(&harness, *who, bytes_of("MOVE DR\n"));
        harness_wait(&harness, SECOND);
    }
}

#define RACED_IN_DEN HELLO(a, "ana"), HELLO(b, "bo"), WAITS(a, "PLAY room=den fog=2"), "b> PLAY room=den", \
    "b< OK PLAY", BOTH_HEAR("MATCH 1 * fog=2 *"), STARTS, ANA_WINS

TEST(asking_for_the_room_again_offers_a_rematch_under_its_rules)
{
    RUN(RACED_IN_DEN, WAITS(b, "PLAY room=den"), "a< OFFER", "a.", "a> PLAY room=den fog=2", "a< OK PLAY",
        BOTH_HEAR("MATCH 2 ? ana bo * fog=2 * wins=1,0"), STARTS, ANA_WINS,
        WAITS(b, "PLAY room=den fog=9"), "a< OFFER", "a> AGAIN", BOTH_HEAR("MATCH 3 * fog=2 * wins=2,0"));
}

TEST(that_offer_goes_when_the_waiter_does)
{
    RUN(RACED_IN_DEN, WAITS(b, "PLAY room=den"), "a< OFFER", HELLO(c, "cy"), "c> PLAY room=den",
        "b< MATCH 2 0 bo cy * fog=2 *", "a< LEFT", "a> AGAIN", "a< ERR state *");
}

TEST(the_rules_stay_while_either_is_in_the_room_and_no_longer)
{
    RUN(RACED_IN_DEN, "a> LEAVE", "a< OK LEAVE", "b< LEFT", WAITS(b, "PLAY room=den"), "a> PLAY room=den", "a< OK PLAY",
        BOTH_HEAR("MATCH 2 * fog=2 *"), "a> LEAVE", "b> LEAVE", "a< OK LEAVE", WAITS(a, "PLAY room=den"),
        "b> PLAY room=den", "a< MATCH 3 0 ana bo size=2x2 countdown=0 pace=30 chosen=1*");
}

TEST(who_chose_the_rules_can_change_them_after_a_race)
{
    RUN(RACED_IN_DEN, WAITS(a, "PLAY room=den fog=5"), "b< LEFT", "b> PLAY room=den", "a< MATCH 2 * fog=5 *");
}

TEST(rooms_match_in_either_case_in_any_script)
{
    RUN(HELLO(a, "ana"), HELLO(b, "bo"), WAITS(a, "PLAY room=Дом"), "b> PLAY room=дОМ", "a< MATCH 1 *",
        HELLO(c, "cy"), HELLO(d, "di"), WAITS(c, "PLAY room=École"), WAITS(d, "PLAY room=ecole"),
        "d> PLAY room=école", "c< MATCH 2 *");
}

/* clang-format on */

int main(void)
{
    const struct CMUnitTest tests[] = {
        LOBBY_TEST(two_alone_meet_again_at_once_and_keep_their_score),
        LOBBY_TEST(a_repeat_waits_five_seconds_for_somebody_else),
        LOBBY_TEST(a_newcomer_is_a_better_rival),
        LOBBY_TEST(the_wait_ends_when_the_last_third_person_goes),
        LOBBY_TEST(people_in_rooms_and_bot_races_are_not_waited_for),
        LOBBY_TEST(one_who_walks_out_cannot_capture_the_queue),
        LOBBY_TEST(one_who_gets_nowhere_cannot_either_until_it_finishes_a_race),
        LOBBY_TEST(shuffling_beside_the_start_is_getting_nowhere),
        LOBBY_TEST(eight_honest_players_behind_one_address_are_not_held_back),
        LOBBY_TEST(asking_for_the_room_again_offers_a_rematch_under_its_rules),
        LOBBY_TEST(that_offer_goes_when_the_waiter_does),
        LOBBY_TEST(the_rules_stay_while_either_is_in_the_room_and_no_longer),
        LOBBY_TEST(who_chose_the_rules_can_change_them_after_a_race),
        LOBBY_TEST(rooms_match_in_either_case_in_any_script),
    };
    locale_use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
