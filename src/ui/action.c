#include "action.h"

#include <string.h>

/* For actions whose own key moves. Four can be needed, and another four can be movement keys. */
static const char SPARE_KEYS[] = "xuz13790";

static bool is_displaced(const struct ui *ui, const struct action *action)
{
    return strlen(action->key) == 1 && bindings_is_move(&ui->bindings, action->key[0]);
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
    static const struct key_name ARROWS[] = {[ARROW_UP] = {"up"},
                                             [ARROW_RIGHT] = {"right"},
                                             [ARROW_DOWN] = {"down"},
                                             [ARROW_LEFT] = {"left"}};
    switch (key->kind) {
    case KEY_IS_ARROW:
        return ARROWS[key->arrow];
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

    for (const struct action *const *row = view->actions; row && *row && pressed.text[0]; row++) {
        const bool is_alias = (*row)->alias && strcmp(pressed.text, (*row)->alias) == 0;
        if ((is_alias || strcmp(pressed.text, action_key(ui, view, *row).text) == 0) &&
            (*row)->run && action_is_offered(ui, *row))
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

struct hint action_hint(const struct ui *ui, const struct action *action)
{
    struct hint hint = action->hint;

    hint.key = action_key(ui, view_top(ui), action);
    if (action->adapt_hint)
        action->adapt_hint(ui, &hint);
    return hint;
}

/* False for an action that has no place on the bottom line now. */
static bool find_hint(const struct ui *ui, size_t index, struct hint *hint)
{
    const struct view *view = view_top(ui);
    const struct action *action = view->actions[index];

    if (!action->key[0] || !action_is_offered(ui, action))
        return false;
    *hint = action_hint(ui, action);
    if (index > 0 && view->actions[index - 1]->shares_hint)
        text_format(hint->key.text, sizeof hint->key.text, "%s %s",
                    action_key(ui, view, view->actions[index - 1]).text,
                    action_key(ui, view, action).text);
    return hint->label[0] && hint->priority != PRIORITY_SPARE;
}

static int width_of(const struct flow *line, const struct hint *hints, size_t count)
{
    int width = -FLOW_GAP;
    for (size_t i = 0; i < count; i++)
        width += FLOW_GAP + columns_width(line, hints[i].key.text) + 1 +
                 columns_width(line, hints[i].label);
    return width;
}

/* Takes out the hint of the lowest priority, and of those the last, but never the very last. */
static void drop_one(struct hint *hints, size_t *count)
{
    size_t least = 0;
    for (size_t i = 1; i + 1 < *count; i++)
        if (hints[i].priority >= hints[least].priority)
            least = i;
    memmove(&hints[least], &hints[least + 1], (--*count - least) * sizeof *hints);
}

void action_write_hints(const struct ui *ui, struct flow *line)
{
    const struct view *view = view_top(ui);
    const struct hint help = {.label = "help", .key = {{HELP_KEY}}};
    struct hint hints[MOST_HINTS + 1] = {help};
    size_t count = 1;

    for (size_t i = 0; view->actions && view->actions[i]; i++) {
        struct hint *hint = &hints[count - 1];
        /* Enter often stands for the action after it, and one hint is enough for both. */
        count += find_hint(ui, i, hint) && (count == 1 || strcmp(hint->label, hint[-1].label) != 0);
        hints[count - 1] = help;
        if (count > MOST_HINTS)
            drop_one(hints, &count);
    }
    while (count > 1 && width_of(line, hints, count) > line->width)
        drop_one(hints, &count);
    for (size_t i = 0; i < count; i++) {
        flow_item(line, PRIORITY_NEEDED, i == 0 ? FLOW_NEW_ROW : FLOW_GAP);
        flow_text(line, hints[i].is_alert ? STYLE_ALERT : STYLE_STRONG, "%s", hints[i].key.text);
        flow_text(line, hints[i].is_alert ? STYLE_ALERT : STYLE_FAINT, " %s", hints[i].label);
    }
}

void hint_set_label(struct hint *hint, const char *label)
{
    text_format(hint->label, sizeof hint->label, "%s", label);
}

const struct action ACTION_BACK = {.key = "esc", .hint.label = "back", .run = view_pop};

const struct action ACTION_SELECT = {.key = "arrows",
                                     .hint = {.priority = PRIORITY_HANDY, .label = "select"},
                                     .help = "select; so do the movement keys"};
