/*
 * What a public account remembers of its guests:
 *
 *   ROOT/guests/KEY/   a state folder as at home, named after the guest's first key, which also
 *                      has the settings file "config" and the file "secret"
 *   ROOT/names/NAME    a symbolic link to the folder of the guest who has that name
 *   ROOT/keys/KEY      for a key that a guest added, a link to the empty file keys/KEY in their
 *                      folder; a new folder of the same name lacks that file, and so the key
 *   ROOT/codes/CODE    a link to the folder of a guest who is about to add a key
 *
 * A link that leads nowhere counts for nothing, so an admin needs nothing but rm. Changes are made
 * under a lock on ROOT.
 */
#ifndef CMD_GUEST_FOLDER_H
#define CMD_GUEST_FOLDER_H

#include "cmd/settings/config.h"
#include "guest_secret.h"

#define GUEST_MAX_COUNT 20000
#define GUEST_MAX_IDENTITY 80
#define GUEST_IDENTITY_RULE "1 to " QUOTE(GUEST_MAX_IDENTITY) " ASCII characters, with no space"
#define GUEST_KEYS "keys"
#define GUEST_KEY_ADVICE "run ssh-keygen, or give your passphrase"

/* With the daily logs and the settings, a guest's folder then stays under 2 MiB. */
enum { GUEST_MAX_RECORD_BYTES = 1024 * 1024 };

/* With no identity, all but the root are empty. */
struct guest_folder {
    const char *root;
    char key[OS_FILE_NAME_SIZE];  /* the visitor's identity, as a file's name */
    char name[OS_FILE_NAME_SIZE]; /* in ROOT/guests: the same, unless this key was added */
    char path[OS_PATH_SIZE], config_path[OS_PATH_SIZE];
    bool is_held;        /* by this process: see guest_folder_hold() */
    bool saves_no_races; /* so a folder with none may be a racer's, and no guest gives way */
};

enum name_claim { CLAIM_DONE, CLAIM_TAKEN, CLAIM_FAILED };

/* Works out the paths. The identity is valid, or NULL. False if they would be too long. */
bool guest_folder_find(struct guest_folder *guest, const char *root, const char *identity);

/*
 * Reads the settings and the secret, and notes the visit. A name that is no longer the guest's is
 * left empty. A guest who has a name also has a secret afterwards.
 */
bool guest_folder_open(const struct guest_folder *guest, struct config *config,
                       struct guest_secret *secret, struct exit_report *report);

/* Keeps the guest from giving way to a newcomer, until this process ends. */
void guest_folder_hold(struct guest_folder *guest);

/* By another guest. Here and below, a name is a valid one. */
bool guest_name_is_taken(const struct guest_folder *guest, const char *name);

/* Makes the folder and the secret if need be, and frees the old name. A failure changes no name. */
enum name_claim guest_claim_name(const struct guest_folder *guest, const char *name,
                                 struct guest_secret *secret, struct exit_report *report);

/* Any setting but the name. */
bool guest_save_setting(const struct guest_folder *guest, enum setting setting, const char *value,
                        struct exit_report *report);

/* The rest are for guest_link.c. */

/* ROOT/SUBFOLDER/NAME. */
bool guest_path(const struct guest_folder *guest, const char *subfolder, const char *name,
                char path[OS_PATH_SIZE]);

/* Makes ROOT/SUBFOLDER/NAME a link to the guest's folder, or with a file to that file in it. */
bool guest_make_link(const struct guest_folder *guest, const char *subfolder, const char *name,
                     const char *file);

/* Makes the guest the one that such a link leads to. If it leads nowhere, false and no change. */
bool guest_follow_link(struct guest_folder *guest, const char *subfolder, const char *name);

/* The guest's name. False, with an empty one, if they have none. */
bool guest_read_name(const struct guest_folder *guest, struct name *name);
void guest_free_name(const struct guest_folder *guest);

/* The entries that match a shell pattern. SIZE_MAX if the folder exists and cannot be listed. */
size_t guest_count_entries(const char *folder, const char *pattern);
size_t guest_count_races(const struct guest_folder *guest);

/* Reports errno, and gives false. */
bool guest_fail_to_write(const struct guest_folder *guest, struct exit_report *report);

#endif
