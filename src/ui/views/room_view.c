/* The form that names a room: to race a friend in, with its rules, or to watch. */
#include <string.h>

#include "ui/form.h"
#include "views.h"

enum { ROOM_FIELD, FIRST_RULE_FIELD };

static const enum rule FIELD_RULES[RULE_CHOICE_COUNT] = {
    RULE_SIZE, RULE_MAZE, RULE_LOOPS, RULE_FOG, RULE_SEED, RULE_MODE, RULE_FIRST_TO};

/* Any other valid value can be typed. */
static const char *const *const CHOICES[] = {
    [RULE_SIZE] = (const char *const[]){"small", "medium", "large", NULL},
    [RULE_MAZE] = (const char *const[]){"dfs", "kruskal", "wilson", NULL},
    [RULE_MODE] = (const char *const[]){"classic", "glide", NULL},
    [RULE_FIRST_TO] = (const char *const[]){"1", "2", "3", "4", "5", NULL},
};

static const struct form_field *submit(struct ui *ui, const struct form *form)
{
    const struct form_field *room_field = &form->fields[ROOM_FIELD];
    struct rules rules = rules_default();
    struct name room = {0};

    if (room_field->text[0] && !name_tidy(room_field->text, &room))
        return room_field;
    for (size_t i = FIRST_RULE_FIELD; i < form->count; i++) {
        const struct form_field *field = &form->fields[i];
        if (field->text[0] && !rules_set(&rules, FIELD_RULES[i - FIRST_RULE_FIELD], field->text))
            return field;
    }
    if (rules.given && !room.text[0]) /* the public queue plays the server's rules */
        return room_field;

    if (form->count == FIRST_RULE_FIELD)
        client_watch_room(ui->client, &room);
    else
        client_enter_room(ui->client, &room, &rules);
    return NULL;
}

static void add_rule_fields(struct form *form, const struct client *client)
{
    const struct rules *rules = &client->choices.rules;

    for (size_t i = 0; i < COUNT_OF(FIELD_RULES); i++) {
        const enum rule rule = FIELD_RULES[i];
        struct form_field *field = &form->fields[form->count++];
        *field = (struct form_field){.label = rule_name(rule),
                                     .allows = rule_allows(rule),
                                     .placeholder = "as usual",
                                     .choices = rule < COUNT_OF(CHOICES) ? CHOICES[rule] : NULL};
        if (rules_has(rules, rule))
            rules_value(rules, rule, field->text);
    }
}

void room_view_open(struct ui *ui)
{
    const struct choices *choices = &ui->client->choices;
    struct form form = {
        .title = "Watch friends",
        .subtitle = "Name their room; blank is any public race.",
        .can_cancel = true,
        .submit = submit,
        .fields[ROOM_FIELD] = {"room", NAME_RULE,
                               .empty_error = "Rules need a room: name one, or clear them.",
                               .takes_spaces = true},
        .count = FIRST_RULE_FIELD,
    };

    memcpy(form.fields[ROOM_FIELD].text, choices->room.text, NAME_SIZE);
    if (!client_is_watching(ui->client)) {
        form.title = "Meet a friend";
        form.subtitle = "Type the same room as your friend. The rest may stay as it is.";
        add_rule_fields(&form, ui->client);
    }
    form_open(ui, &form);
}

static void room_hint(const struct ui *ui, struct hint *hint)
{
    if (client_is_watching(ui->client))
        hint_set_label(hint, "watch friends");
}

const struct action ACTION_ROOM = {
    .key = "f",
    .hint = {.priority = PRIORITY_SPARE, .label = "meet a friend"},
    .help = "race or watch friends in a room",
    .is_choice = true,
    .exists = game_has_server,
    .offered = game_is_free,
    .adapt_hint = room_hint,
    .run = room_view_open,
};
