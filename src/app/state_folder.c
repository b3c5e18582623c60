#include "amazeng/state_folder.h"

#include <errno.h>
#include <stdlib.h>

/* The XDG specification says to ignore a relative path. */
void state_folder_from_environment(struct state_folder *folder)
{
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");

    if (state && *state == '/')
        folder->error = file_join(state, "amazeng", folder->path) ? 0 : errno;
    else if (home && *home)
        folder->error = file_join(home, ".local/state/amazeng", folder->path) ? 0 : errno;
    else
        folder->error = ENOENT;
}

bool state_folder_is_known(const struct state_folder *folder)
{
    if (folder->error)
        errno = folder->error;
    return !folder->error;
}

static bool find_subfolder(const struct state_folder *folder, char path[OS_PATH_SIZE])
{
    return state_folder_is_known(folder) && file_join(folder->path, "player", path);
}

bool state_path(const struct state_folder *folder, const char *name, char path[OS_PATH_SIZE])
{
    char subfolder[OS_PATH_SIZE];
    return find_subfolder(folder, subfolder) && file_join(subfolder, name, path);
}

char *state_read(const struct state_folder *folder, const char *name, size_t limit, size_t *length)
{
    char path[OS_PATH_SIZE];
    return state_path(folder, name, path) ? file_read(path, limit, length) : NULL;
}

bool state_write(const struct state_folder *folder, const char *name, struct bytes content)
{
    char subfolder[OS_PATH_SIZE];
    if (!find_subfolder(folder, subfolder))
        return false;
    folder_remove_drafts(subfolder);
    return file_write(subfolder, name, content);
}
