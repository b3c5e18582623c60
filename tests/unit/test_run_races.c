/* Runs in the lobby: which are kept, racing one, its news, and the runs of the daily maze. */
#include <stdlib.h>

#include "amazeng/runs.h"
#include "support/score_test.h"

#define SECRET " secret=3f9c0a7e5b1d48c2a6e4f08b7d215c93"
#define BOT "PLAY bot=easy trial=1\n"
#define DAILY "PLAY daily=1 run=1\n"
#define NOON (20000 * DAY + 12 * HOUR) /* 2024-10-04 */

static struct scores *scores;
static millis started;

static millis date(void *context)
{
    (void)context;
    return started + harness.now;
}

static int open_lobby(void **state)
{
    struct lobby_config config = scoring_config();

    (void)state;
    harness.now = 0;
    started = NOON;
    scores = scores_new(1);
    config.store = (struct score_store){scores, .date = date};
    harness_open(&harness, config);
    return 0;
}

static int close_lobby(void **state)
{
    close_harness(state);
    scores_free(scores);
    return 0;
}

/* Returns the seed. */
static uint32_t go(char who)
{
    say(who, "READY\n");
    pass(0);
    HEARS(who, "GO *");
    return (uint32_t)strtoul(harness.line + strlen("GO "), NULL, 10);
}

/* In a maze of 2x2. Returns the seed. */
static uint32_t run(char who, const char *request, millis time)
{
    say(who, request);
    const uint32_t seed = go(who);
    pass(time);
    say(who, WAY_OUT);
    HEARS(who, "RESULT *");
    return seed;
}

static void has_no_run(char who)
{
    say(who, "PLAY run=1\n");
    HEARS(who, "ERR run *");
}

TEST(a_run_is_raced_and_its_owner_is_told_and_tries_again)
{
    say('a', "HELLO 2 ana runs=1\n");
    HEARS('a', "RUNS");
    const uint32_t seed = run('a', BOT, 1000);
    has_no_run('a');

    say('b', "HELLO 2 bo runs=1\n");
    HEARS('b', "RUNS next=ana ran=2024-10-04T12:00:01.000Z");
    say('b', "PLAY run=1\n");
    HEARS('b', "MATCH 2 0 bo ana size=2x2 countdown=0 pace=0 trial=1 needs=trial bot=ghost "
               "ran=2024-10-04T12:00:01.000Z");
    assert_int_equal(run('b', "", 600), seed);
    HEARS('b', "SCORE bot");
    HEARS('b', "RUNS");
    has_no_run('b');
    pass(3000);
    HEARS('a', "NEWS lost bo at=2024-10-04T12:00:01.600Z margin=400 retry=2");

    RUN("c> HELLO 2 cy", "c> PLAY retry=2");
    HEARS('c', "ERR run *");
    say('a', "PLAY retry=2\n");
    HEARS('a', "MATCH 3 0 ana bo * chosen=1 bot=ghost ran=*");
    assert_int_equal(go('a'), seed);
    pass(700);
    HEARS('a', "AT 1 1 1 2 600");
    say('a', WAY_OUT);
    HEARS('a', "RESULT 1 exit 700 *");
    say('a', "AGAIN\n");
    HEARS('a', "MATCH 4 0 ana bo * chosen=1 wins=0,1 bot=ghost ran=*");
    run('a', "", 100);
    pass(3000);
    HEARS_NO('b', "NEWS *");
    assert_null(runs_find(scores_runs(scores), 3));
}

TEST(again_is_practice_and_makes_no_more_news)
{
    arrive("b", "");
    say('a', "HELLO 2 a runs=1\n");
    run('a', BOT, 1000);
    run('b', "PLAY run=1\n", 1500);
    say('b', "AGAIN\n");
    HEARS('b', "MATCH * chosen=1 wins=0,1 bot=ghost ran=*");
    run('b', "", 100);
    pass(3000);
    HEARS('a', "NEWS won b at=* margin=500");
    HEARS_NO('a', "NEWS *");
}

TEST(a_finish_in_no_time_is_not_giving_up)
{
    arrive("b", "");
    say('a', "HELLO 2 a runs=1\n");
    run('a', BOT, 1);
    run('b', "PLAY run=1\n", 0);
    pass(3000);
    HEARS('a', "NEWS lost b at=* margin=1 retry=2");
}

TEST(giving_up_is_news_only_once_the_run_is_out)
{
    arrive("bc", "");
    say('a', "HELLO 2 a runs=1\n");
    run('a', BOT, 1000);
    say('b', "PLAY run=1\n");
    say('c', "PLAY run=1\n");
    go('b');
    go('c');
    RUN("+ 500", "b> LEAVE", "+ 600", "c> LEAVE", "+ 3000");
    HEARS('a', "NEWS won c at=*Z");
    HEARS_NO('a', "NEWS *");
    has_no_run('b');
}

TEST(none_is_kept_from_a_room_a_chosen_maze_other_rules_or_a_forfeit)
{
    arrive("ab", "PLAY room=den");
    beats('a', 'b');
    RUN("b> LEAVE", "a> PLAY room=attic");
    run('a', "PLAY bot=easy trial=1 queue=1\n", 100);
    run('a', "PLAY bot=easy seed=5\n", 100);
    run('a', "PLAY bot=easy fog=1\n", 100);
    say('a', BOT);
    go('a');
    say('a', WANDER "LEAVE\n");
    assert_null(runs_find(scores_runs(scores), 1));
}

TEST(a_walk_of_too_many_steps_is_not_kept)
{
    arrive("a", "");
    for (uint32_t extra = 0; extra <= 2; extra += 2) {
        say('a', BOT);
        go('a');
        for (uint32_t steps = 2; steps < RUN_MAX_STEPS + extra; steps += 2) {
            skip_heard("a");
            say('a', "MOVE DU\n");
            pass(10);
            if (!comes('a', "AT 0 *"))
                say('a', "MOVE RL\n");
        }
        say('a', WAY_OUT);
        HEARS('a', "RESULT ? exit *");
    }
    assert_int_equal(runs_find(scores_runs(scores), 1)->count, RUN_MAX_STEPS);
    assert_null(runs_find(scores_runs(scores), 2));
}

TEST(the_loser_and_the_watchers_of_a_race_have_seen_its_maze)
{
    arrive("c", "WATCH");
    arrive("ab", "PLAY");
    start('a', 'b');
    arrive("d", "WATCH\nLEAVE");
    finish('a', 'b');
    for (const char *who = "abcd"; *who; who++)
        has_no_run(*who);
    arrive("e", "PLAY run=1");
    HEARS('e', "MATCH 2 0 e a *");
    say('c', "LIST\nSHOW people\n");
    HEARS('c', "RACE 2 e a bot=ghost ran=*");
    HEARS('c', "PERSON 5 e racing * rival=a race=2 ran=*");
}

TEST(a_maze_is_seen_from_its_go_and_two_windows_do_not_share_it)
{
    arrive("a", "");
    run('a', BOT, 1000);
    RUN("b> HELLO 2 bo", "c> HELLO 2 BO", "b> PLAY run=1");
    HEARS('b', "MATCH *");
    has_no_run('c');
    RUN("b> LEAVE", "c> PLAY run=1");
    HEARS('c', "MATCH *");
    RUN("cx", "b> PLAY run=1");
    go('b');
    RUN("b> LEAVE");
    has_no_run('b');
}

TEST(a_run_in_a_maze_that_was_forgotten_meanwhile_is_not_kept)
{
    arrive("ab", "");
    const uint32_t seed = run('a', BOT, 100);
    say('b', "PLAY run=1\n");
    go('b');
    for (int i = 0; i < RUNS_OF_ONE_OWNER; i++)
        run('a', BOT, 100);
    say('b', WAY_OUT);
    HEARS('b', "RESULT 1 exit *");
    assert_false(runs_have_maze(scores_runs(scores), seed));
}

TEST(a_run_follows_its_owners_new_name)
{
    say('a', "HELLO 2 ana" SECRET "\n");
    run('a', BOT, 1000);
    RUN("a> QUIT", "b> HELLO 2 bo runs=1");
    HEARS('b', "RUNS next=ana *");
    RUN("c> HELLO 2 Anna" SECRET, "+ 3000");
    HEARS('b', "RUNS next=Anna *");
    has_no_run('c');
    say('b', "PLAY run=1\n");
    HEARS('b', "MATCH * bo Anna *");
}

TEST(a_request_with_other_keys_is_refused)
{
    static const char *const KEYS[] = {"run=1 size=3x3", "run=1 bot=easy", "run=1 room=den",
                                       "run=1 retry=1",  "run=1 best=5",   "best=5",
                                       "retry=0",        "daily=1 retry=1"};

    arrive("a", "");
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        char line[LINE_MAX_BYTES];
        text_format(line, sizeof line, "PLAY %s\n", KEYS[i]);
        say('a', line);
        HEARS('a', "ERR option *");
    }
}

/* For a player who has been sent MATCH. The time is longer than the pace makes the route. */
static void run_daily(char who, millis time)
{
    struct maze_plan plan = rules_default().plan;
    char route[MAZE_MAX_CELLS] = "";
    char line[LINE_MAX_BYTES];

    plan.seed = go(who);
    struct maze *maze = maze_build(&plan);
    const size_t length = solve(maze, route);
    free(maze);
    text_format(line, sizeof line, "MOVE %.*s\n", (int)length - 1, route);
    say(who, line);
    pass(time);
    text_format(line, sizeof line, "MOVE %c\n", route[length - 1]);
    say(who, line);
    HEARS(who, "RESULT *");
}

static void finish_three_tries(void)
{
    arrive("a", DAILY);
    run_daily('a', 10000);
    arrive("b", DAILY);
    run_daily('b', 12000);
    arrive("c", DAILY);
    run_daily('c', 14000);
}

TEST(the_daily_run_is_the_slowest_that_beats_your_best)
{
    finish_three_tries();
    arrive("d", DAILY);
    run_daily('d', 13000);
    say('d', "AGAIN\n");
    HEARS('d', "MATCH * d b * bot=ghost ran=* daily=2024-10-04");
    run_daily('d', 11000);
    say('d', "AGAIN\n");
    HEARS('d', "MATCH * d a * wins=0,0 bot=ghost ran=*");
    run_daily('d', 9000);
    say('d', "AGAIN\n");
    HEARS('d', "MATCH * d - * bot=ghost daily=2024-10-04");
    say('c', "PLAY daily=1 run=1 best=12000\n");
    HEARS('c', "MATCH * c a *");
    say('c', "PLAY daily=1\n");
    HEARS('c', "MATCH * c - *");
}

TEST(no_run_shows_todays_maze_before_the_first_try_has_ended)
{
    finish_three_tries();
    arrive("d", "PLAY daily=1 run=1 practice=1");
    HEARS('d', "MATCH * d - *");
    has_no_run('d');
    say('d', "PLAY retry=1\n");
    HEARS('d', "ERR run *");
    say('d', DAILY);
    HEARS('d', "MATCH * d - * ranked=1");
    go('d');
    say('e', "HELLO 2 d\n" DAILY);
    HEARS('e', "MATCH * d - *");
    say('d', "LEAVE\n");
    say('e', DAILY);
    HEARS('e', "MATCH * d c *");
    say('a', "WATCH featured=1\n");
    HEARS('a', "ERR watch *");
}

TEST(yesterdays_maze_is_raced_against_its_winner)
{
    finish_three_tries();
    started += DAY;
    arrive("d", "PLAY daily=1 run=1 day=yesterday");
    HEARS('d', "MATCH * d a * ran=* daily=2024-10-04");
    say('a', "PLAY daily=1 run=1 day=yesterday\n");
    HEARS('a', "MATCH * a - *");
    started += DAY;
    say('d', "PLAY daily=1 run=1 day=yesterday\n");
    HEARS('d', "MATCH * d - * daily=2024-10-05");
}

#define RUN_TEST(name) cmocka_unit_test_setup_teardown(name, open_lobby, close_lobby)

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN_TEST(a_run_is_raced_and_its_owner_is_told_and_tries_again),
        RUN_TEST(again_is_practice_and_makes_no_more_news),
        RUN_TEST(a_finish_in_no_time_is_not_giving_up),
        RUN_TEST(giving_up_is_news_only_once_the_run_is_out),
        RUN_TEST(none_is_kept_from_a_room_a_chosen_maze_other_rules_or_a_forfeit),
        RUN_TEST(a_walk_of_too_many_steps_is_not_kept),
        RUN_TEST(the_loser_and_the_watchers_of_a_race_have_seen_its_maze),
        RUN_TEST(a_maze_is_seen_from_its_go_and_two_windows_do_not_share_it),
        RUN_TEST(a_run_in_a_maze_that_was_forgotten_meanwhile_is_not_kept),
        RUN_TEST(a_run_follows_its_owners_new_name),
        RUN_TEST(a_request_with_other_keys_is_refused),
        RUN_TEST(the_daily_run_is_the_slowest_that_beats_your_best),
        RUN_TEST(no_run_shows_todays_maze_before_the_first_try_has_ended),
        RUN_TEST(yesterdays_maze_is_raced_against_its_winner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
