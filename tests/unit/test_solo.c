/* Playing alone, from the keys to the files: bests, retry, replay and the daily maze. */
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "amazeng/solo_game.h"
#include "support/scratch_state.h"
#include "support/ui_test.h"

static struct archive *archive;
static struct solo solo;
static struct game game;
static struct day calendar;

static millis date(void *context)
{
    (void)context;
    return day_number(calendar) * DAY;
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

static void begin_as(const char *name)
{
    solo.config.countdown = 0;
    game = (struct game){.screen = &options,
                         .config = usual_client(),
                         .archive = archive,
                         .daily.folder = &archive->folder};
    game.config.level = BOT_EASY;
    REQUIRE(name_parse(name, &game.config.name) && solo_join(&solo, &game));
    game_start_client(&game, &client, solo.local.now);
    ui = ui_new(&options, &client, client.now);
    pass(0);
}

static void begin_bot_game(void)
{
    solo = (struct solo){.config = lobby_defaults()};
    begin_as("ana");
}

static void begin_daily_in(enum race_mode mode, const char *day)
{
    solo = (struct solo){lobby_defaults(), archive, .kind = SOLO_DAILY};
    solo.config.rules.mode = mode;
    solo.config.store.date = date;
    REQUIRE(day_parse(day, &calendar));
    begin_as("ana");
}

static void begin_daily(const char *day)
{
    begin_daily_in(MODE_CLASSIC, day);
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

TEST(a_name_that_a_server_would_refuse_can_play_alone)
{
    solo = (struct solo){.config = lobby_defaults()};
    begin_as("\u041elga"); /* with a Cyrillic O */
    assert_true(client_is_racing(&client));
}

TEST(a_result_says_how_it_compares_with_the_best)
{
    struct label line;

    begin_bot_game();
    finish_in(6000);
    assert_matches(picture(120, 40), "*Your first finish: the time to beat*");
    press("r");
    finish_in(7250);
    assert_matches(picture(120, 40), "*1.25 s off your best of 6.00 s*");
    press("r");
    finish_in(5500);
    assert_matches(picture(120, 40), "*Personal best, by 0.50 s*");
    archive_status_line(archive, &solo.config.rules, &line);
    assert_string_equal(line.text, "3 races, best 5.50 s");
}

TEST(a_retry_is_the_same_maze_against_that_run_and_no_best_for_other_mazes)
{
    struct label line;

    begin_bot_game();
    const uint32_t seed = client.scene.seed;
    finish_in(6000);
    press("c");
    assert_int_equal(client.scene.seed, seed);
    assert_int_equal(client.scene.match.target, 6000);
    finish_in(4000);
    assert_matches(picture(120, 40), "*2.00 s ahead of ana's ghost*Personal best, by 2.00 s*");
    archive_status_line(archive, &solo.config.rules, &line);
    assert_string_equal(line.text, "2 races, best 6.00 s");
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
    assert_matches(picture(120, 40), "*3.00 s off your best of 6.00 s*");
    assert_int_equal(archive->count, 2);
    assert_true(archive->files[0].is_best_on_seed);
    assert_false(archive->files[1].summary.is_best);
}

/* Runs the race that has begun, and says whether its result offers glide. */
static bool offers_glide_after_race(void)
{
    finish_in(6000);
    return strstr(picture(80, 24), "f try glide") && strstr(picture(80, 24), "Glide mode is");
}

static bool offers_glide_on_new_visit(void)
{
    end();
    begin_bot_game();
    return offers_glide_after_race();
}

TEST(glide_is_offered_once_after_the_third_classic_race_of_any_visits)
{
    begin_bot_game();
    assert_false(offers_glide_after_race());
    assert_false(offers_glide_on_new_visit());
    assert_true(offers_glide_on_new_visit());
    press("\r");
    assert_int_equal(client.scene.match.wins[SEAT_0], 1);
    assert_false(offers_glide_after_race());
    assert_false(offers_glide_on_new_visit());
}

TEST(the_offer_waits_for_the_end_of_a_series_and_starts_a_glide_race)
{
    solo = (struct solo){.config = lobby_defaults()};
    rules_set(&solo.config.rules, RULE_FIRST_TO, "4");
    begin_as("ana");
    game.archive = NULL;
    for (int race = 1; race < 4; race++) {
        assert_false(offers_glide_after_race());
        pass(4 * SECOND);
    }
    assert_true(offers_glide_after_race());
    press("f");
    assert_true(client_is_racing(&client));
    assert_int_equal(client.scene.match.rules.mode, MODE_GLIDE);
}

TEST(glide_is_not_offered_to_a_player_who_has_found_it)
{
    begin_daily_in(MODE_GLIDE, "2026-03-14");
    press("sd");
    pass(SECOND);
    client_ask(&client, INTENT_LEAVE);
    pass(0);
    assert_int_equal(archive->count, 1);
    for (int race = 1; race <= 3; race++)
        assert_false(offers_glide_on_new_visit());
}

TEST(a_replay_comes_back_to_the_result)
{
    begin_bot_game();
    finish_in(6000);
    press("p");
    assert_matches(picture(80, 24), "*speed 1x*esc back*");
    press("q");
    assert_false(client.done);
    assert_matches(picture(80, 24), "*You won in 6.00 s*c retry*");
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
    assert_matches(game.daily.share_line,
                   "amazeng daily 2026-03-14: first try given up, best 7.00 s in * steps, 3 tries");
}

TEST(a_run_counts_for_its_own_day_and_the_next_is_the_new_days_maze)
{
    struct rules tomorrow;

    begin_daily("2026-12-31");
    REQUIRE(day_parse("2027-01-01", &calendar) &&
            rules_daily(calendar.text, MODE_CLASSIC, &tomorrow));
    finish_in(8000);
    assert_matches(game.daily.share_line, "amazeng daily 2026-12-31: first try 8.00 s,*, 1 try");
    press("r");
    assert_int_equal(client.scene.seed, tomorrow.plan.seed);
    assert_false(scene_has_rival(&client.scene));
    finish_in(9000);
    assert_matches(picture(120, 40), "*amazeng daily 2027-01-01: first try 9.00 s*a 2-day streak*");
}

TEST(a_daily_maze_is_named_by_its_date_and_alone_nothing_is_said_of_ranking)
{
    begin_daily("2026-03-14");
    assert_matches(picture(120, 40), "*0:00 * daily 2026-03-14*");
    assert_null(strstr(picture(120, 40), "seed"));
    finish_in(8000);
    assert_null(strstr(picture(120, 40), "practi"));
    assert_string_equal(summary_maze_label(&archive->files[0].summary).text, "daily 2026-03-14");
    press("p");
    assert_matches(picture(120, 40), "*daily 2026-03-14*speed 1x*");
}

TEST(a_daily_retry_races_the_last_run_and_keeps_its_day_and_the_next_try_races_the_best)
{
    begin_daily("2026-03-14");
    finish_in(6000);
    press("r");
    finish_in(9000);
    press("c");
    assert_int_equal(client.scene.match.target, 9000);
    finish_in(8000);
    press("r");
    assert_int_equal(client.scene.match.target, 6000);
    finish_in(7000);
    REQUIRE(day_parse("2026-03-15", &calendar));
    press("c");
    assert_int_equal(client.scene.match.target, 7000);
    assert_string_equal(client.scene.match.daily.text, "2026-03-14");
}

/* Ends the game, and begins one against the ghost of its last race. */
static void race_last_ghost_on(const char *day)
{
    struct transcript race = solo.last_race;

    solo.last_race = (struct transcript){0};
    end();
    solo = (struct solo){lobby_defaults(), .archive = archive};
    solo.config.store.date = date;
    REQUIRE(day_parse(day, &calendar) && !solo_choose_ghost(&solo, &race, SEAT_0));
    transcript_free(&race);
    begin_as("ana");
}

TEST(a_race_against_a_ghost_is_a_try_only_in_todays_maze)
{
    begin_daily("2026-03-14");
    finish_in(6000);
    race_last_ghost_on("2026-03-14");
    assert_null(strstr(picture(120, 40), "seed"));
    finish_in(5000);
    assert_matches(game.daily.share_line, "amazeng daily 2026-03-14: *, 2 tries");
    press("r");
    assert_int_equal(client.scene.match.target, 6000);
    finish_in(7000);

    const uint32_t seed = client.scene.seed;
    race_last_ghost_on("2026-03-15");
    assert_int_equal(client.scene.seed, seed);
    finish_in(5000);
    assert_string_equal(game.daily.share_line, "");
}

TEST(a_streak_outlasts_its_records)
{
    begin_daily("2026-03-14");
    finish_in(8000);
    folder_remove_matching(archive->folder.path, "*" RECORD_ENDING);
    const struct daily_standing standing =
        daily_run_standing(&game.daily, (struct day){"2026-03-15"}, MODE_CLASSIC);
    assert_string_equal(standing.facts.text, "not run, 1-day streak");
}

static void assert_stored(const char *name, const char *pattern)
{
    char text[LINE_MAX_BYTES];
    size_t length = 0;
    char *stored = state_read(&archive->folder, name, sizeof text - 1, &length);

    text_format(text, sizeof text, "%.*s", (int)length, stored ? stored : "");
    free(stored);
    assert_matches(text, pattern);
}

TEST(a_past_day_has_its_maze_and_its_best_and_adds_nothing_to_the_log)
{
    begin_daily("2026-03-14");
    const uint32_t seed = client.scene.seed;
    end();
    solo = (struct solo){lobby_defaults(), archive, SOLO_DAILY, .past_day = {"2026-03-14"}};
    begin_as("ana");
    assert_int_equal(client.scene.seed, seed);
    finish_in(8000);
    press("\r");
    assert_int_equal(client.scene.seed, seed);
    assert_int_equal(client.scene.match.target, 8000);
    assert_stored("daily", "AMAZENG-DAILY 1\n2026-03-14 tries=1\n");
    assert_string_equal(game.daily.share_line, "");
}

TEST(glide_has_a_daily_maze_and_a_log_of_its_own)
{
    begin_daily("2026-03-14");
    const uint32_t classic_seed = client.scene.seed;
    end();
    begin_daily_in(MODE_GLIDE, "2026-03-14");
    assert_int_equal(client.scene.match.rules.mode, MODE_GLIDE);
    assert_int_not_equal(client.scene.seed, classic_seed);
    assert_stored("daily", "AMAZENG-DAILY 1\n2026-03-14 tries=1\n");
    assert_stored("daily-glide", "AMAZENG-DAILY 1\n2026-03-14 tries=1\n");
}

TEST(a_glide_daily_stays_glide_after_midnight)
{
    struct rules tomorrow;

    begin_daily_in(MODE_GLIDE, "2026-12-31");
    REQUIRE(day_parse("2027-01-01", &calendar) &&
            rules_daily(calendar.text, MODE_GLIDE, &tomorrow));
    client_ask(&client, INTENT_DAILY);
    pass(0);
    assert_int_equal(client.scene.seed, tomorrow.plan.seed);
    assert_stored("daily-glide", "*\n2026-12-31 tries=1\n2027-01-01 tries=1\n");
}

TEST(a_try_that_began_on_a_full_disk_is_saved_when_it_ends)
{
    struct rlimit usual;

    REQUIRE(getrlimit(RLIMIT_FSIZE, &usual) == 0 && signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    REQUIRE(setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, usual.rlim_max}) == 0);
    begin_daily("2026-03-14");
    REQUIRE(setrlimit(RLIMIT_FSIZE, &usual) == 0);
    assert_matches(client.notice.text, "Streak not saved: *");
    finish_in(8000);
    assert_stored("daily", "AMAZENG-DAILY 1\n2026-03-14 tries=1 first=8000 best=8000 steps=*");
}

TEST(a_log_that_cannot_be_read_is_left_alone_until_it_is_mended)
{
    REQUIRE(state_write(&archive->folder, "daily", bytes_of("AMAZENG-DAILY 1\n2026-03-13\n")));
    begin_daily("2026-03-14");
    finish_in(8000);
    assert_stored("daily", "AMAZENG-DAILY 1\n2026-03-13\n");
    REQUIRE(
        state_write(&archive->folder, "daily", bytes_of("AMAZENG-DAILY 1\n2026-03-13 tries=1")));
    press("r");
    assert_stored("daily", "*\n2026-03-13 tries=1\n2026-03-14 tries=2 first=8000 *");
}

TEST(two_processes_with_one_folder_lose_no_try)
{
    enum { TRIES_EACH = 20 };
    int status;

    begin_daily("2026-03-14");
    const pid_t child = fork();
    REQUIRE(child >= 0);
    for (int i = 0; i < TRIES_EACH; i++)
        daily_run_start_try(&game.daily, calendar, &client);
    if (child == 0)
        _exit(0);
    REQUIRE(waitpid(child, &status, 0) == child);
    assert_stored("daily", "AMAZENG-DAILY 1\n2026-03-14 tries=41\n");
}

#define SOLO_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        SOLO_TEST(a_name_that_a_server_would_refuse_can_play_alone),
        SOLO_TEST(a_result_says_how_it_compares_with_the_best),
        SOLO_TEST(a_retry_is_the_same_maze_against_that_run_and_no_best_for_other_mazes),
        SOLO_TEST(a_slower_retry_is_no_best_on_the_screen_or_in_the_list),
        SOLO_TEST(glide_is_offered_once_after_the_third_classic_race_of_any_visits),
        SOLO_TEST(the_offer_waits_for_the_end_of_a_series_and_starts_a_glide_race),
        SOLO_TEST(glide_is_not_offered_to_a_player_who_has_found_it),
        SOLO_TEST(a_replay_comes_back_to_the_result),
        SOLO_TEST(a_daily_try_that_was_abandoned_counts_as_the_first),
        SOLO_TEST(a_run_counts_for_its_own_day_and_the_next_is_the_new_days_maze),
        SOLO_TEST(a_daily_maze_is_named_by_its_date_and_alone_nothing_is_said_of_ranking),
        SOLO_TEST(
            a_daily_retry_races_the_last_run_and_keeps_its_day_and_the_next_try_races_the_best),
        SOLO_TEST(a_race_against_a_ghost_is_a_try_only_in_todays_maze),
        SOLO_TEST(a_streak_outlasts_its_records),
        SOLO_TEST(a_past_day_has_its_maze_and_its_best_and_adds_nothing_to_the_log),
        SOLO_TEST(glide_has_a_daily_maze_and_a_log_of_its_own),
        SOLO_TEST(a_glide_daily_stays_glide_after_midnight),
        SOLO_TEST(a_try_that_began_on_a_full_disk_is_saved_when_it_ends),
        SOLO_TEST(a_log_that_cannot_be_read_is_left_alone_until_it_is_mended),
        SOLO_TEST(two_processes_with_one_folder_lose_no_try),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
