/* The menu on a server and the keys of a result: arrows, Enter and Esc reach everything. */
#include "amazeng/home.h"
#include "support/ui_test.h"

#define UP "\033[A"
#define DOWN "\033[B"
#define LEFT "\033[D"
#define RIGHT "\033[C"
#define ESC "\033"

#define ARRIVED "WELCOME 2 abc timeout=15000 grace=10000 person=2\nSTATE idle\n"
#define WAITING ARRIVED "OK PLAY tag=PLAY\nSTATE waiting\n"
#define RACING WAITING "STATE seated\n" MATCH GO
#define AT_RESULT RACING "RESULT 1 forfeit 5 0 1\n"
#define CHALLENGED "CHALLENGE open from 5 di mode=glide first-to=3 left=30000\n"
#define ARENA(part) "ARENA running id=1 left=90000 length=300000 by=di players=3 " part "\n"

/* As a terminal sends them: an ESC comes alone only if it is the last. */
static void press(const char *bytes)
{
    ui_update(ui, client.now);
    for (; *bytes; bytes++) {
        const struct key key = keys_feed(&reader, *bytes, bytes[1] == '\0', client.now);
        if (key.kind != KEY_IS_NOTHING)
            ui_key(ui, &key);
    }
    if (bytes[-1] == '\033')
        reader = (struct key_reader){0};
}

static void start_after_a_pause(const char *lines)
{
    start_game(usual_client(), lines);
    picture(80, 24);
    time_passes(SECOND);
    client_said();
}

static void start_in_menu(void)
{
    start_after_a_pause(WAITING);
    server_says("PAGE people 0 3 3\nPERSON 2 ana waiting 0 0 free=1\n"
                "PERSON 3 bo racing 4 0 rival=cy race=9\nPERSON 5 di idle 0 0 free=1\n");
}

TEST(enter_on_arrival_races_a_bot_and_keeps_the_place)
{
    start_in_menu();
    press("\r");
    assert_string_equal(client_said(), "PLAY bot=normal trial=1 queue=1 tag=PLAY\n");
}

TEST(the_bot_race_has_the_level_and_rules_that_were_picked)
{
    start_in_menu();
    assert_matches(picture(80, 24), "*Race a bot     normal   *"); /* the rest is the server's */
    choose("Race options");
    press(LEFT LEFT DOWN LEFT DOWN LEFT);
    press(ESC);
    press("\033[5~\033[5~\r");
    assert_matches(client_said(), "PLAY *bot=expert*");
    assert_matches(picture(80, 24), "*Race a bot *expert, glide, large*");
}

TEST(race_anyone_steps_out_and_back_in)
{
    start_in_menu();
    time_passes(6 * SECOND);
    client_said();
    assert_matches(picture(80, 24), "*Race anyone *in the queue, 0:07*");
    choose("Race anyone");
    assert_matches(client_said(), "LEAVE *");
    server_says("OK LEAVE tag=LEAVE\nSTATE idle\n");
    time_passes(3 * SECOND);
    client_said();
    assert_matches(picture(80, 24), "*> Race anyone *not in the queue  *");
    press("\r");
    assert_string_equal(client_said(), "PLAY tag=PLAY\n");
}

TEST(a_rule_can_be_typed_and_left_to_the_server_again)
{
    start_in_menu();
    choose("Race options");
    press(DOWN LEFT);
    choose("Size");
    press("1x1\r");
    assert_matches(picture(36, 6), "*size  1x1*size must be*");
    press("\0255 x 4\r");
    assert_matches(picture(80, 24), "*Mode *glide*> Size *< 5x4 >*First to *the server's*");
    press("\r\025\r" UP RIGHT);
    assert_matches(picture(80, 24), "*> Mode *< the server's >*Size *the server's*");
    assert_true(client.choices.rules.given == 0 && client.choices.rules.mode == MODE_CLASSIC);
}

TEST(the_bot_row_names_the_servers_mode_and_no_size)
{
    start_after_a_pause(WAITING "DAILY 2026-03-14 mode=glide left=9000000 finishers=0\n");
    assert_matches(picture(80, 24), "*Race a bot     normal, glide   *");
}

TEST(a_challenge_starts_from_the_race_options_and_leaves_them_alone)
{
    start_in_menu();
    rules_set(&client.choices.rules, RULE_MODE, "glide");
    choose("di");
    press(DOWN LEFT "\r");
    assert_matches(client_said(), "CHALLENGE 5 mode=glide first-to=9 *");
    assert_false(rules_has(&client.choices.rules, RULE_FIRST_TO));
}

TEST(the_list_at_a_result_closes_when_the_result_has_gone)
{
    start_after_a_pause(AT_RESULT);
    press(DOWN);
    assert_matches(picture(80, 24), "*What next*");
    client_ask(&client, INTENT_LEAVE);
    server_says("OK LEAVE tag=LEAVE\nSTATE idle\n");
    assert_null(strstr(picture(80, 24), "What next"));
}

TEST(a_room_has_a_clock_of_its_own_and_the_rules_of_race_options)
{
    start_in_menu();
    choose("Race options");
    press(DOWN LEFT DOWN RIGHT DOWN RIGHT RIGHT DOWN LEFT DOWN LEFT DOWN LEFT DOWN "\r77\r");
    press(ESC);
    press(UP UP UP "\r");
    press("den\r");
    assert_matches(client_said(), "PLAY room=den size=11x6 maze=wilson loops=50 fog=4 seed=77 "
                                  "mode=glide first-to=2 *");
    server_says("OK PLAY tag=PLAY\nSTATE waiting room=den\n");
    assert_matches(picture(80, 24), "*not in the queue*in room den, 0:00*");
}

TEST(down_at_a_result_offers_a_running_arena_first)
{
    start_after_a_pause(AT_RESULT ARENA("you=out"));
    press(DOWN "\r");
    assert_matches(client_said(), "ARENA join *");
}

TEST(enter_at_the_podium_leaves_the_last_result)
{
    start_after_a_pause(AT_RESULT ARENA("you=in"));
    server_says("ARENA over id=1 you=in first=bo first-points=2\n");
    time_passes(4 * SECOND);
    assert_matches(picture(80, 24), "*bo wins the arena*");
    press("\r");
    assert_matches(client_said(), "*LEAVE *");
}

TEST(one_who_was_put_out_of_the_queue_is_one_key_from_it)
{
    start_in_menu();
    wait_in_touch(CLIENT_IDLE_MINUTES * MINUTE);
    server_says("OK LEAVE tag=LEAVE\nSTATE idle\n");
    assert_matches(picture(80, 24), "*> Race anyone*You stepped out*enter join the queue*");
}

TEST(the_arena_row_starts_joins_and_sits_out)
{
    start_in_menu();
    choose("Arena");
    choose("20 minutes");
    assert_matches(client_said(), "ARENA join length=1200000 *");

    start_in_menu();
    server_says(ARENA("you=out"));
    choose("Arena");
    assert_matches(client_said(), "ARENA join tag*");
    server_says("OK ARENA tag=ARENA\n" ARENA("you=in"));
    press("\r");
    assert_matches(client_said(), "ARENA pause *");
    server_says(ARENA("you=in starter=1"));
    press("\r");
    choose("End it now");
    assert_matches(client_said(), "ARENA end *");
}

TEST(enter_on_a_person_watches_challenges_or_withdraws)
{
    start_in_menu();
    choose("di");
    press(RIGHT DOWN RIGHT "\r");
    assert_matches(client_said(), "CHALLENGE 5 mode=glide first-to=2 *");
    server_says("CHALLENGE open to 5 di mode=glide first-to=2 left=30000\n");
    press("\r");
    assert_matches(client_said(), "WITHDRAW*");
    press(UP "\r");
    assert_matches(client_said(), "WATCH 9 *");

    start_in_menu();
    server_says("PAGE people 0 2 2\nPERSON 2 ana waiting 0 0\n"
                "PERSON 3 bo racing 0 0 rival=bot race=9 free=1\n");
    press(RIGHT "\r");
    choose("watch");
    assert_matches(client_said(), "WATCH 9 *");
}

TEST(the_selection_is_in_view_at_every_size)
{
    for (int width = 24; width <= 130; width += 7) {
        for (int height = 4; height <= 40; height += 3) {
            start_in_menu();
            for (int row = 0; row < 14; row++) {
                assert_matches(picture(width, height), "*| > *[?] help*");
                press(DOWN);
            }
        }
    }
}

TEST(the_challenge_box_takes_no_key_that_was_meant_for_something_else)
{
    static const char *const STRAYS[] = {"\r", "y", "n", "q", ESC, DOWN "\r"};

    for (size_t i = 0; i < COUNT_OF(STRAYS); i++) {
        start_in_menu();
        server_says(CHALLENGED);
        assert_matches(picture(80, 24), "*A challenge*di challenges you: glide, first to 3*");
        for (int repeats = 0; repeats < 6; repeats++) {
            time_passes(660); /* the longest usual wait before a key repeats */
            press(STRAYS[i]);
        }
        assert_null(strstr(client_said(), "tag="));
        assert_false(client.done);
        time_passes(SECOND);
        press("\r");
        assert_matches(client_said(), "*ACCEPT 5 *");
    }
}

TEST(the_challenge_box_waits_for_typing_and_for_a_race)
{
    start_in_menu();
    choose("Meet a friend");
    server_says(CHALLENGED);
    time_passes(2 * SECOND);
    press("yn");
    assert_matches(picture(80, 24), "*room *yn*di challenges you*");
    press(ESC);
    press(ESC);
    assert_string_equal(client_said(), "");
    time_passes(SECOND);
    choose("Decline");
    assert_matches(client_said(), "DECLINE 5 *");
    server_says("CHALLENGE declined from 5 di\n");
    assert_null(strstr(picture(80, 24), "A challenge"));

    start_after_a_pause(RACING CHALLENGED);
    assert_matches(picture(80, 24), "*@*di challenges you*y accept*");
    assert_null(strstr(picture(80, 24), "A challenge"));
}

TEST(enter_at_a_result_does_what_most_want)
{
    static const char *const CASES[][2] = {
        {AT_RESULT, "PLAY tag=PLAY\n"},
        {AT_RESULT "OFFER\n", "AGAIN tag=AGAIN\n"},
        {WAITING "STATE seated queue=1\nMATCH 7 0 ana bot size=19x10 bot=normal\n" GO
                 "RESULT 1 forfeit 5 0 1\n",
         "PLAY bot=normal trial=1 queue=1 tag=PLAY\n"},
    };

    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        start_after_a_pause(CASES[i][0]);
        press("\r");
        assert_string_equal(client_said(), CASES[i][1]);
    }
}

TEST(down_at_a_result_reaches_its_other_choices)
{
    static const char *const CASES[][2] = {
        {"rematch", "AGAIN *"}, {"new rival", "PLAY *"}, {"watch", "WATCH *"}, {"menu", "LEAVE*"}};

    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        start_after_a_pause(AT_RESULT "OFFER\n");
        choose(CASES[i][0]);
        assert_matches(client_said(), CASES[i][1]);
    }
    start_after_a_pause(AT_RESULT);
    choose("say");
    choose("one more");
    assert_matches(client_said(), "SAY more *");
}

TEST(a_held_arrow_leaves_a_result_alone_for_as_long_as_it_is_held)
{
    start_game(usual_client(), AT_RESULT);
    picture(80, 24);
    time_passes(660);
    for (int repeats = 0; repeats < 100; repeats++) {
        type(DOWN); /* a byte at a time, so that each begins as an Esc */
        time_passes(33);
    }
    assert_matches(picture(80, 24), "*You lost*down more*");
    assert_null(strstr(client_said(), "LEAVE"));
}

TEST(esc_goes_from_a_result_to_the_menu_and_then_asks_before_leaving)
{
    start_after_a_pause(AT_RESULT);
    press(ESC);
    assert_matches(client_said(), "LEAVE *");
    server_says("OK LEAVE tag=LEAVE\nSTATE idle\n");
    assert_matches(picture(80, 24), "*> Race a bot*");
    for (int i = 0; i < 5; i++)
        press(ESC);
    assert_false(client.done);
    choose("Yes, leave");
    assert_true(client.done);
}

TEST(esc_from_a_result_does_not_sit_out_of_an_arena)
{
    start_after_a_pause(AT_RESULT ARENA("you=in"));
    press(ESC);
    assert_matches(picture(80, 24), "*Arena *you are in*waiting for your next rival*esc back*");
    assert_null(strstr(client_said(), "LEAVE"));
}

TEST(esc_in_a_race_only_asks_and_the_race_goes_on)
{
    start_after_a_pause(RACING);
    press("\r");
    for (int i = 0; i < 3; i++)
        press(ESC);
    assert_matches(picture(80, 24), "*@*enter forfeits*");
    assert_string_equal(client_said(), "");

    type(RIGHT "\r");
    assert_matches(client_said(), "M*");
    assert_false(client_is_asking(&client) || client.done);

    press(ESC);
    press("\r");
    assert_matches(client_said(), "LEAVE *");
}

/* Answers each request for rows of a table in which ana has that place. Returns how many came. */
static int serve_table(uint32_t total, uint32_t own)
{
    int pages = 0;

    for (picture(80, 24); strstr(client_said(), "SHOW"); picture(80, 24), pages++) {
        const uint32_t from = client.club.wanted.from;
        const uint32_t count = fewer(CLUB_PAGE_ROWS, total - from);
        char line[LINE_MAX_BYTES];

        text_format(line, sizeof line, "PAGE %s %u %u %u\n",
                    client.club.wanted.list == LIST_TONIGHT ? "tonight" : "all-time", from, count,
                    total);
        server_says(line);
        for (uint32_t rank = from + 1; rank <= from + count; rank++) {
            text_format(line, sizeof line, "ROW %u %s\n", rank,
                        rank == own ? "ana 1 0 0 you=1" : "bo 1 0 0");
            server_says(line);
        }
    }
    return pages;
}

TEST(scores_open_at_your_own_row)
{
    static const uint32_t PLACES[] = {1, 20, 60, 61, 333, 500};

    for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
        char row[32];
        start_in_menu();
        choose("Scores");
        serve_table(500, PLACES[i]);
        text_format(row, sizeof row, "* %u ana (you) *", PLACES[i]);
        assert_matches(picture(80, 24), row);
    }
    press(RIGHT);
    serve_table(200, 150);
    assert_matches(picture(80, 24), "*rating*150 ana (you) *");
}

TEST(scores_open_at_the_top_for_one_who_is_not_found_soon)
{
    start_in_menu();
    choose("Scores");
    assert_in_range(serve_table(100000, 99999), 100, 101);
    assert_matches(picture(80, 24), "* 1 bo *1 to 13 of 100000*");
}

static bool refuse_bo(void *saves, enum setting setting, const char *value,
                      char message[HOME_TEXT_SIZE])
{
    const bool is_taken = setting == SETTING_NAME && strcmp(value, "bo") == 0;

    *(int *)saves += !is_taken;
    text_format(message, HOME_TEXT_SIZE, "%s", is_taken ? "That name is taken." : "");
    return !is_taken;
}

TEST(a_new_name_is_saved_and_takes_effect_unless_it_is_refused)
{
    static int saves;
    static struct preferences preferences = {
        .overridden_by[SETTING_NAME] = "--name", .save = refuse_bo, .context = &saves};

    options.preferences = &preferences;
    start_in_menu();
    choose("Settings");
    press("\r\025bo\r");
    assert_matches(picture(80, 24), "*That name is taken.*");
    assert_string_equal(client.choices.name.text, "ana");
    press("\025who??\r");
    assert_int_equal(saves, 1);
    client_tick(&client);
    reconnect();
    server_says(ARRIVED);
    assert_matches(client_said(), "HELLO 2 who[?]*\nPLAY *");
    assert_matches(picture(80, 24), "*Settings*> Name *who[?]*");
}

TEST(the_settings_of_a_guest_last_for_the_visit)
{
    options.ascii = true;
    start_in_menu();
    choose("Settings");
    choose("View");
    choose("ASCII");
    assert_true(ui_options(ui)->layout == LAYOUT_SPLIT && !ui_options(ui)->ascii);
    assert_matches(picture(80, 24), "*View *a board each*last for this visit*");
    assert_string_equal(client_said(), "");
}

TEST(your_own_name_is_whole_in_the_list_of_people)
{
    start_in_menu();
    server_says("PAGE people 0 2 2\nPERSON 2 Strawberry waiting 0 0\nPERSON 3 bo idle 0 0\n");
    assert_matches(picture(80, 24), "*|   Strawberry (you) waiting *0-0 |*");
    server_says(
        "PAGE people 0 2 2\nPERSON 2 Strawberry_field waiting 10 9\nPERSON 3 bo idle 0 0\n");
    assert_matches(picture(80, 24), "*|   Strawberry_field (you)  10-9 |*");
}

TEST(what_next_has_five_rows)
{
    static const char *const CASES[][2] = {
        {AT_RESULT, "*> rematch*|   new rival*|   say*|   menu*|   watch*"},
        {AT_RESULT ARENA("you=out"),
         "*> join the arena*|   rematch*|   new rival*|   say*|   menu*"}};

    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        start_after_a_pause(CASES[i][0]);
        press(DOWN);
        assert_matches(picture(80, 24), CASES[i][1]);
        press(DOWN DOWN DOWN DOWN DOWN);
        assert_matches(picture(80, 24), CASES[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(enter_on_arrival_races_a_bot_and_keeps_the_place),
        UI_TEST(the_bot_race_has_the_level_and_rules_that_were_picked),
        UI_TEST(race_anyone_steps_out_and_back_in),
        UI_TEST(a_rule_can_be_typed_and_left_to_the_server_again),
        UI_TEST(the_bot_row_names_the_servers_mode_and_no_size),
        UI_TEST(a_challenge_starts_from_the_race_options_and_leaves_them_alone),
        UI_TEST(the_list_at_a_result_closes_when_the_result_has_gone),
        UI_TEST(a_room_has_a_clock_of_its_own_and_the_rules_of_race_options),
        UI_TEST(down_at_a_result_offers_a_running_arena_first),
        UI_TEST(enter_at_the_podium_leaves_the_last_result),
        UI_TEST(one_who_was_put_out_of_the_queue_is_one_key_from_it),
        UI_TEST(the_arena_row_starts_joins_and_sits_out),
        UI_TEST(enter_on_a_person_watches_challenges_or_withdraws),
        UI_TEST(the_selection_is_in_view_at_every_size),
        UI_TEST(the_challenge_box_takes_no_key_that_was_meant_for_something_else),
        UI_TEST(the_challenge_box_waits_for_typing_and_for_a_race),
        UI_TEST(enter_at_a_result_does_what_most_want),
        UI_TEST(down_at_a_result_reaches_its_other_choices),
        UI_TEST(a_held_arrow_leaves_a_result_alone_for_as_long_as_it_is_held),
        UI_TEST(esc_goes_from_a_result_to_the_menu_and_then_asks_before_leaving),
        UI_TEST(esc_from_a_result_does_not_sit_out_of_an_arena),
        UI_TEST(esc_in_a_race_only_asks_and_the_race_goes_on),
        UI_TEST(scores_open_at_your_own_row),
        UI_TEST(scores_open_at_the_top_for_one_who_is_not_found_soon),
        UI_TEST(a_new_name_is_saved_and_takes_effect_unless_it_is_refused),
        UI_TEST(the_settings_of_a_guest_last_for_the_visit),
        UI_TEST(your_own_name_is_whole_in_the_list_of_people),
        UI_TEST(what_next_has_five_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
