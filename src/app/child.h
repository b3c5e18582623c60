/*
 * A process that waits for the disk in the server's place. It is not a thread, because Linux stalls
 * a process that has threads whenever its table of descriptors grows.
 */
#ifndef APP_CHILD_H
#define APP_CHILD_H

#include <sys/types.h>

#include "amazeng/net.h"

struct child {
    pid_t pid;   /* 0 if there is none */
    int channel; /* the server's end, which does not block */
};

#define CHILD_NONE ((struct child){.channel = -1})

/*
 * The function runs in the child, and returns when the channel is closed. The child first closes
 * the locked file and the listeners, so that it cannot keep them from a new server.
 */
struct child child_start(void (*run)(const char *path, int channel), const char *path,
                         int locked_fd, struct listeners *listeners);

/* Waits for the child. A later child has a copy of this one's channel, so end that one first. */
void child_finish(struct child child);

/*
 * For child_start(): each byte that is sent asks for an fsync() of the file, so that no race waits
 * for the disk.
 */
void child_sync_file(const char *path, int channel);

/* The log's line for an fsync() that failed. */
#define NOT_SYNCED "scores file may not have reached the disk: %s"

#endif
