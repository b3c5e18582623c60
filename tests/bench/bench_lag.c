/*
 * Two equal players on real sockets, one of them 100 ms away each way. Each steps on the same
 * timetable from the moment it gets GO. They stop a step short of the exit, since the race would
 * end with the first one out, and their times there are read from the server's clock.
 */
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "amazeng/os.h"
#include "kit.h"

#define THINKING ((millis)300) /* before the first step */
#define STEP_TIME ((millis)40)

enum { ROUNDS = 5, DELAY = 100, STEPS = sizeof ROUTE_OF_SEED_1 - 2 };

static struct message next_message(struct wire *wire)
{
    struct message message;
    struct err err;

    REQUIRE(message_parse(bytes_of(wire_line(wire)), FROM_SERVER, &message, &err) == PARSE_OK);
    if (message.verb == VERB_PING)
        wire_say(wire, "PONG %s\n", message.word);
    else if (message.verb == VERB_MATCH)
        wire_say(wire, "READY\n");
    return message;
}

/* Returns how far apart the two arrived. */
static millis play(struct wire *wire, uint16_t port)
{
    millis arrived_at[SEATS] = {NEVER, NEVER};

    wire_connect(wire, port);
    wire_say(wire, "HELLO 1 equal\nPLAY\n");
    while (next_message(wire).verb != VERB_GO)
        continue;
    const millis began = clock_now();
    for (int step = 0; step < STEPS; step++) {
        poll(NULL, 0, clock_timeout(began + THINKING + step * STEP_TIME, clock_now()));
        wire_say(wire, "MOVE %c\n", ROUTE_OF_SEED_1[step]);
    }
    while (later(arrived_at[SEAT_0], arrived_at[SEAT_1]) == NEVER) {
        const struct message message = next_message(wire);
        if (message.verb == VERB_AT && message.step.count == STEPS)
            arrived_at[message.step.seat] = message.step.ms;
    }
    return llabs(arrived_at[SEAT_0] - arrived_at[SEAT_1]);
}

static millis race(void)
{
    struct process server;
    struct process proxy;
    struct wire wire;
    char command[OS_PATH_SIZE];

    process_start_server(&server, "--seed 1 --countdown 1");
    text_format(command, sizeof command, "\"$FLOORS/../tools/proxy\" %d %d", server.port, DELAY);
    process_start_listener(&proxy, (struct launch){.command = command});
    const pid_t far = fork();
    REQUIRE(far >= 0);
    const millis gap = play(&wire, far == 0 ? proxy.port : server.port);
    if (far == 0)
        _exit(0);

    REQUIRE(waitpid(far, NULL, 0) == far);
    wire_close(&wire);
    process_finish(&proxy, SIGKILL);
    process_finish(&server, SIGKILL);
    return gap;
}

int main(void)
{
    millis widest = 0;

    for (size_t round = 0; round < ROUNDS; round++)
        widest = later(widest, race());
    report_heading("two equal players, one 100 ms away each way", "", "");
    report_limit("the widest gap in 5 races", "ms", (double)widest, 20);
    return 0;
}
