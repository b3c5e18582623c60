/* Files and folders. A file is written as a draft and renamed, so no reader sees half of it. */
#include "amazeng/os.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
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

/* The folder's descriptor, or -1. On a file system that has no locks, work goes on without one. */
static int lock_folder(const char *folder, int operation)
{
    const int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd < 0)
        return -1;

    int status;
    do
        status = flock(fd, operation);
    while (status != 0 && errno == EINTR); /* a signal, as when the window is resized */
    if (status != 0 && errno == EWOULDBLOCK) {
        close(fd);
        return -1;
    }
    return fd;
}

int folder_lock(const char *folder)
{
    return folder_make(folder) ? lock_folder(folder, LOCK_EX) : -1;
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

static bool write_through_draft(const char *folder, const char *name, struct bytes content)
{
    char draft[OS_PATH_SIZE];
    char path[OS_PATH_SIZE];

    if (!file_join(folder, DRAFT_PREFIX "XXXXXX", draft) || !file_join(folder, name, path))
        return false;
    const int fd = mkstemp(draft);
    if (fd < 0)
        return false;

    const bool written = write_all(fd, content) && fsync(fd) == 0 && rename(draft, path) == 0;
    const int cause = errno;
    close(fd);
    if (!written)
        unlink(draft);
    errno = cause;
    return written;
}

/* The shared lock tells folder_remove_drafts() that a draft is in use. */
bool file_write(const char *folder, const char *name, struct bytes content)
{
    const int lock = folder_make(folder) ? lock_folder(folder, LOCK_SH) : -1;
    if (lock < 0)
        return false;

    const bool written = write_through_draft(folder, name, content);
    const int cause = errno;
    if (written)
        fsync(lock); /* the new name; some file systems refuse this, and the file is there anyway */
    close(lock);
    errno = cause;
    return written;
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

size_t file_size(const char *folder, const char *name)
{
    char path[OS_PATH_SIZE];
    struct stat status;
    return file_join(folder, name, path) && stat(path, &status) == 0 ? (size_t)status.st_size : 0;
}

bool folder_make(const char *folder)
{
    char path[OS_PATH_SIZE];
    struct stat status;

    if (!file_join(folder, "", path))
        return false;
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (stat(path, &status) != 0 && mkdir(path, S_IRWXU) != 0 && errno != EEXIST)
            return false;
        *slash = '/';
    }
    return true;
}

static bool is_wanted(const char *folder, const char *name, const char *ending)
{
    const size_t length = strlen(name);
    char path[OS_PATH_SIZE];
    struct stat status;
    return length >= strlen(ending) && length < OS_FILE_NAME_SIZE &&
           strcmp(name + length - strlen(ending), ending) == 0 && file_join(folder, name, path) &&
           lstat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool folder_list(const char *folder, const char *ending, struct file_name **names, size_t *count)
{
    struct dirent **entries;
    const int found = scandir(folder, &entries, NULL, NULL);

    *names = NULL;
    *count = 0;
    if (found < 0)
        return errno == ENOENT;
    *names = calloc((size_t)found + 1, sizeof **names);
    for (int i = 0; i < found; i++) {
        const char *name = entries[i]->d_name;
        if (*names && is_wanted(folder, name, ending))
            memcpy((*names)[(*count)++].text, name, strlen(name));
        free(entries[i]);
    }
    free(entries);
    return *names != NULL;
}

void folder_remove_matching(const char *folder, const char *pattern)
{
    DIR *listing = opendir(folder);

    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (fnmatch(pattern, entry->d_name, 0) == 0)
            unlinkat(dirfd(listing), entry->d_name, 0); /* it refuses folders, such as ".." */
    closedir(listing);
}

void folder_remove_drafts(const char *folder)
{
    const int lock = lock_folder(folder, LOCK_EX | LOCK_NB);
    if (lock < 0)
        return;
    folder_remove_matching(folder, DRAFT_PREFIX "*");
    close(lock);
}
