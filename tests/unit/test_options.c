/* The command line: options, their values and abbreviations, and the server's address. */
#include <stdlib.h>

#include "cmd/options.h"
#include "cmd/server_address.h"
#include "support/check.h"

enum { MAX_WORDS = 16, LINE_LENGTH = 256 };

static struct settings settings;
static struct exit_report report;

static int forget_server(void **state __attribute__((unused)))
{
    return unsetenv("AMAZENG_SERVER");
}

/* Gives the error, or "" for none. The words stay valid until the next call. */
static const char *parse(enum subcommand_id id, const char *arguments)
{
    static char line[LINE_LENGTH];
    const struct subcommand subcommand = {.id = id, .name = "it", .operand = "HOST"};
    char *words[MAX_WORDS + 1] = {0};
    int count = 0;

    text_format(line, sizeof line, "it %s", arguments);
    for (char *word = strtok(line, " "); word; word = strtok(NULL, " "))
        words[count++] = word;
    settings = settings_default();
    report = (struct exit_report){0};
    const bool parsed = options_parse(&subcommand, count, words, &settings, &report);
    assert_int_equal(parsed, !report.message[0]);
    assert_int_equal(report.status, parsed ? EXIT_OK : EXIT_USAGE);
    return report.message;
}

TEST(options_go_before_or_after_the_operand)
{
    assert_string_equal(parse(CMD_JOIN, "--name ana club --room=den --run --view SPLIT"), "");
    assert_string_equal(settings.operand, "club");
    assert_string_equal(settings.name.text, "ana");
    assert_string_equal(settings.room.text, "den");
    assert_true(settings.screen.run);
    assert_int_equal(settings.screen.layout, LAYOUT_SPLIT);
    assert_string_equal(parse(CMD_JOIN, "-- --odd"), "");
    assert_string_equal(settings.operand, "--odd");
}

TEST(a_command_line_that_failed_leaves_nothing_behind)
{
    assert_matches(parse(CMD_JOIN, "club -xh"), "-x is not an option of it*");
    assert_string_equal(parse(CMD_JOIN, "--ascii"), "");
    assert_true(settings.screen.ascii);
    assert_false(settings.help);
    assert_null(settings.operand);
}

TEST(wrong_usage_names_its_cause)
{
    assert_matches(parse(CMD_SERVE, "--name ana"), "--name is not an option of it*");
    assert_matches(parse(CMD_SERVE, "--s 5"), "--s could be --size or --seed*");
    assert_matches(parse(CMD_SERVE, "--port"), "--port needs a value*");
    assert_matches(parse(CMD_SOLO, "--daily=1"), "--daily takes no value");
    assert_matches(parse(CMD_JOIN, "a b"), "it does not expect \"b\"*");
    assert_matches(parse(CMD_SOLO, "--mode fly"), "--mode must be classic or glide, not \"fly\"");
    assert_matches(parse(CMD_SOLO, "--first-to 10"), "--first-to must be * 1 to 9, not \"10\"");
    assert_matches(parse(CMD_SERVE, "--scores="), "--scores must be the name of a file*");
}

TEST(rules_and_levels_reach_the_settings)
{
    assert_string_equal(parse(CMD_SOLO, "--mode glide --first-to 3 --bot Expert --size 7x5"), "");
    assert_int_equal(settings.lobby.rules.mode, MODE_GLIDE);
    assert_int_equal(settings.lobby.rules.first_to, 3);
    assert_int_equal(settings.lobby.rules.plan.size.width, 7);
    assert_int_equal(settings.lobby.rules.given,
                     1U << RULE_MODE | 1U << RULE_FIRST_TO | 1U << RULE_SIZE);
    assert_int_equal(settings.level, BOT_EXPERT);
}

TEST(durations_take_decimals)
{
    assert_string_equal(parse(CMD_SERVE, "--countdown .5 --timeout 0.1009 --grace 3600."), "");
    assert_int_equal(settings.lobby.countdown, 500);
    assert_int_equal(settings.lobby.timeout, 100);
    assert_int_equal(settings.lobby.grace, 3600 * SECOND);
    assert_string_equal(parse(CMD_JOIN, "--arena 0.25"), "");
    assert_int_equal(settings.arena_length, 15 * SECOND);
    assert_string_equal(parse(CMD_JOIN, "--arena 120"), "");
    assert_int_equal(settings.arena_length, 120 * MINUTE);
    assert_matches(parse(CMD_JOIN, "--arena 120.01"), "--arena must be minutes*");
    assert_matches(parse(CMD_JOIN, "--arena 0"), "--arena must be minutes*");
    assert_matches(parse(CMD_JOIN, "--arena 99999999999999999999"), "--arena must be minutes*");
}

TEST(every_default_in_the_help_can_be_typed)
{
    int count = 0;
    for (const struct option_row *row = NULL; (row = options_next(CMD_HOST, row));) {
        const struct label value = value_default(row->id);
        if (value.text[0]) {
            assert_null(value_take(&settings, row->id, value.text));
            count++;
        }
    }
    assert_in_range(count, 10, 20);
}

TEST(an_option_may_be_shortened_while_it_fits_only_one)
{
    assert_string_equal(parse(CMD_SOLO, "--fo 3"), "");
    assert_int_equal(settings.lobby.rules.fog, 3);
    assert_matches(parse(CMD_SOLO, "--f 3"), "--f could be --first-to or --fog; spell it out");
}

TEST(an_invitation_is_cleaned_and_bounded)
{
    const char *text = settings.screen.invitations[0].command;
    char longest[302] = "";

    assert_null(value_take(&settings, OPT_INVITE, " ssh \t-t\033[2J\xff  play@é\r\n"));
    assert_string_equal(text, "ssh -t?[2J? play@é");
    assert_non_null(value_take(&settings, OPT_INVITE, " \n"));
    memset(longest, 'a', sizeof longest - 1);
    assert_null(value_take(&settings, OPT_INVITE, longest + 1));
    assert_string_equal(text, longest + 1);
    assert_string_equal(value_take(&settings, OPT_INVITE, longest), "a text of 1 to 300 bytes");
}

/* Gives "HOST PORT", or the error. */
static const char *address_of(const char *operand, const char *options)
{
    struct server_address address;

    assert_string_equal(parse(CMD_JOIN, options), "");
    settings.operand = operand;
    if (server_address_parse(&settings, &address, &report))
        text_format(report.message, sizeof report.message, "%s %d", address.host, address.port);
    return report.message;
}

TEST(an_address_is_taken_as_people_type_and_paste_it)
{
    static const char *const SAME[] = {
        "club.example.org",
        " club.example.org ",
        "club.example.org:7459",
        "\tclub.example.org\r\n",
        "club.example.org/",
        "club.example.org:7459/",
        "tcp://club.example.org",
        " TCP://club.example.org:7459// ",
        "http://club.example.org:7459/",
        "\u00a0club.example.org\u200b",
    };
    for (size_t i = 0; i < COUNT_OF(SAME); i++)
        assert_string_equal(address_of(SAME[i], ""), "club.example.org 7459");
    assert_string_equal(address_of("tcp://[::1]:80/", ""), "::1 80");
    assert_string_equal(address_of("fe80::1%eth0", "--port 80"), "fe80::1%eth0 80");
}

TEST(a_bad_address_is_refused)
{
    static const char *const BAD[] = {"",         "  ",          "/",      "tcp://",
                                      ":80",      "club:",       "club:0", "club:65536",
                                      "club/den", "club:80/den", "[::1",   "[::1]x"};
    for (size_t i = 0; i < COUNT_OF(BAD); i++)
        assert_matches(address_of(BAD[i], ""), "HOST must be *");
    assert_matches(address_of("club:80", "--port 81"), "*different ports*");
    assert_matches(address_of("club", "--port 0"), "--port must be the server's*");
}

TEST(an_ssh_address_gets_the_ssh_command)
{
    assert_matches(address_of("play@club", ""),
                   "\"play@club\" looks like an ssh address*: ssh -t play@club");
    assert_matches(address_of("ssh://play@club:2222/", ""), "*: ssh -t -p 2222 play@club");
    assert_matches(address_of("play@[::1]:2222", ""), "*: ssh -t -p 2222 play@::1");
    assert_matches(address_of("ssh://club", ""), "*: ssh -t club");
    assert_matches(address_of("a;b@club", ""), "*: ssh -t 'a;b@club'");
    assert_matches(address_of("ssh -t play@club den", ""), "*: ssh -t play@club den");
}

TEST(the_environment_names_the_server_except_for_a_guest)
{
    assert_string_equal(address_of(NULL, ""), "localhost 7459");
    setenv("AMAZENG_SERVER", " club:80/", 1);
    assert_string_equal(address_of(NULL, ""), "club 80");
    assert_string_equal(address_of(NULL, "--port 81"), "club 81");
    assert_string_equal(address_of("other", ""), "other 7459");
    assert_string_equal(address_of(NULL, "--guest"), "localhost 7459");
    setenv("AMAZENG_SERVER", "club:", 1);
    assert_matches(address_of(NULL, ""), "AMAZENG_SERVER must be *");
}

TEST(a_report_keeps_each_message_and_no_control_character)
{
    report = (struct exit_report){0};
    exit_report_add(&report, "not %s", "saved");
    assert_int_equal(report.status, EXIT_OK);
    assert_false(FAIL(&report, EXIT_FAILED, "no %s", "\033[2Jserver\n"));
    assert_int_equal(report.status, EXIT_FAILED);
    assert_matches(report.message, "not saved; no *server*");
    assert_null(strpbrk(report.message, "\033\n"));
}

TEST(every_keyword_can_be_typed_and_is_in_the_help)
{
    int count = 0;
    for (const struct option_row *row = NULL; (row = options_next(CMD_HOST, row));) {
        for (const char *const *keyword = row->keywords; keyword && *keyword; keyword++) {
            assert_null(value_take(&settings, row->id, *keyword));
            assert_non_null(strstr(row->help, *keyword));
            count++;
        }
    }
    assert_in_range(count, 14, 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_go_before_or_after_the_operand),
        cmocka_unit_test(a_command_line_that_failed_leaves_nothing_behind),
        cmocka_unit_test(wrong_usage_names_its_cause),
        cmocka_unit_test(rules_and_levels_reach_the_settings),
        cmocka_unit_test(durations_take_decimals),
        cmocka_unit_test(every_default_in_the_help_can_be_typed),
        cmocka_unit_test(an_option_may_be_shortened_while_it_fits_only_one),
        cmocka_unit_test(an_invitation_is_cleaned_and_bounded),
        cmocka_unit_test(an_address_is_taken_as_people_type_and_paste_it),
        cmocka_unit_test(a_bad_address_is_refused),
        cmocka_unit_test(an_ssh_address_gets_the_ssh_command),
        cmocka_unit_test(the_environment_names_the_server_except_for_a_guest),
        cmocka_unit_test(a_report_keeps_each_message_and_no_control_character),
        cmocka_unit_test(every_keyword_can_be_typed_and_is_in_the_help),
    };
    return cmocka_run_group_tests(tests, forget_server, NULL);
}
