/* Playing alone, from the keys to the files: bests, retry, replay and the daily maze. */
#include "amazeng/solo_game.h"
#include "support/scratch_state.h"
#include "support/ui_test.h"

static struct archive *archive;
static struct solo solo;
static struct game game;
static struct day calendar;

static struct day today(void)
{
    return calendar;
}

/* Turns of the loop, until nothing more is due. */
static void pass(millis span)
{
    struct pollfd wait = {.fd = -1};

    client_set_time(&client, client.now + span);
    do {
        game.transport->receive(game.transport, &client, &wait);
        client_tick(&client);
        ui_update(ui, client.now);
        game_follow(&game, &client);
    } while (game.transport->send(game.transport, &client, &wait) <= client.now);
}

static void press(const char *keys)
{
    type(keys);
    pass(0);
}

static void begin(void)
{
    solo.config.countdown = 0;
    game = (struct game){.screen = &options, .config = usual_client(), .archive = archive};
    game.config.level = BOT_EASY;
    REQUIRE(solo_join(&solo, &game));
    client_start(&client, &game.config, solo.local.now);
    ui = ui_new(&options, &client, client.now);
    ui_play_alone(ui, game.solo);
    pass(0);
}

static void begin_bot_game(void)
{
    solo = (struct solo){.config = lobby_defaults()};
    begin();
}

static void begin_daily(const char *day)
{
    solo = (struct solo){.config = lobby_defaults()};
    REQUIRE(day_parse(day, &calendar) && solo_choose_daily(&solo, archive, today, false));
    begin();
}

static void end(void)
{
    game.transport->close(game.transport);
    solo_free(&solo);
    ui_free(ui);
    ui = NULL;
    client_free(&client);
}

static int set_up(void **state)
{
    archive = scratch_state_open();
    return set_up_ui(state);
}

static int tear_down(void **state)
{
    end();
    scratch_state_close();
    return tear_down_ui(state);
}

/* By the shortest route. The longest of those takes 3 s, and the easy bot takes over 10. */
static void finish_in(millis time)
{
    char route[MAZE_MAX_CELLS];
    const size_t steps = solve(client.scene.maze, route);
    const millis out_at = client.scene.began + time;

    for (size_t i = 0; i < steps; i++) {
        pass(i + 1 < steps ? RACE_DEFAULT_PACE : out_at - client.now);
        press((char[]){"wdsa"[dir_of(route[i])], '\0'});
    }
    assert_int_equal(client.scene.stage, STAGE_OVER);
}

TEST(a_result_says_how_it_compares_with_the_best)
{
    char line[ARCHIVE_STATUS_SIZE];

    begin_bot_game();
    finish_in(6000);
    assert_matches(picture(120, 40), "*Personal best: your first finish here*");
    press("r");
    finish_in(7250);
    assert_matches(picture(120, 40), "*1.25 s off your personal best of 6.00 s*");
    press("r");
    finish_in(5500);
    assert_matches(picture(120, 40), "*Personal best, by 0.50 s*");
    archive_status_line(archive, &solo.config.rules, line);
    assert_string_equal(line, "3 races, best 5.50 s");
}

TEST(a_retry_is_the_same_maze_against_that_run_and_no_best_for_other_mazes)
{
    char line[ARCHIVE_STATUS_SIZE];

    begin_bot_game();
    const uint32_t seed = client.scene.seed;
    finish_in(6000);
    press("c");
    assert_int_equal(client.scene.seed, seed);
    assert_int_equal(client.scene.match.target, 6000);
    finish_in(4000);
    assert_matches(picture(120, 40), "*2.00 s ahead of ana's ghost*Personal best, by 2.00 s*");
    archive_status_line(archive, &solo.config.rules, line);
    assert_string_equal(line, "2 races, best 6.00 s");
    press("\r");
    assert_int_equal(client.scene.match.bot, BOT_EASY);
    assert_false(client.scene.match.chosen_seed);
}

TEST(a_slower_retry_is_no_best_on_the_screen_or_in_the_list)
{
    begin_bot_game();
    finish_in(6000);
    press("c");
    finish_in(9000);
    assert_matches(picture(120, 40), "*3.00 s off your personal best of 6.00 s*");
    assert_int_equal(archive->count, 2);
    assert_true(archive->files[0].is_best_on_seed);
    assert_false(archive->files[1].summary.is_best);
}

TEST(a_replay_comes_back_to_the_result)
{
    begin_bot_game();
    finish_in(6000);
    press("p");
    assert_matches(picture(80, 24), "*replay 1x*q back*");
    press("q");
    assert_false(client.done);
    assert_matches(picture(80, 24), "*You won in 6.00 s*p replay*");
}

TEST(a_daily_try_that_was_abandoned_counts_as_the_first)
{
    begin_daily("2026-03-14");
    end();
    begin_daily("2026-03-14");
    finish_in(8000);
    press("r");
    assert_int_equal(client.scene.match.target, 8000);
    finish_in(7000);
    assert_matches(solo.daily.share_line,
                   "amazeng daily 2026-03-14: first try given up, best 7.00 s in * steps, 3 tries");
}

TEST(a_run_counts_for_its_own_day_and_the_next_is_the_new_days_maze)
{
    struct rules tomorrow;

    begin_daily("2026-12-31");
    REQUIRE(day_parse("2027-01-01", &calendar) &&
            rules_daily(calendar.text, MODE_CLASSIC, &tomorrow));
    finish_in(8000);
    assert_matches(solo.daily.share_line, "amazeng daily 2026-12-31: first try 8.00 s,*, 1 try");
    press("r");
    assert_int_equal(client.scene.seed, tomorrow.plan.seed);
    assert_false(scene_has_rival(&client.scene));
    finish_in(9000);
    assert_matches(picture(120, 40),
                   "*amazeng daily 2027-01-01: first try 9.00 s*2 days in a row*");
}

TEST(a_streak_outlasts_its_records)
{
    char line[DAILY_LINE_SIZE];

    begin_daily("2026-03-14");
    finish_in(8000);
    folder_remove_matching(archive->folder.path, "*" RECORD_ENDING);
    daily_describe(&archive->folder, (struct day){"2026-03-15"}, line);
    assert_string_equal(line, "not run yet, 1 day in a row");
}

#define SOLO_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        SOLO_TEST(a_result_says_how_it_compares_with_the_best),
        SOLO_TEST(a_retry_is_the_same_maze_against_that_run_and_no_best_for_other_mazes),
        SOLO_TEST(a_slower_retry_is_no_best_on_the_screen_or_in_the_list),
        SOLO_TEST(a_replay_comes_back_to_the_result),
        SOLO_TEST(a_daily_try_that_was_abandoned_counts_as_the_first),
        SOLO_TEST(a_run_counts_for_its_own_day_and_the_next_is_the_new_days_maze),
        SOLO_TEST(a_streak_outlasts_its_records),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
