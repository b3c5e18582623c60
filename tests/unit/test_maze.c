#include <stdio.h>
#include <stdlib.h>

#include "support/check.h"

static struct maze_plan random_plan(struct rng *rng, enum maze_kind kind)
{
    const uint32_t most = rng_below(rng, 20) ? 20 : MAZE_MAX_SIDE - 1;
    return (struct maze_plan){
        .size = {(uint8_t)(2 + rng_below(rng, most)), (uint8_t)(2 + rng_below(rng, most))},
        .kind = kind,
        .seed = (uint32_t)rng_next(rng)};
}

static int count_rooms_with_doors(const struct maze *maze, uint8_t doors)
{
    int count = 0;
    for (cell_id cell = 0; cell < maze_cells(maze->size); cell++)
        count += maze_doors(maze, cell) == doors;
    return count;
}

TEST(the_generator_is_splitmix64)
{
    assert_true(rng_next(&(struct rng){0}) == UINT64_C(0xe220a8397b1dcdaf));
}

static void check_vector(char *line)
{
    struct rules rules = rules_default();
    char route[MAZE_MAX_CELLS];

    assert_true(rules_set(&rules, RULE_SIZE, strtok(line, " ")));
    assert_true(rules_set(&rules, RULE_MAZE, strtok(NULL, " ")));
    assert_true(rules_set(&rules, RULE_LOOPS, strtok(NULL, " ")));
    assert_true(rules_set(&rules, RULE_SEED, strtok(NULL, " ")));
    struct maze *maze = maze_build(&rules.plan);
    assert_int_equal(maze_checksum(maze), strtoul(strtok(NULL, " "), NULL, 16));
    assert_int_equal(solve(maze, route), strtoul(strtok(NULL, " "), NULL, 10));
    const char *expected = strtok(NULL, "\n");
    if (strcmp(expected, "-") != 0)
        assert_string_equal(route, expected);
    free(maze);
}

TEST(seeds_give_the_pinned_mazes)
{
    FILE *vectors = fopen("tests/data/maze-vectors.txt", "r");
    char line[LINE_MAX_BYTES];
    int checked = 0;

    REQUIRE(vectors);
    while (fgets(line, sizeof line, vectors)) {
        if (line[0] != '#') {
            check_vector(line);
            checked++;
        }
    }
    assert_int_equal(fclose(vectors), 0);
    assert_int_equal(checked, 20);
}

/* Connected, with one door fewer than cells, each seen from both sides and none to the outside. */
TEST(every_maze_is_a_spanning_tree)
{
    static const int ACROSS[DIRECTIONS] = {0, 1, 0, -1};
    static const int DOWN[DIRECTIONS] = {-1, 0, 1, 0};
    struct rng rng = {1};

    for (int i = 0; i < 900; i++) {
        const struct maze_plan plan = random_plan(&rng, (enum maze_kind)(i % 3));
        struct maze *maze = maze_build(&plan);
        struct distance_map distance_map;
        int doors = 0;

        maze_distances(maze, &distance_map);
        for (cell_id cell = 0; cell < maze_cells(plan.size); cell++) {
            assert_true(distance_map.distance[cell] < maze_cells(plan.size));
            for (enum direction dir = DIR_UP; dir <= DIR_LEFT; dir++) {
                if (!maze_is_open(maze, cell, dir))
                    continue;
                assert_true(maze_contains(maze, maze_x(maze, cell) + ACROSS[dir],
                                          maze_y(maze, cell) + DOWN[dir]));
                assert_true(maze_is_open(maze, maze_beside(maze, cell, dir), opposite(dir)));
                doors++;
            }
        }
        assert_int_equal(doors, 2 * (maze_cells(plan.size) - 1));
        free(maze);
    }
}

TEST(loops_open_their_share_of_dead_ends)
{
    struct rng rng = {2};
    for (int i = 0; i < 300; i++) {
        struct maze_plan plan = random_plan(&rng, (enum maze_kind)(i % 3));
        struct maze *maze = maze_build(&plan);
        const int before = count_rooms_with_doors(maze, 1);

        plan.loops = (uint8_t)(i % 10 ? rng_below(&rng, 100) : 100);
        maze_carve(maze, &plan);
        const int opened = before - count_rooms_with_doors(maze, 1);
        const int share = (before * plan.loops + 99) / 100;
        assert_in_range(opened, share, 2 * share); /* one wall can open two */
        free(maze);
    }
}

/* Chi-squared over the 192 spanning trees of a 3x3 grid. */
static double unevenness(enum maze_kind kind)
{
    enum { TREES = 192, EACH = 500 };
    struct maze_plan plan = {.size = {3, 3}, .kind = kind};
    struct maze *maze = maze_new(plan.size);
    uint32_t checksums[TREES];
    int counts[TREES] = {0};
    size_t found = 0;
    double sum = 0;

    for (; plan.seed < TREES * EACH; plan.seed++) {
        size_t tree = 0;
        maze_carve(maze, &plan);
        const uint32_t checksum = maze_checksum(maze);
        while (tree < found && checksums[tree] != checksum)
            tree++;
        REQUIRE(tree < TREES);
        checksums[tree] = checksum;
        found += tree == found;
        counts[tree]++;
    }
    for (size_t tree = 0; tree < TREES; tree++)
        sum += (double)(counts[tree] - EACH) * (counts[tree] - EACH) / EACH;
    free(maze);
    return sum;
}

TEST(wilson_is_uniform_and_kruskal_is_not)
{
    const double one_in_a_thousand = 257; /* with 191 degrees of freedom */
    assert_true(unevenness(MAZE_WILSON) < one_in_a_thousand);
    assert_true(unevenness(MAZE_KRUSKAL) > one_in_a_thousand);
}

TEST(a_wrong_turn_counts_from_five_rooms)
{
    /* The route runs along the top and down the right; the rest of the bottom row hangs off it. */
    for (uint8_t width = 5; width <= 6; width++) {
        struct maze *maze = maze_new((struct maze_size){width, 2});
        for (int cell = 0; cell < 2 * width; cell++)
            maze->open[cell] = (uint8_t)((cell % width > 0 && cell != 2 * width - 1 ? 8 : 0) |
                                         (cell % width < width - 1 - cell / width ? 2 : 0));
        for (int x = 0; x < width; x += width - 1) {
            maze->open[x] |= side_of(DIR_DOWN);
            maze->open[width + x] |= side_of(DIR_UP);
        }
        assert_int_equal(maze_difficulty(maze).route, width);
        assert_int_equal(maze_difficulty(maze).wrong_turns, width == 6);
        free(maze);
    }
}

TEST(drawn_mazes_are_worth_racing)
{
    struct maze_plan plan = rules_default().plan;
    struct maze *maze = maze_new(plan.size);
    struct rng seeds = {3};

    for (int i = 0; i < 1000; i++) {
        plan.seed = maze_carve_good_race(maze, plan, &seeds);
        const uint32_t carved = maze_checksum(maze);
        maze_carve(maze, &plan);
        assert_int_equal(maze_checksum(maze), carved);
        assert_in_range(maze_difficulty(maze).route, 50, 100);
        assert_true(maze_difficulty(maze).wrong_turns >= 4);
    }
    free(maze);
    assert_true(maze_is_good_race(&plan, (struct difficulty){50, 4}));
    assert_true(maze_is_good_race(&plan, (struct difficulty){100, 4}));
}

TEST(vetting_can_be_satisfied_at_every_size_and_kind)
{
    struct rng rng = {4};
    int good = 0;
    for (int i = 0; i < 300; i++) {
        struct maze_plan plan = random_plan(&rng, (enum maze_kind)(i % 3));
        struct maze *maze = maze_new(plan.size);
        plan.loops = (uint8_t)(i % 2 ? 0 : rng_below(&rng, 101));
        maze_carve_good_race(maze, plan, &rng);
        good += maze_is_good_race(&plan, maze_difficulty(maze));
        free(maze);
    }
    assert_in_range(good, 290, 300);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_generator_is_splitmix64),
        cmocka_unit_test(seeds_give_the_pinned_mazes),
        cmocka_unit_test(every_maze_is_a_spanning_tree),
        cmocka_unit_test(loops_open_their_share_of_dead_ends),
        cmocka_unit_test(wilson_is_uniform_and_kruskal_is_not),
        cmocka_unit_test(a_wrong_turn_counts_from_five_rooms),
        cmocka_unit_test(drawn_mazes_are_worth_racing),
        cmocka_unit_test(vetting_can_be_satisfied_at_every_size_and_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
