/* The kept runs: their bounds, the choice of one, and their news. */
#include "amazeng/runs.h"
#include "amazeng/score_log.h"
#include "support/check.h"
#include "support/fixtures.h"

enum { ROUTE = 50, TODAY = 20000 };

static struct scores *scores;
static struct runs *runs;
static uint32_t added, last_removed;

static void count_added(void *context, const struct run *run)
{
    (void)context;
    added = run->id;
}

static void count_removed(void *context, const struct run *run)
{
    (void)context;
    last_removed = run->id;
}

static int open_runs(void **state)
{
    const struct rules rules = rules_default();

    (void)state;
    scores = scores_new(1);
    runs = scores_runs(scores);
    added = last_removed = 0;
    runs_set_rules(runs, &rules, RACE_DEFAULT_PACE);
    runs_set_listener(runs, (struct run_listener){NULL, count_added, count_removed});
    return 0;
}

static int close_runs(void **state)
{
    (void)state;
    scores_free(scores);
    return 0;
}

static struct owner owner_of(const char *word)
{
    struct owner owner;
    REQUIRE(owner_parse(word, &owner));
    return owner;
}

static struct owner numbered(uint32_t number)
{
    struct owner owner = {0};
    text_format(owner.name.text, NAME_SIZE, "p%u", number);
    return owner;
}

/* It lasts until the next call. */
static struct run *run_of(struct owner owner, uint32_t seed, uint32_t ms)
{
    static struct run_step step;
    static struct run run;

    step.at = ms & RUN_MAX_MS;
    run = (struct run){.owner = owner,
                       .date = DAY,
                       .rules = rules_default(),
                       .pace = RACE_DEFAULT_PACE,
                       .route = ROUTE,
                       .count = 1,
                       .steps = &step};
    run.rules.plan.seed = seed;
    return &run;
}

static void add(const char *owner, uint32_t seed, uint32_t ms)
{
    assert_true(runs_add(runs, run_of(owner_of(owner), seed, ms)));
}

static void add_daily(struct owner owner, int day, uint32_t ms)
{
    struct run *run = run_of(owner, (uint32_t)day, ms);
    run->daily = day_at(day * DAY);
    assert_true(runs_add(runs, run));
}

static bool has_daily(struct owner owner, int day)
{
    return runs_find_daily(runs, (struct daily_maze){day, MODE_CLASSIC}, &owner) != NULL;
}

/* The seed, or 0. */
static uint32_t next_for(const char *word)
{
    const struct owner owner = owner_of(word);
    const struct run *run = runs_choose(runs, &owner, NULL, 0);
    return run ? run->rules.plan.seed : 0;
}

static void read_lines(const char *lines)
{
    struct score_reader reader = {.scores = scores, .version = SCORE_LOG_VERSION};
    assert_true(score_log_read(&reader, bytes_of(lines)));
}

TEST(the_newest_are_kept_and_only_so_many_of_one_owner)
{
    add("bo", 1, 9000);
    for (uint32_t i = 0; i < RUNS_OF_ONE_OWNER; i++)
        add(i % 2 ? "ana" : "ANA", 2 + i, 9000);
    assert_int_equal(last_removed, 0);
    add("ana", 100, 9000);
    assert_int_equal(last_removed, 2);
    assert_false(runs_have_maze(runs, 2));

    for (uint32_t i = 1 + RUNS_OF_ONE_OWNER; i < RUNS_KEPT; i++)
        assert_true(runs_add(runs, run_of(numbered(i), 1000 + i, 9000)));
    add_daily(owner_of("ana"), TODAY, 9000);
    assert_int_equal(last_removed, 2);
    add("cy", 101, 9000);
    assert_int_equal(last_removed, 1);
    assert_non_null(runs_find(runs, added));
}

TEST(a_run_that_repeats_another_is_refused)
{
    struct run *run = run_of(owner_of("ana"), 1, 9000);

    run->id = 7;
    assert_true(runs_add(runs, run));
    run->rules.plan.seed = 2;
    assert_false(runs_add(runs, run));
    assert_false(runs_add(runs, run_of(owner_of("Ana"), 1, 8000)));
    add("bo", 1, 8000);
    assert_int_equal(added, 8);
}

TEST(a_day_keeps_its_best_and_then_only_its_winner)
{
    for (uint32_t i = 0; i <= RUNS_OF_ONE_DAY; i++)
        add_daily(numbered(i), TODAY, i == 3 ? 20000 : i == 5 || i == 6 ? 5000 : 9000);
    assert_false(has_daily(numbered(3), TODAY));
    add_daily(numbered(500), TODAY, 9000);
    assert_false(has_daily(numbered(500), TODAY));
    assert_int_equal(next_for("ana"), 0);

    runs_expire(runs, TODAY);
    assert_true(has_daily(numbered(0), TODAY));
    runs_expire(runs, TODAY + 1);
    for (uint32_t i = 0; i <= RUNS_OF_ONE_DAY; i++)
        assert_int_equal(has_daily(numbered(i), TODAY), i == 5);
    runs_expire(runs, TODAY + 2);
    assert_false(has_daily(numbered(5), TODAY));
}

TEST(days_that_never_expire_fill_a_bounded_space)
{
    struct run *run = run_of(owner_of("ana"), 1, 9000);
    int day = TODAY;

    do
        run->daily = day_at(++day * DAY);
    while (runs_add(runs, run) && day < 2 * TODAY);
    assert_in_range(day - TODAY, RUNS_KEPT, 2 * RUNS_KEPT);
}

TEST(the_choice_is_by_pace_and_a_newcomer_gets_a_slowish_run)
{
    for (uint32_t i = 1; i <= 8; i++)
        assert_true(runs_add(runs, run_of(numbered(i), i, i * 10000)));
    assert_int_equal(next_for("ana"), 7);

    struct run *run = run_of(owner_of("ana"), 20, 42000);
    run->route = 2 * ROUTE;
    assert_true(runs_add(runs, run));
    assert_int_equal(next_for("ana"), 2);
    add("ana", 21, 19000);
    add("ana", 22, 900000);
    assert_int_equal(next_for("ana"), 2);

    const struct owner ana = owner_of("ana");
    assert_int_equal(runs_choose(runs, &ana, (uint32_t[]){2}, 1)->rules.plan.seed, 3);
    for (uint32_t seed = 1; seed <= 7; seed++)
        runs_set_seen(runs, seed, &ana, true);
    assert_int_equal(next_for("ana"), 8);
    runs_set_seen(runs, 8, &ana, true);
    assert_int_equal(next_for("ana"), 0);
    runs_set_seen(runs, 4, &ana, false);
    assert_int_equal(next_for("ana"), 4);
}

TEST(only_runs_under_the_servers_rules_are_chosen)
{
    struct rules rules = rules_default();

    add("ana", 1, 9000);
    runs_set_rules(runs, &rules, RACE_DEFAULT_PACE + 1);
    assert_int_equal(next_for("bo"), 0);
    rules_set(&rules, RULE_FIRST_TO, "3");
    runs_set_rules(runs, &rules, RACE_DEFAULT_PACE);
    assert_int_equal(next_for("bo"), 1);
    rules_set(&rules, RULE_MODE, "glide");
    runs_set_rules(runs, &rules, RACE_DEFAULT_PACE);
    assert_int_equal(next_for("bo"), 0);
}

TEST(a_maze_remembers_only_so_many_players)
{
    add("ana", 1, 9000);
    for (uint32_t i = 1; i < 2 * RUN_MAZE_MAX_PLAYERS; i++) {
        const struct owner owner = numbered(i);
        assert_int_equal(next_for(owner.name.text), i < RUN_MAZE_MAX_PLAYERS);
        runs_set_seen(runs, 1, &owner, true);
        assert_int_equal(next_for(owner.name.text), 0);
    }
}

TEST(the_news_is_the_last_three_races_against_any_of_the_owners_runs)
{
    const struct owner ana = owner_of("Anna=1");
    struct run_news news[NEWS_LINES];

    add("ana=1", 1, 9000);
    add("ana=1", 2, 9000);
    add("cy", 1, 8600);
    read_lines("2026-12-25T10:00:00Z RUN 2 bo ana=1 9000 ;\n"
               "2026-12-25T10:01:00Z RUN 1 cy ana=1 8600 ;\n"
               "2026-12-25T10:02:00Z RUN 2 dee ana=1 FORFEIT ;\n"
               "2026-12-25T10:03:00Z RUN 1 eve ana=1 - ;\n"
               "2026-12-25T10:04:00Z RUN 3 eve ana=1 100 ;\n");
    assert_int_equal(runs_news(runs, &ana, news), 3);
    assert_int_equal(news[2].outcome, NEWS_DRAW);
    assert_int_equal(next_for("eve"), 2);

    read_lines("2026-12-25T10:05:00Z RUN 1 bo ana=1 11000 ;\n");
    assert_int_equal(runs_news(runs, &ana, news), 3);
    assert_true(news[0].outcome == NEWS_WON && news[0].margin == 2000 && news[0].retry == 0);
    assert_true(news[1].outcome == NEWS_WON && news[1].margin == 0);
    assert_true(news[2].outcome == NEWS_LOST && news[2].margin == 400 && news[2].retry == 3);
    assert_string_equal(news[2].racer.text, "cy");

    for (uint32_t i = 0; i < RUNS_OF_ONE_OWNER; i++)
        add("cy", 100 + i, 9000);
    assert_int_equal(runs_news(runs, &ana, news), 3);
    assert_int_equal(news[2].retry, 0);
    assert_int_equal(runs_news(runs, &(struct owner){.name.text = "ana"}, news), 0);
}

TEST(a_bad_line_names_its_fault)
{
    static const char *const CASES[][2] = {
        {"2026-12-25T10:00:00Z RUN x bo ana - ;", "\"x\" is not a seed"},
        {"2026-12-25T10:00:00Z RUN 1 bo ana lost ;",
         "\"lost\" is not a time in milliseconds, forfeit or -"},
        {"2026-12-25T10:00:00Z RUN 1 bo ana ;",
         "the line must be \"time RUN seed racer owner ms ;\""}};

    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        struct score_event event;
        char fault[SCORE_FAULT_SIZE];
        assert_int_not_equal(score_line_parse(CASES[i][0], &event, fault), SCORE_LINE_OK);
        assert_string_equal(fault, CASES[i][1]);
    }
}

#define RUNS_TEST(name) cmocka_unit_test_setup_teardown(name, open_runs, close_runs)

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNS_TEST(the_newest_are_kept_and_only_so_many_of_one_owner),
        RUNS_TEST(a_run_that_repeats_another_is_refused),
        RUNS_TEST(a_day_keeps_its_best_and_then_only_its_winner),
        RUNS_TEST(days_that_never_expire_fill_a_bounded_space),
        RUNS_TEST(the_choice_is_by_pace_and_a_newcomer_gets_a_slowish_run),
        RUNS_TEST(only_runs_under_the_servers_rules_are_chosen),
        RUNS_TEST(a_maze_remembers_only_so_many_players),
        RUNS_TEST(the_news_is_the_last_three_races_against_any_of_the_owners_runs),
        RUNS_TEST(a_bad_line_names_its_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
