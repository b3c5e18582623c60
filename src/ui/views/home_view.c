/* What bare "amazeng" shows: the ways to play, with the level, mode and size to play at. */
#include <string.h>

#include "home_views.h"
#include "ui/action.h"
#include "ui/form.h"
#include "ui/invitation.h"

static const struct {
    const char *label, *verb, *about;
} ITEMS[HOME_ITEM_COUNT] = {
    [HOME_BOT] = {"Race a bot", "race", NULL},
    [HOME_DAILY] = {"Today's maze", "run", "One maze a day, the same for everyone."},
    [HOME_HOST] = {"Host a game", "host", NULL},
    [HOME_JOIN] = {"Join a game", "join", "Race whoever else is on that server."},
    [HOME_RACES] = {"Your races", "open", "Replay a race, or run against its ghost."},
    [HOME_SETTINGS] = {"Settings", "open", "Your name, your keys, and the look of the game."},
};

static const char *const ABOUT_MODES[] = {
    [MODE_CLASSIC] = "Classic: each key is a step, and you can see where your rival goes.",
    [MODE_GLIDE] = "Glide: one key for each fork and one speed for all, so reading the maze wins.",
};

static const char *const SIZES[] = {"small", "medium", "large"};

/* The size's place in SIZES, or their count for any other size. */
static size_t find_size(const struct rules *rules)
{
    struct rules named = rules_default();
    size_t at = 0;

    while (at < COUNT_OF(SIZES) && rules_set(&named, RULE_SIZE, SIZES[at]) &&
           memcmp(&named.plan.size, &rules->plan.size, sizeof named.plan.size) != 0)
        at++;
    return at;
}

static const char *server_of(const struct home *home)
{
    return home->choices.server[0] ? home->choices.server : home->default_server;
}

/* As in "classic, medium". */
static void describe_rules(const struct rules *rules, char *text, size_t size)
{
    char mode[RULE_VALUE_SIZE];
    char cells[RULE_VALUE_SIZE];
    const size_t named = find_size(rules);

    rules_value(rules, RULE_MODE, mode);
    rules_value(rules, RULE_SIZE, cells);
    text_format(text, size, "%s, %s", mode, named < COUNT_OF(SIZES) ? SIZES[named] : cells);
}

static void write_item(struct page *page, const struct home *home, enum home_item item)
{
    char rules[RULES_TEXT_SIZE];
    char value[HOME_TEXT_SIZE] = "";

    describe_rules(&home->choices.rules, rules, sizeof rules);
    if (item == HOME_BOT)
        text_format(value, sizeof value, "%s, %s", message_bot_word(home->choices.level), rules);
    else if (item == HOME_HOST)
        text_format(value, sizeof value, "friends join you, %s", rules);
    else if (item == HOME_JOIN)
        text_format(value, sizeof value, "%s%s%s",
                    server_of(home) ? server_of(home) : "a friend's, or a club's",
                    home->room.text[0] ? ", room " : "", home->room.text);
    else if (item != HOME_SETTINGS)
        text_format(value, sizeof value, "%s", item == HOME_DAILY ? home->daily : home->races);
    home_write_row(page, item == home->selected, ITEMS[item].label, value);
}

static void write_home(struct page *page)
{
    const struct home *home = home_of(page->ui);
    const char *about = ITEMS[home->selected].about;

    page_title(page);
    for (int item = 0; item < HOME_ITEM_COUNT; item++)
        write_item(page, home, (enum home_item)item);
    home_write_footer(page, about ? about : ABOUT_MODES[home->choices.rules.mode]);
}

static void change_level(struct home_choices *choices, int by)
{
    choices->level = bot_level_after(choices->level, by, BOT_EXPERT);
}

static bool take_key(struct ui *ui, const struct key *key)
{
    struct home *home = home_to_edit(ui);
    const int rows = bindings_list_rows(&ui->bindings, key, HOME_ITEM_COUNT);

    home->error[0] = '\0';
    if (home->selected == HOME_BOT)
        change_level(&home->choices, home_sideways(ui, key));
    home->selected = (enum home_item)list_row_after((int)home->selected, rows, HOME_ITEM_COUNT);
    return rows != 0;
}

/* People paste a whole invitation into this form. */
static const struct form_field *submit_server(struct ui *ui, const struct form *form)
{
    struct home *home = home_to_edit(ui);
    const struct form_field *field = &form->fields[0];
    const char *typed = field->text[0] ? field->text : field->placeholder;
    const enum invitation_kind kind = invitation_parse(typed, home->choices.server, &home->room);

    if (kind == INVITATION_WITH_BAD_ROOM)
        return field;
    if (kind == INVITATION_BY_SSH)
        text_format(home->error, sizeof home->error,
                    "that invitation is an ssh command; quit, and paste it into your shell");
    home->start = kind == INVITATION_TO_JOIN;
    return NULL;
}

static void open_server_form(struct ui *ui)
{
    const struct home *home = home_of(ui);
    struct form form = {
        .title = "Join a game",
        .subtitle = "The host's screen shows what to type here.",
        .verb = "join",
        .can_cancel = true,
        .submit = submit_server,
        .fields = {{"server", "host, host:port, or a whole invitation",
                    home->default_server ? home->default_server : "localhost", .takes_spaces = true,
                    .max_chars = HOME_SERVER_SIZE - 1}},
        .count = 1,
    };

    text_format(form.fields[0].text, sizeof form.fields[0].text, "%s", home->choices.server);
    form_open(ui, &form);
}

static void choose(struct ui *ui)
{
    struct home *home = home_to_edit(ui);

    if (home->selected == HOME_SETTINGS)
        settings_view_open(ui);
    else if (home->selected == HOME_JOIN && !server_of(home))
        open_server_form(ui);
    else
        home->start = true;
}

static void close_if_started(struct ui *ui)
{
    if (home_of(ui)->start)
        view_pop(ui);
}

static void choose_hint(const struct ui *ui, struct hint *hint)
{
    hint_set_label(hint, ITEMS[home_of(ui)->selected].verb);
}

static bool has_level(const struct ui *ui)
{
    return home_of(ui)->selected == HOME_BOT;
}

static bool has_rules(const struct ui *ui)
{
    return has_level(ui) || home_of(ui)->selected == HOME_HOST;
}

static bool has_server(const struct ui *ui)
{
    return home_of(ui)->selected == HOME_JOIN && server_of(home_of(ui));
}

static void next_level(struct ui *ui)
{
    change_level(&home_to_edit(ui)->choices, 1);
}

static void next_mode(struct ui *ui)
{
    struct rules *rules = &home_to_edit(ui)->choices.rules;
    rules_set(rules, RULE_MODE, rules->mode == MODE_CLASSIC ? "glide" : "classic");
}

static void next_size(struct ui *ui)
{
    struct rules *rules = &home_to_edit(ui)->choices.rules;
    rules_set(rules, RULE_SIZE, SIZES[(find_size(rules) + 1) % COUNT_OF(SIZES)]);
}

static const struct action *const ACTIONS[] = {
    &(const struct action){"enter", .adapt_hint = choose_hint, .run = choose},
    &(const struct action){"e", .hint.label = "level", .offered = has_level, .run = next_level},
    &(const struct action){"m", .hint.label = "mode", .offered = has_rules, .run = next_mode},
    &(const struct action){"b", .hint.label = "size", .offered = has_rules, .run = next_size},
    &(const struct action){"e", .hint.label = "another server", .offered = has_server,
                           .run = open_server_form},
    &(const struct action){"q", .hint.label = "quit", .run = view_pop},
    NULL,
};

static const struct view HOME_VIEW = {.write = write_home,
                                      .key = take_key,
                                      .actions = ACTIONS,
                                      .state_size = sizeof(struct home *),
                                      .update = close_if_started};

bool ui_open_home(struct ui *ui, struct home *home)
{
    if (!view_push(ui, &HOME_VIEW))
        return false;
    *(struct home **)view_edit_state(ui) = home;
    return true;
}
