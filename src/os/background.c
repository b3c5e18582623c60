/* Slow work in a process of its own, which nobody waits for and which outlives its parent. */
#include "amazeng/os.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_SECONDS = 600, NICENESS = 10, DESCRIPTORS_CLOSED = 1024 };

/* It must hold no terminal, connection or lock of its parent's, and run none of its handlers. */
static void detach(void)
{
    sigset_t blocked;

    sigfillset(&blocked);
    sigdelset(&blocked, SIGALRM);
    sigdelset(&blocked, SIGTERM);
    sigprocmask(SIG_SETMASK, &blocked, NULL);
    (void)signal(SIGALRM, SIG_DFL);
    (void)signal(SIGTERM, SIG_DFL);
    setsid();
    for (int fd = 0; fd < DESCRIPTORS_CLOSED; fd++)
        close(fd);
    setpriority(PRIO_PROCESS, 0, NICENESS);
    alarm(MOST_SECONDS);
}

/* Forks twice, so that no zombie is left to collect. */
void background_run(void (*work)(const void *context), const void *context)
{
    const pid_t child = fork();
    if (child == 0) {
        if (fork() == 0) {
            detach();
            work(context);
        }
        _exit(0);
    }
    if (child > 0)
        waitpid(child, NULL, 0);
}
