/* Pictures, on the canvas alone. tests/e2e has them on a real terminal. */
#include "support/ui_test.h"

#define WIDE "李李李李李李李李李李李李李李李李"
#define OVER "AT 0 1 0 1 50\nRESULT 1 dropped 61230 0 1\nOFFER\nLOBBY next=cy rival=cy\n"

static void draw_at_every_size(void)
{
    for (int height = 1; height <= 26; height += height < 6 ? 1 : 3) {
        for (int width = 1; width <= 84; width += width < 10 ? 1 : 5) {
            canvas.half_blocks = width % 2 == 0;
            picture(width, height);
            for (int i = 0; i < width * height; i++) /* half a wide character would shift its row */
                if (glyph_width(canvas.tiles[i].glyph, false) == 2)
                    assert_true((i + 1) % width > 0 && canvas.tiles[i + 1].glyph == GLYPH_COVERED);
        }
    }
}

TEST(every_picture_can_be_drawn_at_every_size)
{
    static const char *const STORY[] = {
        WELCOME IN_QUEUE,
        "STATE watching\nMATCH 7 - " WIDE " " WIDE " size=100x100 fog=2\n",
        "GO 99 07f6f519\nAT 1 70 99 900 9\n",
        "STATE seated\nMATCH 8 1 " WIDE " é size=2x2 countdown=60000\n",
        "GO 1 4a0079f8\nAWAY 0 500\n",
        OVER};
    start_game(usual_client(), "");
    for (size_t i = 0; i < COUNT_OF(STORY); i++) {
        server_says(STORY[i]);
        for (const char *keys = "vv??f\033"; *keys; keys++) {
            draw_at_every_size();
            type((char[]){*keys, '\0'});
        }
    }
}

TEST(a_result_says_everything_in_80_columns_and_in_40)
{
    start_game(usual_client(), WELCOME AT_TABLE MATCH GO);
    server_says(OVER);
    for (int width = 40; width <= 80; width += 40)
        assert_matches(picture(width, 24),
                       "*ana (you)*0 - 1*bo*1:01*You lost: dropped out at 1:01.23*"
                       "bo wants a rematch*cy wants a race*enter accept*");
    assert_matches(picture(80, 24), "*seed 1*You took no wrong turn*esc menu*");
}

TEST(both_markers_show_in_one_cell_at_every_scale)
{
    start_game(usual_client(), WELCOME AT_TABLE MATCH GO);
    assert_matches(picture(200, 55), "*\n    |  @    & *");
    assert_matches(picture(80, 23), "*\n | @& *");
    assert_matches(picture(60, 24), "*\n |@&*");
    assert_matches(picture(40, 24), "*\n|@&*");
    assert_matches(picture(40, 14), "*\n|@&*");
}

TEST(a_scrolling_board_follows_and_points)
{
    start_game(usual_client(), WELCOME AT_TABLE
               "MATCH 7 0 ana bo size=100x100\nGO 99 07f6f519\nAT 0 50 50 500 9\n");
    assert_matches(picture(80, 24), "*\n&^*@*exit[>v]\n*");
}

TEST(the_countdown_hides_the_maze)
{
    start_game(usual_client(), WELCOME AT_TABLE MATCH);
    assert_matches(picture(80, 24), "*ana (you)*bo*Starting in 3*19x10 long corridors*");
    assert_null(strchr(picture(80, 24), '|'));
    assert_int_equal(picture_deadline, SECOND);
}

TEST(keys_held_from_the_race_leave_the_result_alone)
{
    start_game(usual_client(), WELCOME AT_TABLE MATCH GO);
    server_says(OVER);
    type("wasdhjklWASDHJKL\033[A\033OD\033");
    assert_string_equal(client_said(), "");
    assert_matches(picture(80, 24), "*You lost*");
    assert_true(picture_deadline == NEVER && !client.done);
}

TEST(a_room_is_typed_in_and_the_invitation_is_quoted)
{
    start_game(usual_client(), WELCOME IN_QUEUE);
    client_said();
    choose("Meet a friend");
    type("-o'é李\177 $x\r");
    assert_matches(client_said(), "*PLAY room=-o'é_$x tag=PLAY\n");
    server_says("OK PLAY tag=PLAY\nSTATE waiting room=-o'é_$x\n");
    assert_matches(picture(80, 24), "*ssh -t play@there -- '-o'\\''e_$x'*");
}

TEST(a_rival_interrupts_help_and_forms)
{
    static const char *const KEYS[] = {"?", "jj\r"};

    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        start_game(usual_client(), WELCOME IN_QUEUE);
        picture(80, 24);
        type(KEYS[i]);
        assert_matches(picture(80, 24), "*esc back*");
        server_says("STATE seated\n" MATCH);
        assert_matches(picture(80, 24), "*Starting in 3*");
        assert_null(strstr(picture(80, 24), "esc back"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(every_picture_can_be_drawn_at_every_size),
        UI_TEST(a_result_says_everything_in_80_columns_and_in_40),
        UI_TEST(both_markers_show_in_one_cell_at_every_scale),
        UI_TEST(a_scrolling_board_follows_and_points),
        UI_TEST(the_countdown_hides_the_maze),
        UI_TEST(keys_held_from_the_race_leave_the_result_alone),
        UI_TEST(a_room_is_typed_in_and_the_invitation_is_quoted),
        UI_TEST(a_rival_interrupts_help_and_forms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
