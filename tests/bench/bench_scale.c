/* Many players at once, and many races one after another. */
#include <dirent.h>
#include <signal.h>
#include <stdlib.h>

#include "amazeng/os.h"
#include "kit.h"

enum {
    PLAYERS = 19000,
    RACES = 100000,
    SAMPLES = 5,
    TABLES = 250,
    ROUTE = sizeof ROUTE_OF_SEED_1 - 1
};

/* Seat 1 stops a step short, and then seat 0 goes all the way. */
static void race_all_at_once(void)
{
    struct crowd crowd;
    size_t whole = 0;

    crowd_gather(&crowd, AMAZENG, PLAYERS);
    for (size_t i = 1; i < PLAYERS; i += SEATS)
        REQUIRE(dprintf(crowd.members[i].fd, "MOVE %.*s\n", ROUTE - 1, ROUTE_OF_SEED_1) > 0);
    crowd_listen(&crowd, (uint64_t)PLAYERS * (ROUTE - 1));
    for (size_t i = 0; i < PLAYERS; i += SEATS)
        REQUIRE(dprintf(crowd.members[i].fd, "MOVE %s\n", ROUTE_OF_SEED_1) > 0);
    crowd_listen(&crowd, (uint64_t)PLAYERS * (2 * ROUTE - 1));
    for (size_t i = 0; i < PLAYERS; i++)
        whole += crowd.members[i].steps_heard == 2 * ROUTE - 1 && crowd.members[i].results == 1;
    printf("\n%d players at once: %zu heard every step and the result: %s\n", PLAYERS, whole,
           whole == PLAYERS ? "met" : "MISSED");
    crowd_disperse(&crowd);
}

static int count_descriptors(const struct process *process)
{
    char path[OS_PATH_SIZE];
    int count = 0;

    text_format(path, sizeof path, "/proc/%d/fd", process->pid);
    DIR *folder = opendir(path);
    REQUIRE(folder);
    for (const struct dirent *entry; (entry = readdir(folder));)
        count += entry->d_name[0] != '.';
    closedir(folder);
    return count;
}

static void arrive(struct wire *wire, uint16_t port)
{
    wire_connect(wire, port);
    wire_say(wire, "HELLO 1 somebody\n");
}

/* Of every ten races, six are won at the exit, two end in QUIT and two in a dropped connection. */
static void race_once(struct wire pair[SEATS], int number, uint16_t port)
{
    const int fate = number / TABLES % 10;

    for (size_t seat = 0; seat < SEATS; seat++) {
        wire_say(&pair[seat], "PLAY room=r%d\n", number);
        REQUIRE(*wire_await(&pair[seat], seat ? "MATCH" : "WAIT"));
    }
    for (size_t seat = 0; seat < SEATS; seat++)
        wire_say(&pair[seat], "READY\n");
    REQUIRE(*wire_await(&pair[1], "GO"));
    if (fate < 2)
        wire_say(&pair[1], "QUIT\n");
    if (fate < 4) {
        wire_close(&pair[1]);
        arrive(&pair[1], port);
    } else {
        wire_say(&pair[0], "MOVE %s\n", ROUTE_OF_SEED_1);
    }
    REQUIRE(*wire_await(&pair[0], "RESULT"));
}

static void race_for_long(void)
{
    static struct wire pairs[TABLES][SEATS];
    struct process server;
    long memory[SAMPLES];
    int descriptors[SAMPLES];

    process_start_server(&server, "--seed 1 --countdown 0 --pace 0 --grace 0");
    for (size_t i = 0; i < (size_t)TABLES * SEATS; i++)
        arrive(&pairs[i / SEATS][i % SEATS], server.port);
    printf("\nraces with joins, quits and drops   memory   descriptors\n");
    for (int sample = 0, race = 0; sample < SAMPLES; sample++) {
        for (; race < (sample + 1) * (RACES / SAMPLES); race++)
            race_once(pairs[race % TABLES], race, server.port);
        memory[sample] = process_figure(&server, "VmRSS");
        descriptors[sample] = count_descriptors(&server);
        printf("  after %-22d %6ld KiB %13d\n", race, memory[sample], descriptors[sample]);
    }
    /* Warming up is filling the store of results that dropped racers may come back for. */
    const bool flat =
        memory[SAMPLES - 1] <= memory[1] * 101 / 100 && descriptors[SAMPLES - 1] <= descriptors[1];
    printf("  flat within 1%% from the second: %s\n", flat ? "met" : "MISSED");
    process_finish(&server, SIGKILL);
}

int main(void)
{
    if (system_raise_descriptor_limit() < PLAYERS + 100)
        printf("\nThe descriptor limit is too low for %d players.\n", PLAYERS);
    else
        race_all_at_once();
    race_for_long();
    return 0;
}
