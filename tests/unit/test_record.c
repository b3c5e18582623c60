#include <stdlib.h>

#include "amazeng/daily.h"
#include "amazeng/os.h"
#include "amazeng/race_files.h"
#include "amazeng/scene.h"
#include "support/check.h"

#define FIRST "AMAZENG-RACE 1 2026-12-25T10:00:00Z\n"
#define START FIRST "MATCH 7 0 ana bo size=2x2 countdown=3000 pace=30\nGO 1 4a0079f8\n"
#define STEPS "AT 0 0 1 1 500\nAT 1 0 1 1 600\nAT 0 1 1 2 812\n"
#define WHOLE START STEPS "RESULT 0 exit 812 1 0\n"

static struct record record;
static struct stored_fault fault;

static bool read_text(struct bytes text)
{
    transcript_free(&record.race);
    return record_read(text, &record, &fault);
}

static void assert_rewritten_as(struct bytes expected)
{
    struct buffer text = {0};
    assert_true(record_write(&record, &text));
    assert_int_equal(text.length, expected.length);
    assert_memory_equal(text.data, expected.data, expected.length);
    buffer_clear(&text);
}

/* Every later version must pass this, with the file as it is. */
TEST(the_sample_of_format_1_opens_and_a_cut_anywhere_is_noticed)
{
    size_t length;
    char *text = file_read("tests/data/format-1.race", RECORD_MAX_BYTES, &length);
    char sentence[OUTCOME_SIZE];

    assert_true(text && read_text((struct bytes){text, length}));
    outcome_sentence(&record.race, SEAT_NONE, sentence);
    assert_string_equal(sentence, "José beat 李明 in 4.12 s");
    assert_int_equal(record.race.count, 73);
    for (size_t cut = 0; cut < length - 1; cut++) {
        assert_false(read_text((struct bytes){text, cut}));
        if (cut >= strlen(FIRST))
            assert_matches(fault.reason, "*cut off*");
    }
    free(text);
}

TEST(what_mail_and_chat_do_to_blanks_changes_nothing)
{
    assert_true(read_text(
        bytes_of("\xef\xbb\xbf\r\n  amazeng-race\t1  2026-12-25t10:00:00z \r\n\r\n"
                 "MATCH 7 0 ana bo\xc2\xa0size=2x2 countdown=3000 pace=30  \rgo 1 4A0079F8\n"
                 " \t\n" STEPS "RESULT 0 exit 812 1 0")));
    assert_rewritten_as(bytes_of(WHOLE));
}

TEST(each_fault_is_named_with_its_line)
{
    static const struct {
        const char *text;
        size_t line;
        const char *reason;
    } CASES[] = {
        {" \n\n", 0, "*empty*"},
        {"%PDF-1.4\n", 1, "not a race record*"},
        {"\xff\xfeZ", 1, "*UTF-16*"},
        {"AMAZENG-RACE 2 whatever\n", 1, "*newer format*"},
        {"AMAZENG-RACE 1 yesterday\n", 1, "*date*"},
        {"AMAZENG-RACE 1 2026-19-39T29:00:00Z\n", 1, "*date*"},
        {"AMAZENG-RACE 1 2026-02-29T10:00:00Z\n", 1, "*date*"},
        {"AMAZENG-RACE 1 2026-00-10T10:00:00Z\n", 1, "*date*"},
        {"AMAZENG-RACE 1 2026-12-25T24:00:00Z\n", 1, "*date*"},
        {"AMAZENG-RACE 1 2026-12-25T10:00:61Z\n", 1, "*date*"},
        {FIRST "GO 1 4a0079f8\n", 2, "expected MATCH"},
        {FIRST "MATCH 7 0 ana bo size=2x3\nGO 1 4a0079f8\n", 3, "*checksum*"},
        {START "AT 0 1 0 1 500\nAT 0 1 1 2 600\n", 5, "*through a wall*"},
        {START "AT 0 0 2 1 500\n", 4, "*outside*"},
        {START "AT 0 0 1 2 500\n", 4, "*missing or repeated"},
        {START "AT 0 0 1 1 29\n", 4, "*pace*"},
        {START "AT 0 0 1 1 500\nAT 1 0 1 1 499\n", 5, "*backwards"},
        {START "AT 0 1 1 1 500 sync=1\n", 4, "*that many steps"},
        {START "AT 0 1 1 2 59 sync=1\n", 4, "*that time"},
        {START "RESULT 0 exit 812 1 0\n", 4, "*do not reach the exit"},
        {START STEPS "AT 1 1 1 2 900\n", 7, "*after the race was decided"},
        {START STEPS "RESULT 1 exit 812 0 1\n", 7, "*not the one that the steps give"},
        {START STEPS "RESULT 0 exit 700 1 0\n", 7, "*time*"},
        {START STEPS "RESULT 0 exit 812 5 0\n", 7, "*score*"},
        {WHOLE WHOLE, 8, "*after the RESULT"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(read_text(bytes_of(CASES[i].text)));
        assert_matches(fault.reason, CASES[i].reason);
        assert_int_equal(fault.line, CASES[i].line);
    }
}

TEST(a_ghost_needs_a_winner_whose_whole_walk_is_there)
{
    struct walk walk;

    assert_true(
        read_text(bytes_of(START "AT 0 0 1 1 500\nAT 0 0 1 1 500 sync=1\nAT 1 0 1 3 700 sync=1\n"
                                 "AT 0 1 1 2 812\nRESULT 0 exit 812 1 0\n")));
    assert_null(record_ghost(&record.race, SEAT_0, &walk));
    assert_true(walk.count == 2 && walk.steps[1].dir == DIR_RIGHT && walk.steps[1].at == 812);
    free(walk.steps);
    assert_matches(record_ghost(&record.race, SEAT_1, &walk), "*did not reach the exit");
    assert_matches(record_ghost(&record.race, SEAT_NONE, &walk), "*no winner");

    assert_true(read_text(
        bytes_of(START "AT 0 0 1 1 500 sync=1\nAT 0 1 1 2 812\nRESULT 0 exit 812 1 0\n")));
    assert_matches(record_ghost(&record.race, SEAT_0, &walk), "*steps were missed*");
}

TEST(daily_seeds_are_pinned)
{
    static const struct {
        const char *day;
        uint32_t seed;
    } DAYS[] = {{"2026-12-25", 2924642581}, {"2027-01-01", 980910710}, {"2028-02-29", 4163693633}};
    for (size_t i = 0; i < COUNT_OF(DAYS); i++) {
        struct rules rules;
        assert_true(rules_daily(DAYS[i].day, MODE_CLASSIC, &rules));
        assert_int_equal(rules.plan.seed, DAYS[i].seed);
    }
}

TEST(each_course_has_one_best)
{
    const struct summary races[] = {
        {.own_steps = 9, .own_ms = 500},
        {.own_steps = 9, .own_ms = 400, .match.rules.trial = true, .seed = 5},
        {.own_steps = 9, .own_ms = 400},
        {.own_steps = 9, .own_ms = 450, .match.rules.trial = true, .seed = 6},
        {.own_steps = 0},
        {.own_steps = 9, .own_ms = 900, .match.rules.fog = 1},
        {.own_steps = 9, .own_ms = 900, .match.chosen_seed = true, .seed = 1},
        {.own_steps = 9, .own_ms = 950, .match.chosen_seed = true, .seed = 2},
        {.own_steps = 9, .own_ms = 100, .match.chosen_seed = true, .seed = 3},
        {.own_steps = 9, .own_ms = 100, .match.rules.mode = MODE_GLIDE},
    };
    struct race_file files[COUNT_OF(races)];

    for (size_t i = 0; i < COUNT_OF(races); i++)
        files[i] = (struct race_file){{{(char)('a' + i)}}, true, .summary = races[i]};
    assert_true(race_files_rank(files, COUNT_OF(files)));
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        assert_int_equal(files[i].summary.is_best, i == 1 || i >= 5);
        assert_false(files[i].is_best_on_seed);
    }
}

TEST(a_remark_gives_the_difference_of_the_times_as_shown)
{
    struct label remark;

    assert_true(best_remark(12999, 14200, &remark));
    assert_string_equal(remark.text, "Personal best, by 1.21 s");
    assert_false(best_remark(15001, 14209, &remark));
    assert_string_equal(remark.text, "0.80 s off your best of 14.20 s");
    assert_false(best_remark(14201, 14209, &remark));
    assert_matches(remark.text, "Level with *");
    assert_true(best_remark(14201, NEVER, &remark));
}

TEST(the_loser_of_a_trial_is_told_their_own_time)
{
    char sentence[OUTCOME_SIZE];

    assert_true(read_text(bytes_of(
        FIRST "MATCH 7 0 ana bo size=2x2 countdown=0 pace=30 trial=1 bot=ghost\nGO 1 4a0079f8\n"
              "AT 1 0 1 1 100\nAT 1 1 1 2 209\nAT 0 0 1 1 500\nAT 0 1 1 2 811\n"
              "RESULT 1 exit 811 0 1\n")));
    outcome_sentence(&record.race, SEAT_0, sentence);
    assert_string_equal(sentence, "You got out in 0.81 s, 0.61 s behind bo's ghost");
    outcome_sentence(&record.race, SEAT_NONE, sentence);
    assert_string_equal(sentence, "bo's ghost beat ana in 0.20 s");
}

#define GLIDE                                                                                      \
    FIRST "MATCH 7 0 ana bo size=2x2 countdown=0 pace=30 mode=glide needs=mode\nGO 1 4a0079f8\n"

TEST(a_glide_record_is_held_to_glides_speed_and_one_without_a_mode_is_not)
{
    assert_true(
        read_text(bytes_of(GLIDE "AT 0 0 1 1 120\nAT 0 1 1 2 240\nRESULT 0 exit 240 1 0\n")));
    assert_false(read_text(bytes_of(GLIDE "AT 0 0 1 1 120\nAT 0 1 1 2 239\n")));
    assert_matches(fault.reason, "*pace*");
    assert_false(read_text(bytes_of(GLIDE "AT 0 1 1 2 239 sync=1\n")));
    assert_matches(fault.reason, "*that time");
    assert_true(read_text(bytes_of(START "AT 0 0 1 1 30\nAT 0 1 1 2 60\nRESULT 0 exit 60 1 0\n")));
}

static void shuffle(struct transcript *race, enum seat seat, uint32_t from, uint32_t to,
                    uint32_t ms)
{
    for (uint32_t count = from; count <= to; count++)
        transcript_add(race, &(struct step){seat, .y = count % 2, .count = count, .ms = ms});
}

TEST(a_rival_who_shuffles_for_ever_costs_only_their_own_steps)
{
    struct buffer text = {0};
    struct walk walk;

    assert_true(read_text(bytes_of(FIRST "MATCH 7 0 ana bo size=2x2 countdown=0 pace=0\n"
                                         "GO 1 4a0079f8\nRESULT 0 forfeit 0 1 0\n")));
    shuffle(&record.race, SEAT_1, 1, 500000, 1);
    shuffle(&record.race, SEAT_0, 1, 3, 2);
    shuffle(&record.race, SEAT_1, 500001, 999999, 3);
    transcript_add(&record.race, &(struct step){SEAT_0, 1, 1, 4, 5, false});
    record.race.result = (struct result){SEAT_0, ENDING_EXIT, 5, .wins = {1, 0}};

    assert_int_equal(record.race.count, TRANSCRIPT_RIVAL_STEPS + 4);
    assert_true(record_write_checked(&record, &text, &fault));
    assert_null(record_ghost(&record.race, SEAT_0, &walk));
    assert_int_equal(walk.count, 4);
    free(walk.steps);
    buffer_clear(&text);
}

TEST(a_stored_record_opens_whole_whoever_took_its_steps)
{
    struct buffer text = {0};

    assert_true(read_text(bytes_of(FIRST "MATCH 7 0 ana bo size=2x2 countdown=0 pace=0\n"
                                         "GO 1 4a0079f8\nRESULT 0 forfeit 0 1 0\n")));
    for (uint32_t count = 1; count <= 2 * TRANSCRIPT_RIVAL_STEPS; count++)
        transcript_append(&record.race, &(struct step){SEAT_1, .y = count % 2, .count = count});
    assert_true(record_write(&record, &text) && read_text(buffer_bytes(&text)));
    assert_int_equal(record.race.count, 2 * TRANSCRIPT_RIVAL_STEPS);
    buffer_clear(&text);
}

TEST(a_replay_plays_pauses_speeds_up_and_steps_both_ways)
{
    static struct replay replay;

    assert_true(read_text(bytes_of(WHOLE)) && replay_start(&replay, &record.race, 0));
    replay_control(&replay, REPLAY_FASTER, 0);
    assert_int_equal(replay_deadline(&replay), 250);
    replay_control(&replay, REPLAY_PAUSE, 250);
    replay_tick(&replay, MINUTE);
    assert_true(replay.shown == 1 && replay_deadline(&replay) == NEVER);
    replay_control(&replay, REPLAY_FORWARD, MINUTE);
    assert_int_equal(scene_position(&replay.scene, SEAT_1), 2);
    replay_control(&replay, REPLAY_BACK, MINUTE);
    assert_true(scene_position(&replay.scene, SEAT_1) == MAZE_START && replay.clock == 500);
    replay_control(&replay, REPLAY_PAUSE, MINUTE);
    replay_tick(&replay, MINUTE + 156);
    assert_int_equal(replay.scene.stage, STAGE_OVER);
    scene_free(&replay.scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_of_format_1_opens_and_a_cut_anywhere_is_noticed),
        cmocka_unit_test(what_mail_and_chat_do_to_blanks_changes_nothing),
        cmocka_unit_test(each_fault_is_named_with_its_line),
        cmocka_unit_test(a_ghost_needs_a_winner_whose_whole_walk_is_there),
        cmocka_unit_test(daily_seeds_are_pinned),
        cmocka_unit_test(each_course_has_one_best),
        cmocka_unit_test(a_remark_gives_the_difference_of_the_times_as_shown),
        cmocka_unit_test(the_loser_of_a_trial_is_told_their_own_time),
        cmocka_unit_test(a_glide_record_is_held_to_glides_speed_and_one_without_a_mode_is_not),
        cmocka_unit_test(a_rival_who_shuffles_for_ever_costs_only_their_own_steps),
        cmocka_unit_test(a_stored_record_opens_whole_whoever_took_its_steps),
        cmocka_unit_test(a_replay_plays_pauses_speeds_up_and_steps_both_ways),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
