#include "picker.h"

#include "box.h"

enum { COLUMN_GAP = 2, LEAST_BOX_WIDTH = 40 };

struct picker_state {
    struct picker picker;
    const struct action *actions[PICKER_MAX_ROWS]; /* one for each row, if it has no choose */
    const struct view *owner;                      /* the view whose actions those are */
};

struct widths {
    int label, about;
};

static struct widths measure(const struct picker *picker, bool ascii)
{
    struct widths widths = {0};
    struct flow line;

    flow_start(&line, 0, ascii);
    for (int i = 0; i < picker->count; i++) {
        const struct picker_row *row = &picker->rows[i];
        widths.label = larger(widths.label, columns_width(&line, row->label) + COLUMN_GAP);
        widths.about = larger(widths.about, columns_width(&line, row->about ? row->about : ""));
    }
    return widths;
}

/* In a narrow window only the selected row is explained, beneath the list. */
static void write_picker(struct page *page)
{
    const struct picker *picker = view_state(page->ui);
    const struct widths widths = measure(picker, page->line.ascii);
    const bool beside = ROW_CURSOR_WIDTH + widths.label + widths.about <= page->line.width;

    if (picker->subtitle) {
        page_say(page, STYLE_PLAIN, picker->subtitle);
        page_gap(page);
    }
    for (int i = 0; i < picker->count; i++) {
        const struct picker_row *row = &picker->rows[i];
        const bool selected = i == picker->selected;
        row_begin(&page->line, selected, row->label, widths.label);
        row_add(&page->line, selected, STYLE_FAINT, beside && row->about ? row->about : "",
                page->line.width);
        box_end_row(page, selected);
    }
    if (!beside && picker->rows[picker->selected].about) {
        page_gap(page);
        page_say(page, STYLE_FAINT, picker->rows[picker->selected].about);
    }
}

static bool take_key(struct ui *ui, const struct key *key)
{
    struct picker *picker = view_edit_state(ui);
    const int rows = bindings_list_rows(&ui->bindings, key, picker->count);

    picker->selected = list_row_after(picker->selected, rows, picker->count);
    return rows != 0;
}

static void choose_hint(const struct ui *ui, struct hint *hint)
{
    const struct picker *picker = view_state(ui);
    if (picker->verb)
        hint_set_label(hint, picker->verb);
}

static void choose(struct ui *ui)
{
    const struct picker_state state = *(struct picker_state *)view_edit_state(ui);
    const struct action *action = state.actions[state.picker.selected];

    view_pop(ui);
    if (!action)
        state.picker.choose(ui, state.picker.selected);
    else if (action_is_offered(ui, action))
        action->run(ui);
}

/* Actions read the state of their own view, so they go when another has taken its place. */
static void update(struct ui *ui)
{
    const struct picker_state *state = view_state(ui);
    if (state->owner && state->owner != ui->stack[ui->depth - 2].view)
        view_pop(ui);
}

static const struct action ACTION_CHOOSE = {
    .key = "enter", .hint.label = "choose", .adapt_hint = choose_hint, .run = choose};
static const struct action *const ACTIONS[] = {&ACTION_SELECT, &ACTION_CHOOSE, &ACTION_BACK, NULL};
static const struct view PICKER_VIEW = {.write = write_picker,
                                        .key = take_key,
                                        .actions = ACTIONS,
                                        .state_size = sizeof(struct picker_state),
                                        .update = update};

void picker_add(struct picker *picker, const char *label, const char *about)
{
    struct picker_row *row = &picker->rows[picker->count++];
    text_format(row->label, sizeof row->label, "%s", label);
    row->about = about;
}

static void open_box(struct ui *ui, const struct picker_state *first)
{
    const struct widths widths = measure(&first->picker, ui->window.ascii);
    const int width = PANEL_FRAME_COLUMNS + ROW_CURSOR_WIDTH + widths.label + widths.about + 1;
    struct picker_state *state =
        box_open(ui, &PICKER_VIEW, larger(width, LEAST_BOX_WIDTH), first->picker.title);

    if (state)
        *state = *first;
}

void picker_open(struct ui *ui, const struct picker *picker)
{
    open_box(ui, &(struct picker_state){.picker = *picker});
}

void picker_open_actions(struct ui *ui, const char *title, const struct action *const *actions)
{
    struct picker_state state = {.picker.title = title, .owner = view_top(ui)};

    for (; *actions && state.picker.count < PICKER_MAX_ROWS; actions++) {
        if ((*actions)->is_choice && action_is_offered(ui, *actions)) {
            state.actions[state.picker.count] = *actions;
            picker_add(&state.picker, action_hint(ui, *actions).label, (*actions)->help);
        }
    }
    if (state.picker.count > 0)
        open_box(ui, &state);
}
