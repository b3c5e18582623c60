/* The six settings, the prompt that asks a guest for a name, and the code for another computer. */
#include <string.h>

#include "ui/box.h"
#include "ui/form.h"
#include "ui/prompt.h"
#include "views.h"

#define USUAL_KEYS "wasd"
#define LINK_TITLE "Add another computer"

/* The first of two choices is the default. A setting that is typed has none. */
static const struct {
    const char *label, *about;
    struct form_choice choices[2 + 1];
} ROWS[SETTING_COUNT] = {
    [SETTING_NAME] = {"Name", .about = "What other players see."},
    [SETTING_KEYS] = {"Keys", .about = "Up, left, down and right. The arrows always work too."},
    [SETTING_RUN] = {"Running",
                     "A run goes on to the next turning, in classic mode.",
                     {{"no", .shown = "a key steps, with shift it runs"},
                      {"yes", .shown = "a key runs, with shift it steps"}}},
    [SETTING_VIEW] = {"View",
                      "Where you and your rival are drawn.",
                      {{"shared", .shown = "one board for both"},
                       {"split", .shown = "a board each"}}},
    [SETTING_NO_COLOR] = {"Colour",
                          "You are blue, and your rival is orange.",
                          {{"no", .shown = "on"}, {"yes", .shown = "off"}}},
    [SETTING_ASCII] = {"ASCII",
                       "Plain characters, for a font that draws the walls badly.",
                       {{"no", .shown = "off"}, {"yes", .shown = "on"}}},
};

static const struct form_choice ASCII_FORCED[] = {
    {"no", "Your locale is not UTF-8, so ASCII is always on.", "on"}, {0}};

static bool is_typed(enum setting setting)
{
    return !ROWS[setting].choices[0].value;
}

static bool is_second_choice(enum setting setting, const char *value)
{
    return !is_typed(setting) && strcmp(value, ROWS[setting].choices[1].value) == 0;
}

/* Keys change the running and the view during play, so a switch shows what is in force. */
static const char *value_of(const struct ui *ui, enum setting setting)
{
    const struct preferences *preferences = preferences_of(ui);
    const char *saved = preferences->config.values[setting];
    const bool in_force[SETTING_COUNT] = {[SETTING_RUN] = ui->options.run,
                                          [SETTING_VIEW] = ui->options.layout == LAYOUT_SPLIT,
                                          [SETTING_NO_COLOR] = ui->options.no_color,
                                          [SETTING_ASCII] = ui->options.ascii};
    const bool is_second =
        preferences->overridden_by[setting] ? is_second_choice(setting, saved) : in_force[setting];

    if (!is_typed(setting))
        return ROWS[setting].choices[is_second].value;
    if (setting == SETTING_NAME && ui->client)
        return ui->client->choices.name.text;
    if (saved[0])
        return saved;
    return setting == SETTING_NAME ? preferences->default_name.text : USUAL_KEYS;
}

/* NULL if a change takes effect. In a game a new name does, however the old one was given. */
static const char *overridden_by(const struct ui *ui, enum setting setting)
{
    return setting == SETTING_NAME && ui->client ? NULL
                                                 : preferences_of(ui)->overridden_by[setting];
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

    if (text_mixes_scripts(name)) {
        text_format(ui->message, sizeof ui->message, "A name " SCRIPTS_RULE ".");
        return false;
    }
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

static bool submit_name(struct ui *ui, const struct prompt *prompt, const char *text)
{
    struct name name = prompt->is_required ? ui->options.offered_name : (struct name){0};

    return (!text[0] || name_tidy(text, &name)) && settings_change(ui, SETTING_NAME, name.text);
}

void name_view_open(struct ui *ui)
{
    const bool is_kept = ui->options.guest && preferences_of(ui)->save;
    const struct prompt prompt = {
        "What is your name?",
        is_kept ? "Type one, or take the one offered. It stays with your ssh key."
                : "Type one, or take the one offered.",
        "name",
        NAME_RULE,
        ui->options.offered_name.text,
        .is_required = true,
        .submit = submit_name};

    prompt_open(ui, &prompt, "");
}

static bool submit_keys(struct ui *ui, const struct prompt *prompt, const char *text)
{
    (void)prompt;
    return (!text[0] || !screen_check_keys(text)) && settings_change(ui, SETTING_KEYS, text);
}

static const char *about_new_name(const struct ui *ui)
{
    if (!ui->client)
        return "Leave it blank for your login name.";
    return ui->client->config->secret.text[0] ? "Your scores go with you to the new name."
                                              : "Your scores on a server stay with the old name.";
}

static void ask(struct ui *ui, int setting)
{
    const char *value = value_of(ui, (enum setting)setting);
    const struct prompt name = {
        "Name", about_new_name(ui),   "name", NAME_RULE, preferences_of(ui)->default_name.text,
        "save", .submit = submit_name};
    const struct prompt keys = {"Keys",
                                "For up, left, down and right: zqsd suits AZERTY, and ,aoe Dvorak.",
                                "keys",
                                screen_check_keys(""),
                                USUAL_KEYS,
                                "save",
                                .drops_spaces = true,
                                .submit = submit_keys};
    const struct prompt *prompt = setting == SETTING_NAME ? &name : &keys;

    /* A default is only the placeholder, so that typing replaces it. */
    prompt_open(ui, prompt, strcmp(value, prompt->placeholder) == 0 ? "" : value);
}

static void write_link(struct page *page)
{
    page_say(page, STYLE_PLAIN, "On the other computer, type");
    page_gap(page);
    page_say(page, STYLE_STRONG, view_state(page->ui));
    page_gap(page);
    page_say(page, STYLE_PLAIN, "The code works once, for " QUOTE(LINK_CODE_MINUTES) " minutes.");
    page_say(page, STYLE_FAINT, "Whoever uses it plays as you from then on, so show it to nobody.");
}

static void show_link(struct ui *ui, int row)
{
    static const struct action *const ACTIONS[] = {&ACTION_BACK, NULL};
    static const struct view VIEW = {
        .write = write_link, .actions = ACTIONS, .state_size = HOME_TEXT_SIZE};
    const struct preferences *preferences = preferences_of(ui);
    char *text = box_open(ui, &VIEW, WIDE_BOX_WIDTH, LINK_TITLE);

    (void)row;
    if (text && !preferences->make_link_command(preferences->context, text)) {
        text_format(ui->message, sizeof ui->message, "%s", text);
        view_pop(ui);
    }
}

static void fill(const struct ui *ui, struct form *form)
{
    for (enum setting setting = SETTING_NAME; setting <= SETTING_ASCII; setting++) {
        struct form_row *row =
            form_add(form, ROWS[setting].label, value_of(ui, setting), ROWS[setting].about);
        if (is_typed(setting))
            row->ask = ask;
        else
            row->choices = ROWS[setting].choices;
        if (overridden_by(ui, setting))
            text_format(row->about, sizeof row->about, "For now, %s wins over this setting.",
                        overridden_by(ui, setting));
    }
    if (ui->window.ascii && !ui->options.ascii)
        form->rows[SETTING_ASCII].choices = ASCII_FORCED;
    if (preferences_of(ui)->make_link_command)
        form_add(form, LINK_TITLE, "", "Play as yourself with another ssh key too.")->ask =
            show_link;
}

static void change(struct ui *ui, int setting, const char *value)
{
    settings_change(ui, (enum setting)setting, value);
}

void settings_view_open(struct ui *ui)
{
    const struct preferences *preferences = preferences_of(ui);
    const char *footnote = preferences->save ? preferences->path : "These last for this visit.";

    form_open(ui, &(struct form){"Settings", .footnote = footnote, .fill = fill, .change = change});
}
