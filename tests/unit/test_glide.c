/* Glide's keys: each rule on a small drawn maze, then whole races with clumsy timing. */
#include <stdlib.h>
#include <string.h>

#include "amazeng/glide.h"
#include "amazeng/message.h"
#include "support/check.h"
#include "support/fixtures.h"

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
        assert_false(glide.moving);
        run_until(AT_FORK + GLIDE_BEND_KEPT);
        assert_int_equal(glide_deadline(&glide), NEVER);
    }
}

TEST(a_direction_never_reverses_on_the_move_but_any_open_one_works_standing)
{
    assert_string_equal(with_key('L', 100), TO_FORK "LLL");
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

TEST(a_key_is_kept_until_the_fork_which_takes_the_oldest_that_leads_onward)
{
    assert_string_equal(with_key('L', 1), TO_FORK "LLL");
    assert_string_equal(with_key('D', 1), TO_FORK "D"); /* too long before the bend to be for it */

    start_with_bend_and_fork();
    press('R', 0);
    press('U', 300);
    press('R', 400);
    press('L', 500);
    assert_string_equal(in_the_end(), TO_FORK "R");
}

static char kept(void)
{
    enum direction dir;
    if (!glide_kept(&glide, &dir))
        return '-';
    return message_step_letter(dir);
}

TEST(a_new_key_replaces_only_one_that_is_over_400_ms_old)
{
    for (millis age = 400; age <= 401; age++) {
        start_in_empty_grid();
        dig(MAZE_START, "RRRRRRRRRRR");
        dig(maze_cell(maze, 8, 0), "DDDDDDDD");
        dig(maze_cell(maze, 8, 6), "L");
        press('R', 0);
        assert_int_equal(kept(), '-');
        press('D', 10);
        press('L', 10 + age);
        assert_int_equal(kept(), age == 400 ? 'D' : 'L');
        assert_string_equal(in_the_end(), age == 400 ? "RRRRRRRRDDDDDDL" : "RRRRRRRR");
        assert_int_equal(kept(), '-');
    }
}

/* Over 30 bends without a key, the last of them just before a fork with the way ahead open. */
TEST(a_habit_of_pressing_at_bends_lasts_for_the_race)
{
#define WINDING "RDLDRRUURDRURDRURDRURDRURDDLDRDLDRDLDRDLDLL"
    const millis at_last_bend = (millis)(strlen(WINDING) - 2) * STEP;

    for (int habit = 0; habit <= 1; habit++) {
        start_in_empty_grid();
        dig(MAZE_START, WINDING "L");
        dig(maze_cell(maze, 8, 9), "U");
        press('R', 0);
        if (habit)
            press('R', 4 * STEP + 1);
        press('L', at_last_bend);
        assert_string_equal(in_the_end(), habit ? WINDING : WINDING "L");
    }
    glide_start(&glide, maze, glide.cell, RACE_DEFAULT_PACE, now); /* after a lost connection */
    assert_int_equal(glide.habit, HABIT_SEEN);
    glide_start(&glide, maze, MAZE_START, RACE_DEFAULT_PACE, now);
    assert_int_equal(glide.habit, HABIT_UNKNOWN);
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

TEST(a_key_that_a_bend_took_goes_to_the_fork_once_another_bend_has_had_none)
{
    for (int habit = 0; habit <= 1; habit++) {
        start_in_empty_grid();
        dig(MAZE_START, "RRDDRRR");
        dig(maze_cell(maze, 4, 2), "D");
        press('R', 0);
        press('D', STEP);
        if (habit)
            press('R', 3 * STEP + 200);
        assert_string_equal(in_the_end(), habit ? "RRDDRR" : "RRDDRRD");
    }
}

TEST(one_who_does_not_press_at_bends_loses_no_key_to_the_bend_before_a_fork)
{
    const millis at_fork = 11 * STEP;
    for (millis error = -200; error <= 100; error += 100) {
        for (int habit = 0; habit <= 1; habit++) {
            start_in_empty_grid();
            dig(MAZE_START, "RDRDRDRDRDRDD");
            dig(maze_cell(maze, 6, 6), "L");
            press('R', 0);
            if (habit)
                press('R', STEP);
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

enum style_of_play { AT_FORKS, AT_BENDS_TOO, A_FORK_AHEAD };

enum { MOST_ERROR = 200, THOUGHT = 1000, FIRST_SEED = 100, SEEDS = 100 };

/* Each key misses its moment by something between the two. */
struct timing {
    millis least, most;
};

static const struct timing TIMINGS[] = {{-200, -200}, {-100, -100}, {0, 0},
                                        {100, 100},   {200, 200},   {-200, 200}};

struct player {
    enum style_of_play style;
    struct timing timing;
    bool stays; /* for all the races, so that each but the first starts from the last one's glide */
    uint32_t thinks_one_in; /* forks, where the key comes THOUGHT later; 0 for none */
    struct rng errors;
    int wrong_turns; /* at most one a race, which ends there */
    int stops;       /* at a fork whose key had been pressed, so that it was pressed again */
};

static millis next_error(struct player *player)
{
    const millis range = player->timing.most - player->timing.least + 1;
    return player->timing.least + rng_below(&player->errors, (uint32_t)range);
}

static millis next_thought(struct player *player)
{
    const uint32_t odds = player->thinks_one_in;
    return odds > 0 && rng_below(&player->errors, odds) == 0 ? THOUGHT : 0;
}

/*
 * Follows the route. A key is aimed at the moment when the marker gets to its cell; or, a fork
 * ahead, at 200 ms after it has left the last fork, so that no error puts the key before that.
 * Keys are at least a step apart. One who sees the marker wait for 600 ms presses again.
 */
static void race(struct player *player, const char *route)
{
    static millis arrived[MAZE_MAX_CELLS];
    cell_id cell = MAZE_START; /* where route[next] is taken */
    size_t next = 0;
    size_t last_key = 0;
    millis error = 0;
    millis thought = 0;

    for (size_t taken = 0;
         route[taken] && strncmp(walked, route, taken) == 0 && now < 5 * MINUTE;) {
        const bool is_fork = maze_doors(maze, cell) > 2;
        const bool wants_key = next == 0 || is_fork ||
                               (player->style == AT_BENDS_TOO && route[next] != route[next - 1]);
        const bool has_come = player->style == A_FORK_AHEAD
                                  ? arrival(last_key + 1, arrived) <= now - MOST_ERROR - error
                                  : arrival(next, arrived) <= now - error - is_fork * thought;
        const bool is_time = next == 0 || (has_come && now >= glide.last_press.at + STEP);
        if (route[next] && (!wants_key || is_time)) {
            if (wants_key) {
                press(route[next], now);
                last_key = next;
                error = next_error(player);
                thought = next_thought(player);
            }
            cell = maze_beside(maze, cell, dir_of(route[next++]));
        } else if (next > taken && glide_deadline(&glide) == NEVER &&
                   now >= later(arrived[taken], glide.last_press.at) + 600) {
            press(route[taken], now);
            player->stops++;
        } else {
            run_until(now + 10);
        }
        taken = strlen(walked);
        arrived[taken] = glide.arrived_at;
    }
    player->wrong_turns += strcmp(walked, route) != 0;
}

static struct player play(struct player player, uint32_t seeds)
{
    struct maze_plan plan = rules_default().plan;
    static char route[MAZE_MAX_CELLS];

    free(maze);
    maze = maze_new(plan.size);
    for (plan.seed = FIRST_SEED; plan.seed < FIRST_SEED + seeds; plan.seed++) {
        maze_carve(maze, &plan);
        solve(maze, route);
        const enum bend_habit habit = glide.habit;
        start(RACE_DEFAULT_PACE);
        if (player.stays && plan.seed > FIRST_SEED) {
            glide.habit = habit;
            glide_start(&glide, maze, MAZE_START, RACE_DEFAULT_PACE, now);
        }
        race(&player, route);
    }
    return player;
}

/*
 * The limits come from this same code, linked with glide.c of release 1.1. On these seeds none of
 * the three took a wrong turn there, and these were the stops, in the order of TIMINGS:
 *
 *     at forks        61   47   35   15    0   30
 *     at bends too     0    0    0    0    0    0
 *     a fork ahead   554  541  505  497  433  511
 */
TEST(keys_200_ms_early_or_late_take_no_wrong_turn)
{
    static const int STOPS_IN_1_1[] = {61, 47, 35, 15, 0, 30};

    for (size_t i = 0; i < COUNT_OF(TIMINGS); i++) {
        const struct player at_forks =
            play((struct player){.style = AT_FORKS, .timing = TIMINGS[i]}, SEEDS);
        const struct player at_bends =
            play((struct player){.style = AT_BENDS_TOO, .timing = TIMINGS[i]}, 5 * SEEDS);

        assert_int_equal(at_forks.wrong_turns + at_bends.wrong_turns + at_bends.stops, 0);
        assert_in_range(at_forks.stops, 0, STOPS_IN_1_1[i]);
    }
}

/* Giving every waiting fork the key that a bend took would send this player wrong in 1 race of 6.
 */
TEST(one_who_presses_at_bends_may_think_at_forks)
{
    for (size_t i = 0; i < COUNT_OF(TIMINGS); i++) {
        struct player player = {.style = AT_BENDS_TOO, .timing = TIMINGS[i], .thinks_one_in = 1};
        assert_int_equal(play(player, SEEDS).wrong_turns, 0);
        player.thinks_one_in = 2;
        player.stays = true;
        assert_int_equal(play(player, 5 * SEEDS).wrong_turns, 0);
    }
}

/*
 * One case is left, at the first fork of a player's first race. If every bend so far has had a key,
 * a key for the fork is just what somebody presses for the bend, and for them it must do nothing.
 */
TEST(one_who_presses_a_fork_ahead_does_not_stop)
{
    for (size_t i = 0; i < COUNT_OF(TIMINGS); i++) {
        const struct player newcomer = {.style = A_FORK_AHEAD, .timing = TIMINGS[i]};
        const struct player first_races = play(newcomer, SEEDS);
        const struct player evening = play(
            (struct player){.style = A_FORK_AHEAD, .timing = TIMINGS[i], .stays = true}, SEEDS);

        assert_int_equal(evening.stops + evening.wrong_turns + first_races.wrong_turns, 0);
        assert_in_range(first_races.stops, 0, 4);
        assert_int_equal(play(newcomer, 5).stops, 0); /* seeds 100 to 104 */
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_key_goes_round_bends_to_the_fork_at_one_speed),
        cmocka_unit_test(a_direction_never_reverses_on_the_move_but_any_open_one_works_standing),
        cmocka_unit_test(space_turns_round_with_the_next_step_and_forgets_kept_keys),
        cmocka_unit_test(a_key_is_kept_until_the_fork_which_takes_the_oldest_that_leads_onward),
        cmocka_unit_test(a_new_key_replaces_only_one_that_is_over_400_ms_old),
        cmocka_unit_test(a_habit_of_pressing_at_bends_lasts_for_the_race),
        cmocka_unit_test(a_bend_uses_up_one_key_pressed_before_it_or_300_ms_after),
        cmocka_unit_test(a_key_that_a_bend_took_goes_to_the_fork_once_another_bend_has_had_none),
        cmocka_unit_test(one_who_does_not_press_at_bends_loses_no_key_to_the_bend_before_a_fork),
        cmocka_unit_test(a_held_key_chooses_nothing_on_any_usual_keyboard),
        cmocka_unit_test(a_stall_is_not_made_up_for_in_a_burst),
        cmocka_unit_test(keys_200_ms_early_or_late_take_no_wrong_turn),
        cmocka_unit_test(one_who_presses_at_bends_may_think_at_forks),
        cmocka_unit_test(one_who_presses_a_fork_ahead_does_not_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
