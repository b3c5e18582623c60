/* Bytes to keys: every form that terminals send, whole or in pieces. */
#include "amazeng/keys.h"
#include "support/check.h"

#define PASTED(text) "\033[200~" text "\033[201~"

static const char *const KIND_NAMES[] = {
    [KEY_IS_ENTER] = "enter",
    [KEY_IS_TAB] = "tab",
    [KEY_IS_ESCAPE] = "esc",
    [KEY_IS_HOME] = "home",
    [KEY_IS_END] = "end",
    [KEY_IS_PAGE_UP] = "page-up",
    [KEY_IS_PAGE_DOWN] = "page-down",
    [KEY_IS_BACK] = "back",
    [KEY_IS_FORWARD] = "forward",
    [KEY_IS_WORD_BACK] = "word-back",
    [KEY_IS_WORD_FORWARD] = "word-forward",
    [KEY_IS_ERASE] = "erase",
    [KEY_IS_DELETE] = "delete",
    [KEY_IS_ERASE_WORD] = "erase-word",
    [KEY_IS_DELETE_WORD] = "delete-word",
    [KEY_IS_ERASE_TO_START] = "erase-all",
    [KEY_IS_DELETE_TO_END] = "delete-rest",
    [KEY_IS_REDRAW] = "redraw",
    [KEY_IS_CURSOR_REPORT] = "report",
};

/* Text is its Latin key or *, a pasted character is in brackets, and any other key is <named>. */
static void describe(const struct key *key, char *out, size_t size)
{
    static const char *const ARROWS[] = {"up", "right", "down", "left"};

    if (key->kind == KEY_IS_TEXT)
        text_format(out, size, "%c", key->latin ? key->latin : '*');
    else if (key->kind == KEY_IS_PASTE)
        text_format(out, size, "[%s]", key->text);
    else if (key->kind == KEY_IS_ARROW)
        text_format(out, size, "<%s%s>", key->shifted ? "shift-" : "", ARROWS[key->arrow]);
    else if (key->kind != KEY_IS_NOTHING)
        text_format(out, size, "<%s>", KIND_NAMES[key->kind]);
}

/* A | in the bytes parts one read from the next, which comes so much later. */
static const char *keys_of(const char *bytes, millis gap)
{
    static char seen[256];
    struct key_reader reader = {0};

    seen[0] = '\0';
    for (millis now = MINUTE; *bytes; now += gap, bytes += *bytes == '|') {
        const size_t count = strcspn(bytes, "|");
        for (size_t i = 0; i < count; i++) {
            const struct key key = keys_feed(&reader, *bytes++, count == 1, now);
            describe(&key, seen + strlen(seen), sizeof seen - strlen(seen));
        }
    }
    return seen;
}

/* The same keys must come of the bytes wherever a slow link parts them, but for a passing <esc>. */
static void assert_keys_however_split(const char *bytes, const char *expected)
{
    assert_string_equal(keys_of(bytes, 0), expected);
    for (int at = 1; bytes[at]; at++) {
        char split[256];
        text_format(split, sizeof split, "%.*s|%s", at, bytes, bytes + at);
        const char *seen = keys_of(split, 300);
        assert_string_equal(seen + (at == 1 && *bytes == '\033' ? strlen("<esc>") : 0), expected);
    }
}

TEST(each_terminal_s_form_of_a_key_is_understood)
{
    static const char *const CASES[][2] = {
        {"\033[A\033OB\033[C\033OD", "<up><down><right><left>"},
        {"\033[1;2A\033[1;5B\033[c\033Od\033O2A",
         "<shift-up><shift-down><shift-right><shift-left><shift-up>"},
        {"\033[1;1A\033[1;129B", "<up><down>"}, /* 128 is Num Lock */
        {"\033[H\033OH\033[1~\033[7~\001", "<home><home><home><home><home>"},
        {"\033[F\033OF\033[4~\033[8~\005", "<end><end><end><end><end>"},
        {"\033[5~\033[6~\033[3~\004", "<page-up><page-down><delete><delete>"},
        {"\177\b\027\025\013\002\006",
         "<erase><erase><erase-word><erase-all><delete-rest><back><forward>"},
        {"\t\033[Z\r\n\014", "<tab><enter><enter><redraw>"},
        {"\033Ox\033Ot\033Or\033Ov\033Ok\033OM", "8426+<enter>"},
        {"\033[24;80Rw\033[1;1R", "<report>w<report>"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_keys_however_split(CASES[i][0], CASES[i][1]);
    assert_string_equal(keys_of("\033\t", 0), "");
}

TEST(an_unknown_sequence_is_swallowed_whole)
{
    assert_keys_however_split(
        "\033[15~\033[[A\033[<0;1;1M\033OR\033[2$\033[?1;2c\033[E\033[99999~w", "w");
    assert_keys_however_split("\033[?2004;1$yw", "w");
    assert_string_equal(keys_of("\033]11;rgb:dada/dada/dada\033\\\033P>was\033\\\033]0;d\as", 0),
                        "s");
}

TEST(alt_with_a_key_is_neither_that_key_nor_an_arrow)
{
    assert_string_equal(keys_of("\033A|\033D|\033q|\033w|\033\r|\033ц|\0338|s", 100), "s");
    assert_string_equal(keys_of("\033[1;3A|\033[1;4B|\033[1;9A|\033\033[A|\033\033OB|s", 100), "s");
    assert_string_equal(keys_of("\033b\033[1;3D\033\033[D", 0),
                        "<word-back><word-back><word-back>");
    assert_string_equal(keys_of("\033f\033d\033\177", 0),
                        "<word-forward><delete-word><erase-word>");
    assert_string_equal(keys_of("\033P|w|\033]|a|\033_|s", 100), "was");
}

TEST(a_lone_escape_costs_no_key)
{
    assert_string_equal(keys_of("\033|d|\033|\033[D|\033|A", 1), "<esc>d<esc><left><esc>A");
    assert_string_equal(keys_of("w\033|d|w\033|\033[D", 100), "wdw<left>");
    assert_string_equal(keys_of("\033|O|\033[|w", 3 * SECOND), "<esc>Ow");
}

TEST(a_paste_is_only_ever_pasted_text)
{
    assert_keys_however_split(PASTED("q ц\r\t\177\025") "q", "[q][ ][ц][ ][ ][ ][ ]q");
    assert_keys_however_split(PASTED("\033[A\033OM\033q\033]\033") "q", "[q][]]q");
    assert_string_equal(keys_of("\033[200~a|\033|[201~|b", 4 * SECOND), "[a]b");
    assert_string_equal(keys_of("\033[200~a|b|\033[5;5R|c", 4 * SECOND), "[a][b]<report>[c]");
}

TEST(a_paste_whose_end_is_lost_does_not_take_the_keyboard_for_good)
{
    assert_string_equal(keys_of("\033[200~a|q", 6 * SECOND), "[a]q");
}

TEST(letters_of_other_layouts_give_the_keys_that_they_sit_on)
{
    static const char *const CASES[][2] = {
        {"цфывЦФЫВйкиь?", "wasdWASDqrbm?"},
        {"цфівІи", "wasdSb"},
        {"њасдљ", "wasdq"},
        {"ςασδΑΣΔ;ρ", "wasdASDqr"},
        {"ש'דג/W", "awsdqW"},
        {"صشسيض\u064b\u0650\u064d]؟", "wasdqWASD?"},
        {"صشسی\u064cؤئي", "wasdWASD"},
        {"ไฟหกๆ\"ฤฆฏ?", "wasdqWASD?"},
        {"წასდქ", "wasdq"},
        {"ㅈㅁㄴㅇㅂ", "wasdq"},
        {"ｗａｓｄＷ？", "wasdW?"},
        {"é×«李;'/ 8", "****;'/ 8"},
        {"דa'/αa;", "sa'/aa;"}, /* a Latin letter shows that the layout has been switched back */
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_keys_however_split(CASES[i][0], CASES[i][1]);
}

TEST(a_broken_character_costs_no_other_key)
{
    assert_keys_however_split("\xe6w\xff\x80s\xe6\x9d\033[A", "ws<up>");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_terminal_s_form_of_a_key_is_understood),
        cmocka_unit_test(an_unknown_sequence_is_swallowed_whole),
        cmocka_unit_test(alt_with_a_key_is_neither_that_key_nor_an_arrow),
        cmocka_unit_test(a_lone_escape_costs_no_key),
        cmocka_unit_test(a_paste_is_only_ever_pasted_text),
        cmocka_unit_test(a_paste_whose_end_is_lost_does_not_take_the_keyboard_for_good),
        cmocka_unit_test(letters_of_other_layouts_give_the_keys_that_they_sit_on),
        cmocka_unit_test(a_broken_character_costs_no_other_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
