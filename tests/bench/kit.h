/* A crowd of racers on loopback, for any of the three servers that are compared. */
#ifndef BENCH_KIT_H
#define BENCH_KIT_H

#include <stdio.h>
#include <time.h>

#include "support/process.h"

enum { MICROSECOND = 1000, NANOSECONDS = 1000 * 1000 * 1000 };

enum contender { AMAZENG, FLOOR, NGIRCD };

struct member {
    int fd;
    uint32_t steps_sent, steps_heard, results;
    int64_t sent_at;
};

struct crowd {
    enum contender contender;
    struct process server;
    long memory_before; /* KiB */
    int poller;
    size_t count;
    struct member *members; /* 2n races 2n + 1 */
    int64_t *latencies;     /* step to rival, while stepping */
    size_t measured;
    uint64_t steps_heard;
};

struct figures {
    int64_t cpu, median, ninetieth, ninety_ninth; /* nanoseconds a step */
    int64_t memory;                               /* bytes a player */
};

static inline int64_t nanoseconds(clockid_t clock)
{
    struct timespec now;
    REQUIRE(clock_gettime(clock, &now) == 0);
    return now.tv_sec * NANOSECONDS + now.tv_nsec;
}

/* kit_crowd.c */
bool ngircd_is_installed(void);
void crowd_gather(struct crowd *crowd, enum contender contender, size_t count);
void crowd_disperse(struct crowd *crowd);

/* kit_load.c */

/* Without waiting. A large crowd can take longer to gather than the server's timeout. */
void crowd_answer_pings(struct crowd *crowd);

/* Reads until so many steps have been heard in all. False if patience runs out first. */
bool crowd_listen(struct crowd *crowd, uint64_t steps);

/* Everybody steps to and fro, evenly spread. Flooders flood and never read, for as long. */
struct figures crowd_step(struct crowd *crowd, int steps_a_second, int seconds, size_t flooders);

/* kit_runs.c */

struct store {
    char path[sizeof "/tmp/amazeng-bench-XXXXXX"]; /* of the scores file */
};

/* As many runs as a server keeps, each raced by ten players. A short walk is padded. */
void store_make(struct store *store, struct rules rules, uint32_t pace, size_t least_steps);
void store_remove(const struct store *store);

/* kit_report.c */
void report_heading(const char *title, const char *first, const char *second);
void report_ratio(const char *name, const char *unit, double ours, double theirs, double target);
void report_limit(const char *name, const char *unit, double ours, double limit);

#endif
