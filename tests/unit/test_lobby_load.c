/* Whoever causes a load bears it: held seats, floods of steps, and crowds of watchers. */
#include "amazeng/transcript.h"
#include "support/lobby_test.h"

/* clang-format off */

static void open_with_no_pace(const char *size)
{
    struct lobby_config config = harness_config();
    config.pace = 0;
    rules_set(&config.rules, RULE_SIZE, size);
    reopen_harness(config);
    RUN(MATCHED, "a> READY", "b> READY");
}

/* There and back from the start, a hundred steps to a line. */
static void shuffle(char who, enum direction there, int steps)
{
    for (; steps > 0 && link_state(harness_caller(&harness, who)->link) == LINK_OPEN; steps -= 100) {
        struct message move = {.verb = VERB_MOVE, .move.count = 100};
        char space[LINE_MAX_BYTES];
        for (size_t i = 0; i < move.move.count; i++)
            move.move.dirs[i] = (uint8_t)(i % 2 ? opposite(there) : there);
        harness_send(&harness, who, message_format(&move, space));
    }
}

TEST(seats_against_bots_are_given_up_before_one_against_a_person)
{
    struct lobby_config config = harness_config();
    config.max_clients = 3;
    reopen_harness(config);
    RUN(RACING);
    for (int i = 0; i < 10; i++)
        RUN(HELLO(x, "xi"), "x> PLAY bot=easy size=large", "x> READY", "+ 1", "xx");
    RUN("bx", "a< AWAY 1 10000");
    for (int i = 0; i < 10; i++)
        RUN(HELLO(x, "xi"), "x> PLAY bot=easy size=large", "x> READY", "+ 1", "xx");
    RUN("a> STATS", "a< STATS * races=4 *", "c> RESUME 1 $b", "a< BACK 1");
}

TEST(a_seat_that_cannot_be_held_is_not_won_by_an_absent_rival)
{
    struct lobby_config config = harness_config();
    config.max_clients = 2;
    reopen_harness(config);
    RUN(RACING, "ax", "bx");
    RUN(HELLO(c, "cy"), HELLO(d, "di"), "c> PLAY", "d> PLAY", "c> READY", "d> READY", "cx", "dx");
    RUN("e> RESUME 1 $c", "e< WELCOME *", "e< MATCH 2 0 cy di *", "e< GO *", "e< AT 0 *", "e< AT 1 *",
        "e< RESULT - dropped *");
}

TEST(a_racer_who_shuffles_too_fast_is_the_one_cut_off)
{
    open_with_no_pace("100x100");
    harness_caller(&harness, 'b')->deaf = true;
    shuffle('a', DIR_RIGHT, 21000);
    RUN("+ 0");
    assert_int_equal(link_state(harness_caller(&harness, 'a')->link), LINK_OPEN);
    assert_true(link_output(harness_caller(&harness, 'b')->link).length > (size_t)256 * 1024);
    skip_heard("a");
    RUN("a> MOVE D", "a< BYE flood *", "+ 0");
    assert_int_equal(link_state(harness_caller(&harness, 'b')->link), LINK_OPEN);
}

TEST(a_racer_cannot_fill_more_than_half_of_a_record)
{
    open_with_no_pace("2x2");
    for (int steps = 0; steps < TRANSCRIPT_MAX_STEPS / 2; steps += 500) {
        shuffle('a', DIR_DOWN, 500);
        harness_wait(&harness, SECOND);
        skip_heard("ab");
    }
    RUN("a> MOVE D", "a< BYE flood *", "b< AWAY 0 *");
}

enum { CROWD = 2000 };

/* Takes one turn as a shell would. Returns how many watchers it served. */
static int serve_turn(uint32_t lines_heard[CROWD])
{
    int served = 0;

    lobby_tick(harness.lobby, harness.now);
    for (struct link *link; (link = lobby_next_pending(harness.lobby));) {
        const struct bytes output = link_output(link);
        const int watcher = -1 - link_handle(link);
        assert_true(watcher >= 0 || served == 0); /* racers come first */
        for (size_t i = 0; i < output.length && watcher >= 0; i++)
            lines_heard[watcher] += output.data[i] == '\n';
        served += watcher >= 0;
        link_sent(link, output.length);
    }
    return served;
}

TEST(a_crowd_gets_its_steps_in_batches_a_few_at_a_time)
{
    static struct link *crowd[CROWD];
    static uint32_t lines_heard[CROWD];
    int flushes = 0;

    open_with_no_pace("2x2");
    for (int i = 0; i < CROWD; i++) {
        crowd[i] = link_open(harness.lobby, &(struct peer){0}, -1 - i);
        link_receive(crowd[i], bytes_of("HELLO 1 wu\nWATCH\n"));
    }
    serve_turn(lines_heard);
    memset(lines_heard, 0, sizeof lines_heard);
    for (; harness.now < 2500; harness.now++) {
        if (harness.now < 2000 && harness.now % 50 == 0)
            link_receive(harness_caller(&harness, 'a')->link, bytes_of(harness.now % 100 ? "MOVE U\n" : "MOVE D\n"));
        do {
            const int served = serve_turn(lines_heard);
            assert_in_range(served, 0, 4);
            flushes += served;
        } while (lobby_deadline(harness.lobby) <= harness.now);
        for (int i = 0; i < CROWD && harness.now % 50 == 0 && harness.now >= 500; i++)
            assert_in_range(lines_heard[i], (harness.now - 500) / 50 + 1, 40);
    }
    assert_in_range(flushes, CROWD, CROWD * 40 / 3);
    for (int i = 0; i < CROWD; i++) {
        assert_int_equal(lines_heard[i], 40);
        link_close(crowd[i]);
    }
}

/* clang-format on */

int main(void)
{
    const struct CMUnitTest tests[] = {
        LOBBY_TEST(seats_against_bots_are_given_up_before_one_against_a_person),
        LOBBY_TEST(a_seat_that_cannot_be_held_is_not_won_by_an_absent_rival),
        LOBBY_TEST(a_racer_who_shuffles_too_fast_is_the_one_cut_off),
        LOBBY_TEST(a_racer_cannot_fill_more_than_half_of_a_record),
        LOBBY_TEST(a_crowd_gets_its_steps_in_batches_a_few_at_a_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
