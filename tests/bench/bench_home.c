/* From starting the program to its home screen, with many records and with none. */
#include <poll.h>
#include <signal.h>
#include <stdlib.h>

#include "amazeng/archive.h"
#include "kit.h"
#include "support/scratch_state.h"

enum { RECORDS = 20000, STARTS = 51 };

static int64_t time_start(const char *variables, const char *shown)
{
    char command[LINE_MAX_BYTES];
    struct process home;

    text_format(command, sizeof command, "env TERM=xterm-256color LC_ALL=C.UTF-8 %s \"$AMAZENG\"",
                variables);
    const int64_t began = nanoseconds(CLOCK_MONOTONIC);
    process_start(&home, (struct launch){command, .rows = 24, .columns = 80});
    REQUIRE(wire_await_text(&home.output, shown));
    const int64_t time = nanoseconds(CLOCK_MONOTONIC) - began;
    process_finish(&home, SIGTERM);
    return time;
}

static double time_save(void)
{
    struct record record = tiny_race(SECOND, RACE_DEFAULT_PACE);
    struct record_fault fault;
    int64_t times[STARTS];

    for (uint32_t i = 0; i < STARTS; i++) {
        const int64_t began = nanoseconds(CLOCK_MONOTONIC);
        REQUIRE(archive_save(&record, i, &fault));
        times[i] = nanoseconds(CLOCK_MONOTONIC) - began;
    }
    transcript_free(&record.race);
    return (double)percentile(times, STARTS, 50) / MICROSECOND;
}

/* Under names of a person's choosing, which are never pruned. */
static void plant_records(void)
{
    for (int i = 0; i < RECORDS; i++) {
        char name[OS_FILE_NAME_SIZE];
        text_format(name, sizeof name, "kept-%d" RECORD_ENDING, i);
        scratch_state_plant(name, SECOND, RACE_DEFAULT_PACE);
    }
}

static void await_index(void)
{
    const millis limit = clock_now() + PATIENCE;
    for (uint32_t races; !archive_count(&races); poll(NULL, 0, 10))
        REQUIRE(clock_now() < limit);
}

int main(void)
{
    int64_t many[STARTS];
    int64_t none[STARTS];

    scratch_state_open();
    const double save_among_few = time_save();
    scratch_state_close();

    scratch_state_open();
    plant_records();
    const double first = (double)time_start("", "Settings") / MICROSECOND;
    await_index();
    for (size_t i = 0; i < STARTS; i++) {
        many[i] = time_start("", "20000 races");
        none[i] = time_start("XDG_STATE_HOME=/nonexistent", "none yet");
    }
    const double floor = (double)percentile(none, STARTS, 50) / MICROSECOND;
    report_heading("with 20,000 records", "20,000", "few or none");
    report_ratio("start to home screen, median", "us",
                 (double)percentile(many, STARTS, 50) / MICROSECOND, floor, 2);
    report_ratio("the first start, before they are indexed", "us", first, floor, 0);
    report_ratio("saving a race, median", "us", time_save(), save_among_few, 2);
    scratch_state_close();
    return 0;
}
