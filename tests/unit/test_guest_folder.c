/* Who has which name among the guests, and what is kept of each. */
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "amazeng/daily.h"
#include "cmd/guest_folder.h"
#include "support/check.h"

enum { OPEN_FOLDERS = 8, AT_ONCE = 12 };

static char root[OS_PATH_SIZE];
static struct exit_report report;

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

static const struct guest_folder *guest(const char *identity)
{
    static struct guest_folder found;
    REQUIRE(guest_folder_find(&found, root, identity));
    return &found;
}

static enum name_claim claim(const char *identity, const char *name)
{
    report = (struct exit_report){0};
    return guest_claim_name(guest(identity), name, &report);
}

static bool is_taken(const char *name)
{
    return guest_name_is_taken(guest(NULL), name);
}

static const char *setting_of(const char *identity, enum setting setting)
{
    static struct config config;
    REQUIRE(guest_folder_open(guest(identity), &config, &report));
    return config.values[setting];
}

static const char *in_root(const char *name)
{
    static char path[OS_PATH_SIZE];
    REQUIRE(file_join(root, name, path));
    return path;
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

TEST(a_guest_keeps_one_earlier_name_and_a_new_spelling_is_not_one)
{
    assert_int_equal(claim("one", "ana"), CLAIM_DONE);
    assert_int_equal(claim("one", "ANA"), CLAIM_DONE);
    assert_string_equal(setting_of("one", SETTING_NAME), "ANA");
    assert_int_equal(claim("one", "bo"), CLAIM_DONE);
    assert_int_equal(claim("one", "Bo"), CLAIM_DONE);
    assert_int_equal(claim("two", "ana"), CLAIM_TAKEN);
    assert_int_equal(claim("one", "ana"), CLAIM_DONE);
    assert_true(is_taken("ana") && is_taken("bo"));

    assert_int_equal(claim("one", "cy"), CLAIM_DONE);
    assert_int_equal(claim("one", "bo"), CLAIM_DONE);
    assert_int_equal(claim("two", "ana"), CLAIM_DONE);
    assert_int_equal(claim("one", "ana"), CLAIM_TAKEN);
    assert_string_equal(setting_of("one", SETTING_NAME), "bo");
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

TEST(an_earlier_name_that_went_to_another_guest_stays_theirs)
{
    assert_true(claim("one", "ana") == CLAIM_DONE && claim("one", "bo") == CLAIM_DONE);
    assert_int_equal(unlink(in_root("names/ana")), 0);
    assert_true(claim("two", "ana") == CLAIM_DONE && claim("one", "cy") == CLAIM_DONE);
    assert_string_equal(setting_of("two", SETTING_NAME), "ana");
}

TEST(the_name_of_a_removed_guest_is_free)
{
    assert_int_equal(claim("one", "ana"), CLAIM_DONE);
    assert_int_equal(remove_tree(guest("one")->path), 0);
    assert_int_equal(claim("two", "ana"), CLAIM_DONE);
    assert_true(is_taken("ana"));
}

TEST(after_a_crash_between_the_link_and_the_settings_the_guest_can_go_on)
{
    assert_int_equal(claim("one", "ana"), CLAIM_DONE);
    assert_int_equal(symlink("../guests/one", in_root("names/bo")), 0);
    assert_string_equal(setting_of("one", SETTING_NAME), "ana");
    assert_int_equal(claim("one", "bo"), CLAIM_DONE);
    assert_int_equal(claim("one", "cy"), CLAIM_DONE);
    assert_true(is_taken("bo") && !is_taken("ana"));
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

/* Links to one file stand for the crowd, since they are far quicker to make than folders. */
TEST(a_full_folder_takes_no_newcomer_and_keeps_its_guests)
{
    assert_int_equal(claim("one", "ana"), CLAIM_DONE);
    const struct guest_folder first = *guest("one");
    for (int i = 2; i < GUEST_MAX_COUNT; i++) {
        char name[OS_FILE_NAME_SIZE];
        text_format(name, sizeof name, "guests/%d", i);
        REQUIRE(link(first.config_path, in_root(name)) == 0);
    }
    assert_int_equal(claim("last", "bo"), CLAIM_DONE);
    assert_int_equal(claim("late", "cy"), CLAIM_FAILED);
    assert_matches(report.message, "*no room for more guests");
    assert_int_equal(claim("late", "ana"), CLAIM_TAKEN);
    assert_int_equal(claim("one", "cy"), CLAIM_DONE);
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

static bool change_something(int number)
{
    static const enum setting SWITCHES[] = {SETTING_RUN, SETTING_NO_COLOR, SETTING_ASCII};

    if ((size_t)number < COUNT_OF(SWITCHES))
        return guest_save_setting(guest("one"), SWITCHES[number], "yes", &report);
    return claim("one", (const char[]){(char)('a' + number), '\0'}) == CLAIM_DONE;
}

TEST(visits_at_once_with_one_key_lose_no_setting_and_leave_two_names)
{
    int names = 0;

    assert_int_equal(count_at_once(change_something), AT_ONCE);
    assert_string_equal(setting_of("one", SETTING_RUN), "yes");
    assert_string_equal(setting_of("one", SETTING_NO_COLOR), "yes");
    assert_string_equal(setting_of("one", SETTING_ASCII), "yes");
    for (int i = 0; i < AT_ONCE; i++)
        names += is_taken((const char[]){(char)('a' + i), '\0'});
    assert_true(names == 2 && is_taken(setting_of("one", SETTING_NAME)));
}

TEST(the_sample_folder_opens_whole)
{
    static struct daily_log log;
    struct archive archive = {0};
    struct guest_folder sample;
    struct record_fault fault;
    struct config config;
    char path[OS_PATH_SIZE];
    size_t length;

    assert_true(guest_folder_find(&sample, "tests/data/guests-1", "SHA256:ab/C+d"));
    assert_true(guest_folder_open(&sample, &config, &report));
    assert_string_equal(config.values[SETTING_NAME], "José");
    assert_string_equal(config.values[SETTING_KEYS], "zqsd");

    assert_true(file_join(sample.path, "former", path) && config_file_read(path, &config, &report));
    assert_string_equal(config.values[SETTING_NAME], "jo");
    assert_true(guest_name_is_taken(&(struct guest_folder){.root = sample.root}, "jo"));

    memcpy(archive.folder.path, sample.path, sizeof sample.path);
    assert_true(archive_update(&archive) && archive.count == 1 && archive.invalid == 0);
    char *text = state_read(&archive.folder, "daily", DAILY_LOG_MAX_BYTES, &length);
    assert_true(text && daily_log_read((struct bytes){text, length}, &log, &fault));
    assert_int_equal(log.count, 5);
    free(text);
    archive_free(&archive);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DISK_TEST(a_name_belongs_to_the_first_guest_however_it_is_spelled),
        DISK_TEST(a_guest_keeps_one_earlier_name_and_a_new_spelling_is_not_one),
        DISK_TEST(odd_names_and_identities_stay_apart_and_inside_the_root),
        DISK_TEST(identities_differ_even_where_the_file_system_ignores_case),
        DISK_TEST(a_freed_name_is_lost_and_the_rest_is_kept),
        DISK_TEST(an_earlier_name_that_went_to_another_guest_stays_theirs),
        DISK_TEST(the_name_of_a_removed_guest_is_free),
        DISK_TEST(after_a_crash_between_the_link_and_the_settings_the_guest_can_go_on),
        DISK_TEST(a_disk_that_takes_no_byte_changes_nothing),
        DISK_TEST(a_full_folder_takes_no_newcomer_and_keeps_its_guests),
        DISK_TEST(of_many_who_ask_at_once_one_gets_the_name),
        DISK_TEST(visits_at_once_with_one_key_lose_no_setting_and_leave_two_names),
        DISK_TEST(the_sample_folder_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
