/*
 * The client on a bare terminal, beside the floor, and beside an older release if BASELINE names
 * its program. They take turns, key by key.
 */
#include <poll.h>
#include <signal.h>
#include <stdlib.h>

#include "kit.h"

#define TERMINAL "env TERM=xterm-256color LC_ALL=C.UTF-8 "

enum { KEYS = 1000, QUIET_MS = 2 };
enum {
    BARE,
    NEAR,
    FAR,
    SCROLLING,
    BARE_LARGE,
    GROWN,
    OLD_NEAR,
    OLD_SCROLLING,
    OLD_GROWN,
    SUBJECTS
};

struct subject {
    bool floor;
    const char *size, *seed;
    uint16_t columns, rows;
    int delay; /* each way */
    bool is_baseline;
    struct process server, proxy, client;
    struct wire rival;
    char route[MAZE_MAX_CELLS];
    int64_t latencies[KEYS];
    size_t bytes, most_bytes;
};

static void start_on_terminal(struct subject *subject, const char *command)
{
    process_start(&subject->client,
                  (struct launch){command, .rows = subject->rows, .columns = subject->columns});
}

static void start(struct subject *subject)
{
    struct rules rules = rules_default();
    char command[LINE_MAX_BYTES];

    rules_set(&rules, RULE_SIZE, subject->size);
    rules_set(&rules, RULE_SEED, subject->seed);
    struct maze *maze = maze_build(&rules.plan);
    solve(maze, subject->route);
    free(maze);
    if (subject->floor) {
        start_on_terminal(subject, TERMINAL "\"$FLOORS/floor_marker\"");
        return;
    }

    text_format(command, sizeof command, "--size %s --seed %s --countdown 0 --pace 0 --timeout 600",
                subject->size, subject->seed);
    process_start_server(&subject->server, command);
    text_format(command, sizeof command, "\"$PROXY\" %d %d", subject->server.port, subject->delay);
    if (subject->delay > 0)
        process_start_listener(&subject->proxy, (struct launch){.command = command});
    wire_connect(&subject->rival, subject->server.port);
    wire_say(&subject->rival, "HELLO 1 bo\nPLAY\n");
    text_format(command, sizeof command,
                TERMINAL "\"$%s\" join 127.0.0.1:%d --name ana --no-record",
                subject->is_baseline ? "BASELINE" : "AMAZENG",
                subject->delay > 0 ? subject->proxy.port : subject->server.port);
    start_on_terminal(subject, command);
    REQUIRE(*wire_await(&subject->rival, "MATCH"));
    wire_say(&subject->rival, "READY\n");
}

static size_t read_until_quiet(struct wire *output, int quiet)
{
    size_t bytes = 0;
    output->next = output->length;
    while (poll(&(struct pollfd){output->fd, POLLIN, 0}, 1, quiet) == 1)
        bytes += wire_read(output).length;
    return bytes;
}

/* Along the route to a step short of the exit, back again, and so on. */
static char key_for(const struct subject *subject, size_t turn)
{
    const size_t length = strlen(subject->route) - 1;
    const size_t place = turn % (2 * length);
    return "wdsa"[place < length ? dir_of(subject->route[place])
                                 : opposite(dir_of(subject->route[2 * length - 1 - place]))];
}

static void press(struct subject *subject, size_t turn)
{
    struct wire *terminal = &subject->client.output;
    const char key = key_for(subject, turn);

    read_until_quiet(terminal, 0); /* a tick of the clock is no answer to the key */
    const int64_t before = nanoseconds(CLOCK_MONOTONIC);
    wire_say(terminal, "%c", key);
    size_t bytes = wire_read(terminal).length;
    subject->latencies[turn] = nanoseconds(CLOCK_MONOTONIC) - before;
    bytes += read_until_quiet(terminal, QUIET_MS);
    subject->bytes += bytes;
    subject->most_bytes = bytes > subject->most_bytes ? bytes : subject->most_bytes;
}

/* In a new order each time, since one that follows the same program finds its code in the cache. */
static void press_all(struct subject *subjects, uint32_t count, size_t turn, struct rng *rng)
{
    uint32_t order[SUBJECTS];

    for (uint32_t i = 0; i < count; i++)
        order[i] = i;
    for (uint32_t left = count; left > 0; left--) {
        const uint32_t pick = rng_below(rng, left);
        press(&subjects[order[pick]], turn);
        order[pick] = order[left - 1];
    }
}

static double median(struct subject *subject)
{
    return (double)percentile(subject->latencies, KEYS, 50) / MICROSECOND;
}

static void report_baseline(const char *title, struct subject *ours, struct subject *old)
{
    report_heading(title, "amazeng", "baseline");
    report_ratio("key to output, median", "us", median(ours), median(old), 0);
    report_ratio("bytes a step, on average", "", (double)ours->bytes / KEYS,
                 (double)old->bytes / KEYS, 0);
    report_ratio("resident memory", "KiB", (double)process_figure(&ours->client, "VmRSS"),
                 (double)process_figure(&old->client, "VmRSS"), 0);
}

int main(void)
{
    static struct subject of[SUBJECTS] = {
        [BARE] = {true, "19x10", "1", .columns = 80, .rows = 24},
        [NEAR] = {false, "19x10", "1", .columns = 80, .rows = 24},
        [FAR] = {false, "19x10", "1", .columns = 80, .rows = 24, .delay = 150},
        [SCROLLING] = {false, "100x100", "99", .columns = 80, .rows = 24},
        [BARE_LARGE] = {true, "19x10", "1", .columns = 200, .rows = 55},
        [GROWN] = {false, "19x10", "1", .columns = 200, .rows = 55},
        [OLD_NEAR] = {false, "19x10", "1", .columns = 80, .rows = 24, .is_baseline = true},
        [OLD_SCROLLING] = {false, "100x100", "99", .columns = 80, .rows = 24, .is_baseline = true},
        [OLD_GROWN] = {false, "19x10", "1", .columns = 200, .rows = 55, .is_baseline = true},
    };
    const uint32_t count = getenv("BASELINE") ? SUBJECTS : OLD_NEAR;
    struct rng rng = {1};

    for (size_t i = 0; i < count; i++) {
        start(&of[i]);
        REQUIRE(wire_await_text(&of[i].client.output, of[i].floor ? "@" : "0:00"));
        read_until_quiet(&of[i].client.output, 10 * QUIET_MS);
    }
    for (size_t turn = 0; turn < KEYS; turn++)
        press_all(of, count, turn, &rng);

    const double floor = median(&of[BARE]);
    report_heading("the client at 80x24, over 1,000 keys", "amazeng", "floor");
    report_ratio("key to output, median", "us", median(&of[NEAR]), floor, 1.25);
    report_ratio("with a round trip of 300 ms to the server", "us", median(&of[FAR]), floor, 1.25);
    report_ratio("on a scrolling 100x100 maze", "us", median(&of[SCROLLING]), floor, 4);
    report_ratio("resident memory", "KiB", (double)process_figure(&of[NEAR].client, "VmRSS"),
                 (double)process_figure(&of[BARE].client, "VmRSS"), 1.5);
    report_limit("bytes a step, on average", "", (double)of[NEAR].bytes / KEYS, 80);
    report_limit("at worst", "", (double)of[NEAR].most_bytes, 300);
    report_limit("on average when scrolling", "", (double)of[SCROLLING].bytes / KEYS, 0);
    report_heading("at 200x55, with a grown board", "amazeng", "floor");
    report_ratio("key to output, median", "us", median(&of[GROWN]), median(&of[BARE_LARGE]), 1.5);
    report_limit("bytes a step, on average", "", (double)of[GROWN].bytes / KEYS, 0);
    if (count == SUBJECTS) {
        report_baseline("at 80x24", &of[NEAR], &of[OLD_NEAR]);
        report_baseline("on a scrolling 100x100 maze", &of[SCROLLING], &of[OLD_SCROLLING]);
        report_baseline("at 200x55", &of[GROWN], &of[OLD_GROWN]);
    }
    for (size_t i = 0; i < count; i++) {
        process_finish(&of[i].client, SIGTERM);
        process_finish(&of[i].proxy, SIGTERM);
        process_finish(&of[i].server, SIGKILL);
    }
    return 0;
}
