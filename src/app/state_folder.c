#include "amazeng/state_folder.h"

#include <errno.h>
#include <stdlib.h>

/* The XDG specification says to ignore a relative path. */
bool state_folder(char folder[OS_PATH_SIZE])
{
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");

    if (state && *state == '/')
        return file_join(state, "amazeng", folder);
    errno = ENOENT;
    return home && *home && file_join(home, ".local/state/amazeng", folder);
}

static bool player_folder(char folder[OS_PATH_SIZE])
{
    char state[OS_PATH_SIZE];
    return state_folder(state) && file_join(state, "player", folder);
}

bool state_path(const char *name, char path[OS_PATH_SIZE])
{
    char folder[OS_PATH_SIZE];
    return player_folder(folder) && file_join(folder, name, path);
}

char *state_read(const char *name, size_t limit, size_t *length)
{
    char path[OS_PATH_SIZE];
    return state_path(name, path) ? file_read(path, limit, length) : NULL;
}

bool state_write(const char *name, struct bytes content)
{
    char folder[OS_PATH_SIZE];
    if (!player_folder(folder))
        return false;
    file_remove_drafts(folder);
    return file_write(folder, name, content);
}
