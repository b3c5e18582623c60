/* The daily log: its file, its streaks and its lines. */
#include <stdlib.h>

#include "amazeng/daily.h"
#include "amazeng/os.h"
#include "support/check.h"

#define FIRST "AMAZENG-DAILY 1\n"
#define DONE " tries=1 best=900 steps=9\n"

static struct daily_log days;
static struct stored_fault fault;
static char line[DAILY_SHARE_SIZE];
static struct label label;

static struct day day_of(const char *text)
{
    struct day day;
    assert_true(day_parse(text, &day));
    return day;
}

static const char *status_on(const char *day)
{
    label = daily_status_line(&days, day_of(day));
    return label.text;
}

static const char *share_line_of(const char *day)
{
    return daily_share_line(&days, day_of(day), MODE_CLASSIC, "", line) ? line : "";
}

static void assert_written_as(struct bytes expected)
{
    struct buffer text = {0};
    assert_true(daily_log_write(&days, &text));
    assert_int_equal(text.length, expected.length);
    assert_memory_equal(text.data, expected.data, expected.length);
    buffer_clear(&text);
}

/* Every later version must pass this, with the file as it is. */
TEST(the_sample_of_format_1_opens)
{
    size_t length;
    char *text = file_read("tests/data/daily-1.log", DAILY_LOG_MAX_BYTES, &length);

    assert_true(text && daily_log_read((struct bytes){text, length}, &days, &fault));
    assert_written_as((struct bytes){text, length});
    assert_string_equal(status_on("2026-12-21"), "not run, 1-day streak");
    assert_string_equal(status_on("2026-12-24"), "best 12.10 s, streak 4");
    assert_string_equal(status_on("2026-12-25"), "given up, 4-day streak");
    assert_string_equal(status_on("2026-12-26"), "not run, 4-day streak");
    assert_string_equal(status_on("2026-12-27"), "not run yet");
    assert_string_equal(
        share_line_of("2026-12-24"),
        "amazeng daily 2026-12-24: first try 14.20 s, best 12.10 s in 71 steps, 3 tries");
    assert_matches(share_line_of("2026-12-23"), "*: first try given up, best 15.22 s *, 4 tries");
    assert_matches(share_line_of("2026-12-20"), "*, 1 try");
    assert_string_equal(share_line_of("2026-12-25"), "");
    free(text);
}

TEST(the_sample_of_glides_log_opens_and_its_line_names_the_mode)
{
    size_t length;
    char *text = file_read("tests/data/daily-glide-1.log", DAILY_LOG_MAX_BYTES, &length);

    assert_true(text && daily_log_read((struct bytes){text, length}, &days, &fault));
    assert_written_as((struct bytes){text, length});
    assert_string_equal(status_on("2026-12-25"), "11.03 s, 2-day streak");
    assert_true(daily_share_line(&days, day_of("2026-12-24"), MODE_GLIDE, "", line));
    assert_string_equal(line,
                        "amazeng daily glide 2026-12-24: first try 12.48 s, best 9.12 s, 2 tries");
    free(text);
}

TEST(a_streak_crosses_one_missed_day_and_the_ends_of_months)
{
    static const struct {
        const char *text, *today;
        uint32_t streak;
    } CASES[] = {
        {FIRST "2026-12-31" DONE "2027-01-01" DONE, "2027-01-01", 2},
        {FIRST "2027-02-28" DONE "2027-03-01" DONE, "2027-03-02", 2},
        {FIRST "2027-02-27" DONE "2027-03-01" DONE, "2027-03-01", 2},
        {FIRST "2028-02-27" DONE "2028-03-01" DONE, "2028-03-01", 1},
        {FIRST "2028-02-28" DONE "2028-03-01" DONE "2028-02-29" DONE, "2028-03-01", 3},
        {FIRST "2028-12-31" DONE "2029-01-01" DONE, "2029-01-01", 2},
        {FIRST "2027-01-01" DONE "2027-01-02 tries=5\n2027-01-03" DONE, "2027-01-03", 2},
        {FIRST "2027-01-01" DONE "2027-01-02 tries=5\n2027-01-04" DONE, "2027-01-04", 1},
        {FIRST "2027-01-01" DONE "2027-01-03" DONE "2027-01-05" DONE, "2027-01-07", 3},
        {FIRST "2027-01-01" DONE "2027-01-03" DONE "2027-01-05" DONE, "2027-01-08", 0},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_true(daily_log_read(bytes_of(CASES[i].text), &days, &fault));
        assert_int_equal(daily_streak(&days, day_of(CASES[i].today)), CASES[i].streak);
    }
}

TEST(a_line_from_a_server_says_how_to_get_there)
{
    const char *way = "ssh -t play@club.example.org";

    assert_true(daily_log_read(
        bytes_of(FIRST "2026-12-23" DONE "2026-12-24 tries=2 first=14200 best=900 steps=9\n"),
        &days, &fault));
    assert_true(daily_share_line(&days, day_of("2026-12-24"), MODE_GLIDE, way, line));
    assert_string_equal(
        line, "amazeng daily glide 2026-12-24: first try 14.20 s; ssh -t play@club.example.org");
    assert_true(daily_share_line(&days, day_of("2026-12-23"), MODE_CLASSIC, way, line));
    assert_matches(line, "amazeng daily 2026-12-23: practice 0.90 s; ssh *");
}

TEST(a_try_that_was_given_up_is_still_the_first)
{
    days.count = 0;
    struct daily_entry *entry = daily_enter(&days, day_of("2026-12-25"));

    assert_int_equal(daily_start_try(entry), 1);
    daily_finish_try(entry, daily_start_try(entry), &(struct step){.count = 9, .ms = 900});
    daily_finish_try(entry, daily_start_try(entry), &(struct step){.count = 7, .ms = 950});
    assert_written_as(bytes_of(FIRST "2026-12-25 tries=3 best=900 steps=9\n"));
}

TEST(the_time_left_is_in_hours_and_then_in_minutes)
{
    assert_int_equal(daily_left_line(DAY - 90 * SECOND, &label), 30 * SECOND);
    assert_string_equal(label.text, "23 h left");
    assert_int_equal(daily_left_line(59 * MINUTE, &label), MINUTE);
    assert_string_equal(label.text, "59 min left");
    assert_int_equal(daily_left_line(0, &label), 1);
    assert_string_equal(label.text, "1 min left");
}

TEST(the_oldest_days_give_way)
{
    char text[RECORD_DAY_SIZE];

    days.count = 0;
    for (int year = 2000; year <= 2000 + DAILY_LOG_MAX_DAYS; year++) {
        text_format(text, sizeof text, "%d-01-01", year);
        daily_start_try(daily_enter(&days, day_of(text)));
    }
    assert_int_equal(days.count, DAILY_LOG_MAX_DAYS);
    assert_true(!daily_find(&days, day_of("2000-01-01")) && daily_find(&days, day_of(text)));
}

TEST(an_editor_changes_nothing)
{
    assert_true(daily_log_read(bytes_of("\xef\xbb\xbf\r\n amazeng-daily\t1 \r\n\r\n"
                                        "2026-12-25  Steps=9 BEST=900\xc2\xa0tries=1"),
                               &days, &fault));
    assert_written_as(bytes_of(FIRST "2026-12-25" DONE));
}

TEST(each_fault_is_named_with_its_line)
{
    static const struct {
        const char *text;
        size_t line;
        const char *reason;
    } CASES[] = {
        {"2026-12-25" DONE, 1, "not a daily log*"},
        {"AMAZENG-DAILY 2\n", 1, "*newer format*"},
        {FIRST "2026-02-29" DONE, 2, "*date like*"},
        {FIRST "25/12/2026" DONE, 2, "*date like*"},
        {FIRST "2026-12-25" DONE "\n2026-12-25" DONE, 4, "*has a line already"},
        {FIRST "2026-12-25 tries=1 tries=2\n", 2, "*repeated"},
        {FIRST "2026-12-25 tries=1 time=2\n", 2, "expected tries=*"},
        {FIRST "2026-12-25 tries=1 best=9.5 steps=2\n", 2, "*whole number*"},
        {FIRST "2026-12-25 tries=1 best=121", 2, "*both best= and steps="},
        {FIRST "2026-12-25\n", 2, "tries= is missing"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(daily_log_read(bytes_of(CASES[i].text), &days, &fault));
        assert_matches(fault.reason, CASES[i].reason);
        assert_int_equal(fault.line, CASES[i].line);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_of_format_1_opens),
        cmocka_unit_test(the_sample_of_glides_log_opens_and_its_line_names_the_mode),
        cmocka_unit_test(a_streak_crosses_one_missed_day_and_the_ends_of_months),
        cmocka_unit_test(a_line_from_a_server_says_how_to_get_there),
        cmocka_unit_test(a_try_that_was_given_up_is_still_the_first),
        cmocka_unit_test(the_time_left_is_in_hours_and_then_in_minutes),
        cmocka_unit_test(the_oldest_days_give_way),
        cmocka_unit_test(an_editor_changes_nothing),
        cmocka_unit_test(each_fault_is_named_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
