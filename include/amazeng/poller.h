/* Waits on many descriptors: with epoll on Linux, and elsewhere or by choice with poll. */
#ifndef AMAZENG_POLLER_H
#define AMAZENG_POLLER_H

#include <stdbool.h>
#include <stddef.h>

#if defined __linux__ && !defined AMAZENG_USE_POLL
#define POLLER_IS_EPOLL
#endif

enum { POLLER_BATCH = 256 };

enum interest { WANT_NOTHING = 0, WANT_READ = 1, WANT_WRITE = 2, WANT_BOTH = 3 };

/* A hang-up or an error counts as both. */
struct readiness {
    int fd;
    bool readable, writable;
};

/* For descriptors below the limit. NULL on failure. */
struct poller *poller_new(size_t limit);
void poller_free(struct poller *poller);

/* A descriptor goes back to WANT_NOTHING before it is closed. */
bool poller_change(struct poller *poller, int fd, enum interest from, enum interest to);

/* How many are ready; 0 after the timeout or a signal. A timeout of -1 is none. */
size_t poller_wait(struct poller *poller, int timeout, struct readiness ready[POLLER_BATCH]);

#endif
