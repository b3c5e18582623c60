/* Folders: making, listing and locking them, and telling when they have changed. */
#include "amazeng/os.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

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
    const int found = scandir(folder, &entries, NULL, alphasort);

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

bool folder_has_more_than(const char *folder, size_t count)
{
    DIR *listing = opendir(folder);
    size_t seen = 0;

    if (!listing)
        return false;
    while (seen <= count && readdir(listing))
        seen++;
    closedir(listing);
    return seen > count;
}

void folder_remove_all(const char *folder, const char *prefix)
{
    DIR *listing = opendir(folder);

    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (strncmp(entry->d_name, prefix, strlen(prefix)) == 0)
            unlinkat(dirfd(listing), entry->d_name, 0); /* it refuses folders, such as ".." */
    closedir(listing);
}

bool folder_stamp(const char *folder, char *stamp, size_t size)
{
    struct stat status;
    return stat(folder, &status) == 0 &&
           snprintf(stamp, size, "%jd.%09ld", (intmax_t)status.st_mtim.tv_sec,
                    (long)status.st_mtim.tv_nsec) < (int)size;
}

int folder_lock(const char *folder, enum lock_kind kind)
{
    static const int OPERATIONS[] = {
        [LOCK_SHARED] = LOCK_SH, [LOCK_ALONE] = LOCK_EX, [LOCK_ALONE_IF_FREE] = LOCK_EX | LOCK_NB};
    const int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

    /* On a file system that has no locks, work goes on without one. */
    if (fd >= 0 && flock(fd, OPERATIONS[kind]) != 0 && errno == EWOULDBLOCK) {
        close(fd);
        return -1;
    }
    return fd;
}

void folder_unlock(int lock)
{
    const int cause = errno;
    if (lock >= 0)
        close(lock);
    errno = cause;
}
