/* A child process that calls fsync() on the scores file, so that no race waits for the disk. */
#ifndef APP_SYNCER_H
#define APP_SYNCER_H

#include <sys/types.h>

#include "amazeng/net.h"

struct syncer {
    pid_t child; /* 0 if there is none */
    int channel; /* each byte sent asks for an fsync() */
    bool is_lost;
};

#define SYNCER_NONE ((struct syncer){.channel = -1})

/* The child closes its copies of the file and the listeners. A failure is logged at syncer_ask().
 */
void syncer_start(struct syncer *syncer, const char *path, int fd, struct listeners *listeners);

/* Does not wait. */
void syncer_ask(struct syncer *syncer);

/* Waits until the file is on the disk and the child has ended. */
void syncer_finish(struct syncer *syncer, int fd);

#endif
