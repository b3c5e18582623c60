/* Big letters: a command keeps its letter case, and everything else is in capitals. */
#include <string.h>

#include "support/check.h"
#include "ui/widgets/big_text.h"

enum { WIDTH = 12 };

struct picture {
    struct tile tiles[WIDTH * BIG_TEXT_HEIGHT];
};

static struct picture picture_of(int letter, bool is_command)
{
    struct picture picture = {0};
    struct canvas canvas = {WIDTH, BIG_TEXT_HEIGHT, WIDTH, .tiles = picture.tiles};
    const char text[] = {(char)letter, '\0'};

    if (is_command)
        assert_int_equal(big_text_fill_foot(&canvas, text, STYLE_PLAIN), BIG_TEXT_HEIGHT);
    else
        assert_true(big_text_centre(&canvas, 0, text, STYLE_PLAIN));
    return picture;
}

static bool look_alike(int a, int b, bool is_command)
{
    const struct picture pictures[] = {picture_of(a, is_command), picture_of(b, is_command)};
    return memcmp(&pictures[0], &pictures[1], sizeof *pictures) == 0;
}

TEST(a_small_letter_of_a_command_looks_like_no_other_character)
{
    for (int small = 'a'; small <= 'z'; small++)
        for (const char *other = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
             *other; other++)
            assert_int_equal(look_alike(small, *other, true), small == *other);
}

TEST(a_headline_is_in_capitals)
{
    for (int small = 'a'; small <= 'z'; small++)
        assert_true(look_alike(small, small - 'a' + 'A', false));
}

TEST(a_name_with_a_number_has_big_letters)
{
    assert_true(big_text_width("ana (2)", BIG_NARROW) > big_text_width("ana", BIG_NARROW));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_letter_of_a_command_looks_like_no_other_character),
        cmocka_unit_test(a_headline_is_in_capitals),
        cmocka_unit_test(a_name_with_a_number_has_big_letters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
