/* Sends steps on time, and times their arrival. */
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <sys/timerfd.h>
#include <unistd.h>

#include "amazeng/os.h"
#include "kit.h"

enum { BATCH = 256, MAX_FLOODERS = 64, STEPS_BETWEEN_FLOODS = 10, FLOOD_SIZE = 4096 };

#define TICKER UINT64_MAX

/* Every server writes whole lines, which loopback keeps whole. */
static void hear(struct crowd *crowd, size_t index)
{
    static char text[64 * 1024];
    struct member *member = &crowd->members[index];
    const ssize_t length = recv(member->fd, text, sizeof text - 1, 0);
    const int64_t now = nanoseconds(CLOCK_MONOTONIC);

    REQUIRE(length > 0);
    text[length] = '\0';
    for (const char *at = text; (at = strstr(at, "AT ")); at++) {
        const size_t seat = at[strlen("AT ")] == '1';
        member->steps_heard++;
        crowd->steps_heard++;
        if (crowd->latencies && seat != index % SEATS)
            crowd->latencies[crowd->measured++] = now - crowd->members[index ^ 1].sent_at;
    }
    member->results += strstr(text, "RESULT 0 exit") != NULL;
    if (strstr(text, "PING"))
        REQUIRE(dprintf(member->fd, "PONG there\r\n") > 0);
}

/* Returns how many ticks of the ticker there were, or -1 if nothing came at all. */
static int64_t listen_once(struct crowd *crowd, int ticker, millis wait)
{
    struct epoll_event events[BATCH];
    const int count = epoll_wait(crowd->poller, events, BATCH, (int)wait);
    int64_t ticks = 0;

    for (int i = 0; i < count; i++) {
        if (events[i].data.u64 == TICKER)
            REQUIRE(read(ticker, &ticks, sizeof ticks) == sizeof ticks);
        else
            hear(crowd, events[i].data.u64);
    }
    return count > 0 ? ticks : -1;
}

void crowd_answer_pings(struct crowd *crowd)
{
    listen_once(crowd, -1, 0);
}

bool crowd_listen(struct crowd *crowd, uint64_t steps)
{
    for (const millis end = clock_now() + PATIENCE;
         crowd->steps_heard < steps && clock_now() < end;)
        listen_once(crowd, -1, PATIENCE);
    return crowd->steps_heard == steps;
}

/* The floor and ngIRCd carry the line that amazeng would answer with. */
static void step(struct crowd *crowd, size_t index)
{
    struct member *member = &crowd->members[index];
    char line[LINE_MAX_BYTES];

    if (crowd->contender == AMAZENG)
        text_format(line, sizeof line, "MOVE %c\n", member->steps_sent % 2 ? 'L' : 'R');
    else if (crowd->contender == FLOOR)
        text_format(line, sizeof line, "AT %zu 1 0 12 3456\n", index % SEATS);
    else
        text_format(line, sizeof line, "PRIVMSG p%zu,p%zu :AT %zu 1 0 12 3456\r\n", index ^ 1,
                    index, index % SEATS);
    member->steps_sent++;
    member->sent_at = nanoseconds(CLOCK_MONOTONIC);
    REQUIRE(send(member->fd, line, strlen(line), 0) > 0);
}

/* A flooder calls again after each flood or two, so that its lines are judged, not drained. */
static void flood(const struct crowd *crowd, int *flooder, uint64_t turn)
{
    static const char *const LINES[] = {"PING abcdefghij\n", "STATS          \n",
                                        "\x93\x01 nonsense \xff  \n", "LIST           \n"};
    const char *line = LINES[turn / 7 % COUNT_OF(LINES)];
    char bytes[FLOOD_SIZE];

    if (*flooder >= 0 && turn % 5 == 0) {
        close(*flooder);
        *flooder = -1;
    }
    if (*flooder < 0)
        *flooder = loopback_connect(crowd->server.port);
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = line[i % strlen(LINES[0])];
    (void)send(*flooder, bytes, sizeof bytes, MSG_DONTWAIT | MSG_NOSIGNAL);
}

static int start_ticker(const struct crowd *crowd, int64_t ticks_a_second)
{
    const int ticker = timerfd_create(CLOCK_MONOTONIC, 0);
    const struct timespec tick = {.tv_nsec = NANOSECONDS / ticks_a_second};
    struct epoll_event event = {.events = EPOLLIN, .data.u64 = TICKER};

    REQUIRE(timerfd_settime(ticker, 0, &(struct itimerspec){tick, tick}, NULL) == 0 &&
            epoll_ctl(crowd->poller, EPOLL_CTL_ADD, ticker, &event) == 0);
    return ticker;
}

struct figures crowd_step(struct crowd *crowd, int steps_a_second, int seconds, size_t flooders)
{
    const uint64_t total = crowd->count * (uint64_t)steps_a_second * (uint64_t)seconds;
    const int ticker = start_ticker(crowd, (int64_t)crowd->count * steps_a_second);
    int flooder_fds[MAX_FLOODERS];
    clockid_t cpu;

    memset(flooder_fds, -1, sizeof flooder_fds);
    crowd->latencies = calloc(total, sizeof *crowd->latencies);
    REQUIRE(crowd->latencies && flooders <= MAX_FLOODERS &&
            clock_getcpuclockid(crowd->server.pid, &cpu) == 0);
    const int64_t cpu_before = nanoseconds(cpu);
    for (uint64_t sent = 0; sent < total;) {
        for (int64_t ticks = listen_once(crowd, ticker, PATIENCE); ticks > 0 && sent < total;
             ticks--, sent++) {
            /* Seat 0 of every race and then seat 1, so that rivals do not step together. */
            const size_t place = sent % crowd->count;
            if (flooders > 0 && sent % STEPS_BETWEEN_FLOODS == 0)
                flood(crowd, &flooder_fds[sent / STEPS_BETWEEN_FLOODS % flooders],
                      sent / STEPS_BETWEEN_FLOODS);
            step(crowd, place * SEATS % crowd->count + place * SEATS / crowd->count);
        }
    }
    close(ticker);
    REQUIRE(crowd_listen(crowd, SEATS * total));

    const struct figures figures = {
        .cpu = (nanoseconds(cpu) - cpu_before) / (int64_t)total,
        .median = percentile(crowd->latencies, crowd->measured, 50),
        .ninetieth = percentile(crowd->latencies, crowd->measured, 90),
        .ninety_ninth = percentile(crowd->latencies, crowd->measured, 99),
        .memory = (process_figure(&crowd->server, "VmRSS") - crowd->memory_before) * 1024 /
                  (long)crowd->count,
    };
    for (size_t i = 0; i < flooders; i++)
        close(flooder_fds[i]);
    free(crowd->latencies);
    return figures;
}
