/* Where a row needs a left-to-right blank, so that a terminal which reorders moves no score. */
#include "amazeng/canvas.h"
#include "support/check.h"

enum { MOST_TILES = 64 };

/* In both texts H is a Hebrew letter and A an Arabic one. In the result the blank is a |. */
static const char *isolated(const char *text)
{
    static char result[MOST_TILES];
    struct tile row[MOST_TILES] = {0};
    struct tile copy[MOST_TILES];
    const int width = (int)strlen(text);

    for (int x = 0; x < width; x++)
        row[x] = tile_of(text[x] == 'H'   ? 0x5d0
                         : text[x] == 'A' ? 0x639
                                          : (uint32_t)text[x],
                         STYLE_PLAIN);
    bidi_isolate(row, width, copy);
    memcpy(result, text, (size_t)width + 1);
    for (int x = 0; x < width; x++)
        if (copy[x].glyph != row[x].glyph)
            result[x] = copy[x].glyph == 0x2800 && text[x] == ' ' ? '|' : '!';
    return result;
}

TEST(each_score_stays_with_its_name)
{
    assert_string_equal(isolated(" @ ana (you)  2 - 1  HHH  &  0:12"),
                        " @ ana (you)  2 - 1  HHH| &  0:12");
    assert_string_equal(isolated("  @ HHH  2 - 1  AAA  &"), "| @ HHH| 2 - 1  AAA  &");
    assert_string_equal(isolated(" x HH2  1500   AA, HH"), " x HH2| 1500   AA,|HH");
}

TEST(other_rows_and_commands_are_left_as_they_are)
{
    static const char *const ROWS[] = {"  ana  2 - 1  bo ", "  amazeng join there --room HH2  ",
                                       " join --room AAA --port 7"};
    for (size_t i = 0; i < COUNT_OF(ROWS); i++)
        assert_string_equal(isolated(ROWS[i]), ROWS[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_score_stays_with_its_name),
        cmocka_unit_test(other_rows_and_commands_are_left_as_they_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
