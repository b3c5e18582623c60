#include "form.h"

#include <string.h>

static enum rule rule_of(size_t field)
{
    return (enum rule)(field - 1);
}

const char *form_label(const struct form *form, size_t field)
{
    if (field > 0)
        return rule_name(rule_of(field));
    return form->kind == FORM_NAME ? "name" : "room";
}

const char *form_allows(size_t field)
{
    return field > 0 ? rule_allows(rule_of(field)) : NAME_RULE;
}

void form_open(struct form *form, enum form_kind kind, const struct client *client)
{
    const struct client_config *config = &client->config;

    *form = (struct form){.kind = kind, .count = kind == FORM_ROOM ? FORM_MAX_FIELDS : 1};
    if (kind != FORM_NAME)
        memcpy(form->fields[0], config->room.text, NAME_SIZE);
    for (size_t field = 1; field < form->count; field++)
        if (rules_has(&config->rules, rule_of(field)))
            rules_value(&config->rules, rule_of(field), form->fields[field]);
}

static void submit(struct form *form, struct client *client, const struct name *offered)
{
    struct name name = form->kind == FORM_NAME ? *offered : (struct name){0};
    struct rules rules = rules_default();

    for (size_t field = 0; field < form->count; field++) {
        const char *text = form->fields[field];
        if (*text &&
            !(field == 0 ? name_tidy(text, &name) : rules_set(&rules, rule_of(field), text))) {
            form->current = field;
            form->refused = true;
            return;
        }
    }
    if (rules.given && !name.text[0]) { /* the public queue plays the server's rules */
        form->current = 0;
        form->refused = true;
        return;
    }
    if (form->kind == FORM_NAME)
        client_take_name(client, &name);
    else
        client_enter_room(client, &name, &rules);
    form->kind = FORM_NONE;
}

/* Where the last character starts, and how many there are. */
static char *last_character(char *text, int *count)
{
    const char *last = text;
    *count = 0;
    for (const char *next = text; *next; utf8_next(&next), (*count)++)
        last = next;
    return text + (last - text);
}

void form_key(struct form *form, const struct key *key, struct client *client,
              const struct name *offered)
{
    char *text = form->fields[form->current];
    const size_t length = strlen(text);
    int characters;
    char *last = last_character(text, &characters);
    const bool idle_space = key->text[0] == ' ' && (length == 0 || form->current > 0);

    form->refused = false;
    if (key->kind == KEY_IS_TEXT && characters < NAME_MAX_CHARS && !idle_space)
        text_format(text + length, NAME_SIZE - length, "%s", key->text);
    else if (key->kind == KEY_IS_ERASE)
        *last = '\0';
    else if (key->kind == KEY_IS_ERASE_ALL)
        *text = '\0';
    else if (key->kind == KEY_IS_TAB)
        form->current = (form->current + 1) % form->count;
    else if (key->kind == KEY_IS_BACK_TAB)
        form->current = (form->current + form->count - 1) % form->count;
    else if (key->kind == KEY_IS_ENTER)
        submit(form, client, offered);
    else if (key->kind == KEY_IS_ESCAPE && form->kind != FORM_NAME)
        form->kind = FORM_NONE;
}
