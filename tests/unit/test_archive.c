/* Records on disk: what is kept, and the index that says so. */
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "amazeng/archive.h"
#include "amazeng/overview.h"
#include "support/check.h"
#include "support/process.h"
#include "support/scratch_state.h"

enum { PACE = RACE_DEFAULT_PACE, KEPT = RECORD_NEWEST_KEPT, POLL_INTERVAL = 10 };

static const char *folder;
static struct record_fault fault;

static int set_up(void **state)
{
    (void)state;
    folder = scratch_state_open();
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    scratch_state_close();
    return 0;
}

#define DISK_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

static bool save_and_free(struct record record)
{
    static uint32_t microseconds;
    const bool saved = archive_save(&record, microseconds++, &fault);
    transcript_free(&record.race);
    return saved;
}

static bool has_file(const char *name)
{
    char path[OS_PATH_SIZE];
    return file_join(folder, name, path) && file_exists(path);
}

static size_t files(void)
{
    struct file_name *names;
    size_t count;
    assert_true(archive_names(&names, &count));
    free(names);
    return count;
}

/* Old records go in the background, and the home screen can be right before they have gone. */
static void assert_files_come_to(size_t expected)
{
    const millis limit = clock_now() + PATIENCE;

    while (files() != expected && clock_now() < limit)
        poll(NULL, 0, POLL_INTERVAL);
    assert_int_equal(files(), expected);
}

/* The index may be being made in the background. */
static void assert_home_says(const char *expected)
{
    const millis limit = clock_now() + PATIENCE;
    struct rules rules = rules_default();
    char line[OVERVIEW_SIZE];

    rules_set(&rules, RULE_SIZE, "2x2");
    for (overview_races(&rules, line); strcmp(line, expected) != 0 && clock_now() < limit;
         overview_races(&rules, line))
        poll(NULL, 0, POLL_INTERVAL);
    assert_string_equal(line, expected);
}

TEST(the_newest_and_the_best_are_kept_until_the_best_is_beaten)
{
    assert_home_says("none yet");
    assert_false(file_exists(folder));
    for (uint32_t i = 0; i < KEPT; i++)
        scratch_state_plant(scratch_name(i).text, 1000 + i, PACE);
    assert_home_says("200 races, best 1.00 s");

    assert_true(save_and_free(tiny_race(5000, PACE)) && save_and_free(tiny_race(5000, PACE)));
    assert_true(has_file(scratch_name(0).text) && !has_file(scratch_name(1).text));
    assert_home_says("201 races, best 1.00 s");

    assert_true(save_and_free(tiny_race(900, PACE)));
    assert_true(!has_file(scratch_name(0).text) && has_file(scratch_name(3).text));
    assert_int_equal(files(), KEPT);
    assert_home_says("200 races, best 0.90 s");
}

/* A file's content changes without its folder's time, so only reading it again would notice. */
TEST(a_save_does_not_read_the_folder_again)
{
    char path[OS_PATH_SIZE];

    scratch_state_plant("best.race", 1000, PACE);
    scratch_state_plant("other.race", 2000, PACE);
    assert_home_says("2 races, best 1.00 s");
    assert_true(file_join(folder, "other.race", path) && truncate(path, 0) == 0);
    assert_true(save_and_free(tiny_race(3000, PACE)));
    assert_home_says("3 races, best 1.00 s");
}

TEST(changes_by_hand_are_noticed_and_a_large_folder_is_read_in_the_background)
{
    char index[OS_PATH_SIZE];

    for (uint32_t i = 0; i < 2 * KEPT; i++)
        scratch_state_plant(scratch_name(i).text, 3000, PACE + i % (KEPT + 100));
    assert_home_says("400 races, best 3.00 s");
    scratch_state_plant("from a friend.race", 2000, PACE);
    assert_home_says("400 races, best 2.00 s");
    assert_files_come_to((size_t)2 * KEPT);
    assert_false(has_file(scratch_name(0).text));
    assert_true(file_remove(folder, "from a friend.race"));
    assert_home_says("399 races, best 3.00 s");

    assert_true(file_join(folder, "index", index) && file_write(index, "recent", bytes_of("junk")));
    assert_home_says("399 races, best 3.00 s");
}

TEST(a_race_without_a_step_of_ones_own_takes_no_place)
{
    struct record record = tiny_race(1000, PACE);
    record.race.match.seat = SEAT_1;
    assert_true(save_and_free(record));
    assert_false(file_exists(folder));
}

TEST(what_would_not_open_is_not_saved)
{
    struct record record = tiny_race(1000, PACE);
    record.race.result.ending = ENDING_UNKNOWN;
    assert_false(save_and_free(record));
    assert_matches(fault.reason, "*reason for the result*");

    record = tiny_race(1000, PACE);
    record.race.out_of_memory = true;
    assert_false(save_and_free(record));
    assert_string_equal(fault.reason, "out of memory");
    assert_int_equal(files(), 0);
}

TEST(a_draft_goes_once_nobody_is_writing)
{
    scratch_state_plant(".draft-killed", 1000, PACE);
    const int writer = folder_lock(folder, LOCK_SHARED);
    archive_refresh();
    assert_true(has_file(".draft-killed"));
    folder_unlock(writer);
    assert_true(save_and_free(tiny_race(1000, PACE)));
    assert_false(has_file(".draft-killed"));
}

TEST(twenty_clients_save_at_once)
{
    enum { CLIENTS = 20 };
    int status;

    for (uint32_t i = 0; i < KEPT; i++)
        scratch_state_plant(scratch_name(i).text, 9000 - i, PACE);
    archive_refresh();
    for (uint32_t i = 0; i < CLIENTS; i++)
        if (fork() == 0)
            _exit(!save_and_free(tiny_race(1000 + 10 * i, PACE)));
    for (int i = 0; i < CLIENTS; i++)
        assert_true(wait(&status) > 0 && status == 0);
    assert_files_come_to(KEPT);
    assert_true(!has_file(scratch_name(CLIENTS - 1).text) && has_file(scratch_name(CLIENTS).text));
    assert_home_says("200 races, best 1.00 s");
}

TEST(the_sample_of_the_index_opens_and_a_cut_anywhere_is_noticed)
{
    static struct recent recent;
    size_t length;
    char *text = file_read("tests/data/recent-1.txt", RECENT_MAX_BYTES, &length);

    assert_true(text && recent_read((struct bytes){text, length}, &recent));
    assert_true(recent.races == 3 && recent_has(&recent, "2026-12-25T100012-234200-5b1d48c2.race"));
    for (size_t cut = 0; cut < length - 1; cut++)
        assert_false(recent_read((struct bytes){text, cut}, &recent));
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DISK_TEST(the_newest_and_the_best_are_kept_until_the_best_is_beaten),
        DISK_TEST(a_save_does_not_read_the_folder_again),
        DISK_TEST(changes_by_hand_are_noticed_and_a_large_folder_is_read_in_the_background),
        DISK_TEST(a_race_without_a_step_of_ones_own_takes_no_place),
        DISK_TEST(what_would_not_open_is_not_saved),
        DISK_TEST(a_draft_goes_once_nobody_is_writing),
        DISK_TEST(twenty_clients_save_at_once),
        DISK_TEST(the_sample_of_the_index_opens_and_a_cut_anywhere_is_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
