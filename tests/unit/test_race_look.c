/* What a race shows and hides, and what its countdown and result say. */
#include "support/race_test.h"
#include "ui/widgets/flow.h"

/* In the last picture, below the header and above the captions and the footer. */
static int count_on_board(uint32_t glyph)
{
    int count = 0;
    for (int i = canvas.width; i < (canvas.height - 2) * canvas.width; i++)
        count += canvas.tiles[i].glyph == glyph;
    return count;
}

static bool rival_shows(void)
{
    picture(80, 24);
    return count_on_board(GLYPH_RIVAL) > 0;
}

TEST(fog_hides_the_rival_where_it_hides_the_walls)
{
    start_race("0 ana bo", "fog=2");
    walk_route(SEAT_1, 2);
    assert_true(rival_shows());
    walk_route(SEAT_1, 10);
    assert_false(rival_shows());
    type("v");
    assert_false(rival_shows());
    walk_route(SEAT_0, 11);
    assert_true(rival_shows());
}

TEST(in_glide_the_rival_shows_only_where_you_have_been)
{
    for (const char *key = " v"; *key; key++) {
        start_race("0 ana bo", "mode=glide");
        type((char[]){*key, '\0'});
        walk_route(SEAT_0, 10);
        walk_route(SEAT_1, 9);
        assert_true(rival_shows());
        walk_route(SEAT_1, 2);
        assert_false(rival_shows());
        assert_int_equal(count_on_board(GLYPH_RIVAL_TRAIL), 0);
        server_says("RESULT 1 forfeit 5000 0 1\n");
        assert_true(rival_shows());
    }
}

/* Neither by an edge pointer, nor by where the rival's board has scrolled to. */
TEST(a_hidden_rival_changes_nothing_in_the_picture)
{
    static const char *const RULES[] = {"size=100x100 mode=glide", "size=100x100 fog=1"};
    static char before[PICTURE_SIZE];

    for (size_t i = 0; i < 2 * COUNT_OF(RULES); i++) {
        start_race("0 ana bo", RULES[i / 2]);
        type(i % 2 ? "v" : "");
        walk_route(SEAT_1, 100);
        text_format(before, sizeof before, "%s", strchr(picture(80, 24), '\n'));
        walk_route(SEAT_1, 600);
        assert_string_equal(strchr(picture(80, 24), '\n'), before);
    }
}

TEST(the_header_keeps_the_rivals_best_quarter_and_never_shows_yours)
{
    start_race("0 ana bo", "mode=glide");
    walk_route(SEAT_0, 60);
    walk_route(SEAT_1, 15);
    assert_matches(picture(80, 24), "*bo  &  .... 0/4 of the way*");
    walk_route(SEAT_1, 1); /* 16 of 63 */
    assert_matches(picture(80, 24), "*bo  &  #... 1/4 of the way*");
    server_says("AT 1 0 0 17 4000\n");
    assert_matches(picture(80, 24), "*bo  &  #... 1/4 of the way*");
    assert_null(strstr(picture(80, 24), "to go"));
}

TEST(arrows_show_the_ways_while_you_stand_at_a_fork)
{
    start_race("0 ana bo", "mode=glide");
    for (walk_route(SEAT_0, 1); scene_to_go(&client.scene, SEAT_0) > 1; walk_route(SEAT_0, 1)) {
        const struct scene *scene = &client.scene;
        const bool fork = maze_doors(scene->maze, scene->guess) > 2;
        picture(80, 24);
        for (enum direction dir = DIR_UP; dir <= DIR_LEFT; dir++)
            assert_int_equal(count_on_board(glyph_arrow((enum arrow)dir)) - (dir == DIR_RIGHT),
                             fork && maze_is_open(scene->maze, scene->guess, dir));
    }
}

TEST(the_marker_is_the_arrow_of_a_kept_key_until_you_turn_round)
{
    start_race("0 ana bo", "mode=glide pace=30");
    type("dsw");
    picture(80, 24);
    assert_int_equal(count_on_board(glyph_arrow(ARROW_UP)), 1);
    assert_int_equal(count_on_board(GLYPH_YOU), 0);
    type(" ");
    picture(80, 24);
    assert_int_equal(count_on_board(glyph_arrow(ARROW_UP)), 0);
    assert_int_equal(count_on_board(GLYPH_YOU), 1);
}

TEST(a_watcher_sees_both_trails_and_distances_through_fog_and_glide)
{
    start_race("- ana bo", "mode=glide fog=1");
    walk_route(SEAT_0, 20);
    walk_route(SEAT_1, 50);
    assert_matches(picture(80, 24), "* @  ######.* 43 to go* &  ################*. * 13 to go*");
    assert_true(count_on_board(GLYPH_YOUR_TRAIL) > 0 && count_on_board(GLYPH_RIVAL_TRAIL) > 0);
    assert_int_equal(count_on_board(GLYPH_FOG), 0);
}

TEST(so_does_a_replay_of_your_own_race)
{
    struct transcript transcript;

    start_race("0 ana bo", "mode=glide fog=1");
    walk_route(SEAT_0, 20);
    walk_route(SEAT_1, TO_THE_EXIT);
    server_says("RESULT 1 exit 12348 0 1\n");
    assert_true(client_take_finished(&client, &transcript));
    type("");
    assert_true(ui_open_replay(ui, &transcript));
    for (int i = 0; i < 70; i++)
        type(".");
    assert_matches(picture(80, 24), "*43 to go*13 to go*space play*");
    assert_true(rival_shows() && count_on_board(GLYPH_RIVAL_TRAIL) > 0);
    assert_int_equal(count_on_board(GLYPH_FOG), 0);
    type("q");
    transcript_free(&transcript);
}

/* The extent of the box lines in the last picture. */
static struct point measure_board(void)
{
    struct point first = {canvas.width, canvas.height};
    struct point last = {0};

    for (int i = 0; i < canvas.width * canvas.height; i++) {
        if (canvas.tiles[i].glyph >= U'─' && canvas.tiles[i].glyph <= U'╷') {
            const struct point at = {i % canvas.width, i / canvas.width};
            first = (struct point){smaller(first.x, at.x), smaller(first.y, at.y)};
            last = (struct point){larger(last.x, at.x), at.y};
        }
    }
    return (struct point){last.x - first.x + 1, last.y - first.y + 1};
}

static void check_share_of_every_window(void)
{
    for (int height = 24; height <= 70; height++) {
        for (int width = 80; width <= 250; width += 5) {
            REQUIRE(canvas_resize(&canvas, width, height));
            ui_update(ui, client.now);
            ui_draw(ui, &canvas, false);
            const struct point size = measure_board();
            if (size.x * 100 < width * 60 && size.y * 100 < height * 60)
                fail_msg("%dx%d in a window of %dx%d", size.x, size.y, width, height);
        }
    }
}

TEST(a_default_maze_takes_three_fifths_of_the_width_or_the_height)
{
    start_race("0 ana bo", "");
    check_share_of_every_window();
    start_race("- ana bo", "");
    check_share_of_every_window();
}

TEST(a_row_of_status_leaves_split_boards_whole)
{
    options.layout = LAYOUT_SPLIT;
    start_race("0 ana bo", "");
    picture(80, 24);
    const struct point whole = measure_board();
    server_says("AWAY 1 9000\n");
    assert_matches(picture(80, 24), "*+-*-+*bo*\n*help*");
    assert_int_equal(measure_board().y, whole.y);
}

static int count_shown(void)
{
    const char *text = strstr(picture(80, 24), "Starting in ");
    assert_non_null(text);
    return text[strlen("Starting in ")] - '0';
}

TEST(a_late_go_stretches_the_count_evenly)
{
    start_match("0 ana bo", "");
    server_says("START 3240\n");
    for (int number = 3; number > 1; number--) {
        assert_int_equal(count_shown(), number);
        assert_int_equal(picture_deadline - client.now, 1080);
        wait_in_touch(1080);
    }
    wait_in_touch(1080 + 300);
    assert_int_equal(count_shown(), 1);
}

TEST(the_count_never_goes_back_and_blames_a_racer_only_when_go_is_long_overdue)
{
    start_match("0 ana bo", "");
    wait_in_touch(1010);
    assert_int_equal(count_shown(), 2);
    server_says("START 2240\n");
    assert_int_equal(count_shown(), 2);
    wait_in_touch(2240 + 999);
    assert_int_equal(count_shown(), 1);
    wait_in_touch(1);
    assert_matches(picture(80, 24), "*Starting when both are ready*");
}

TEST(each_ending_has_its_words)
{
    static const struct {
        const char *racers, *keys, *lines, *words;
    } CASES[] = {
        {"0 ana bo", "", "0 exit 9120 1 0", "*You won in 9.12 s*bo was 63 steps from the exit*"},
        {"1 bo ana", "", "0 exit 9120 1 0", "*You lost: bo was out in 9.12 s*You were 63 steps*"},
        {"- ana bo", "", "0 exit 9120 1 0", "*ana won in 9.12 s*bo was 63 steps from the exit*"},
        {"0 ana bo", "", "0 forfeit 9120 1 0", "*You won by forfeit after 9.12 s*"},
        {"0 ana bo", "", "0 dropped 9120 1 0", "*You won: rival dropped at 9.12 s*"},
        {"0 ana bo", "", "- draw 9120 0 0", "*A draw: both were out in 9.12 s*"},
        {"0 ana bo", "", "- idle 9120 0 0", "*No winner: idle after 9.12 s*"},
        {"0 ana bo", "", "- novel 9120 0 0", "*No winner after 9.12 s*"},
        {"0 ana -", "trial=1 bot=ghost", "0 exit 9120 1 0", "*Finished in 9.12 s*"},
        {"0 ana -", "trial=1 bot=ghost", "- forfeit 9120 0 0", "*Stopped after 9.12 s*"},
        {"0 ana bo", "trial=1 bot=ghost target=10325", "0 exit 9120 1 0",
         "*You won in 9.12 s*1.20 s ahead of bo's ghost*"},
        {"0 ana bo", "trial=1 bot=ghost target=8000", "1 exit 9120 0 1",
         "*You lost, out in 9.12 s*1.12 s behind bo's ghost*"},
        {"0 ana bo", "", "0 exit 9120 1 0 lead=50 led=0", "*You had a 0.05 s head start*"},
        {"0 ana bo", "first-to=2", "0 exit 9120 1 0 next=4000", "*1 - 0*to 2*Next race in 4*"},
        {"0 ana bo", "first-to=2", "0 exit 9120 2 1\nSERIES 0 won", "*You won the series 2-1*"},
        {"1 bo ana", "first-to=2", "0 exit 9120 2 1\nSERIES 0 won", "*You lost the series 1-2*"},
        {"0 ana bo", "first-to=2", "1 forfeit 9120 0 1 next=4000\nSERIES 0 conceded",
         "*You won the series by forfeit*"},
        {"0 ana bo", "first-to=2", "- idle 9120 0 0\nSERIES - idle",
         "*series ends with no winner*"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char lines[LINE_MAX_BYTES];
        start_race(CASES[i].racers, CASES[i].keys);
        walk_route(SEAT_0, TO_THE_EXIT);
        text_format(lines, sizeof lines, "RESULT %s\n", CASES[i].lines);
        server_says(lines);
        assert_matches(picture(80, 24), CASES[i].words);
        assert_matches(picture(120, 40), CASES[i].words);
        assert_false(strstr(picture(80, 24), "series") && strstr(picture(80, 24), "Next race"));
    }
}

static void lose_to_bot(const char *racers)
{
    start_race(racers, "trial=1 bot=easy");
    walk_route(SEAT_1, 62);
    assert_null(strstr(picture(80, 24), "is out"));
    walk_route(SEAT_1, 1);
    assert_int_equal(strstr(picture(80, 24), "is out: keep going") != NULL, racers[0] != '-');
    walk_route(SEAT_0, 62);
    server_says("AT 0 18 9 63 14748\nRESULT 1 exit 14748 0 1\n");
}

TEST(a_race_against_a_bot_gives_both_times)
{
    lose_to_bot("0 ana easy-bot");
    assert_matches(picture(80, 24), "*You lost, out in 14.74 s*2.40 s behind easy bot*");
    assert_matches(picture(40, 12), "*2.40 s behind*");
    lose_to_bot("- ana easy-bot");
    assert_matches(picture(80, 24), "*easy bot won in 12.34 s*ana was 2.40 s behind easy bot*");
}

TEST(a_head_start_under_50_ms_is_not_mentioned)
{
    start_race("0 ana bo", "");
    server_says("RESULT 0 forfeit 9120 1 0 lead=49 led=0\n");
    assert_null(strstr(picture(80, 24), "head start"));
}

/* Right from the first fork, two cells into its dead end, and back: four steps. */
static void run_with_a_wrong_turn(enum seat seat)
{
    walk_route(seat, 1);
    take_step(seat, DIR_RIGHT);
    take_step(seat, DIR_RIGHT);
    walk_route(seat, TO_THE_EXIT);
}

static int count_in_style(enum style style)
{
    int count = 0;
    for (int i = 0; i < canvas.width * canvas.height; i++)
        count += canvas.tiles[i].style == style;
    return count;
}

TEST(a_result_counts_marks_and_explains_wrong_turns_in_every_layout)
{
    static const struct point SIZES[] = {{80, 14}, {80, 24}, {120, 35}, {200, 55}};

    start_race("0 ana bo", "fog=1");
    run_with_a_wrong_turn(SEAT_0);
    walk_route(SEAT_1, 30);
    server_says("RESULT 0 exit 13132 1 0\n");
    for (size_t i = 0; i < 2 * COUNT_OF(SIZES); i++) {
        canvas.half_blocks = i % 2;
        const char *text = picture(SIZES[i / 2].x, SIZES[i / 2].y);
        assert_matches(text, "*1 wrong turn cost you 0.78 s*");
        assert_matches(text, "*# *wrong*! *worst*");
        assert_true(strstr(text, "!###") || strstr(text, "! ####") || strstr(text, "!   #"));
        assert_null(strstr(text, "perfect"));
        assert_int_equal(count_in_style(STYLE_RIVAL_TRAIL), 0); /* shared ground is blue */
    }
}

TEST(a_racer_who_stands_on_the_worst_fork_does_not_hide_its_mark)
{
    start_race("0 ana bo", "");
    walk_route(SEAT_1, 1);
    run_with_a_wrong_turn(SEAT_0);
    server_says("RESULT 0 exit 13132 1 0\n");
    picture(120, 35);
    assert_int_equal(count_in_style(STYLE_LOST), 3 + 1); /* the cell, and the legend */
}

TEST(only_a_finishing_time_is_in_big_letters)
{
    start_race("0 ana bo", "");
    server_says("RESULT 0 forfeit 28920 1 0\n");
    picture(120, 35);
    for (int i = 0; i < canvas.width * canvas.height; i++)
        assert_false(canvas.tiles[i].glyph == GLYPH_BLOCK && canvas.tiles[i].style == STYLE_PLAIN);
}

TEST(a_clean_run_says_so_and_glide_gives_the_perfect_time)
{
    start_race("0 ana bo", "mode=glide pace=30");
    walk_route(SEAT_0, TO_THE_EXIT);
    server_says("RESULT 0 exit 12348 1 0\n");
    assert_matches(picture(80, 24),
                   "*in 12.34 s*A perfect run takes 7.56 s*You took no wrong turn*");
    assert_null(strchr(picture(80, 24), '!'));
}

TEST(a_watcher_hears_of_both_racers_but_not_of_one_whose_steps_were_missed)
{
    start_race("- ana bo", "");
    run_with_a_wrong_turn(SEAT_0);
    walk_route(SEAT_1, 5);
    server_says("RESULT 0 exit 13132 1 0\n");
    assert_matches(picture(80, 24), "*1 wrong turn cost ana 0.78 s*bo took no wrong turn*");

    start_race("- ana bo", "");
    server_says("AT 1 1 0 9 4000 sync=1\n");
    walk_route(SEAT_1, TO_THE_EXIT);
    server_says("RESULT 1 exit 13132 0 1\n");
    assert_null(strstr(picture(80, 24), "wrong turn"));
}

TEST(a_replay_that_goes_back_counts_each_wrong_turn_once)
{
    struct transcript transcript;

    start_race("0 ana bo", "");
    run_with_a_wrong_turn(SEAT_0);
    server_says("RESULT 0 exit 13132 1 0\n");
    assert_true(client_take_finished(&client, &transcript));
    type("");
    assert_true(ui_open_replay(ui, &transcript));
    type("..........,,");
    for (int i = 0; i < 70; i++)
        type(".");
    assert_matches(picture(80, 24), "*1 wrong turn cost you 0.78 s*speed*");
    type("q");
    transcript_free(&transcript);
}

TEST(a_number_keeps_its_unit_at_every_width)
{
    static const char TEXT[] = "11.01 s off your best of 10.98 s with 63 steps to go";
    static struct flow line;

    for (int i = 2 * (int)sizeof "63 steps"; i < 2 * (int)sizeof TEXT; i++) {
        REQUIRE(canvas_resize(&canvas, i / 2, 20));
        flow_start(&line, canvas.width, false);
        (i % 2 ? flow_words : flow_text)(&line, STYLE_PLAIN, "%s", TEXT);
        for (int y = flow_draw(&line, &canvas, 0, canvas.height) - 1; y >= 0; y--) {
            const struct tile *last = canvas_row(&canvas, y) + canvas.width - 1;
            while (last->glyph == ' ')
                last--;
            assert_in_range(last->glyph, 'a', 'z');
        }
    }
}

static size_t board_offset(int width, int height)
{
    const char *text = picture(width, height);
    return (size_t)(strstr(text, "+-") - text);
}

TEST(remarks_that_come_after_the_result_do_not_move_the_board)
{
    static const struct point SIZES[] = {{80, 24}, {100, 30}, {120, 40}, {200, 55}};

    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        start_race("0 ana bo", "");
        server_says("RESULT 0 forfeit 9120 1 0\n");
        const size_t before = board_offset(SIZES[i].x, SIZES[i].y);
        client.scene.remarks =
            (struct remarks){{"Personal best"}, true, .daily = "a line to paste"};
        assert_int_equal(board_offset(SIZES[i].x, SIZES[i].y), before);
        assert_matches(picture(SIZES[i].x, SIZES[i].y), "*Personal best*a line to paste*");
    }
}

static void assert_steps_draw_as_whole_pictures(struct point size)
{
    struct canvas whole = {.half_blocks = canvas.half_blocks};
    struct area changed;

    REQUIRE(canvas_resize(&canvas, size.x, size.y) && canvas_resize(&whole, size.x, size.y));
    ui_update(ui, client.now);
    ui_draw(ui, &canvas, false);
    assert_false(ui_draw_step(ui, &canvas, &changed));
    for (const char *letter = ROUTE_OF_SEED_1; *letter; letter++) {
        type((char[]){"wdsa"[dir_of(*letter)], '\0'});
        assert_true(ui_draw_step(ui, &canvas, &changed));
        ui_draw(ui, &whole, false);
        assert_memory_equal(canvas.tiles, whole.tiles,
                            (size_t)(size.x * size.y) * sizeof *whole.tiles);
    }
    canvas_free(&whole);
}

TEST(a_step_drawn_by_itself_gives_the_same_picture_at_every_scale)
{
    static const struct point SIZES[] = {{80, 16}, {80, 24}, {120, 40}, {200, 55}, {250, 70}};

    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        /* Not split with fog, which lifts on the rival's board too, in the next whole picture. */
        for (unsigned variant = 0; variant < 6; variant++) {
            canvas.half_blocks = variant & 1U;
            options.layout = variant & 2U ? LAYOUT_SPLIT : LAYOUT_SHARED;
            start_race("0 ana bo", variant & 4U ? "fog=2" : "");
            walk_route(SEAT_1, 20);
            assert_steps_draw_as_whole_pictures(SIZES[i]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(fog_hides_the_rival_where_it_hides_the_walls),
        UI_TEST(in_glide_the_rival_shows_only_where_you_have_been),
        UI_TEST(a_hidden_rival_changes_nothing_in_the_picture),
        UI_TEST(the_header_keeps_the_rivals_best_quarter_and_never_shows_yours),
        UI_TEST(arrows_show_the_ways_while_you_stand_at_a_fork),
        UI_TEST(the_marker_is_the_arrow_of_a_kept_key_until_you_turn_round),
        UI_TEST(a_watcher_sees_both_trails_and_distances_through_fog_and_glide),
        UI_TEST(so_does_a_replay_of_your_own_race),
        UI_TEST(a_default_maze_takes_three_fifths_of_the_width_or_the_height),
        UI_TEST(a_row_of_status_leaves_split_boards_whole),
        UI_TEST(a_late_go_stretches_the_count_evenly),
        UI_TEST(the_count_never_goes_back_and_blames_a_racer_only_when_go_is_long_overdue),
        UI_TEST(a_step_drawn_by_itself_gives_the_same_picture_at_every_scale),
        UI_TEST(each_ending_has_its_words),
        UI_TEST(a_race_against_a_bot_gives_both_times),
        UI_TEST(a_head_start_under_50_ms_is_not_mentioned),
        UI_TEST(a_result_counts_marks_and_explains_wrong_turns_in_every_layout),
        UI_TEST(a_racer_who_stands_on_the_worst_fork_does_not_hide_its_mark),
        UI_TEST(only_a_finishing_time_is_in_big_letters),
        UI_TEST(a_clean_run_says_so_and_glide_gives_the_perfect_time),
        UI_TEST(a_watcher_hears_of_both_racers_but_not_of_one_whose_steps_were_missed),
        UI_TEST(a_replay_that_goes_back_counts_each_wrong_turn_once),
        UI_TEST(a_number_keeps_its_unit_at_every_width),
        UI_TEST(remarks_that_come_after_the_result_do_not_move_the_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
