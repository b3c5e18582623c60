#include "amazeng/os.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

/* Private, as the XDG specification asks. */
static bool make_folders(const char *folder)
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

static bool write_all(int fd, struct bytes content)
{
    while (content.length > 0) {
        const ssize_t written = write(fd, content.data, content.length);
        if (written < 0)
            return false;
        content = (struct bytes){content.data + written, content.length - (size_t)written};
    }
    return fsync(fd) == 0;
}

bool file_write(const char *folder, const char *name, struct bytes content)
{
    char draft[OS_PATH_SIZE];
    char path[OS_PATH_SIZE];

    if (!file_join(folder, ".draft-XXXXXX", draft) || !file_join(folder, name, path) ||
        !make_folders(folder))
        return false;
    const int fd = mkstemp(draft);
    if (fd < 0)
        return false;

    const bool written = write_all(fd, content) && rename(draft, path) == 0;
    const int cause = errno;
    close(fd);
    if (!written)
        unlink(draft);
    errno = cause;
    return written;
}

bool file_remove(const char *folder, const char *name)
{
    char path[OS_PATH_SIZE];
    return file_join(folder, name, path) && unlink(path) == 0;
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

bool file_list(const char *folder, const char *ending, struct file_name **names, size_t *count)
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
