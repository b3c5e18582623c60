/* The settings file on disk: $XDG_CONFIG_HOME/amazeng/config. */
#ifndef CMD_SETTINGS_CONFIG_FILE_H
#define CMD_SETTINGS_CONFIG_FILE_H

#include "amazeng/os.h"
#include "config.h"

/* False if the environment names no folder for it. */
bool config_file_path(char path[OS_PATH_SIZE]);

/* No file is the same as an empty one. Prints errors. */
enum exit_status config_file_read(struct config *config);

/* Reads the file afresh, and changes only that setting's line. Prints errors. */
enum exit_status config_file_save(enum setting setting, const char *value);

#endif
