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
#ifndef SUPPORT_DESK_H
#define SUPPORT_DESK_H

#include "fixtures.h"

enum { DESK_CALLERS = 26, DESK_TEXT_SIZE = 1024 };

struct caller {
    struct link *link;
    struct buffer heard;
    struct token token;
    bool frozen, deaf;
};

struct desk {
    struct lobby *lobby;
    struct rng rng;
    millis now;
    struct caller callers[DESK_CALLERS];
    struct buffer log;
    char line[DESK_TEXT_SIZE];
};

/* The maze is 2x2 with seed 1, which DR solves, and there is no countdown. */
struct lobby_config desk_config(void);
void desk_open(struct desk *desk, struct lobby_config config);
void desk_close(struct desk *desk);

struct caller *desk_caller(struct desk *desk, char who);
void desk_send(struct desk *desk, char who, struct bytes bytes);
void desk_flush(struct desk *desk);
void desk_wait(struct desk *desk, millis span);

/* The next line, or "" if there is none. It lasts until the next call. */
const char *desk_hear(struct desk *desk, char who, const char *wanted);

/* The script ends with NULL. False, after saying why, at the first line that does not hold. */
bool desk_run(struct desk *desk, const char *const *script);

#define SCRIPT(desk, ...) assert_true(desk_run(desk, (const char *const[]){__VA_ARGS__, NULL}))

#endif
