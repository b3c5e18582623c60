/* Who has which name among the guests, and what is kept of each. */
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cmd/guest_link.h"
#include "support/check.h"

enum { OPEN_FOLDERS = 8, AT_ONCE = 12 };

static char root[OS_PATH_SIZE];
static struct exit_report report;
static struct guest_secret secret; /* of the last guest who came or took a name */

static int set_up(void **state __attribute__((unused)))
{
    locale_use_utf8();
    text_format(root, sizeof root, "/tmp/amazeng-XXXXXX");
    return !mkdtemp(root);
}

static int remove_entry(const char *path, const struct stat *status __attribute__((unused)),
                        int kind __attribute__((unused)), struct FTW *place __attribute__((unused)))
{
    return remove(path);
}

static int remove_tree(const char *path)
{
    return nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

static int tear_down(void **state __attribute__((unused)))
{
    return remove_tree(root);
}

#define DISK_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

static struct guest_folder *guest(const char *identity)
{
    static struct guest_folder found;
    REQUIRE(guest_folder_find(&found, root, identity));
    return &found;
}

static enum name_claim claim(const char *identity, const char *name)
{
    report = (struct exit_report){0};
    return guest_claim_name(guest(identity), name, &secret, &report);
}

static bool is_taken(const char *name)
{
    return guest_name_is_taken(guest(NULL), name);
}

static const char *setting_of(const char *identity, enum setting setting)
{
    static struct config config;
    REQUIRE(guest_folder_open(guest(identity), &config, &secret, &report));
    return config.values[setting];
}

static const char *in_root(const char *name)
{
    static char path[OS_PATH_SIZE];
    REQUIRE(file_join(root, name, path));
    return path;
}

static void write_file(const char *identity, const char *name, const char *text)
{
    REQUIRE(file_write(guest(identity)->path, name, (struct bytes){text, strlen(text)}));
}

/* Of a link itself, and not of what it leads to. */
static void set_age(const char *path, millis age)
{
    const struct timespec time = {.tv_sec = (time_t)((clock_since_1970() - age) / SECOND)};
    REQUIRE(utimensat(AT_FDCWD, path, (struct timespec[]){time, time}, AT_SYMLINK_NOFOLLOW) == 0);
}

TEST(a_name_belongs_to_the_first_guest_however_it_is_spelled)
{
    assert_string_equal(setting_of("one", SETTING_NAME), "");
    assert_false(is_taken("José") || file_exists(in_root("guests")));

    assert_int_equal(claim("one", "José"), CLAIM_DONE);
    assert_int_equal(claim("two", "JOSÉ"), CLAIM_TAKEN);
    assert_int_equal(claim("two", "jose\xcc\x81"), CLAIM_TAKEN);
    assert_true(is_taken("josé") && !is_taken("jose") && !file_exists(guest("two")->path));
    assert_string_equal(setting_of("one", SETTING_NAME), "José");
}

TEST(a_new_name_frees_the_old_one_and_keeps_the_secret)
{
    assert_int_equal(claim("one", "ana"), CLAIM_DONE);
    const struct secret first = secret.secret;
    assert_int_equal(claim("one", "ANA"), CLAIM_DONE);
    assert_string_equal(setting_of("one", SETTING_NAME), "ANA");
    assert_int_equal(claim("two", "ana"), CLAIM_TAKEN);

    assert_int_equal(claim("one", "bo"), CLAIM_DONE);
    assert_int_equal(strlen(first.text), SECRET_DIGITS);
    assert_string_equal(secret.secret.text, first.text);
    assert_int_equal(guest_count_entries(in_root("names"), "*"), 1);
    assert_int_equal(claim("two", "ana"), CLAIM_DONE);
    assert_string_not_equal(secret.secret.text, first.text);
    assert_string_equal(secret.claim.text, "");
    assert_int_equal(claim("one", "ana"), CLAIM_TAKEN);
    assert_string_equal(setting_of("one", SETTING_NAME), "bo");
    assert_string_equal(secret.claim.text, "");
}

TEST(a_secret_is_private_and_a_bad_one_is_neither_quoted_nor_replaced)
{
    static const char CUT[] = "secret = 3f9c0a7e5b1d48c2a6e4f08b7d215c9\n";
    struct config config;
    struct stat status;

    assert_int_equal(claim("one", "ana"), CLAIM_DONE);
    assert_true(stat(in_root("guests/one/secret"), &status) == 0 && !(status.st_mode & 077));
    write_file("one", "secret", "\xef\xbb\xbf\r\nSecret: 3F9C0A7E5B1D48C2A6E4F08B7D215C93 \r\n");
    assert_string_equal(setting_of("one", SETTING_NAME), "ana");
    assert_string_equal(secret.secret.text, "3f9c0a7e5b1d48c2a6e4f08b7d215c93");

    write_file("one", "secret", CUT);
    assert_false(guest_folder_open(guest("one"), &config, &secret, &report));
    assert_matches(report.message, "*/secret:1: the secret must be 32 hex digits");
    assert_int_equal(claim("one", "bo"), CLAIM_FAILED);
    assert_int_equal(file_size(guest("one")->path, "secret"), strlen(CUT));
}

TEST(odd_names_and_identities_stay_apart_and_inside_the_root)
{
    static const char *const WORDS[] = {".",     "..", "../..", "../guests", "/",      "a/b",
                                        "a%2fb", "+a", "\"a\"", "#1",        "'",      "\\",
                                        "-rf",   ":",  "%s%n",  "*",         "config", "x/../y"};
    char longest[GUEST_MAX_IDENTITY + 1] = "";

    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        assert_int_equal(claim(WORDS[i], WORDS[i]), CLAIM_DONE);
        assert_null(strpbrk(guest(WORDS[i])->name, "./"));
    }
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        assert_string_equal(setting_of(WORDS[i], SETTING_NAME), WORDS[i]);
    memset(longest, '/', GUEST_MAX_IDENTITY);
    assert_int_equal(claim(longest, "𐐀𐐀𐐀𐐀𐐀𐐀𐐀𐐀𐐀𐐀𐐀𐐀𐐀𐐀𐐀𐐀"), CLAIM_DONE);
}

TEST(identities_differ_even_where_the_file_system_ignores_case)
{
    const struct guest_folder capital = *guest("A");
    assert_false(text_equal_nocase(capital.name, guest("a")->name));
    assert_false(text_equal_nocase(capital.name, guest("+a")->name));
}

TEST(a_freed_name_is_lost_and_the_rest_is_kept)
{
    assert_int_equal(claim("one", "ana"), CLAIM_DONE);
    assert_true(guest_save_setting(guest("one"), SETTING_KEYS, "zqsd", &report));
    assert_int_equal(unlink(in_root("names/ana")), 0);
    assert_string_equal(setting_of("one", SETTING_NAME), "");
    assert_int_equal(claim("two", "ana"), CLAIM_DONE);
    assert_string_equal(setting_of("one", SETTING_NAME), "");

    assert_int_equal(claim("one", "bo"), CLAIM_DONE);
    assert_string_equal(setting_of("one", SETTING_KEYS), "zqsd");
    assert_string_equal(setting_of("two", SETTING_NAME), "ana");
}

TEST(the_name_of_a_removed_guest_is_free)
{
    assert_int_equal(claim("one", "ana"), CLAIM_DONE);
    assert_int_equal(remove_tree(guest("one")->path), 0);
    assert_int_equal(claim("two", "ana"), CLAIM_DONE);
    assert_true(is_taken("ana"));
}

TEST(a_link_that_a_crash_left_holds_no_name)
{
    assert_int_equal(claim("one", "ana"), CLAIM_DONE);
    assert_int_equal(symlink("../guests/one", in_root("names/bo")), 0);
    assert_int_equal(symlink("../guests/one", in_root("names/cy")), 0);
    assert_string_equal(setting_of("one", SETTING_NAME), "ana");
    assert_int_equal(claim("two", "bo"), CLAIM_DONE);
    assert_int_equal(claim("one", "cy"), CLAIM_DONE);
    assert_true(is_taken("bo") && is_taken("cy") && !is_taken("ana"));

    write_file("one", "config", "keys = x\n");
    assert_true(is_taken("cy")); /* a mistake in the settings does not give the name away */
}

TEST(a_disk_that_takes_no_byte_changes_nothing)
{
    struct rlimit usual;

    assert_int_equal(claim("one", "ana"), CLAIM_DONE);
    REQUIRE(getrlimit(RLIMIT_FSIZE, &usual) == 0 && signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    REQUIRE(setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, usual.rlim_max}) == 0);
    const enum name_claim renamed = claim("one", "bo");
    const enum name_claim newcomer = claim("two", "cy");
    REQUIRE(setrlimit(RLIMIT_FSIZE, &usual) == 0);

    assert_true(renamed == CLAIM_FAILED && newcomer == CLAIM_FAILED);
    assert_false(is_taken("bo") || is_taken("cy") || file_exists(guest("two")->path));
    assert_string_equal(setting_of("one", SETTING_NAME), "ana");
}

static struct link_code code_of(const char *identity)
{
    struct link_code code;
    REQUIRE(link_code_make(guest(identity), &code, &report));
    return code;
}

static bool use_code(const char *identity, struct link_code code)
{
    report = (struct exit_report){0};
    return link_code_use(guest(identity), &code, &report);
}

/* Links to one file stand for the crowd, since they are far quicker to make than folders. */
static void fill_up(void)
{
    char file[OS_PATH_SIZE];

    REQUIRE(file_write(root, "file", (struct bytes){0}) && file_join(root, "file", file));
    for (size_t i = guest_count_entries(in_root("guests"), "*"); i < GUEST_MAX_COUNT; i++) {
        char name[OS_FILE_NAME_SIZE];
        text_format(name, sizeof name, "guests/%zu", i);
        REQUIRE(link(file, in_root(name)) == 0);
    }
}

TEST(when_full_the_longest_absent_guest_with_no_race_gives_way)
{
    static const char *const OLDEST_FIRST[] = {"racer", "playing", "old", "recent"};

    for (size_t i = 0; i < COUNT_OF(OLDEST_FIRST); i++)
        assert_int_equal(claim(OLDEST_FIRST[i], OLDEST_FIRST[i]), CLAIM_DONE);
    write_file("racer", "1.race", "");
    guest_folder_hold(guest("playing"));
    assert_true(use_code("laptop", code_of("old")));
    REQUIRE(file_write(in_root("guests/old/player"), "daily", (struct bytes){0}));
    for (size_t i = 0; i < COUNT_OF(OLDEST_FIRST); i++)
        set_age(guest(OLDEST_FIRST[i])->path, (millis)(COUNT_OF(OLDEST_FIRST) - i) * DAY);
    fill_up();

    assert_int_equal(claim("first", "racer"), CLAIM_TAKEN);
    assert_true(is_taken("old"));
    assert_int_equal(claim("first", "ana"), CLAIM_DONE);
    assert_true(!file_exists(in_root("guests/old")) && is_taken("recent"));
    assert_int_equal(guest_count_entries(in_root("names"), "old"), 0);
    assert_int_equal(guest_count_entries(in_root("keys"), "*"), 0);
    assert_int_equal(claim("second", "bo"), CLAIM_DONE);
    assert_true(!is_taken("recent") && is_taken("ana"));

    /* Under --no-record every folder is without races. */
    struct guest_folder *unrecorded = guest("late");
    unrecorded->saves_no_races = true;
    assert_int_equal(guest_claim_name(unrecorded, "cy", &secret, &report), CLAIM_FAILED);

    write_file("first", "1.race", "");
    write_file("second", "1.race", "");
    assert_int_equal(claim("late", "cy"), CLAIM_FAILED);
    assert_matches(report.message, "*no room for more guests");
    assert_int_equal(claim("racer", "cy"), CLAIM_DONE);
    assert_true(is_taken("playing"));
    assert_int_equal(guest_count_entries(in_root("guests"), "*"), GUEST_MAX_COUNT);
}

TEST(a_code_is_read_as_people_type_it)
{
    struct link_code code;

    assert_true(link_code_parse(" K7QM 2XoD-9tLw\r", &code));
    assert_string_equal(code.text, "k7qm-2x0d-9t1w");
    assert_false(link_code_parse("k7qm-2x0d-9t1", &code) ||
                 link_code_parse("k7qm-2x0d-9t1ww", &code) ||
                 link_code_parse("../names/ana", &code));
}

TEST(a_code_works_once_and_for_ten_minutes_and_only_the_latest)
{
    char link[OS_PATH_SIZE];

    assert_int_equal(claim("one", "ana"), CLAIM_DONE);
    const struct secret first = secret.secret;
    const struct link_code replaced = code_of("one");
    const struct link_code code = code_of("one");
    assert_false(use_code("two", replaced));

    REQUIRE(guest_path(guest("one"), "codes", code.text, link));
    set_age(link, 10 * MINUTE + SECOND);
    assert_false(use_code("two", code));
    assert_matches(report.message, "*over 10 minutes old*");
    set_age(link, -5 * MINUTE);
    assert_false(use_code("two", code));
    set_age(link, 9 * MINUTE);
    assert_true(use_code("two", code));
    assert_false(use_code("three", code));

    assert_string_equal(setting_of("three", SETTING_NAME), "");
    assert_string_equal(setting_of("two", SETTING_NAME), "ana");
    assert_string_equal(secret.secret.text, first.text);
    assert_int_equal(claim("two", "Anna"), CLAIM_DONE);
    assert_string_equal(setting_of("one", SETTING_NAME), "Anna");
}

TEST(a_guest_who_is_left_behind_keeps_the_name_while_a_key_leads_there)
{
    assert_true(claim("one", "ana") == CLAIM_DONE && claim("two", "bo") == CLAIM_DONE);
    assert_true(use_code("three", code_of("two")) && use_code("two", code_of("one")));
    assert_string_equal(setting_of("two", SETTING_NAME), "ana");
    assert_string_equal(setting_of("three", SETTING_NAME), "bo");
    assert_true(use_code("three", code_of("two")));
    assert_string_equal(setting_of("three", SETTING_NAME), "ana");
    assert_true(!is_taken("bo") && file_exists(in_root("guests/two/secret")));
}

TEST(an_added_key_does_not_pass_to_a_new_guest_in_the_same_folder)
{
    assert_true(claim("one", "ana") == CLAIM_DONE && use_code("two", code_of("one")));
    assert_int_equal(remove_tree(guest("one")->path), 0);
    assert_int_equal(claim("one", "bo"), CLAIM_DONE);
    assert_string_equal(setting_of("two", SETTING_NAME), "");
}

TEST(a_guest_adds_only_so_many_keys)
{
    struct link_code code;

    assert_int_equal(claim("one", "ana"), CLAIM_DONE);
    for (int i = 0; i < LINK_MAX_ADDED_KEYS; i++)
        assert_true(use_code((const char[]){(char)('a' + i), '\0'}, code_of("one")));
    assert_false(link_code_make(guest("a"), &code, &report));
    assert_matches(report.message, "*at most 16 computers");
}

/* Starts them together, and counts those that give true. */
static int count_at_once(bool (*act)(int number))
{
    int gate[2];
    int count = 0;
    int status;

    REQUIRE(pipe(gate) == 0);
    for (int i = 0; i < AT_ONCE; i++)
        if (fork() == 0)
            _exit(close(gate[1]) == 0 && read(gate[0], &status, 1) == 0 && act(i));
    close(gate[0]);
    close(gate[1]);
    while (wait(&status) > 0)
        count += WIFEXITED(status) && WEXITSTATUS(status) == 1;
    return count;
}

static bool claim_as_another_guest(int number)
{
    return claim((const char[]){(char)('a' + number), '\0'}, "ana") == CLAIM_DONE;
}

TEST(of_many_who_ask_at_once_one_gets_the_name)
{
    assert_int_equal(count_at_once(claim_as_another_guest), 1);
}

static struct link_code shared_code;

static bool use_shared_code(int number)
{
    return use_code((const char[]){(char)('a' + number), '\0'}, shared_code);
}

TEST(of_many_who_bring_a_code_at_once_one_is_added)
{
    assert_int_equal(claim("one", "ana"), CLAIM_DONE);
    shared_code = code_of("one");
    assert_int_equal(count_at_once(use_shared_code), 1);
}

static bool change_something(int number)
{
    static const enum setting SWITCHES[] = {SETTING_RUN, SETTING_NO_COLOR, SETTING_ASCII};

    if ((size_t)number < COUNT_OF(SWITCHES))
        return guest_save_setting(guest("one"), SWITCHES[number], "yes", &report);
    return claim("one", (const char[]){(char)('a' + number), '\0'}) == CLAIM_DONE;
}

TEST(visits_at_once_with_one_key_lose_no_setting_and_leave_one_name)
{
    int names = 0;

    assert_int_equal(count_at_once(change_something), AT_ONCE);
    assert_string_equal(setting_of("one", SETTING_RUN), "yes");
    assert_string_equal(setting_of("one", SETTING_NO_COLOR), "yes");
    assert_string_equal(setting_of("one", SETTING_ASCII), "yes");
    for (int i = 0; i < AT_ONCE; i++)
        names += is_taken((const char[]){(char)('a' + i), '\0'});
    assert_true(names == 1 && is_taken(setting_of("one", SETTING_NAME)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DISK_TEST(a_name_belongs_to_the_first_guest_however_it_is_spelled),
        DISK_TEST(a_new_name_frees_the_old_one_and_keeps_the_secret),
        DISK_TEST(a_secret_is_private_and_a_bad_one_is_neither_quoted_nor_replaced),
        DISK_TEST(odd_names_and_identities_stay_apart_and_inside_the_root),
        DISK_TEST(identities_differ_even_where_the_file_system_ignores_case),
        DISK_TEST(a_freed_name_is_lost_and_the_rest_is_kept),
        DISK_TEST(the_name_of_a_removed_guest_is_free),
        DISK_TEST(a_link_that_a_crash_left_holds_no_name),
        DISK_TEST(a_disk_that_takes_no_byte_changes_nothing),
        DISK_TEST(when_full_the_longest_absent_guest_with_no_race_gives_way),
        DISK_TEST(a_code_is_read_as_people_type_it),
        DISK_TEST(a_code_works_once_and_for_ten_minutes_and_only_the_latest),
        DISK_TEST(a_guest_who_is_left_behind_keeps_the_name_while_a_key_leads_there),
        DISK_TEST(an_added_key_does_not_pass_to_a_new_guest_in_the_same_folder),
        DISK_TEST(a_guest_adds_only_so_many_keys),
        DISK_TEST(of_many_who_ask_at_once_one_gets_the_name),
        DISK_TEST(of_many_who_bring_a_code_at_once_one_is_added),
        DISK_TEST(visits_at_once_with_one_key_lose_no_setting_and_leave_one_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
