/* Names as people type them, in any script. */
#include "amazeng/name.h"
#include "amazeng/os.h"
#include "support/check.h"

static void assert_tidied(const char *typed, const char *expected)
{
    struct name name;
    assert_true(name_tidy(typed, &name));
    assert_string_equal(name.text, expected);
}

TEST(names_meet_in_any_case_and_however_their_accents_are_spelled)
{
    static const struct name SAME[][2] = {
        {{.text = "Дом"}, {.text = "дом"}},
        {{.text = "École"}, {.text = "école"}},
        {{.text = "E\u0301cole"}, {.text = "école"}},
        {{.text = "ΟΔΌΣ"}, {.text = "οδός"}},
        {{.text = "ЙОД"}, {.text = "и\u0306од"}},
        {{.text = "ԵՐԵՎԱՆ"}, {.text = "երեվան"}},
        {{.text = "IŞIK"}, {.text = "ışık"}},
        {{.text = "İzmir"}, {.text = "izmir"}},
        {{.text = "Vie\u0323\u0302t"}, {.text = "VIỆT"}},
        {{.text = "Viê\u0323t"}, {.text = "việt"}},
        {{.text = "か\u3099く"}, {.text = "がく"}},
        {{.text = "\u1112\u1161\u11ab\u1100\u1173\u11af"}, {.text = "한글"}},
    };
    locale_use_utf8();
    for (size_t i = 0; i < COUNT_OF(SAME); i++) {
        assert_true(name_equal(&SAME[i][0], &SAME[i][1]));
        assert_int_equal(text_hash_folded(SAME[i][0].text, 7),
                         text_hash_folded(SAME[i][1].text, 7));
    }
}

TEST(different_names_stay_apart_and_in_order)
{
    static const char *const RISING[] = {"", "a", "AB", "b", "ecole", "École", "дом", "ДОМА", "하"};
    locale_use_utf8();
    for (size_t i = 1; i < COUNT_OF(RISING); i++) {
        assert_true(text_compare_folded(RISING[i - 1], RISING[i]) < 0);
        assert_true(text_compare_folded(RISING[i], RISING[i - 1]) > 0);
        assert_int_not_equal(text_hash_folded(RISING[i - 1], 7), text_hash_folded(RISING[i], 7));
    }
    assert_int_not_equal(text_hash_folded("ana", 7), text_hash_folded("ana", 8));
}

TEST(tidying_drops_what_the_writer_cannot_see)
{
    struct name name;
    assert_tidied("ana❤\ufe0f", "ana❤");
    assert_tidied("👩\u200d💻", "👩💻");
    assert_tidied("\ufeffana \u200d b\u200f", "ana_b");
    assert_tidied("علی\u200cرضا", "علیرضا");
    assert_tidied("c\ufeff\u0301", "ć");
    assert_tidied("葛\U000e0100", "葛");
    assert_false(name_tidy("\u200d\ufe0f", &name));
    assert_false(name_tidy("a\033b", &name));
    assert_false(name_tidy("a\xff", &name));
    assert_false(name_parse("ana❤\ufe0f", &name));
}

TEST(an_accent_typed_apart_does_not_count_toward_the_length)
{
    assert_tidied("e\u0301e\u0301e\u0301456789abcdefg", "ééé456789abcdefg");
}

TEST(a_login_name_is_cut_by_characters)
{
    struct name name;
    assert_true(name_tidy_and_cut("александрова", &name));
    assert_string_equal(name.text, "александрова");
    assert_false(name_tidy("александра.иванова", &name));
    assert_true(name_tidy_and_cut("александра.иванова", &name));
    assert_string_equal(name.text, "александра.ивано");
    assert_true(name_tidy_and_cut("123456789abcdef g", &name));
    assert_string_equal(name.text, "123456789abcdef");
    assert_false(name_tidy_and_cut("", &name));
}

TEST(every_character_is_decoded_as_it_was_encoded)
{
    for (uint32_t code = 1; code < UTF8_INVALID; code = code == 0xd7ff ? 0xe000 : code + 1) {
        char bytes[UTF8_MAX_BYTES + 1];
        const char *next = bytes;
        const size_t length = utf8_encode(code, bytes);
        assert_int_equal(utf8_next(&next), code);
        assert_ptr_equal(next, bytes + length);
    }
}

TEST(latin_letters_mix_with_any_but_greek_and_cyrillic_ones)
{
    static const char *const MIXED[] = {"\u041elga", "\u039flga", "Ольгa", "é_я", "ἀb", "ệж"};
    static const char *const PLAIN[] = {"Olga", "Ольга_2", "Όλγα", "li李", "2×я", "José🐈", ""};

    for (size_t i = 0; i < COUNT_OF(MIXED); i++)
        assert_true(text_mixes_scripts(MIXED[i]));
    for (size_t i = 0; i < COUNT_OF(PLAIN); i++)
        assert_false(text_mixes_scripts(PLAIN[i]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(latin_letters_mix_with_any_but_greek_and_cyrillic_ones),
        cmocka_unit_test(names_meet_in_any_case_and_however_their_accents_are_spelled),
        cmocka_unit_test(different_names_stay_apart_and_in_order),
        cmocka_unit_test(tidying_drops_what_the_writer_cannot_see),
        cmocka_unit_test(an_accent_typed_apart_does_not_count_toward_the_length),
        cmocka_unit_test(a_login_name_is_cut_by_characters),
        cmocka_unit_test(every_character_is_decoded_as_it_was_encoded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
