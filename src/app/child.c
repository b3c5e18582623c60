#include "child.h"

#include <sys/socket.h>
#include <unistd.h>

#include "amazeng/exit_report.h"
#include "amazeng/os.h"

struct child child_start(void (*run)(const char *path, int channel), const char *path,
                         int locked_fd, struct listeners *listeners)
{
    int ends[2];

    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return CHILD_NONE;

    const pid_t pid = system_prepare_descriptor(ends[1]) ? fork() : -1;
    if (pid == 0) {
        net_close_listeners(listeners);
        close(locked_fd);
        close(ends[1]);
        run(path, ends[0]);
        _exit(EXIT_OK);
    }
    close(ends[0]);
    if (pid > 0)
        return (struct child){pid, ends[1]};
    close(ends[1]);
    return CHILD_NONE;
}

void child_finish(struct child child)
{
    close(child.channel);
    if (child.pid)
        system_wait_for_child(child.pid);
}
