/* A rival arrives while the player is on each screen in turn. The lobby, client and ui are real. */
#include "support/harness.h"
#include "support/ui_test.h"

#define RUN(...) SCRIPT(&harness, __VA_ARGS__)
#define ESC "\033"

static struct harness harness;

static int set_up(void **state)
{
    harness_open(&harness, harness_config());
    return set_up_ui(state);
}

static int tear_down(void **state)
{
    harness_close(&harness);
    return tear_down_ui(state);
}

/* Carries lines both ways until there are none. The player is the harness's caller a. */
static void exchange(void)
{
    struct buffer *heard = &harness_caller(&harness, 'a')->heard;

    do {
        client_set_time(&client, harness.now);
        client_receive(&client, buffer_bytes(heard));
        buffer_clear(heard);
        client_tick(&client);
        ui_update(ui, client.now);
        harness_send(&harness, 'a', bytes_of(client_said_in_full()));
    } while (heard->length > 0);
}

static void wait_seconds(int seconds)
{
    for (exchange(); seconds > 0; seconds--) {
        harness_wait(&harness, SECOND);
        exchange();
    }
}

static void arrive_as(struct client_config config)
{
    static struct client_config kept;

    kept = config;
    buffer_clear(&harness_caller(&harness, 'a')->heard);
    ui_free(ui);
    client_free(&client);
    client_start(&client, &kept, harness.now);
    ui = ui_new(&options, &client, client.now);
    REQUIRE(ui);
    client_connected(&client);
    wait_seconds(1);
}

static void press(const char *keys)
{
    type(keys);
    wait_seconds(2);
}

static bool shows(const char *text)
{
    return strstr(picture(80, 24), text) != NULL;
}

#define assert_shows(text)                                                                         \
    do {                                                                                           \
        if (!shows(text))                                                                          \
            fail_msg("no \"%s\" in:\n%s", text, picture(80, 24));                                  \
    } while (0)

static bool races_bo(void)
{
    return client_is_racing(&client) && client.scene.match.bot == BOT_NONE && shows("bo");
}

static const struct screen {
    const char *row;  /* of the menu; or NULL */
    const char *keys; /* typed after that */
    const char *sign; /* is on that screen alone */
    bool takes_text;
} SCREENS[] = {
    {"Race a bot", "", "your place is held", false},
    {"Today's maze", "", "your place is held", false},
    {"Meet a friend", "yes", "room  yes", true},
    {"Arena", "", "Start an arena", false},
    {"Scores", "", "All time", false},
    {"Your races", "", "Your races", false},
    {"Race options", "", "Race options -", false},
    {"Settings", "", "Settings -", false},
    {"Settings", "\ry", "anay", true},
    {NULL, "?", "Keys -", false},
    {NULL, ESC, "Leave the server?", false},
    {NULL, "t", "Waiting for a race to watch", false},
};

static void start_afresh(void)
{
    harness_close(&harness);
    harness_open(&harness, harness_config());
    offer_races(NULL, 0);
    arrive_as(usual_client());
}

static void open_screen(const struct screen *screen)
{
    if (screen->row)
        choose(screen->row);
    type(screen->keys);
}

static void finish_daily_try(void)
{
    const struct scene *scene = &client.scene;
    struct distance_map distances;

    press("y");
    assert_true(client_is_racing(&client) && client_is_at_daily(&client));
    maze_distances(scene->maze, &distances);
    while (client_is_racing(&client)) {
        client_move(&client, (struct move_input){
                                 .dir = maze_dir_to_exit(scene->maze, &distances, scene->guess)});
        wait_seconds(1);
    }
}

/* A race is told by its id, since the rival's line takes the place of its sign. */
static void check_undisturbed(const struct screen *screen, uint32_t race)
{
    assert_shows("bo wants a race");
    assert_int_equal(client.rivals_found, 0);
    if (client.scene.stage == STAGE_NONE)
        assert_shows(screen->sign);
    else
        assert_true(client.scene.stage == STAGE_RUNNING && client.scene.match.id == race);
    assert_true(shows("press y") != (screen->takes_text || client.scene.match.ranked));
    if (client.scene.match.ranked)
        finish_daily_try();
    press(screen->takes_text ? ESC "y" : "y");
    assert_true(races_bo());
}

TEST(a_rival_closes_no_screen_and_y_takes_the_race)
{
    for (const struct screen *screen = SCREENS; screen < SCREENS + COUNT_OF(SCREENS); screen++) {
        start_afresh();
        open_screen(screen);
        exchange();
        assert_shows(screen->sign);

        const uint32_t race = client.scene.match.id;
        RUN("b> HELLO 2 bo", "b> PLAY");
        wait_seconds(1);
        check_undisturbed(screen, race);
    }
}

TEST(nor_does_a_match_that_was_on_its_way)
{
    for (const struct screen *screen = SCREENS; screen < SCREENS + COUNT_OF(SCREENS); screen++) {
        start_afresh();
        RUN("b> HELLO 1 bo", "b< WELCOME *", "b> PLAY", "b< OK PLAY", "b< MATCH 1 *", "b> READY");
        open_screen(screen);
        wait_seconds(1);
        RUN("b< WAIT", "b.");
        check_undisturbed(screen, 2);
    }
}

TEST(esc_starts_no_race_and_the_rival_is_the_first_row)
{
    arrive_as(usual_client());
    press("\r");
    press("sd");
    RUN("b> HELLO 2 bo", "b> PLAY");
    wait_seconds(1);
    assert_shows("enter race bo");
    press(ESC);
    wait_seconds(30);
    assert_shows("> Race bo");
    assert_int_equal(client.rivals_found, 0);
    press("\r");
    assert_true(races_bo());
}

TEST(nor_does_it_when_the_player_has_yet_to_hear_of_the_rival)
{
    arrive_as(usual_client());
    press("?");
    RUN("b> HELLO 2 bo", "b> PLAY");
    press(ESC);
    assert_shows("> Race bo");
}

TEST(back_at_the_menu_alone_the_next_race_needs_no_key)
{
    arrive_as(usual_client());
    press("?");
    press(ESC);
    RUN("b> HELLO 2 bo", "b> PLAY");
    exchange();
    assert_true(races_bo());
}

TEST(one_who_waits_sees_that_the_other_has_been_told)
{
    RUN("b> HELLO 2 bo", "b> PLAY hold=1");
    arrive_as(usual_client());
    assert_shows("bo is here, and has been told");
    press("\r");
    assert_shows("bo wants a race, but is busy");
}

TEST(y_answers_a_challenge_first)
{
    arrive_as(usual_client());
    press("\r");
    RUN("b> HELLO 2 bo", "b> PLAY", "c> HELLO 2 cy", "c> CHALLENGE 1");
    wait_seconds(1);
    press("y");
    assert_string_equal(client.scene.match.names[SEAT_0].text, "cy");
}

TEST(a_lost_connection_loses_neither_the_race_nor_the_place)
{
    arrive_as(usual_client());
    choose("Today's maze");
    wait_seconds(1);
    RUN("ax", "b> HELLO 2 bo", "b> PLAY");
    client_disconnected(&client, "reset");
    reconnect();
    harness_wait(&harness, SECOND);
    wait_seconds(1);
    assert_true(client_is_at_daily(&client) && client.scene.stage == STAGE_RUNNING);
    assert_true(client.location.queue.joined && client.rivals_found == 0);
}

TEST(a_guest_who_names_no_room_lands_on_the_menu)
{
    struct client_config guest = usual_client();

    guest.guest = true;
    RUN("b> HELLO 2 bo", "b> PLAY", "c> HELLO 2 cy", "c> PLAY room=den");
    arrive_as(guest);
    assert_shows("> Race bo");
    assert_false(client.location.queue.joined);
    RUN("ax");
    guest.room = (struct name){.text = "den"};
    arrive_as(guest);
    assert_true(client_is_racing(&client));
}

TEST(a_guest_out_of_the_queue_is_told_of_a_rival_who_is_not_busy)
{
    struct client_config guest = usual_client();

    guest.guest = true;
    arrive_as(guest);
    press("\r");
    RUN("c> HELLO 2 cy", "c> PLAY hold=1");
    wait_seconds(2);
    assert_false(shows("wants a race"));
    RUN("b> HELLO 2 bo", "b> PLAY");
    wait_seconds(2);
    assert_shows("bo wants a race: press y");
    press("y");
    assert_true(races_bo());
}

TEST(p_steps_out_and_back_in)
{
    arrive_as(usual_client());
    press("p");
    assert_shows("not in the queue  ");
    press("p");
    assert_true(client.location.queue.joined);
}

TEST(a_latecomer_enters_the_arena_or_the_queue_if_it_refuses)
{
    struct client_config config = usual_client();
    struct lobby_config lobby = harness_config();

    lobby.rules = rules_default(); /* an arena needs a server without a seed */
    harness_close(&harness);
    harness_open(&harness, lobby);
    RUN("b> HELLO 2 bo", "b> ARENA join length=60000", "c> HELLO 2 cy", "c> PLAY");
    arrive_as(config);
    assert_true(client_is_in_arena(&client) && client.scene.match.arena == 1);
    RUN("a> QUIT", "ax");
    config.name = (struct name){.text = "bo"};
    arrive_as(config);
    assert_true(client_is_racing(&client) && client.scene.match.arena == 0);
}

static void lose_to_bo_in_a_room(void)
{
    struct client_config config = usual_client();

    config.room = (struct name){.text = "den"};
    RUN("b> HELLO 2 bo", "b> PLAY room=den");
    arrive_as(config);
    RUN("b> READY", "b> MOVE DR");
    wait_seconds(2);
    assert_int_equal(client.location.phase, PHASE_AT_RESULT);
}

TEST(a_friend_who_wants_another_race_in_the_room_is_the_first_row)
{
    lose_to_bo_in_a_room();
    press(ESC);
    RUN("c> HELLO 2 cy", "c> PLAY", "b> PLAY room=den");
    wait_seconds(2);
    assert_shows("> Race bo");
    press("\r");
    assert_true(races_bo());
}

TEST(nobody_else_in_that_room_is_told_of_nor_the_friend_in_another)
{
    lose_to_bo_in_a_room();
    press(ESC);
    RUN("b> PLAY room=attic", "c> HELLO 2 cy", "c> PLAY room=den");
    wait_seconds(2);
    assert_false(shows("wants a race"));
}

TEST(a_rematch_in_a_room_is_told_of_once)
{
    lose_to_bo_in_a_room();
    RUN("b> PLAY room=den");
    wait_seconds(2);
    assert_shows("bo wants a rematch");
    assert_false(shows("wants a race"));
}

#define HOLD_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOLD_TEST(a_rival_closes_no_screen_and_y_takes_the_race),
        HOLD_TEST(nor_does_a_match_that_was_on_its_way),
        HOLD_TEST(esc_starts_no_race_and_the_rival_is_the_first_row),
        HOLD_TEST(nor_does_it_when_the_player_has_yet_to_hear_of_the_rival),
        HOLD_TEST(back_at_the_menu_alone_the_next_race_needs_no_key),
        HOLD_TEST(one_who_waits_sees_that_the_other_has_been_told),
        HOLD_TEST(y_answers_a_challenge_first),
        HOLD_TEST(a_lost_connection_loses_neither_the_race_nor_the_place),
        HOLD_TEST(a_guest_who_names_no_room_lands_on_the_menu),
        HOLD_TEST(a_guest_out_of_the_queue_is_told_of_a_rival_who_is_not_busy),
        HOLD_TEST(p_steps_out_and_back_in),
        HOLD_TEST(a_latecomer_enters_the_arena_or_the_queue_if_it_refuses),
        HOLD_TEST(a_friend_who_wants_another_race_in_the_room_is_the_first_row),
        HOLD_TEST(nobody_else_in_that_room_is_told_of_nor_the_friend_in_another),
        HOLD_TEST(a_rematch_in_a_room_is_told_of_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
