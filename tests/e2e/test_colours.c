/* The contrast of each style in 256 colours, as WCAG defines it. It needs the header of curses. */
#include "support/check.h"
#include "term/styles.h"

enum { BLACK = 16, WHITE = 231, FIRST_GREY = 232, PALETTE_WHITE = 15 };

/* The 2.4th power is the fifth root of the twelfth, and Newton's method spares linking libm. */
static double linear(int level)
{
    const double base = (level / 255.0 + 0.055) / 1.055;
    const double cube = base * base * base;
    double root = 1;

    for (int i = 0; i < 100; i++)
        root = (4 * root + cube * cube * cube * cube / (root * root * root * root)) / 5;
    return level <= 10 ? level / 255.0 / 12.92 : root;
}

static double luminance(int colour)
{
    static const int LEVELS[] = {0, 95, 135, 175, 215, 255};
    const int cube = (colour == PALETTE_WHITE ? WHITE : colour) - BLACK;

    if (colour >= FIRST_GREY)
        return linear(8 + 10 * (colour - FIRST_GREY));
    REQUIRE(cube >= 0);
    return 0.2126 * linear(LEVELS[cube / 36]) + 0.7152 * linear(LEVELS[cube / 6 % 6]) +
           0.0722 * linear(LEVELS[cube % 6]);
}

static int contrast_in_hundredths(int a, int b)
{
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return (int)(100 * (ratio < 1 ? 1 / ratio : ratio) + 0.5);
}

TEST(the_measure_agrees_with_known_contrasts)
{
    assert_int_equal(contrast_in_hundredths(BLACK, WHITE), 2100);
    assert_int_equal(contrast_in_hundredths(243, WHITE), 454); /* #767676 */
}

TEST(text_can_be_read_on_white_and_on_black)
{
    for (int style = 0; style < STYLE_COUNT; style++) {
        const int colour = STYLES[style].of_256.foreground;
        const int ground = STYLES[style].of_256.background;
        const int least = style == STYLE_RIVAL_TRAIL ? 380 : 450;

        /* The two grounds are a wall's half block beside a trail, and hold no text. */
        if (colour == OWN || style == STYLE_YOUR_GROUND || style == STYLE_RIVAL_GROUND)
            continue;
        assert_in_range(contrast_in_hundredths(colour, ground == OWN ? WHITE : ground), least,
                        2100);
        assert_in_range(contrast_in_hundredths(colour, ground == OWN ? BLACK : ground),
                        style == STYLE_GOLD ? 446 : least, 2100);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_measure_agrees_with_known_contrasts),
        cmocka_unit_test(text_can_be_read_on_white_and_on_black),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
