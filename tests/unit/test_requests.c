/* Requests and their answers. */
#include "support/client_test.h"

#define WATCHED "MATCH 7 - cy di size=19x10\n" GO
#define OVER "RESULT 1 exit 5 0 1\n"
#define LISTED "RACE 9 e f\nEND\nOK LIST tag=LIST\n"
#define NO_RACE "ERR watch tag=WATCH gone\n"

static struct client_config watcher_of(struct name room)
{
    struct client_config config = usual_client();
    config.intent = INTENT_WATCH;
    config.room = room;
    return config;
}

TEST(a_request_is_tagged_and_the_place_is_the_servers_word)
{
    start_client(usual_client(), "");
    server_says(WELCOME);
    assert_string_equal(client_said(), "PLAY tag=PLAY\n");
    assert_int_equal(client.location.phase, PHASE_CONNECTING);
    server_says("OK PLAY tag=PLAY\nSTATE waiting room=den fog=2\nWAIT\n");
    assert_int_equal(client.location.phase, PHASE_WAITING);
    assert_int_equal(client.location.queue.rules.fog, 2);
    server_says("STATE watching queue=1 queue-room=attic\n");
    assert_true(client_is_watching(&client));
    assert_string_equal(client.location.queue.room.text, "attic");
    server_says("STATE idle\n");
    assert_true(client.location.phase == PHASE_IDLE && !client.location.queue.joined);
}

TEST(each_answer_goes_to_its_own_request)
{
    start_client(usual_client(), WELCOME);
    client_show_list(&client, LIST_PEOPLE, 0);
    client_ask(&client, INTENT_LEAVE);
    server_says("ERR busy tag=SHOW wait\nOK SAY tag=SAY\nOK LEAVE tag=LEAVE\n");
    assert_string_equal(client_said(), "SHOW people count=60 tag=SHOW\n");
    server_says("OK PLAY tag=PLAY\nSTATE waiting\n");
    assert_string_equal(client_said(), "LEAVE tag=LEAVE\n");
}

TEST(an_unsent_request_does_not_break_the_match_that_came_first)
{
    start_client(usual_client(), WELCOME);
    client_ask(&client, INTENT_BOT);
    server_says("OK PLAY tag=PLAY\nSTATE seated\n" MATCH);
    assert_string_equal(client_said(), "READY 7\n");
}

TEST(a_cut_between_state_and_match_resumes_the_seat)
{
    start_client(usual_client(), WELCOME "OK PLAY tag=PLAY\nSTATE waiting\nSTATE seated\n");
    client_disconnected(&client, "cut");
    reconnect();
    assert_matches(client_said(), "RESUME 2 abc*");
}

TEST(a_watcher_moves_on_although_its_choice_ended_first)
{
    start_client(watcher_of((struct name){0}),
                 WELCOME "OK WATCH tag=WATCH\nSTATE watching\n" WATCHED);
    server_says(OVER);
    wait_in_touch(10 * SECOND);
    server_says(LISTED);
    assert_matches(client_said(), "LIST*WATCH 9*");
    server_says(NO_RACE);
    wait_in_touch(10 * SECOND);
    assert_matches(client_said(), "LIST*");
}

TEST(a_refused_next_race_keeps_the_watched_room)
{
    start_client(watcher_of((struct name){.text = "den"}),
                 WELCOME "OK WATCH tag=WATCH\nSTATE watching room=den\n" WATCHED);
    client_ask(&client, INTENT_LIST);
    server_says(LISTED);
    server_says(NO_RACE);
    client_said();
    server_says(OVER "LEFT\n");
    wait_in_touch(5 * SECOND);
    assert_matches(client_said(), "WATCH room=den*");
}

TEST(an_ok_that_nobody_asked_for_leaves_the_race_alone)
{
    start_racing();
    server_says("OK PLAY\nOK LEAVE tag=LEAVE\nOK PLAY tag=PLAY\nOK WATCH tag=WATCH\n");
    assert_true(client_is_racing(&client) && client.scene.stage == STAGE_RUNNING);
}

TEST(a_refused_rematch_leaves_the_rivals_offer_standing)
{
    start_racing();
    server_says(OVER "OFFER\n");
    client_ask(&client, INTENT_REMATCH);
    server_says("ERR busy tag=AGAIN wait\n");
    assert_int_equal(client.scene.rematch, REMATCH_RIVAL_OFFERED);
    assert_matches(client.notice.text, "*wait*");
    assert_false(client_is_asking(&client));
}

TEST(the_terminals_lag_goes_on_ready_also_when_it_is_measured_late)
{
    start_client(usual_client(), WELCOME "OK PLAY tag=PLAY\nSTATE seated\n" MATCH);
    client_set_terminal_lag(&client, 80);
    client_set_terminal_lag(&client, 80);
    server_says(GO);
    client_set_terminal_lag(&client, 70);
    assert_string_equal(client_said(), "READY 7 lag=80\n");
}

TEST(between_the_races_of_a_series_the_seat_is_resumed_and_q_warns)
{
    start_racing();
    server_says("RESULT 1 exit 5 0 1 next=4000\nOFFER\n");
    client_ask_to_quit(&client);
    assert_false(client.done || client_is_free(&client));
    client_disconnected(&client, "cut");
    reconnect();
    assert_matches(client_said(), "RESUME 2 abc*");
    server_says("WELCOME 2 abc\nSTATE seated\n" MATCH "SERIES 0 conceded\nLEFT\n");
    assert_true(client.scene.stage == STAGE_OVER && client_is_free(&client));
    assert_int_equal(client.beeps, 1);
}

TEST(the_phase_follows_a_series_to_either_end)
{
    static const char *const ENDS[] = {"SERIES 0 conceded\n", "LEFT\n"};

    for (size_t i = 0; i < COUNT_OF(ENDS); i++) {
        start_racing();
        server_says("RESULT 1 exit 5 0 1 next=4000\n");
        assert_int_equal(client.location.phase, PHASE_BETWEEN_RACES);
        server_says("MATCH 8 0 ana bo size=19x10\n");
        assert_int_equal(client.location.phase, PHASE_RACING);
        server_says(GO "RESULT 0 exit 5 1 1 next=4000\n");
        server_says(ENDS[i]);
        assert_int_equal(client.location.phase, PHASE_AT_RESULT);
    }
}

TEST(joining_the_arena_from_a_warm_ups_result_is_not_taken_for_a_race)
{
    start_client(usual_client(), WELCOME "OK PLAY tag=PLAY\nSTATE seated queue=1\n"
                                         "MATCH 7 0 ana easy-bot size=19x10 bot=easy\n" GO
                                         "RESULT 1 idle 900 0 1\nSTATE idle\n");
    assert_int_equal(client.location.phase, PHASE_IDLE);
}

TEST(a_bot_or_a_race_to_watch_is_never_asked_for_at_the_cost_of_a_match)
{
    start_client(usual_client(), WELCOME "OK PLAY tag=PLAY\nSTATE idle\n");
    client_ask(&client, INTENT_BOT);
    server_says("ERR busy tag=PLAY wait\n");
    client_ask(&client, INTENT_WATCH);
    assert_string_equal(client_said(),
                        "PLAY bot=normal trial=1 queue=1 tag=PLAY\nWATCH queue=1 tag=WATCH\n");
}

static void lose_to_bot_with_fog(void)
{
    start_client(usual_client(), WELCOME "OK PLAY tag=PLAY\nSTATE idle\n");
    rules_set(&client.choices.rules, RULE_FOG, "0");
    client_ask(&client, INTENT_BOT);
    server_says("OK PLAY tag=PLAY\nSTATE seated\nMATCH 7 0 ana normal-bot size=19x10 bot=normal\n");
    server_says(GO "RESULT 1 forfeit 900 0 1\n");
    client_said();
}

static void assert_next_bot_is(const char *line)
{
    client_ask(&client, INTENT_BOT);
    assert_matches(client_said(), line);
}

TEST(the_same_bot_again_is_a_rematch_which_keeps_the_tally)
{
    lose_to_bot_with_fog();
    assert_next_bot_is("AGAIN *");

    lose_to_bot_with_fog();
    client.choices.level = BOT_EASY;
    assert_next_bot_is("PLAY bot=easy *");

    lose_to_bot_with_fog();
    client.choices.rules = rules_default(); /* the fog is now left to the server */
    assert_next_bot_is("PLAY bot=normal trial=1 *");

    lose_to_bot_with_fog();
    rules_set(&client.choices.rules, RULE_FOG, "2");
    assert_next_bot_is("PLAY bot=normal fog=2 *");
    server_says("ERR busy tag=PLAY wait\n");
    assert_next_bot_is("PLAY bot=normal fog=2 *");
}

TEST(a_new_connection_joins_the_queue_only_for_one_who_still_wants_it)
{
    static const struct {
        const char *place;
        enum intent unanswered;
        const char *request;
    } CASES[] = {
        {"STATE waiting\n", INTENT_NONE, "PLAY tag=PLAY\n"},
        {"STATE waiting\n", INTENT_BOT, "PLAY hold=1 tag=PLAY\n"},
        {"STATE waiting\n", INTENT_LEAVE, "LEAVE tag=LEAVE\n"},
        {"STATE idle\n", INTENT_NONE, ""},
    };

    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        start_client(usual_client(), WELCOME IN_QUEUE);
        server_says(CASES[i].place);
        client_ask(&client, CASES[i].unanswered);
        client_disconnected(&client, "cut");
        reconnect();
        client_said();
        server_says(WELCOME);
        assert_string_equal(client_said(), CASES[i].request);
    }
}

TEST(keys_bring_an_idle_player_back_into_the_arena_with_one_request)
{
    start_client(usual_client(), WELCOME IN_QUEUE "ARENA running id=1 you=paused\n");
    client_touch(&client);
    assert_string_equal(client_said(), "");
    server_says("ARENA running id=1 you=idle\n");
    client_touch(&client);
    client_touch(&client);
    assert_string_equal(client_said(), "ARENA join tag=ARENA\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_request_is_tagged_and_the_place_is_the_servers_word),
        cmocka_unit_test(each_answer_goes_to_its_own_request),
        cmocka_unit_test(an_unsent_request_does_not_break_the_match_that_came_first),
        cmocka_unit_test(a_cut_between_state_and_match_resumes_the_seat),
        cmocka_unit_test(a_watcher_moves_on_although_its_choice_ended_first),
        cmocka_unit_test(a_refused_next_race_keeps_the_watched_room),
        cmocka_unit_test(an_ok_that_nobody_asked_for_leaves_the_race_alone),
        cmocka_unit_test(a_refused_rematch_leaves_the_rivals_offer_standing),
        cmocka_unit_test(the_terminals_lag_goes_on_ready_also_when_it_is_measured_late),
        cmocka_unit_test(between_the_races_of_a_series_the_seat_is_resumed_and_q_warns),
        cmocka_unit_test(the_phase_follows_a_series_to_either_end),
        cmocka_unit_test(joining_the_arena_from_a_warm_ups_result_is_not_taken_for_a_race),
        cmocka_unit_test(a_bot_or_a_race_to_watch_is_never_asked_for_at_the_cost_of_a_match),
        cmocka_unit_test(the_same_bot_again_is_a_rematch_which_keeps_the_tally),
        cmocka_unit_test(a_new_connection_joins_the_queue_only_for_one_who_still_wants_it),
        cmocka_unit_test(keys_bring_an_idle_player_back_into_the_arena_with_one_request),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
