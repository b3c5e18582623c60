/*
 * A line is handed to the kernel before the result leaves for a socket, so it survives the process.
 * The syncer then takes it to the disk.
 */
#include "amazeng/scores_file.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "amazeng/os.h"
#include "amazeng/score_log.h"
#include "amazeng/state_folder.h"
#include "child.h"
#include "runs_folder.h"

#define NOT_TORN ((off_t)-1)
#define OWNER_ONLY (S_IRUSR | S_IWUSR)

enum {
    READ_SIZE = 16 * 1024,
    MAX_UNWRITTEN = 4 * 1024 * 1024, /* bytes of lines kept while the disk is full */
};

static const struct bytes HEADER = {SCORE_LOG_HEADER "\n", sizeof SCORE_LOG_HEADER};

struct scores_file {
    char path[OS_PATH_SIZE];
    int fd;         /* -1 if the default file could not be opened */
    int error;      /* the errno that keeps lines from the file, or 0 */
    bool logs_path; /* at the first flush */
    bool has_flushed;
    struct child syncer;
    bool has_lost_syncer;
    struct runs_folder *runs; /* NULL while fd is -1 */
    struct scores *scores;
    uint32_t version;        /* of its last header */
    off_t torn_at;           /* where a part of a line starts, which goes before the next write */
    uint64_t torn_line;      /* the number of a line that was found cut off at the start, or 0 */
    struct buffer unwritten; /* whole lines */
    uint64_t lines_lost;     /* for want of room in unwritten */
};

/* -1 on failure. errno is EWOULDBLOCK if another server has the lock, and ESPIPE for a device. */
static int open_locked(const char *path)
{
    const int fd = open(path, O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC | O_NOCTTY, OWNER_ONLY);
    struct stat status;

    if (fd < 0)
        return -1;
    if (fstat(fd, &status) != 0 || !S_ISREG(status.st_mode))
        errno = ESPIPE;
    else if (flock(fd, LOCK_EX | LOCK_NB) == 0)
        return fd;

    const int cause = errno;
    close(fd);
    errno = cause;
    return -1;
}

static const char *describe(int error)
{
    if (error == EWOULDBLOCK)
        return "it is in use by another server";
    return error == ESPIPE ? "it is not a plain file" : strerror(error);
}

static bool load(struct scores_file *file, struct exit_report *report)
{
    struct score_reader reader = {.scores = file->scores};
    char piece[READ_SIZE];
    ssize_t length;

    file->runs = runs_folder_open(file->path, scores_runs(file->scores));
    if (!file->runs)
        return FAIL(report, EXIT_FAILED, "there is no memory for the runs");
    do
        length = read(file->fd, piece, sizeof piece);
    while (length > 0 && score_log_read(&reader, (struct bytes){piece, (size_t)length}));
    if (length < 0)
        return FAIL(report, EXIT_FAILED, "cannot read %s: %s", file->path, strerror(errno));
    if (length > 0 || !score_log_finish(&reader))
        return FAIL(report, EXIT_FAILED, "%s, line %" PRIu64 ": %s; %s", file->path,
                    reader.stream.lines_before + 1, reader.fault,
                    reader.version > 0 && !reader.is_out_of_memory ? "mend or delete that line"
                                                                   : "nothing was changed");

    if (reader.is_torn)
        file->torn_line = reader.stream.lines_before + 1;
    file->version = reader.version > 0 ? reader.version : SCORE_LOG_VERSION;
    if (reader.version == 0)
        file->torn_at = 0; /* the file has only blanks, zeros or a piece of the header */
    else if (reader.is_torn)
        file->torn_at = (off_t)reader.whole_length;
    return true;
}

/* Takes over the descriptor, which is -1 if the error kept the file from being opened. */
static struct scores_file *create(const char *path, int fd, int error, struct exit_report *report)
{
    uint64_t salt;
    system_entropy(&salt, sizeof salt);
    struct scores *scores = scores_new(salt);
    struct scores_file *file = scores ? malloc(sizeof *file) : NULL;
    if (!file) {
        (void)FAIL(report, EXIT_FAILED, "there is no memory for the scores");
        scores_free(scores);
        close(fd);
        return NULL;
    }
    *file = (struct scores_file){
        .fd = fd, .error = error, .syncer = CHILD_NONE, .scores = scores, .torn_at = NOT_TORN};
    text_format(file->path, sizeof file->path, "%s", path);
    if (fd < 0 || load(file, report))
        return file;
    scores_file_close(file);
    return NULL;
}

struct scores_file *scores_file_open(const char *path, struct exit_report *report)
{
    const int fd = open_locked(path);

    if (fd >= 0)
        return create(path, fd, 0, report);
    if (errno == EWOULDBLOCK)
        (void)FAIL(report, EXIT_FAILED,
                   "%s is in use by another server; stop that, or give --scores another file",
                   path);
    else
        (void)FAIL(report, EXIT_FAILED, "cannot open the scores file %s: %s", path,
                   describe(errno));
    return NULL;
}

struct scores_file *scores_file_open_default(uint16_t port, struct exit_report *report)
{
    struct state_folder state;
    char folder[OS_PATH_SIZE];
    char path[OS_PATH_SIZE] = "the state folder, which HOME or XDG_STATE_HOME names";

    state_folder_from_environment(&state);
    const bool has_folder =
        state_folder_is_known(&state) && file_join(state.path, "server", folder) &&
        file_join(folder, label_printf("%d.scores", port).text, path) && folder_make(folder);
    const int fd = has_folder ? open_locked(path) : -1;
    return create(path, fd, fd < 0 ? errno : 0, report);
}

void scores_file_start(struct scores_file *file, struct listeners *listeners, bool logs_path)
{
    file->logs_path = logs_path;
    if (file->fd < 0)
        return;
    runs_folder_start(file->runs, file->fd, listeners);
    file->syncer = child_start(child_sync_file, file->path, file->fd, listeners);
}

static void make_private(const struct scores_file *file)
{
    struct stat status;

    if (fstat(file->fd, &status) == 0 && (status.st_mode & (S_IRWXG | S_IRWXO)) &&
        fchmod(file->fd, status.st_mode & S_IRWXU) != 0)
        log_line("scores file cannot be closed to other users: %s", strerror(errno));
}

/* Most editors save by replacing the file, and lines written to the old one would be lost. */
static bool follow_path(struct scores_file *file)
{
    struct stat opened;
    struct stat named;

    if (fstat(file->fd, &opened) != 0)
        return false;
    if (stat(file->path, &named) == 0 && named.st_dev == opened.st_dev &&
        named.st_ino == opened.st_ino)
        return true;

    const int fd = open_locked(file->path);
    if (fd < 0)
        return false;
    close(file->fd);
    file->fd = fd;
    file->torn_at = NOT_TORN;
    make_private(file);
    log_line("scores file was replaced; the tables will follow it after a restart");
    return true;
}

static bool cut_torn_line(struct scores_file *file)
{
    if (file->torn_at != NOT_TORN && ftruncate(file->fd, file->torn_at) != 0)
        return false;
    file->torn_at = NOT_TORN;
    return true;
}

/* Writes the whole line, or on failure none of it. */
static bool write_line(struct scores_file *file, struct bytes line)
{
    for (size_t done = 0; done < line.length;) {
        const ssize_t written = write(file->fd, line.data + done, line.length - done);
        if (written < 0) {
            const int cause = errno;
            if (done > 0)
                file->torn_at = lseek(file->fd, -(off_t)done, SEEK_END);
            cut_torn_line(file);
            errno = cause;
            return false;
        }
        done += (size_t)written;
    }
    return true;
}

/* Writes what has to come before a new line: the header, or a line end that an editor left off. */
static bool prepare_end(struct scores_file *file)
{
    const off_t size = lseek(file->fd, 0, SEEK_END);
    char last;

    if (size == 0)
        return write_line(file, HEADER);
    if (size < 0 || pread(file->fd, &last, 1, size - 1) != 1)
        return false;
    return last == '\n' || write_line(file, (struct bytes){"\n", 1});
}

/* A file of an older format stays as it is until it needs a new line. */
static bool update_header(struct scores_file *file)
{
    if (file->version == SCORE_LOG_VERSION || file->unwritten.length == 0)
        return true;
    if (!write_line(file, HEADER))
        return false;
    file->version = SCORE_LOG_VERSION;
    return true;
}

static bool write_unwritten(struct scores_file *file)
{
    const struct bytes lines = buffer_bytes(&file->unwritten);
    size_t done = 0;
    bool written = true;

    while (written && done < lines.length) {
        const char *start = lines.data + done;
        const char *end = memchr(start, '\n', lines.length - done);
        const size_t length = (size_t)(end + 1 - start);
        written = write_line(file, (struct bytes){start, length});
        done += written ? length : 0;
    }
    buffer_consume(&file->unwritten, done);
    return written;
}

/* This waits for the first flush, so that the log starts with the addresses. */
static void begin(const struct scores_file *file)
{
    if (file->fd < 0) {
        log_line(SCORES_NOT_KEPT ": %s: %s", describe(file->error), file->path);
        return;
    }
    if (file->logs_path)
        log_line("scores are kept in %s", file->path);
    if (file->torn_line != 0)
        log_line("scores file: dropped line %" PRIu64 ", the last, which was cut off",
                 file->torn_line);
    make_private(file);
}

/* A full channel already holds a request that will cover the new lines. */
static void ask_for_sync(struct scores_file *file)
{
    if (write(file->syncer.channel, "", 1) == 1 || errno == EAGAIN || file->has_lost_syncer)
        return;
    file->has_lost_syncer = true;
    log_line("scores file is synced only at exit: no second process is running; check ulimit -a");
}

static bool flush(void *context)
{
    struct scores_file *file = context;

    if (!file->has_flushed)
        begin(file);
    file->has_flushed = true;
    if (file->fd < 0)
        return true;

    const bool written = follow_path(file) && cut_torn_line(file) && prepare_end(file) &&
                         update_header(file) && write_unwritten(file);
    const int error = written ? 0 : errno;
    if (!written && !file->error)
        log_line(SCORES_FILE_FAILS ": %s; results are kept until it can", describe(error));
    if (written && file->error)
        log_line("scores file is being written again; %" PRIu64 " lines were lost",
                 file->lines_lost);
    if (written)
        file->lines_lost = 0;
    file->error = error;
    ask_for_sync(file);
    return runs_folder_flush(file->runs) && written;
}

static void append(void *context, struct bytes line)
{
    struct scores_file *file = context;

    if (file->fd < 0)
        return;
    if (!buffer_append(&file->unwritten, line, MAX_UNWRITTEN) && file->lines_lost++ == 0)
        log_line("scores file is too far behind; new results will be missing from it");
}

static millis date(void *context)
{
    (void)context;
    return clock_since_1970();
}

static enum unsaved_cause unsaved(void *context)
{
    const struct scores_file *file = context;

    switch (file->error) {
    case 0:
        return UNSAVED_NONE;
    case ENOENT:
    case ENOTDIR:
        return UNSAVED_NO_FOLDER;
    case EACCES:
    case EPERM:
    case EROFS:
        return UNSAVED_DENIED;
    case ENOSPC:
    case EDQUOT:
    case EFBIG:
        return UNSAVED_FULL;
    case EWOULDBLOCK:
        return UNSAVED_IN_USE;
    default:
        return UNSAVED_FAILED;
    }
}

struct score_store scores_file_store(struct scores_file *file)
{
    if (!file)
        return (struct score_store){.date = date};
    return (struct score_store){.scores = file->scores,
                                .context = file,
                                .append = append,
                                .flush = flush,
                                .unsaved = unsaved,
                                .date = date};
}

void scores_file_finish(struct scores_file *file)
{
    if (file->fd < 0)
        return;
    if (file->error)
        flush(file);
    if (file->error) {
        const struct bytes lines = buffer_bytes(&file->unwritten);
        for (size_t i = 0; i < lines.length; i++)
            file->lines_lost += lines.data[i] == '\n';
        log_line("scores file still cannot be written; %" PRIu64 " lines were lost",
                 file->lines_lost);
    }
    if (fsync(file->fd) != 0)
        log_line(NOT_SYNCED, strerror(errno));
    child_finish(file->syncer);
    runs_folder_finish(file->runs);
}

void scores_file_close(struct scores_file *file)
{
    if (!file)
        return;
    close(file->fd);
    buffer_clear(&file->unwritten);
    scores_free(file->scores);
    runs_folder_close(file->runs);
    free(file);
}
