#include "guest_folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define GUESTS "guests"
#define NAMES "names"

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

static bool join(const char *root, const char *subfolder, const char *name, char path[OS_PATH_SIZE])
{
    char folder[OS_PATH_SIZE];
    return file_join(root, subfolder, folder) && file_join(folder, name, path);
}

bool guest_folder_find(struct guest_folder *guest, const char *root, const char *identity)
{
    *guest = (struct guest_folder){.root = root};
    if (!identity)
        return true;
    escape(identity, guest->name);
    return join(root, GUESTS, guest->name, guest->path) &&
           file_join(guest->path, "config", guest->config_path);
}

/* Names that name_equal() takes for one have one link. */
static bool find_link(const struct guest_folder *guest, const char *name, char link[OS_PATH_SIZE])
{
    char folded[NAME_SIZE] = "";
    char escaped[OS_FILE_NAME_SIZE];

    for (char *end = folded; *name;)
        end += utf8_encode(text_next_folded(&name), end);
    escape(folded, escaped);
    return join(guest->root, NAMES, escaped, link);
}

static enum holder holder_of(const struct guest_folder *guest, const char *name)
{
    char link[OS_PATH_SIZE];
    struct stat holder;
    struct stat own;

    if (!*name || !find_link(guest, name, link) || stat(link, &holder) != 0)
        return HELD_BY_NOBODY;
    return stat(guest->path, &own) == 0 && own.st_dev == holder.st_dev &&
                   own.st_ino == holder.st_ino
               ? HELD_BY_GUEST
               : HELD_BY_OTHER;
}

bool guest_name_is_taken(const struct guest_folder *guest, const char *name)
{
    return holder_of(guest, name) == HELD_BY_OTHER;
}

bool guest_folder_open(const struct guest_folder *guest, struct config *config,
                       struct exit_report *report)
{
    const bool readable = config_file_read(guest->config_path, config, report);

    utimensat(AT_FDCWD, guest->path, NULL, 0); /* an admin finds absent guests by this time */
    if (!readable)
        *config = (struct config){0};
    if (holder_of(guest, config->values[SETTING_NAME]) != HELD_BY_GUEST)
        config->values[SETTING_NAME][0] = '\0';
    return readable;
}

static bool fail(const struct guest_folder *guest, struct exit_report *report)
{
    return FAIL(report, EXIT_FAILED, "cannot write in %s: %s", guest->root, strerror(errno));
}

/* One listing, and only for a newcomer. A stored count would go wrong at each of an admin's rm. */
static size_t count_guests(const struct guest_folder *guest)
{
    char path[OS_PATH_SIZE];
    DIR *listing = file_join(guest->root, GUESTS, path) ? opendir(path) : NULL;
    size_t count = 0;

    if (!listing)
        return 0;
    for (const struct dirent *entry; (entry = readdir(listing));)
        count += entry->d_name[0] != '.';
    closedir(listing);
    return count;
}

static bool make_folders(const struct guest_folder *guest, struct exit_report *report)
{
    char names[OS_PATH_SIZE];

    if (!file_exists(guest->path) && count_guests(guest) >= GUEST_MAX_COUNT)
        return FAIL(report, EXIT_FAILED, "this server has no room for more guests");
    return (file_join(guest->root, NAMES, names) && folder_make(names) &&
            folder_make(guest->path)) ||
           fail(guest, report);
}

static void remove_link(const struct guest_folder *guest, const char *name)
{
    char link[OS_PATH_SIZE];
    if (find_link(guest, name, link))
        unlink(link);
}

static bool make_link(const struct guest_folder *guest, const char *name,
                      struct exit_report *report)
{
    char target[OS_PATH_SIZE];
    char link[OS_PATH_SIZE];

    remove_link(guest, name); /* one that a removed guest left */
    return (join("..", GUESTS, guest->name, target) && find_link(guest, name, link) &&
            symlink(target, link) == 0) ||
           fail(guest, report);
}

/*
 * Scores stay with a name, so the guest keeps the one just given up, and no stranger inherits them.
 * The name before that is freed, which bounds the links at two for each guest.
 */
static void keep_old_name(const struct guest_folder *guest, const char *old_name, const char *name)
{
    struct exit_report ignored = {0};
    struct config former;
    char path[OS_PATH_SIZE];
    const char *to_free = old_name;

    if (file_join(guest->path, "former", path) && config_file_read(path, &former, &ignored) &&
        config_file_save(path, SETTING_NAME, old_name, &ignored))
        to_free = former.values[SETTING_NAME];
    if (text_compare_folded(to_free, name) != 0 && holder_of(guest, to_free) == HELD_BY_GUEST)
        remove_link(guest, to_free);
}

/* In this order, a crash leaves the guest with a name too many, and never with none. */
static bool change_name(const struct guest_folder *guest, const char *name,
                        struct exit_report *report)
{
    const bool is_own = holder_of(guest, name) == HELD_BY_GUEST;
    struct config before;
    const char *old_name = before.values[SETTING_NAME];

    if (!config_file_read(guest->config_path, &before, report) || !make_folders(guest, report) ||
        (!is_own && !make_link(guest, name, report)))
        return false;
    if (!config_file_save(guest->config_path, SETTING_NAME, name, report)) {
        if (!is_own)
            remove_link(guest, name);
        return false;
    }
    if (*old_name && text_compare_folded(old_name, name) != 0)
        keep_old_name(guest, old_name, name);
    /* A file system that ignores case may have taken both for one name, as with ß and ss. */
    return holder_of(guest, name) == HELD_BY_GUEST || make_link(guest, name, report);
}

enum name_claim guest_claim_name(const struct guest_folder *guest, const char *name,
                                 struct exit_report *report)
{
    const int lock = folder_lock(guest->root);
    const bool is_locked = lock >= 0 || fail(guest, report);
    const bool is_newcomer = !file_exists(guest->path);
    enum name_claim claim = CLAIM_FAILED;

    if (guest_name_is_taken(guest, name)) {
        claim = CLAIM_TAKEN;
    } else if (is_locked && change_name(guest, name, report)) {
        claim = CLAIM_DONE;
    } else if (is_locked && is_newcomer) {
        unlink(guest->config_path);
        rmdir(guest->path);
    }
    if (is_locked)
        close(lock);
    return claim;
}

bool guest_save_setting(const struct guest_folder *guest, enum setting setting, const char *value,
                        struct exit_report *report)
{
    const int lock = folder_lock(guest->root);
    if (lock < 0)
        return fail(guest, report);

    const bool saved = config_file_save(guest->config_path, setting, value, report);
    close(lock);
    return saved;
}
