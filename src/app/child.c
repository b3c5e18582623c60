#include "child.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "amazeng/exit_report.h"
#include "amazeng/text.h"

enum { REQUESTS_AT_ONCE = 16 * 1024 };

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

static bool sync_path(const char *path)
{
    const int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    const bool synced = fd >= 0 && fsync(fd) == 0;
    const int cause = errno;

    close(fd);
    errno = cause;
    return synced;
}

/*
 * Until the server closes the channel. One fsync() answers all the requests that have piled up.
 * The file is opened each time, because an editor may have replaced it.
 */
void child_sync_file(const char *path, int channel)
{
    char requests[REQUESTS_AT_ONCE];
    char copy[OS_PATH_SIZE];
    bool was_synced = true;

    text_format(copy, sizeof copy, "%s", path);
    const char *folder = dirname(copy);
    while (read(channel, requests, sizeof requests) > 0) {
        const bool synced = sync_path(path);
        if (was_synced && !synced)
            log_line(NOT_SYNCED, strerror(errno));
        was_synced = synced;
        sync_path(folder); /* for a new file's name; some file systems refuse this */
    }
}
