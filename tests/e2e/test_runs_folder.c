/* The real server and its folder of runs: restarts, files that an admin has changed, a full disk.
 */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "amazeng/os.h"
#include "amazeng/runs.h"
#include "support/check.h"
#include "support/process.h"

#define SECRET "3f9c0a7e5b1d48c2a6e4f08b7d215c93"
#define SOLVES_ANY_2X2 "MOVE DRURD\n"
#define SERVE "\"$AMAZENG\" serve --bind 127.0.0.1 --port 0 --countdown 0 --scores \"$WORK/scores\""
#define TINY " --size 2x2 --pace 0"

static struct process server;
static struct wire player;
static char work[sizeof "/tmp/amazeng-test-XXXXXX"];

/* Gives the first line of its output. $WORK has the scores, and $RUNS is their folder of runs. */
static const char *shell(const char *script)
{
    static char line[LINE_MAX_BYTES];
    struct process process;

    assert_int_equal(setenv("SCRIPT", script, 1), 0);
    process_start(&process, (struct launch){.command = "sh -ec \"$SCRIPT\""});
    text_format(line, sizeof line, "%s", wire_line(&process.output));
    assert_int_equal(process_finish(&process, 0), 0);
    return line;
}

static int make_folder(void **state)
{
    char runs[OS_PATH_SIZE];

    (void)state;
    text_format(work, sizeof work, "/tmp/amazeng-test-XXXXXX");
    return !mkdtemp(work) || !file_join(work, "scores.runs", runs) || setenv("WORK", work, 1) ||
           setenv("RUNS", runs, 1);
}

static int clean_up(void **state)
{
    (void)state;
    const int status = process_finish(&server, SIGTERM);
    shell("rm -r \"${WORK:?}\"");
    return status;
}

static void start(const char *command)
{
    process_start_listener(&server, (struct launch){.command = command});
}

static void restart(void)
{
    assert_int_equal(process_finish(&server, SIGTERM), 0);
    start(SERVE TINY);
}

/* Gives the RUNS line. */
static const char *arrive(const char *who)
{
    wire_connect(&player, server.port);
    wire_say(&player, "HELLO 2 %s runs=1\n", who);
    return wire_await(&player, "RUNS");
}

static const char *visit(const char *who)
{
    const char *line = arrive(who);
    close(player.fd);
    return line;
}

static void race(const char *who, const char *request, int steps_back)
{
    arrive(who);
    wire_say(&player, "PLAY %s\nREADY\n", request);
    assert_matches(wire_await(&player, "GO"), "GO *");
    for (int i = 0; i < steps_back; i++)
        wire_say(&player, "MOVE DU\nMOVE RL\n");
    wire_say(&player, SOLVES_ANY_2X2);
    assert_matches(wire_await(&player, "RESULT"), "RESULT *");
    close(player.fd);
}

static const char *await_note(void)
{
    const char *line;
    do
        line = wire_line(&server.output);
    while (*line && !strstr(line, " runs folder"));
    return line;
}

TEST(runs_their_news_and_who_has_seen_them_outlast_the_server)
{
    start(SERVE TINY);
    race("ana secret=" SECRET, "bot=easy", 0);
    assert_int_equal(process_finish(&server, SIGKILL), 128 + SIGKILL);
    assert_matches(shell("\"$AMAZENG\" replay --check \"$RUNS/1-guest1.race\""), "*ana got out *");
    assert_string_equal(shell("grep -e " SECRET " -e 127.0 \"$RUNS\"/* || stat -c %a \"$RUNS\""),
                        "700");

    start(SERVE TINY);
    assert_string_equal(visit("Anna secret=" SECRET), "RUNS");
    assert_matches(visit("ana"), "RUNS next=Anna ran=2*");
    race("bo", "run=1", 0);
    restart();
    assert_string_equal(visit("BO"), "RUNS");
    assert_string_equal(arrive("Anna secret=" SECRET), "RUNS");
    assert_matches(wire_line(&player), "NEWS * bo at=2*");
    close(player.fd);

    shell("rm \"$RUNS/1-guest1.race\"");
    restart();
    assert_matches(visit("cy"), "RUNS next=bo *");
    assert_string_equal(visit("Anna secret=" SECRET), "RUNS");
}

TEST(a_new_guest_does_not_inherit_a_run_from_scores_that_were_deleted)
{
    start(SERVE TINY);
    race("ana secret=" SECRET, "bot=easy", 0);
    shell("rm \"$WORK/scores\"");
    restart();
    assert_matches(visit("bo secret=00000000000000000000000000000001"), "RUNS next=ana *");
}

TEST(the_file_of_a_run_that_gives_way_is_removed)
{
    start(SERVE TINY);
    for (int i = 0; i <= RUNS_OF_ONE_OWNER; i++)
        race("ana", "bot=easy", 0);
    restart();
    assert_string_equal(shell("cd \"$RUNS\"; test ! -e 1.race; ls -A | wc -l"), "20");
}

TEST(a_damaged_file_is_skipped_and_named_in_the_log)
{
    static const char *const NOTES[] = {"* skipped ?[[]2J.race: its name is not like *",
                                        "* skipped 2.race: *cut off*",
                                        "* skipped 3.race: the file is empty",
                                        "* skipped 4.race: it is over 64 KiB*",
                                        "* skipped 5.race: it is practice*",
                                        "* skipped 6.race: it repeats another*",
                                        "* skipped 7.race: it is too long*"};

    start(SERVE TINY);
    race("ana", "bot=easy", 0);
    assert_int_equal(process_finish(&server, SIGTERM), 0);
    shell("cd \"$RUNS\"; cp 1.race \"$(printf '\\033[2J.race')\"; head -n 4 1.race >2.race\n"
          ": >3.race; yes '' | head -n 70000 | cat 1.race - >4.race\n"
          "sed 's/ trial=1/ chosen=1/' 1.race >5.race; cp 1.race 6.race\n"
          "awk 'NR == 4 { for (i = 1; i < 1000; i += 2) printf \"AT 0 %d %d %d 0\\n"
          "AT 0 0 0 %d 0\\n\", $3, $4, i, i + 1 } /^AT/ { $5 += 1000 } 1' 1.race >7.race");
    start(SERVE TINY);
    for (size_t i = 0; i < COUNT_OF(NOTES); i++)
        assert_matches(await_note(), NOTES[i]);
    race("bo", "run=1", 0);
    restart();
    assert_string_equal(shell("ls \"$RUNS\" | wc -l"), "9");
}

/* To the server, a limit on the size of files is a full disk. */
TEST(a_full_disk_stops_no_race_and_the_run_is_raced_from_memory)
{
    start("prlimit --fsize=1000 " SERVE TINY);
    race("ana", "bot=easy", 60);
    assert_matches(await_note(), "* runs folder cannot be written: *");
    assert_matches(visit("bo"), "RUNS next=ana *");
    race("bo", "run=1", 0);
    assert_matches(await_note(), "* runs folder is being written again");
    assert_string_equal(shell("ls -A \"$RUNS\" | xargs"), "2.race");
}

TEST(the_sample_opens)
{
    shell("cp -R tests/data/runs-1/. \"$WORK\"");
    start(SERVE);
    assert_matches(visit("dee"), "RUNS next=* ran=2*");
    assert_string_equal(arrive("Anna secret=" SECRET), "RUNS");
    assert_matches(wire_line(&player), "NEWS won cy at=* margin=*");
    assert_matches(wire_line(&player), "NEWS lost bo at=* margin=* retry=2");
    wire_say(&player, "PLAY retry=2\n");
    assert_matches(wire_await(&player, "MATCH"), "MATCH 1 0 Anna bo size=19x10 *");
    close(player.fd);
}

#define FOLDER_TEST(name) cmocka_unit_test_setup_teardown(name, make_folder, clean_up)

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(runs_their_news_and_who_has_seen_them_outlast_the_server),
        FOLDER_TEST(a_new_guest_does_not_inherit_a_run_from_scores_that_were_deleted),
        FOLDER_TEST(the_file_of_a_run_that_gives_way_is_removed),
        FOLDER_TEST(a_damaged_file_is_skipped_and_named_in_the_log),
        FOLDER_TEST(a_full_disk_stops_no_race_and_the_run_is_raced_from_memory),
        FOLDER_TEST(the_sample_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
