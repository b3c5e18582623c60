/* A child process that calls fsync() on the scores file, so that no race waits for the disk. */
#ifndef APP_SYNCER_H
#define APP_SYNCER_H

#include "child.h"

struct syncer {
    struct child child; /* each byte sent asks for an fsync() */
    bool is_lost;
};

#define SYNCER_NONE ((struct syncer){.child = CHILD_NONE})

/* See child_start(). A failure is logged at syncer_ask(). */
void syncer_start(struct syncer *syncer, const char *path, int fd, struct listeners *listeners);

/* Does not wait. */
void syncer_ask(struct syncer *syncer);

/* Waits until the file is on the disk and the child has ended. */
void syncer_finish(struct syncer *syncer, int fd);

#endif
