/* Keys that move a racer, through the whole client, and the model of a player. */
#include "support/client_test.h"
#include "support/model_player.h"

#define STEP ((millis)120)

#define GLIDE_MATCH "MATCH 7 0 ana bo size=19x10 countdown=3000 pace=30 mode=glide needs=mode\n"

static void move(enum direction dir)
{
    client_move(&client, (struct move_input){.dir = dir});
}

TEST(the_client_ignores_a_key_from_before_go_even_while_it_is_held)
{
    start_client(usual_client(), WELCOME AT_TABLE GLIDE_MATCH);
    move(DIR_RIGHT);
    time_passes(20);
    server_says(GO);
    for (int i = 0; i < 20; i++) {
        time_passes(30);
        move(DIR_RIGHT);
    }
    assert_string_equal(client_said(), "");

    wait_in_touch(SECOND);
    server_says("PONG there\n");
    move(DIR_RIGHT);
    assert_string_equal(client_said(), "MOVE R\n");
    move(DIR_DOWN);
    time_passes(2 * STEP);
    assert_string_equal(client_said(), "MOVE DL\n");
    assert_true(client.scene.gliding);
    client_move(&client, (struct move_input){.turn_round = true});
    time_passes(STEP);
    assert_string_equal(client_said(), "MOVE R\n");
}

TEST(after_a_resume_the_client_stands_where_the_server_has_it)
{
    start_client(usual_client(), WELCOME AT_TABLE GLIDE_MATCH GO);
    move(DIR_RIGHT);
    time_passes(2 * STEP);
    client_disconnected(&client, "cut");
    reconnect();
    server_says(RESUMED GLIDE_MATCH "GO 1 5f4363b1 elapsed=900\nAT 0 1 0 1 120 sync=1\n"
                                    "AT 1 0 0 0 0 sync=1\n");
    client_said();
    time_passes(SECOND);
    assert_string_equal(client_said(), "");
    move(DIR_DOWN);
    time_passes(STEP);
    assert_string_equal(client_said(), "MOVE DL\n");
}

TEST(in_classic_mode_the_marker_stops_after_the_run_in_hand_and_two_more)
{
    start_racing();
    for (const char *key = "RDL"; *key; key++)
        move(dir_of(*key));
    time_passes(100);
    client_said();
    for (const char *key = "DRDRDLDL"; *key; key++)
        client_move(&client, (struct move_input){.dir = dir_of(*key), .run = true});
    client_move(&client, (struct move_input){.turn_round = true});
    time_passes(SECOND);
    assert_string_equal(client_said(), "MOVE DDDRRRD\n");
}

TEST(in_the_model_glide_favours_the_reader_and_classic_the_typist)
{
    const struct fairness classic = model_fairness(MODE_CLASSIC, 100);
    const struct fairness glided = model_fairness(MODE_GLIDE, 100);

    assert_true(classic.percent_saved_by_fingers > 30 && classic.percent_won_by_sight < 30);
    assert_true(glided.percent_saved_by_fingers < 7 && glided.percent_won_by_sight > 55);
    assert_true(classic.keys > 55 && glided.keys <= 20);
    assert_true(glided.seconds_lost_to_lag > 0.15);
    assert_true(classic.seconds_lost_to_lag > glided.seconds_lost_to_lag);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_client_ignores_a_key_from_before_go_even_while_it_is_held),
        cmocka_unit_test(after_a_resume_the_client_stands_where_the_server_has_it),
        cmocka_unit_test(in_classic_mode_the_marker_stops_after_the_run_in_hand_and_two_more),
        cmocka_unit_test(in_the_model_glide_favours_the_reader_and_classic_the_typist),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
