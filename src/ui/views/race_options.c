#include "race_options.h"

#include <string.h>

#include "ui/picker.h"

enum { MOST_VALUES = 4 };

/* Levels and modes are in the order of their enums. */
static const struct {
    const char *label;
    struct {
        const char *word, *about;
    } values[MOST_VALUES];
} OPTIONS[RACE_OPTIONS] = {
    [OPTION_LEVEL] = {"Level",
                      {{"easy", "The bot strolls, and tries most dead ends."},
                       {"normal", "It keeps a steady pace, and often goes wrong."},
                       {"hard", "It is quick, and sees far ahead."},
                       {"expert", "It is very quick, and seldom goes wrong."}}},
    [OPTION_MODE] = {"Mode",
                     {{"classic", "Each key is a step, and you see your rival's way."},
                      {"glide", "One key a fork and one speed for all: reading wins."}}},
    [OPTION_SIZE] = {"Size",
                     {{"small", "A sprint of a few seconds."},
                      {"medium", "The usual race, which fits any window."},
                      {"large", "Four times the maze, for a large window."}}},
};

const char *race_mode_about(enum race_mode mode)
{
    return OPTIONS[OPTION_MODE].values[mode].about;
}

static int count_values(enum race_option option)
{
    int count = 0;
    while (count < MOST_VALUES && OPTIONS[option].values[count].word)
        count++;
    return count;
}

static const struct rules *chosen_rules(const struct ui *ui)
{
    return ui->home ? &ui->home->choices.rules : &ui->client->choices.rules;
}

static enum bot_level chosen_level(const struct ui *ui)
{
    return ui->home ? ui->home->choices.level : ui->client->choices.level;
}

static enum rule rule_of(enum race_option option)
{
    return option == OPTION_MODE ? RULE_MODE : RULE_SIZE;
}

struct option_value race_option_value(const struct ui *ui, enum race_option option)
{
    struct option_value value = {""};
    struct rules named = rules_default();

    if (option == OPTION_LEVEL)
        text_format(value.word, sizeof value.word, "%s", message_bot_word(chosen_level(ui)));
    else if (ui->home || rules_has(chosen_rules(ui), rule_of(option)))
        rules_value(chosen_rules(ui), rule_of(option), value.word);
    else if (option == OPTION_MODE &&
             client_has_daily(ui->client)) /* that is in the server's mode */
        rules_value(&(struct rules){.mode = ui->client->club.daily.mode}, RULE_MODE, value.word);
    for (int i = 0; option == OPTION_SIZE && value.word[0] && i < count_values(option); i++)
        if (rules_set(&named, RULE_SIZE, OPTIONS[option].values[i].word) &&
            memcmp(&named.plan.size, &chosen_rules(ui)->plan.size, sizeof named.plan.size) == 0)
            text_format(value.word, sizeof value.word, "%s", OPTIONS[option].values[i].word);
    return value;
}

/* -1 for none of them. */
static int chosen_value(const struct ui *ui, enum race_option option)
{
    int at = count_values(option) - 1;
    while (at >= 0 &&
           strcmp(OPTIONS[option].values[at].word, race_option_value(ui, option).word) != 0)
        at--;
    return at;
}

static void choose_value(struct ui *ui, enum race_option option, int value)
{
    const enum bot_level level = (enum bot_level)(BOT_EASY + value);
    const char *word = OPTIONS[option].values[value].word;

    if (option == OPTION_LEVEL && ui->home)
        ui->home->choices.level = level;
    else if (option == OPTION_LEVEL)
        client_choose_level(ui->client, level);
    else if (ui->home)
        rules_set(&ui->home->choices.rules, rule_of(option), word);
    else
        client_choose_rule(ui->client, rule_of(option), word);
}

void race_option_step(struct ui *ui, enum race_option option, int step)
{
    const int count = count_values(option);
    choose_value(ui, option, (chosen_value(ui, option) + count + step) % count);
}

static void open_picker(struct ui *ui, int selected);

/* The picker comes back, so that all three can be set in one visit. */
static void choose_row(struct ui *ui, int row)
{
    int value = row;

    for (enum race_option option = OPTION_LEVEL; option < RACE_OPTIONS; option++) {
        if (value >= 0 && value < count_values(option))
            choose_value(ui, option, value);
        value -= count_values(option);
    }
    open_picker(ui, row);
}

static void open_picker(struct ui *ui, int selected)
{
    struct picker picker = {.title = "Race options", .selected = selected, .choose = choose_row};
    char label[HINT_LABEL_SIZE];

    if (!ui->home)
        picker.subtitle = "Where nothing is marked, the server's own rule holds.";
    for (enum race_option option = OPTION_LEVEL; option < RACE_OPTIONS; option++) {
        for (int i = 0; i < count_values(option); i++) {
            text_format(label, sizeof label, "%-6s(%c) %s", i == 0 ? OPTIONS[option].label : "",
                        i == chosen_value(ui, option) ? '*' : ' ', OPTIONS[option].values[i].word);
            picker_add(&picker, label, OPTIONS[option].values[i].about);
        }
    }
    picker_open(ui, &picker);
}

void race_options_open(struct ui *ui)
{
    open_picker(ui, larger(chosen_value(ui, OPTION_LEVEL), 0));
}
