#include "action.h"

#include <string.h>

/* For actions whose own key moves. Four can be needed, and another four can be movement keys. */
static const char SPARE_KEYS[] = "xuz13790";

static bool is_displaced(const struct ui *ui, const struct action *action)
{
    return action->key[1] == '\0' && bindings_is_move(&ui->bindings, action->key[0]);
}

static const char *skip_moves(const struct ui *ui, const char *spare)
{
    while (bindings_is_move(&ui->bindings, *spare))
        spare++;
    return spare;
}

/* Spares follow the order of the displaced keys, so actions that share a key share a spare. */
static char spare_key(const struct ui *ui, const struct view *view, const struct action *action)
{
    const char *spare = skip_moves(ui, SPARE_KEYS);
    bool counted[UINT8_MAX + 1] = {false};

    for (const struct action *const *row = view->actions; *row; row++) {
        const uint8_t key = (uint8_t)(*row)->key[0];
        if (is_displaced(ui, *row) && key < (uint8_t)action->key[0] && !counted[key]) {
            counted[key] = true;
            spare = skip_moves(ui, spare + 1);
        }
    }
    return *spare;
}

struct key_name action_key(const struct ui *ui, const struct view *view,
                           const struct action *action)
{
    struct key_name name = {0};
    if (is_displaced(ui, action))
        name.text[0] = spare_key(ui, view, action);
    else
        memcpy(name.text, action->key, strlen(action->key));
    return name;
}

bool action_exists(const struct ui *ui, const struct action *action)
{
    return !action->exists || action->exists(ui);
}

bool action_is_offered(const struct ui *ui, const struct action *action)
{
    return action_exists(ui, action) && (!action->offered || action->offered(ui));
}

static struct key_name name_of(const struct key *key)
{
    switch (key->kind) {
    case KEY_IS_ENTER:
        return (struct key_name){"enter"};
    case KEY_IS_TAB:
        return (struct key_name){"tab"};
    case KEY_IS_ESCAPE:
        return (struct key_name){"esc"};
    default:
        return bindings_letter(key) == ' ' ? (struct key_name){"space"}
                                           : (struct key_name){{bindings_letter(key)}};
    }
}

const struct action *action_for_key(const struct ui *ui, const struct key *key)
{
    const struct view *view = view_top(ui);
    const struct key_name pressed = name_of(key);

    for (const struct action *const *row = view->actions; row && *row; row++) {
        const bool is_alias = (*row)->alias && (*row)->alias == bindings_letter(key);
        if ((is_alias || strcmp(pressed.text, action_key(ui, view, *row).text) == 0) &&
            action_is_offered(ui, *row))
            return *row;
    }
    return NULL;
}

void action_run_key(struct ui *ui, const struct key *key)
{
    const struct action *action = action_for_key(ui, key);
    if (action)
        action->run(ui);
}

void action_write_hints(const struct ui *ui, struct flow *line)
{
    const struct view *view = view_top(ui);

    if (view->hints)
        view->hints(ui, line);
    for (const struct action *const *row = view->actions; row && *row; row++) {
        struct hint hint = (*row)->hint;
        if (!action_is_offered(ui, *row))
            continue;
        if ((*row)->adapt_hint)
            (*row)->adapt_hint(ui, &hint);
        if (hint.label[0] == '\0')
            continue;
        flow_item(line, hint.priority, FLOW_GAP);
        if (row > view->actions && row[-1]->shares_hint)
            flow_text(line, STYLE_STRONG, "%s ", action_key(ui, view, row[-1]).text);
        flow_text(line, STYLE_STRONG, "%s", action_key(ui, view, *row).text);
        flow_text(line, STYLE_FAINT, " %s", hint.label);
    }
}

void hint_write(struct flow *line, enum priority priority, const char *key, const char *label)
{
    flow_item(line, priority, FLOW_GAP);
    flow_text(line, STYLE_STRONG, "%s", key);
    flow_text(line, STYLE_FAINT, " %s", label);
}

void hint_set_label(struct hint *hint, const char *label)
{
    text_format(hint->label, sizeof hint->label, "%s", label);
}

const struct action ACTION_BACK = {.key = "esc", .hint.label = "back", .run = view_pop};
