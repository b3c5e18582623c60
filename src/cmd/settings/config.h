/* The settings file, $XDG_CONFIG_HOME/amazeng/config: an option of "amazeng home" on each line. */
#ifndef CMD_SETTINGS_CONFIG_H
#define CMD_SETTINGS_CONFIG_H

#include "amazeng/home.h"
#include "amazeng/os.h"
#include "amazeng/stream.h"
#include "cmd/cmd.h"
#include "key_value.h"

enum { CONFIG_MAX_BYTES = 64 * 1024 };

/* Of two lines for one setting, the later wins. */
bool config_parse(struct bytes text, struct config *config, struct stored_fault *fault);

/*
 * Copies a valid text, with that setting's value replaced or its line added, and every other byte
 * as it was. False if the copy would be too long, or without memory.
 */
bool config_edit(struct bytes text, enum setting setting, const char *value, struct buffer *edited);

/* Gives the screen these preferences, and notes in them which flags and variables win over them. */
void config_attach(struct preferences *preferences, struct settings *settings);

/* Takes each value that nothing wins over. */
void config_apply(const struct config *config, struct settings *settings);

/* The player's own. Empty if the environment names no folder for it. */
void config_file_path(char path[OS_PATH_SIZE]);

/* No file is the same as an empty one. */
bool config_file_read(const char *path, struct config *config, struct exit_report *report);

/* Reads the file afresh, and changes only that setting's line. */
bool config_file_save(const char *path, enum setting setting, const char *value,
                      struct exit_report *report);

/* Reads the file, and attaches preferences that save to it. The path outlives them. */
bool config_file_open(char *path, struct preferences *preferences, struct settings *settings,
                      struct exit_report *report);

#endif
