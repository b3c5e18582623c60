/* What a crowd of watchers costs an unrelated race, and how late they get their steps. */
#include <signal.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "amazeng/os.h"
#include "kit.h"

enum {
    WATCHERS = 5000,
    ROUNDS = 3,
    SECONDS = 6,
    WATCHED_STEPS_A_SECOND = 20,
    WATCHED_STEPS = (SECONDS + 1) * WATCHED_STEPS_A_SECOND, /* it outlasts the race that is timed */
    TIMED_STEPS_A_SECOND = 97, /* a prime, so that the two races do not keep in step */
    BATCH = 256,
    LEAST_PRIORITY = 19,
};

/* The watched race and its watchers, in a process of their own. Members 0 and 1 are the racers. */
struct audience {
    int poller;
    size_t count;
    struct member members[SEATS + WATCHERS];
    millis sent_at[WATCHED_STEPS];
    uint64_t steps_heard;
    millis latest;
};

static void add_member(struct audience *audience, const struct wire *wire)
{
    struct epoll_event event = {.events = EPOLLIN, .data.u64 = audience->count};
    audience->members[audience->count++].fd = wire->fd;
    REQUIRE(epoll_ctl(audience->poller, EPOLL_CTL_ADD, wire->fd, &event) == 0);
}

/* Each step must be the next one. */
static void hear(struct audience *audience, struct member *member)
{
    char text[16 * 1024];
    const ssize_t length = recv(member->fd, text, sizeof text - 1, 0);
    struct bytes input = {text, length > 0 ? (size_t)length : 0};
    struct line_reader reader = {0};
    struct message message;
    struct bytes line;
    struct err err;

    REQUIRE(length > 0);
    while (lines_next(&reader, &input, &line) == LINE_READY) {
        REQUIRE(message_parse(line, FROM_SERVER, &message, &err) == PARSE_OK);
        if (message.verb == VERB_PING)
            REQUIRE(dprintf(member->fd, "PONG there\n") > 0);
        if (message.verb != VERB_AT)
            continue;
        REQUIRE(message.step.count == member->steps_heard + 1);
        audience->latest =
            later(audience->latest, clock_now() - audience->sent_at[member->steps_heard++]);
        audience->steps_heard++;
    }
}

static void listen_for(struct audience *audience, int wait)
{
    struct epoll_event events[BATCH];
    const int count = epoll_wait(audience->poller, events, BATCH, wait);
    for (int i = 0; i < count; i++)
        hear(audience, &audience->members[events[i].data.u64]);
}

static void gather(struct audience *audience, uint16_t port, size_t watchers)
{
    struct wire wires[SEATS];

    audience->poller = epoll_create1(EPOLL_CLOEXEC);
    for (size_t seat = 0; seat < SEATS; seat++) {
        wire_connect(&wires[seat], port);
        wire_say(&wires[seat], "HELLO 1 racer\nPLAY room=show\n");
    }
    for (size_t seat = 0; seat < SEATS; seat++) {
        REQUIRE(*wire_await(&wires[seat], "MATCH"));
        wire_say(&wires[seat], "READY\n");
    }
    for (size_t seat = 0; seat < SEATS; seat++) {
        REQUIRE(*wire_await(&wires[seat], "GO"));
        add_member(audience, &wires[seat]);
    }
    for (size_t i = 0; i < watchers; i++) {
        wire_connect(&wires[0], port);
        wire_say(&wires[0], "HELLO 1 watcher\nWATCH room=show\n");
        REQUIRE(*wire_await(&wires[0], "AT 1"));
        add_member(audience, &wires[0]);
        listen_for(audience, 0);
    }
}

/* Writes a byte when the steps begin, and at the end how late the latest of them came. */
static _Noreturn void run_audience(uint16_t port, size_t watchers, int report)
{
    static struct audience audience;

    gather(&audience, port, watchers);
    /* Real watchers would not share a processor with the server and the racers. */
    REQUIRE(setpriority(PRIO_PROCESS, 0, LEAST_PRIORITY) == 0 && write(report, "", 1) == 1);
    const millis began = clock_now();
    for (int step = 0; step < WATCHED_STEPS; step++) {
        const millis due = began + step * SECOND / WATCHED_STEPS_A_SECOND;
        while (clock_now() < due)
            listen_for(&audience, clock_timeout(due, clock_now()));
        audience.sent_at[step] = clock_now();
        REQUIRE(dprintf(audience.members[0].fd, "MOVE %c\n", step % 2 ? 'L' : 'R') > 0);
    }
    while (audience.steps_heard < audience.count * WATCHED_STEPS) {
        REQUIRE(clock_now() < began + PATIENCE);
        listen_for(&audience, (int)SECOND);
    }
    REQUIRE(write(report, &audience.latest, sizeof audience.latest) > 0);
    _exit(0);
}

static struct figures measure(size_t watchers, millis *latest)
{
    struct crowd crowd;
    int report[2];
    char byte;

    crowd_gather(&crowd, AMAZENG, SEATS);
    REQUIRE(pipe(report) == 0);
    const pid_t audience = fork();
    REQUIRE(audience >= 0);
    if (audience == 0)
        run_audience(crowd.server.port, watchers, report[1]);
    close(report[1]);
    REQUIRE(read(report[0], &byte, 1) == 1);
    const struct figures figures = crowd_step(&crowd, TIMED_STEPS_A_SECOND, SECONDS, 0);
    REQUIRE(read(report[0], latest, sizeof *latest) == sizeof *latest);
    REQUIRE(waitpid(audience, NULL, 0) == audience);
    close(report[0]);
    crowd_disperse(&crowd);
    return figures;
}

int main(void)
{
    int64_t with[ROUNDS];
    int64_t without[ROUNDS];
    int64_t cpu[ROUNDS];
    millis latest[ROUNDS];

    if (system_raise_descriptor_limit() < WATCHERS + 100) {
        printf("\nThe descriptor limit is too low for %d watchers.\n", WATCHERS);
        return 0;
    }
    for (size_t round = 0; round < ROUNDS; round++) {
        without[round] = measure(0, &latest[round]).ninetieth;
        const struct figures figures = measure(WATCHERS, &latest[round]);
        with[round] = figures.ninetieth;
        cpu[round] = figures.cpu * SEATS * TIMED_STEPS_A_SECOND; /* in a second */
    }
    report_heading("5,000 watch a race of 20 steps a second", "with", "without");
    report_ratio("another race's steps, 90th percentile", "us",
                 (double)percentile(with, ROUNDS, 50) / MICROSECOND,
                 (double)percentile(without, ROUNDS, 50) / MICROSECOND, 3);
    report_limit("the latest step to a watcher", "ms", (double)percentile(latest, ROUNDS, 50), 500);
    report_limit("server CPU", "%", 100.0 * (double)percentile(cpu, ROUNDS, 50) / NANOSECONDS, 0);
    return 0;
}
