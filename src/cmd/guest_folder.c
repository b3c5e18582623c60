#include "guest_folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define GUESTS "guests"
#define NAMES "names"
#define LINK_PREFIX "../" GUESTS "/"

_Static_assert(GUEST_MAX_IDENTITY *(sizeof "%2f" - 1) < OS_FILE_NAME_SIZE, "any identity fits");

enum holder { HELD_BY_NOBODY, HELD_BY_GUEST, HELD_BY_OTHER };

/*
 * Spells text as a file's name: "Ab/." becomes "+Ab%2f%2e". Different texts stay different, also
 * where the file system ignores case.
 */
static void escape(const char *text, char name[OS_FILE_NAME_SIZE])
{
    size_t used = 0;

    for (name[0] = '\0'; *text; text++) {
        const unsigned char byte = (unsigned char)*text;
        if (byte >= 'A' && byte <= 'Z')
            used += (size_t)snprintf(name + used, OS_FILE_NAME_SIZE - used, "+%c", byte);
        else if (byte > 0x7f || strchr("abcdefghijklmnopqrstuvwxyz0123456789_-", byte))
            used += (size_t)snprintf(name + used, OS_FILE_NAME_SIZE - used, "%c", byte);
        else
            used += (size_t)snprintf(name + used, OS_FILE_NAME_SIZE - used, "%%%02x", byte);
    }
}

bool guest_path(const struct guest_folder *guest, const char *subfolder, const char *name,
                char path[OS_PATH_SIZE])
{
    char folder[OS_PATH_SIZE];
    return file_join(guest->root, subfolder, folder) && file_join(folder, name, path);
}

static bool set_folder(struct guest_folder *guest, const char *name)
{
    text_format(guest->name, sizeof guest->name, "%.*s", (int)strcspn(name, "/"), name);
    return guest_path(guest, GUESTS, guest->name, guest->path) &&
           file_join(guest->path, "config", guest->config_path);
}

bool guest_make_link(const struct guest_folder *guest, const char *subfolder, const char *name,
                     const char *file)
{
    char folder[OS_PATH_SIZE];
    char link[OS_PATH_SIZE];
    char target[OS_PATH_SIZE];

    text_format(target, sizeof target, LINK_PREFIX "%s%s%s", guest->name, file ? "/" : "",
                file ? file : "");
    if (!file_join(guest->root, subfolder, folder) || !folder_make(folder) ||
        !file_join(folder, name, link))
        return false;
    unlink(link);
    return symlink(target, link) == 0;
}

bool guest_follow_link(struct guest_folder *guest, const char *subfolder, const char *name)
{
    char link[OS_PATH_SIZE];
    char target[OS_PATH_SIZE] = "";

    return guest_path(guest, subfolder, name, link) && file_exists(link) &&
           readlink(link, target, sizeof target - 1) > 0 &&
           strncmp(target, LINK_PREFIX, strlen(LINK_PREFIX)) == 0 &&
           set_folder(guest, target + strlen(LINK_PREFIX));
}

bool guest_folder_find(struct guest_folder *guest, const char *root, const char *identity)
{
    *guest = (struct guest_folder){.root = root};
    if (!identity)
        return true;
    escape(identity, guest->key);
    return guest_follow_link(guest, GUEST_KEYS, guest->key) || set_folder(guest, guest->key);
}

/* Names that name_equal() takes for one have one link. */
static void name_link(const char *name, char link_name[OS_FILE_NAME_SIZE])
{
    char folded[NAME_SIZE] = "";

    for (char *end = folded; *name;)
        end += utf8_encode(text_next_folded(&name), end);
    escape(folded, link_name);
}

static bool find_link(const struct guest_folder *guest, const char *name, char link[OS_PATH_SIZE])
{
    char link_name[OS_FILE_NAME_SIZE];

    name_link(name, link_name);
    return *name && guest_path(guest, NAMES, link_name, link);
}

static bool is_same_file(int (*examine)(const char *, struct stat *), const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return examine(a, &first) == 0 && examine(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

/*
 * A link counts only if the settings at its end give the same name, or cannot be read. Links are
 * compared, and not names, because a file system that ignores case may take ß and ss for one.
 */
static enum holder holder_of(const struct guest_folder *guest, const char *name)
{
    struct exit_report ignored = {0};
    struct config config;
    char link[OS_PATH_SIZE];
    char path[OS_PATH_SIZE];

    if (!find_link(guest, name, link) || !file_join(link, "config", path))
        return HELD_BY_NOBODY;
    if (config_file_read(path, &config, &ignored) &&
        !(find_link(guest, config.values[SETTING_NAME], path) && is_same_file(lstat, link, path)))
        return HELD_BY_NOBODY;
    return is_same_file(stat, link, guest->path) ? HELD_BY_GUEST : HELD_BY_OTHER;
}

bool guest_name_is_taken(const struct guest_folder *guest, const char *name)
{
    return holder_of(guest, name) == HELD_BY_OTHER;
}

static bool read_config(const struct guest_folder *guest, struct config *config,
                        struct exit_report *report)
{
    const bool readable = config_file_read(guest->config_path, config, report);

    if (!readable)
        *config = (struct config){0};
    if (holder_of(guest, config->values[SETTING_NAME]) != HELD_BY_GUEST)
        config->values[SETTING_NAME][0] = '\0';
    return readable;
}

bool guest_read_name(const struct guest_folder *guest, struct name *name)
{
    struct exit_report ignored = {0};
    struct config config;

    *name = (struct name){0};
    return read_config(guest, &config, &ignored) && name_parse(config.values[SETTING_NAME], name);
}

static void remove_link(const struct guest_folder *guest, const char *name)
{
    char link[OS_PATH_SIZE];
    if (find_link(guest, name, link))
        unlink(link);
}

void guest_free_name(const struct guest_folder *guest)
{
    struct name name;
    if (guest_read_name(guest, &name))
        remove_link(guest, name.text);
}

bool guest_fail_to_write(const struct guest_folder *guest, struct exit_report *report)
{
    return FAIL(report, EXIT_FAILED, "cannot write in %s: %s", guest->root, strerror(errno));
}

/* A secret is stored before a first name is, so only release 1.2 leaves a name with none. */
bool guest_folder_open(const struct guest_folder *guest, struct config *config,
                       struct guest_secret *secret, struct exit_report *report)
{
    const char *name = config->values[SETTING_NAME];

    utimensat(AT_FDCWD, guest->path, NULL, 0); /* absent guests are found by this time */
    if (!read_config(guest, config, report) || !guest_secret_read(guest->path, secret, report))
        return false;
    if (secret->secret.text[0] || !*name)
        return true;

    const int lock = folder_lock(guest->root);
    if (lock < 0)
        return guest_fail_to_write(guest, report);
    const bool made = guest_secret_read_or_make(guest->path, name, secret, report);
    close(lock);
    return made;
}

static int open_secret(const struct guest_folder *guest)
{
    char path[OS_PATH_SIZE];
    return file_join(guest->path, GUEST_SECRET_FILE, path) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
}

void guest_folder_hold(struct guest_folder *guest)
{
    const int fd = guest->is_held ? -1 : open_secret(guest); /* never closed */

    if (fd >= 0) {
        flock(fd, LOCK_SH);
        guest->is_held = true;
    }
}

static bool is_visiting(const struct guest_folder *guest)
{
    const int fd = open_secret(guest);
    if (fd < 0)
        return false;
    const bool held = flock(fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(fd);
    return held;
}

size_t guest_count_entries(const char *folder, const char *pattern)
{
    DIR *listing = opendir(folder);
    size_t count = 0;

    if (!listing)
        return errno == ENOENT ? 0 : SIZE_MAX;
    for (const struct dirent *entry; (entry = readdir(listing));)
        count += fnmatch(pattern, entry->d_name, FNM_PERIOD) == 0;
    closedir(listing);
    return count;
}

size_t guest_count_races(const struct guest_folder *guest)
{
    return guest_count_entries(guest->path, "*" RECORD_ENDING);
}

static void remove_files(const char *folder)
{
    folder_remove_matching(folder, "*");
    rmdir(folder);
}

/* Also removes the links of the guest's name and added keys. */
static void remove_guest(const struct guest_folder *guest)
{
    char path[OS_PATH_SIZE];
    struct file_name *keys = NULL;
    size_t count = 0;

    guest_free_name(guest);
    if (file_join(guest->path, GUEST_KEYS, path) && folder_list(path, "", &keys, &count))
        remove_files(path);
    for (size_t i = 0; i < count; i++)
        if (guest_path(guest, GUEST_KEYS, keys[i].text, path) && !file_exists(path))
            unlink(path);
    free(keys);
    if (file_join(guest->path, "player", path))
        remove_files(path);
    remove_files(guest->path);
}

/* Removes the longest absent guest who never finished a race. False if there is none. */
static bool make_room(const struct guest_folder *newcomer, const char *guests)
{
    DIR *listing = newcomer->saves_no_races ? NULL : opendir(guests);
    struct guest_folder other = {.root = newcomer->root};
    struct guest_folder oldest = {0};
    time_t oldest_visit = 0;
    struct stat status;

    if (!listing)
        return false;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (entry->d_name[0] != '.' && set_folder(&other, entry->d_name) &&
            lstat(other.path, &status) == 0 && S_ISDIR(status.st_mode) &&
            (!oldest.root || status.st_mtime < oldest_visit) && guest_count_races(&other) == 0 &&
            !is_visiting(&other)) {
            oldest = other;
            oldest_visit = status.st_mtime;
        }
    }
    closedir(listing);
    if (oldest.root)
        remove_guest(&oldest);
    return oldest.root && !file_exists(oldest.path);
}

/* Guests are counted for each newcomer. A stored count would go wrong at each of an admin's rm. */
static bool has_room(const struct guest_folder *guest, struct exit_report *report)
{
    char guests[OS_PATH_SIZE];

    return file_exists(guest->path) || !file_join(guest->root, GUESTS, guests) ||
           guest_count_entries(guests, "*") < GUEST_MAX_COUNT || make_room(guest, guests) ||
           FAIL(report, EXIT_FAILED, "this server has no room for more guests");
}

/* Writing the settings is the one step that changes which link counts, so a crash does no harm. */
static bool change_name(const struct guest_folder *guest, const char *name,
                        struct guest_secret *secret, struct exit_report *report)
{
    const bool is_own = holder_of(guest, name) == HELD_BY_GUEST;
    char link_name[OS_FILE_NAME_SIZE];
    struct config before;
    const char *old_name = before.values[SETTING_NAME];

    if (!read_config(guest, &before, report) || !has_room(guest, report) ||
        !guest_secret_read_or_make(guest->path, old_name, secret, report))
        return false;
    name_link(name, link_name);
    if (!is_own && !guest_make_link(guest, NAMES, link_name, NULL))
        return guest_fail_to_write(guest, report);

    const bool saved = config_file_save(guest->config_path, SETTING_NAME, name, report);
    if (!is_own)
        remove_link(guest, saved ? old_name : name);
    return saved;
}

enum name_claim guest_claim_name(const struct guest_folder *guest, const char *name,
                                 struct guest_secret *secret, struct exit_report *report)
{
    const int lock = folder_lock(guest->root);
    const bool is_locked = lock >= 0 || guest_fail_to_write(guest, report);
    const bool is_newcomer = !file_exists(guest->path);
    enum name_claim claim = CLAIM_FAILED;

    if (guest_name_is_taken(guest, name))
        claim = CLAIM_TAKEN;
    else if (is_locked && change_name(guest, name, secret, report))
        claim = CLAIM_DONE;
    else if (is_locked && is_newcomer)
        remove_guest(guest);
    if (is_locked)
        close(lock);
    return claim;
}

bool guest_save_setting(const struct guest_folder *guest, enum setting setting, const char *value,
                        struct exit_report *report)
{
    const int lock = folder_lock(guest->root);
    if (lock < 0)
        return guest_fail_to_write(guest, report);

    const bool saved = config_file_save(guest->config_path, setting, value, report);
    close(lock);
    return saved;
}
