/* The arena, from the wire. */
#include "support/score_test.h"

#define JOIN "ARENA join length=600000"

enum { ROUND = 250, LOOK = 3000 }; /* of pairing, and at a result */

/* They are paired in the order given. */
static void enter(const char *callers)
{
    arrive(callers, JOIN);
    pass(ROUND);
}

TEST(everybody_is_invited_and_nobody_is_drafted)
{
    arrive("b", "");
    say('c', "HELLO 1 c\n");
    enter("a");
    HEARS('a', "OK ARENA");
    HEARS('a', "ARENA running id=1 left=600000 length=600000 by=a players=1 you=in starter=1");
    HEARS('b', "ARENA running id=1 * by=a players=1 you=out");
    pass(10 * SECOND);
    arrive("d", "");
    HEARS('d', "ARENA running id=1 left=589750 * you=out");
    HEARS_NO('b', "MATCH *");
    HEARS_NO('c', "ARENA*");

    say('b', "ARENA join length=1000\n");
    pass(ROUND);
    HEARS('b', "ARENA running id=1 * length=600000 * players=2 you=in");
    HEARS('b', "MATCH 1 1 a b *arena=1*");
}

TEST(each_refusal_gives_its_cause)
{
    arrive("a", "ARENA join tag=t\nARENA pause\nARENA end");
    HEARS('a', "ERR state tag=t no arena is running");
    RUN("a< ERR state you are not in an arena", "a< ERR state no arena is running");

    arrive("bc", "PLAY");
    say('b', JOIN "\n");
    HEARS('b', "ERR state finish your race first");
    say('a', JOIN "\n");
    say('c', "ARENA end\n");
    HEARS('c', "ERR state only the one who started *");
    say('d', "HELLO 2 A\nARENA join\nARENA end\n");
    HEARS('d', "ERR name *");
    RUN("d< ERR state only the one who started *");

    for (int starts = 1; starts < 6; starts++)
        say('a', "ARENA end\n" JOIN "\n");
    HEARS_NO('a', "ERR *");
    say('a', "ARENA end\n" JOIN "\n");
    HEARS('a', "ERR busy *");
    arrive("e", JOIN);
    HEARS('e', "OK ARENA");

    reopen_harness(harness_config());
    arrive("a", JOIN);
    HEARS('a', "ERR state this server always plays one maze*");
}

TEST(two_alone_race_again_by_themselves_and_a_streak_doubles_the_points)
{
    static const char *const AFTER[][2] = {{"SCORE * points=2", "* place=1 points=2 streak=1"},
                                           {"SCORE * points=2", "* place=1 points=4 streak=2"},
                                           {"SCORE * points=4", "* place=1 points=8 streak=3"}};
    enter("ab");
    for (size_t i = 0; i < COUNT_OF(AFTER); i++) {
        beats('a', 'b');
        HEARS('a', AFTER[i][0]);
        HEARS('a', AFTER[i][1]);
        say('a', "AGAIN\n");
        HEARS('a', "ERR state *");
        pass(LOOK - 1);
        HEARS_NO('a', "MATCH *");
        pass(1);
    }
}

TEST(the_last_rival_comes_again_only_if_nobody_else_comes_free)
{
    enter("abcd");
    start('c', 'd');
    beats('a', 'b');
    pass(LOOK + 5000 - 1);
    HEARS_NO('a', "MATCH *");
    pass(1);
    HEARS('a', "MATCH * a b *");

    beats('a', 'b');
    pass(LOOK + 4000);
    finish('d', 'c');
    pass(LOOK);
    HEARS('a', "MATCH * a d *");
    HEARS('b', "MATCH * b c *");
}

TEST(of_three_nobody_sits_out_twice_running)
{
    char racers[] = "ab";
    char resting = 'c';

    enter("abc");
    for (int round = 0; round < 8; round++) {
        beats(racers[0], racers[1]);
        pass(LOOK);
        HEARS(resting, "MATCH *");
        const size_t left_over = comes(racers[0], "MATCH *") ? 1 : 0;
        const char rested = resting;
        resting = racers[left_over];
        racers[left_over] = rested;
    }
}

TEST(sitting_out_costs_nothing)
{
    enter("ab");
    beats('a', 'b');
    say('a', "ARENA pause\n");
    HEARS('a', "ARENA running * players=1 you=paused starter=1 place=1 points=2 streak=1");
    pass(MINUTE);
    HEARS_NO('a', "MATCH *");
    say('a', "ARENA join\n");
    HEARS('a', "ARENA running * you=in starter=1 place=1 points=2 streak=1");
    pass(ROUND);
    HEARS('a', "MATCH *");
}

TEST(one_who_takes_no_step_is_sat_out)
{
    enter("ab");
    start('a', 'b');
    say('a', WAY_OUT);
    HEARS('b', "ARENA running * you=idle place=2");
    pass(MINUTE);
    HEARS_NO('b', "MATCH *");
}

TEST(a_walk_out_gives_points_and_no_streak_and_sits_out_only_the_leaver)
{
    enter("ab");
    start('a', 'b');
    say('b', "LEAVE\n");
    HEARS('a', "ARENA running * you=in starter=1 place=1 points=2");
    HEARS('b', "ARENA running * you=paused place=2");
}

TEST(one_who_is_not_ready_is_sat_out_and_its_rival_is_next)
{
    struct lobby_config config = scoring_config();
    config.timeout =
        3 * (millis)5100; /* so the match falls through between two rounds of pairing */
    reopen_harness(config);
    enter("abc");
    say('a', "READY\n");
    pass(5050);
    arrive("d", JOIN);
    pass(2 * (millis)ROUND);
    HEARS('b', "ARENA running * you=idle");
    HEARS('a', "ABORT rival");
    HEARS('a', "MATCH 2 1 c a *");
}

TEST(the_queue_and_the_arena_exclude_each_other)
{
    arrive("a", "PLAY\nPLAY bot=easy queue=1\n" JOIN);
    HEARS('a', "OK ARENA");
    RUN("a< STATE idle");
    say('a', "PLAY\n");
    HEARS('a', "ARENA running * players=0 you=paused *");
    enter("b");
    HEARS_NO('a', "MATCH *");
}

TEST(a_warm_up_gives_way_to_the_next_race)
{
    enter("a");
    say('a', "PLAY bot=easy size=19x10\nREADY\n");
    enter("b");
    HEARS('a', "RESULT - paired *");
    HEARS('a', "MATCH * a b *arena=1*");
}

TEST(points_stay_with_a_name_that_leaves_and_comes_back)
{
    enter("ab");
    beats('a', 'b');
    pass(LOOK);
    start('a', 'b');
    RUN("ax");
    say('c', "HELLO 2 A\nARENA join\n");
    HEARS('c', "ERR busy that name is still in a race*");
    say('b', WAY_OUT);
    say('c', "ARENA join\n");
    HEARS('c', "ARENA running * you=in starter=1 place=2 points=2");
    pass(LOOK);
    HEARS('c', "MATCH * A b *");
}

TEST(one_who_resumes_is_still_in)
{
    enter("ab");
    beats('a', 'b');
    RUN("bx", "+ 10000");
    HEARS_NO('a', "MATCH *");
    RUN("b> RESUME 2 $b");
    HEARS('b', "ARENA running * you=in *");
    pass(ROUND);
    HEARS('b', "MATCH *");
}

TEST(a_place_that_others_change_is_sent_within_a_second)
{
    enter("abcd");
    start('c', 'd');
    beats('a', 'b');
    HEARS('b', "ARENA running * place=2");
    finish('c', 'd');
    pass(SECOND);
    HEARS('b', "ARENA running * place=3");
    pass(SECOND);
    HEARS_NO('b', "ARENA *");
}

TEST(at_the_bell_races_get_a_minute_and_then_all_see_the_podium)
{
    arrive("e", "");
    arrive("abcd", "ARENA join length=10000");
    pass(ROUND);
    start('a', 'b');
    start('c', 'd');
    pass(10000 - ROUND);
    HEARS('e', "ARENA finishing id=1 left=60000 *");
    say('e', JOIN "\n");
    HEARS('e', "ERR state the bell has rung*");

    finish('b', 'a');
    pass(MINUTE - 1);
    HEARS_NO('b', "MATCH *");
    HEARS_NO('e', "ARENA over *");
    pass(1);
    HEARS('c', "RESULT - bell *");
    pass(SECOND);
    HEARS('e', "ARENA over id=1 * first=b first-points=2 second=a");
    HEARS('a', "ARENA over id=1 * place=2 first=b *");
}

TEST(its_starter_can_end_it_and_the_podium_follows_the_last_race)
{
    enter("ab");
    start('a', 'b');
    say('a', "ARENA end\n");
    finish('a', 'b');
    pass(SECOND);
    HEARS('b', "ARENA finishing *");
    HEARS('b', "ARENA over * first=a first-points=2 second=b");
    arrive("c", "");
    HEARS('c', "ARENA over *");
    pass(5 * MINUTE);
    arrive("d", "");
    HEARS_NO('d', "ARENA *");

    enter("b");
    HEARS('b', "ARENA running id=2 * by=b players=1 you=in starter=1 old-table=1");
    HEARS('a', "ARENA running id=2 * you=out old-table=1");
}

TEST(it_ends_after_two_minutes_with_fewer_than_two)
{
    enter("ab");
    beats('a', 'b');
    say('b', "QUIT\n");
    pass(2 * MINUTE - 1);
    HEARS_NO('a', "ARENA over *");
    pass(SECOND);
    HEARS('a', "ARENA over *");
}

TEST(a_held_seat_keeps_its_name)
{
    enter("ab");
    start('a', 'b');
    RUN("ax", "c> HELLO 2 a", "c> ARENA join", "a> RESUME 2 $a");
    HEARS('c', "ERR busy *");
    HEARS('a', "ARENA running * you=in *");
    say('c', "ARENA join\n");
    HEARS('c', "ERR name *");
}

TEST(an_idle_holder_yields_its_name_and_one_who_chose_to_sit_out_does_not)
{
    enter("ab");
    start('a', 'b');
    say('a', WAY_OUT "ARENA pause\n");
    say('c', "HELLO 2 a\nARENA join\n");
    HEARS('c', "ERR name *");
    say('d', "HELLO 2 b\nARENA join\n");
    HEARS('d', "ARENA running * you=in place=2");
    HEARS('b', "ARENA running * you=out");
}

TEST(one_who_was_let_down_gets_whoever_has_waited_longest)
{
    enter("ab");
    beats('a', 'b');
    say('a', "ARENA pause\n");
    enter("c");
    pass(LOOK);
    HEARS('b', "MATCH * c b *");
    say('a', "ARENA join\n");
    pass(ROUND);
    say('c', "LEAVE\nARENA join\n");
    pass(5000);
    HEARS('b', "MATCH * b a *");
}

TEST(the_last_table_stays_until_the_new_arena_has_a_result)
{
    enter("ab");
    beats('a', 'b');
    say('a', "ARENA end\n" JOIN "\nSHOW arena once=1\n");
    HEARS('a', "ARENA running id=2 * you=in starter=1 old-table=1");
    HEARS('a', "ROW 1 a 1 0 0 points=2 streak=1 you=1");
    say('a', "ARENA end\n");
    pass(SECOND);
    HEARS('a', "ARENA over id=2 * players=0 you=out starter=1 old-table=1");

    enter("ac");
    start('a', 'c');
    finish('a', 'c');
    HEARS('a', "SCORE * points=2");
    say('a', "SHOW arena once=1\n");
    HEARS('a', "PAGE arena 0 2 2");
    RUN("a< ROW 1 a 1 0 0 points=2 streak=1 you=1", "a< ROW 2 c 0 1 0");
    pass(SECOND);
    pass(1);
    HEARS('b', "ARENA running id=3 * you=out");
}

TEST(an_arena_with_no_result_and_nobody_in_it_gives_way)
{
    arrive("a", "ARENA join length=7200000\nQUIT");
    arrive("b", JOIN "\nARENA pause");
    HEARS('b', "ARENA running id=2 * length=600000 by=b *");
    arrive("c", "ARENA join length=1000");
    say('b', "ARENA join\n");
    pass(ROUND);
    beats('b', 'c');
    RUN("b> QUIT", "c> QUIT");
    arrive("d", "ARENA join length=1000");
    HEARS('d', "ARENA running id=2 * you=in*");
}

TEST(those_who_are_left_can_end_it_once_its_starter_has_gone)
{
    enter("ab");
    beats('a', 'b');
    say('a', "ARENA pause\n");
    pass(SECOND);
    say('b', "ARENA end\n");
    HEARS('b', "ERR state only the one who started *");
    say('a', "QUIT\n");
    pass(SECOND);
    HEARS('b', "ARENA running * you=in starter=1 *");
    arrive("c", "ARENA end");
    HEARS('c', "ERR state *");
    say('b', "ARENA end\n");
    HEARS('b', "ARENA over *");
}

TEST(starts_have_one_limit_for_everybody_together)
{
    for (int starts = 0; starts < 60; starts++) {
        RUN("a= ");
        arrive("a", JOIN "\nARENA end");
        HEARS_NO('a', "ERR *");
    }
    arrive("b", JOIN);
    HEARS('b', "ERR busy *");
}

/* The lobby's clock reads 0, which stands for the start of 1970. */
static void restart_on(struct scores *scores, const char *text)
{
    struct score_reader reader = {.scores = scores};
    struct lobby_config config = scoring_config();

    assert_true(score_log_read(&reader, bytes_of(text)));
    config.store.scores = scores;
    reopen_harness(config);
}

TEST(after_a_restart_it_goes_on_unless_its_bell_has_rung)
{
    struct scores *scores = scores_new(1);

    restart_on(scores, SCORE_LOG_HEADER "\n1970-01-01T00:00:00Z ARENA 7 90000 b ;\n"
                                        "1970-01-01T00:00:00Z WIN a b exit 900 7 ;\n");
    arrive("ba", "ARENA join");
    HEARS('a', "ARENA running id=7 left=90000 * you=in place=1 points=2 streak=1");
    HEARS('b', "ARENA running id=7 * you=in starter=1 place=2");

    restart_on(scores, SCORE_LOG_HEADER "\n1970-01-01T00:00:00Z BELL 7 ;\n");
    arrive("a", "ARENA join");
    HEARS('a', "ARENA over id=7 * first=a *");
    HEARS('a', "ERR state no arena is running");
    reopen_harness(scoring_config());
    scores_free(scores);
}

static bool log_has(const char *words)
{
    assert_true(buffer_append(&harness.log, (struct bytes){"", 1}, UINT32_MAX));
    return strstr(harness.log.data, words) != NULL;
}

TEST(what_is_dated_well_ahead_of_the_clock_is_over)
{
    struct scores *scores = scores_new(1);

    restart_on(scores, SCORE_LOG_HEADER "\n1970-01-01T00:04:00Z ARENA 7 600000 b ;\n"
                                        "1970-01-01T00:05:00Z WIN a b exit 900 7 ;\n");
    arrive("a", "SHOW tonight");
    HEARS('a', "ARENA running id=7 left=540000 *");
    HEARS('a', "PAGE tonight 0 2 2");
    assert_false(log_has("the clock looks wrong"));

    restart_on(scores, SCORE_LOG_HEADER "\n1970-01-01T00:05:01Z WIN a b exit 900 7 ;\n");
    pass(0);
    arrive("a", "ARENA join\nSHOW tonight\nSHOW all-time\nSHOW arena");
    RUN("a< WELCOME *", "a< STATE idle", "a< ERR state no arena is running");
    HEARS('a', "PAGE tonight 0 0 0");
    HEARS('a', "ROW 1 a 2 0 0 rating=*");
    HEARS('a', "ROW 1 a 2 0 0 points=4 *");
    assert_true(log_has("the clock looks wrong"));
    reopen_harness(scoring_config());
    scores_free(scores);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCORING_TEST(everybody_is_invited_and_nobody_is_drafted),
        SCORING_TEST(each_refusal_gives_its_cause),
        SCORING_TEST(two_alone_race_again_by_themselves_and_a_streak_doubles_the_points),
        SCORING_TEST(the_last_rival_comes_again_only_if_nobody_else_comes_free),
        SCORING_TEST(of_three_nobody_sits_out_twice_running),
        SCORING_TEST(sitting_out_costs_nothing),
        SCORING_TEST(one_who_takes_no_step_is_sat_out),
        SCORING_TEST(a_walk_out_gives_points_and_no_streak_and_sits_out_only_the_leaver),
        SCORING_TEST(one_who_is_not_ready_is_sat_out_and_its_rival_is_next),
        SCORING_TEST(the_queue_and_the_arena_exclude_each_other),
        SCORING_TEST(a_warm_up_gives_way_to_the_next_race),
        SCORING_TEST(points_stay_with_a_name_that_leaves_and_comes_back),
        SCORING_TEST(one_who_resumes_is_still_in),
        SCORING_TEST(a_place_that_others_change_is_sent_within_a_second),
        SCORING_TEST(at_the_bell_races_get_a_minute_and_then_all_see_the_podium),
        SCORING_TEST(its_starter_can_end_it_and_the_podium_follows_the_last_race),
        SCORING_TEST(it_ends_after_two_minutes_with_fewer_than_two),
        SCORING_TEST(after_a_restart_it_goes_on_unless_its_bell_has_rung),
        SCORING_TEST(a_held_seat_keeps_its_name),
        SCORING_TEST(an_idle_holder_yields_its_name_and_one_who_chose_to_sit_out_does_not),
        SCORING_TEST(one_who_was_let_down_gets_whoever_has_waited_longest),
        SCORING_TEST(the_last_table_stays_until_the_new_arena_has_a_result),
        SCORING_TEST(an_arena_with_no_result_and_nobody_in_it_gives_way),
        SCORING_TEST(those_who_are_left_can_end_it_once_its_starter_has_gone),
        SCORING_TEST(starts_have_one_limit_for_everybody_together),
        SCORING_TEST(what_is_dated_well_ahead_of_the_clock_is_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
