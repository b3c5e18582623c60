/* The client's steps, timers and reconnections. */
#include "support/client_test.h"

/* Small letters step and capitals run. */
static void press(const char *keys)
{
    for (; *keys; keys++)
        client_move(&client,
                    (struct move_input){dir_of((char)(*keys & ~0x20)), .run = *keys < 'a'});
}

static void assert_at(int x, int y)
{
    assert_int_equal(scene_position(&client.scene, SEAT_0), maze_cell(client.scene.maze, x, y));
}

TEST(it_greets_queues_and_gets_ready_with_one_bell)
{
    start_client(usual_client(), "");
    server_says(WELCOME);
    assert_string_equal(client_said(), "PLAY tag=PLAY\n");
    server_says(IN_QUEUE "PING x\n");
    assert_int_equal(client.location.phase, PHASE_WAITING);
    server_says("STATE seated\n" MATCH);
    press("r");
    assert_string_equal(client_said(), "PONG x\nREADY 7\n");
    assert_int_equal(client.beeps, 1);
}

TEST(the_marker_moves_at_once_and_only_through_doors)
{
    start_racing();
    press("udrdl");
    assert_at(0, 1);
    assert_string_equal(client_said(), "MOVE RDL\n");
    server_says("AT 0 1 0 1 30\n");
    assert_at(0, 1);
}

TEST(the_servers_position_replaces_the_predicted_one)
{
    start_racing();
    press("rdl");
    server_says("AT 0 5 5 1 30\n");
    assert_at(5, 5);
    assert_false(scene_has_trail(&client.scene, SEAT_0, 1));
}

TEST(a_run_keeps_the_pace_and_stops_at_an_opening)
{
    start_racing();
    press("rdl");
    client_said();
    time_passes(100);
    press("D");
    assert_at(0, 2);
    time_passes(29);
    assert_at(0, 2);
    time_passes(1);
    assert_at(0, 3);
    time_passes(500);
    assert_at(0, 4);
    assert_string_equal(client_said(), "MOVE DDD\n");
}

TEST(a_turn_during_a_run_is_kept_and_auto_repeat_is_not)
{
    start_racing();
    press("rdlDDDDDDDRRRRRRRR");
    time_passes(1000);
    assert_string_equal(client_said(), "MOVE RDLDDDRRR\n");
    assert_at(3, 4);
}

TEST(q_asks_twice_in_a_race_and_forgets_the_first)
{
    start_racing();
    client_ask_to_quit(&client);
    press("r");
    client_ask_to_quit(&client);
    wait_in_touch(3 * SECOND);
    client_ask_to_quit(&client);
    assert_false(client.done);
    client_ask_to_quit(&client);
    assert_matches(client_said(), "MOVE R\n*QUIT\n");
    server_says("RESULT 1 forfeit 3000 0 1\nBYE quit see you\n");
    assert_string_equal(client.exit_message, "You lost to bo by forfeit after 3.00 s");
    assert_string_equal(client.error, "");
}

TEST(a_host_is_warned_whenever_anybody_else_is_connected)
{
    struct client_config config = usual_client();
    config.launch_mode = LAUNCH_HOSTING;
    static const char *const ANSWERS[] = {"STATS clients=1 races=0\n", "STATS clients=2 races=0\n",
                                          "STATS clients=2 races=1\n", "STATS clients=3 races=0\n"};
    for (size_t i = 0; i < COUNT_OF(ANSWERS); i++) {
        start_client(config, WELCOME IN_QUEUE);
        client_ask_to_quit(&client);
        assert_string_equal(client_said(), "STATS\n");
        server_says(ANSWERS[i]);
        assert_int_equal(client.done, i == 0);
        wait_in_touch(10 * SECOND);
        assert_true(client.done || client.quit.stage == QUIT_NOT_ASKED);
    }
}

TEST(in_a_race_silence_leads_to_resume_within_half_the_grace)
{
    start_racing();
    press("rd");
    client_said();
    time_passes(4999);
    assert_string_equal(client_said(), "PING there\n");
    time_passes(1);
    assert_int_equal(client.connection.state, CONNECTION_DOWN);
    reconnect();
    server_says(RESUMED MATCH "GO 1 5f4363b1 elapsed=5200\n");
    press("l");
    server_says("AT 0 1 0 1 30 sync=1\nAT 1 0 0 0 0 sync=1\n");
    press("d");
    assert_matches(client_said(), "RESUME 2 abc attempt=[2-9]\nREADY 7\nMOVE D\n");
    assert_int_equal(client.beeps, 1);
}

TEST(after_a_restart_it_queues_again_by_itself)
{
    start_racing();
    server_says("BYE shutdown the server is shutting down\n");
    reconnect();
    server_says("ERR resume no\n" WELCOME IN_QUEUE);
    assert_matches(
        client_said(),
        "RESUME 2 abc attempt=[2-9]\nHELLO 2 ana daily=1 runs=1 rivals=1\nPLAY tag=PLAY\n");
    assert_int_equal(client.location.phase, PHASE_WAITING);
    assert_matches(client.notice.text, "*match is gone*");
}

TEST(it_backs_off_and_gives_up_after_a_minute)
{
    start_client(usual_client(), WELCOME IN_QUEUE);
    while (!client.done) {
        client_disconnected(&client, "refused");
        time_passes(10);
    }
    assert_in_range(client.now, MINUTE, MINUTE + 5 * SECOND);
    assert_in_range(client.connection.attempt, 10, 25);
    assert_matches(client.error, "lost there*join again later");
}

static void stop_for(millis span)
{
    client_set_time(&client, client.now + span);
    client_tick(&client);
}

TEST(time_spent_stopped_is_not_time_spent_trying)
{
    start_client(usual_client(), WELCOME IN_QUEUE);
    client_disconnected(&client, "closed");
    stop_for(5 * MINUTE);
    while (!client.done) {
        client_disconnected(&client, "refused");
        time_passes(10);
    }
    assert_in_range(client.now, 6 * MINUTE, 6 * MINUTE + 5 * SECOND);
}

TEST(nor_is_it_time_that_the_server_took_to_answer)
{
    start_client(usual_client(), "");
    stop_for(MINUTE);
    time_passes(4 * SECOND);
    assert_int_equal(client.connection.state, CONNECTION_GREETING);

    server_says(WELCOME IN_QUEUE);
    while (!client.connection.pinged)
        time_passes(10);
    stop_for(MINUTE);
    assert_int_equal(client.connection.state, CONNECTION_UP);
    time_passes(15 * SECOND);
    assert_int_not_equal(client.connection.state, CONNECTION_UP);
}

TEST(back_from_suspension_it_is_one_key_from_the_queue)
{
    start_client(usual_client(), WELCOME IN_QUEUE);
    client_set_time(&client, MINUTE);
    server_says("STATE seated\n" MATCH "ABORT unready\nSTATE idle\nPING x\nBYE timeout too long\n");
    reconnect();
    server_says(WELCOME);
    assert_string_equal(client_said(), "HELLO 2 ana daily=1 runs=1 rivals=1\n");
    assert_int_equal(client.location.phase, PHASE_IDLE);
    assert_matches(client.notice.text, "*while you were away*");
    client_ask(&client, INTENT_QUEUE);
    assert_string_equal(client_said(), "PLAY tag=PLAY\n");
}

TEST(ten_minutes_without_a_key_leaves_the_queue_and_ends_a_guest)
{
    struct client_config config = usual_client();

    start_client(config, WELCOME IN_QUEUE);
    wait_in_touch(MINUTE);
    client_touch(&client);
    wait_in_touch(10 * MINUTE - 1);
    assert_string_equal(client_said(), "");
    wait_in_touch(1);
    assert_string_equal(client_said(), "LEAVE tag=LEAVE\n");

    config.guest = true;
    start_client(config, WELCOME AT_TABLE MATCH GO "RESULT 1 exit 9 0 1\n");
    wait_in_touch(9 * MINUTE - 1);
    assert_true(!client.notice.text[0] && client_deadline(&client) == 9 * MINUTE);
    wait_in_touch(1);
    assert_matches(client.notice.text, "Still there?*");
    client_touch(&client);
    assert_string_equal(client.notice.text, "");
    wait_in_touch(11 * MINUTE);
    assert_true(client.done && client.now == 19 * MINUTE);
}

TEST(it_leaves_what_it_cannot_play_and_says_why)
{
    static const char *const CASES[][2] = {
        {"SSH-2.0-OpenSSH_9.2\r\n", "*not an amazeng server*"},
        {"WELCOME 1 abc\n", "the server at there *version 1 of the protocol*needs upgrading*"},
        {"WELCOME 3 abc\n", "*not an amazeng server*"},
        {"BYE full the server is \033[2Jfull\n", "there turned you away: the server is ?[[]2Jfull"},
        {WELCOME "MATCH 1 0 a b size=9999x9999\n", "*size must be*"},
        {WELCOME "MATCH 1 0 a b size=2x2 needs=ice\n", "*needs \"ice\"*"},
        {WELCOME AT_TABLE MATCH "GO 1 00000000\n", "*checksum*"},
        {WELCOME AT_TABLE MATCH GO "BYE replaced taken\n", "*taken"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        start_client(usual_client(), CASES[i][0]);
        assert_true(client.done);
        assert_matches(client.error, CASES[i][1]);
    }
    start_client(usual_client(), "");
    time_passes(5 * SECOND);
    assert_matches(client.error, "no amazeng server answers*");
}

TEST(lines_out_of_order_or_off_the_grid_change_nothing)
{
    start_client(usual_client(),
                 WELCOME GO "AT 0 1 1 1 1\nRESULT 0 exit 1 1 0\nOFFER\nLEFT\nBACK 0\nEND\n");
    assert_int_equal(client.scene.stage, STAGE_NONE);
    server_says(AT_TABLE MATCH "RESULT 0 exit 1 1 0\n" GO
                               "GO 2 00000000\nAT 0 19 0 1 1\nAT 1 0 999 1 1\nABORT rival\n");
    assert_true(client.scene.stage == STAGE_RUNNING && !client.done);
    assert_at(0, 0);
}

TEST(watching_and_bots_keep_the_place_and_the_next_race_goes_round)
{
    start_client(usual_client(), WELCOME IN_QUEUE);
    client.choices.level = BOT_HARD;
    client_ask(&client, INTENT_WATCH);
    server_says("OK WATCH tag=WATCH\nSTATE watching queue=1\nMATCH 7 - cy di size=2x2\n");
    client_ask(&client, INTENT_LIST);
    server_says("RACE 7 cy di\nRACE 5 e f\nRACE 2 g h\nEND\nOK LIST tag=LIST\n"
                "OK WATCH tag=WATCH\nSTATE watching queue=1\n");
    client_ask(&client, INTENT_BOT);
    assert_string_equal(client_said(),
                        "WATCH queue=1 tag=WATCH\nLIST tag=LIST\nWATCH 2 queue=1 tag=WATCH\n"
                        "PLAY bot=hard trial=1 queue=1 tag=PLAY\n");
    assert_int_equal(client.beeps, 0);
}

static void start_warming_up(void)
{
    start_client(usual_client(), WELCOME IN_QUEUE);
    client_ask(&client, INTENT_BOT);
    server_says("OK PLAY tag=PLAY\nSTATE seated queue=1\n"
                "MATCH 7 0 ana normal-bot size=19x10 bot=normal\n" GO);
    client_said();
}

TEST(a_warm_up_that_is_cut_off_goes_back_to_the_queue)
{
    start_warming_up();
    for (int cuts = 0; cuts < 2; cuts++) {
        client_disconnected(&client, "cut");
        reconnect();
        server_says(RESUMED);
        assert_matches(client_said(), "RESUME 2 abc attempt=[2-9]\nPLAY hold=1 tag=PLAY\n");
    }
}

TEST(a_place_in_line_goes_with_the_connection)
{
    start_warming_up();
    server_says("BYE timeout too long\n");
    reconnect();
    server_says("ERR resume no\n");
    client_ask(&client, INTENT_WATCH);
    server_says(WELCOME "OK WATCH tag=WATCH\nSTATE watching\n");
    assert_matches(client_said(), "RESUME 2 abc attempt=[2-9]\nHELLO 2 ana daily=1 runs=1 "
                                  "rivals=1\nWATCH queue=1 tag=WATCH\n");
    assert_false(client.location.queue.joined);

    start_warming_up();
    client_disconnected(&client, "cut");
    reconnect();
    server_says(RESUMED "ERR busy tag=PLAY wait\n");
    assert_false(client.location.queue.joined);
}

TEST(a_request_waits_for_the_answer_to_a_rematch)
{
    start_racing();
    server_says("RESULT 1 exit 5 0 1\n");
    client_ask(&client, INTENT_REMATCH);
    client_ask(&client, INTENT_QUEUE);
    server_says("LEFT\n");
    assert_string_equal(client_said(), "AGAIN tag=AGAIN\n");
    server_says("ERR state tag=AGAIN your rival has gone\n");
    client_ask(&client, INTENT_BOT);
    assert_string_equal(client_said(), "PLAY tag=PLAY\n");
}

TEST(a_change_of_room_counts_once_it_is_answered)
{
    start_client(usual_client(), WELCOME IN_QUEUE);
    client_enter_room(&client, &(struct name){.text = "den"});
    server_says("STATE seated\n" MATCH);
    client_disconnected(&client, "cut");
    reconnect();
    server_says(RESUMED MATCH "STATE waiting\nWAIT\n");
    assert_string_equal(client.location.queue.room.text, "");
    assert_matches(client_said(), "RESUME 2 abc attempt=[2-9]\nREADY 7\nPLAY room=den tag=PLAY\n");
    server_says("OK PLAY tag=PLAY\nSTATE waiting room=den\n");
    assert_string_equal(client.location.queue.room.text, "den");
}

TEST(an_old_timeout_does_not_keep_it_from_queueing_again)
{
    start_racing();
    server_says("BYE timeout too long\n");
    reconnect();
    server_says(RESUMED);
    client_disconnected(&client, "cut");
    reconnect();
    server_says("ERR resume no\n" WELCOME);
    assert_matches(
        client_said(),
        "RESUME 2 abc attempt=[2-9]\nHELLO 2 ana daily=1 runs=1 rivals=1\nPLAY tag=PLAY\n");
}

TEST(offers_and_warnings_do_not_outlive_the_connection_or_the_race)
{
    start_racing();
    client_ask_to_quit(&client);
    server_says("RESULT 1 exit 5 0 1\nOFFER\nLOBBY next=cy\n");
    assert_int_equal(client.quit.stage, QUIT_NOT_ASKED);
    client_disconnected(&client, "cut");
    assert_int_equal(client.scene.rematch, REMATCH_CONNECTION_LOST);
    assert_string_equal(client.lobby.next.text, "");
}

TEST(a_watcher_leaves_a_finished_race_for_a_live_one)
{
    start_client(usual_client(),
                 WELCOME "OK PLAY tag=PLAY\nSTATE watching\nMATCH 7 - cy di size=19x10\n" GO
                         "RESULT 1 exit 5 0 1\n");
    wait_in_touch(10 * SECOND);
    server_says("END\nOK LIST tag=LIST\n");
    wait_in_touch(10 * SECOND);
    assert_string_equal(client.notice.text, "");
    server_says("RACE 9 e f\nEND\nOK LIST tag=LIST\n");
    assert_string_equal(client_said(), "LIST tag=LIST\nLIST tag=LIST\nWATCH 9 queue=1 tag=WATCH\n");
}

TEST(fog_lifts_around_the_racer_and_stays_lifted)
{
    start_client(usual_client(), WELCOME AT_TABLE "MATCH 7 0 ana bo size=19x10 fog=1\n" GO);
    const struct maze *maze = client.scene.maze;
    assert_false(client.scene.marks[maze_cell(maze, 2, 0)] & MARK_SEEN);
    press("rl");
    assert_true(client.scene.marks[maze_cell(maze, 2, 0)] & MARK_SEEN);
    assert_false(client.scene.marks[maze_cell(maze, 3, 0)] & MARK_SEEN);
    server_says("RESULT 1 forfeit 1 0 1\n");
    assert_false(scene_is_foggy(&client.scene));
}

TEST(a_host_at_a_result_is_warned_of_a_rival_and_a_waiter)
{
    struct client_config config = usual_client();
    config.launch_mode = LAUNCH_HOSTING;
    start_client(config, WELCOME AT_TABLE MATCH GO "RESULT 1 exit 5 0 1\nOFFER\n");
    client_ask_to_quit(&client);
    server_says("STATS clients=3 waiting=1 races=0\n");
    assert_true(!client.done && client.quit.stage == QUIT_WARN_OTHERS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_greets_queues_and_gets_ready_with_one_bell),
        cmocka_unit_test(the_marker_moves_at_once_and_only_through_doors),
        cmocka_unit_test(the_servers_position_replaces_the_predicted_one),
        cmocka_unit_test(a_run_keeps_the_pace_and_stops_at_an_opening),
        cmocka_unit_test(a_turn_during_a_run_is_kept_and_auto_repeat_is_not),
        cmocka_unit_test(q_asks_twice_in_a_race_and_forgets_the_first),
        cmocka_unit_test(a_host_is_warned_whenever_anybody_else_is_connected),
        cmocka_unit_test(in_a_race_silence_leads_to_resume_within_half_the_grace),
        cmocka_unit_test(after_a_restart_it_queues_again_by_itself),
        cmocka_unit_test(it_backs_off_and_gives_up_after_a_minute),
        cmocka_unit_test(time_spent_stopped_is_not_time_spent_trying),
        cmocka_unit_test(nor_is_it_time_that_the_server_took_to_answer),
        cmocka_unit_test(back_from_suspension_it_is_one_key_from_the_queue),
        cmocka_unit_test(ten_minutes_without_a_key_leaves_the_queue_and_ends_a_guest),
        cmocka_unit_test(it_leaves_what_it_cannot_play_and_says_why),
        cmocka_unit_test(lines_out_of_order_or_off_the_grid_change_nothing),
        cmocka_unit_test(watching_and_bots_keep_the_place_and_the_next_race_goes_round),
        cmocka_unit_test(a_warm_up_that_is_cut_off_goes_back_to_the_queue),
        cmocka_unit_test(a_place_in_line_goes_with_the_connection),
        cmocka_unit_test(a_request_waits_for_the_answer_to_a_rematch),
        cmocka_unit_test(a_change_of_room_counts_once_it_is_answered),
        cmocka_unit_test(an_old_timeout_does_not_keep_it_from_queueing_again),
        cmocka_unit_test(offers_and_warnings_do_not_outlive_the_connection_or_the_race),
        cmocka_unit_test(a_watcher_leaves_a_finished_race_for_a_live_one),
        cmocka_unit_test(fog_lifts_around_the_racer_and_stays_lifted),
        cmocka_unit_test(a_host_at_a_result_is_warned_of_a_rival_and_a_waiter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
