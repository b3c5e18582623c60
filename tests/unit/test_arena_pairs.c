/* The arena's choice of who races whom. */
#include "lobby/club/arena_pairs.h"
#include "support/check.h"

/* The pairs that start, as the ids of each: "12 34". */
static const char *choose(millis now, const struct candidate *list, size_t count)
{
    static char text[LINE_MAX_BYTES];
    struct candidates candidates = {.count = count};
    struct arena_pair pairs[ARENA_MAX_CANDIDATES / 2];

    memcpy(candidates.list, list, count * sizeof *list);
    text[0] = '\0';
    const size_t chosen = arena_pairs_choose(&candidates, now, pairs);
    for (size_t i = 0; i < chosen; i++)
        text_format(text + strlen(text), sizeof text - strlen(text), "%s%u%u", i > 0 ? " " : "",
                    list[pairs[i].first].id, list[pairs[i].second].id);
    return text;
}

#define CHOOSE(now, list) choose(now, list, COUNT_OF(list))

TEST(each_gets_the_nearest_in_points_and_the_last_to_come_is_left_over)
{
    static const struct candidate LIST[] = {{.id = 1, .points = 20},
                                            {.id = 2, .points = 2},
                                            {.id = 3, .points = 0},
                                            {.id = 4, .points = 16},
                                            {.id = 5, .points = 8}};
    assert_string_equal(CHOOSE(0, LIST), "14 23");
}

TEST(a_closer_rival_is_waited_for_but_not_for_ever)
{
    static const struct candidate LIST[] = {
        {.id = 1, .points = 20}, {.id = 2, .points = 0}, {.id = 3, .points = 20, .ready_at = 6000}};
    assert_string_equal(CHOOSE(4999, LIST), "");
    assert_string_equal(CHOOSE(5000, LIST), "12");
}

TEST(nobody_gets_the_last_rival_however_close_it_is)
{
    static const struct candidate LIST[] = {
        {.id = 1, .last_rival = 2}, {.id = 2, .last_rival = 1}, {.id = 3, .points = 90}};
    assert_string_equal(CHOOSE(MINUTE, LIST), "13");
}

TEST(two_who_have_just_raced_are_not_left_with_each_other)
{
    static const struct candidate LIST[] = {{.id = 1},
                                            {.id = 2},
                                            {.id = 3, .last_rival = 4, .points = 8},
                                            {.id = 4, .last_rival = 3, .points = 6}};
    assert_string_equal(CHOOSE(0, LIST), "14 23");
}

TEST(a_last_rival_who_keeps_rejoining_is_not_waited_for)
{
    static const struct candidate LIST[] = {
        {.id = 1, .last_rival = 2, .points = 4},
        {.id = 2, .last_rival = 1, .points = 8},
        {.id = 3, .last_rival = 1, .points = 2, .ready_at = MINUTE}};
    assert_string_equal(CHOOSE(MINUTE, LIST), "12");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_gets_the_nearest_in_points_and_the_last_to_come_is_left_over),
        cmocka_unit_test(a_closer_rival_is_waited_for_but_not_for_ever),
        cmocka_unit_test(nobody_gets_the_last_rival_however_close_it_is),
        cmocka_unit_test(two_who_have_just_raced_are_not_left_with_each_other),
        cmocka_unit_test(a_last_rival_who_keeps_rejoining_is_not_waited_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
