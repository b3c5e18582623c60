/* Which keys move, on any keyboard. */
#include "amazeng/os.h"
#include "amazeng/ui.h"
#include "support/check.h"
#include "ui/bindings.h"

/* The moves that bytes make when they come that far apart: small letters step, capitals run. */
static const char *moves_of(const char *moves, const char *bytes, millis gap)
{
    static char seen[32];
    struct key_reader reader = {0};
    struct bindings bindings;
    struct bytes unread = bytes_of(bytes);
    size_t count = 0;

    bindings_make(&bindings, moves);
    for (millis now = 0; unread.length > 0; now += gap) {
        const struct key key = keys_take(&reader, &unread, gap > 0, now);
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

TEST(letters_of_any_layout_move_as_the_keys_that_they_sit_on)
{
    locale_use_utf8();
    assert_string_equal(moves_of("", "цфывЦФЫВлродйк", 0), "uldrULDRuldr");
    assert_string_equal(moves_of("", "ςασδ΅ΑΔ", 0), "uldrULR");
    assert_string_equal(moves_of("", "שדג'A", 0), "ldruL");
    assert_string_equal(moves_of("", "صشسي\u064b]", 0), "uldrUR");
    assert_string_equal(moves_of("ijkl", "шолдцф", 0), "uldr");
}

TEST(a_letter_that_two_movement_keys_share_does_not_move)
{
    locale_use_utf8();
    assert_string_equal(moves_of("", "ΣΚΗΞΛ", 0), "ULDR");
    assert_string_equal(moves_of("ςασδ", "Σ", 0), "");
    assert_string_equal(moves_of("esdf", "Σ", 0), "L");
}

TEST(two_letters_from_one_arabic_key_are_that_key_and_still_text)
{
    struct bytes unread = bytes_of("لا"
                                   "لأ"
                                   "لإ"
                                   "لآ"
                                   "ل"
                                   "ل"
                                   "ص"
                                   "ا");
    struct key_reader reader = {0};
    char keys[16] = "";
    size_t key_count = 0;
    size_t letter_count = 0;

    while (unread.length > 0) {
        const struct key key = keys_take(&reader, &unread, false, 0);
        if (key.kind == KEY_IS_TEXT)
            keys[key_count++] = key.latin;
        letter_count += key.text[0] != '\0';
    }
    assert_string_equal(keys, "bGTBggwh");
    assert_int_equal(letter_count, 12);
    assert_string_equal(moves_of("", "لا", 0), "");
}

TEST(the_number_pad_steps_with_num_lock_and_in_application_mode)
{
    assert_string_equal(moves_of("", "8426135790", 0), "uldr");
    assert_string_equal(moves_of("zqsd", "\033Ox\033Ot\033Or\033Ov", 80), "uldr");
}

TEST(alt_with_a_key_does_not_move)
{
    assert_string_equal(moves_of("", "\033A\033w\033ц\033[1;3A\033[1;3D\033\033[Cs", 0), "d");
}

TEST(the_movement_keys_may_be_of_any_script)
{
    static const char *const CASES[][2] = {
        {"цфыв", "цфывЦФЫВ"},       {"ЦФЫВ", "wasdWASD"}, {"уьяа", "уьяаУЬЯА"},
        {"ςασδ", "ςασδWΑSΔ"},       {"'שדג", "wasdWASD"}, {"éaui", "éauiÉAUI"},
        {"e\u0301aui", "éauiÉAUI"},
    };
    static const char *const REFUSED[] = {"цфы",  "цфывы",     "цфыЦ",      "цф в",
                                          "8426", "цфы\u200d", "цфы\u3000", "цфы\xd0"};
    locale_use_utf8();
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_null(screen_check_keys(CASES[i][0]));
        assert_string_equal(moves_of(CASES[i][0], CASES[i][1], 0), "uldrULDR");
    }
    for (size_t i = 0; i < COUNT_OF(REFUSED); i++)
        assert_non_null(screen_check_keys(REFUSED[i]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_of_a_key_is_understood_however_slowly_it_comes),
        cmocka_unit_test(backspace_is_127_or_8),
        cmocka_unit_test(other_layouts_replace_wasd),
        cmocka_unit_test(letters_of_any_layout_move_as_the_keys_that_they_sit_on),
        cmocka_unit_test(a_letter_that_two_movement_keys_share_does_not_move),
        cmocka_unit_test(two_letters_from_one_arabic_key_are_that_key_and_still_text),
        cmocka_unit_test(the_number_pad_steps_with_num_lock_and_in_application_mode),
        cmocka_unit_test(alt_with_a_key_does_not_move),
        cmocka_unit_test(the_movement_keys_may_be_of_any_script),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
