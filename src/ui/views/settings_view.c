/*
 * The six settings. Enter opens a form for one that is typed, and swaps one that has two values.
 * The form that asks a guest for a name is here too.
 */
#include <string.h>

#include "ui/box.h"
#include "ui/form.h"
#include "views.h"

enum { LABEL_WIDTH = 10 };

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
                     "A run goes on to the next turning, in classic mode.",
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

static bool is_second_choice(enum setting setting, const char *value)
{
    return !is_typed(setting) && strcmp(value, ROWS[setting].choices[1].value) == 0;
}

/* Which of its two choices a setting has. Keys change the first two of these during play. */
static size_t choice_of(const struct ui *ui, enum setting setting)
{
    const struct preferences *preferences = preferences_of(ui);
    const bool in_force[SETTING_COUNT] = {[SETTING_RUN] = ui->options.run,
                                          [SETTING_VIEW] = ui->options.layout == LAYOUT_SPLIT,
                                          [SETTING_NO_COLOR] = ui->options.no_color,
                                          [SETTING_ASCII] = ui->options.ascii};

    return preferences->overridden_by[setting]
               ? is_second_choice(setting, preferences->config.values[setting])
               : in_force[setting];
}

static const char *shown_value(const struct ui *ui, enum setting setting)
{
    const char *value = preferences_of(ui)->config.values[setting];

    if (!is_typed(setting))
        return ROWS[setting].choices[choice_of(ui, setting)].shown;
    if (setting == SETTING_NAME && ui->client)
        return ui->client->choices.name.text;
    if (value[0])
        return value;
    return setting == SETTING_NAME ? preferences_of(ui)->default_name.text : "wasd";
}

/* NULL if a change takes effect. In a game a new name does, however the old one was given. */
static const char *overridden_by(const struct ui *ui, enum setting setting)
{
    return setting == SETTING_NAME && ui->client ? NULL
                                                 : preferences_of(ui)->overridden_by[setting];
}

static enum setting selected_setting(const struct ui *ui)
{
    const int *selected = view_state(ui);
    return (enum setting) * selected;
}

static void write_settings(struct page *page)
{
    const struct ui *ui = page->ui;
    const struct preferences *preferences = preferences_of(ui);
    const enum setting selected = selected_setting(ui);

    for (enum setting row = SETTING_NAME; row <= SETTING_ASCII; row++) {
        row_begin(&page->line, row == selected, ROWS[row].label, LABEL_WIDTH);
        row_add(&page->line, row == selected, STYLE_FAINT, shown_value(ui, row), page->line.width);
        box_end_row(page, row == selected);
    }
    page_gap(page);
    if (overridden_by(ui, selected))
        flow_words(&page->line, STYLE_PLAIN, "For now, %s wins over this setting.",
                   overridden_by(ui, selected));
    else
        flow_words(&page->line, STYLE_PLAIN, "%s", ROWS[selected].about);
    page_end_line(page);
    if (!preferences->save)
        page_say(page, STYLE_FAINT, "These last for this visit.");
    else if (preferences->path && page->decorations)
        page_say(page, STYLE_FAINT, preferences->path);
}

static void take_effect(struct ui *ui, enum setting setting, const char *value)
{
    struct screen_options *options = &ui->options;
    struct name name = preferences_of(ui)->default_name;
    const bool is_second = is_second_choice(setting, value);

    switch (setting) {
    case SETTING_NAME:
        if (value[0])
            name_tidy(value, &name);
        if (ui->client && name.text[0])
            client_take_name(ui->client, &name);
        break;
    case SETTING_KEYS:
        bindings_make(&ui->bindings, value);
        break;
    case SETTING_RUN:
        options->run = is_second;
        break;
    case SETTING_VIEW:
        options->layout = is_second ? LAYOUT_SPLIT : LAYOUT_SHARED;
        break;
    case SETTING_NO_COLOR:
        options->no_color = is_second;
        break;
    case SETTING_ASCII:
        options->ascii = is_second;
        break;
    }
}

static bool save(struct ui *ui, struct preferences *preferences, enum setting setting,
                 const char *value)
{
    char message[HOME_TEXT_SIZE] = "";
    const bool taken = preferences->save(preferences->context, setting, value, message);

    if (message[0])
        text_format(ui->message, sizeof ui->message, "%s", message);
    if (taken)
        preferences->is_unsaved[setting] = message[0] != '\0';
    return taken;
}

bool settings_allow_name(struct ui *ui, const char *name)
{
    const struct preferences *preferences = preferences_of(ui);
    return !preferences->allows_name ||
           preferences->allows_name(preferences->context, name, ui->message);
}

/* Saves a setting, and puts it into effect. False if it was refused; ui->message then says why. */
static bool settings_change(struct ui *ui, enum setting setting, const char *value)
{
    struct preferences *preferences =
        ui->options.preferences ? ui->options.preferences : &ui->for_visit;

    if (setting == SETTING_NAME && !settings_allow_name(ui, value))
        return false;
    if (preferences->save && !save(ui, preferences, setting, value))
        return false;
    for (enum setting other = SETTING_NAME; other <= SETTING_ASCII; other++)
        if (preferences->save && other != setting && preferences->is_unsaved[other])
            save(ui, preferences, other, preferences->config.values[other]);
    text_format(preferences->config.values[setting], SETTING_VALUE_SIZE, "%s", value);
    if (!overridden_by(ui, setting))
        take_effect(ui, setting, value);
    return true;
}

static const struct form_field *submit_name(struct ui *ui, const struct form *form)
{
    const struct form_field *field = &form->fields[0];
    struct name name = form->can_cancel ? (struct name){0} : ui->options.offered_name;

    if (field->text[0] && !name_tidy(field->text, &name))
        return field;
    return settings_change(ui, SETTING_NAME, name.text) ? NULL : field;
}

void name_view_open(struct ui *ui)
{
    form_open(
        ui,
        &(struct form){
            .title = "What is your name?",
            .subtitle = ui->options.guest && preferences_of(ui)->save
                            ? "Type one, or take the one offered. It stays with your ssh key."
                            : "Type one, or take the one offered.",
            .submit = submit_name,
            .fields = {{"name", NAME_RULE, ui->options.offered_name.text, .takes_spaces = true}},
            .count = 1,
        });
}

static const struct form_field *submit_keys(struct ui *ui, const struct form *form)
{
    const struct form_field *field = &form->fields[0];

    if (field->text[0] && screen_check_keys(field->text))
        return field;
    return settings_change(ui, SETTING_KEYS, field->text) ? NULL : field;
}

static void open_form(struct ui *ui, enum setting setting)
{
    const struct preferences *preferences = preferences_of(ui);
    struct form form = {
        .title = ROWS[setting].label, .verb = "save", .can_cancel = true, .count = 1};

    if (setting == SETTING_NAME) {
        form.subtitle = ui->client ? "Your scores on a server stay with the old name."
                                   : "Leave it blank for your login name.";
        form.submit = submit_name;
        form.fields[0] = (struct form_field){"name", NAME_RULE, preferences->default_name.text,
                                             .takes_spaces = true};
    } else {
        form.subtitle = "For up, left, down and right: zqsd suits AZERTY, and ,aoe Dvorak.";
        form.submit = submit_keys;
        form.fields[0] = (struct form_field){
            .label = "keys", .allows = screen_check_keys(""), .placeholder = "wasd"};
    }
    /* A value that the player never chose is only shown, so that typing replaces it. */
    if (strcmp(shown_value(ui, setting), form.fields[0].placeholder) != 0)
        text_format(form.fields[0].text, sizeof form.fields[0].text, "%s",
                    shown_value(ui, setting));
    form_open(ui, &form);
}

static void change(struct ui *ui)
{
    const enum setting setting = selected_setting(ui);

    if (is_typed(setting))
        open_form(ui, setting);
    else
        settings_change(ui, setting, ROWS[setting].choices[!choice_of(ui, setting)].value);
}

static bool take_key(struct ui *ui, const struct key *key)
{
    int *selected = view_edit_state(ui);
    const int rows = bindings_list_rows(&ui->bindings, key, SETTING_COUNT);

    if (bindings_sideways(&ui->bindings, key) != 0 && !is_typed(selected_setting(ui)))
        change(ui);
    *selected = list_row_after(*selected, rows, SETTING_COUNT);
    return rows != 0;
}

static const struct action *const ACTIONS[] = {
    &ACTION_SELECT,
    &(const struct action){"enter", .alias = "space", .hint.label = "change", .run = change},
    &ACTION_BACK,
    &(const struct action){"q", .help = "back", .run = view_pop},
    NULL,
};

static const struct view SETTINGS_VIEW = {
    .write = write_settings, .key = take_key, .actions = ACTIONS, .state_size = sizeof(int)};

void settings_view_open(struct ui *ui)
{
    box_open(ui, &SETTINGS_VIEW, BOX_WIDTH, "Settings");
}
