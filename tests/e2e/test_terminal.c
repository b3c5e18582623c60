/* The real client on a bare terminal, for what a screen capture cannot show: bytes and modes. */
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

#include "amazeng/net.h"
#include "amazeng/os.h"
#include "support/check.h"
#include "support/process.h"

#define USUAL "TERM=xterm-256color LANG=C.UTF-8"

static struct process server, client;
static struct wire rival = {.fd = -1};
static char seen[256 * 1024];
static bool owes_answer; /* to the first cursor query, or the client waits for it as it leaves */

static int clean_up(void **state)
{
    (void)state;
    wire_close(&rival);
    return process_finish(&client, SIGTERM) | process_finish(&server, SIGTERM);
}

static void join(const char *variables, const char *options, unsigned short side)
{
    char command[LINE_MAX_BYTES];
    text_format(command, sizeof command,
                "env -i %s \"$AMAZENG\" join 127.0.0.1:%d --no-record --name ana %s", variables,
                server.port, options);
    process_start(&client,
                  (struct launch){command, .rows = side ? side : 24, .columns = side ? side : 80});
}

/* The client has seat 1. */
static void start_race(const char *variables, const char *options, unsigned short side)
{
    process_start_server(&server, "--seed 1 --countdown 0 --pace 0");
    wire_connect(&rival, server.port);
    wire_say(&rival, "HELLO 1 bo\nPLAY\n");
    assert_string_equal(wire_await(&rival, "WAIT"), "WAIT");
    join(variables, options, side);
    owes_answer = true;
    assert_matches(wire_await(&rival, "MATCH"), "MATCH * bo ana *");
    wire_say(&rival, "READY\n");
}

/* Everything that the client writes until it has shown this text and come to rest. */
static const char *output_until(const char *text)
{
    const millis end = clock_now() + PATIENCE;
    size_t length = 0;

    seen[0] = '\0';
    while (!strstr(seen, text) ||
           (process_falls_asleep(&client) &&
            poll(&(struct pollfd){client.output.fd, POLLIN, 0}, 1, 0) == 1)) {
        const struct bytes more = wire_read(&client.output);
        assert_true(more.length > 0 && length + more.length < sizeof seen && clock_now() < end);
        for (size_t i = 0; i < more.length; i++)
            if (more.data[i]) /* a vt100 is sent NULs as padding */
                seen[length++] = more.data[i];
        seen[length] = '\0';
        if (owes_answer && strstr(seen, "\033[6n")) {
            owes_answer = false;
            wire_say(&client.output, "\033[1;1R");
        }
    }
    return seen;
}

static bool is_ascii(const char *text)
{
    while (*text && (uint8_t)*text < 0x80)
        text++;
    return *text == '\0';
}

static bool has_color(const char *text)
{
    return strstr(text, "[48;5;") || strstr(text, "[44m");
}

TEST(it_draws_in_any_terminal_and_locale)
{
    static const struct {
        const char *variables, *options;
        bool ascii, color;
    } CASES[] = {
        {USUAL, "", false, true},
        {"TERM=xterm-ghostly LANG=C.UTF-8", "", false, true},
        {"LANG=C.UTF-8", "", false, true},
        {"TERM=linux LANG=C.UTF-8", "", false, true},
        {"TERM=vt100", "", true, false},
        {"TERM=xterm LANG=xx_XX.UTF-8", "", false, true},
        {"TERM=xterm LANG=C.UTF-8 LC_TIME=xx_XX", "", false, true},
        {"TERM=xterm LANG=C.UTF-8 LC_ALL=xx_XX.ISO-8859-1", "", true, true},
        {USUAL " NO_COLOR=1", "", false, false},
        {USUAL " NO_COLOR=", "", false, true},
        {USUAL, "--no-color --ascii", true, false},
        {USUAL " LINES=5 COLUMNS=10", "", false, true},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        start_race(CASES[i].variables, CASES[i].options, 0);
        const char *output = output_until("seed 1");
        assert_int_equal(is_ascii(output), CASES[i].ascii);
        assert_int_equal(has_color(output), CASES[i].color);
        assert_non_null(strchr(output, '\a'));
        assert_true(!strstr(output, "\033(0") && !strchr(output, '\016')); /* no line-drawing set */
        assert_int_equal(clean_up(NULL), 0);
    }
}

TEST(a_dumb_terminal_is_refused)
{
    server.port = 1;
    join("TERM=dumb", "2>&1", 0);
    assert_matches(wire_line(&client.output), "amazeng: *TERM*");
    assert_int_equal(process_finish(&client, 0), 1);
}

/* By the median, since a step that meets a tick of the clock pays for that too. */
TEST(a_step_costs_few_bytes_in_every_direction)
{
    int64_t bytes[DIRECTIONS][sizeof ROUTE_OF_SEED_1];
    size_t steps[DIRECTIONS] = {0};

    start_race(USUAL, "", 0);
    output_until("seed 1");
    for (const char *letter = ROUTE_OF_SEED_1; letter[1]; letter++) {
        const enum direction dir = dir_of(*letter);
        wire_say(&client.output, "%c", "wdsa"[dir]);
        assert_matches(wire_await(&rival, "AT"), "AT 1 *");
        wire_say(&rival, "PING sent\n"); /* so that the client's own AT comes before its next key */
        assert_string_equal(wire_await(&rival, "PONG"), "PONG sent");
        const size_t length = strlen(output_until("@"));
        assert_in_range(length, 1, 300);
        bytes[dir][steps[dir]++] = (int64_t)length;
    }
    for (enum direction dir = DIR_UP; dir <= DIR_LEFT; dir++)
        assert_in_range(percentile(bytes[dir], steps[dir], 50), 1, 80);
}

TEST(every_way_out_restores_the_terminal)
{
    static const struct {
        const char *keys;
        int signal, status;
    } WAYS[] = {{"qq", 0, 0},
                {"\003", 0, 0},
                {"\034", 0, 0},
                {"", SIGTERM, 0},
                {"", SIGABRT, 128 + SIGABRT}};

    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        struct termios modes;
        start_race(USUAL, "", 0);
        output_until("seed 1");
        REQUIRE(tcgetattr(client.output.fd, &modes) == 0);
        assert_false((modes.c_lflag & (ECHO | ICANON)) || (modes.c_iflag & IXON));

        const int terminal = dup(client.output.fd);
        wire_say(&client.output, "%s", WAYS[i].keys);
        kill(client.pid, WAYS[i].signal);
        assert_true(wire_await_text(&client.output, "\033[?2004l\033[?1007h\033[?1007r"));
        assert_true(wire_await_text(&client.output, "\033[?1049l"));
        assert_true(WAYS[i].status != 0 ||
                    wire_await_text(&client.output, "You lost to bo by forfeit"));
        assert_int_equal(process_finish(&client, 0), WAYS[i].status);
        REQUIRE(tcgetattr(terminal, &modes) == 0 && close(terminal) == 0);
        assert_true((modes.c_lflag & ECHO) && (modes.c_lflag & ICANON) && (modes.c_iflag & IXON));
        assert_int_equal(clean_up(NULL), 0);
    }
}

TEST(a_hang_up_ends_it_even_with_sighup_ignored)
{
    (void)signal(SIGHUP, SIG_IGN);
    start_race(USUAL, "", 0);
    (void)signal(SIGHUP, SIG_DFL);
    output_until("seed 1");
    wire_close(&client.output);
    assert_matches(wire_await(&rival, "RESULT"), "RESULT 0 forfeit *");
    assert_int_equal(process_finish(&client, 0), 0);
}

TEST(a_huge_window_costs_no_more_than_a_large_one)
{
    long memory[2];
    for (size_t i = 0; i < COUNT_OF(memory); i++) {
        start_race(USUAL, "", i == 0 ? 512 : 9000);
        output_until("seed 1");
        memory[i] = process_figure(&client, "VmHWM");
        assert_int_equal(clean_up(NULL), 0);
    }
    assert_true(memory[1] < memory[0] * 11 / 10);
}

TEST(at_rest_it_wakes_only_for_the_clock)
{
    process_start_server(&server, "");
    join(USUAL, "", 0);
    output_until("0:00");
    const long before = process_figure(&client, "voluntary_ctxt_switches");
    const millis start = clock_now();
    output_until("1");
    assert_true(process_figure(&client, "voluntary_ctxt_switches") - before <=
                3 + (clock_now() - start) / SECOND);
}

/* With every frame kept, these steps would be some 50 KB. */
TEST(a_stalled_terminal_gets_one_frame_and_the_player_plays_on)
{
    start_race(USUAL, "", 0);
    output_until("seed 1");
    wire_say(&client.output, "d");
    output_until("@");
    const int terminal = open(ptsname(client.output.fd), O_RDWR | O_NOCTTY);
    REQUIRE(tcflow(terminal, TCOOFF) == 0);

    for (int i = 0; i < 700; i++) {
        wire_say(&client.output, i % 2 ? "w" : "s");
        assert_matches(wire_await(&rival, "AT"), "AT 1 *");
    }
    wire_say(&client.output, "sa");
    assert_matches(wire_await(&rival, "AT 1 0 1"), "AT 1 0 1 703 *");
    REQUIRE(tcflow(terminal, TCOON) == 0 && close(terminal) == 0);
    assert_in_range(strlen(output_until("@")), 1, 300);
}

TEST(a_terminal_that_nobody_reads_stops_neither_the_race_nor_a_signal)
{
    start_race(USUAL, "", 0);
    output_until("seed 1");
    wire_say(&client.output, "d");
    assert_matches(wire_await(&rival, "AT"), "AT 1 *");
    for (int i = 0; i < 100; i++) { /* Ctrl-L draws it all again, which is some 3 KB */
        wire_say(&client.output, "\014%c", i % 2 ? 'w' : 's');
        assert_matches(wire_await(&rival, "AT"), "AT 1 *");
    }
    kill(client.pid, SIGTERM);
    assert_matches(wire_await(&rival, "RESULT"), "RESULT 0 forfeit *");
    assert_true(process_ends(&client));
    assert_true(wire_await_text(&client.output, "\033[?1049l"));
    assert_true(wire_await_text(&client.output, "You lost to bo by forfeit"));
}

TEST(a_paste_while_waiting_does_nothing)
{
    process_start_server(&server, "--seed 1 --countdown 0");
    join(USUAL, "", 0);
    assert_non_null(strstr(output_until("0:00"), "\033[?2004h\033[?1007s\033[?1007l"));
    wire_say(&client.output, "\033[200~see you at the quiz\rqq\033[201~");
    output_until("1");
    wire_connect(&rival, server.port);
    wire_say(&rival, "HELLO 1 bo\nPLAY\n");
    assert_matches(wire_await(&rival, "MATCH"), "MATCH * ana bo *");
}

/* The test is the server, on the rival's wire, and seats the client with one write. */
static void seat_client(const char *more_lines)
{
    struct addresses loopback;
    struct listeners listeners;
    struct address peer;

    REQUIRE(!net_resolve("127.0.0.1", 0, &loopback) && net_listen(&loopback, &listeners));
    server.port = net_port(&listeners.addresses.list[0]);
    join(USUAL, "", 0);
    owes_answer = false;
    REQUIRE(poll(&(struct pollfd){listeners.fds[0], POLLIN, 0}, 1, PATIENCE) == 1);
    rival = (struct wire){.fd = net_accept(listeners.fds[0], &peer)};
    net_close_listeners(&listeners);
    assert_matches(wire_await(&rival, "HELLO"), "HELLO *");
    wire_say(&rival,
             "WELCOME 2 abc\nSTATE seated\nMATCH 7 0 ana bo size=2x2 countdown=9000 pace=0\n%s",
             more_lines);
}

TEST(the_terminals_lag_reaches_the_server_in_the_countdown)
{
    enum { LAG = 20 };

    seat_client("");
    assert_true(wire_await_text(&client.output, "\033[6n"));
    poll(NULL, 0, LAG); /* the lag itself */
    wire_say(&client.output, "\033[1;1R");
    assert_true(wire_await_text(&rival, " lag="));
    assert_true(strtol(wire_line(&rival), NULL, 10) >= LAG);
}

TEST(the_terminal_is_not_asked_in_a_running_race)
{
    seat_client("GO 1 4a0079f8\n");
    assert_null(strstr(output_until("seed 1"), "\033[6n"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(it_draws_in_any_terminal_and_locale, clean_up),
        cmocka_unit_test_teardown(a_dumb_terminal_is_refused, clean_up),
        cmocka_unit_test_teardown(a_step_costs_few_bytes_in_every_direction, clean_up),
        cmocka_unit_test_teardown(every_way_out_restores_the_terminal, clean_up),
        cmocka_unit_test_teardown(a_hang_up_ends_it_even_with_sighup_ignored, clean_up),
        cmocka_unit_test_teardown(a_huge_window_costs_no_more_than_a_large_one, clean_up),
        cmocka_unit_test_teardown(at_rest_it_wakes_only_for_the_clock, clean_up),
        cmocka_unit_test_teardown(a_stalled_terminal_gets_one_frame_and_the_player_plays_on,
                                  clean_up),
        cmocka_unit_test_teardown(a_terminal_that_nobody_reads_stops_neither_the_race_nor_a_signal,
                                  clean_up),
        cmocka_unit_test_teardown(a_paste_while_waiting_does_nothing, clean_up),
        cmocka_unit_test_teardown(the_terminals_lag_reaches_the_server_in_the_countdown, clean_up),
        cmocka_unit_test_teardown(the_terminal_is_not_asked_in_a_running_race, clean_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
