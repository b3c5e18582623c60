/* The home screen and a save, in a usual folder of records and in one ten times as large. */
#include <signal.h>
#include <stdlib.h>

#include "kit.h"
#include "support/scratch_state.h"

#define NO_RECORDS "XDG_STATE_HOME=/nonexistent "

enum { USUAL = RECORD_NEWEST_KEPT, LARGE = 10 * USUAL, RUNS = 21, UNNOTICED_US = 50000 };

/* Medians, in microseconds. */
struct times {
    double home, home_without_records, baseline, all_read, save;
};

static int64_t time_start(const char *launch, const char *shown)
{
    char command[LINE_MAX_BYTES];
    struct process home;

    text_format(command, sizeof command, "env TERM=xterm-256color LC_ALL=C.UTF-8 %s", launch);
    const int64_t began = nanoseconds(CLOCK_MONOTONIC);
    process_start(&home, (struct launch){command, .rows = 24, .columns = 80});
    REQUIRE(wire_await_text(&home.output, shown));
    const int64_t time = nanoseconds(CLOCK_MONOTONIC) - began;
    process_finish(&home, SIGTERM);
    return time;
}

static int64_t time_save(struct archive *archive, uint32_t number)
{
    struct record record = tiny_race(SECOND, RACE_DEFAULT_PACE);
    const int64_t began = nanoseconds(CLOCK_MONOTONIC);

    REQUIRE(archive_save(archive, &record, number).is_saved);
    const int64_t time = nanoseconds(CLOCK_MONOTONIC) - began;
    transcript_free(&record.race);
    return time;
}

/* A real race in a maze of the default size, under names that are never removed. */
static void plant_records(int count)
{
    static const struct archive SAMPLES = {.folder.path = "tests/data"};

    for (int i = 0; i < count; i++) {
        char name[OS_FILE_NAME_SIZE];
        struct stored_fault fault;
        struct record record;

        REQUIRE(archive_load(&SAMPLES, "format-1.race", &record, &fault));
        text_format(name, sizeof name, "kept-%d" RECORD_ENDING, i);
        scratch_state_plant_record(name, record);
    }
}

static double median(int64_t times[RUNS])
{
    return (double)percentile(times, RUNS, 50) / MICROSECOND;
}

static struct times measure(int count)
{
    struct archive *archive = scratch_state_open();
    int64_t home[RUNS];
    int64_t none[RUNS];
    int64_t baseline[RUNS] = {0};
    int64_t all_read[RUNS];
    int64_t save[RUNS];
    char counted[LABEL_SIZE];

    plant_records(count);
    text_format(counted, sizeof counted, "%d races", count);
    for (size_t i = 0; i < RUNS; i++) {
        home[i] = time_start("\"$AMAZENG\"", "Settings");
        none[i] = time_start(NO_RECORDS "\"$AMAZENG\"", "Settings");
        if (getenv("BASELINE"))
            baseline[i] = time_start(NO_RECORDS "\"$BASELINE\"", "Settings");
        all_read[i] = time_start("\"$AMAZENG\"", counted);
    }
    REQUIRE(archive_update(archive));
    for (uint32_t i = 0; i < RUNS; i++)
        save[i] = time_save(archive, i);
    scratch_state_close();
    return (struct times){median(home), median(none), median(baseline), median(all_read),
                          median(save)};
}

int main(void)
{
    const struct times usual = measure(USUAL);
    const struct times large = measure(LARGE);

    report_heading("start to home screen, median", "records", "none");
    report_ratio("with 200 records", "us", usual.home, usual.home_without_records, 2);
    report_ratio("with 2,000 records", "us", large.home, large.home_without_records, 2);
    if (getenv("BASELINE")) {
        report_heading("the same, beside an older release", "amazeng", "baseline");
        report_ratio("with no records", "us", usual.home_without_records, usual.baseline, 0);
    }
    report_heading("ten times the records, median", "2,000", "200");
    report_ratio("start until all are read", "us", large.all_read, usual.all_read, 10);
    report_ratio("saving a race", "us", large.save, usual.save, 10);
    report_limit("saving a race among 2,000", "us", large.save, UNNOTICED_US);
    return 0;
}
