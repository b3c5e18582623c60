/* The tables: ratings, tonight's span, arena points, ties, and the bound on names. */
#include "amazeng/os.h"
#include "amazeng/score.h"
#include "support/check.h"

static struct scores *scores;
static millis date;

static int open_scores(void **state)
{
    (void)state;
    date = 0;
    scores = scores_new(1);
    return scores ? 0 : -1;
}

static int close_scores(void **state)
{
    (void)state;
    scores_free(scores);
    return 0;
}

/* In the latest arena, if there has been one. */
static bool race(const char *first, const char *second, enum score_ending ending)
{
    struct score_event event = {.kind = SCORE_EVENT_RACE,
                                .date = date,
                                .race = {.ending = ending, .arena = scores_arena(scores)->id}};
    assert_true(owner_parse(first, &event.race.owners[0]));
    assert_true(owner_parse(second, &event.race.owners[1]));
    return scores_add(scores, &event);
}

static void win(const char *winner, const char *loser)
{
    assert_true(race(winner, loser, SCORE_BY_EXIT));
}

static void start_arena(uint32_t id)
{
    assert_true(
        scores_add(scores, &(struct score_event){.kind = SCORE_EVENT_ARENA,
                                                 .date = date,
                                                 .arena = {id, MINUTE, {.name.text = "ana"}}}));
}

static struct score_row row_of(enum score_table table, const char *text)
{
    struct owner owner;
    assert_true(owner_parse(text, &owner));
    return scores_row_of(scores, table, &owner);
}

static const char *order_of(enum score_table table)
{
    static char text[LINE_MAX_BYTES];
    size_t length = 0;

    text[0] = '\0';
    for (uint32_t i = 0; i < scores_count(scores, table); i++) {
        text_format(text + length, sizeof text - length, "%s%s", i > 0 ? " " : "",
                    scores_row(scores, table, i).name.text);
        length = strlen(text);
    }
    return text;
}

/* The expected scores at gaps of 100, 200, 400 and 800 are 0.640, 0.760, 0.909 and 0.990. */
TEST(ratings_move_as_elo_says)
{
    assert_int_equal(elo_transfer(1500, 1500, false), 16);
    assert_int_equal(elo_transfer(1600, 1500, false), 12);
    assert_int_equal(elo_transfer(1500, 1600, false), 20);
    assert_int_equal(elo_transfer(1700, 1500, false), 8);
    assert_int_equal(elo_transfer(1500, 1900, false), 29);
    assert_int_equal(elo_transfer(2300, 1500, false), 0);
    assert_int_equal(elo_transfer(10, 3000, false), 32);
    assert_int_equal(elo_transfer(1500, 1500, true), 0);
    assert_int_equal(elo_transfer(1700, 1500, true), -8);
    assert_int_equal(elo_transfer(1500, 1700, true), 8);
    assert_int_equal(elo_transfer(5, 5, false), 5);
}

TEST(a_rating_starts_at_1500_and_is_provisional_until_ten_races_are_run)
{
    assert_int_equal(row_of(SCORES_ALL_TIME, "ana").rating, 1500);
    assert_int_equal(row_of(SCORES_ALL_TIME, "ana").rank, 0);
    win("ana", "bo");
    assert_int_equal(row_of(SCORES_ALL_TIME, "ana").rating, 1516);
    assert_int_equal(row_of(SCORES_ALL_TIME, "bo").rating, 1484);
    for (int races = 1; races < 10; races++) {
        assert_true(row_of(SCORES_ALL_TIME, "ana").provisional);
        race("ana", "bo", SCORE_BY_DRAW);
    }
    assert_false(row_of(SCORES_ALL_TIME, "ana").provisional);
}

TEST(names_that_differ_in_case_are_one_and_the_last_spelling_shows)
{
    win("émile", "ДАША");
    win("ÉMILE", "даша");
    assert_string_equal(order_of(SCORES_TONIGHT), "ÉMILE даша");
    assert_int_equal(row_of(SCORES_TONIGHT, "Émile").wins, 2);
}

TEST(ties_go_to_fewer_losses_then_more_draws_then_whoever_was_first)
{
    win("zed", "v");
    win("ana", "w");
    assert_string_equal(order_of(SCORES_TONIGHT), "zed ana v w");
    race("ana", "w", SCORE_BY_DRAW);
    assert_string_equal(order_of(SCORES_TONIGHT), "ana zed w v");
    win("bo", "ana");
    assert_string_equal(order_of(SCORES_TONIGHT), "zed bo ana w v");
}

TEST(equal_points_go_to_more_wins)
{
    start_arena(1);
    race("ana", "bo", SCORE_BY_DRAW);
    race("ana", "bo", SCORE_BY_DRAW);
    win("cy", "di");
    assert_string_equal(order_of(SCORES_ARENA), "cy ana bo di");
}

TEST(tonight_ends_after_six_quiet_hours)
{
    win("ana", "bo");
    date = 6 * HOUR - 1;
    win("ana", "bo");
    assert_false(scores_expire_tonight(scores, date + 6 * HOUR - 1));
    assert_int_equal(row_of(SCORES_TONIGHT, "ana").wins, 2);
    date += 6 * HOUR;
    win("cy", "ana");
    assert_string_equal(order_of(SCORES_TONIGHT), "cy ana");
    assert_int_equal(row_of(SCORES_TONIGHT, "ana").wins, 0);
    assert_int_equal(row_of(SCORES_ALL_TIME, "ana").wins, 2);
}

TEST(tonight_ends_when_it_is_a_day_old)
{
    for (date = 0; date < 24 * HOUR; date += HOUR)
        win("ana", "bo");
    assert_int_equal(row_of(SCORES_TONIGHT, "ana").wins, 24);
    assert_true(scores_expire_tonight(scores, date));
    assert_int_equal(scores_count(scores, SCORES_TONIGHT), 0);
    assert_int_equal(scores_tonight_ends(scores), NEVER);
}

TEST(points_double_after_two_wins_until_a_race_is_not_won)
{
    static const struct {
        bool wins;
        enum score_ending ending;
        uint32_t total;
    } RACES[] = {
        {true, SCORE_BY_EXIT, 2},     {true, SCORE_BY_WALKOUT, 4}, {true, SCORE_BY_FORFEIT, 6},
        {true, SCORE_BY_WALKOUT, 10}, {true, SCORE_BY_EXIT, 14},   {true, SCORE_BY_DRAW, 16},
        {true, SCORE_BY_DRAW, 17},    {true, SCORE_BY_EXIT, 19},   {true, SCORE_BY_DROP, 21},
        {false, SCORE_BY_EXIT, 21},   {true, SCORE_BY_EXIT, 23},
    };
    start_arena(1);
    for (size_t i = 0; i < COUNT_OF(RACES); i++) {
        race(RACES[i].wins ? "ana" : "bo", RACES[i].wins ? "bo" : "ana", RACES[i].ending);
        assert_int_equal(row_of(SCORES_ARENA, "ana").points, RACES[i].total);
    }
    start_arena(2);
    assert_false(scores_arena_has_result(scores));
    assert_int_equal(
        scores_row_of(scores, SCORES_ARENA, &(struct owner){.name.text = "ana"}).points, 0);
    win("ana", "bo");
    assert_int_equal(row_of(SCORES_ARENA, "ana").points, 2);
}

static void race_at_random(uint32_t races, bool looking)
{
    struct rng rng = {7};
    for (uint32_t i = 0; i < races; i++) {
        const uint32_t first = rng_below(&rng, 60);
        char names[SEATS][NAME_SIZE];
        text_format(names[0], NAME_SIZE, "p%u", first);
        text_format(names[1], NAME_SIZE, "p%u", (first + 1 + rng_below(&rng, 59)) % 60);
        race(names[0], names[1], (enum score_ending)rng_below(&rng, SCORE_BY_DRAW + 1));
        for (enum score_table table = 0; looking && table <= SCORES_ARENA; table++) {
            const uint32_t rank = row_of(table, names[0]).rank;
            assert_string_equal(scores_row(scores, table, rank - 1).name.text, names[0]);
        }
    }
}

TEST(a_table_kept_sorted_equals_one_sorted_at_the_end)
{
    char kept[SCORE_TABLES][LINE_MAX_BYTES];

    start_arena(1);
    race_at_random(2000, true);
    for (enum score_table table = 0; table <= SCORES_ARENA; table++)
        text_format(kept[table], sizeof kept[table], "%s", order_of(table));
    close_scores(NULL);
    open_scores(NULL);
    start_arena(1);
    race_at_random(2000, false);
    for (enum score_table table = 0; table <= SCORES_ARENA; table++)
        assert_string_equal(order_of(table), kept[table]);
}

TEST(past_the_bound_only_races_between_known_names_count)
{
    char name[NAME_SIZE];
    for (int i = 2; i < SCORES_MAX_NAMES; i++) {
        text_format(name, sizeof name, "p%d", i);
        win("ana", name);
    }
    assert_false(race("new", "newer", SCORE_BY_EXIT));
    win("ana", "last");
    assert_false(race("ana", "new", SCORE_BY_EXIT));
    win("last", "ana");
    assert_int_equal(scores_count(scores, SCORES_ALL_TIME), SCORES_MAX_NAMES);
    assert_int_equal(row_of(SCORES_TONIGHT, "ana").wins, SCORES_MAX_NAMES - 1);
}

#define SCORE_TEST(name) cmocka_unit_test_setup_teardown(name, open_scores, close_scores)

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCORE_TEST(ratings_move_as_elo_says),
        SCORE_TEST(a_rating_starts_at_1500_and_is_provisional_until_ten_races_are_run),
        SCORE_TEST(names_that_differ_in_case_are_one_and_the_last_spelling_shows),
        SCORE_TEST(ties_go_to_fewer_losses_then_more_draws_then_whoever_was_first),
        SCORE_TEST(equal_points_go_to_more_wins),
        SCORE_TEST(tonight_ends_after_six_quiet_hours),
        SCORE_TEST(tonight_ends_when_it_is_a_day_old),
        SCORE_TEST(points_double_after_two_wins_until_a_race_is_not_won),
        SCORE_TEST(a_table_kept_sorted_equals_one_sorted_at_the_end),
        SCORE_TEST(past_the_bound_only_races_between_known_names_count),
    };
    locale_use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
