/* Recorded runs on the player's screens: the menu's row, the race, its result, and the news. */
#include "support/ui_test.h"

#define DOWN "\033[B"
#define LEFT "\033[D"
#define RIGHT "\033[C"

/* At 22:00 by the server's clock. */
#define ARRIVED                                                                                    \
    "WELCOME 2 abc timeout=15000 grace=10000 person=2\nSTATE idle\n"                               \
    "DAILY 2026-03-14 mode=classic left=7200000 finishers=0\n"
#define RAN " ran=2026-03-14T18:30:00.000Z"
#define BOS_RUN "RUNS next=bo" RAN "\n"
#define NEWS                                                                                       \
    "NEWS won dee at=2026-03-14T21:00:00.000Z\n"                                                   \
    "NEWS lost cy at=2026-03-14T20:00:00.000Z margin=400 retry=12\n"                               \
    "NEWS lost eve at=2026-03-12T20:00:00.000Z margin=1500\n"
#define RUN_MATCH(seat)                                                                            \
    "MATCH 7 " seat " ana bo size=2x2 countdown=3000 pace=30 bot=ghost trial=1" RAN
#define SEATED "OK PLAY tag=PLAY\nSTATE seated\n" RUN_MATCH("0")
#define TINY_GO "GO 1 4a0079f8\n"
#define LOSS                                                                                       \
    "AT 1 0 1 1 100\nAT 1 1 1 2 500\nAT 0 0 1 1 600\nAT 0 1 1 2 900\nRESULT 1 exit 900 0 1\n"
#define ASKS_FOR_RUN "PLAY queue=1 run=1 tag=PLAY\n"
#define ASKS_FOR_BOT "PLAY bot=normal trial=1 queue=1 tag=PLAY\n"

/* What the client says in answer. */
static const char *press(const char *keys)
{
    picture(80, 24);
    time_passes(SECOND);
    client_said();
    ui_update(ui, client.now);
    for (; *keys; keys++) {
        const struct key key = keys_feed(&reader, *keys, keys[1] == '\0', client.now);
        if (key.kind != KEY_IS_NOTHING)
            ui_key(ui, &key);
    }
    return client_said();
}

static void arrive(const char *lines)
{
    struct client_config config = usual_client();

    config.intent = INTENT_NONE;
    start_game(config, ARRIVED);
    server_says(lines);
}

static void lose_to_bo(const char *then)
{
    arrive(BOS_RUN);
    press("\r");
    server_says(SEATED "\n" TINY_GO LOSS);
    server_says(then);
}

TEST(the_first_row_is_a_person_or_else_a_run_or_else_a_bot)
{
    arrive(BOS_RUN);
    assert_matches(picture(80, 24), "*> Race bo's run  from 3 hours ago*Race a bot*");
    server_says("LOBBY waiting=1 races=0 rival=cy\n");
    assert_matches(picture(80, 24), "*> Race cy *Race bo's run*");

    arrive(BOS_RUN);
    assert_string_equal(press("\r"), ASKS_FOR_RUN);
    arrive(BOS_RUN "RUNS\n");
    assert_null(strstr(picture(80, 24), "'s run"));
    assert_string_equal(press("\r"), ASKS_FOR_BOT);
}

TEST(enter_races_a_bot_if_the_last_run_has_just_gone)
{
    arrive(BOS_RUN);
    press("\r");
    server_says("ERR run tag=PLAY :no run is left\n");
    assert_string_equal(client_said(), ASKS_FOR_BOT);
}

TEST(a_run_is_never_shown_as_a_person_who_is_here)
{
    arrive(BOS_RUN "PAGE people 0 0 0\n");
    picture(80, 24);
    server_says("PAGE people 0 2 2\nPERSON 2 ana idle 0 0 free=1\n"
                "PERSON 3 cy racing 0 0 rival=bo race=9" RAN "\n");
    assert_matches(picture(80, 24), "*cy * racing a run *");
    press("\r");
    server_says(SEATED "\n");
    assert_matches(picture(80, 24), "*vs  bo, 3 hours ago*Starting in*");
    assert_null(strstr(picture(80, 24), "to beat"));
    server_says(TINY_GO);
    assert_matches(picture(80, 24), "*vs  bo, 3 hours ago*");
    assert_matches(picture(30, 12), "*bo, 3 hours ago*");
    server_says(LOSS);
    assert_matches(picture(80, 24), "*bo, 3 hours ago*0.40 s behind bo's run*");
    assert_string_equal(client.exit_message, "You got out in 0.90 s, 0.40 s behind bo's run");

    REQUIRE(ui_open_replay(ui, &client.finished));
    assert_matches(picture(80, 24), "*vs  bo's run*");

    arrive("STATE watching\n" RUN_MATCH("-") "\n" TINY_GO);
    assert_matches(picture(80, 24), "*ana  vs  bo, 3 hours ago*");
}

TEST(enter_at_the_result_goes_on_to_the_next_run_and_then_to_a_bot)
{
    lose_to_bo("RUNS next=cy" RAN "\n");
    assert_matches(picture(80, 24), "*enter race cy's run * r practise*");
    assert_string_equal(press("\r"), ASKS_FOR_RUN);

    lose_to_bo("RUNS\n");
    assert_matches(picture(80, 24), "*enter race a bot*");
    assert_string_equal(press("\r"), ASKS_FOR_BOT);

    lose_to_bo("RUNS\n");
    assert_string_equal(press("r"), "AGAIN tag=AGAIN\n");
    server_says("OK AGAIN tag=AGAIN\n" RUN_MATCH("0") " chosen=1\n");
    assert_matches(picture(80, 24), "*, as practice*");
}

TEST(the_news_is_listed_and_a_defeat_can_be_raced)
{
    arrive(BOS_RUN NEWS "NEWS won fay at=2026-03-11T20:00:00.000Z\n");
    assert_matches(picture(80, 24), "*Your runs * 1 hour ago*Your run beat dee *"
                                    "cy beat your run by 0.40 s*eve beat your run by 1.50 s*");
    assert_null(strstr(picture(80, 24), "fay"));
    press(RIGHT);
    assert_matches(picture(80, 24), "*2 hours ago*> cy beat your run*enter race their run*");
    press(LEFT);
    assert_matches(picture(80, 24), "*> Race bo's run*");

    client_said();
    choose("cy beat");
    assert_string_equal(client_said(), "PLAY queue=1 retry=12 tag=PLAY\n");
    server_says("ERR run tag=PLAY :that run is no longer kept\n");
    assert_string_equal(client_said(), "");
    assert_matches(picture(80, 24), "*That run is no longer kept*");
    server_says(BOS_RUN);
    assert_null(strstr(picture(80, 24), "Your runs"));
    assert_matches(picture(80, 24), "*> Race bo's run*");
}

TEST(a_narrow_window_stacks_the_news_or_shows_it_when_selected)
{
    arrive(BOS_RUN NEWS);
    assert_matches(picture(50, 24), "*Race bo's run*Settings*cy beat your run by 0.40 s*");
    assert_null(strstr(picture(30, 6), "Your runs"));
    press(RIGHT);
    assert_matches(picture(30, 6), "*> cy beat your run *");
    assert_matches(picture(80, 6), "*> cy beat your run by*");
}

TEST(a_long_name_gives_way_to_the_outcome)
{
    arrive("RUNS next=Bartholomew_1234" RAN "\n"
           "NEWS lost Bartholomew_1234 at=2026-03-14T20:00:00.000Z margin=400\n");
    assert_matches(picture(80, 24), "*Race Bartholomew_1234's run *Barthol*.. beat your run *");
}

TEST(an_age_is_in_whole_units_and_says_how_long_it_holds)
{
    static const struct {
        millis span, holds_for;
        const char *text;
    } AGES[] = {{-SECOND, MINUTE + SECOND, "a moment ago"},
                {MINUTE, MINUTE, "1 minute ago"},
                {HOUR - 1, 1, "59 minutes ago"},
                {DAY - 1, 1, "23 hours ago"},
                {2 * DAY + HOUR, 23 * HOUR, "2 days ago"}};

    for (size_t i = 0; i < COUNT_OF(AGES); i++) {
        assert_string_equal(outcome_age(AGES[i].span).text, AGES[i].text);
        assert_int_equal(outcome_age(AGES[i].span).holds_for, AGES[i].holds_for);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(the_first_row_is_a_person_or_else_a_run_or_else_a_bot),
        UI_TEST(enter_races_a_bot_if_the_last_run_has_just_gone),
        UI_TEST(a_run_is_never_shown_as_a_person_who_is_here),
        UI_TEST(enter_at_the_result_goes_on_to_the_next_run_and_then_to_a_bot),
        UI_TEST(the_news_is_listed_and_a_defeat_can_be_raced),
        UI_TEST(a_narrow_window_stacks_the_news_or_shows_it_when_selected),
        UI_TEST(a_long_name_gives_way_to_the_outcome),
        UI_TEST(an_age_is_in_whole_units_and_says_how_long_it_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
