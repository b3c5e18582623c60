/* The club on the client: keys go in, and lines and pictures come out. */
#include <string.h>

#include "amazeng/home.h"
#include "support/ui_test.h"
#include "ui/form.h"

#define ARRIVED "WELCOME 2 abc timeout=15000 grace=10000 person=2\nSTATE idle\n"
#define WAITING ARRIVED "OK PLAY tag=PLAY\nSTATE waiting\n"
#define AT_RESULT WAITING "STATE seated\n" MATCH GO "RESULT 1 forfeit 5 0 1\n"
#define ANA "PERSON 2 ana waiting 1 2 free=1\n"
#define BO "PERSON 3 bo racing 4 0 rival=cy race=9\n"
#define DI "PERSON 5 di idle 0 0 free=1\n"
#define CHALLENGED "CHALLENGE open from 5 di mode=glide first-to=3 left=30000\n"
#define ARENA(phase, rest)                                                                         \
    "ARENA " phase " id=1 left=90000 length=300000 by=di players=3 " rest "\n"

static void start_in_lobby(void)
{
    start_game(usual_client(), WAITING);
    picture(80, 24);
    assert_string_equal(client_said(), "SHOW people count=60 tag=SHOW\n");
    server_says("PAGE people 0 4 4\nPERSON 1 ana room 0 0 number=2\n" ANA BO DI);
}

TEST(the_lobby_lists_who_is_here)
{
    start_in_lobby();
    assert_matches(
        picture(80, 24),
        "*> Race a bot*ana (2) *in a room*Race anyone *in the queue, 0:00*ana (you) *waiting *1-2*"
        "bo *racing cy *4-0*di *idle*Waiting for an opponent*ssh -t play@there*");
}

TEST(the_selection_stays_on_its_person)
{
    start_in_lobby();
    type("dsss");
    server_says("PAGE people 0 3 3\n" ANA);
    assert_matches(picture(80, 24), "*4 here*> di *"); /* half a page is not shown */
    server_says(DI "PERSON 8 ed idle 0 0\n");
    assert_matches(picture(80, 24), "*3 here*> di *ed *");
}

TEST(a_refused_list_is_asked_for_again)
{
    start_game(usual_client(), WAITING);
    picture(80, 24);
    client_said();
    server_says("ERR busy tag=SHOW wait a moment\n");
    time_passes(SECOND - 1);
    assert_string_equal(client_said(), "");
    time_passes(1);
    assert_string_equal(client_said(), "SHOW people count=60 tag=SHOW\n");
    server_says("OK SHOW tag=SHOW\nPAGE people 0 2 2\n" ANA DI);
    time_passes(2 * SECOND);
    assert_null(strstr(client_said(), "SHOW"));
    assert_matches(picture(80, 24), "*2 here*di *idle*");
}

static void send_people(uint32_t from, uint32_t total)
{
    const uint32_t count = (uint32_t)earlier(CLUB_PAGE_ROWS, total - from);
    char line[LINE_MAX_BYTES];

    text_format(line, sizeof line, "PAGE people %u %u %u\n", from, count, total);
    server_says(line);
    for (uint32_t id = from + 10; id < from + 10 + count; id++) {
        text_format(line, sizeof line, "PERSON %u p%u idle 0 0\n", id, id);
        server_says(line);
    }
}

TEST(a_long_list_is_paged_as_the_selection_moves)
{
    start_game(usual_client(), WAITING);
    type("");
    for (int i = 0; i < 206; i++) {
        if (*client_said())
            send_people(client.club.wanted.from, 200);
        type("s");
    }
    assert_matches(picture(80, 24), "*200 here*> p209 *to 200 *");
}

TEST(a_list_is_sent_only_while_it_is_on_the_screen)
{
    start_in_lobby();
    type("\t");
    assert_matches(client_said(), "SHOW tonight *");
    type("\t");
    assert_matches(client_said(), "SHOW all-time *");
    server_says("PAGE all-time 0 2 2\nROW 1 bo 9 1 0 rating=1620\nROW 2 ana 1 2 1 rating=1488 "
                "provisional=1 you=1\n");
    assert_matches(picture(80, 24),
                   "*All time*rating*1 bo *9    1    0   1620 *2 ana (you) *1488[?]*Ties:*");
    server_says("STATE seated\n" MATCH);
    assert_matches(picture(80, 24), "*Starting in 3*");
    assert_matches(client_said(), "READY 7\nSHOW none *");
}

TEST(the_selected_person_is_watched_or_challenged)
{
    start_in_lobby();
    type("dssc");
    assert_string_equal(client_said(), "");
    type("t");
    assert_matches(client_said(), "WATCH 9 *queue=1*");
    type("scdsdd\r");
    assert_matches(client_said(), "*CHALLENGE 5 mode=glide first-to=3 tag=CHALLENGE\n*");
    server_says("ERR busy tag=CHALLENGE di is racing now\n");
    assert_matches(picture(80, 24), "*di is racing now*");
    server_says("CHALLENGE open to 5 di mode=glide first-to=3 left=30000\n");
    assert_matches(picture(80, 24),
                   "*You challenged di: glide, first to 3 (30 s)*enter withdraw   esc*");
    type("n");
    assert_matches(client_said(), "WITHDRAW*");
    server_says("CHALLENGE declined to 5 di mode=glide first-to=3\n");
    assert_matches(picture(80, 24), "*di declined your challenge*");
}

TEST(no_key_held_from_a_race_answers_a_challenge)
{
    start_game(usual_client(), AT_RESULT CHALLENGED);
    assert_int_equal(client.beeps, 2);
    assert_matches(picture(80, 24), "*di challenges you: glide, first to 3*Accept*Decline*");
    type("wasdhjklWASD 8426\033[A\033[B");
    assert_string_equal(client_said(), "");
    time_passes(SECOND);
    type("y");
    assert_matches(client_said(), "ACCEPT 5 *");
}

TEST(the_lobby_is_one_key_from_a_result_and_keeps_the_table)
{
    start_game(usual_client(), AT_RESULT);
    type("o");
    assert_string_equal(client_said(), "SHOW people count=60 tag=SHOW\n");
    type("\033");
    assert_matches(picture(80, 24), "*r rematch*");
    type("os\r");
    assert_matches(client_said(), "*PLAY tag=PLAY\n*");
    assert_null(strstr(picture(80, 24), "esc back"));
}

TEST(a_phrase_is_chosen_from_a_menu)
{
    start_game(usual_client(), AT_RESULT);
    type("gs\r");
    assert_matches(client_said(), "SAY praise *");
    server_says("SAID 1 more\n");
    assert_matches(picture(80, 24), "*bo: \"one more[?]\"*");
}

TEST(an_arena_invites_and_then_keeps_the_score_in_view)
{
    start_in_lobby();
    server_says(ARENA("running", "you=out"));
    assert_matches(picture(80, 24), "*di's arena: 1:30 left*i join the arena*");
    assert_string_equal(client_said(), "");
    choose("Arena");
    assert_matches(client_said(), "ARENA join tag=ARENA\n");
    server_says(
        "OK ARENA tag=ARENA\nSTATE idle\n" ARENA("running", "you=in place=2 points=6 streak=2"));
    assert_matches(picture(80, 24), "*Arena *you are in, 1:30 left*");
    server_says("STATE seated\n" MATCH GO);
    assert_matches(picture(80, 24), "*arena 1:30  2nd  6 pts*");
    server_says("RESULT 1 forfeit 5 0 1\n" ARENA("running", "you=idle"));
    assert_matches(picture(80, 24), "*Press any key to be paired again*");
    assert_null(strstr(picture(80, 24), "new rival"));
    client_said();
    type("w");
    assert_matches(client_said(), "ARENA join *");
}

TEST(a_window_is_told_that_another_has_its_place_in_the_arena)
{
    start_in_lobby();
    server_says(ARENA("running", "you=out") ARENA("running", "you=out") ARENA("running", "you=in"));
    assert_null(strstr(picture(80, 24), "Another window"));
    server_says(ARENA("running", "you=out"));
    assert_matches(picture(80, 24), "*Another window has taken your place in the arena.*");
}

TEST(the_podium_follows_a_look_at_the_last_result)
{
    start_game(usual_client(), AT_RESULT ARENA("finishing", "you=in"));
    type("");
    server_says(ARENA("over", "you=in first=bo first-points=8 second=ana second-points=1"));
    assert_null(strstr(picture(80, 24), "wins the arena"));
    wait_in_touch(picture_deadline);
    assert_matches(picture(80, 24), "*bo wins the arena*1st  bo *8 points*2nd  ana *1 point *");
    type("\r");
    assert_null(strstr(picture(80, 24), "wins the arena"));
}

#define LEVEL ARENA("over", "you=in first=bo first-points=4 second=ana second-points=4")

static void start_wall(const char *lines)
{
    struct client_config config = usual_client();

    config.intent = INTENT_PROJECT;
    start_game(config, ARRIVED);
    server_says(lines);
    type("");
}

static void assert_ties_are_explained(void)
{
    static const struct {
        const char *bo, *ana, *words;
    } CASES[] = {
        {"2 3 0", "1 0 2", "*bo won more races*"},
        {"2 0 0", "2 1 0", "*bo lost fewer races*"},
        {"1 1 2", "1 1 1", "*bo drew more races*"},
        {"2 1 0", "2 1 0", "*bo got there first*"},
    };
    char lines[LINE_MAX_BYTES];

    /* A page from before the last result gives no reason. */
    server_says("PAGE arena 0 2 2\nROW 1 bo 2 0 0 points=4\nROW 2 ana 1 0 0 points=2\n");
    assert_matches(picture(80, 24), "*on a tie-break*bo and ana are level on points*");
    assert_null(strstr(picture(80, 24), "bo won"));
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        text_format(lines, sizeof lines,
                    "PAGE arena 0 2 2\nROW 1 bo %s points=4\nROW 2 ana %s points=4\n", CASES[i].bo,
                    CASES[i].ana);
        server_says(lines);
        assert_matches(picture(80, 24), CASES[i].words);
    }
}

TEST(namesakes_are_told_apart_in_a_race_and_on_the_wall)
{
    start_game(usual_client(),
               ARRIVED "STATE seated\n"
                       "MATCH 1 0 root root size=2x2 countdown=0 pace=30 number1=2\n" GO);
    assert_matches(picture(80, 24), "*root*root (2)*");
    start_wall(ARENA("over", "you=out first=bo first-points=4 second=bo second-number=2"));
    assert_matches(picture(80, 24), "*1st  bo  *2nd  bo (2) *");
}

TEST(a_level_arena_says_so_and_what_decided_it)
{
    start_wall(LEVEL);
    assert_ties_are_explained();

    start_game(usual_client(), AT_RESULT ARENA("finishing", "you=in"));
    type("");
    server_says(LEVEL);
    wait_in_touch(5 * SECOND);
    type("");
    assert_ties_are_explained();
}

/* The rows that have a dot of a big letter in that style. */
static int big_rows(enum style style)
{
    int rows = 0;
    for (int y = 0; y < canvas.height; y++) {
        bool found = false;
        for (const struct tile *tile = canvas_row(&canvas, y); tile < canvas_row(&canvas, y + 1);
             tile++)
            found = found || (tile->style == style && tile->glyph >= GLYPH_UPPER_HALF &&
                              tile->glyph <= GLYPH_BLOCK);
        rows += found;
    }
    return rows;
}

TEST(the_wall_has_the_leader_the_clock_and_the_invitation_big_and_exact_at_every_size)
{
    start_wall(ARENA("running", "you=out"));
    server_says("PAGE arena 0 2 2\nROW 1 Zoé 2 0 0 points=4\nROW 2 ana 0 2 0\n");
    canvas.half_blocks = true;
    for (int width = 80, height = 24; width <= 200; width += 4, height++) {
        assert_matches(picture(width, height), "*1 Zoe*To join:   ssh -t play@there*");
        assert_in_range(big_rows(STYLE_GOLD), 3, 10);
        assert_in_range(big_rows(STYLE_WAY_OUT), 5, 10);
        assert_in_range(big_rows(STYLE_YOUR_TRAIL), 3, height / 3);
    }
    for (int size = 1; size < 24; size++) /* and a tiny window does no harm */
        assert_int_equal(strlen(picture(4 * size, size)), (4 * size + 1) * size);
}

TEST(after_a_cut_it_rejoins_once_its_dead_connection_has_gone)
{
    start_game(usual_client(), ARRIVED "OK PLAY tag=PLAY\nSTATE idle\n" ARENA("running", "you=in"));
    client_disconnected(&client, "cut");
    reconnect();
    server_says(ARRIVED);
    assert_matches(client_said(), "HELLO 2 ana daily=1 runs=1 rivals=1\nARENA join tag=ARENA\n");
    server_says("ERR name tag=ARENA taken\n");
    wait_in_touch(2 * SECOND);
    assert_string_equal(client_said(), "ARENA join tag=ARENA\n");
}

static bool allows_all_but_bo(void *context, const char *name, char message[HOME_TEXT_SIZE])
{
    (void)context;
    text_format(message, HOME_TEXT_SIZE, "%s", strcmp(name, "bo") == 0 ? "bo is taken" : "");
    return !message[0];
}

TEST(a_name_that_is_in_the_arena_is_asked_for_another)
{
    static struct preferences preferences = {.allows_name = allows_all_but_bo};
    struct client_config config = usual_client();
    options.preferences = &preferences;
    config.intent = INTENT_ARENA;
    config.arena_length = MINUTE;
    start_game(config, ARRIVED);
    server_says("ERR name tag=ARENA taken\n");
    assert_matches(picture(80, 24), "*under your name*");
    type("bo\r");
    assert_matches(picture(80, 24), "*under your name*bo is taken*");
    type("\177\177ana2\r");
    client_tick(&client);
    reconnect();
    server_says(ARRIVED);
    assert_string_equal(
        client_said(), "HELLO 2 ana2 daily=1 runs=1 rivals=1\nARENA join length=60000 tag=ARENA\n");
}

TEST(a_projector_leaves_a_stalled_race_and_outlasts_an_outage)
{
    struct client_config config = usual_client();
    config.intent = INTENT_PROJECT;
    start_client(config, ARRIVED "ERR watch tag=WATCH none\n");
    wait_in_touch(2 * SECOND);
    assert_string_equal(client_said(), "WATCH featured=1 tag=WATCH\n");
    server_says("OK WATCH tag=WATCH\nSTATE watching\nMATCH 7 - cy di size=19x10\n" GO);
    wait_in_touch(10 * SECOND);
    server_says("AT 0 1 0 1 10000\n");
    wait_in_touch(15 * SECOND - 1);
    assert_string_equal(client_said(), "");
    wait_in_touch(1);
    assert_string_equal(client_said(), "LEAVE tag=LEAVE\n");
    while (client.now < 60 * MINUTE && !client.done) {
        client_disconnected(&client, "refused");
        time_passes(SECOND);
    }
    client_disconnected(&client, "refused");
    reconnect();
    server_says(ARRIVED);
    assert_string_equal(client_said(), "HELLO 2 ana unlisted=1\nWATCH featured=1 tag=WATCH\n");
}

TEST(a_projector_leaves_a_bot_for_people_and_when_only_the_bot_steps)
{
    static const char BOT_RACE[] = "OK WATCH tag=WATCH\nSTATE watching\n"
                                   "MATCH 7 - cy easy-bot size=19x10 bot=easy\n" GO;
    static const char LISTED[] =
        "RACE 8 di eve\nRACE 7 cy easy-bot bot=easy\nEND\nOK LIST tag=LIST\n";
    struct client_config config = usual_client();

    config.intent = INTENT_PROJECT;
    start_client(config, ARRIVED);
    server_says(BOT_RACE);
    wait_in_touch(3 * SECOND);
    assert_string_equal(client_said(), "LIST tag=LIST\n");
    server_says(LISTED);
    assert_string_equal(client_said(), "WATCH featured=1 tag=WATCH\n");

    server_says(BOT_RACE); /* the other race has stalled */
    wait_in_touch(15 * SECOND - 1);
    server_says("AT 1 1 0 1 14999\n");
    assert_string_equal(client_said(), "LIST tag=LIST\n");
    time_passes(1);
    server_says(LISTED);
    assert_string_equal(client_said(), "LEAVE tag=LEAVE\n");
}

TEST(a_join_waits_for_a_name_whose_seat_is_held)
{
    start_client(usual_client(), WAITING ARENA("running", "you=out"));
    client_join_arena(&client, 0);
    client_said();
    server_says("ERR busy tag=ARENA that name is still in a race\n");
    assert_matches(client.notice.text, "*that name is still in a race*");
    wait_in_touch(2 * SECOND);
    assert_string_equal(client_said(), "ARENA join tag=ARENA\n");
}

TEST(one_who_is_penalised_is_told_why_for_as_long_as_it_lasts)
{
    start_game(usual_client(), WAITING "WAIT\nDELAY 15500\n");
    wait_in_touch(15500 - 1);
    assert_matches(picture(80, 24), "*You missed the start of several races*16 s*");
    wait_in_touch(1);
    assert_null(strstr(picture(80, 24), "You missed"));
}

TEST(an_earlier_arena_s_table_does_not_pass_for_the_new_one_s)
{
    struct client_config config = usual_client();

    start_game(config, WAITING ARENA("running", "you=out old-table=1"));
    type("\t");
    picture(80, 24);
    server_says("PAGE arena 0 1 1\nROW 1 cy 1 0 0 points=2\n");
    assert_matches(picture(80, 24), "*cy*the last arena with a result*");

    config.intent = INTENT_PROJECT;
    start_game(config, ARRIVED ARENA("running", "you=out old-table=1"));
    picture(80, 24);
    assert_null(strstr(client_said(), "SHOW arena"));
    server_says(ARENA("running", "you=out"));
    picture(80, 24);
    assert_matches(client_said(), "*SHOW arena*");
}

TEST(one_player_is_never_both_gone_and_waiting)
{
    start_game(usual_client(), AT_RESULT "LEFT\nLOBBY waiting=1 rival=bo\n");
    assert_matches(picture(80, 24), "*bo wants a race*");
    assert_null(strstr(picture(80, 24), "bo has moved on"));
}

TEST(a_table_of_scores_scrolls_only_as_far_as_it_must)
{
    start_in_lobby();
    type("\t");
    server_says("PAGE tonight 0 3 3\nROW 1 bo 2 0 0\nROW 2 cy 1 1 0\nROW 3 di 0 2 0\n");
    picture(80, 24);
    type("ss");
    assert_matches(picture(80, 24), "*1 bo*2 cy*3 di*");
    assert_null(strstr(picture(80, 24), " of 3"));

    assert_matches(picture(80, 13), "*1 bo*2 cy*1 to 2 of 3*");
    type("sss");
    assert_matches(picture(80, 13), "*2 cy*3 di*2 to 3 of 3*");
    type("w");
    assert_matches(picture(80, 13), "*1 to 2 of 3*");
}

TEST(keys_scroll_a_table_of_scores_that_has_not_been_drawn_yet)
{
    start_in_lobby();
    picture(80, 13);
    type("\t");
    server_says("PAGE tonight 0 3 3\nROW 1 bo 2 0 0\nROW 2 cy 1 1 0\nROW 3 di 0 2 0\n");
    type("sssw");
    assert_matches(picture(80, 13), "*1 to 2 of 3*");
}

TEST(a_challenge_shows_in_every_view)
{
    for (const char *key = "f?\ti"; *key; key++) {
        start_in_lobby();
        type((char[]){*key, '\0'});
        server_says(CHALLENGED);
        assert_matches(picture(80, 24), "*di challenges you*");
    }
}

TEST(a_selection_stays_in_a_small_window)
{
    start_game(usual_client(), AT_RESULT);
    type("gsssss");
    assert_matches(picture(40, 4), "*> *");
}

TEST(a_place_in_line_can_be_given_up_while_watching)
{
    start_game(usual_client(), WAITING "STATE watching queue=1\n");
    assert_null(strstr(picture(80, 24), "t watch"));
    client_said();
    type("p");
    assert_matches(client_said(), "LEAVE *");
}

TEST(an_action_with_no_help_is_a_row_with_only_a_label)
{
    static const struct action BARE = {"", .hint.label = "bare", .is_choice = true};

    start_in_lobby();
    form_open_actions(ui, "Title", (const struct action *const[]){&BARE, NULL});
    assert_matches(picture(80, 24), "*| > bare          *");
    assert_null(strstr(picture(80, 24), "null"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(the_lobby_lists_who_is_here),
        UI_TEST(the_selection_stays_on_its_person),
        UI_TEST(a_refused_list_is_asked_for_again),
        UI_TEST(a_long_list_is_paged_as_the_selection_moves),
        UI_TEST(a_list_is_sent_only_while_it_is_on_the_screen),
        UI_TEST(the_selected_person_is_watched_or_challenged),
        UI_TEST(no_key_held_from_a_race_answers_a_challenge),
        UI_TEST(the_lobby_is_one_key_from_a_result_and_keeps_the_table),
        UI_TEST(a_phrase_is_chosen_from_a_menu),
        UI_TEST(an_arena_invites_and_then_keeps_the_score_in_view),
        UI_TEST(the_podium_follows_a_look_at_the_last_result),
        UI_TEST(a_window_is_told_that_another_has_its_place_in_the_arena),
        UI_TEST(namesakes_are_told_apart_in_a_race_and_on_the_wall),
        UI_TEST(a_level_arena_says_so_and_what_decided_it),
        UI_TEST(the_wall_has_the_leader_the_clock_and_the_invitation_big_and_exact_at_every_size),
        UI_TEST(after_a_cut_it_rejoins_once_its_dead_connection_has_gone),
        UI_TEST(a_name_that_is_in_the_arena_is_asked_for_another),
        UI_TEST(a_projector_leaves_a_stalled_race_and_outlasts_an_outage),
        UI_TEST(one_player_is_never_both_gone_and_waiting),
        UI_TEST(a_table_of_scores_scrolls_only_as_far_as_it_must),
        UI_TEST(keys_scroll_a_table_of_scores_that_has_not_been_drawn_yet),
        UI_TEST(a_challenge_shows_in_every_view),
        UI_TEST(a_selection_stays_in_a_small_window),
        UI_TEST(a_place_in_line_can_be_given_up_while_watching),
        UI_TEST(a_projector_leaves_a_bot_for_people_and_when_only_the_bot_steps),
        UI_TEST(a_join_waits_for_a_name_whose_seat_is_held),
        UI_TEST(one_who_is_penalised_is_told_why_for_as_long_as_it_lasts),
        UI_TEST(an_earlier_arena_s_table_does_not_pass_for_the_new_one_s),
        UI_TEST(an_action_with_no_help_is_a_row_with_only_a_label),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
