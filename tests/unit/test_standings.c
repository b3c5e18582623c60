/* Which races count, what racers are told of it, and what is handed to the store. */
#include "lobby/club/standings.h"
#include "support/score_test.h"

static uint32_t names_in(enum list_kind list)
{
    return standings_count(harness.lobby, list);
}

TEST(a_public_race_counts_and_each_racer_is_told_its_new_rating)
{
    arrive("ab", "PLAY");
    arrive("c", "WATCH");
    beats('b', 'a');
    HEARS('b', "RESULT 1 exit *");
    RUN("b< SCORE counted rating=1516 change=16 provisional=1");
    HEARS('a', "SCORE counted rating=1484 change=-16 provisional=1");
    HEARS_NO('c', "SCORE *");
    assert_string_equal(standings_row(harness.lobby, LIST_TONIGHT, 0).name.text, "b");
    assert_int_equal(names_in(LIST_ARENA), 0);
}

TEST(a_version_1_racer_is_scored_and_not_told)
{
    say('a', "HELLO 1 a\nPLAY\n");
    arrive("b", "PLAY");
    beats('a', 'b');
    HEARS_NO('a', "SCORE*");
    assert_int_equal(standings_row(harness.lobby, LIST_ALL_TIME, 0).rating, 1516);
}

TEST(a_draw_counts)
{
    struct lobby_config config = scoring_config();
    config.pace = 100;
    reopen_harness(config);
    arrive("ab", "PLAY");
    start('a', 'b');
    say('a', WAY_OUT);
    say('b', WAY_OUT);
    pass(SECOND);
    HEARS('a', "RESULT - draw *");
    RUN("a< SCORE counted rating=1500 change=0 provisional=1");
    assert_int_equal(standings_row(harness.lobby, LIST_TONIGHT, 1).draws, 1);
}

TEST(a_race_that_does_not_count_says_why)
{
    arrive("ab", "PLAY room=den");
    beats('a', 'b');
    HEARS('a', "SCORE room");

    say('c', "HELLO 2 Twin\nPLAY\n");
    say('d', "HELLO 2 tWIN\nPLAY\n");
    beats('c', 'd');
    HEARS('d', "SCORE same-name");

    arrive("e", "PLAY bot=easy\nREADY");
    pass(0);
    say('e', WAY_OUT);
    HEARS('e', "SCORE bot");

    arrive("fg", "PLAY");
    pass(0);
    start('f', 'g');
    pass(5 * MINUTE);
    HEARS('f', "SCORE no-winner");
    assert_int_equal(names_in(LIST_ALL_TIME), 0);

    reopen_harness(harness_config());
    arrive("ab", "PLAY");
    beats('a', 'b');
    pass(SECOND);
    HEARS('a', "SCORE seed");
    assert_int_equal(names_in(LIST_ALL_TIME), 0);
}

TEST(one_who_was_away_at_the_result_is_told_on_resuming)
{
    arrive("ab", "PLAY");
    start('a', 'b');
    RUN("bx");
    say('a', WAY_OUT);
    RUN("b> RESUME 2 $b");
    HEARS('b', "RESULT 0 exit *");
    HEARS('b', "SCORE counted rating=1484 change=-16 *");
}

TEST(tonight_empties_by_itself)
{
    arrive("ab", "PLAY");
    beats('a', 'b');
    RUN("ax", "bx");
    pass(6 * HOUR - 1);
    assert_int_equal(names_in(LIST_TONIGHT), 2);
    pass(1);
    assert_int_equal(names_in(LIST_TONIGHT), 0);
    assert_int_equal(names_in(LIST_ALL_TIME), 2);
}

static struct {
    char last_line[LINE_MAX_BYTES];
    bool is_full;
    int flushes;
} disk;

static void append(void *context, struct bytes line)
{
    (void)context;
    text_format(disk.last_line, sizeof disk.last_line, "%.*s", (int)line.length, line.data);
}

static bool flush(void *context)
{
    (void)context;
    disk.flushes++;
    return !disk.is_full;
}

static void open_with_disk(bool is_full)
{
    struct lobby_config config = scoring_config();
    config.store = (struct score_store){.append = append, .flush = flush};
    disk.last_line[0] = '\0';
    disk.is_full = is_full;
    disk.flushes = 0;
    reopen_harness(config);
    arrive("ab", "PLAY");
    start('a', 'b');
}

TEST(the_stored_line_says_how_the_race_ended)
{
    static const struct {
        const char *steps;
        millis after;
        const char *departure, *line;
    } CASES[] = {
        {WANDER, 6000, "a> LEAVE", "1970-01-01T00:00:06.000Z WIN b a forfeit 6000 - ;\n"},
        {WANDER, 4000, "a> LEAVE", "* WIN b a walkout 4000 - ;\n"},
        {WANDER, 6000, "ax", "* WIN b a dropped 16000 - ;\n"},
        {"\n", 6000, "ax", "* WIN b a walkout 16000 - ;\n"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        open_with_disk(false);
        say('a', CASES[i].steps);
        pass(CASES[i].after);
        RUN(CASES[i].departure, "+ 10000");
        assert_matches(disk.last_line, CASES[i].line);
    }
}

TEST(a_store_that_is_full_is_flushed_again_until_it_is_not)
{
    open_with_disk(true);
    finish('a', 'b');
    HEARS('a', "SCORE counted *");
    pass(10 * SECOND);
    assert_int_equal(disk.flushes, 4); /* for WIN and RUN, and twice more */
    disk.is_full = false;
    pass(5 * MINUTE);
    assert_int_equal(disk.flushes, 5);
}

TEST(a_race_that_a_shutdown_ends_is_not_stored)
{
    open_with_disk(false);
    RUN("ax");
    lobby_shut_down(harness.lobby);
    pass(MINUTE);
    reopen_harness(scoring_config());
    assert_string_equal(disk.last_line, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCORING_TEST(a_public_race_counts_and_each_racer_is_told_its_new_rating),
        SCORING_TEST(a_version_1_racer_is_scored_and_not_told),
        SCORING_TEST(a_draw_counts),
        SCORING_TEST(a_race_that_does_not_count_says_why),
        SCORING_TEST(one_who_was_away_at_the_result_is_told_on_resuming),
        SCORING_TEST(tonight_empties_by_itself),
        SCORING_TEST(the_stored_line_says_how_the_race_ended),
        SCORING_TEST(a_store_that_is_full_is_flushed_again_until_it_is_not),
        SCORING_TEST(a_race_that_a_shutdown_ends_is_not_stored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
