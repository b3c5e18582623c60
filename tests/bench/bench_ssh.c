/* From starting ssh to the menu, beside a login that runs nothing. ssh_guests.sh sets them up. */
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "kit.h"

enum { RUNS = 21, SKIPPED = 77, MILLISECOND = 1000 * MICROSECOND };

/* Until that text is shown, or with NULL until ssh ends. */
static int64_t time_ssh(const char *ssh, const char *operands, const char *shown)
{
    char command[LINE_MAX_BYTES];
    struct process client;

    text_format(command, sizeof command, "%s %s", ssh, operands);
    const int64_t began = nanoseconds(CLOCK_MONOTONIC);
    process_start(&client, (struct launch){command, .rows = 24, .columns = 80});
    REQUIRE(shown ? wire_await_text(&client.output, shown) : process_finish(&client, 0) == 0);
    const int64_t time = nanoseconds(CLOCK_MONOTONIC) - began;
    if (shown)
        process_finish(&client, SIGTERM);
    return time;
}

static void measure(const char *ssh)
{
    int64_t game[RUNS];
    int64_t nothing[RUNS];

    for (size_t i = 0; i < RUNS; i++) {
        game[i] = time_ssh(ssh, "play@127.0.0.1", "Race a bot");
        nothing[i] = time_ssh(ssh, "member@127.0.0.1 true", NULL);
    }
    report_heading("starting ssh, median", "to the menu", "ssh host true");
    report_ratio("with 20,000 guests on disk", "ms",
                 (double)percentile(game, RUNS, 50) / MILLISECOND,
                 (double)percentile(nothing, RUNS, 50) / MILLISECOND, 1.1);
}

/* The script runs this program again, with the ssh command, once sshd is up. */
int main(int argc, char **argv)
{
    char self[PATH_MAX];
    int status;

    if (argc > 1) {
        measure(argv[1]);
        return 0;
    }
    REQUIRE(realpath(argv[0], self) && setenv("BENCH", self, true) == 0);
    if (fork() == 0)
        _exit(execlp("sh", "sh", "tests/bench/ssh_guests.sh", (char *)NULL));
    REQUIRE(wait(&status) > 0 && WIFEXITED(status));
    if (WEXITSTATUS(status) != SKIPPED)
        return WEXITSTATUS(status);
    puts("so the time from starting ssh to the menu is not measured");
    return 0;
}
