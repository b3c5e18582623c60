/* Real programs, and lines over real descriptors. Every wait is for a condition, with a limit. */
#ifndef SUPPORT_PROCESS_H
#define SUPPORT_PROCESS_H

#include <sys/types.h>

#include "fixtures.h"

#define PATIENCE (30 * SECOND)

/* A socket, a pipe or a terminal. */
struct wire {
    int fd;
    struct line_reader reader;
    char space[LINE_MAX_BYTES], line[LINE_MAX_BYTES];
    size_t next, length;
};

/* 0 for a descriptor limit or a size leaves it alone; with a size, the process gets a terminal. */
struct launch {
    const char *command; /* for sh, which execs it */
    int descriptors;
    unsigned short rows, columns;
    int (*function)(void); /* to run in the child in place of a command */
};

struct process {
    pid_t pid;
    struct wire output;
    uint16_t port;
};

void process_start(struct process *process, struct launch launch);

/* For a program whose first line ends in the port that it listens on. */
void process_start_listener(struct process *process, struct launch launch);
void process_start_server(struct process *process, const char *options);

/* Signals it (0 for none) and reads its output to the end. Its exit status, or 128 + signal. */
int process_finish(struct process *process, int signal);

/* From /proc/PID/status, such as "VmRSS". */
long process_figure(const struct process *process, const char *name);

/* Whether it comes to rest in a system call, which one that spins never does. */
bool process_falls_asleep(const struct process *process);

/* Whether it ends with none of its output read. process_finish() still has its status. */
bool process_ends(const struct process *process);

int loopback_connect(uint16_t port);
void wire_connect(struct wire *wire, uint16_t port);
void wire_say(struct wire *wire, const char *format, ...) PRINTF_LIKE(2, 3);

/* What comes next, or nothing at the end or when patience runs out. */
struct bytes wire_read(struct wire *wire);
const char *wire_line(struct wire *wire);

/* Passes over lines until one starts so. "" if none does. */
const char *wire_await(struct wire *wire, const char *start);

/* Passes over bytes until these have come. */
bool wire_await_text(struct wire *wire, const char *text);
void wire_close(struct wire *wire);

#endif
