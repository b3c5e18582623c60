#include "config_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool config_file_path(char path[OS_PATH_SIZE])
{
    const char *folder = getenv("XDG_CONFIG_HOME");
    const char *home = getenv("HOME");

    /* The XDG specification says to ignore a relative path. */
    if (folder && *folder == '/')
        return file_join(folder, "amazeng/config", path);
    return home && *home && file_join(home, ".config/amazeng/config", path);
}

/* The caller frees the text, which is left NULL if there is no file. */
static enum exit_status load(const char *path, char **text, size_t *length, struct config *config)
{
    struct key_value_fault fault;

    *config = (struct config){0};
    if (access(path, F_OK) != 0)
        return EXIT_OK;
    *text = file_read(path, CONFIG_MAX_BYTES + 1, length);
    if (!*text)
        return FAIL(EXIT_FAILED, "cannot read %s: %s", path, strerror(errno));
    if (*length > CONFIG_MAX_BYTES)
        return FAIL(EXIT_USAGE, "%s has more than %d bytes, so it is no settings file", path,
                    CONFIG_MAX_BYTES);
    if (!config_parse((struct bytes){*text, *length}, config, &fault))
        return FAIL(EXIT_USAGE, "%s:%u: %s", path, fault.line, fault.cause);
    return EXIT_OK;
}

enum exit_status config_file_read(struct config *config)
{
    char path[OS_PATH_SIZE];
    char *text = NULL;
    size_t length = 0;

    *config = (struct config){0};
    const enum exit_status status =
        config_file_path(path) ? load(path, &text, &length, config) : EXIT_OK;
    free(text);
    return status;
}

/* Cuts a path at its last slash, which it must have. Gives the file's name. */
static const char *split_path(char *path)
{
    char *slash = strrchr(path, '/');
    *slash = '\0';
    return slash + 1;
}

/* Opening it proves that it may be written, and makes it if need be, also at the end of a link. */
static const char *make_writable(const char *path, struct stat *status)
{
    char folder[OS_PATH_SIZE];

    text_format(folder, sizeof folder, "%s", path);
    split_path(folder);
    /* Root could write it all the same, and its owner would not want that. */
    if (stat(path, status) == 0 && !(status->st_mode & S_IWUSR))
        return "it is read-only";

    const int fd = folder_make(folder) ? open(path, O_WRONLY | O_CREAT | O_NONBLOCK, 0666) : -1;
    if (fd < 0)
        return strerror(errno);
    const bool plain = fstat(fd, status) == 0 && S_ISREG(status->st_mode);
    close(fd);
    return plain ? NULL : "it is not a plain file";
}

/* Replaces the file that any links lead to, and keeps its permissions. Gives NULL, or the cause. */
static const char *replace(const char *path, struct bytes content)
{
    char target[OS_PATH_SIZE];
    struct stat status;

    const char *cause = make_writable(path, &status);
    if (cause)
        return cause;
    if (!realpath(path, target))
        return strerror(errno);
    const char *name = split_path(target);
    if (!file_write(target[0] ? target : "/", name, content))
        return strerror(errno);
    chmod(path, status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    return NULL;
}

enum exit_status config_file_save(enum setting setting, const char *value)
{
    char path[OS_PATH_SIZE];
    struct buffer edited = {0};
    struct config config;
    char *text = NULL;
    size_t length = 0;

    if (!config_file_path(path))
        return FAIL(EXIT_FAILED, "neither XDG_CONFIG_HOME nor HOME names a folder for settings");
    enum exit_status status = load(path, &text, &length, &config);
    if (status == EXIT_OK) {
        const char *cause =
            config_edit((struct bytes){text ? text : "", length}, setting, value, &edited)
                ? replace(path, buffer_bytes(&edited))
                : "it would be too long";
        if (cause)
            status = FAIL(EXIT_FAILED, "cannot write %s: %s", path, cause);
    }
    buffer_clear(&edited);
    free(text);
    return status;
}
