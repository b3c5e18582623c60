#include "form.h"

#include <string.h>

#include "box.h"

enum { COLUMN_GAP = 3, NARROW_BOX_WIDTH = 40, MOST_ACTION_ROWS = 5 };

static const struct form_choice *find_choice(const struct form_choice *choices, const char *value)
{
    for (; choices && choices->value; choices++)
        if (strcmp(choices->value, value) == 0)
            return choices;
    return NULL;
}

const char *form_choice_after(const struct form_choice *choices, const char *value, int step)
{
    const struct form_choice *current = find_choice(choices, value);
    int count = 0;

    while (choices[count].value)
        count++;
    return choices[current ? list_selection_after((int)(current - choices), step, count) : 0].value;
}

/* The selected row's value is between arrows if Left and Right change it. */
static void write_row(struct page *page, const struct form_row *row, bool selected, int label_width)
{
    const struct form_choice *choice = find_choice(row->choices, row->value);
    const char *shown = choice && choice->shown ? choice->shown : row->value;
    const bool has_arrows = selected && row->choices;
    char text[FORM_TEXT_SIZE];

    text_format(text, sizeof text, "%s%s%s", has_arrows ? "< " : "", shown, has_arrows ? " >" : "");
    row_begin(&page->line, selected, row->label, label_width - (has_arrows ? 2 : 0));
    row_add(&page->line, selected, STYLE_FAINT, text, page->line.width);
    box_end_row(page, selected);
}

static void write_form(struct page *page)
{
    const struct form *form = view_state(page->ui);
    const struct form_row *selected = &form->rows[form->selected];
    const struct form_choice *choice = find_choice(selected->choices, selected->value);
    const char *about = choice && choice->about ? choice->about : selected->about;
    int label_width = 0;

    if (form->subtitle) {
        page_say(page, STYLE_PLAIN, form->subtitle);
        page_gap(page);
    }
    for (int i = 0; i < form->count; i++)
        label_width = larger(label_width, columns_width(&page->line, form->rows[i].label));
    for (int i = 0; i < form->count; i++)
        write_row(page, &form->rows[i], i == form->selected, label_width + COLUMN_GAP);
    if (about[0]) {
        page_gap(page);
        page_say(page, STYLE_PLAIN, about);
    }
    if (form->footnote && page->decorations)
        page_say(page, STYLE_FAINT, form->footnote);
}

static void step_choice(struct ui *ui, int step)
{
    struct form *form = view_edit_state(ui);
    struct form_row *row = &form->rows[form->selected];
    const char *value = form_choice_after(row->choices, row->value, step);

    if (form->change)
        form->change(ui, form->selected, value);
    else
        text_format(row->value, sizeof row->value, "%s", value);
}

static bool take_key(struct ui *ui, const struct key *key)
{
    struct form *form = view_edit_state(ui);
    const int rows = bindings_list_rows(&ui->bindings, key, FORM_MAX_ROWS);
    const int step = bindings_sideways(&ui->bindings, key);

    form->selected = list_selection_after(form->selected, rows, form->count);
    if (step != 0 && form->rows[form->selected].choices)
        step_choice(ui, step);
    return rows != 0 || step != 0;
}

static void enter_hint(const struct ui *ui, struct hint *hint)
{
    const struct form *form = view_state(ui);
    const struct form_row *row = &form->rows[form->selected];

    if (form->submit || !row->value[0])
        hint_set_label(hint, form->verb ? form->verb : "choose");
    else
        hint_set_label(hint, row->ask ? "type" : "change");
}

static void enter(struct ui *ui)
{
    const struct form form = *(const struct form *)view_state(ui); /* outlives the view */

    if (form.submit) {
        view_pop(ui);
        form.submit(ui, &form);
    } else if (form.rows[form.selected].ask) {
        form.rows[form.selected].ask(ui, form.selected);
    } else {
        step_choice(ui, 1);
    }
}

/* An action reads the state of its own view, so its row must go when that view is replaced. */
static void update(struct ui *ui)
{
    struct form *form = view_edit_state(ui);

    if (form->fill) {
        form->count = 0;
        form->fill(ui, form);
    }
    if (form->owner && form->owner != ui->stack[ui->depth - 2].view)
        view_pop(ui);
}

static const struct action ACTION_ENTER = {
    .key = "enter", .help = "choose or change it", .adapt_hint = enter_hint, .run = enter};
static const struct action *const ACTIONS[] = {&ACTION_SELECT, &ACTION_ENTER, &ACTION_BACK, NULL};
static const struct view FORM_VIEW = {.write = write_form,
                                      .key = take_key,
                                      .actions = ACTIONS,
                                      .state_size = sizeof(struct form),
                                      .update = update};

struct form_row *form_add(struct form *form, const char *label, const char *value,
                          const char *about)
{
    struct form_row *row = &form->rows[form->count++];

    *row = (struct form_row){0};
    text_format(row->label, sizeof row->label, "%s", label);
    text_format(row->value, sizeof row->value, "%s", value);
    text_format(row->about, sizeof row->about, "%s", about);
    return row;
}

void form_open(struct ui *ui, const struct form *form)
{
    const bool has_values = form->fill || form->rows[0].value[0];
    struct form *copy =
        box_open(ui, &FORM_VIEW, has_values ? BOX_WIDTH : NARROW_BOX_WIDTH, form->title);

    if (copy)
        *copy = *form;
}

static void run_action(struct ui *ui, const struct form *form)
{
    const struct action *action = form->rows[form->selected].action;

    if (action_is_offered(ui, action))
        action->run(ui);
}

void form_open_actions(struct ui *ui, const char *title, const struct action *const *actions)
{
    struct form form = {.title = title, .submit = run_action, .owner = view_top(ui)};

    for (; *actions && form.count < MOST_ACTION_ROWS; actions++) {
        const struct action *action = *actions;
        const char *help = action->help ? action->help : "";
        if (action->is_choice && action_is_offered(ui, action))
            form_add(&form, action_hint(ui, action).label, help, "")->action = action;
    }
    if (form.count > 0)
        form_open(ui, &form);
}
