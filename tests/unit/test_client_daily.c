/* Today's maze on a server, from the player's side: what is asked for, and what is logged. */
#include <errno.h>

#include "amazeng/game.h"
#include "support/scratch_state.h"
#include "support/ui_test.h"

#define TODAY "DAILY 2026-03-14 mode=classic left=7200000 finishers=0\n"
#define QUEUED "OK PLAY tag=PLAY\nSTATE waiting\n"
#define TRY                                                                                        \
    "OK PLAY tag=PLAY\nSTATE seated\nMATCH 7 0 ana - size=2x2 countdown=3000 pace=30 bot=ghost "   \
    "trial=1 "                                                                                     \
    "daily=2026-03-14"
#define RANKED_TRY TRY " ranked=1\n"
#define TINY_GO "GO 1 4a0079f8\n"
#define FINISH "AT 0 0 1 1 400\nAT 0 1 1 2 900\nRESULT 0 exit 900 0 0\n"

static struct archive *archive;
static struct game game;

static void hear(const char *lines)
{
    server_says(lines);
    game_follow(&game, &client);
}

static void arrive(bool is_guest, const char *lines)
{
    ui_free(ui);
    client_free(&client);
    game = (struct game){&options, usual_client(), .daily.folder = &archive->folder};
    game.config.guest = is_guest;
    game_start_client(&game, &client, 0);
    ui = ui_new(&options, &client, 0);
    client_connected(&client);
    hear(WELCOME);
    hear(lines);
    client_said();
}

static const char *ask(enum intent intent)
{
    client_said();
    client_ask(&client, intent);
    return client_said();
}

static void plant_log(const char *name, const char *text)
{
    REQUIRE(state_write(&archive->folder, name, bytes_of(text)));
}

static int set_up(void **state)
{
    archive = scratch_state_open();
    return set_up_ui(state);
}

static int tear_down(void **state)
{
    scratch_state_close();
    return tear_down_ui(state);
}

TEST(a_try_goes_into_the_log_and_the_next_is_practice)
{
    plant_log("daily", "AMAZENG-DAILY 1\n2026-03-13 tries=1 best=900 steps=9\n");
    arrive(false, QUEUED TODAY);
    assert_string_equal(client.club.standing.facts.text, "not run, 1-day streak");
    assert_string_equal(ask(INTENT_DAILY), "PLAY daily=1 tag=PLAY\n");
    assert_string_equal(ask(INTENT_DAILY), "");
    hear(RANKED_TRY TINY_GO);
    hear(FINISH);
    assert_string_equal(client.club.standing.facts.text, "0.90 s, 2-day streak");
    assert_string_equal(client.scene.remarks.daily,
                        "amazeng daily 2026-03-14: first try 0.90 s; ssh -t play@there");
    assert_string_equal(ask(INTENT_DAILY), "PLAY daily=1 practice=1 tag=PLAY\n");
}

TEST(a_server_that_keeps_runs_is_asked_for_one_that_beats_the_players_best)
{
    arrive(false, QUEUED TODAY "RUNS\n");
    assert_matches(ask(INTENT_DAILY), "*PLAY daily=1 run=1 *");
    hear(RANKED_TRY TINY_GO);
    hear(FINISH);
    assert_matches(ask(INTENT_DAILY), "*PLAY daily=1 practice=1 run=1 best=900 *");
}

TEST(yesterdays_winner_is_raced_from_the_menu_and_mends_no_streak)
{
    plant_log("daily", "AMAZENG-DAILY 1\n2026-03-12 tries=1 best=900 steps=9\n");
    arrive(false, QUEUED "RUNS\nDAILY 2026-03-15 mode=classic left=7200000 finishers=0 "
                         "yesterday=cy yesterday-ms=800\n");
    choose("Yesterday's    won by cy");
    assert_matches(client_said(), "*PLAY daily=1 day=yesterday run=1 *");
    hear(TRY "\n" TINY_GO);
    hear(FINISH);
    assert_string_equal(client.club.standing.facts.text, "not run yet");
    assert_string_equal(client.scene.remarks.daily, "");
    client_said();
    type("\r"); /* must not spend today's try */
    assert_matches(client_said(), "*PLAY daily=1 day=yesterday run=1 *");
}

TEST(only_a_try_at_the_servers_day_and_mode_makes_it_practice)
{
    arrive(false, QUEUED TODAY);
    plant_log("daily", "AMAZENG-DAILY 1\n2026-03-13 tries=1\n2026-03-15 tries=1\n");
    plant_log("daily-glide", "AMAZENG-DAILY 1\n2026-03-14 tries=1\n");
    assert_string_equal(ask(INTENT_DAILY), "PLAY daily=1 tag=PLAY\n");

    arrive(false, QUEUED TODAY);
    plant_log("daily", "AMAZENG-DAILY 1\n2026-03-14 tries=1\n"); /* in another terminal */
    assert_string_equal(ask(INTENT_DAILY), "PLAY daily=1 practice=1 tag=PLAY\n");
}

TEST(a_guest_who_is_not_remembered_only_ever_asks_for_yesterdays_maze)
{
    arrive(true, QUEUED TODAY);
    assert_string_equal(ask(INTENT_DAILY), "PLAY daily=1 tag=PLAY\n");

    archive->folder.error = ENOENT;
    arrive(true, QUEUED TODAY);
    assert_matches(picture(80, 24), "*Daily maze * yesterday's, as practice*");
    assert_string_equal(ask(INTENT_DAILY), "PLAY daily=1 day=yesterday tag=PLAY\n");
    hear(TRY "\n" TINY_GO);
    assert_matches(picture(80, 24), "*0:00 * daily 2026-03-14*");
    hear(FINISH);
    client_said();
    type("r");
    assert_string_equal(client_said(), "PLAY daily=1 day=yesterday tag=PLAY\n");
    assert_string_equal(client.notice.text, "");
    assert_false(file_exists(archive->folder.path));
}

TEST(a_resumed_connection_goes_on_with_the_same_try)
{
    arrive(false, QUEUED TODAY);
    ask(INTENT_DAILY);
    hear(RANKED_TRY TINY_GO);
    client_disconnected(&client, "reset");
    reconnect();
    assert_matches(client_said(), "RESUME *");
    hear("WELCOME 2 abc timeout=15000 grace=10000\n");
    hear(strstr(RANKED_TRY, "STATE"));
    hear(TINY_GO);
    assert_null(strstr(client_said(), "PLAY"));
    hear(FINISH);
    assert_matches(client.scene.remarks.daily, "*first try 0.90 s;*");
    assert_int_equal(game.daily.try_number, 1);
}

TEST(joining_an_arena_waits_for_the_end_of_a_try)
{
    arrive(false, QUEUED TODAY);
    ask(INTENT_DAILY);
    hear(RANKED_TRY TINY_GO);
    client_join_arena(&client, 0);
    assert_null(strstr(client_said(), "ARENA"));
    hear(FINISH);
    assert_matches(client_said(), "*ARENA join*");
}

TEST(the_first_try_after_midnight_ranks_before_the_server_has_named_the_day)
{
    plant_log("daily", "AMAZENG-DAILY 1\n2026-03-14 tries=1 best=900 steps=9\n");
    arrive(false, QUEUED "DAILY 2026-03-14 mode=classic left=5000 finishers=1 tried=1\n");
    assert_int_equal(client_daily_try(&client), TRY_SEEN);
    wait_in_touch(4000);
    assert_string_equal(ask(INTENT_DAILY), ""); /* as practice, it could spoil the new maze */
    assert_matches(picture(80, 24), "*new day's maze comes in a moment*");
    wait_in_touch(1000);
    assert_int_equal(client_daily_try(&client), TRY_RANKS);
    assert_string_equal(client.club.standing.facts.text, "not run, 1-day streak");
    assert_string_equal(ask(INTENT_DAILY), "PLAY daily=1 tag=PLAY\n");
}

TEST(the_scores_have_the_days_table)
{
    arrive(false, QUEUED TODAY);
    type("\t\t\t\t");
    assert_matches(client_said(), "*SHOW daily *");
    hear("PAGE daily 0 2 2\nROW 1 cy 0 0 0 ms=11200 steps=71\nROW 2 ana 0 0 0 ms=62850 steps=190 "
         "you=1\n");
    assert_matches(picture(80, 24),
                   "*Today's maze*time  steps*1 cy  * 11.20 s     71*2 ana (you)* 1:02.85    190*");
}

TEST(the_menu_has_the_row_and_the_panel_once_the_server_has_named_the_maze)
{
    arrive(false, QUEUED);
    assert_null(strstr(picture(80, 24), "Today"));
    hear(TODAY);
    assert_matches(picture(80, 24), "*Today's maze   not run yet*2 h left*1st nobody yet*one try*");
    hear("DAILY 2026-03-14 mode=classic left=120000 finishers=12 tried=1 place=7 ms=15000 "
         "first=cy first-ms=11200 second=dee second-ms=12850 yesterday=bo yesterday-ms=9000 "
         "yesterday-place=4\n");
    assert_matches(picture(80, 24), "*2 min left*1st cy * 11.20 s*2nd dee * 12.85 s*"
                                    "You: 7th of 12 * 15.00 s*Yesterday: bo * 9.00 s*"
                                    "Yesterday you were 4th*");
    type("j");
    assert_matches(picture(44, 24), "*2 min left*You: 7th of 12*");
}

TEST(a_menu_that_is_left_open_turns_over_at_midnight)
{
    plant_log("daily", "AMAZENG-DAILY 1\n2026-03-14 tries=1 best=900 steps=9\n");
    arrive(false, QUEUED "DAILY 2026-03-14 mode=classic left=5000 finishers=1 tried=1 place=1 "
                         "ms=900 first=ana first-ms=900\n");
    assert_matches(picture(80, 24), "*0.90 s, 1-day streak*1 min left*You: 1st of 1*");
    wait_in_touch(5000);
    assert_matches(picture(80, 24),
                   "*not run, 1-day streak*24 h left*nobody yet*Yesterday: ana*you were 1st*");
}

TEST(the_screen_says_which_try_this_is_and_then_its_place)
{
    arrive(false, QUEUED TODAY);
    type("j");
    assert_matches(picture(80, 24), "*first try is the one that ranks*enter run*");
    type("\r");
    hear(RANKED_TRY);
    assert_matches(picture(80, 24), "*The daily maze of 2026-03-14*This try ranks*");
    hear(TINY_GO FINISH "SCORE daily place=3 finishers=12\n");
    assert_matches(
        picture(80, 24),
        "*3rd of 12; a new maze each day*amazeng daily 2026-03-14: first*enter practise*");
    assert_matches(picture(40, 12), "*3rd of 12*");
    client_said();
    type("\r");
    assert_string_equal(client_said(), "PLAY daily=1 practice=1 tag=PLAY\n");
    hear("OK PLAY tag=PLAY\nSTATE seated\nMATCH 8 0 ana - size=2x2 countdown=3000 pace=30 "
         "bot=ghost trial=1 daily=2026-03-14\n");
    assert_matches(picture(80, 24), "*This try is practice*");
}

#define DAILY_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAILY_TEST(a_try_goes_into_the_log_and_the_next_is_practice),
        DAILY_TEST(a_server_that_keeps_runs_is_asked_for_one_that_beats_the_players_best),
        DAILY_TEST(yesterdays_winner_is_raced_from_the_menu_and_mends_no_streak),
        DAILY_TEST(only_a_try_at_the_servers_day_and_mode_makes_it_practice),
        DAILY_TEST(a_guest_who_is_not_remembered_only_ever_asks_for_yesterdays_maze),
        DAILY_TEST(a_resumed_connection_goes_on_with_the_same_try),
        DAILY_TEST(joining_an_arena_waits_for_the_end_of_a_try),
        DAILY_TEST(the_first_try_after_midnight_ranks_before_the_server_has_named_the_day),
        DAILY_TEST(the_scores_have_the_days_table),
        DAILY_TEST(the_menu_has_the_row_and_the_panel_once_the_server_has_named_the_maze),
        DAILY_TEST(a_menu_that_is_left_open_turns_over_at_midnight),
        DAILY_TEST(the_screen_says_which_try_this_is_and_then_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
