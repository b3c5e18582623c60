/*
 * The action tables: in every view, each key has one meaning, each action a key, and the bottom
 * line a few hints.
 */
#include "amazeng/races_view.h"
#include "support/ui_test.h"
#include "ui/views/views.h"

#define WAITING WELCOME "OK PLAY tag=PLAY\nSTATE waiting\n"
#define SEATED WAITING "STATE seated\n" MATCH
#define PEOPLE "PAGE people 0 2 2\nPERSON 1 bo idle 0 0 free=1\nPERSON 2 cy idle 0 0\n"
#define CLUB "CHALLENGE open from 1 bo left=9000\nARENA running id=1 you=in starter=1\n"
#define OVER "RESULT 1 forfeit 5 0 1\n"

/* What the server says, and the keys that follow, to reach each view. */
static const char *const SITUATIONS[][2] = {
    {WAITING CLUB, ""},
    {SEATED GO OVER CLUB, ""},
    {SEATED GO OVER CLUB, "\t"},
    {WAITING, ""},
    {WAITING, "?"},
    {WAITING, "jj\r"},
    {WAITING, "l\r"},
    {WAITING, "jjjjj\r"},
    {WAITING, "jjjjjj\r"},
    {WAITING "ARENA running id=1 you=out\nCHALLENGE open to 1 bo left=9000\n", ""},
    {SEATED GO CLUB, ""},
    {SEATED GO, "\033"},
    {SEATED GO OVER, "o"},
    {SEATED, ""},
    {SEATED GO OVER "CHALLENGE open to 1 bo left=9000\nARENA running id=1 you=out by=bo\n", ""},
    {SEATED GO, ""},
    {SEATED GO OVER "OFFER\n", ""},
    {WAITING "STATE watching queue=1\nMATCH 7 - cy di size=19x10\n" GO OVER, ""},
};

/* The page of people comes last, as the lobby takes none before it has asked. */
static void reach(size_t situation)
{
    start_game(usual_client(), SITUATIONS[situation][0]);
    type(SITUATIONS[situation][1]);
    server_says(PEOPLE);
}

static struct key key_named(const char *name)
{
    static const char *const NAMES[][2] = {
        {"enter", "\r"}, {"space", " "}, {"tab", "\t"}, {"esc", "\033"}};
    struct key_reader fresh = {0};

    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        if (strcmp(name, NAMES[i][0]) == 0)
            name = NAMES[i][1];
    return keys_feed(&fresh, name[0], true, 0);
}

/* Hints are set apart by three spaces, and nothing else is on their line. */
static void check_bottom_line(int width, int height)
{
    char text[PICTURE_SIZE];
    size_t length = strlen(picture(width, height));
    int hints = 1;

    memcpy(text, picture(width, height), length + 1);
    while (length > 0 && strchr(" \n", text[length - 1]))
        text[--length] = '\0';
    const char *line = strrchr(text, '\n');
    REQUIRE(line);
    line += strspn(line, " \n");
    assert_matches(line, "*[?] help");
    for (const char *gap = strstr(line, "   "); gap; gap = strstr(gap + 3, "   "))
        hints++;
    assert_in_range(hints, 1, 5);
}

/* The help of the top view fits 80x24, and has no key twice. */
static void check_help(void)
{
    const size_t depth = ui->depth;

    if (options.keys[0] ||
        !help_view_key(ui, &(struct key){KEY_IS_TEXT, .code = '?', .latin = '?'}))
        return;
    const char *help = picture(80, 24);
    assert_matches(help, "*- Keys -*--ascii*");
    for (const char *row = strstr(help, " | "); row; row = strstr(row + 1, "\n        | ")) {
        char key[16];
        text_format(key, sizeof key, "%.10s", strchr(row, '|'));
        if (key[2] != ' ' && strstr(strchr(row, '|') + 1, key))
            fail_msg("\"%s\" is listed twice in:\n%s", key, help);
    }
    while (ui->depth > depth)
        view_pop(ui);
}

static void check_top_view(void)
{
    const struct view *view = view_top(ui);

    for (const struct action *const *row = view->actions; row && *row; row++) {
        const struct key_name name = action_key(ui, view, *row);
        if (!(*row)->run || !name.text[0] ||
            (name.text[1] && strstr("up down left right", name.text)))
            continue;
        const struct key key = key_named(name.text);
        struct move_input input;
        assert_false(bindings_move(&ui->bindings, &key, &input));
        if (action_is_offered(ui, *row) && action_for_key(ui, &key) != *row)
            fail_msg("with --keys %s, \"%s\" and \"%s\" both have the key %s", options.keys,
                     action_for_key(ui, &key)->hint.label, (*row)->hint.label,
                     action_key(ui, view, *row).text);
    }
    check_bottom_line(80, 24);
    check_help();
    if (!options.keys[0]) {
        check_bottom_line(40, 15);
        check_bottom_line(200, 55);
    }
}

static void check_views_at_home(void)
{
    static struct home home;
    static struct race_file unreadable;

    home = (struct home){.choices = {BOT_NORMAL, rules_default(), ""}};
    offer_races(&unreadable, 1);
    ui_free(ui);
    ui = ui_new(&options, NULL, 0);
    REQUIRE(ui && ui_open_home(ui, &home));
    check_top_view();
    choose("Your races");
    check_top_view();
    options.races = NULL;
}

static void check_every_view(const char *moves)
{
    text_format(options.keys, sizeof options.keys, "%s", moves);
    for (size_t i = 0; i < COUNT_OF(SITUATIONS); i++) {
        reach(i);
        check_top_view();

        /* Every view that one action opens from here. */
        const struct view *view = view_top(ui);
        for (const struct action *const *row = view->actions; row && *row; row++) {
            reach(i);
            if ((*row)->run && action_is_offered(ui, *row))
                (*row)->run(ui);
            check_top_view();
        }
    }
    start_game(usual_client(), SEATED GO OVER);
    assert_true(ui_open_replay(ui, &client.finished));
    check_top_view();

    start_game(usual_client(), WAITING "ARENA running id=1 you=in\n");
    type("");
    server_says("ARENA over id=1 you=in first=bo first-points=2\n");
    assert_matches(picture(80, 24), "*wins the arena*");
    check_top_view();

    struct client_config alone = usual_client();
    alone.launch_mode = LAUNCH_SOLO;
    start_game(alone, SEATED GO OVER);
    ui->options.solo = &(struct solo_hooks){.last_race = &client.finished};
    check_top_view();
    check_views_at_home();
}

TEST(no_keys_clash_no_screen_has_more_than_five_hints_and_every_help_fits)
{
    check_every_view("");
    check_every_view("zqsd");
    check_every_view(",aoe");
}

TEST(no_movement_key_is_ever_an_action_and_no_action_is_lost)
{
    struct rng rng = {10};
    for (int i = 0; i < 100; i++) {
        char moves[DIRECTIONS + 1] = "";
        for (size_t j = 0; j < DIRECTIONS; j++)
            moves[j] = (char)('a' + rng_below(&rng, 26));
        if (!screen_check_keys(moves))
            check_every_view(moves);
    }
}

/* On the menu, in a race, at a result, and when watching. */
TEST(every_letter_of_the_manual_works_and_is_in_the_help)
{
    static const char *const CASES[][2] = {
        {WAITING, "ct\tpq"},
        {WAITING "CHALLENGE open to 1 bo left=9000\n", "n"},
        {WAITING "CHALLENGE open from 1 bo left=9000\n", "yn"},
        {SEATED, "gvmq"},
        {SEATED GO CLUB, "ynpvmq"},
        {SEATED GO OVER, "rogt\tvmq"},
        {WAITING "STATE watching queue=1\nMATCH 7 - cy di size=19x10\n" GO, "nop\tvmq"},
    };

    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        for (const char *letter = CASES[i][1]; *letter; letter++) {
            const struct key key = keys_feed(&(struct key_reader){0}, *letter, true, 0);
            char line[16];
            start_game(usual_client(), CASES[i][0]);
            type("");
            server_says(PEOPLE);
            type("");
            if (!action_for_key(ui, &key))
                fail_msg("%c does nothing in:\n%s", *letter, picture(80, 24));
            text_format(line, sizeof line, "*| %s  *", *letter == '\t' ? "tab" : key.text);
            type("?");
            assert_matches(picture(80, 50), line);
        }
    }
}

TEST(the_warning_names_the_key_that_quits_whatever_view_is_on_top)
{
    text_format(options.keys, sizeof options.keys, "zqsd");
    start_game(usual_client(), SEATED GO);
    type("x?");
    assert_non_null(strstr(picture(80, 30), "draw the screen again"));
    assert_non_null(strstr(picture(80, 30), "Press x again"));
}

TEST(drawing_twice_gives_the_same_picture)
{
    char first[PICTURE_SIZE];
    for (size_t i = 0; i < COUNT_OF(SITUATIONS); i++) {
        reach(i);
        text_format(first, sizeof first, "%s", picture(80, 24));
        assert_string_equal(picture(80, 24), first);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(no_keys_clash_no_screen_has_more_than_five_hints_and_every_help_fits),
        UI_TEST(no_movement_key_is_ever_an_action_and_no_action_is_lost),
        UI_TEST(every_letter_of_the_manual_works_and_is_in_the_help),
        UI_TEST(the_warning_names_the_key_that_quits_whatever_view_is_on_top),
        UI_TEST(drawing_twice_gives_the_same_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
