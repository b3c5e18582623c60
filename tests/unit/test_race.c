#include <stdlib.h>

#include "amazeng/glide.h"
#include "support/check.h"

static const struct maze_plan TINY = {.size = {2, 2}, .seed = 1};

TEST(nobody_steps_through_a_wall_or_back_from_the_exit)
{
    struct maze *maze = maze_build(&TINY);
    cell_id cell = MAZE_START;

    assert_false(race_step(maze, &cell, DIR_UP) || race_step(maze, &cell, DIR_LEFT));
    assert_true(race_step(maze, &cell, DIR_DOWN) && race_step(maze, &cell, DIR_RIGHT));
    assert_false(race_step(maze, &cell, DIR_LEFT));
    assert_int_equal(cell, maze_exit(maze));
    free(maze);
}

/* Against the protocol's formula, worked here with a plain list. */
static void check_pace_rule(enum race_mode mode, millis cost)
{
    enum { STEPS = 3000, PACE = 30 };
    struct maze *maze = maze_build(&TINY);
    struct race race = {.maze = maze, .pace = PACE, .mode = mode};
    const struct racer *racer = &race.racers[SEAT_1];
    static millis expected[STEPS + 1];
    struct rng rng = {5};
    millis now = 0;
    millis due = 0;

    for (int step = 1; step <= STEPS; step++) {
        now += rng_below(&rng, 60) ? rng_below(&rng, 10) : rng_below(&rng, 4000) * cost / PACE;
        while (race_next_release(&race, SEAT_1) <= now) {
            race_release(&race, SEAT_1);
            assert_int_equal(racer->stepped_at, expected[racer->steps]);
        }
        due = later(due, now - (millis)32 * PACE) + cost;
        expected[step] = later(now, due);
        assert_int_equal(race_offer(&race, SEAT_1, step % 2 ? DIR_DOWN : DIR_UP, now),
                         due <= now ? STEP_TAKEN : STEP_QUEUED);
        assert_int_equal(racer->stepped_at, expected[racer->steps]);
    }
    race_free(&race);
    free(maze);
}

TEST(steps_are_taken_when_the_pace_rule_says)
{
    check_pace_rule(MODE_CLASSIC, 30);
    check_pace_rule(MODE_GLIDE, 120);
}

TEST(bots_obey_walls_and_pace_and_always_get_out)
{
    struct rng rng = {6};
    for (int i = 0; i < 600; i++) {
        const struct maze_plan plan = {
            .size = {(uint8_t)(2 + rng_below(&rng, 30)), (uint8_t)(2 + rng_below(&rng, 20))},
            .kind = (enum maze_kind)rng_below(&rng, 3),
            .loops = (uint8_t)(i % 2 ? 0 : rng_below(&rng, 101)),
            .seed = (uint32_t)i};
        struct maze *maze = maze_build(&plan);
        struct race race = {.maze = maze,
                            .pace = i % 7 ? rng_below(&rng, 500) : 0,
                            .mode = rng_below(&rng, 2) ? MODE_GLIDE : MODE_CLASSIC};
        struct bot *bot =
            bot_new(maze, &(struct bot_orders){.level = (enum bot_level)(BOT_EASY + i % 4),
                                               .fog = (uint8_t)rng_below(&rng, 4),
                                               .pace = race.pace,
                                               .mode = race.mode,
                                               .seed = rng_next(&rng)});
        for (struct bot_step step; (step = bot_next(bot)).at != NEVER;) {
            if (race.mode == MODE_GLIDE)
                assert_true(step.at - race.racers[SEAT_1].stepped_at >= glide_step_time(race.pace));
            assert_int_equal(race_offer(&race, SEAT_1, step.dir, step.at), STEP_TAKEN);
            assert_true(race.racers[SEAT_1].steps < 2U * maze_cells(plan.size));
        }
        assert_true(race_is_out(&race, SEAT_1));
        free(bot);
        free(maze);
    }
}

TEST(bots_have_their_advertised_times_and_take_wrong_turns)
{
    static const millis MEDIANS[] = {
        [BOT_EASY] = 45000, [BOT_NORMAL] = 25000, [BOT_HARD] = 14000, [BOT_EXPERT] = 9000};
    for (enum bot_level level = BOT_EASY; level <= BOT_EXPERT; level++) {
        const struct bot_trial trial = try_bot(level, MODE_CLASSIC);
        assert_in_range(trial.median, MEDIANS[level] - 500, MEDIANS[level] + 500);
        assert_true(trial.strays > BOT_TRIAL_MAZES / (level == BOT_EXPERT ? 8 : 4));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_steps_through_a_wall_or_back_from_the_exit),
        cmocka_unit_test(steps_are_taken_when_the_pace_rule_says),
        cmocka_unit_test(bots_obey_walls_and_pace_and_always_get_out),
        cmocka_unit_test(bots_have_their_advertised_times_and_take_wrong_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
