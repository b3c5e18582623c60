/* The level, the mode and the size. At home they are remembered, and on a server the client's. */
#include <string.h>

#include "menu_view.h"
#include "ui/picker.h"

enum { MODES = 2, NAMED_SIZES = 3 };

static struct rules rules_in_force(const struct ui *ui)
{
    return ui->home ? ui->home->choices.rules
                    : rules_overlay(ui->server_rules, &ui->client->choices.rules);
}

static void set_rule(struct ui *ui, enum rule rule, const char *value)
{
    if (ui->home)
        rules_set(&ui->home->choices.rules, rule, value);
    else
        client_choose_rule(ui->client, rule, value);
}

static int count_levels(const struct ui *ui)
{
    return (int)(ui->home ? BOT_EXPERT : client_best_level(ui->client)) - BOT_EASY + 1;
}

static int get_level(const struct ui *ui)
{
    return (int)(ui->home ? ui->home->choices.level : ui->client->choices.level) - BOT_EASY;
}

static void set_level(struct ui *ui, int index)
{
    const enum bot_level level = (enum bot_level)(BOT_EASY + index);

    if (ui->home)
        ui->home->choices.level = level;
    else
        client_choose_level(ui->client, level);
}

const struct menu_choice CHOICE_LEVEL = {
    {"easy", "normal", "hard", "expert"},
    {"Strolls, and tries most of the dead ends.", "Keeps a steady pace, and often goes wrong.",
     "Is quick, and sees far ahead.", "Is very quick, and seldom goes wrong."},
    count_levels,
    get_level,
    set_level,
};

static int count_modes(const struct ui *ui)
{
    (void)ui;
    return MODES;
}

static int get_mode(const struct ui *ui)
{
    return (int)rules_in_force(ui).mode;
}

static void set_mode(struct ui *ui, int index)
{
    set_rule(ui, RULE_MODE, CHOICE_MODE.words[index]);
}

const struct menu_choice CHOICE_MODE = {
    {[MODE_CLASSIC] = "classic", [MODE_GLIDE] = "glide"},
    {[MODE_CLASSIC] = "Each key is a step, and you see where your rival goes.",
     [MODE_GLIDE] = "One key a fork and one speed for all: reading wins."},
    count_modes,
    get_mode,
    set_mode,
};

static int count_sizes(const struct ui *ui)
{
    (void)ui;
    return NAMED_SIZES;
}

static int get_size(const struct ui *ui)
{
    const struct rules rules = rules_in_force(ui);
    struct rules named = rules_default();
    int at = 0;

    while (at < NAMED_SIZES && rules_set(&named, RULE_SIZE, CHOICE_SIZE.words[at]) &&
           memcmp(&named.plan.size, &rules.plan.size, sizeof named.plan.size) != 0)
        at++;
    return at;
}

static void set_size(struct ui *ui, int index)
{
    set_rule(ui, RULE_SIZE, CHOICE_SIZE.words[index]);
}

const struct menu_choice CHOICE_SIZE = {
    {"small", "medium", "large"},
    {"A sprint of a few seconds.", "The usual race, which fits any window.",
     "Four times the maze, for a large window."},
    count_sizes,
    get_size,
    set_size,
};

void menu_describe_rules(const struct ui *ui, char text[RULES_TEXT_SIZE])
{
    const struct rules rules = rules_in_force(ui);
    char cells[RULE_VALUE_SIZE];

    rules_value(&rules, RULE_SIZE, cells);
    text_format(text, RULES_TEXT_SIZE, "%s, %s", CHOICE_MODE.words[rules.mode],
                get_size(ui) < NAMED_SIZES ? CHOICE_SIZE.words[get_size(ui)] : cells);
}

void menu_step_choice(struct ui *ui, const struct menu_choice *choice, int steps)
{
    const int count = choice->count(ui);
    choice->set(ui, (choice->get(ui) + count + steps) % count);
}

void menu_open_choice(struct ui *ui, const struct menu_row *row)
{
    const struct menu_choice *choice = row->choice;
    struct picker picker = {.title = row->label, .choose = choice->set};

    for (int i = 0; i < choice->count(ui); i++)
        picker_add(&picker, choice->words[i], choice->abouts[i]);
    picker.selected = smaller(choice->get(ui), picker.count - 1);
    picker_open(ui, &picker);
}
