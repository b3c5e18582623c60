#include "amazeng/ui.h"
#include "support/check.h"
#include "ui/bindings.h"

/* The strokes that bytes make when they come that far apart: small letters step, capitals run. */
static const char *moves_of(const char *moves, const char *bytes, millis gap)
{
    static char seen[32];
    struct key_reader reader = {0};
    struct bindings bindings;
    size_t count = 0;

    bindings_make(&bindings, moves);
    for (millis now = 0; *bytes; bytes++, now += gap) {
        const struct key key = keys_feed(&reader, *bytes, gap > 0, now);
        struct move_input move_input;
        if (bindings_move(&bindings, &key, &move_input))
            seen[count++] =
                (char)(message_step_letter(move_input.dir) | (move_input.run ? 0 : 0x20));
    }
    seen[count] = '\0';
    return seen;
}

TEST(every_form_of_a_key_is_understood_however_slowly_it_comes)
{
    static const char *const CASES[][2] = {
        {"wasdkhjlWASDKHJL", "uldruldrULDRULDR"},
        {"\033[A\033[B\033[C\033[D\033OA\033OB\033OC\033OD", "udrludrl"},
        {"\033[1;2A\033[1;5D\033[a\033[d\033O2B", "ULULD"},
        {"\033[15~\033[[A\033[<0;1;1M\033OS\033[H\033[2$\033[?1;2cw", "u"}, /* swallowed whole */
        {"é李\xe6w", "u"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        for (millis gap = 0; gap <= 160; gap += 80)
            assert_string_equal(moves_of("", CASES[i][0], gap), CASES[i][1]);
    assert_string_equal(moves_of("", "\033]11;rgb:dada/dada/dada\033\\\033P>|was\033\\s", 0), "d");
}

TEST(backspace_is_127_or_8)
{
    struct key_reader reader = {0};
    assert_int_equal(keys_feed(&reader, 127, true, 0).kind, KEY_IS_ERASE);
    assert_int_equal(keys_feed(&reader, 8, true, 0).kind, KEY_IS_ERASE);
}

TEST(other_layouts_replace_wasd)
{
    assert_string_equal(moves_of(",aoe", ",aoe<AOEwsdh", 0), "uldrULDRl");
    assert_null(screen_check_keys("ZQSD"));
    assert_non_null(screen_check_keys("wasw"));
    assert_non_null(screen_check_keys("was"));
    assert_non_null(screen_check_keys("wa?d"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_of_a_key_is_understood_however_slowly_it_comes),
        cmocka_unit_test(backspace_is_127_or_8),
        cmocka_unit_test(other_layouts_replace_wasd),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
