/* The folder of one player's own files. Failures leave errno. */
#ifndef AMAZENG_STATE_FOLDER_H
#define AMAZENG_STATE_FOLDER_H

#include "amazeng/os.h"

struct state_folder {
    char path[OS_PATH_SIZE]; /* it holds the records, and may not exist yet */
    int error;               /* if not 0, there is no path, and this is the errno that says why */
};

/* $XDG_STATE_HOME/amazeng. */
void state_folder_from_environment(struct state_folder *folder);

/* False if it has no path. */
bool state_folder_is_known(const struct state_folder *folder);

/* For the files that are not records, which are in the subfolder "player". */
bool state_path(const struct state_folder *folder, const char *name, char path[OS_PATH_SIZE]);
char *state_read(const struct state_folder *folder, const char *name, size_t limit, size_t *length);
bool state_write(const struct state_folder *folder, const char *name, struct bytes content);

#endif
