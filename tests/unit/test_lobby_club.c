/* The list of people, challenges, phrases, and the race that a projector gets. */
#include "support/score_test.h"

/* clang-format off */

#define THREE HELLO_2(a, "ana"), HELLO_2(b, "bo"), HELLO_2(c, "cy")
#define ANA_CHALLENGES_BO "a> CHALLENGE 2", "a< OK CHALLENGE", "a< CHALLENGE open to 2 bo *", \
    "b< CHALLENGE open from 1 ana *"
#define ENDS(how) "a< CHALLENGE " how " to 2 bo *", "b< CHALLENGE " how " from 1 ana *"

TEST(the_list_says_what_each_is_doing_and_nothing_of_a_room)
{
    RUN(MATCHED, HELLO_2(c, "cy"), WAITS_2(c, "PLAY room=secret"), HELLO_2(d, "di"), WAITS_2(d, "PLAY"),
        HELLO_2(e, "ANA"), "e> WATCH", "f> HELLO 2 wall unlisted=1", HELLO_2(g, "gus"),
        "g> SHOW people", "g< OK SHOW", "g< PAGE people 0 6 6",
        "g< PERSON 1 ana racing 0 0 rival=bo race=1", "g< PERSON 2 bo racing 0 0 rival=ana race=1",
        "g< PERSON 3 cy room 0 0", "g< PERSON 4 di waiting 0 0 free=1",
        "g< PERSON 5 ANA watching 0 0 number=2 free=1", "g< PERSON 7 gus idle 0 0 free=1", "g.",
        "h> HELLO 2 hal", "h> PLAY room=SECRET", "g> SHOW people from=2 count=1 once=1", "g< OK SHOW",
        "g< PAGE people 2 1 7", "g< PERSON 3 cy room 0 0");
}

TEST(a_page_comes_again_only_if_it_changed_and_at_most_once_a_second)
{
    RUN(HELLO_2(a, "ana"), "a> SHOW people count=2", "a< OK SHOW", "a< PAGE people 0 1 1", "a< PERSON 1 *",
        HELLO_2(b, "bo"), "+ 999", "a.", "+ 1", "a< PAGE people 0 2 2", "a< PERSON 1 *", "a< PERSON 2 *",
        "b> LEAVE", "+ 3000", "a.",
        "a> SHOW none", "a< OK SHOW", "bx", "+ 3000", "a.");
}

TEST(an_accepted_challenge_is_a_public_match_under_its_rules)
{
    RUN(THREE, WAITS_2(b, "PLAY"), "a> CHALLENGE 2 mode=glide first-to=3", "a< OK CHALLENGE",
        "a< CHALLENGE open to 2 bo mode=glide first-to=3 left=30000", "b< CHALLENGE open from 1 ana *",
        "b> ACCEPT 1", "b< OK ACCEPT", BOTH_HEAR("STATE seated"), ENDS("accepted"),
        BOTH_HEAR("MATCH 1 ? ana bo *mode=glide first-to=3*"), "c> LIST", "c< RACE 1 ana bo", "c< END");
}

TEST(two_that_cross_make_a_match)
{
    RUN(THREE, ANA_CHALLENGES_BO, "b> CHALLENGE 1 mode=glide", "b< OK CHALLENGE", BOTH_HEAR("STATE seated"),
        ENDS("accepted"), BOTH_HEAR("MATCH 1 ? ana bo size=2x2 countdown=0 pace=0"));
}

TEST(each_end_is_told_to_both_and_to_a_late_accept)
{
    RUN(THREE, ANA_CHALLENGES_BO, "a> WITHDRAW", "a< OK WITHDRAW", ENDS("withdrawn"),
        "b> ACCEPT 1", "b< ERR state *withdrawn", "+ 10000",
        ANA_CHALLENGES_BO, "+ 29999", "a.", "+ 1", ENDS("lapsed"), "b> ACCEPT 1", "b< ERR state *lapsed", "+ 20000",
        ANA_CHALLENGES_BO, "ax", "b< CHALLENGE left from 1 ana *", "b> ACCEPT 1", "b< ERR state *left", "b.");
}

TEST(a_match_with_somebody_else_ends_it_and_a_warm_up_does_not)
{
    RUN(THREE, WAITS_2(b, "PLAY"), ANA_CHALLENGES_BO, "b> PLAY bot=easy queue=1", "a.", "c> PLAY",
        "a< CHALLENGE paired to 2 bo *", "a.");
    skip_heard("b");
    RUN("b> ACCEPT 1", "b< ERR state *another match", "a.");
}

TEST(each_refusal_of_a_challenge_gives_its_cause)
{
    RUN(MATCHED_2("PLAY"), HELLO_2(c, "cy"), HELLO(d, "di"), HELLO_2(e, "eve"), WAITS_2(e, "PLAY room=den"),
        HELLO_2(f, "fay"), HELLO_2(g, "gus"),
        "c> CHALLENGE 1", "c< ERR state ana is racing somebody", "a> CHALLENGE 3", "a< ERR state you are racing*",
        "c> CHALLENGE 3", "c< ERR state *yourself", "c> CHALLENGE 4", "c< ERR state di speaks version 1 *",
        "c> CHALLENGE 5", "c< ERR state eve is in a room", "c> CHALLENGE 99", "c< ERR state *has left",
        "c> CHALLENGE 6 size=3x3", "c< ERR option *", "f> CHALLENGE 7",
        "c> CHALLENGE 6", "c< ERR state fay is busy*", "c.", "d.", "e.");
}

TEST(one_who_was_declined_waits_longer_each_time_even_after_reconnecting)
{
    RUN(THREE, ANA_CHALLENGES_BO, "b> DECLINE 1", "b< OK DECLINE", ENDS("declined"),
        "ax", HELLO_2(a, "Ana"), "+ 29000", "a> CHALLENGE 2", "a< ERR busy *in 1 s", "b.",
        "+ 1000", "a> CHALLENGE 2", "b> DECLINE 4", "+ 59000");
    skip_heard("ab");
    RUN("a> CHALLENGE 2", "a< ERR busy *in 1 s", "c> CHALLENGE 2", "c< OK CHALLENGE");
}

TEST(a_connection_that_is_replaced_takes_its_challenge_with_it)
{
    RUN(THREE, "a> PLAY bot=easy", "a> READY", "a> CHALLENGE 2", "b< CHALLENGE open *", "d> RESUME 2 $a",
        "b< CHALLENGE left *");
    HEARS_NO('d', "CHALLENGE *");
}

TEST(phrases_go_to_the_table_three_in_three_seconds)
{
    RUN(MATCHED_2("PLAY"), HELLO_2(c, "cy"), "c> SAY gg", "c< ERR state *", "a> SAY hello", "a< ERR syntax *",
        "a> SAY luck", "a< OK SAY", BOTH_HEAR("SAID 0 luck"), "+ 1000", "a> SAY gg", "a> SAY gg");
    skip_heard("ab");
    RUN("+ 1999", "a> SAY gg", "a< ERR busy *", "b.", "+ 1", "a> SAY more", "b< SAID 0 more", "c.");
}

TEST(a_rival_on_version_1_gets_no_phrase)
{
    RUN(HELLO(a, "ana"), "a> PLAY", "b> HELLO 2 bo", "b> PLAY");
    skip_heard("ab");
    RUN("b> SAY gg", "b< ERR state *version 1 of the protocol*", "a.");
}

/* clang-format on */

TEST(the_featured_race_is_between_people_who_are_still_stepping)
{
    arrive("w", "WATCH featured=1");
    HEARS('w', "ERR watch *");
    arrive("ab", "PLAY");
    start('a', 'b');
    arrive("c", "PLAY bot=easy\nREADY");
    arrive("de", "PLAY room=den");
    say('w', "WATCH featured=1\n");
    HEARS('w', "MATCH 1 - a b *");

    pass(FEATURED_STALL);
    arrive("f", "PLAY bot=easy");
    say('w', "WATCH featured=1\n");
    HEARS('w', "MATCH * - f easy-bot *");
}

TEST(a_bot_that_steps_alone_is_not_featured)
{
    arrive("a", "PLAY bot=easy size=100x100\nREADY");
    pass(FEATURED_STALL - 1);
    arrive("v", "WATCH featured=1");
    HEARS('v', "MATCH 1 - a easy-bot *");
    pass(1);
    HEARS('a', "AT 1 *");
    arrive("w", "WATCH featured=1");
    HEARS('w', "ERR watch *");
}

TEST(only_one_who_was_refused_waits_to_challenge)
{
    arrive("ab", "");
    for (int id = 3; id < 23; id++) {
        char line[LINE_MAX_BYTES];
        text_format(line, sizeof line, "HELLO 2 %c\nCHALLENGE 1\n", 'b' + id - 3);
        say((char)('c' + id - 3), line);
        HEARS('a', "CHALLENGE open *");
        text_format(line, sizeof line, "DECLINE %d\n", id);
        say('a', line);
        if (id == 3) { /* under the name of b, who was here before */
            say('b', "CHALLENGE 1\nWITHDRAW\n");
            HEARS('b', "OK CHALLENGE");
            skip_heard("a");
        }
    }
    say('v', "CHALLENGE 1\n");
    HEARS('v', "ERR busy you challenged them a moment ago; you can ask again in 30 s");
}

/* Returns how many of the callers have been sent a page of people since they were last asked. */
static int count_pages(const char *callers)
{
    int count = 0;

    while (lobby_deadline(harness.lobby) <= harness.now)
        pass(0);
    for (; *callers; callers++)
        count += comes(*callers, "PAGE people *");
    return count;
}

/* A page of 20 people is 21 lines, so the fifth page passes the 100 rows of a batch. */
TEST(pages_that_are_due_together_go_out_in_batches)
{
    static const char READERS[] = "abcdefghi";

    arrive(READERS, "SHOW people");
    arrive("jklmnopqrst", "");
    skip_heard(READERS);
    pass(SECOND);
    assert_int_equal(count_pages(READERS), 5);
    pass(1);
    assert_int_equal(count_pages(READERS), 4);
}

static struct link *start_bot_race(void)
{
    struct link *link = link_open(harness.lobby, &(struct peer){.address = "here"}, 'z');
    link_receive(link, bytes_of("HELLO 2 z\nPLAY bot=easy\n"));
    return link;
}

/* Anybody may ask for it many times a second, so the search must not grow with the server. */
TEST(the_featured_race_is_one_of_the_newest_128)
{
    struct link *links[128];

    arrive("ab", "PLAY");
    for (size_t i = 1; i < COUNT_OF(links); i++)
        links[i] = start_bot_race();
    arrive("v", "WATCH featured=1");
    links[0] = start_bot_race();
    arrive("w", "WATCH featured=1");
    for (size_t i = 0; i < COUNT_OF(links); i++)
        link_close(links[i]);

    HEARS('v', "MATCH 1 - a b *");
    HEARS('w', "MATCH 129 - z easy-bot *");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCORING_TEST(the_list_says_what_each_is_doing_and_nothing_of_a_room),
        SCORING_TEST(a_page_comes_again_only_if_it_changed_and_at_most_once_a_second),
        SCORING_TEST(an_accepted_challenge_is_a_public_match_under_its_rules),
        SCORING_TEST(two_that_cross_make_a_match),
        SCORING_TEST(each_end_is_told_to_both_and_to_a_late_accept),
        SCORING_TEST(a_match_with_somebody_else_ends_it_and_a_warm_up_does_not),
        SCORING_TEST(each_refusal_of_a_challenge_gives_its_cause),
        SCORING_TEST(one_who_was_declined_waits_longer_each_time_even_after_reconnecting),
        SCORING_TEST(a_connection_that_is_replaced_takes_its_challenge_with_it),
        SCORING_TEST(phrases_go_to_the_table_three_in_three_seconds),
        SCORING_TEST(a_rival_on_version_1_gets_no_phrase),
        SCORING_TEST(the_featured_race_is_between_people_who_are_still_stepping),
        SCORING_TEST(pages_that_are_due_together_go_out_in_batches),
        SCORING_TEST(the_featured_race_is_one_of_the_newest_128),
        SCORING_TEST(a_bot_that_steps_alone_is_not_featured),
        SCORING_TEST(only_one_who_was_refused_waits_to_challenge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
