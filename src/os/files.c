/* Single files: reading one whole, and replacing one so that no reader sees it half written. */
#include "amazeng/os.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define DRAFT_PREFIX ".draft-"

bool file_join(const char *folder, const char *name, char path[OS_PATH_SIZE])
{
    const bool fits = snprintf(path, OS_PATH_SIZE, "%s/%s", folder, name) < OS_PATH_SIZE;
    if (!fits)
        errno = ENAMETOOLONG;
    return fits;
}

char *file_read(const char *path, size_t limit, size_t *length)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return NULL;

    /* A pipe has no size. Pages that are never read into cost nothing. */
    struct stat status;
    if (fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode) &&
        (uintmax_t)status.st_size < limit)
        limit = (size_t)status.st_size + 1;
    char *content = malloc(limit);
    *length = content ? fread(content, 1, limit, file) : 0;

    const int cause = errno;
    if (ferror(file)) {
        free(content);
        content = NULL;
    }
    (void)fclose(file);
    errno = cause;
    return content;
}

static bool write_all(int fd, struct bytes content)
{
    while (content.length > 0) {
        const ssize_t written = write(fd, content.data, content.length);
        if (written < 0)
            return false;
        content = (struct bytes){content.data + written, content.length - (size_t)written};
    }
    return true;
}

static bool write_through_draft(const char *folder, const char *name, struct bytes content,
                                bool durable)
{
    char draft[OS_PATH_SIZE];
    char path[OS_PATH_SIZE];

    if (!file_join(folder, DRAFT_PREFIX "XXXXXX", draft) || !file_join(folder, name, path))
        return false;
    const int fd = mkstemp(draft);
    if (fd < 0)
        return false;

    const bool written =
        write_all(fd, content) && (!durable || fsync(fd) == 0) && rename(draft, path) == 0;
    const int cause = errno;
    close(fd);
    if (!written)
        unlink(draft);
    errno = cause;
    return written;
}

/* The shared lock tells file_remove_drafts() that a draft is in use, and ends with its process. */
static bool replace(const char *folder, const char *name, struct bytes content, bool durable)
{
    const int lock = folder_make(folder) ? folder_lock(folder, LOCK_SHARED) : -1;
    const bool written = lock >= 0 && write_through_draft(folder, name, content, durable);

    if (written && durable)
        fsync(lock); /* the new name; some file systems refuse this, and the file is there anyway */
    folder_unlock(lock);
    return written;
}

bool file_write(const char *folder, const char *name, struct bytes content)
{
    return replace(folder, name, content, true);
}

bool file_write_unsynced(const char *folder, const char *name, struct bytes content)
{
    return replace(folder, name, content, false);
}

bool file_remove_drafts(const char *folder)
{
    const int lock = folder_lock(folder, LOCK_ALONE_IF_FREE);
    if (lock >= 0)
        folder_remove_all(folder, DRAFT_PREFIX);
    folder_unlock(lock);
    return lock >= 0;
}

bool file_remove(const char *folder, const char *name)
{
    char path[OS_PATH_SIZE];
    return file_join(folder, name, path) && unlink(path) == 0;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_link(const char *folder, const char *name, const char *target)
{
    char path[OS_PATH_SIZE];
    return file_join(folder, name, path) && (unlink(path) == 0 || errno == ENOENT) &&
           symlink(target, path) == 0;
}

bool file_read_link(const char *folder, const char *name, char target[OS_PATH_SIZE])
{
    char path[OS_PATH_SIZE];
    const ssize_t length =
        file_join(folder, name, path) ? readlink(path, target, OS_PATH_SIZE - 1) : -1;
    if (length >= 0)
        target[length] = '\0';
    return length >= 0;
}
