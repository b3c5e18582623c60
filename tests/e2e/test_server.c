/* The real server, over loopback. */
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/check.h"
#include "support/process.h"

#define TINY "--size 2x2 --seed 1 --countdown 0 --pace 0"

static struct process server;
static struct wire racers[SEATS];

/* Under the sanitizers, a leak shows here. */
static int clean_up(void **state)
{
    (void)state;
    return process_finish(&server, SIGTERM);
}

static void start_race(void)
{
    for (size_t i = 0; i < SEATS; i++) {
        wire_connect(&racers[i], server.port);
        wire_say(&racers[i], "HELLO 1 p%zu\nPLAY room=r\n", i);
        assert_string_equal(wire_await(&racers[i], "OK"), "OK PLAY");
    }
    for (size_t i = 0; i < SEATS; i++)
        wire_say(&racers[i], "READY\n");
    assert_string_equal(wire_await(&racers[0], "GO"), "GO 1 4a0079f8");
}

static void finish_race(void)
{
    wire_say(&racers[0], "MOVE DR\n");
    for (size_t i = 0; i < SEATS; i++) {
        assert_matches(wire_await(&racers[i], "RESULT"), "RESULT 0 exit * 1 0");
        wire_close(&racers[i]);
    }
}

static struct message await_message(struct wire *wire, const char *verb)
{
    struct message message;
    struct err err;
    assert_int_equal(message_parse(bytes_of(wire_await(wire, verb)), FROM_SERVER, &message, &err),
                     PARSE_OK);
    return message;
}

TEST(two_hundred_clients_make_a_hundred_races)
{
    enum { CLIENTS = 200 };
    static struct wire wires[CLIENTS];
    static struct match matches[CLIENTS];
    int seats_taken[CLIENTS / 2 + 1][SEATS] = {0};
    char route[MAZE_MAX_CELLS];

    process_start_server(&server, "--countdown 0 --pace 0");
    for (size_t i = 0; i < CLIENTS; i++)
        wire_connect(&wires[i], server.port);
    for (size_t i = 0; i < CLIENTS; i++)
        wire_say(&wires[i], "HELLO 1 %zu\nPLAY\n", i);
    for (size_t i = 0; i < CLIENTS; i++) {
        matches[i] = await_message(&wires[i], "MATCH").match;
        assert_in_range(matches[i].id, 1, CLIENTS / 2);
        assert_int_equal(strtoul(matches[i].names[matches[i].seat].text, NULL, 10), i);
        assert_int_equal(seats_taken[matches[i].id][matches[i].seat]++, 0);
        wire_say(&wires[i], "READY\n");
    }
    for (size_t i = 0; i < CLIENTS; i++) {
        const struct go go = await_message(&wires[i], "GO").go;
        matches[i].rules.plan.seed = go.seed;
        struct maze *maze = maze_build(&matches[i].rules.plan);
        assert_int_equal(maze_checksum(maze), go.checksum);
        solve(maze, route);
        if (matches[i].seat == matches[i].id % 2)
            wire_say(&wires[i], "MOVE %s\n", route);
        free(maze);
    }
    for (size_t i = 0; i < CLIENTS; i++) {
        const struct result result = await_message(&wires[i], "RESULT").result;
        assert_true(result.winner == matches[i].id % 2 && result.ending == ENDING_EXIT);
    }
    wire_say(&wires[0], "STATS\n");
    assert_matches(wire_await(&wires[0], "STATS"),
                   "STATS clients=200 waiting=0 races=0 finished=100 *");
    for (size_t i = 0; i < CLIENTS; i++)
        wire_close(&wires[i]);
}

TEST(a_half_closed_connection_gets_its_answers)
{
    struct wire nc;
    process_start_server(&server, TINY);
    wire_connect(&nc, server.port);
    wire_say(&nc, "hello 1 ana\r\nplay bot=easy\r\nready\r\nmove dr");
    shutdown(nc.fd, SHUT_WR);
    assert_matches(wire_await(&nc, "RESULT"), "RESULT 0 exit * 1 0");
    wire_close(&nc);
    assert_matches(wire_line(&server.output), "20*-*-*T*:*:*Z arrived ana from 127.0.0.1");
}

/* Reads nothing until the server has given up on it, which is when a plain close() loses a BYE. */
static void assert_turned_away(struct bytes input, int times, const char *bye)
{
    struct wire pest;
    wire_connect(&pest, server.port);
    while (times-- > 0)
        assert_int_equal(send(pest.fd, input.data, input.length, MSG_NOSIGNAL), input.length);
    assert_true(strstr(bye, "quit") || wire_await_text(&server.output, "refused"));
    assert_matches(wire_await(&pest, "BYE"), bye);
    assert_int_equal(wire_read(&pest).length, 0);
    wire_close(&pest);
}

TEST(bad_input_gets_its_bye_and_the_race_goes_on)
{
    char noise[8192];
    char ping[LINE_MAX_BYTES];
    struct wire half;

    process_start_server(&server, TINY);
    start_race();
    wire_connect(&half, server.port);
    wire_say(&half, "HELLO 1 unfinis");
    seeded_entropy(&(struct rng){1}, noise, sizeof noise);
    assert_turned_away((struct bytes){noise, sizeof noise}, 10, "BYE length *");
    memset(noise, 0, sizeof noise);
    for (int i = 0; i < 30; i++)
        assert_turned_away((struct bytes){noise, sizeof noise}, 10, "BYE length *");
    assert_turned_away(bytes_of("GET / HTTP/1.1\r\nHost: x\r\n\r\n"), 1, "BYE version *");
    memset(noise, '\n', sizeof noise);
    assert_turned_away((struct bytes){noise, sizeof noise}, 10, "BYE flood *");
    text_format(ping, sizeof ping, "PING %0500d\n", 1);
    assert_turned_away(bytes_of(ping), 990, "BYE slow *");
    finish_race();
    wire_close(&half);
}

static void crowd_in(const char *command)
{
    struct wire crowd[60];
    int refused = 0;

    process_start_listener(&server, (struct launch){.command = command, .descriptors = 40});
    start_race();
    for (size_t i = 0; i < COUNT_OF(crowd); i++) {
        wire_connect(&crowd[i], server.port);
        send(crowd[i].fd, "HELLO 1 x\n", strlen("HELLO 1 x\n"), MSG_NOSIGNAL);
        const bool welcome = fnmatch("WELCOME *", wire_line(&crowd[i]), 0) == 0;
        assert_matches(crowd[i].line, welcome ? "*" : "BYE full *");
        refused += !welcome;
    }
    assert_in_range(refused, 20, 50);
    assert_true(process_falls_asleep(&server));
    finish_race();
    for (size_t i = 0; i < COUNT_OF(crowd); i++)
        wire_close(&crowd[i]);
}

TEST(the_client_limit_follows_the_descriptor_limit)
{
    crowd_in("\"$AMAZENG\" serve --bind 127.0.0.1 --port 0 " TINY);
}

TEST(running_out_of_descriptors_is_a_refusal_not_a_spin)
{
    crowd_in("\"$AMAZENG\" serve --bind 127.0.0.1 --port 0 --max-clients 1000 " TINY);
}

TEST(a_stalled_or_closed_log_stops_no_race)
{
    process_start_server(&server, TINY);
    for (int i = 0; i < 800; i++) { /* more than a pipe holds */
        assert_turned_away(bytes_of("HELLO 1 李李李李李李李李李李李李李李李李\nQUIT\n"), 1,
                           "BYE quit *");
    }
    start_race();
    finish_race();
    wire_close(&server.output);
    start_race();
    finish_race();
}

TEST(a_signal_says_bye_and_the_port_is_free_at_once)
{
    static const int SIGNALS[] = {SIGTERM, SIGINT};
    char options[LINE_MAX_BYTES] = TINY;

    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        process_start_server(&server, options);
        text_format(options, sizeof options, TINY " --port %d", server.port);
        start_race();
        assert_int_equal(process_finish(&server, SIGNALS[i]), 0);
        for (size_t seat = 0; seat < SEATS; seat++) {
            assert_matches(wire_await(&racers[seat], "BYE"), "BYE shutdown *");
            wire_close(&racers[seat]);
        }
    }
}

/* With a line of that length, padded with spaces. */
static void connect_and_ping(struct wire *wire, int length)
{
    char line[LINE_MAX_BYTES + 1];

    wire_connect(wire, server.port);
    text_format(line, sizeof line, "%-*s\n", length - 1, "PING x");
    assert_int_equal(write(wire->fd, line, (size_t)length), length);
    assert_string_equal(wire_await(wire, "PONG"), "PONG x");
}

/*
 * Everybody says HELLO while the server is stopped, so its log gives the order of service. The
 * newcomer is accepted in the first turn, and read in the second.
 */
TEST(of_those_who_send_much_one_is_read_in_a_turn_and_last)
{
    enum { HEAVY = 4 };
    static const char *const ORDER[] = {"ana", "heavy*", "newcomer", "heavy*", "heavy*", "heavy*"};
    static struct wire heavy[HEAVY];
    char pattern[LINE_MAX_BYTES];

    process_start_server(&server, "");
    for (size_t i = 0; i < HEAVY; i++)
        connect_and_ping(&heavy[i], LINE_MAX_BYTES);
    connect_and_ping(&racers[0], sizeof "PING x");
    REQUIRE(process_falls_asleep(&server) && kill(server.pid, SIGSTOP) == 0 &&
            waitpid(server.pid, NULL, WUNTRACED) == server.pid);

    for (size_t i = 0; i < HEAVY; i++)
        wire_say(&heavy[i], "HELLO 1 heavy%zu\n", i);
    wire_say(&racers[0], "HELLO 1 ana\n");
    wire_connect(&racers[1], server.port);
    wire_say(&racers[1], "HELLO 1 newcomer\n");
    kill(server.pid, SIGCONT);

    for (size_t i = 0; i < COUNT_OF(ORDER); i++) {
        text_format(pattern, sizeof pattern, "* arrived %s from *", ORDER[i]);
        assert_matches(wire_line(&server.output), pattern);
    }
    for (size_t i = 0; i < HEAVY; i++)
        wire_close(&heavy[i]);
    wire_close(&racers[0]);
    wire_close(&racers[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(two_hundred_clients_make_a_hundred_races, clean_up),
        cmocka_unit_test_teardown(a_half_closed_connection_gets_its_answers, clean_up),
        cmocka_unit_test_teardown(bad_input_gets_its_bye_and_the_race_goes_on, clean_up),
        cmocka_unit_test_teardown(the_client_limit_follows_the_descriptor_limit, clean_up),
        cmocka_unit_test_teardown(running_out_of_descriptors_is_a_refusal_not_a_spin, clean_up),
        cmocka_unit_test_teardown(a_stalled_or_closed_log_stops_no_race, clean_up),
        cmocka_unit_test_teardown(a_signal_says_bye_and_the_port_is_free_at_once, clean_up),
        cmocka_unit_test_teardown(of_those_who_send_much_one_is_read_in_a_turn_and_last, clean_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
