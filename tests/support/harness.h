/*
 * A lobby on a fake clock, driven by a script. Each line of a script is one of:
 *
 *     a> LINE      a says it, connecting first if need be. $b in it is b's token.
 *     a< PATTERN   the next line that a hears. LOBBY and PING are passed over unless asked for.
 *     a.           a has nothing more to hear.
 *     a= NETWORK   a connects from there, instead of from loopback.
 *     ax           a's connection breaks.
 *     az           a freezes: it answers no more pings.
 *     + MS         time passes.
 */
#ifndef SUPPORT_HARNESS_H
#define SUPPORT_HARNESS_H

#include "fixtures.h"

enum { HARNESS_CALLERS = 26, HARNESS_TEXT_SIZE = 1024 };

struct caller {
    struct link *link;
    struct buffer heard;
    struct token token;
    bool frozen, deaf;
};

struct harness {
    struct lobby *lobby;
    struct rng rng;
    millis now;
    struct caller callers[HARNESS_CALLERS];
    struct buffer log;
    const char *also_passed_over; /* a verb to treat as LOBBY and PING are; or NULL */
    char line[HARNESS_TEXT_SIZE];
};

/* The maze is 2x2 with seed 1, which DR solves, and there is no countdown. */
struct lobby_config harness_config(void);
void harness_open(struct harness *harness, struct lobby_config config);
void harness_close(struct harness *harness);

struct caller *harness_caller(struct harness *harness, char who);
void harness_send(struct harness *harness, char who, struct bytes bytes);
void harness_flush(struct harness *harness);
void harness_wait(struct harness *harness, millis span);

/* The next line, or "" if there is none. It lasts until the next call. */
const char *harness_hear(struct harness *harness, char who, const char *wanted);

/* The script ends with NULL. False, after saying why, at the first line that does not hold. */
bool harness_run(struct harness *harness, const char *const *script);

#define SCRIPT(harness, ...)                                                                       \
    assert_true(harness_run(harness, (const char *const[]){__VA_ARGS__, NULL}))

#endif
