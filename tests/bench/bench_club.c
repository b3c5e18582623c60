/* How much a busy lobby, an arena, and races with runs slow the steps of an unrelated race. */
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "amazeng/message.h"
#include "amazeng/os.h"
#include "kit.h"

enum {
    VISITORS = 1000,
    VISITORS_MOVING = 20, /* arrivals and departures in a second */
    ENTRANTS = 200,
    ENTRANT_STEPS = 8, /* in a second, each */
    TIMED_STEPS = 800,
    TIMED_STEP_GAP = 10, /* ms */
    RUNNER_STEPS = 4,    /* likewise */
    RUNNER_GAP = 3,      /* ms between their arrivals */
    EVENTS = 64,
};

/* One connection of the crowd. */
struct robot {
    int fd; /* -1 while gone */
    struct line_reader reader;
    struct maze_plan plan;
    char route[LINE_MAX_BYTES]; /* in a race */
    size_t steps;
};

/* The crowd runs in a process of its own, so that reading its pages delays no measurement. */
struct club {
    const struct scenario *scenario;
    uint16_t port;
    int poller;
    struct rng rng;
    struct robot robots[VISITORS];
    uint64_t beats;
    uint32_t pages, results;
};

struct scenario {
    const char *name;
    size_t robots;
    const char *opening; /* what each says after HELLO, up to the page that it looks at */
    int beats_a_second;
    void (*beat)(struct club *club);
    double slowdown_allowed;
    bool races_runs; /* one after another, on a server with a full store */
};

static void arrive(struct club *club, struct robot *robot)
{
    struct epoll_event event = {.events = EPOLLIN, .data.ptr = robot};
    const uint32_t from = rng_below(&club->rng, (uint32_t)club->scenario->robots);

    *robot = (struct robot){.fd = loopback_connect(club->port)};
    REQUIRE(robot->fd >= 0 && epoll_ctl(club->poller, EPOLL_CTL_ADD, robot->fd, &event) == 0);
    REQUIRE(dprintf(robot->fd,
                    club->scenario->races_runs ? "HELLO 2 p%td runs=1\n%s\n"
                                               : "HELLO 2 p%td\n%s from=%u\n",
                    robot - club->robots, club->scenario->opening, from) > 0);
}

/* Somebody leaves, and at the next beat arrives again. Everybody's page changes every second. */
static void come_or_go(struct club *club)
{
    struct robot *robot = &club->robots[club->beats / 2 % VISITORS];
    if (robot->fd < 0) {
        arrive(club, robot);
    } else {
        close(robot->fd);
        robot->fd = -1;
    }
}

static void step_in_turn(struct club *club)
{
    struct robot *robot = &club->robots[club->beats % club->scenario->robots];
    if (robot->route[robot->steps])
        REQUIRE(dprintf(robot->fd, "MOVE %c\n", robot->route[robot->steps++]) > 0);
}

static void find_route(struct robot *robot)
{
    static struct distance_map distances;
    struct maze *maze = maze_build(&robot->plan);
    size_t length = 0;

    REQUIRE(maze);
    maze_distances(maze, &distances);
    for (cell_id cell = MAZE_START; cell != maze_exit(maze);) {
        const enum direction dir = maze_dir_to_exit(maze, &distances, cell);
        robot->route[length++] = message_step_letter(dir);
        cell = maze_beside(maze, cell, dir);
    }
    robot->route[length] = '\0';
    robot->steps = 0;
    free(maze);
}

static void obey(struct club *club, struct robot *robot, const struct message *message)
{
    REQUIRE(message->verb != VERB_ERR && message->verb != VERB_BYE);
    club->pages += message->verb == VERB_PAGE;
    club->results += message->verb == VERB_RESULT;
    if (message->verb == VERB_PING) {
        REQUIRE(dprintf(robot->fd, "PONG %s\n", message->word) > 0);
    } else if (message->verb == VERB_MATCH) {
        robot->plan = message->match.rules.plan;
        REQUIRE(dprintf(robot->fd, "READY\n") > 0);
    } else if (message->verb == VERB_GO) {
        robot->plan.seed = message->go.seed;
        find_route(robot);
    } else if (message->verb == VERB_RESULT && club->scenario->races_runs) {
        REQUIRE(dprintf(robot->fd, "%s\n", club->scenario->opening) > 0);
    }
}

static void read_robot(struct club *club, struct robot *robot)
{
    static char bytes[64 * 1024];
    const ssize_t length = recv(robot->fd, bytes, sizeof bytes, 0);
    struct bytes input = {bytes, (size_t)length};
    struct bytes line;

    REQUIRE(length > 0);
    while (lines_next(&robot->reader, &input, &line) == LINE_READY) {
        struct message message;
        struct err err;
        REQUIRE(message_parse(line, FROM_SERVER, &message, &err) == PARSE_OK);
        obey(club, robot, &message);
    }
}

/* False once the measuring process has said stop. */
static bool serve_robots(struct club *club, int wait)
{
    struct epoll_event events[EVENTS];
    const int count = epoll_wait(club->poller, events, EVENTS, wait);

    for (int i = 0; i < count; i++) {
        if (!events[i].data.ptr)
            return false;
        read_robot(club, events[i].data.ptr);
    }
    return true;
}

/* Writes a byte to the parent once all have arrived, and goes on until the parent closes. */
static void run_club(const struct scenario *scenario, uint16_t port, int parent)
{
    static struct club club;
    struct epoll_event stop = {.events = EPOLLIN};

    club =
        (struct club){.scenario = scenario, .port = port, .poller = epoll_create1(0), .rng = {1}};
    REQUIRE(epoll_ctl(club.poller, EPOLL_CTL_ADD, parent, &stop) == 0);
    for (size_t i = 0; i < scenario->robots; i++) {
        arrive(&club, &club.robots[i]);
        serve_robots(&club, 0);
        /* Races that began in one instant with one run would take all its steps in bursts. */
        for (const millis until = clock_now() + (scenario->races_runs ? RUNNER_GAP : 0);
             clock_now() < until;)
            serve_robots(&club, 1);
    }
    REQUIRE(write(parent, "", 1) == 1);
    club.pages = 0;

    const millis began = clock_now();
    for (millis due = began; serve_robots(&club, clock_timeout(due, clock_now()));) {
        for (; due <= clock_now();
             due = began + (millis)++club.beats * SECOND / scenario->beats_a_second)
            scenario->beat(&club);
    }
    printf("    (meanwhile %u pages and %u results were sent)\n", club.pages, club.results);
    REQUIRE(club.pages + club.results > scenario->robots / 2 && fflush(stdout) == 0);
}

static void start_race(struct wire racers[SEATS], uint16_t port)
{
    for (size_t seat = 0; seat < SEATS; seat++) {
        wire_connect(&racers[seat], port);
        wire_say(&racers[seat], "HELLO 2 timed\nPLAY room=timed size=medium seed=1\n");
        REQUIRE(*wire_await(&racers[seat], seat ? "MATCH" : "WAIT"));
    }
    for (size_t seat = 0; seat < SEATS; seat++)
        wire_say(&racers[seat], "READY\n");
    for (size_t seat = 0; seat < SEATS; seat++)
        REQUIRE(*wire_await(&racers[seat], "GO"));
}

/* The 90th percentile of the time from a step to the rival's hearing it, in microseconds. */
static double time_steps(uint16_t port)
{
    static int64_t latencies[TIMED_STEPS];
    struct wire racers[SEATS];

    start_race(racers, port);
    for (size_t i = 0; i < TIMED_STEPS; i++) {
        struct wire *mover = &racers[i % SEATS];
        struct wire *rival = &racers[(i + 1) % SEATS];

        poll(NULL, 0, TIMED_STEP_GAP);
        const int64_t sent_at = nanoseconds(CLOCK_MONOTONIC);
        wire_say(mover, "MOVE %c\n", i / SEATS % 2 ? 'L' : 'R');
        REQUIRE(*wire_await(rival, "AT"));
        latencies[i] = nanoseconds(CLOCK_MONOTONIC) - sent_at;
        REQUIRE(*wire_await(mover, "AT"));
    }
    for (size_t seat = 0; seat < SEATS; seat++) {
        wire_say(&racers[seat], "QUIT\n");
        REQUIRE(*wire_await(&racers[seat], "BYE"));
        wire_close(&racers[seat]);
    }
    return (double)percentile(latencies, TIMED_STEPS, 90) / MICROSECOND;
}

static void measure(const struct scenario *scenario)
{
    struct process server;
    int ends[2];
    int status;
    char ready;
    struct store store = {0};
    struct rules rules = rules_default();
    char options[LINE_MAX_BYTES];

    rules_set(&rules, RULE_SIZE, "small");
    if (scenario->races_runs)
        store_make(&store, rules, 0, 0);
    text_format(options, sizeof options, "--size small --countdown 0 --pace 0 %s %s",
                scenario->races_runs ? "--scores" : "", store.path);
    process_start_server(&server, options);
    const double quiet = time_steps(server.port);

    REQUIRE(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 && fflush(stdout) == 0);
    const pid_t child = fork();
    REQUIRE(child >= 0);
    close(ends[child == 0]);
    if (child == 0) {
        run_club(scenario, server.port, ends[0]);
        _exit(0);
    }
    REQUIRE(read(ends[1], &ready, 1) == 1);
    report_ratio(scenario->name, "us", time_steps(server.port), quiet, scenario->slowdown_allowed);
    close(ends[1]);
    REQUIRE(waitpid(child, &status, 0) == child && status == 0);
    process_finish(&server, SIGKILL);
    if (scenario->races_runs)
        store_remove(&store);
}

int main(void)
{
    static const struct scenario SCENARIOS[] = {
        {"1,000 in the lobby, 20 a second moving", VISITORS, "SHOW people", VISITORS_MOVING,
         come_or_go, .slowdown_allowed = 3},
        {"an arena of 200", ENTRANTS, "ARENA join length=600000\nSHOW arena",
         ENTRANTS * ENTRANT_STEPS, step_in_turn, .slowdown_allowed = 3},
        {"1,000 races with runs", VISITORS, "PLAY run=1", VISITORS * RUNNER_STEPS, step_in_turn,
         .slowdown_allowed = 2, .races_runs = true},
    };

    REQUIRE(system_raise_descriptor_limit() > VISITORS + 100);
    report_heading("90th percentile of a step to the rival", "busy", "quiet");
    for (size_t i = 0; i < COUNT_OF(SCENARIOS); i++)
        measure(&SCENARIOS[i]);
    return 0;
}
