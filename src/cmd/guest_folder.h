/*
 * What a public account remembers of its guests:
 *
 *   ROOT/guests/IDENTITY/   a state folder as at home, with the settings file "config" in it, and
 *                           after a change of name "former", which sets only the name before
 *   ROOT/names/NAME         a symbolic link to the folder of the guest who has that name
 *
 * A name is free unless its link leads somewhere, so an admin needs nothing but rm.
 */
#ifndef CMD_GUEST_FOLDER_H
#define CMD_GUEST_FOLDER_H

#include "cmd/settings/config.h"

#define GUEST_MAX_COUNT 20000
#define GUEST_MAX_IDENTITY 80
#define GUEST_IDENTITY_RULE "1 to " QUOTE(GUEST_MAX_IDENTITY) " ASCII characters, with no space"

/* With the daily logs and the settings, a guest's folder then stays under 2 MiB. */
enum { GUEST_MAX_RECORD_BYTES = 1024 * 1024 };

struct guest_folder {
    const char *root;
    char name[OS_FILE_NAME_SIZE];                       /* in ROOT/guests */
    char path[OS_PATH_SIZE], config_path[OS_PATH_SIZE]; /* all three are empty with no identity */
};

enum name_claim { CLAIM_DONE, CLAIM_TAKEN, CLAIM_FAILED };

/* Only works out the paths. The identity is valid, or NULL. False if they would be too long. */
bool guest_folder_find(struct guest_folder *guest, const char *root, const char *identity);

/* Reads the settings, and notes the visit. A name that is no longer the guest's is left empty. */
bool guest_folder_open(const struct guest_folder *guest, struct config *config,
                       struct exit_report *report);

/* By another guest. Here and below, a name is a valid one. */
bool guest_name_is_taken(const struct guest_folder *guest, const char *name);

/* Makes the folder if need be. The guest keeps one earlier name too. A failure changes nothing. */
enum name_claim guest_claim_name(const struct guest_folder *guest, const char *name,
                                 struct exit_report *report);

/* Any setting but the name. */
bool guest_save_setting(const struct guest_folder *guest, enum setting setting, const char *value,
                        struct exit_report *report);

#endif
