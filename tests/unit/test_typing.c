/* Fields, pastes and bursts of typing, and pages in a small window: keys in, pictures out. */
#include "support/ui_test.h"
#include "ui/views/views.h"
#include "ui/widgets/text_field.h"

#define PASTED(text) "\033[200~" text "\033[201~"
#define LEFT "\033[D"
#define DOWN "\033[B"
#define PAGE_DOWN "\033[6~"
#define WAITING WELCOME IN_QUEUE

/* type() brings each byte by itself, as if the ESC of a sequence were the Esc key. */
static void type_at_once(const char *bytes)
{
    ui_update(ui, client.now);
    for (; *bytes; bytes++) {
        const struct key key = keys_feed(&reader, *bytes, false, client.now);
        if (key.kind != KEY_IS_NOTHING)
            ui_key(ui, &key);
    }
}

/* The text that these keys leave in an empty field, with | for the cursor. */
static const char *edited(const char *bytes)
{
    static char shown[TEXT_FIELD_SIZE + 1];
    char text[TEXT_FIELD_SIZE] = "";
    struct text_field field = {text, 0, NAME_MAX_CHARS, true};

    for (; *bytes; bytes++) {
        const struct key key = keys_feed(&reader, *bytes, false, 0);
        text_field_key(&field, &key);
    }
    text_format(shown, sizeof shown, "%.*s|%s", (int)field.cursor, text, text + field.cursor);
    return shown;
}

TEST(a_field_has_the_usual_editing_keys)
{
    static const char *const CASES[][2] = {
        {"дом" LEFT LEFT "р", "др|ом"},
        {"ab\002\002\002c\006\006\006d", "cabd|"},
        {"abc\001x\005y\033[Hz\033[F", "zxabcy|"},
        {"李明x" LEFT "\177", "李|x"},
        {"abc\001\177\004\033[3~\005\004", "c|"},
        {"one two  \027", "one |"},
        {"one_two\033\177\033\177\027", "|"},
        {"one two" LEFT LEFT "\013", "one t|"},
        {"one two" LEFT LEFT "\025", "|wo"},
        {"a bb cc\033b\033[1;5Dx", "a x|bb cc"},
        {"a bb cc\001\033f\033d\033[1;5C", "a cc|"},
        {"ae\u0301b" LEFT "\177", "a|b"},
        {"  ana❤\ufe0f", "ana❤|"},
        {"123456789abcdefe\u0301x\001y", "|123456789abcdefe\u0301"},
        {"x" LEFT PASTED("дом q\r"), "дом q |x"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(edited(CASES[i][0]), CASES[i][1]);
}

TEST(a_field_keeps_its_cursor_in_sight)
{
    static const char TEXT[] = "ab李明cd";
    static struct flow line;

    for (const char *cursor = TEXT; cursor < TEXT + sizeof TEXT;) {
        int cursors = 0;
        flow_start(&line, 80, false);
        text_field_write(&line, TEXT, cursor, 3);
        assert_in_range(line.length, 1, 3);
        const uint32_t code = utf8_next(&cursor);
        for (int x = 0; x < line.length; x++)
            cursors +=
                line.tiles[x].style == STYLE_FIELD && line.tiles[x].glyph == (code ? code : ' ');
        assert_int_equal(cursors, 1);
    }
}

TEST(a_paste_is_text_in_a_field_and_nothing_elsewhere)
{
    start_game(usual_client(), WAITING);
    type("");
    client_said();
    type_at_once("?" PASTED("see you at the quiz\r"));
    assert_non_null(strstr(picture(80, 24), "Be first"));
    type_at_once("?" PASTED("see you at the quiz\r"));
    assert_string_equal(client_said(), "");
    assert_false(client.done);
    choose("Meet a friend");
    type_at_once(PASTED(" the\tquiz\r\n"));
    assert_string_equal(client_said(), "");
    type("\r");
    assert_matches(client_said(), "*PLAY room=the_quiz tag=*");

    start_game(usual_client(), WELCOME AT_TABLE MATCH GO);
    type_at_once(PASTED("dsdsqq"));
    assert_string_equal(client_said(), "");
}

TEST(commands_work_on_any_layout_and_not_with_alt)
{
    start_game(usual_client(), WAITING);
    type("");
    client_said();
    type_at_once("\033b\033f\033q\033[1;3D");
    assert_string_equal(client_said(), "");
    assert_non_null(strstr(picture(80, 24), "Waiting for an opponent"));
    type("Е");
    assert_matches(client_said(), "WATCH *");
    type("й");
    assert_true(client.done);
}

static const char *hints_after(const char *keys)
{
    ui_update(ui, client.now);
    for (; *keys; keys++) {
        const struct key key = keys_feed(&reader, *keys, false, client.now);
        RACE_VIEW.key(ui, &key);
    }
    return picture(80, 24);
}

TEST(the_hint_names_letters_for_running_and_shows_when_capitals_run)
{
    start_game(usual_client(), WELCOME AT_TABLE MATCH GO);
    assert_matches(hints_after(""), "*shift+wasd runs *");
    assert_matches(hints_after("D"), "*running in CAPS *");
    assert_matches(hints_after("\033[1;2B"), "*shift+wasd runs *");
    ui->options.run = true;
    assert_matches(hints_after("Ы"), "*stepping in CAPS *");
    assert_matches(hints_after("s"), "*shift+wasd steps *");
    assert_matches(hints_after("ΑΣ"), "*shift+hjkl steps *");
}

/* Every word of the wide picture is whole in one of the pictures that scrolling brings. */
static void assert_all_can_be_read(int width, int height, const char *scroll_key)
{
    static char whole[PICTURE_SIZE];
    static char seen[8 * PICTURE_SIZE];

    text_format(whole, sizeof whole, "%s", picture(64, 60)); /* with nothing beside the box */
    seen[0] = '\0';
    for (int i = 0; i < 200; i++) {
        text_format(seen + strlen(seen), sizeof seen - strlen(seen), "%s", picture(width, height));
        type_at_once(scroll_key);
    }
    char *end = strstr(whole, "line up"); /* the last words in the box */
    REQUIRE(end);
    *end = '\0';
    for (const char *word = strtok(strstr(whole, "Be first"), " |\n"); word;
         word = strtok(NULL, " |\n"))
        if (!strstr(seen, word))
            fail_msg("\"%s\" cannot be read at %dx%d", word, width, height);
}

TEST(help_wraps_and_scrolls_in_a_small_window)
{
    start_game(usual_client(), WAITING);
    type("?");
    assert_null(strstr(picture(80, 40), "scroll"));
    assert_non_null(strstr(picture(36, 10), "v arrows scroll"));
    assert_all_can_be_read(36, 20, DOWN);
    assert_all_can_be_read(24, 5, PAGE_DOWN);
    assert_non_null(strstr(picture(24, 5), "^  arrows scroll"));
    type_at_once("\033[H");
    assert_non_null(strstr(picture(24, 5), "Be first"));

    start_game(usual_client(), WELCOME AT_TABLE MATCH GO);
    type("?");
    assert_all_can_be_read(36, 10, PAGE_DOWN);
    type_at_once("\033[C");
    assert_matches(client_said(), "M*");
}

TEST(keys_scroll_a_page_that_has_not_been_drawn_yet)
{
    start_game(usual_client(), WAITING);
    picture(24, 5);
    type_at_once("?\033[F");
    assert_non_null(strstr(picture(24, 5), "^  arrows scroll"));

    type_at_once("??");
    assert_non_null(strstr(picture(24, 5), "Be first"));
}

TEST(a_form_scrolls_to_its_field)
{
    start_game(usual_client(), WAITING);
    choose("Meet a friend");
    assert_non_null(strstr(picture(24, 4), "room  "));
    type_at_once("a=b\r");
    assert_matches(picture(36, 6), "*room  a=b*room must be*");
}

static void write_long_item(struct page *page)
{
    flow_text(&page->line, STYLE_PLAIN, "one item that is too long abcdefghijkl");
    page_end_line(page);
}

static void write_highlighted(struct page *page)
{
    page_say(page, STYLE_LOST, "You lost it");
}

TEST(a_highlighted_sentence_has_no_holes)
{
    static const struct view VIEW = {.write = write_highlighted};

    ui = ui_new(&options, NULL, 0);
    REQUIRE(view_push(ui, &VIEW) && canvas_resize(&canvas, 11, 2));
    ui_draw(ui, &canvas, false);
    for (int x = 0; x < canvas.width; x++)
        assert_int_equal(canvas_row(&canvas, 0)[x].style, STYLE_LOST);
}

TEST(an_item_too_long_for_a_row_breaks_between_words)
{
    static const struct view VIEW = {.write = write_long_item};
    char text[5][11] = {0};

    ui = ui_new(&options, NULL, 0);
    REQUIRE(view_push(ui, &VIEW) && canvas_resize(&canvas, 10, 6));
    ui_draw(ui, &canvas, false);
    for (int y = 0; y < canvas.height - 1; y++) /* the last row has the hints */
        for (int x = 0; x < canvas.width; x++)
            text[y][x] = (char)canvas_row(&canvas, y)[x].glyph;
    assert_memory_equal(text, " one item \0 that is  \0 too long \0abcdefghij\0    kl    ",
                        sizeof text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(a_field_has_the_usual_editing_keys),
        UI_TEST(a_field_keeps_its_cursor_in_sight),
        UI_TEST(a_paste_is_text_in_a_field_and_nothing_elsewhere),
        UI_TEST(commands_work_on_any_layout_and_not_with_alt),
        UI_TEST(the_hint_names_letters_for_running_and_shows_when_capitals_run),
        UI_TEST(help_wraps_and_scrolls_in_a_small_window),
        UI_TEST(keys_scroll_a_page_that_has_not_been_drawn_yet),
        UI_TEST(a_form_scrolls_to_its_field),
        UI_TEST(a_highlighted_sentence_has_no_holes),
        UI_TEST(an_item_too_long_for_a_row_breaks_between_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
