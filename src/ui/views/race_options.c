#include "race_options.h"

#include <string.h>

#include "ui/form.h"
#include "ui/prompt.h"
#include "views.h"

#define CHOICES(...) ((const struct form_choice[]){__VA_ARGS__, {0}})

/* A rule's first choice leaves the rule to the server. Home and challenges skip that choice. */
#define OR_SERVERS(...) CHOICES({"", .shown = "the server's"}, __VA_ARGS__)

/* Modes are in the order of their enum. */
static const struct {
    const char *label, *about;
    const struct form_choice *choices;
    enum rule rule; /* the level is not a rule */
    bool can_be_typed;
} OPTIONS[RACE_OPTIONS] = {
    [OPTION_LEVEL] = {"Level", "How well the bot plays.",
                      CHOICES({"easy", .about = "The bot strolls, and tries most dead ends."},
                              {"normal", .about = "The bot is steady, and often goes wrong."},
                              {"hard", .about = "The bot is quick, and sees far ahead."},
                              {"expert", .about = "The bot is very quick, and seldom errs."}),
                      .can_be_typed = false},
    [OPTION_MODE] = {"Mode", "Classic, with a key for each step, or glide.",
                     OR_SERVERS(
                         {"classic", .about = "Each key is a step, and you see your rival's way."},
                         {"glide", .about = "One key a fork and one speed for all: reading wins."}),
                     .rule = RULE_MODE},
    [OPTION_SIZE] = {"Size", "The maze's width and height, in cells.",
                     OR_SERVERS({"small", .about = "A sprint of a few seconds."},
                                {"medium", .about = "The usual race, which fits any window."},
                                {"large", .about = "Four times the maze, for a large window."}),
                     RULE_SIZE, true},
    [OPTION_FIRST_TO] = {"First to", "How many races it takes to win.",
                         OR_SERVERS({.value = "1"}, {.value = "2"}, {.value = "3"}, {.value = "4"},
                                    {.value = "5"}, {.value = "6"}, {.value = "7"}, {.value = "8"},
                                    {.value = "9"}),
                         .rule = RULE_FIRST_TO},
    [OPTION_MAZE] = {"Maze", "How the maze is carved.",
                     OR_SERVERS({"dfs", .about = "Long corridors."},
                                {"kruskal", .about = "Many short dead ends."},
                                {"wilson", .about = "Many forks."}),
                     .rule = RULE_MAZE},
    [OPTION_LOOPS] = {"Loops", "The percentage of dead ends that are opened.",
                      OR_SERVERS({.value = "0"}, {.value = "25"}, {.value = "50"}), RULE_LOOPS,
                      true},
    [OPTION_FOG] = {"Fog", "How many cells you can see ahead; 0 is no fog.",
                    OR_SERVERS({.value = "0"}, {.value = "2"}, {.value = "4"}), RULE_FOG, true},
    [OPTION_SEED] = {"Seed", "A number that gives the same maze every time.",
                     CHOICES({"", .shown = "a new maze each time"}), RULE_SEED, true},
};

const char *race_mode_about(enum race_mode mode)
{
    return OPTIONS[OPTION_MODE].choices[1 + mode].about;
}

static const struct form_choice *choices_of(const struct ui *ui, enum race_option option)
{
    return OPTIONS[option].choices + (ui->home && option != OPTION_LEVEL);
}

struct label race_option_value(const struct ui *ui, enum race_option option)
{
    const struct rules *rules = ui->rules;

    if (option == OPTION_LEVEL)
        return label_printf("%s", message_bot_word(*ui->level));
    if (!ui->home && !rules_has(rules, OPTIONS[option].rule))
        return (struct label){""};
    if (option == OPTION_SIZE && rules_size_name(rules))
        return label_printf("%s", rules_size_name(rules));
    return rules_value(rules, OPTIONS[option].rule);
}

/* An empty value leaves a rule to the server. */
static void change(struct ui *ui, int option, const char *value)
{
    const enum rule rule = OPTIONS[option].rule;

    if (option == OPTION_LEVEL) {
        for (enum bot_level level = BOT_EASY; level <= BOT_EXPERT; level++)
            if (strcmp(message_bot_word(level), value) == 0)
                *ui->level = level;
    } else if (value[0]) {
        rules_set(ui->rules, rule, value);
    } else {
        ui->rules->given &= (uint8_t) ~(1U << rule);
        *ui->rules = rules_overlay(rules_default(), ui->rules);
    }
}

void race_level_step(struct ui *ui, int step)
{
    const struct label level = race_option_value(ui, OPTION_LEVEL);
    change(ui, OPTION_LEVEL, form_choice_after(OPTIONS[OPTION_LEVEL].choices, level.text, step));
}

static bool submit_value(struct ui *ui, const struct prompt *prompt, const char *text)
{
    if (text[0] && !rules_set(&(struct rules){0}, OPTIONS[prompt->row].rule, text))
        return false;
    change(ui, prompt->row, text);
    return true;
}

static void ask_for_value(struct ui *ui, int option)
{
    const struct prompt prompt = {.title = OPTIONS[option].label,
                                  .subtitle = OPTIONS[option].about,
                                  .label = rule_name(OPTIONS[option].rule),
                                  .allows = rule_allows(OPTIONS[option].rule),
                                  .placeholder = choices_of(ui, (enum race_option)option)->shown,
                                  .drops_spaces = true,
                                  .submit = submit_value,
                                  .row = option};

    prompt_open(ui, &prompt, race_option_value(ui, (enum race_option)option).text);
}

/* Home remembers only the level, the mode and the size. */
static void fill(const struct ui *ui, struct form *form)
{
    for (enum race_option i = 0; i <= (ui->home ? OPTION_SIZE : OPTION_SEED); i++) {
        struct form_row *row =
            form_add(form, OPTIONS[i].label, race_option_value(ui, i).text, OPTIONS[i].about);
        row->choices = choices_of(ui, i);
        row->ask = OPTIONS[i].can_be_typed ? ask_for_value : NULL;
    }
}

void race_options_open(struct ui *ui)
{
    form_open(ui,
              &(struct form){.title = "Race options",
                             .subtitle = ui->home ? NULL : "For a bot, or a room that you open.",
                             .fill = fill,
                             .change = change});
}

/* The protocol lets a challenge choose only these. */
static const enum race_option CHALLENGE_OPTIONS[] = {OPTION_MODE, OPTION_FIRST_TO};

static void send_challenge(struct ui *ui, const struct form *form)
{
    struct rules rules = rules_default();

    for (size_t i = 0; i < COUNT_OF(CHALLENGE_OPTIONS); i++)
        rules_set(&rules, OPTIONS[CHALLENGE_OPTIONS[i]].rule, form->rows[i].value);
    client_challenge(ui->client, form->person, &rules);
}

void challenge_form_open(struct ui *ui, const struct identity *other)
{
    const struct label title = label_printf("Challenge %s", name_label(&other->name).text);
    struct form form = {title.text, .submit = send_challenge, .verb = "challenge",
                        .person = other->id};

    for (size_t i = 0; i < COUNT_OF(CHALLENGE_OPTIONS); i++) {
        const enum race_option option = CHALLENGE_OPTIONS[i];
        form_add(&form, OPTIONS[option].label,
                 rules_value(&ui->client->choices.rules, OPTIONS[option].rule).text,
                 OPTIONS[option].about)
            ->choices = OPTIONS[option].choices + 1;
    }
    form_open(ui, &form);
}
