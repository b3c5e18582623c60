/* The real server and its scores file, when the server is killed and when the file cannot grow. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "amazeng/os.h"
#include "cmd/options.h"
#include "support/check.h"
#include "support/process.h"

#define HEADER "AMAZENG-SCORES 3\n"
#define BOTH_SAW "2*Z RUN * - ;\n"
#define ANA_WON "2*Z WIN ana bo exit * - ;\n" BOTH_SAW
#define SOLVES_ANY_2X2 "MOVE DRURD\n"

enum { PATH_SIZE = 64, FILE_SIZE = 4096 };

static struct process server;
static struct wire racers[SEATS];
static char path[PATH_SIZE];

static int make_file(void **state)
{
    (void)state;
    text_format(path, sizeof path, "/tmp/amazeng-test-XXXXXX");
    return close(mkstemp(path));
}

static int clean_up(void **state)
{
    const int status = process_finish(&server, SIGTERM);
    char runs[PATH_SIZE];

    (void)state;
    text_format(runs, sizeof runs, "%s.runs", path);
    folder_remove_matching(runs, "*");
    rmdir(runs);
    unlink(path);
    return status;
}

static void start_server(void)
{
    char options[LINE_MAX_BYTES];
    text_format(options, sizeof options, "--size 2x2 --countdown 0 --pace 0 --scores %s", path);
    process_start_server(&server, options);
}

static const char *file_text(void)
{
    static char text[FILE_SIZE];
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    assert_int_equal(fclose(file), 0);
    return text;
}

static const char *await_log(const char *pattern)
{
    const char *line;
    do
        line = wire_line(&server.output);
    while (*line && fnmatch(pattern, line, 0) != 0);
    return line;
}

/* Returns ana's SCORE line. */
static const char *ana_beats_bo(const char *request)
{
    for (size_t i = 0; i < SEATS; i++) {
        wire_connect(&racers[i], server.port);
        wire_say(&racers[i], "HELLO 2 %s\n%s\n", i == 0 ? "ana" : "bo", request);
        assert_matches(wire_await(&racers[i], "OK"), "OK *");
    }
    for (size_t i = 0; i < SEATS; i++) {
        assert_matches(wire_await(&racers[i], "MATCH"), "MATCH *");
        wire_say(&racers[i], "READY\n");
    }
    assert_matches(wire_await(&racers[0], "GO"), "GO *");
    wire_say(&racers[0], SOLVES_ANY_2X2);

    const char *score = wire_await(&racers[0], "SCORE");
    for (size_t i = 0; i < SEATS; i++)
        close(racers[i].fd);
    return score;
}

TEST(a_result_and_its_arena_survive_sigkill)
{
    start_server();
    assert_matches(ana_beats_bo("ARENA join length=600000"), "SCORE counted rating=1516 *");
    assert_int_equal(process_finish(&server, SIGKILL), 128 + SIGKILL);
    assert_matches(file_text(),
                   HEADER "*Z ARENA 1 600000 ana ;\n*Z WIN ana bo exit * 1 ;\n" BOTH_SAW);

    start_server();
    assert_matches(ana_beats_bo("ARENA join"), "SCORE counted rating=1531 *");
    wire_connect(&racers[0], server.port);
    wire_say(&racers[0], "HELLO 2 ANA\n");
    assert_matches(wire_await(&racers[0], "ARENA"), "ARENA running id=1 left=5????? *points=4*");
    wire_close(&racers[0]);
}

TEST(a_file_of_format_1_is_only_added_to_and_a_try_survives_sigkill)
{
    static const char OLD[] = "AMAZENG-SCORES 1\n2026-12-25T20:00:36Z DRAW cy di 900 - ;\n";

    assert_true(file_write("/tmp", strrchr(path, '/') + 1, bytes_of(OLD)));
    for (const char *const *name = (const char *const[]){"ana", "bo", NULL}; *name; name++) {
        start_server();
        ana_beats_bo("PLAY");
        wire_connect(&racers[0], server.port);
        wire_say(&racers[0], "HELLO 2 %s\nPLAY daily=1\nREADY\n", *name);
        assert_matches(wire_await(&racers[0], "GO"), "GO *");
        assert_int_equal(process_finish(&server, SIGKILL), 128 + SIGKILL);
        close(racers[0].fd);
    }
    assert_memory_equal(file_text(), OLD, strlen(OLD));
    assert_matches(file_text() + strlen(OLD),
                   HEADER ANA_WON "2*Z TRY 2* classic ana ;\n" ANA_WON "2*Z TRY 2* classic bo ;\n");
    assert_null(strstr(strstr(file_text(), HEADER) + 1, HEADER));
}

TEST(stopping_the_server_does_not_end_the_arena)
{
    start_server();
    ana_beats_bo("ARENA join length=600000");
    assert_int_equal(process_finish(&server, SIGTERM), 0);
    assert_null(strstr(file_text(), "BELL"));
}

/* To the server, a limit on the size of files is a full disk that a test can empty again. */
static void limit_file_size(const char *bytes)
{
    char command[LINE_MAX_BYTES];
    struct process prlimit;

    text_format(command, sizeof command, "prlimit --pid %d --fsize=%s:", server.pid, bytes);
    process_start(&prlimit, (struct launch){.command = command});
    assert_int_equal(process_finish(&prlimit, 0), 0);
}

TEST(a_full_disk_stops_no_race_and_results_are_written_later)
{
    start_server();
    ana_beats_bo("PLAY");
    limit_file_size("130"); /* in the middle of the second result */
    assert_matches(ana_beats_bo("PLAY"), "SCORE counted rating=1531 *");
    assert_matches(await_log("* scores file *"), "* cannot be written: *");
    assert_matches(ana_beats_bo("PLAY"), "SCORE counted *");
    assert_matches(file_text(), HEADER ANA_WON);
    assert_in_range(strlen(file_text()), 1, 129);

    limit_file_size("unlimited");
    assert_matches(await_log("* scores file *"), "* written again; 0 lines were lost");
    assert_matches(file_text(), HEADER ANA_WON ANA_WON ANA_WON);
}

TEST(lines_that_never_found_space_are_counted_at_the_end)
{
    start_server();
    limit_file_size("20");
    ana_beats_bo("PLAY");
    kill(server.pid, SIGTERM);
    assert_matches(await_log("* were lost"), "* still cannot be written; 2 lines were lost");
    assert_int_equal(process_finish(&server, 0), 0);
}

TEST(a_result_goes_on_a_line_of_its_own_in_a_file_that_an_editor_has_replaced)
{
    static const char EDITED[] = HEADER "2026-12-25T20:00:36Z DRAW cy di 900 - ;";

    start_server();
    ana_beats_bo("PLAY");
    assert_true(file_write("/tmp", strrchr(path, '/') + 1, bytes_of(EDITED)));
    ana_beats_bo("PLAY");
    assert_matches(file_text(), HEADER "*Z DRAW cy di 900 - ;\n" ANA_WON);
}

/* A slow disk: fsync() asks the test through this socket pair, and waits for its answer. */
static int disk[2] = {-1, -1};
static int runs_disk[2]; /* for a run, it waits until this pipe is closed */

/* Replaces libc's. It tells the test the size of the file. */
int fsync(int fd)
{
    struct stat status;
    struct stat scores;
    char answer;

    if (disk[1] < 0 || fstat(fd, &status) != 0 || !S_ISREG(status.st_mode))
        return 0;
    if (stat(path, &scores) != 0 || scores.st_ino != status.st_ino)
        return (int)read(runs_disk[0], &answer, 1);
    dprintf(disk[1], "synced %d\n", (int)status.st_size);
    return read(disk[1], &answer, 1) < 0 ? -1 : 0;
}

static int serve_on_slow_disk(void)
{
    struct settings settings = settings_default();
    static struct exit_report report;

    close(disk[0]);
    close(runs_disk[1]);
    settings.bind = "127.0.0.1";
    settings.port = 0;
    settings.scores = path;
    settings.lobby.rules.plan.size = (struct maze_size){2, 2};
    settings.lobby.countdown = settings.lobby.pace = 0;
    return run_serve(&settings, &report) ? EXIT_OK : EXIT_FAILED;
}

TEST(every_line_is_synced_at_once_and_no_race_waits_for_the_disk)
{
    char whole_file[LINE_MAX_BYTES];

    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, disk), 0);
    assert_true(pipe(runs_disk) == 0 && system_prepare_descriptor(runs_disk[1]));
    process_start_listener(&server, (struct launch){.function = serve_on_slow_disk});
    close(disk[1]);
    disk[1] = -1;

    struct wire syncs = {.fd = disk[0]};
    assert_string_equal(wire_line(&syncs), "synced 17"); /* the header; the disk now hangs */
    assert_matches(ana_beats_bo("PLAY"), "SCORE counted rating=1516 *");
    assert_matches(ana_beats_bo("PLAY"), "SCORE counted rating=1531 *");
    wire_say(&syncs, "\n");
    text_format(whole_file, sizeof whole_file, "synced %zu", strlen(file_text()));
    assert_string_equal(wire_line(&syncs), whole_file);

    /* The syncer and the writer of runs still hang, and hold neither the lock nor the port. */
    assert_true(kill(server.pid, SIGKILL) == 0 && process_ends(&server));
    struct process killed = server;
    char options[LINE_MAX_BYTES];
    text_format(options, sizeof options, "--port %d --scores %s", killed.port, path);
    process_start_server(&server, options);
    assert_int_equal(server.port, killed.port);
    shutdown(disk[0], SHUT_WR);
    close(runs_disk[1]);
    close(runs_disk[0]);
    assert_int_equal(process_finish(&killed, 0), 128 + SIGKILL);
    close(disk[0]);
}

#define FILE_TEST(name) cmocka_unit_test_setup_teardown(name, make_file, clean_up)

int main(void)
{
    const struct CMUnitTest tests[] = {
        FILE_TEST(a_result_and_its_arena_survive_sigkill),
        FILE_TEST(a_file_of_format_1_is_only_added_to_and_a_try_survives_sigkill),
        FILE_TEST(every_line_is_synced_at_once_and_no_race_waits_for_the_disk),
        FILE_TEST(stopping_the_server_does_not_end_the_arena),
        FILE_TEST(a_full_disk_stops_no_race_and_results_are_written_later),
        FILE_TEST(lines_that_never_found_space_are_counted_at_the_end),
        FILE_TEST(a_result_goes_on_a_line_of_its_own_in_a_file_that_an_editor_has_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
