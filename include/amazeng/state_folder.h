/* Where a player's own files are kept: $XDG_STATE_HOME/amazeng. Failures leave errno. */
#ifndef AMAZENG_STATE_FOLDER_H
#define AMAZENG_STATE_FOLDER_H

#include "amazeng/os.h"

/* The folder itself, which holds the records. It may not exist yet. */
bool state_folder(char folder[OS_PATH_SIZE]);

/* Other files go in its subfolder "player", so that only records change the folder's own time. */
bool state_path(const char *name, char path[OS_PATH_SIZE]);

/* As file_read() and file_write(). */
char *state_read(const char *name, size_t limit, size_t *length);
bool state_write(const char *name, struct bytes content);

#endif
