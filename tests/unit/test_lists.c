/* What all lists share: they go round, Home and End work, and the cursor is on the selected row. */
#include "amazeng/races_view.h"
#include "support/ui_test.h"

#define UP "k"
#define DOWN "j"
#define HOME "\001"
#define END "\005"
#define ARRIVED "WELCOME 2 abc timeout=15000 grace=10000 person=2\nOK PLAY tag=PLAY\nSTATE idle\n"

/* From the tile that has the cursor, of which there must be one, to the end of its row. */
static const char *at_cursor(void)
{
    static char text[80 + 1];
    const char *shown = picture(80, 24);
    int cursors = 0;

    for (int y = 0; y < canvas.height; y++) {
        for (int x = 0; x < canvas.width; x++) {
            if (!canvas_row(&canvas, y)[x].has_cursor)
                continue;
            text_format(text, sizeof text, "%.*s", canvas.width - x,
                        &shown[y * (canvas.width + 1) + x]);
            cursors++;
        }
    }
    assert_int_equal(cursors, 1);
    return text;
}

static void assert_goes_round(const char *first, const char *last)
{
    static const char *const KEYS[] = {HOME, UP, DOWN, END, END, HOME};
    const char *const rows[] = {first, last, first, last, last, first};

    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        type(KEYS[i]);
        assert_matches(at_cursor(), rows[i]);
    }
}

TEST(the_menu_and_its_forms_go_round)
{
    start_game(usual_client(), ARRIVED);
    assert_goes_round("> Race a bot*", "> Settings*");
    type(END "\r");
    assert_goes_round("> Name*", "> ASCII*");
    type("\033" UP "\r");
    assert_goes_round("> Level*", "> Seed*");
    type("\033");
    server_says("CHALLENGE open from 5 di left=30000\n");
    type("");
    time_passes(SECOND);
    assert_goes_round("> Accept*", "> Decline*");
}

TEST(your_races_give_way_to_a_rival_and_follow_their_folder)
{
    static struct race_file files[3];
    struct race_list *list = offer_races(files, COUNT_OF(files));

    list->is_offered = false;
    start_game(usual_client(), WELCOME IN_QUEUE);
    assert_null(strstr(picture(80, 24), "Your races"));
    list->is_offered = true;
    choose("Your races");
    type(END);
    list->count = 2;
    assert_matches(picture(80, 24), "*2 of 2*");
    server_says("STATE seated\n" MATCH);
    assert_matches(picture(80, 24), "*Starting in 3*");
}

TEST(your_races_go_round)
{
    static struct race_file files[3];

    offer_races(files, COUNT_OF(files));
    start_game(usual_client(), WELCOME IN_QUEUE);
    choose("Your races");
    type(UP);
    assert_matches(picture(80, 24), "*3 of 3*");
    type(DOWN);
    assert_matches(picture(80, 24), "*1 of 3*");
    type(END);
    assert_matches(picture(80, 24), "*3 of 3*");
    assert_matches(at_cursor(), "> a file*");
}

/* Answers until the page that is wanted has come. Returns how many pages that took. */
static int serve_people(uint32_t total)
{
    int pages = 0;

    for (picture(80, 24); strstr(client_said(), "SHOW"); picture(80, 24), pages++) {
        const uint32_t from = client.club.wanted.from;
        const uint32_t count = fewer(CLUB_PAGE_ROWS, total - from);
        char line[LINE_MAX_BYTES];

        text_format(line, sizeof line, "PAGE people %u %u %u\n", from, count, total);
        server_says(line);
        for (uint32_t i = from; i < from + count; i++) {
            text_format(line, sizeof line, "PERSON %u p%u idle 0 0\n", 10 + i, i + 1);
            server_says(line);
        }
    }
    return pages;
}

TEST(end_reaches_the_last_of_a_crowd_in_one_page_and_down_goes_round_from_there)
{
    start_game(usual_client(), ARRIVED);
    serve_people(1000);
    type(END DOWN);
    assert_matches(at_cursor(), "> p1 *");
    type(END);
    assert_int_equal(serve_people(1000), 1);
    assert_matches(at_cursor(), "> p1000 *");
    type(DOWN);
    assert_int_equal(serve_people(1000), 1);
    assert_matches(at_cursor(), "> Race a bot*");
    type("l" DOWN);
    assert_matches(at_cursor(), "> p2 *");
    type(HOME);
    assert_matches(at_cursor(), "> Race a bot*");
}

TEST(in_a_prompt_the_cursor_is_where_the_next_letter_goes)
{
    start_game(usual_client(), ARRIVED);
    choose("Meet a friend");
    type("den\002\002");
    assert_matches(at_cursor(), "en_*");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(the_menu_and_its_forms_go_round),
        UI_TEST(your_races_go_round),
        UI_TEST(your_races_give_way_to_a_rival_and_follow_their_folder),
        UI_TEST(end_reaches_the_last_of_a_crowd_in_one_page_and_down_goes_round_from_there),
        UI_TEST(in_a_prompt_the_cursor_is_where_the_next_letter_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
