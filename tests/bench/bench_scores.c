/* How long a server takes to start on a large scores file, and how much memory it then holds. */
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "amazeng/os.h"
#include "amazeng/score_log.h"
#include "kit.h"

enum { FEW_RESULTS = 100000, MANY_RESULTS = 1000000, CLUB = 1000, RUNS = 3 };

struct start {
    double seconds;
    double kibibytes;
};

/* A race every ten seconds. Each name comes up in turn, against a rival drawn at random. */
static void write_results(FILE *file, uint32_t results, uint32_t names)
{
    struct rng rng = {1};

    REQUIRE(fputs(SCORE_LOG_HEADER "\n", file) >= 0);
    for (uint32_t i = 0; i < results; i++) {
        struct score_event event = {.date = 10 * SECOND * i, .race.ms = 24180};
        char line[LINE_MAX_BYTES];
        text_format(event.race.owners[0].name.text, NAME_SIZE, "player%u", i % names);
        text_format(event.race.owners[1].name.text, NAME_SIZE, "player%u",
                    (i + 1 + rng_below(&rng, names - 1)) % names);
        REQUIRE(fputs(score_line_format(&event, line).data, file) >= 0);
    }
}

/* Every name tries and finishes each day's maze. */
static void write_tries(FILE *file, uint32_t lines, uint32_t names)
{
    struct rng rng = {1};

    REQUIRE(fputs(SCORE_LOG_HEADER "\n1970-01-01T00:00:00Z DRAW a b 1 - ;\n", file) >= 0);
    for (uint32_t i = 0; i < lines; i++) {
        const int day = (int)(i / 2 / names);
        struct score_event event = {
            i % 2 ? SCORE_EVENT_FINISH : SCORE_EVENT_TRY, day * DAY,
            .try = {{.day = day}, .ms = rng_below(&rng, MINUTE), .steps = 70}};
        char line[LINE_MAX_BYTES];
        text_format(event.try.owner.name.text, NAME_SIZE, "player%u", i / 2 % names);
        REQUIRE(fputs(score_line_format(&event, line).data, file) >= 0);
    }
}

/* Until the first page of the all-time table has come, so that sorting it counts. */
static struct start start_once(const char *path)
{
    char options[OS_PATH_SIZE];
    struct process server;
    struct wire wire;

    text_format(options, sizeof options, "--scores %s", path);
    const int64_t began = nanoseconds(CLOCK_MONOTONIC);
    process_start_server(&server, options);
    wire_connect(&wire, server.port);
    wire_say(&wire, "SHOW all-time\n");
    REQUIRE(*wire_await(&wire, "ROW 1 "));

    const struct start start = {(double)(nanoseconds(CLOCK_MONOTONIC) - began) / NANOSECONDS,
                                (double)process_figure(&server, "VmHWM")};
    wire_close(&wire);
    process_finish(&server, SIGKILL);
    return start;
}

static struct start quickest_start(void (*write)(FILE *, uint32_t, uint32_t), uint32_t lines,
                                   uint32_t names)
{
    char path[] = "/tmp/amazeng-bench-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "w");

    REQUIRE(file);
    write(file, lines, names);
    REQUIRE(fclose(file) == 0);

    struct start best = start_once(path);
    for (int run = 1; run < RUNS; run++) {
        const struct start start = start_once(path);
        if (start.seconds < best.seconds)
            best = start;
    }
    unlink(path);
    return best;
}

int main(void)
{
    const struct start few = quickest_start(write_results, FEW_RESULTS, CLUB);
    const struct start many = quickest_start(write_results, MANY_RESULTS, CLUB);
    const struct start full = quickest_start(write_results, MANY_RESULTS, SCORES_MAX_NAMES);
    const struct start daily = quickest_start(write_tries, MANY_RESULTS, CLUB);

    report_heading("starting on a scores file of 1,000 names", "1,000,000", "100,000");
    report_ratio("time for each result", "ns", many.seconds * NANOSECONDS / MANY_RESULTS,
                 few.seconds * NANOSECONDS / FEW_RESULTS, 1.5);
    report_ratio("most memory", "KiB", many.kibibytes, few.kibibytes, 1.1);
    report_heading("starting on 1,000,000 results", "100,000 names", "1,000 names");
    report_ratio("time", "ms", full.seconds * SECOND, many.seconds * SECOND, 0);
    report_ratio("most memory", "KiB", full.kibibytes, many.kibibytes, 0);
    report_heading("starting on 1,000,000 lines", "daily tries", "results");
    report_ratio("time", "ms", daily.seconds * SECOND, many.seconds * SECOND, 1.5);
    report_ratio("most memory", "KiB", daily.kibibytes, many.kibibytes, 1.25);
    return 0;
}
