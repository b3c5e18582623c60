/*
 * The longest turn of the server's loop while 5,000 bot races start at once. It is taken from
 * outside, as the longest wait for a PONG, which is never less than the turn that it falls in.
 */
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "amazeng/os.h"
#include "kit.h"

enum {
    RACES = 5000,
    ROUNDS = 3,
    PROBES = 8, /* taking turns, so that none passes the limit on lines */
    MILLISECOND = 1000 * MICROSECOND,
};

static int64_t probe(struct wire *wire)
{
    const int64_t asked_at = nanoseconds(CLOCK_MONOTONIC);
    wire_say(wire, "PING probe\n");
    REQUIRE(*wire_await(wire, "PONG"));
    return nanoseconds(CLOCK_MONOTONIC) - asked_at;
}

/* Whether the last of the races has started. Nobody else reads, as no buffer fills so soon. */
static bool has_started(struct wire *racer)
{
    return poll(&(struct pollfd){racer->fd, POLLIN, 0}, 1, 1) == 1 && *wire_await(racer, "GO");
}

static int64_t longest_turn(millis *all_started)
{
    static struct wire racers[RACES];
    struct wire probes[PROBES];
    struct process server;
    int64_t longest = 0;

    process_start_server(&server, "--countdown 3 --timeout 120");
    for (size_t i = 0; i < PROBES; i++) {
        wire_connect(&probes[i], server.port);
        wire_say(&probes[i], "HELLO 1 probe\n");
    }
    for (size_t i = 0; i < RACES; i++) {
        wire_connect(&racers[i], server.port);
        wire_say(&racers[i], "HELLO 1 racer\n");
        REQUIRE(*wire_await(&racers[i], "WELCOME"));
    }
    const millis began = clock_now();
    for (size_t i = 0; i < RACES; i++)
        wire_say(&racers[i], "PLAY bot=hard\nREADY\n");
    REQUIRE(*wire_await(&racers[RACES - 1], "MATCH"));
    for (size_t i = 0; !has_started(&racers[RACES - 1]); i++) {
        longest = later(longest, probe(&probes[i % PROBES]));
        REQUIRE(clock_now() < began + PATIENCE);
    }
    *all_started = clock_now() - began - 3 * SECOND;

    process_finish(&server, SIGKILL);
    for (size_t i = 0; i < RACES; i++)
        wire_close(&racers[i]);
    for (size_t i = 0; i < PROBES; i++)
        wire_close(&probes[i]);
    return longest;
}

int main(void)
{
    int64_t longest[ROUNDS];
    millis all_started[ROUNDS];

    if (system_raise_descriptor_limit() < RACES + 100) {
        printf("\nThe descriptor limit is too low for %d races.\n", RACES);
        return 0;
    }
    for (size_t round = 0; round < ROUNDS; round++)
        longest[round] = longest_turn(&all_started[round]);
    report_heading("5,000 bot races start at once", "", "");
    report_limit("the longest turn of the loop", "ms",
                 (double)percentile(longest, ROUNDS, 50) / MILLISECOND, 30);
    report_limit("the last race starts late by", "ms", (double)percentile(all_started, ROUNDS, 50),
                 0);
    return 0;
}
