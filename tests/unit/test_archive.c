/* Records on disk: which are kept, and which is the best. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "support/check.h"
#include "support/fixtures.h"
#include "support/scratch_state.h"

enum { PACE = RACE_DEFAULT_PACE, KEPT = RECORD_NEWEST_KEPT };

static struct archive *archive;
static const char *folder;
static struct save_outcome outcome;

static int set_up(void **state)
{
    (void)state;
    archive = scratch_state_open();
    folder = archive->folder.path;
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
    outcome = archive_save(archive, &record, microseconds++);
    transcript_free(&record.race);
    return outcome.is_saved;
}

/* The best that a new race with this time is compared with. */
static millis best_before(uint32_t ms)
{
    assert_true(save_and_free(tiny_race(ms, PACE)) && outcome.is_compared);
    return outcome.best_before;
}

static const char *path_of(const char *name)
{
    static char path[OS_PATH_SIZE];
    REQUIRE(file_join(folder, name, path));
    return path;
}

static bool has_file(const char *name)
{
    return file_exists(path_of(name));
}

static size_t files(void)
{
    struct file_name *names;
    size_t count;
    assert_true(folder_list(folder, RECORD_ENDING, &names, &count));
    free(names);
    return count;
}

static void assert_home_says(const char *expected)
{
    struct rules rules = rules_default();
    struct label line;

    rules_set(&rules, RULE_SIZE, "2x2");
    archive_start_update(archive);
    while (archive_continue_update(archive))
        continue;
    archive_status_line(archive, &rules, &line);
    assert_string_equal(line.text, expected);
}

/* The oldest is the best, at 1 s. */
static void fill_folder(void)
{
    for (uint32_t i = 0; i < KEPT; i++)
        scratch_state_plant(scratch_name(i).text, 1000 + i, PACE);
}

static struct record friends_race(uint32_t ms)
{
    struct record record = tiny_race(ms, PACE);
    record.race.match.names[SEAT_0] = (struct name){.text = "cy"};
    return record;
}

TEST(the_newest_and_the_best_are_kept_until_the_best_is_beaten)
{
    assert_home_says("none yet");
    assert_false(file_exists(folder));
    fill_folder();
    assert_home_says("200 races, best 1.00 s");

    assert_true(save_and_free(tiny_race(5000, PACE)) && save_and_free(tiny_race(5000, PACE)));
    assert_true(has_file(scratch_name(0).text) && !has_file(scratch_name(1).text));
    assert_home_says("201 races, best 1.00 s");

    assert_true(save_and_free(tiny_race(900, PACE)));
    assert_true(!has_file(scratch_name(0).text) && has_file(scratch_name(3).text));
    assert_int_equal(files(), KEPT);
    assert_home_says("200 races, best 0.90 s");
}

TEST(under_a_bound_the_oldest_go_first_and_the_bests_last)
{
    archive->max_bytes = (size_t)4 * ARCHIVE_BLOCK_BYTES;
    fill_folder();
    assert_true(save_and_free(tiny_race(5000, PACE)));
    assert_true(has_file(scratch_name(0).text) && has_file(scratch_name(KEPT - 2).text));
    assert_int_equal(files(), 4);

    for (uint32_t pace = 1; pace <= 3; pace++)
        assert_true(save_and_free(tiny_race(5000, pace)) && has_file(scratch_name(0).text));
    assert_true(save_and_free(tiny_race(5000, 4)) && !has_file(scratch_name(0).text));
    assert_int_equal(files(), 4);
}

TEST(under_a_bound_a_huge_race_is_not_saved_and_costs_no_other)
{
    archive->max_bytes = 400;
    scratch_state_plant(scratch_name(0).text, 1000, PACE);
    assert_false(save_and_free(tiny_race(5000, PACE)));
    assert_matches(outcome.fault.reason, "*too large*");
    assert_true(files() == 1 && has_file(scratch_name(0).text));
}

TEST(a_record_is_read_only_once)
{
    scratch_state_plant("best.race", 1000, PACE);
    scratch_state_plant("other.race", 2000, PACE);
    assert_home_says("2 races, best 1.00 s");
    assert_int_equal(truncate(path_of("other.race"), 0), 0);
    assert_true(save_and_free(tiny_race(3000, PACE)));
    assert_home_says("3 races, best 1.00 s");
}

TEST(files_that_others_add_or_remove_are_noticed_at_the_next_save)
{
    assert_int_equal(best_before(3000), NEVER);
    scratch_state_plant(scratch_name(0).text, 2000, PACE);
    assert_int_equal(best_before(4000), 2000);
    assert_true(file_remove(folder, scratch_name(0).text));
    assert_int_equal(best_before(4000), 3000);
}

TEST(a_friends_record_costs_no_record_and_no_best)
{
    fill_folder();
    scratch_state_plant_record("0 from cy.race", friends_race(500));
    assert_int_equal(best_before(5000), 1000);
    assert_true(has_file(scratch_name(0).text) && has_file(scratch_name(1).text));
    assert_home_says("202 races, best 1.00 s");
}

TEST(a_friends_record_is_not_the_best_of_a_first_race)
{
    scratch_state_plant_record("from cy.race", friends_race(500));
    assert_int_equal(best_before(5000), NEVER);
}

TEST(a_friends_record_under_a_name_that_their_game_gave_removes_no_best)
{
    fill_folder();
    scratch_state_plant_record(scratch_name(KEPT).text, friends_race(500));
    assert_true(save_and_free(tiny_race(5000, PACE)));
    assert_true(has_file(scratch_name(0).text));
}

TEST(a_renamed_record_is_still_a_best_and_displaces_none)
{
    fill_folder();
    scratch_state_plant("keep me.race", 500, PACE);
    assert_int_equal(best_before(5000), 500);
    assert_true(has_file(scratch_name(0).text));
}

TEST(a_race_is_kept_although_the_clock_is_behind)
{
    struct record record = tiny_race(5000, PACE);

    fill_folder();
    text_format(record.date, sizeof record.date, "2001-01-01T00:00:00Z");
    assert_true(save_and_free(record));
    assert_int_equal(files(), KEPT + 1);
}

TEST(a_retry_that_is_no_best_is_still_kept)
{
    struct record retry = tiny_race(2000, PACE);

    fill_folder();
    retry.race.match.chosen_seed = true;
    scratch_state_plant_record(scratch_name(1).text, retry);
    for (int i = 0; i < 3; i++)
        assert_int_equal(best_before(5000), 1000);
    assert_true(has_file(scratch_name(1).text) && !has_file(scratch_name(2).text));
}

TEST(a_name_that_only_resembles_the_games_is_a_renamed_record)
{
    static const char *const NAMES[] = {"2000-01-01T000000-000000-holidays.race",
                                        "2000-01-01T000000-000000-0.race"};

    fill_folder();
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        scratch_state_plant(NAMES[i], 9000, PACE);
    assert_true(save_and_free(tiny_race(5000, PACE)));
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        assert_true(has_file(NAMES[i]));
}

static void ignore_signal(int signal)
{
    (void)signal;
}

/* The child holds the lock, and sends signals until it ends. The parent must then have the lock. */
TEST(a_signal_does_not_end_the_wait_for_a_folders_lock)
{
    enum { SIGNALS = 50, NANOS_BETWEEN = 1000 * 1000 };
    const struct sigaction without_restart = {.sa_handler = ignore_signal};
    const int childs_lock = folder_lock(folder);

    assert_int_equal(sigaction(SIGWINCH, &without_restart, NULL), 0);
    const pid_t child = fork();
    if (child == 0) {
        for (int i = 0; i < SIGNALS; i++) {
            kill(getppid(), SIGWINCH);
            nanosleep(&(struct timespec){.tv_nsec = NANOS_BETWEEN}, NULL);
        }
        _exit(0);
    }
    close(childs_lock);

    const int lock = folder_lock(folder);
    const int other = open(folder, O_RDONLY);
    system_wait_for_child(child);
    assert_int_equal(waitpid(child, NULL, WNOHANG), -1);
    assert_int_equal(flock(other, LOCK_SH | LOCK_NB), -1);
    close(other);
    close(lock);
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
    assert_matches(outcome.fault.reason, "*reason for the result*");

    record = tiny_race(1000, PACE);
    record.race.out_of_memory = true;
    assert_false(save_and_free(record));
    assert_string_equal(outcome.fault.reason, "out of memory");
    assert_int_equal(files(), 0);
}

TEST(a_draft_goes_once_nobody_is_writing)
{
    scratch_state_plant(".draft-killed", 1000, PACE);
    const int writer = open(folder, O_RDONLY);
    assert_int_equal(flock(writer, LOCK_SH), 0);
    assert_true(save_and_free(tiny_race(1000, PACE)));
    assert_true(has_file(".draft-killed"));
    close(writer);
    assert_true(save_and_free(tiny_race(1000, PACE)));
    assert_false(has_file(".draft-killed"));
}

TEST(twenty_clients_save_at_once)
{
    enum { CLIENTS = 20 };
    int status;

    for (uint32_t i = 0; i < KEPT; i++)
        scratch_state_plant(scratch_name(i).text, 9000 - i, PACE);
    assert_true(archive_update(archive));
    for (uint32_t i = 0; i < CLIENTS; i++)
        if (fork() == 0)
            _exit(!save_and_free(tiny_race(1000 + 10 * i, PACE)));
    for (int i = 0; i < CLIENTS; i++)
        assert_true(wait(&status) > 0 && status == 0);
    assert_int_equal(files(), KEPT);
    assert_true(!has_file(scratch_name(CLIENTS - 1).text) && has_file(scratch_name(CLIENTS).text));
    assert_home_says("200 races, best 1.00 s");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DISK_TEST(the_newest_and_the_best_are_kept_until_the_best_is_beaten),
        DISK_TEST(under_a_bound_the_oldest_go_first_and_the_bests_last),
        DISK_TEST(under_a_bound_a_huge_race_is_not_saved_and_costs_no_other),
        DISK_TEST(a_record_is_read_only_once),
        DISK_TEST(files_that_others_add_or_remove_are_noticed_at_the_next_save),
        DISK_TEST(a_friends_record_costs_no_record_and_no_best),
        DISK_TEST(a_friends_record_is_not_the_best_of_a_first_race),
        DISK_TEST(a_friends_record_under_a_name_that_their_game_gave_removes_no_best),
        DISK_TEST(a_renamed_record_is_still_a_best_and_displaces_none),
        DISK_TEST(a_race_is_kept_although_the_clock_is_behind),
        DISK_TEST(a_retry_that_is_no_best_is_still_kept),
        DISK_TEST(a_name_that_only_resembles_the_games_is_a_renamed_record),
        DISK_TEST(a_signal_does_not_end_the_wait_for_a_folders_lock),
        DISK_TEST(a_race_without_a_step_of_ones_own_takes_no_place),
        DISK_TEST(what_would_not_open_is_not_saved),
        DISK_TEST(a_draft_goes_once_nobody_is_writing),
        DISK_TEST(twenty_clients_save_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
