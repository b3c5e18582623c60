/* The home view and the settings view: keys in, and the screen and a struct home out. */
#include "amazeng/home.h"
#include "support/ui_test.h"
#include "ui/action.h"

#define UP "k"
#define DOWN "j"
#define LEFT "h"
#define TO_JOIN DOWN DOWN DOWN
#define TO_OPTIONS TO_JOIN DOWN DOWN "\r"
#define TO_SERVER UP UP "\r"
#define TO_SETTINGS TO_JOIN DOWN DOWN DOWN DOWN "\r"

static struct home home;
static struct preferences preferences;
static bool locale_is_ascii;

static void open_home(void)
{
    home = (struct home){.choices = {BOT_NORMAL, rules_default(), "club.example.org"},
                         .daily = "not run, 4-day streak, 3 h left"};
    offer_races(NULL, 0)->status = (struct label){"38 races, best 14.20 s"};
    preferences = (struct preferences){.default_name = {.text = "ana"}};
    options.preferences = &preferences;
    locale_is_ascii = false;
    ui_free(ui);
    ui = ui_new(&options, NULL, 0);
    assert_true(ui && ui_open_home(ui, &home));
}

/* In ASCII, without blank rows, or spaces at the ends of rows. */
static const char *text_at(int width, int height)
{
    static char text[PICTURE_SIZE];
    size_t length = 0;

    assert_true(canvas_resize(&canvas, width, height));
    ui_update(ui, client.now);
    ui_draw(ui, &canvas, locale_is_ascii);
    for (int y = 0; y < height; y++) {
        const struct tile *row = canvas_row(&canvas, y);
        int end = width;
        while (end > 0 && row[end - 1].glyph == ' ')
            end--;
        for (int x = 0; x < end; x++)
            text[length++] = glyph_ascii(row[x].glyph);
        if (end > 0)
            text[length++] = '\n';
    }
    text[length] = '\0';
    return text;
}

TEST(the_home_screen_has_its_facts_at_every_size)
{
    static const int SIZES[][2] = {{80, 24}, {120, 35}, {200, 55}};

    open_home();
    for (size_t i = 0; i < COUNT_OF(SIZES); i++)
        assert_matches(text_at(SIZES[i][0], SIZES[i][1]),
                       "*first one out wins*+- Play -*| > Race a bot     normal, classic, medium *"
                       "Today's maze   not run, 4-day streak, 3 h left *"
                       "Host a game    friends join you, classic, medium *"
                       "Join a game    club.example.org *Your races     38 races, best 14.20 s *"
                       "Race options*Another server*Settings*enter race   esc leave   [?] help\n");
    assert_matches(text_at(36, 20), "*> Race a bot     normal, class.. |\n*Settings*[?] help\n");
    assert_int_equal(ui_draw(ui, &canvas, true), NEVER);
}

TEST(the_settings_screen)
{
    open_home();
    type(TO_SETTINGS);
    assert_matches(text_at(80, 24), "*+- Settings -*> Name      ana *Keys      wasd *"
                                    "Running   a key steps, with shift it runs *"
                                    "View      one board for both *Colour    on *ASCII     off *"
                                    "What other players see.*");
    preferences.overridden_by[SETTING_NAME] = "AMAZENG_NAME";
    assert_matches(text_at(80, 24), "*For now, AMAZENG_NAME wins over this setting.*");
}

TEST(race_options_explain_the_chosen_value)
{
    open_home();
    type(TO_OPTIONS);
    assert_matches(text_at(80, 24), "*> Level < normal >*Mode    classic*Size    medium*steady*");
    type("\r");
    assert_matches(text_at(80, 24), "*> Level < hard >*sees far ahead*");
    type(DOWN LEFT);
    assert_matches(text_at(80, 24), "*Level   hard*> Mode  < glide >*One key a fork*");
    type("\033");
    assert_matches(text_at(80, 24), "*Race a bot     hard, glide, medium *");
}

TEST(esc_asks_before_it_quits)
{
    open_home();
    type("\033\033\033\033\033" DOWN "\r");
    assert_true(ui_is_open(ui));
    type("\033\r");
    assert_false(ui_is_open(ui) || home.start);
}

TEST(the_selection_stays_in_view_in_a_small_window)
{
    open_home();
    type(TO_JOIN DOWN DOWN DOWN DOWN);
    for (int width = 15; width < 60; width++)
        assert_matches(text_at(width, 1 + width / 4), "*> Settings*");
}

TEST(the_level_changes_on_the_first_line)
{
    open_home();
    type(LEFT LEFT);
    assert_matches(text_at(80, 24), "*> Race a bot     expert, classic, medium *");
    type("lll");
    assert_int_equal(home.choices.level, BOT_HARD);
    assert_false(home.start);
    type("\r");
    assert_true(home.start && home.selected == HOME_BOT && !ui_is_open(ui));
}

TEST(join_asks_for_a_server_only_when_it_knows_none)
{
    open_home();
    type(TO_JOIN "\r");
    assert_true(home.start && home.selected == HOME_JOIN);

    open_home();
    type(TO_SERVER ":80\r");
    assert_string_equal(home.choices.server, "club.example.org:80");
    assert_true(home.start && !ui_is_open(ui));

    open_home();
    type(TO_SERVER "\025/opt/bin/amazeng join '[::1]:80' \r");
    assert_string_equal(home.choices.server, "[::1]:80");
    assert_string_equal(home.room.text, "");

    open_home();
    type(TO_SERVER "\025amazeng join there:80 --room 'ana'\\''s'\r");
    assert_string_equal(home.choices.server, "there:80");
    assert_string_equal(home.room.text, "ana's");

    open_home();
    type(TO_SERVER "\025ssh -t play@there den\r");
    assert_false(home.start);
    assert_string_equal(home.choices.server, "club.example.org");
    assert_matches(picture(80, 24), "*ssh command*your shell*");

    open_home();
    home.choices.server[0] = '\0';
    type(TO_JOIN "\r");
    assert_false(home.start);
    type("\r");
    assert_string_equal(home.choices.server, "localhost");
}

TEST(an_error_stays_until_a_key)
{
    open_home();
    text_format(home.error, sizeof home.error, "no server there");
    assert_matches(text_at(80, 24), "*no server there*");
    type(DOWN);
    assert_matches(text_at(80, 24), "*One maze a day*");
}

TEST(settings_are_checked_and_new_keys_work_at_once)
{
    open_home();
    type(TO_SETTINGS "\ra=b\r");
    assert_matches(text_at(80, 24), "*name  a=b*name must be*");
    type("\025Ana B\r");
    type(DOWN "\raaaa\r");
    assert_matches(text_at(80, 24), "*keys must be*");
    type("\025tfgy\r");
    type("g\rg" LEFT "g\rg\r\r");
    assert_string_equal(preferences.config.values[SETTING_NAME], "Ana_B");
    assert_string_equal(preferences.config.values[SETTING_KEYS], "tfgy");
    assert_string_equal(preferences.config.values[SETTING_RUN], "yes");
    assert_string_equal(preferences.config.values[SETTING_VIEW], "split");
    assert_string_equal(preferences.config.values[SETTING_NO_COLOR], "yes");
    assert_string_equal(preferences.config.values[SETTING_ASCII], "no");
}

TEST(the_help_lists_the_letters)
{
    open_home();
    type("?");
    assert_matches(text_at(80, 24), "*| esc  *leave*| q  *quit*");
}

static void assert_no_clash(void)
{
    const struct view *view = view_top(ui);

    for (const struct action *const *row = view->actions; *row; row++) {
        const struct key_name name = action_key(ui, view, *row);
        const struct key key = keys_feed(&(struct key_reader){0}, name.text[0], true, 0);
        if (strlen(name.text) == 1 && action_is_offered(ui, *row)) {
            assert_false(bindings_is_move(&ui->bindings, name.text[0]));
            assert_ptr_equal(action_for_key(ui, &key), *row);
        }
    }
}

static bool disk_is_full;

static bool save_setting(void *context, enum setting setting, const char *value,
                         char message[HOME_TEXT_SIZE])
{
    struct config *file = context;

    if (disk_is_full)
        text_format(message, HOME_TEXT_SIZE, "no space");
    else
        text_format(file->values[setting], SETTING_VALUE_SIZE, "%s", value);
    return true;
}

TEST(a_setting_that_could_not_be_saved_is_saved_with_the_next)
{
    struct config file = {0};

    open_home();
    preferences.save = save_setting;
    preferences.context = &file;
    disk_is_full = true;
    type(TO_SETTINGS DOWN DOWN "\r");
    assert_string_equal(file.values[SETTING_RUN], "");
    disk_is_full = false;
    type(DOWN "\r");
    assert_string_equal(file.values[SETTING_VIEW], "split");
    assert_string_equal(file.values[SETTING_RUN], "yes");
}

TEST(no_keys_clash)
{
    static const char *const LAYOUTS[] = {"wasd", "zqsd", ",aoe"};

    for (size_t i = 0; i < COUNT_OF(LAYOUTS); i++) {
        text_format(options.keys, sizeof options.keys, "%s", LAYOUTS[i]);
        open_home();
        for (int row = 0; row < 7; row++) {
            assert_no_clash();
            type(DOWN);
        }
        type("\r");
        assert_no_clash();
    }
}

TEST(settings_say_when_the_locale_forces_ascii)
{
    open_home();
    type(TO_SETTINGS UP);
    assert_matches(text_at(80, 24), "*> ASCII   < off >*");
    locale_is_ascii = true;
    assert_matches(text_at(80, 24), "*> ASCII   < on >*Your locale is not UTF-8*");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(the_home_screen_has_its_facts_at_every_size),
        UI_TEST(race_options_explain_the_chosen_value),
        UI_TEST(esc_asks_before_it_quits),
        UI_TEST(the_settings_screen),
        UI_TEST(the_selection_stays_in_view_in_a_small_window),
        UI_TEST(the_level_changes_on_the_first_line),
        UI_TEST(join_asks_for_a_server_only_when_it_knows_none),
        UI_TEST(an_error_stays_until_a_key),
        UI_TEST(settings_are_checked_and_new_keys_work_at_once),
        UI_TEST(a_setting_that_could_not_be_saved_is_saved_with_the_next),
        UI_TEST(the_help_lists_the_letters),
        UI_TEST(no_keys_clash),
        UI_TEST(settings_say_when_the_locale_forces_ascii),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
