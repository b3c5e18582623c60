/* Glide's keys: each rule on a small drawn maze, then whole races with clumsy timing. */
#include <stdlib.h>

#include "amazeng/glide.h"
#include "support/client_test.h"
#include "support/model_player.h"

#define STEP ((millis)120)

static struct maze *maze;
static struct glide glide;
static millis now;
static char walked[MAZE_MAX_CELLS];

static void dig(cell_id cell, const char *path)
{
    for (; *path; path++) {
        const enum direction dir = dir_of(*path);
        maze->open[cell] |= side_of(dir);
        cell = maze_beside(maze, cell, dir);
        maze->open[cell] |= side_of(opposite(dir));
    }
}

static void start(millis pace)
{
    glide = (struct glide){0};
    now = 0;
    walked[0] = '\0';
    glide_start(&glide, maze, MAZE_START, pace, now);
}

static void start_in_empty_grid(void)
{
    free(maze);
    maze = maze_new((struct maze_size){12, 12});
    start(RACE_DEFAULT_PACE);
}

/*
 * S-+-+-+-+-B      From an R at 0, the bend B is reached at 480 and the fork F at 600.
 *           |
 *     +-+-+-F-+
 *           |
 *           +
 */
enum { AT_BEND = 480, AT_FORK = 600 };
#define TO_FORK "RRRRRD"

static void start_with_bend_and_fork(void)
{
    start_in_empty_grid();
    dig(MAZE_START, TO_FORK "D");
    dig(maze_cell(maze, 2, 1), "RRRR");
}

static void run_until(millis moment)
{
    enum direction dir;
    while (glide_deadline(&glide) <= moment) {
        now = later(now, glide_deadline(&glide));
        if (glide_advance(&glide, now, &dir)) {
            const size_t length = strlen(walked);
            walked[length] = message_step_letter(dir);
            walked[length + 1] = '\0';
        }
    }
    now = moment;
}

static void press(char letter, millis moment)
{
    run_until(moment);
    glide_press(&glide, letter == ' ' ? GLIDE_TURN_ROUND : (enum glide_key)dir_of(letter), now);
    run_until(moment);
}

static const char *in_the_end(void)
{
    run_until(now + MINUTE);
    return walked;
}

/* From the start to the fork, with one more key on the way or after. */
static const char *with_key(char letter, millis moment)
{
    start_with_bend_and_fork();
    press('R', 0);
    press(letter, moment);
    return in_the_end();
}

TEST(one_key_goes_round_bends_to_the_fork_at_one_speed)
{
    for (millis pace = 0; pace <= RACE_DEFAULT_PACE; pace += RACE_DEFAULT_PACE) {
        start_with_bend_and_fork();
        start(pace);
        press('R', 0);
        assert_string_equal(walked, "R");
        run_until(AT_FORK - 1);
        assert_string_equal(walked, "RRRRR");
        run_until(AT_FORK);
        assert_string_equal(walked, TO_FORK);
        assert_int_equal(glide_deadline(&glide), NEVER);
    }
}

TEST(a_direction_never_reverses_on_the_move_but_any_open_one_works_standing)
{
    assert_string_equal(with_key('L', 100), TO_FORK);
    assert_string_equal(with_key('U', AT_FORK - 1), TO_FORK);
    assert_string_equal(with_key('U', AT_FORK + 1), TO_FORK "ULLLLL");
    assert_string_equal(with_key('L', 5000), TO_FORK "LLL");
}

TEST(space_turns_round_with_the_next_step_and_forgets_kept_keys)
{
    assert_string_equal(with_key(' ', STEP + 1), "RRLL");
    assert_string_equal(with_key(' ', 5000), TO_FORK "ULLLLL");

    start_with_bend_and_fork();
    press(' ', 0);
    assert_string_equal(in_the_end(), "");

    with_key('L', 5000);
    press('R', 100000);
    press('D', 100000 + STEP);         /* for the fork */
    press('L', 100000 + 3 * STEP - 2); /* would be taken on coming back to it */
    press(' ', 100000 + 3 * STEP + 1);
    assert_string_equal(in_the_end(), TO_FORK "LLLRRRDU");
}

TEST(a_key_is_kept_for_400_ms_and_a_fork_takes_the_oldest_that_leads_onward)
{
    assert_string_equal(with_key('L', AT_FORK - 400), TO_FORK "LLL");
    assert_string_equal(with_key('L', AT_FORK - 401), TO_FORK);

    start_with_bend_and_fork();
    press('R', 0);
    press('U', 300);
    press('R', 400);
    press('L', 500);
    assert_string_equal(in_the_end(), TO_FORK "R");
}

TEST(a_bend_uses_up_one_key_pressed_before_it_or_300_ms_after)
{
    assert_string_equal(with_key('D', AT_BEND - 200), TO_FORK);
    assert_string_equal(with_key('D', AT_BEND + 50), TO_FORK);
    assert_string_equal(with_key('D', AT_BEND + 300), TO_FORK);
    assert_string_equal(with_key('D', AT_BEND + 301), TO_FORK "D");

    start_with_bend_and_fork();
    press('R', 0);
    press('D', AT_BEND - 50);
    press('D', AT_BEND + 100);
    assert_string_equal(in_the_end(), TO_FORK "D");
}

TEST(one_who_does_not_press_at_bends_loses_no_key_to_the_bend_before_a_fork)
{
    const millis at_fork = 11 * STEP;
    for (millis error = -200; error <= 100; error += 100) {
        for (int habit = 0; habit <= 1; habit++) {
            start_in_empty_grid();
            dig(MAZE_START, "RDRDRDRDRDRDD");
            dig(maze_cell(maze, 6, 6), "R");
            press('R', 0);
            if (habit)
                press('D', 2 * STEP);
            press('D', at_fork + error);
            assert_string_equal(in_the_end(), habit ? "RDRDRDRDRDRD" : "RDRDRDRDRDRDD");
        }
    }
}

TEST(a_held_key_chooses_nothing_on_any_usual_keyboard)
{
    static const struct {
        millis delay, gap;
    } KEYBOARDS[] = {{250, 33}, {500, 30}, {500, 83}, {600, 40}, {660, 40}, {200, 100}};

    for (size_t i = 0; i < COUNT_OF(KEYBOARDS); i++) {
        start_with_bend_and_fork();
        press('R', 0);
        for (millis moment = KEYBOARDS[i].delay; moment < 3000; moment += KEYBOARDS[i].gap)
            press('R', moment);
        assert_string_equal(walked, TO_FORK);
        press('R', 3300);
        assert_string_equal(in_the_end(), TO_FORK "R");
    }
    assert_string_equal(with_key('R', 660), TO_FORK "R");
}

TEST(a_stall_is_not_made_up_for_in_a_burst)
{
    enum direction dir;
    start_with_bend_and_fork();
    press('R', 0);
    assert_true(glide_advance(&glide, STEP + 5, &dir));
    assert_int_equal(glide_deadline(&glide), 2 * STEP);
    assert_true(glide_advance(&glide, MINUTE, &dir));
    assert_int_equal(glide_deadline(&glide), MINUTE + STEP);
}

/* When the marker got, or will get, to the end of so many steps. NEVER if it stands before it. */
static millis arrival(size_t steps, const millis *arrived)
{
    const size_t taken = strlen(walked);
    if (steps <= taken)
        return arrived[steps];
    return glide.moving ? glide.due + (millis)(steps - taken - 1) * STEP : NEVER;
}

/*
 * Follows the route, aiming each key at the moment when the marker gets to its cell, and missing by
 * the error. Keys are at least a step apart. One who has pressed, and sees the marker wait for 600
 * ms, presses again.
 */
static void race_with_error(const char *route, bool presses_at_bends, millis error)
{
    static millis arrived[MAZE_MAX_CELLS];
    cell_id cell = MAZE_START; /* where the key for route[next] is aimed */
    size_t next = 0;

    for (size_t taken = 0;
         route[taken] && strncmp(walked, route, taken) == 0 && now < 5 * MINUTE;) {
        const bool wants_key = next == 0 || maze_doors(maze, cell) > 2 ||
                               (presses_at_bends && route[next] != route[next - 1]);
        const bool is_time =
            arrival(next, arrived) <= now - error && now >= glide.last_press.at + STEP;
        if (route[next] && (next == 0 || !wants_key || is_time)) {
            if (wants_key)
                press(route[next], now);
            cell = maze_beside(maze, cell, dir_of(route[next++]));
        } else if (next > taken && glide_deadline(&glide) == NEVER &&
                   now >= later(arrived[taken], glide.last_press.at) + 600) {
            press(route[taken], now);
        } else {
            run_until(now + 10);
        }
        taken = strlen(walked);
        arrived[taken] = glide.arrived_at;
    }
}

static int races_gone_wrong(bool presses_at_bends, millis error)
{
    const struct maze_plan plan = rules_default().plan;
    static char route[MAZE_MAX_CELLS];
    struct rng seeds = {13};
    int wrong = 0;

    free(maze);
    maze = maze_new(plan.size);
    for (int i = 0; i < 500; i++) {
        maze_carve_good_race(maze, plan, &seeds);
        solve(maze, route);
        start(RACE_DEFAULT_PACE);
        race_with_error(route, presses_at_bends, error);
        wrong += strcmp(walked, route) != 0;
    }
    return wrong;
}

/*
 * One case is left, in the first few bends of a race: a bend uses up an early key that was for a
 * fork, and that fork then gets the key for the next one.
 */
TEST(keys_200_ms_early_or_late_take_no_wrong_turn)
{
    for (millis error = -200; error <= 200; error += 100) {
        assert_int_equal(races_gone_wrong(true, error), 0);
        assert_in_range(races_gone_wrong(false, error), 0, error == -200 ? 1 : 0);
    }
}

#define GLIDE_MATCH "MATCH 7 0 ana bo size=19x10 countdown=3000 pace=30 mode=glide needs=mode\n"

static void move(enum direction dir)
{
    client_move(&client, (struct move_input){.dir = dir});
}

TEST(the_client_ignores_a_key_from_before_go_even_while_it_is_held)
{
    start_client(usual_client(), WELCOME "OK PLAY\n" GLIDE_MATCH);
    move(DIR_RIGHT);
    time_passes(20);
    server_says(GO);
    for (int i = 0; i < 20; i++) {
        time_passes(30);
        move(DIR_RIGHT);
    }
    assert_string_equal(client_said(), "");

    wait_in_touch(SECOND);
    server_says("PONG there\n");
    move(DIR_RIGHT);
    assert_string_equal(client_said(), "MOVE R\n");
    move(DIR_DOWN);
    time_passes(2 * STEP);
    assert_string_equal(client_said(), "MOVE DL\n");
    assert_true(client.scene.gliding);
    client_move(&client, (struct move_input){.turn_round = true});
    time_passes(STEP);
    assert_string_equal(client_said(), "MOVE R\n");
}

TEST(after_a_resume_the_client_stands_where_the_server_has_it)
{
    start_client(usual_client(), WELCOME "OK PLAY\n" GLIDE_MATCH GO);
    move(DIR_RIGHT);
    time_passes(2 * STEP);
    client_disconnected(&client, "cut");
    reconnect();
    server_says(WELCOME GLIDE_MATCH "GO 1 5f4363b1 elapsed=900\nAT 0 1 0 1 120 sync=1\n"
                                    "AT 1 0 0 0 0 sync=1\n");
    client_said();
    time_passes(SECOND);
    assert_string_equal(client_said(), "");
    move(DIR_DOWN);
    time_passes(STEP);
    assert_string_equal(client_said(), "MOVE DL\n");
}

TEST(in_classic_mode_the_marker_stops_after_the_run_in_hand_and_two_more)
{
    start_racing();
    for (const char *key = "RDL"; *key; key++)
        move(dir_of(*key));
    time_passes(100);
    client_said();
    for (const char *key = "DRDRDLDL"; *key; key++)
        client_move(&client, (struct move_input){.dir = dir_of(*key), .run = true});
    client_move(&client, (struct move_input){.turn_round = true});
    time_passes(SECOND);
    assert_string_equal(client_said(), "MOVE DDDRRRD\n");
}

TEST(in_the_model_glide_favours_the_reader_and_classic_the_typist)
{
    const struct fairness classic = model_fairness(MODE_CLASSIC, 100);
    const struct fairness glided = model_fairness(MODE_GLIDE, 100);

    assert_true(classic.percent_saved_by_fingers > 30 && classic.percent_won_by_sight < 30);
    assert_true(glided.percent_saved_by_fingers < 7 && glided.percent_won_by_sight > 55);
    assert_true(classic.keys > 55 && glided.keys <= 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_key_goes_round_bends_to_the_fork_at_one_speed),
        cmocka_unit_test(a_direction_never_reverses_on_the_move_but_any_open_one_works_standing),
        cmocka_unit_test(space_turns_round_with_the_next_step_and_forgets_kept_keys),
        cmocka_unit_test(a_key_is_kept_for_400_ms_and_a_fork_takes_the_oldest_that_leads_onward),
        cmocka_unit_test(a_bend_uses_up_one_key_pressed_before_it_or_300_ms_after),
        cmocka_unit_test(one_who_does_not_press_at_bends_loses_no_key_to_the_bend_before_a_fork),
        cmocka_unit_test(a_held_key_chooses_nothing_on_any_usual_keyboard),
        cmocka_unit_test(a_stall_is_not_made_up_for_in_a_burst),
        cmocka_unit_test(keys_200_ms_early_or_late_take_no_wrong_turn),
        cmocka_unit_test(the_client_ignores_a_key_from_before_go_even_while_it_is_held),
        cmocka_unit_test(after_a_resume_the_client_stands_where_the_server_has_it),
        cmocka_unit_test(in_classic_mode_the_marker_stops_after_the_run_in_hand_and_two_more),
        cmocka_unit_test(in_the_model_glide_favours_the_reader_and_classic_the_typist),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
