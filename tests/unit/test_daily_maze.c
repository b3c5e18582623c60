/* Today's maze on the server: which try ranks, what nobody else may do to it, and who is told. */
#include <stdlib.h>

#include "amazeng/os.h"
#include "lobby/club/club_state.h"
#include "support/store_test.h"

static uint32_t seed_of(const char *day, enum race_mode mode)
{
    struct rules rules;
    REQUIRE(rules_daily(day, mode, &rules));
    return rules.plan.seed;
}

TEST(the_maze_is_that_of_the_date_and_the_mode_whatever_the_servers_other_rules)
{
    struct lobby_config config = harness_config();

    rules_set(&config.rules, RULE_FOG, "2");
    rules_set(&config.rules, RULE_FIRST_TO, "3");
    config.pace = 0;
    restart_at("2026-12-25T00:00:00Z", config);
    RUN(HELLO_2(a, "ana"), "a> " TRY, "a< OK PLAY", "a< STATE seated",
        "a< MATCH 1 0 ana - size=19x10 countdown=0 pace=30 trial=1 needs=trial chosen=1 bot=ghost "
        "daily=2026-12-25 ranked=1");
    assert_int_equal(go('a'), seed_of("2026-12-25", MODE_CLASSIC));

    rules_set(&config.rules, RULE_MODE, "glide");
    restart_at("2026-12-25T00:01:00Z", config);
    say('a', "HELLO 2 ana\n" TRY "\n");
    HEARS('a', "MATCH * mode=glide * ranked=1");
    assert_int_equal(go('a'), seed_of("2026-12-25", MODE_GLIDE));
    assert_int_not_equal(seed_of("2026-12-25", MODE_GLIDE), seed_of("2026-12-25", MODE_CLASSIC));
}

TEST(only_the_first_try_ranks_and_it_outlasts_a_restart)
{
    arrive("ab", "");
    run_try('a', 9000);
    RUN("a< SCORE daily place=1 finishers=1");
    run_try('b', 5000);
    RUN("b< SCORE daily place=1 finishers=2", "a> AGAIN");
    HEARS('a', "MATCH * daily=2026-12-25");
    get_out('a', go('a'), 0);
    RUN("a< SCORE daily");
    assert_matches(text_of(&store.lines), "2026-12-25T12:00:00.000Z TRY 2026-12-25 classic a ;\n"
                                          "*Z FINISH 2026-12-25 classic a ????? ?? ;\n"
                                          "*Z TRY 2026-12-25 classic b ;\n"
                                          "*Z FINISH 2026-12-25 classic b ???? ?? ;\n");

    restart_at("2026-12-25T23:00:00Z", scoring_config());
    say('a', "HELLO 2 A daily=1\n" TRY "\n");
    HEARS('a', "DAILY 2026-12-25 mode=classic left=3600000 finishers=2 tried=1 place=2 ms=* "
               "first=b first-ms=* second=a second-ms=*");
    HEARS('a', "MATCH * daily=2026-12-25");
    RUN("c> SHOW daily", "c< OK SHOW", "c< DAILY 2026-12-25 *", "c< PAGE daily 0 2 2",
        "c< ROW 1 b 0 0 0 ms=* steps=*", "c< ROW 2 a *");
}

TEST(a_clock_that_is_behind_shows_no_later_try_and_loses_none)
{
    arrive("a", "");
    run_try('a', 9000);
    restart_at("2026-12-01T00:00:00Z", scoring_config());
    pass(0);
    assert_matches(text_of(&harness.log), "*the clock looks wrong*");
    arrive("a", "SHOW daily");
    HEARS('a', "PAGE daily 0 0 0");
    run_try('a', 5000);
    HEARS('a', "SCORE daily place=1 finishers=1");

    restart_at("2026-12-25T13:00:00Z", scoring_config());
    say('a', "HELLO 2 a daily=1\n");
    HEARS('a', "DAILY 2026-12-25 * finishers=1 tried=1 place=1 *");
}

TEST(a_try_counts_from_its_go_and_practice_uses_nothing_up)
{
    arrive("a", TRY "\nLEAVE\n" TRY " practice=1");
    HEARS('a', "MATCH 2 * daily=2026-12-25");
    get_out('a', go('a'), 0);
    RUN("a> AGAIN");
    HEARS('a', "MATCH 3 * daily=2026-12-25");
    go('a');
    assert_string_equal(text_of(&store.lines), "");

    RUN("a> " TRY);
    HEARS('a', "MATCH 4 * ranked=1");
    go('a');
    RUN("a> " TRY, "a< RESULT - forfeit *", "a< SCORE daily");
    HEARS('a', "MATCH 5 * daily=2026-12-25");
    RUN("a> SHOW daily once=1", "a< OK SHOW", "a< DAILY * finishers=0 tried=1",
        "a< PAGE daily 0 0 0");
}

TEST(of_two_connections_under_one_name_only_one_ranks)
{
    locale_use_utf8();
    say('a', "HELLO 2 Émile\n" TRY "\n");
    say('b', "HELLO 2 éMILE\n" TRY "\n");
    HEARS('a', "MATCH * ranked=1");
    HEARS('b', "MATCH * daily=2026-12-25 number0=2");
    get_out('b', go('b'), 0);
    RUN("b< SCORE daily", "ax", "b> " TRY);
    HEARS('b', "MATCH * ranked=1 number0=2");
}

TEST(a_resumed_connection_goes_on_with_the_same_try)
{
    say('a', "HELLO 2 ana daily=1\n" TRY "\n");
    const uint32_t seed = go('a');
    RUN("ax", "+ 4000", "a> RESUME 2 $a");
    HEARS('a', "MATCH 1 * ranked=1");
    HEARS('a', "DAILY * tried=1");
    get_out('a', seed, 0);
    RUN("ax", "a> RESUME 2 $a");
    HEARS('a', "SCORE daily place=1 finishers=1");
    RUN("a< DAILY * place=1 ms=[56]??? *");
}

TEST(a_try_belongs_to_the_day_on_which_it_began)
{
    restart_at("2026-12-25T23:59:58Z", scoring_config());
    arrive("ab", TRY);
    say('c', "HELLO 2 B daily=1\n");
    const uint32_t seed = go('a');
    pass(2 * SECOND);
    HEARS('c', "DAILY 2026-12-26 mode=classic left=86400000 finishers=0");
    RUN("c> " TRY);
    HEARS('c', "MATCH * daily=2026-12-26 ranked=1 number0=2");
    assert_int_equal(go('b'), seed);
    assert_int_equal(go('c'), seed_of("2026-12-26", MODE_CLASSIC));

    get_out('b', seed, 0);
    get_out('a', seed, 0);
    RUN("a< SCORE daily place=2 finishers=2", "a> AGAIN", "c> LEAVE");
    HEARS('a', "MATCH * daily=2026-12-25");
    HEARS('c', "DAILY 2026-12-26 * finishers=0 tried=1 yesterday-place=1 yesterday=b *");
    RUN("a> " TRY);
    HEARS('a', "MATCH * daily=2026-12-26 ranked=1");
}

TEST(yesterdays_maze_is_practice_and_uses_nothing_up)
{
    restart_at("2026-12-31T23:59:00Z", scoring_config());
    arrive("a", TRY " day=yesterday");
    HEARS('a', "MATCH 1 * daily=2026-12-30");
    const uint32_t seed = go('a');
    assert_int_equal(seed, seed_of("2026-12-30", MODE_CLASSIC));
    get_out('a', seed, 0);
    RUN("a< SCORE daily", "+ 60000", "a> " TRY " day=yesterday practice=0");
    HEARS('a', "MATCH 2 * daily=2026-12-31");
    assert_int_equal(go('a'), seed_of("2026-12-31", MODE_CLASSIC));
    assert_string_equal(text_of(&store.lines), "");
    RUN("a> " TRY);
    HEARS('a', "MATCH 3 * daily=2027-01-01 ranked=1");
    assert_int_equal(go('a'), seed_of("2027-01-01", MODE_CLASSIC));
}

TEST(only_today_and_yesterday_are_held)
{
    const struct daily_maze christmas = {(int)(store.started / DAY), MODE_CLASSIC};

    arrive("a", "");
    run_try('a', 0);
    restart_at("2026-12-26T23:59:59Z", scoring_config());
    say('a', "HELLO 2 a daily=1\n");
    HEARS('a', "DAILY 2026-12-26 * finishers=0 yesterday-place=1 yesterday=a *");
    pass(SECOND);
    RUN("a< DAILY 2026-12-27 * finishers=0");
    assert_int_equal(tries_finishers(scores_tries(store.reader.scores), christmas), 0);
}

TEST(nobody_can_watch_a_try_and_the_log_has_no_seed)
{
    say('w', "HELLO 1 w\nWATCH\n");
    arrive("a", TRY);
    arrive("b", "WATCH");
    const uint32_t seed = go('a');
    skip_heard("b");
    RUN("b> LIST", "b< END", "b> WATCH 1", "b< ERR watch *", "b> WATCH featured=1",
        "b< ERR watch *", "b> SHOW people once=1");
    HEARS('b', "PERSON 2 a room 0 0 daily=1");
    get_out('a', seed, 0);
    RUN("a> AGAIN", "b> WATCH 2");
    HEARS('b', "ERR watch *");
    HEARS_NO('w', "MATCH *");
    assert_matches(text_of(&harness.log), "*result 1: winner a, exit, * ms, daily\n*");
}

TEST(neither_the_queue_nor_a_challenge_cuts_a_try_short)
{
    arrive("a", "PLAY");
    arrive("b", "CHALLENGE 1");
    RUN("a> " TRY);
    HEARS('b', "CHALLENGE paired *");
    go('a');
    RUN("b> CHALLENGE 1", "b< ERR state a is running today's maze", "a> CHALLENGE 2",
        "a< ERR state finish your race first", "b> PLAY", "+ 9000", "a.");
}

TEST(the_arena_does_not_cut_a_try_short)
{
    arrive("a", "ARENA join length=600000\n" TRY);
    HEARS('a', "ARENA running * you=paused*");
    const uint32_t seed = go('a');
    arrive("b", "ARENA join");
    RUN("a> ARENA join");
    HEARS('a', "ERR state finish your race first");
    get_out('a', seed, 9000);

    RUN("a> ARENA join", "a> AGAIN", "+ 1");
    go('a');
    pass(9000);
    HEARS_NO('b', "MATCH *");
}

TEST(a_request_that_is_not_plain_or_that_crosses_a_match_is_refused)
{
    RUN(MATCHED_2("PLAY"), "a> " TRY, "a< ERR state *", "b.", HELLO_2(c, "cy"),
        "c> PLAY day=yesterday", "c< ERR option *", "c> " TRY " day=tomorrow",
        "c< ERR option *yesterday*", "c> " TRY " day=2026-12-26", "c< ERR option *",
        "c> PLAY practice=1", "c< ERR option *", "c> " TRY " seed=1", "c< ERR option *",
        "c> " TRY " room=den", "c< ERR option *", "c> " TRY " bot=easy", "c< ERR option *",
        "c> " TRY " queue=1", "c< ERR option *", HELLO(d, "dee"), "d> " TRY, "d< ERR option *");
}

TEST(a_finish_is_told_once_a_second_to_those_who_asked_and_to_a_racer_after_its_race)
{
    arrive("abc", TRY);
    say('d', "HELLO 2 d daily=1\n");
    say('e', "HELLO 2 e daily=1\nPLAY bot=ghost\n");
    const uint32_t seed = go('a');
    go('b');
    go('e');
    skip_heard("cde");
    say('a', moves_for(seed));
    pass(1100); /* the pace lets a racer catch up by about a second */
    say('b', moves_for(seed));
    pass(MINUTE);
    RUN("d< DAILY * finishers=1 first=a *");
    const millis first_left = strtol(strstr(harness.line, "left=") + strlen("left="), NULL, 10);
    RUN("d< DAILY * finishers=2 *");
    assert_int_equal(strtol(strstr(harness.line, "left=") + strlen("left="), NULL, 10),
                     first_left - SECOND);
    RUN("d.", "e.", "e> LEAVE");
    HEARS('e', "DAILY * finishers=2 *");
    HEARS_NO('c', "DAILY *");
}

TEST(a_crowd_is_told_a_batch_at_a_time)
{
    enum { CROWD = 2 * ROWS_IN_A_TURN + 1 };
    struct link *links[CROWD];
    size_t before[CROWD];

    restart_at("2026-12-25T23:59:59Z", scoring_config());
    for (size_t i = 0; i < CROWD; i++) {
        links[i] = link_open(harness.lobby, &(struct peer){0}, 0);
        link_receive(links[i], bytes_of("HELLO 2 x daily=1\n"));
        before[i] = link_output(links[i]).length;
    }
    for (uint32_t batches = 1; batches <= 3; batches++) {
        uint32_t told = 0;
        lobby_tick(harness.lobby, harness.now = SECOND + batches - 1);
        for (size_t i = 0; i < CROWD; i++)
            told += link_output(links[i]).length > before[i];
        assert_int_equal(told, fewer(CROWD, batches * ROWS_IN_A_TURN));
    }
    for (size_t i = 0; i < CROWD; i++)
        link_close(links[i]);
}

TEST(when_a_day_has_no_room_for_another_name_a_try_is_practice)
{
    struct score_event event = {SCORE_EVENT_TRY, store.started,
                                .try.maze.day = (int)(store.started / DAY)};

    for (int i = 0; i <= SCORES_MAX_NAMES; i++) {
        text_format(event.try.owner.name.text, NAME_SIZE, "%d", i);
        assert_int_equal(scores_add(store.reader.scores, &event), i < SCORES_MAX_NAMES);
    }
    arrive("a", TRY);
    HEARS('a', "MATCH * daily=2026-12-25");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(the_maze_is_that_of_the_date_and_the_mode_whatever_the_servers_other_rules),
        STORE_TEST(only_the_first_try_ranks_and_it_outlasts_a_restart),
        STORE_TEST(a_try_counts_from_its_go_and_practice_uses_nothing_up),
        STORE_TEST(of_two_connections_under_one_name_only_one_ranks),
        STORE_TEST(a_resumed_connection_goes_on_with_the_same_try),
        STORE_TEST(a_try_belongs_to_the_day_on_which_it_began),
        STORE_TEST(yesterdays_maze_is_practice_and_uses_nothing_up),
        STORE_TEST(only_today_and_yesterday_are_held),
        STORE_TEST(nobody_can_watch_a_try_and_the_log_has_no_seed),
        STORE_TEST(neither_the_queue_nor_a_challenge_cuts_a_try_short),
        STORE_TEST(the_arena_does_not_cut_a_try_short),
        STORE_TEST(a_request_that_is_not_plain_or_that_crosses_a_match_is_refused),
        STORE_TEST(a_finish_is_told_once_a_second_to_those_who_asked_and_to_a_racer_after_its_race),
        STORE_TEST(a_crowd_is_told_a_batch_at_a_time),
        STORE_TEST(when_a_day_has_no_room_for_another_name_a_try_is_practice),
        STORE_TEST(a_clock_that_is_behind_shows_no_later_try_and_loses_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
