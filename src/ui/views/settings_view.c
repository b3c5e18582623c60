/* The six settings. Enter opens a form for one that is typed, and swaps one that has two values. */
#include <string.h>

#include "home_views.h"
#include "ui/action.h"
#include "ui/form.h"

/* The first of two choices is the default. A setting that is typed has none. */
static const struct {
    const char *label, *about;
    struct {
        const char *value, *shown;
    } choices[2];
} ROWS[SETTING_COUNT] = {
    [SETTING_NAME] = {.label = "Name", .about = "What other players see."},
    [SETTING_KEYS] = {.label = "Keys",
                      .about = "Up, left, down and right. The arrows always work too."},
    [SETTING_RUN] = {"Running",
                     "To run is to go on to the next turning, in classic mode.",
                     {{"no", "a key steps, with shift it runs"},
                      {"yes", "a key runs, with shift it steps"}}},
    [SETTING_VIEW] = {"View",
                      "Where you and your rival are drawn.",
                      {{"shared", "one board for both"}, {"split", "a board each"}}},
    [SETTING_NO_COLOR] = {"Colour",
                          "You are blue, and your rival is orange.",
                          {{"no", "on"}, {"yes", "off"}}},
    [SETTING_ASCII] = {"ASCII",
                       "Plain characters, for a font that draws the walls badly.",
                       {{"no", "off"}, {"yes", "on"}}},
};

static bool is_typed(enum setting setting)
{
    return !ROWS[setting].choices[0].value;
}

/* Which of its two choices a setting has. */
static size_t choice_of(const struct home *home, enum setting setting)
{
    return strcmp(home->config.values[setting], ROWS[setting].choices[1].value) == 0;
}

static const char *shown_value(const struct home *home, enum setting setting)
{
    const char *value = home->config.values[setting];

    if (!is_typed(setting))
        return ROWS[setting].choices[choice_of(home, setting)].shown;
    if (value[0])
        return value;
    return setting == SETTING_NAME ? home->default_name.text : "wasd";
}

static enum setting selected_setting(const struct ui *ui)
{
    const int *selected = view_state(ui);
    return (enum setting) * selected;
}

static void write_settings(struct page *page)
{
    const struct home *home = home_of(page->ui);
    const enum setting selected = selected_setting(page->ui);
    char about[HOME_TEXT_SIZE];

    page_say(page, STYLE_STRONG, "Settings");
    if (home->config_path && page->decorations)
        page_say(page, STYLE_FAINT, home->config_path);
    page_gap(page);
    for (int row = 0; row < SETTING_COUNT; row++)
        home_write_row(page, row == (int)selected, ROWS[row].label,
                       shown_value(home, (enum setting)row));
    if (home->overridden_by[selected])
        text_format(about, sizeof about, "For now, %s wins over this setting.",
                    home->overridden_by[selected]);
    else
        text_format(about, sizeof about, "%s", ROWS[selected].about);
    home_write_footer(page, about);
}

static void set(struct home *home, enum setting setting, const char *value)
{
    text_format(home->config.values[setting], SETTING_VALUE_SIZE, "%s", value);
}

static const struct form_field *submit_name(struct ui *ui, const struct form *form)
{
    const struct form_field *field = &form->fields[0];
    struct name name = {0};

    if (field->text[0] && !name_tidy(field->text, &name))
        return field;
    set(home_to_edit(ui), SETTING_NAME, name.text);
    return NULL;
}

static const struct form_field *submit_keys(struct ui *ui, const struct form *form)
{
    const struct form_field *field = &form->fields[0];
    struct home *home = home_to_edit(ui);

    if (field->text[0] && screen_check_keys(field->text))
        return field;
    set(home, SETTING_KEYS, field->text);
    if (!home->overridden_by[SETTING_KEYS])
        bindings_make(&ui->bindings, field->text);
    return NULL;
}

static void open_form(struct ui *ui, enum setting setting)
{
    const struct home *home = home_of(ui);
    struct form form = {
        .title = ROWS[setting].label, .verb = "save", .can_cancel = true, .count = 1};

    if (setting == SETTING_NAME) {
        form.subtitle = "Leave it blank for your login name.";
        form.submit = submit_name;
        form.fields[0] =
            (struct form_field){"name", NAME_RULE, home->default_name.text, .takes_spaces = true};
    } else {
        form.subtitle = "zqsd suits AZERTY, and ,aoe suits Dvorak.";
        form.submit = submit_keys;
        form.fields[0] = (struct form_field){
            .label = "keys", .allows = screen_check_keys(""), .placeholder = "wasd"};
    }
    text_format(form.fields[0].text, sizeof form.fields[0].text, "%s",
                home->config.values[setting]);
    form_open(ui, &form);
}

static void change(struct ui *ui)
{
    struct home *home = home_to_edit(ui);
    const enum setting setting = selected_setting(ui);

    if (is_typed(setting))
        open_form(ui, setting);
    else
        set(home, setting, ROWS[setting].choices[!choice_of(home, setting)].value);
}

static bool take_key(struct ui *ui, const struct key *key)
{
    int *selected = view_edit_state(ui);
    const int rows = bindings_list_rows(&ui->bindings, key, SETTING_COUNT);

    home_to_edit(ui)->error[0] = '\0';
    if (home_sideways(ui, key) != 0 && !is_typed(selected_setting(ui)))
        change(ui);
    *selected = list_row_after(*selected, rows, SETTING_COUNT);
    return rows != 0;
}

static const struct action *const ACTIONS[] = {
    &(const struct action){"enter", .alias = ' ', .hint.label = "change", .run = change},
    &(const struct action){"q", .hint.label = "back", .run = view_pop},
    &(const struct action){"esc", .run = view_pop},
    NULL,
};

static const struct view SETTINGS_VIEW = {
    .write = write_settings, .key = take_key, .actions = ACTIONS, .state_size = sizeof(int)};

void settings_view_open(struct ui *ui)
{
    view_push(ui, &SETTINGS_VIEW);
}
