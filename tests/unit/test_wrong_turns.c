/* Wrong turns and their cost, on mazes that are small enough to check by eye. */
#include <stdlib.h>
#include <string.h>

#include "amazeng/wrong_turns.h"
#include "support/check.h"

enum { WIDTH = 4, HEIGHT = 3, PICTURE_ROWS = 2 * HEIGHT + 1, STEP_MS = 100 };

/* The route is a e i j k l, and the rest are dead ends. */
static const char *const TREE[PICTURE_ROWS] = {
    "+-+-+-+-+", //
    "|a b c d|", //
    "+ + +-+-+", //
    "|e|f|g h|", //
    "+ +-+ +-+", //
    "|i j k l|", //
    "+-+-+-+-+",
};

/* a e f j k l and a b f j k l are as short as each other. By c and d it is two steps longer. */
static const char *const LOOPS[PICTURE_ROWS] = {
    "+-+-+-+-+", //
    "|a b c d|", //
    "+ + +-+ +", //
    "|e f|g h|", //
    "+ + + +-+", //
    "|i|j k l|", //
    "+-+-+-+-+",
};

static struct distance_map to_exit;
static struct wrong_turns turns;
static struct racer racer;
static char marked[32]; /* each cell that was reported as part of a wrong turn */

static void start(const char *const picture[PICTURE_ROWS])
{
    struct maze *maze = maze_new((struct maze_size){WIDTH, HEIGHT});

    REQUIRE(maze);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const int row = 2 * y + 1;
            const int column = 2 * x + 1;
            const char sides[DIRECTIONS] = {picture[row - 1][column], picture[row][column + 1],
                                            picture[row + 1][column], picture[row][column - 1]};
            for (enum direction dir = DIR_UP; dir <= DIR_LEFT; dir++)
                if (sides[dir] == ' ')
                    maze->open[maze_cell(maze, x, y)] |= side_of(dir);
        }
    }
    maze_distances(maze, &to_exit);
    free(maze);
    turns = (struct wrong_turns){0};
    racer = (struct racer){0};
    memset(marked, 0, sizeof marked);
}

/* Each character takes STEP_MS. A letter is a step, a dot a pause, and ? a step that is missed. */
static void run(const char *const picture[PICTURE_ROWS], const char *walk)
{
    uint32_t steps = 0;
    millis now = 0;

    start(picture);
    for (; *walk; walk++) {
        now += STEP_MS;
        steps += *walk != '.';
        if (*walk == '.' || *walk == '?')
            continue;
        const struct racer moved = {(cell_id)(*walk - 'a'), steps, now};
        if (wrong_turns_step(&turns, &to_exit, &racer, &moved))
            marked[strlen(marked)] = *walk;
        racer = moved;
    }
    wrong_turns_close(&turns, now);
}

TEST(each_walk_has_its_count_cost_and_worst_fork)
{
    static const struct {
        const char *const *maze;
        const char *walk, *marked;
        uint32_t count;
        int cost;
        char worst_fork;
    } CASES[] = {
        {TREE, "eijkl", "", 0, 0, 0},
        {TREE, "...e..ijkl", "", 0, 0, 0},               /* thinking is no wrong turn */
        {TREE, "...baeijkl", "b", 1, 200, 'a'},          /* nor is thinking before one */
        {TREE, "b..a.eijkl", "b", 1, 500, 'a'},          /* but within one it counts */
        {TREE, "bfbcdcbaeijkl", "bfbcdcb", 1, 800, 'a'}, /* one inside another */
        {TREE, "babaeijkl", "bb", 2, 400, 'a'},          /* the same one twice */
        {TREE, "baeijkghgkl", "bghg", 2, 600, 'k'},
        {TREE, "b.....aeijkghgkl", "bghg", 2, 1100, 'a'}, /* the worst is by time */
        {TREE, "eijieijkl", "iei", 1, 400, 'j'},          /* turning back on the route */
        {TREE, "eijkgh...", "gh", 1, 400, 'k'},           /* the race ends inside one */
        {TREE, "e??kgkl", "g", 1, 200, 'k'}, /* the missed steps must have been right */
        {LOOPS, "efjkl", "", 0, 0, 0},
        {LOOPS, "bfjkl", "", 0, 0, 0},
        {LOOPS, "bcdhgkl", "c", 1, 200, 'b'}, /* d is as near to the exit as b */
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        run(CASES[i].maze, CASES[i].walk);
        assert_false(turns.incomplete);
        assert_string_equal(marked, CASES[i].marked);
        assert_int_equal(turns.count, CASES[i].count);
        assert_int_equal(turns.cost, CASES[i].cost);
        if (turns.count > 0)
            assert_int_equal('a' + turns.worst_fork, CASES[i].worst_fork);
    }
}

TEST(missed_steps_that_may_have_been_wrong_spoil_the_figures)
{
    run(TREE, "??eijkl");
    assert_true(turns.incomplete);
    run(TREE, "b?eijkl");
    assert_true(turns.incomplete);
}

TEST(a_snapshot_with_no_new_step_changes_nothing)
{
    const struct racer astray = {1, 1, STEP_MS};

    start(TREE);
    assert_true(wrong_turns_step(&turns, &to_exit, &racer, &astray));
    assert_false(wrong_turns_step(&turns, &to_exit, &astray, &astray));
    wrong_turns_close(&turns, 900);
    assert_false(turns.incomplete);
    assert_int_equal(turns.cost, 800);
}

TEST(a_perfect_run_is_the_fastest_that_the_referee_allows)
{
    struct maze *maze = maze_build(&(struct maze_plan){{19, 10}, .loops = 50, .seed = 1});
    struct race race = {.maze = maze, .pace = RACE_DEFAULT_PACE, .mode = MODE_GLIDE};

    REQUIRE(maze);
    maze_distances(maze, &to_exit);
    while (!race_is_out(&race, SEAT_0)) {
        const enum direction dir = maze_dir_to_exit(maze, &to_exit, race.racers[SEAT_0].cell);
        assert_int_equal(race_offer(&race, SEAT_0, dir, 0), STEP_QUEUED);
        race_release(&race, SEAT_0);
    }
    assert_int_equal(perfect_run_time(MODE_GLIDE, race.pace, &to_exit),
                     race.racers[SEAT_0].stepped_at);
    race_free(&race);
    free(maze);

    start(LOOPS);
    assert_int_equal(perfect_run_time(MODE_GLIDE, RACE_DEFAULT_PACE, &to_exit), 5 * 120);
    assert_int_equal(perfect_run_time(MODE_GLIDE, 0, &to_exit), 0);
    assert_int_equal(perfect_run_time(MODE_CLASSIC, RACE_DEFAULT_PACE, &to_exit), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_walk_has_its_count_cost_and_worst_fork),
        cmocka_unit_test(missed_steps_that_may_have_been_wrong_spoil_the_figures),
        cmocka_unit_test(a_snapshot_with_no_new_step_changes_nothing),
        cmocka_unit_test(a_perfect_run_is_the_fastest_that_the_referee_allows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
