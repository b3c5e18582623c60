/* The text of a scores file: as it is written, as editors save it, cut off, and wrong. */
#include <stdlib.h>

#include "amazeng/os.h"
#include "amazeng/score_log.h"
#include "amazeng/timestamp.h"
#include "support/check.h"

#define HEADER "AMAZENG-SCORES 1\n"
#define WHEN "2026-12-25T20:00:36.180Z "
#define SECRET "0123456789abcdef0123456789abcdef"
#define ANA_WINS WHEN "WIN ana bo exit 24180 - ;"

static struct score_reader reader;

static bool load_in_pieces(struct bytes text, size_t size)
{
    scores_free(reader.scores);
    reader = (struct score_reader){.scores = scores_new(1)};
    for (size_t at = 0; at < text.length; at += size) {
        const size_t rest = text.length - at;
        if (!score_log_read(&reader, (struct bytes){text.data + at, rest < size ? rest : size}))
            return false;
    }
    return score_log_finish(&reader);
}

/* A byte at a time, so that every line end is also a boundary between pieces. */
static bool load(struct bytes text)
{
    return load_in_pieces(text, 1);
}

static void assert_row(enum score_table table, uint32_t index, const char *wanted)
{
    const struct score_row row = scores_row(reader.scores, table, index);
    char text[LINE_MAX_BYTES];
    text_format(text, sizeof text, "%s %u-%u-%u %u", name_label(&row.name).text, row.wins,
                row.losses, row.draws, row.rating + row.points);
    assert_string_equal(text, wanted);
}

static char *read_sample(int format, size_t *length)
{
    char path[sizeof "tests/data/format-1.scores"];
    text_format(path, sizeof path, "tests/data/format-%d.scores", format);

    char *text = file_read(path, 4096, length);
    assert_non_null(text);
    return text;
}

TEST(the_sample_of_format_1_opens)
{
    size_t length;
    char *text = read_sample(1, &length);
    millis bell;

    assert_true(load((struct bytes){text, length}));
    assert_row(SCORES_TONIGHT, 0, "ana 3-0-0 0");
    assert_row(SCORES_TONIGHT, 1, "李明 1-1-1 0");
    assert_row(SCORES_ALL_TIME, 0, "ana 4-1-0 1544");
    assert_row(SCORES_ARENA, 0, "ana 3-0-0 8");
    assert_row(SCORES_ARENA, 3, "José 0-3-0 0");
    assert_true(timestamp_parse("2026-12-25T20:02:10Z", &bell));
    assert_int_equal(scores_arena_left(reader.scores, bell + DAY), -DAY);
    free(text);
}

static const char *times_of(const char *text, enum race_mode mode)
{
    static char times[LINE_MAX_BYTES];
    struct tries *tries = scores_tries(reader.scores);
    struct day day;

    assert_true(day_parse(text, &day));
    const struct daily_maze maze = {day_number(day), mode};
    times[0] = '\0';
    for (uint32_t i = 0; i < tries_finishers(tries, maze); i++) {
        const struct score_row row = tries_row(tries, maze, i);
        text_format(times + strlen(times), sizeof times - strlen(times), "%s %u %u;", row.name.text,
                    row.ms, row.steps);
    }
    return times;
}

TEST(the_sample_of_format_2_opens_with_its_last_two_days)
{
    size_t length;
    char *text = read_sample(2, &length);

    assert_true(load((struct bytes){text, length}));
    assert_row(SCORES_ALL_TIME, 0, "ana 1-0-0 1516");
    tries_expire(scores_tries(reader.scores), day_number((struct day){"2026-12-25"}));
    assert_string_equal(times_of("2026-12-23", MODE_CLASSIC), "");
    assert_string_equal(times_of("2026-12-24", MODE_CLASSIC), "李明 12850 64;bo 21500 88;");
    assert_string_equal(times_of("2026-12-25", MODE_CLASSIC), "José 11200 63;ana 14200 71;");
    assert_string_equal(times_of("2026-12-25", MODE_GLIDE), "ana 16080 79;");
    free(text);
}

TEST(format_1_goes_on_as_format_2_and_a_name_keeps_its_first_time)
{
    assert_true(
        load(bytes_of(HEADER ANA_WINS "\n amazeng-scores\t2\r\n" WHEN
                                      "finish 2026-12-25 CLASSIC cy 9000 70 ;\n" WHEN
                                      "FINISH 2026-12-25 classic CY 5000 60 ;\n" WHEN
                                      "FINISH 2026-12-23 classic slow 172800000 90 ;\n" WHEN
                                      "FINISH 2026-12-25 classic bo 9000 60 ;\nAMAZENG-SCORES")));
    assert_true(reader.version == 2 && reader.is_torn);
    assert_row(SCORES_ALL_TIME, 0, "ana 1-0-0 1516");
    assert_string_equal(times_of("2026-12-25", MODE_CLASSIC), "cy 9000 70;bo 9000 60;");
}

TEST(the_sample_of_format_3_opens_with_a_claim_and_a_new_name)
{
    const struct daily_maze maze = {day_number((struct day){"2026-12-30"}), MODE_CLASSIC};
    const struct name ana = {.text = "ana"};
    size_t length;
    char *text = read_sample(3, &length);

    assert_true(load((struct bytes){text, length}));
    assert_row(SCORES_ALL_TIME, 0, "Anna 3-0-0 1546");
    assert_row(SCORES_ARENA, 1, "anna (2) 0-1-0 0");
    assert_int_equal(scores_count(reader.scores, SCORES_ALL_TIME), 4);

    const struct owner anna = scores_owner_at(reader.scores, SCORES_ALL_TIME, 0);
    assert_true(tries_has(scores_tries(reader.scores), maze, &anna));
    assert_false(tries_has(scores_tries(reader.scores), maze, &(struct owner){.name = ana}));
    assert_false(scores_can_claim(reader.scores, &ana));
    assert_true(scores_can_claim(reader.scores, &(struct name){.text = "bo"}));
    free(text);
}

static void check_rewriting(int format)
{
    size_t length;
    char *text = read_sample(format, &length);

    for (size_t at = strlen(HEADER); at < length;) {
        char line[LINE_MAX_BYTES];
        char fault[SCORE_FAULT_SIZE];
        struct score_event event;
        text_format(line, sizeof line, "%.*s", (int)strcspn(text + at, "\n"), text + at);
        if (strcmp(line, SCORE_LOG_HEADER) == 0) {
            at += sizeof SCORE_LOG_HEADER;
            continue;
        }
        assert_int_equal(score_line_parse(line, &event, fault), SCORE_LINE_OK);
        const struct bytes written = score_line_format(&event, line);
        assert_memory_equal(written.data, text + at, written.length);
        at += written.length;
    }
    free(text);
}

TEST(each_line_of_the_samples_is_written_as_it_was_read)
{
    check_rewriting(1);
    check_rewriting(2);
    check_rewriting(3);
}

static void check_cuts(int format)
{
    size_t length;
    char *text = read_sample(format, &length);
    size_t line_start = 0;

    for (size_t cut = 1; cut < length; cut++) {
        if (text[cut - 1] == '\n')
            line_start = cut;
        assert_true(load((struct bytes){text, cut}));
        assert_int_equal(reader.is_torn, cut != line_start && text[cut] != '\n');
        assert_int_equal(reader.stream.offset, line_start);
    }
    free(text);
}

TEST(cut_anywhere_a_file_loses_only_a_line_that_is_not_whole)
{
    check_cuts(1);
    check_cuts(2);
    check_cuts(3);
}

TEST(pieces_of_any_size_give_the_same_line_and_offset)
{
    char text[4 * LINE_MAX_BYTES];
    text_format(text, sizeof text, "AMAZENG-SCORES 1\r\n\n\r#%600s\r\n\r\n" ANA_WINS "\r\n2026",
                "");
    const size_t length = strlen(text);

    for (size_t size = 1; size <= length; size++) {
        assert_true(load_in_pieces(bytes_of(text), size));
        assert_true(reader.is_torn);
        assert_int_equal(reader.stream.lines_before, 6);
        assert_int_equal(reader.stream.offset, length - strlen("2026"));
        assert_row(SCORES_ALL_TIME, 0, "ana 1-0-0 1516");
    }
}

TEST(a_name_like_the_end_mark_does_not_make_a_cut_line_whole)
{
    assert_true(load(bytes_of(HEADER WHEN "ARENA 1 60000 ;")));
    assert_true(reader.is_torn);
    assert_int_equal(scores_arena(reader.scores)->id, 0);
}

TEST(zeros_from_a_power_cut_are_a_torn_line)
{
    static const char *const WHOLE_AND_CUT[][2] = {
        {"", ""},
        {"", "AMAZENG-SC"},
        {HEADER ANA_WINS, ""},
        {HEADER ANA_WINS "\n", ""},
        {HEADER ANA_WINS "\n", WHEN "WIN b"},
    };
    for (size_t i = 0; i < COUNT_OF(WHOLE_AND_CUT); i++) {
        const char *whole = WHOLE_AND_CUT[i][0];
        char text[4096] = "";

        text_format(text, sizeof text, "%s%s", whole, WHOLE_AND_CUT[i][1]);
        for (size_t size = 1; size <= sizeof text; size *= 16) {
            assert_true(load_in_pieces((struct bytes){text, sizeof text}, size));
            assert_true(reader.is_torn);
            assert_int_equal(reader.whole_length, strlen(whole));
            assert_int_equal(scores_count(reader.scores, SCORES_ALL_TIME), *whole ? 2 : 0);
        }
    }
}

TEST(zeros_before_the_end_are_damage)
{
    static const char IN_THE_MIDDLE[] = HEADER "\0\0\0" ANA_WINS "\n" ANA_WINS "\n";
    static const char BINARY[4096] = {[4000] = 'x'};

    assert_false(load((struct bytes){IN_THE_MIDDLE, sizeof IN_THE_MIDDLE - 1}));
    assert_string_equal(reader.fault, "the line holds zero bytes");
    assert_false(load((struct bytes){BINARY, sizeof BINARY}));
    assert_matches(reader.fault, "this is not a scores file*");
}

TEST(what_editors_do_changes_nothing)
{
    static const char *const SAVED[] = {
        HEADER ANA_WINS,
        "\xef\xbb\xbf" HEADER ANA_WINS "\n",
        "AMAZENG-SCORES 1\r\n" ANA_WINS "\r\n",
        "AMAZENG-SCORES 1\r" ANA_WINS "\r",
        "\n" HEADER "\n \t\n" ANA_WINS " \n\n  ",
        HEADER "# " WHEN "WIN cheat bo exit 900 - ;\n" ANA_WINS "\n# the end",
        HEADER "\xef\xbb\xbf" WHEN "WIN\xc2\xa0"
               "ana bo exit 24180 - ;\xc2\xa0\n",
        "amazeng-scores  1\n 2026-12-25t20:00:36z\twin  ana\tbo EXIT 24180 - ;\n",
    };
    for (size_t i = 0; i < COUNT_OF(SAVED); i++) {
        assert_true(load(bytes_of(SAVED[i])));
        assert_false(reader.is_torn);
        assert_int_equal(scores_count(reader.scores, SCORES_ALL_TIME), 2);
        assert_row(SCORES_ALL_TIME, 0, "ana 1-0-0 1516");
    }
}

TEST(races_of_an_arena_whose_start_was_deleted_give_no_points)
{
    assert_true(load(bytes_of(HEADER WHEN "ARENA 1 60000 ana ;\n" WHEN "WIN ana bo exit 9 2 ;\n")));
    assert_int_equal(scores_count(reader.scores, SCORES_ARENA), 0);
    assert_int_equal(scores_count(reader.scores, SCORES_TONIGHT), 2);
}

TEST(a_fault_has_its_line_and_its_cause)
{
    static const char *const CASES[][2] = {
        {"milk", "1: this is not a scores file*"},
        {"# my notes\n", "1: this is not a scores file*"},
        {ANA_WINS "\n", "1: this is not a scores file*"},
        {"AMAZENG-RACE 1 2026-12-25T10:44:13Z\n", "1: this is not a scores file*"},
        {"AMAZENG-SCORES 4\n", "1: the file is in format 4*"},
        {HEADER "AMAZENG-SCORES 4\n", "2: the file is in format 4*"},
        {HEADER WHEN "TRY 2026-02-29 glide ana ;\n", "2: \"2026-02-29\" is not a day *"},
        {HEADER WHEN "TRY 2026-12-25 fast ana ;\n", "2: \"fast\" is not classic or glide"},
        {HEADER WHEN "FINISH 2026-12-25 glide ana 9 x ;\n", "2: \"x\" is not a number of steps"},
        {"\xff\xfe" HEADER, "1: the file is in UTF-16*"},
        {HEADER "\r\n" WHEN "WIN ana bo exit\n" ANA_WINS, "3: *WIN winner loser how ms arena ;*"},
        {HEADER ANA_WINS ANA_WINS "\n", "2: the line must be *"},
        {HEADER "2026-02-29T20:00:36Z BELL 1 ;", "2: \"2026-02-29T20:00:36Z\" is not a time*"},
        {HEADER WHEN "LOSS ana bo ;\n", "2: \"LOSS\" is not WIN, *"},
        {HEADER WHEN "WIN a\033[m bo exit 9 - ;\n", "2: \"a[?][[]m\" is not a name*"},
        {HEADER WHEN "WIN Jos\xe9 bo exit 9 - ;\n", "2: \"Jos[?]\" is not UTF-8*"},
        {HEADER WHEN "WIN ana ANA exit 9 - ;\n", "2: *both names are the same"},
        {HEADER WHEN "WIN ana bo draw 9 - ;", "2: \"draw\" is not exit, *"},
        {HEADER WHEN "DRAW ana bo 9.5 - ;\n", "2: \"9.5\" is not a time in milliseconds"},
        {HEADER WHEN "DRAW ana bo 9 0 ;\n", "2: \"0\" is not the number of an arena"},
        {HEADER WHEN "WIN ana=1 Anna=1 exit 9 - ;\n", "2: *both names are the same"},
        {HEADER WHEN "WIN ana=01 bo exit 9 - ;\n", "2: \"ana=01\" is not *a guest like ana=12"},
        {HEADER WHEN "GUEST " SECRET " ana=1 - ;\n", "2: GUEST must be followed by a guest *"},
        {HEADER WHEN "GUEST ana=1 " SECRET "0 - ;\n", "2: a guest's secret is 32 hex digits"},
        {HEADER WHEN "GUEST ana=1 " SECRET " a=b ;\n", "2: a guest's claim is a name, or -"},
        {HEADER WHEN "ARENA 1 7200001 ana ;\n", "2: *at most 120 minutes"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char fault[LINE_MAX_BYTES];
        assert_false(load(bytes_of(CASES[i][0])));
        text_format(fault, sizeof fault, "%d: %s", (int)reader.stream.lines_before + 1,
                    reader.fault);
        assert_matches(fault, CASES[i][1]);
    }
}

TEST(a_timestamp_is_a_real_moment_since_1970)
{
    static const char *const UNREAL[] = {
        "1969-12-31T23:59:59.999Z", "2026-00-10T00:00:00Z", "2026-13-10T00:00:00Z",
        "2026-12-00T00:00:00Z",     "2100-02-29T00:00:00Z", "2026-12-10T24:00:00Z",
        "2026-12-10T00:60:00Z",     "2026-12-10T00:00:60Z",
    };
    millis date;

    for (size_t i = 0; i < COUNT_OF(UNREAL); i++)
        assert_false(timestamp_parse(UNREAL[i], &date));
    assert_true(timestamp_parse("2000-02-29t01:02:03.004z", &date));
    assert_int_equal(date, 951786123004);
    assert_string_equal(timestamp_format(date).text, "2000-02-29T01:02:03.004Z");
    assert_string_equal(timestamp_format(NEVER).text, "9999-12-31T23:59:59.999Z");
    assert_string_equal(day_at(date - date % DAY).text, "2000-02-29");
    assert_string_equal(day_at(date - date % DAY - 1).text, "2000-02-28");
}

static int free_scores(void **state)
{
    (void)state;
    scores_free(reader.scores);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_of_format_1_opens),
        cmocka_unit_test(the_sample_of_format_2_opens_with_its_last_two_days),
        cmocka_unit_test(the_sample_of_format_3_opens_with_a_claim_and_a_new_name),
        cmocka_unit_test(format_1_goes_on_as_format_2_and_a_name_keeps_its_first_time),
        cmocka_unit_test(each_line_of_the_samples_is_written_as_it_was_read),
        cmocka_unit_test(cut_anywhere_a_file_loses_only_a_line_that_is_not_whole),
        cmocka_unit_test(pieces_of_any_size_give_the_same_line_and_offset),
        cmocka_unit_test(a_name_like_the_end_mark_does_not_make_a_cut_line_whole),
        cmocka_unit_test(zeros_from_a_power_cut_are_a_torn_line),
        cmocka_unit_test(zeros_before_the_end_are_damage),
        cmocka_unit_test(what_editors_do_changes_nothing),
        cmocka_unit_test(races_of_an_arena_whose_start_was_deleted_give_no_points),
        cmocka_unit_test(a_fault_has_its_line_and_its_cause),
        cmocka_unit_test(a_timestamp_is_a_real_moment_since_1970),
    };
    return cmocka_run_group_tests(tests, NULL, free_scores);
}
