#include "guest_link.h"

#include <dirent.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define CODES "codes"
#define ALPHABET "0123456789abcdefghjkmnpqrstvwxyz" /* Douglas Crockford's base 32 */
#define ANSWER_LIMIT (2 * MINUTE)

enum { CODE_CHARS = 12, GROUP_CHARS = 4 };

static void set_character(struct link_code *code, size_t index, char character)
{
    code->text[index + index / GROUP_CHARS] = character;
}

static const struct link_code BLANK_CODE = {"xxxx-xxxx-xxxx"};

bool link_code_parse(const char *typed, struct link_code *code)
{
    size_t count = 0;

    *code = BLANK_CODE;
    for (; *typed; typed++) {
        char character = text_lower(*typed);
        if (strchr("- \t\r\n", character))
            continue;
        if (strchr("oil", character))
            character = character == 'o' ? '0' : '1';
        if (count == CODE_CHARS || !strchr(ALPHABET, character))
            return false;
        set_character(code, count++, character);
    }
    return count == CODE_CHARS;
}

/* A code is as old as its link. One from the future, after the clock was set back, is refused. */
static bool find_owner(const char *code, struct guest_folder *owner)
{
    char link[OS_PATH_SIZE];
    struct stat status;

    if (!guest_path(owner, CODES, code, link) || lstat(link, &status) != 0)
        return false;
    const millis age = clock_since_1970() - (millis)status.st_mtime * SECOND;
    return age > -MINUTE && age < LINK_CODE_MINUTES * MINUTE &&
           guest_follow_link(owner, CODES, code);
}

/* Removes the guest's code and all that have expired, so there is at most one for each guest. */
static void remove_old_codes(const struct guest_folder *guest)
{
    char path[OS_PATH_SIZE];
    DIR *listing = file_join(guest->root, CODES, path) ? opendir(path) : NULL;
    struct guest_folder owner = {.root = guest->root};

    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (!find_owner(entry->d_name, &owner) || strcmp(owner.name, guest->name) == 0)
            unlinkat(dirfd(listing), entry->d_name, 0); /* it refuses folders, such as ".." */
    closedir(listing);
}

static size_t count_added_keys(const struct guest_folder *guest)
{
    char path[OS_PATH_SIZE];
    return file_join(guest->path, GUEST_KEYS, path) ? guest_count_entries(path, "*") : 0;
}

bool link_code_make(const struct guest_folder *guest, struct link_code *code,
                    struct exit_report *report)
{
    uint8_t random[CODE_CHARS];

    system_entropy(random, sizeof random);
    *code = BLANK_CODE;
    for (size_t i = 0; i < CODE_CHARS; i++)
        set_character(code, i, ALPHABET[random[i] % strlen(ALPHABET)]);

    const int lock = folder_lock(guest->root);
    if (lock < 0)
        return guest_fail_to_write(guest, report);
    remove_old_codes(guest);
    const bool made =
        count_added_keys(guest) < LINK_MAX_ADDED_KEYS
            ? guest_make_link(guest, CODES, code->text, NULL) || guest_fail_to_write(guest, report)
            : FAIL(report, EXIT_FAILED, "a guest can add at most %d computers",
                   LINK_MAX_ADDED_KEYS);
    close(lock);
    return made;
}

/* Gives the visitor as they would be after using the code. It uses nothing up. */
static bool check_code(const struct guest_folder *visitor, const struct link_code *code,
                       struct guest_folder *owner, struct exit_report *report)
{
    *owner = *visitor;
    return find_owner(code->text, owner) ||
           FAIL(report, EXIT_FAILED,
                "that code is mistyped, used, or over %d minutes old; Settings on your other "
                "computer makes a new one",
                LINK_CODE_MINUTES);
}

/* The folder is named after its first key, which leads to it unless it has been added elsewhere. */
static bool has_any_key(const struct guest_folder *guest)
{
    struct guest_folder of_first_key = *guest;
    return count_added_keys(guest) > 0 ||
           !guest_follow_link(&of_first_key, GUEST_KEYS, guest->name);
}

/* The code goes before the key comes, so not even a crash lets it be used twice. */
static bool move_key(const struct guest_folder *visitor, const struct guest_folder *owner,
                     const struct link_code *code)
{
    char file[OS_PATH_SIZE];
    char path[OS_PATH_SIZE];

    if (!guest_path(owner, CODES, code->text, path) || unlink(path) != 0 ||
        !file_join(owner->path, GUEST_KEYS, path) || !file_join(GUEST_KEYS, visitor->key, file) ||
        !file_write(path, visitor->key, (struct bytes){0}) ||
        !guest_make_link(owner, GUEST_KEYS, visitor->key, file))
        return false;
    file_remove(visitor->path, file);
    if (!has_any_key(visitor))
        guest_free_name(visitor);
    return true;
}

bool link_code_use(struct guest_folder *visitor, const struct link_code *code,
                   struct exit_report *report)
{
    struct guest_folder owner;
    const int lock = folder_lock(visitor->root);

    if (lock < 0)
        return guest_fail_to_write(visitor, report);
    const bool linked = check_code(visitor, code, &owner, report) &&
                        (strcmp(owner.name, visitor->name) == 0 ||
                         move_key(visitor, &owner, code) || guest_fail_to_write(visitor, report));
    close(lock);
    if (linked)
        *visitor = owner;
    return linked;
}

static struct name name_to_show(const struct guest_folder *guest)
{
    struct name name;
    return guest_read_name(guest, &name) ? name : (struct name){.text = "a guest with no name"};
}

/* On the plain terminal, as ssh asks its own questions. Any answer but y or yes is a no. */
static bool agrees_to_leave(const struct guest_folder *visitor, const struct guest_folder *owner)
{
    const size_t races = guest_count_races(visitor);
    struct pollfd input = {STDIN_FILENO, POLLIN, 0};
    char line[LINE_MAX_BYTES];
    char answer[sizeof "yes!"];

    printf("This computer plays as %s. With the code it would play as %s.\n"
           "It would leave behind its name, rating, streak, settings and %zu race%s.\n"
           "Go on? (yes/no) ",
           name_to_show(visitor).text, name_to_show(owner).text, races, races == 1 ? "" : "s");
    return fflush(stdout) == 0 && poll(&input, 1, (int)ANSWER_LIMIT) == 1 &&
           fgets(line, sizeof line, stdin) && sscanf(line, "%4s", answer) == 1 &&
           (text_equal_nocase(answer, "y") || text_equal_nocase(answer, "yes"));
}

bool link_visit(struct guest_folder *visitor, const char *typed, struct exit_report *report)
{
    static struct guest_folder owner; /* too large for a small stack */
    struct link_code code;

    if (!link_code_parse(typed, &code))
        return FAIL(report, EXIT_USAGE, "a code has %d letters and digits, in the form %s",
                    CODE_CHARS, BLANK_CODE.text);
    if (!visitor->root)
        return FAIL(report, EXIT_FAILED, "this server remembers nobody, so it takes no code");
    if (!visitor->key[0])
        return FAIL(report, EXIT_FAILED,
                    "ssh sent no key, so the code is still unused; " GUEST_KEY_ADVICE);
    if (!check_code(visitor, &code, &owner, report))
        return false;
    if (strcmp(owner.name, visitor->name) == 0)
        return FAIL(report, EXIT_FAILED,
                    "this computer's key is that guest's already; the code is still unused");
    if (file_exists(visitor->path) && !agrees_to_leave(visitor, &owner))
        return FAIL(report, EXIT_FAILED, "nothing was changed, and the code is still unused");
    return link_code_use(visitor, &code, report);
}
