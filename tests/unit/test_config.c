/* The settings file and the home screen's file: as text, and the first also on disk. */
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cmd/options.h"
#include "cmd/settings/config.h"
#include "cmd/settings/home_state.h"
#include "support/check.h"

static char answer[OS_PATH_SIZE];
static char folder[] = "/tmp/amazeng-config-XXXXXX";

static const char *contents(const char *path)
{
    static char text[OS_PATH_SIZE];
    size_t length = 0;
    char *data = file_read(path, sizeof text, &length);

    assert_non_null(data);
    text_format(text, sizeof text, "%.*s", (int)length, data);
    free(data);
    return text;
}

/* The six values between bars, or the fault. */
static const char *parsed_bytes(struct bytes text)
{
    struct stored_fault fault;
    struct config c;

    if (config_parse(text, &c, &fault))
        text_format(answer, sizeof answer, "%s|%s|%s|%s|%s|%s", c.values[0], c.values[1],
                    c.values[2], c.values[3], c.values[4], c.values[5]);
    else
        text_format(answer, sizeof answer, "%u: %s", fault.line, fault.reason);
    return answer;
}

static const char *parsed(const char *text)
{
    return parsed_bytes(bytes_of(text));
}

TEST(the_sample_opens)
{
    assert_string_equal(parsed(contents("tests/data/sample.config")), "José|zqsd|yes|split|no|yes");
    assert_string_equal(parsed(""), "|||||");
}

TEST(an_editors_habits_make_no_difference)
{
    static const char *const SAME[] = {
        "name = Ana_B\nview = split\nno-color = yes\n",
        "\xef\xbb\xbfname=Ana B\r\n\r\n\tview\t=\tSplit \r\nno-color",
        "# mine\rName: \"Ana B\" # me\r--view split\rNo_Color = TRUE\r",
        "name = bo\n--name='Ana B'\nview\u00a0=\u00a0split\nno-color # at last\nkeys = # none\n",
    };
    for (size_t i = 0; i < COUNT_OF(SAME); i++)
        assert_string_equal(parsed(SAME[i]), "Ana_B|||split|yes|");
    assert_string_equal(parsed("name = #1 # first\nkeys = ',.p\nrun off"), "#1|',.p|no|||");
    assert_string_equal(parsed("name = c#"), "c#|||||");
}

TEST(a_bad_line_is_named_with_its_cause)
{
    assert_matches(parsed("# a\r\n\r\nport = 80"),
                   "3: \"port\" is not a setting; they are name, *");
    assert_matches(parsed("help"), "1: \"help\" is not a setting*");
    assert_matches(parsed("run\rkeys = aaaa"), "2: keys must be four *, not \"aaaa\"");
    assert_matches(parsed("view"), "1: view must be shared or split*");
    assert_matches(parsed("ascii = maybe"), "1: ascii must be yes or no, not \"maybe\"");
    assert_matches(parsed("name = Jos\xe9"), "1: *save the file as UTF-8");
    assert_matches(parsed_bytes((struct bytes){"\xff\xfer\0u\0n\0", 8}),
                   "1: *save the file as UTF-8");
}

static const char *edited(const char *text, enum setting setting, const char *value)
{
    struct buffer buffer = {0};

    assert_true(config_edit(bytes_of(text), setting, value, &buffer));
    text_format(answer, sizeof answer, "%.*s", (int)buffer.length, buffer.data);
    buffer_clear(&buffer);
    return answer;
}

TEST(an_edit_changes_only_the_value)
{
    assert_string_equal(edited("# a\r\n Keys=wasd  # b\r\nrun", SETTING_KEYS, "zqsd"),
                        "# a\r\n Keys=zqsd  # b\r\nrun");
    assert_string_equal(edited("run\nrun # b\n", SETTING_RUN, "no"), "run\nrun = no # b\n");
    assert_string_equal(edited("name = # b\n", SETTING_NAME, "#1"), "name = \"#1\" # b\n");
    assert_string_equal(edited("name 'a b'\n", SETTING_NAME, ""), "name \"\"\n");
    assert_string_equal(edited("# run\r\nascii", SETTING_RUN, "yes"),
                        "# run\r\nascii\r\nrun = yes\r\n");
    assert_string_equal(edited("", SETTING_VIEW, "split"), "view = split\n");
}

TEST(flags_and_the_environment_win)
{
    const struct config config = {{"ana", "zqsd", "yes", "split", "no", "yes"}};
    struct settings settings = settings_default();

    unsetenv("AMAZENG_NAME");
    config_apply(&config, &settings);
    assert_string_equal(settings.name.text, "ana");
    assert_string_equal(settings.screen.keys, "zqsd");
    assert_true(settings.screen.run && settings.screen.ascii && !settings.screen.no_color);
    assert_int_equal(settings.screen.layout, LAYOUT_SPLIT);

    settings = settings_default();
    settings.flags = UINT64_C(1) << OPT_VIEW;
    setenv("AMAZENG_NAME", "bo", 1);
    config_apply(&config, &settings);
    assert_string_equal(settings.name.text, "");
    assert_int_equal(settings.screen.layout, LAYOUT_SHARED);
    struct preferences preferences;
    config_attach(&preferences, &settings);
    assert_string_equal(preferences.overridden_by[SETTING_NAME], "AMAZENG_NAME");
    assert_string_equal(preferences.overridden_by[SETTING_VIEW], "--view");
    assert_null(preferences.overridden_by[SETTING_KEYS]);
}

static int make_folder(void **state __attribute__((unused)))
{
    return !mkdtemp(folder) || setenv("XDG_CONFIG_HOME", folder, 1) || chdir(folder);
}

static int remove_folder(void **state __attribute__((unused)))
{
    return unlink("amazeng/config") || unlink("kept") || rmdir("amazeng") || rmdir(folder);
}

/* Leaves any error in the answer. */
static enum exit_status save_run(const char *value)
{
    struct exit_report report = {0};
    char file[OS_PATH_SIZE];

    config_file_path(file);
    const bool saved = config_file_save(file, SETTING_RUN, value, &report);

    assert_int_equal(saved, report.status == EXIT_OK);
    text_format(answer, sizeof answer, "%s", report.message);
    return report.status;
}

TEST(saving_keeps_links_permissions_and_what_an_editor_has_added)
{
    struct stat status;

    assert_int_equal(save_run("yes"), EXIT_OK);
    assert_string_equal(contents("amazeng/config"), "run = yes\n");

    assert_true(unlink("amazeng/config") == 0 && symlink("../kept", "amazeng/config") == 0);
    assert_int_equal(save_run("no"), EXIT_OK);
    assert_string_equal(contents("kept"), "run = no\n");

    assert_true(file_write(".", "kept", bytes_of("run = no\nascii\n")) && chmod("kept", 0640) == 0);
    assert_int_equal(save_run("yes"), EXIT_OK);
    assert_string_equal(contents("kept"), "run = yes\nascii\n");
    assert_true(lstat("amazeng/config", &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(stat("kept", &status) == 0 && (status.st_mode & 0777) == 0640);

    assert_int_equal(chmod("kept", 0444), 0);
    assert_int_equal(save_run("no"), EXIT_FAILED);
    assert_matches(answer, "cannot write */amazeng/config: it is read-only");
    assert_string_equal(contents("kept"), "run = yes\nascii\n");

    assert_true(file_write(".", "kept", bytes_of("run\noops\n")));
    assert_int_equal(save_run("no"), EXIT_USAGE);
    assert_matches(answer, "*/amazeng/config:2: \"oops\" is not a setting*");
    assert_string_equal(contents("kept"), "run\noops\n");
}

TEST(a_nul_is_reported_on_its_own_line_whatever_the_line_ends)
{
    static const char TEXT[] = "run\rascii\r\n\nname = a\0b\n";
    struct stored_fault fault;
    struct config config;

    assert_false(config_parse((struct bytes){TEXT, sizeof TEXT - 1}, &config, &fault));
    assert_int_equal(fault.line, 4);
}

TEST(the_home_screens_file_of_format_1_opens)
{
    const char *sample = contents("tests/data/format-1.home");
    struct stored_fault fault;
    struct home_choices choices;
    char text[HOME_STATE_MAX_BYTES];

    assert_int_equal(home_state_parse(bytes_of(sample), &choices, &fault), HOME_STATE_OK);
    assert_int_equal(choices.level, BOT_HARD);
    assert_int_equal(choices.rules.mode, MODE_GLIDE);
    assert_int_equal(choices.rules.plan.size.width, 39);
    assert_string_equal(choices.server, "club.example.org:7000");
    home_state_format(&choices, text);
    assert_string_equal(text, sample);
}

TEST(a_bad_line_in_the_home_screens_file_costs_only_that_line)
{
    struct stored_fault fault;
    struct home_choices choices;

    assert_int_equal(
        home_state_parse(bytes_of("AMAZENG-HOME 1\nlevel = ace\nlater = 1\nmode = glide"), &choices,
                         &fault),
        HOME_STATE_BAD);
    assert_int_equal(fault.line, 2);
    assert_matches(fault.reason, "level must be easy, *");
    assert_int_equal(choices.level, BOT_DEFAULT);
    assert_int_equal(choices.rules.mode, MODE_GLIDE);
    assert_int_equal(home_state_parse(bytes_of("mode = glide"), &choices, &fault), HOME_STATE_BAD);
    assert_int_equal(home_state_parse(bytes_of("AMAZENG-HOME 2\nmode = glide"), &choices, &fault),
                     HOME_STATE_NEWER);
    assert_int_equal(choices.rules.mode, MODE_CLASSIC);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_opens),
        cmocka_unit_test(an_editors_habits_make_no_difference),
        cmocka_unit_test(a_bad_line_is_named_with_its_cause),
        cmocka_unit_test(an_edit_changes_only_the_value),
        cmocka_unit_test(flags_and_the_environment_win),
        cmocka_unit_test(a_nul_is_reported_on_its_own_line_whatever_the_line_ends),
        cmocka_unit_test(the_home_screens_file_of_format_1_opens),
        cmocka_unit_test(a_bad_line_in_the_home_screens_file_costs_only_that_line),
        /* Last, because it leaves the folder that has the samples. */
        cmocka_unit_test_setup_teardown(saving_keeps_links_permissions_and_what_an_editor_has_added,
                                        make_folder, remove_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
