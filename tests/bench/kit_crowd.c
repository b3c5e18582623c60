/* Starts a server, and pairs a crowd on it. */
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "amazeng/os.h"
#include "kit.h"

#define NGIRCD_PATH "/usr/sbin/ngircd"

bool ngircd_is_installed(void)
{
    return access(NGIRCD_PATH, X_OK) == 0;
}

static void start_floor(struct process *server)
{
    process_start_listener(server, (struct launch){.command = "\"$FLOORS/floor_relay\""});
}

static void start_ngircd(struct process *server)
{
    char path[] = "/tmp/amazeng-bench-XXXXXX";
    char command[OS_PATH_SIZE];
    const int config = mkstemp(path);
    int probe;

    start_floor(server); /* only to be told a free port */
    const uint16_t port = server->port;
    process_finish(server, SIGTERM);
    REQUIRE(dprintf(config,
                    "[Global]\nName=bench.test\nInfo=-\nListen=127.0.0.1\nPorts=%d\nMotdPhrase=-\n"
                    "[Limits]\nMaxConnectionsIP=0\nMaxPenaltyTime=0\n"
                    "[Options]\nDNS=no\nIdent=no\nPAM=no\nIncludeDir=/nonexistent\n",
                    port) > 0);
    text_format(command, sizeof command, NGIRCD_PATH " --nodaemon --config %s >/dev/null 2>&1",
                path);
    process_start(server, (struct launch){.command = command});
    server->port = port;
    for (const millis end = clock_now() + PATIENCE; (probe = loopback_connect(port)) < 0;
         poll(NULL, 0, 10))
        REQUIRE(clock_now() < end);
    close(probe);
    close(config);
    unlink(path);
}

static void pair_up(struct crowd *crowd, size_t first)
{
    static const char *const DONE[] = {
        [AMAZENG] = "GO", [FLOOR] = "GO", [NGIRCD] = ":bench.test 376"};
    struct wire wires[SEATS];

    for (size_t seat = 0; seat < SEATS; seat++) {
        wire_connect(&wires[seat], crowd->server.port);
        if (crowd->contender == AMAZENG)
            wire_say(&wires[seat], "HELLO 1 p%zu\nPLAY\n", first + seat);
        else if (crowd->contender == NGIRCD)
            wire_say(&wires[seat], "NICK p%zu\r\nUSER p 0 * :p\r\n", first + seat);
        REQUIRE(crowd->contender != AMAZENG || *wire_await(&wires[seat], seat ? "MATCH" : "WAIT"));
    }
    for (size_t seat = 0; seat < SEATS && crowd->contender == AMAZENG; seat++)
        wire_say(&wires[seat], "READY\n");
    for (size_t seat = 0; seat < SEATS; seat++) {
        struct epoll_event event = {.events = EPOLLIN, .data.u64 = first + seat};
        REQUIRE(*wire_await(&wires[seat], DONE[crowd->contender]));
        crowd->members[first + seat].fd = wires[seat].fd;
        REQUIRE(epoll_ctl(crowd->poller, EPOLL_CTL_ADD, wires[seat].fd, &event) == 0);
    }
}

void crowd_gather(struct crowd *crowd, enum contender contender, size_t count)
{
    *crowd = (struct crowd){.contender = contender,
                            .poller = epoll_create1(EPOLL_CLOEXEC),
                            .count = count,
                            .members = calloc(count, sizeof *crowd->members)};
    REQUIRE(crowd->members && system_raise_descriptor_limit() > count);
    if (contender == AMAZENG)
        process_start_server(&crowd->server, "--seed 1 --countdown 0 --pace 0");
    else
        (contender == FLOOR ? start_floor : start_ngircd)(&crowd->server);

    pair_up(crowd, 0); /* so that code paged in for the first race is not counted as players' */
    crowd->memory_before = process_figure(&crowd->server, "VmRSS");
    for (size_t first = SEATS; first < count; first += SEATS) {
        pair_up(crowd, first);
        crowd_answer_pings(crowd);
    }
}

void crowd_disperse(struct crowd *crowd)
{
    process_finish(&crowd->server, SIGKILL);
    for (size_t i = 0; i < crowd->count; i++)
        close(crowd->members[i].fd);
    close(crowd->poller);
    free(crowd->members);
}
