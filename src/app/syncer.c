#include "syncer.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <string.h>
#include <unistd.h>

#include "amazeng/os.h"
#include "amazeng/text.h"

enum { REQUESTS_AT_ONCE = 16 * 1024, NOTE_SIZE = 256 };

static void log_failure(void)
{
    char line[NOTE_SIZE];

    text_format(line, sizeof line, "scores file may not have reached the disk: %s",
                strerror(errno));
    log_line(line);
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
static void run_child(const char *path, int channel)
{
    char requests[REQUESTS_AT_ONCE];
    char copy[OS_PATH_SIZE];
    bool was_synced = true;

    text_format(copy, sizeof copy, "%s", path);
    const char *folder = dirname(copy);
    while (read(channel, requests, sizeof requests) > 0) {
        const bool synced = sync_path(path);
        if (was_synced && !synced)
            log_failure();
        was_synced = synced;
        sync_path(folder); /* for a new file's name; some file systems refuse this */
    }
}

void syncer_start(struct syncer *syncer, const char *path, int fd, struct listeners *listeners)
{
    syncer->child = child_start(run_child, path, fd, listeners);
}

/* A full channel already holds a request that will cover the new lines. */
void syncer_ask(struct syncer *syncer)
{
    if (write(syncer->child.channel, "", 1) == 1 || errno == EAGAIN || syncer->is_lost)
        return;
    syncer->is_lost = true;
    log_line("scores file is synced only at exit: no second process is running; check ulimit -a");
}

void syncer_finish(struct syncer *syncer, int fd)
{
    if (fsync(fd) != 0)
        log_failure();
    child_finish(syncer->child);
}
