#include "form.h"

#include <string.h>

#include "action.h"
#include "box.h"

enum {
    SHORT_FIELD_WIDTH = NAME_MAX_CHARS + 2,
    LONG_FIELD_WIDTH = 32,
    LEAST_LABEL_WIDTH = 6,
    FORM_WIDTH = 72
};

static int max_chars(const struct form_field *field)
{
    return field->max_chars ? field->max_chars : NAME_MAX_CHARS;
}

/* A field's text may run past its underline, as far as the window's edge. */
static void write_field(struct page *page, const struct form *form, const struct form_field *field)
{
    const bool current = field == &form->fields[form->current];
    struct flow *line = &page->line;
    int label_width = LEAST_LABEL_WIDTH;
    int field_width = SHORT_FIELD_WIDTH;

    for (size_t i = 0; i < form->count; i++) {
        label_width = larger(label_width, (int)strlen(form->fields[i].label) + 1);
        if (max_chars(&form->fields[i]) > NAME_MAX_CHARS)
            field_width = LONG_FIELD_WIDTH;
    }
    const int width = smaller(label_width + field_width, line->width);
    flow_text(line, current ? STYLE_STRONG : STYLE_FAINT, "%-*s", label_width, field->label);
    text_field_write(line, field->text, current ? field->text + form->cursor : NULL,
                     (line->width + width) / 2 - label_width);
    if (!field->text[0] && field->placeholder)
        flow_text(line, STYLE_FAINT, "%s", field->placeholder);
    for (int column = line->length; column < width; column++)
        flow_text(line, STYLE_FAINT, "_");
    if (current)
        page_keep_in_view(page);
    page_end_line_in_table(page, width);
}

static void write_form(struct page *page)
{
    const struct form *form = view_state(page->ui);
    const struct form_field *current = &form->fields[form->current];

    page_say(page, STYLE_FAINT, form->subtitle);
    page_gap(page);
    for (size_t i = 0; i < form->count; i++)
        write_field(page, form, &form->fields[i]);
    page_gap(page);
    if (page->ui->message[0])
        flow_words(&page->line, STYLE_ALERT, "%s", page->ui->message);
    else if (form->refused && !current->text[0] && current->empty_error)
        flow_words(&page->line, STYLE_ALERT, "%s", current->empty_error);
    else if (form->refused || form->count > 1) /* the subtitle explains a lone field */
        flow_words(&page->line, form->refused ? STYLE_ALERT : STYLE_FAINT, "%s%s %s",
                   current->label, form->refused ? " must be" : ":", current->allows);
    if (form->refused)
        page_keep_in_view(page);
    page_end_line(page);
}

static void go_to_field(struct form *form, size_t field)
{
    form->current = field % form->count;
    form->cursor = strlen(form->fields[form->current].text);
}

static bool is_arrow(const struct key *key, enum arrow arrow)
{
    return key->kind == KEY_IS_ARROW && key->arrow == arrow;
}

/* From a text that is none of them, it goes to the first. */
static void step_choice(struct form_field *field, int step)
{
    int count = 0;
    int at = -1;

    for (; field->choices[count]; count++)
        if (strcmp(field->choices[count], field->text) == 0)
            at = count;
    text_format(field->text, sizeof field->text, "%s",
                field->choices[list_row_after(at, step, count)]);
}

static bool take_key(struct ui *ui, const struct key *key)
{
    struct form *form = view_edit_state(ui);
    struct form_field *field = &form->fields[form->current];
    struct text_field edited = {field->text, form->cursor, max_chars(field), field->takes_spaces};

    form->refused = false;
    if (field->choices && (is_arrow(key, ARROW_LEFT) || is_arrow(key, ARROW_RIGHT))) {
        step_choice(field, key->arrow == ARROW_LEFT ? -1 : 1);
        go_to_field(form, form->current);
        return true;
    }
    if (text_field_key(&edited, key))
        form->cursor = edited.cursor;
    else if (key->kind == KEY_IS_BACK_TAB || is_arrow(key, ARROW_UP))
        go_to_field(form, form->current + form->count - 1);
    else
        return false;
    return true;
}

static void submit(struct ui *ui)
{
    struct form *form = view_edit_state(ui);
    const struct form_field *refused = form->submit(ui, form);

    if (refused) {
        go_to_field(form, (size_t)(refused - form->fields));
        form->refused = true;
    } else {
        view_pop(ui);
    }
}

static void submit_hint(const struct ui *ui, struct hint *hint)
{
    const struct form *form = view_state(ui);
    if (form->verb)
        hint_set_label(hint, form->verb);
}

static bool has_more_fields(const struct ui *ui)
{
    const struct form *form = view_state(ui);
    return form->count > 1;
}

static void next_field(struct ui *ui)
{
    struct form *form = view_edit_state(ui);
    go_to_field(form, form->current + 1);
}

static bool has_choices(const struct ui *ui)
{
    const struct form *form = view_state(ui);
    return form->fields[form->current].choices != NULL;
}

static bool can_cancel(const struct ui *ui)
{
    const struct form *form = view_state(ui);
    return form->can_cancel;
}

static bool cannot_cancel(const struct ui *ui)
{
    return !can_cancel(ui);
}

/* The box of a challenge waits for the form to close. */
static void cancel_hint(const struct ui *ui, struct hint *hint)
{
    if (ui->client && client_is_challenged(ui->client))
        hint_set_label(hint, "back, to answer");
}

static const struct action *const ACTIONS[] = {
    &(const struct action){"enter", .hint.label = "go", .adapt_hint = submit_hint, .run = submit},
    &(const struct action){"down", .alias = "tab", .hint.label = "next field",
                           .offered = has_more_fields, .run = next_field},
    &(const struct action){"left right", .hint = {.priority = PRIORITY_USEFUL, .label = "choose"},
                           .help = "", .offered = has_choices},
    &(const struct action){"esc", .hint.label = "back", .offered = can_cancel,
                           .adapt_hint = cancel_hint, .run = view_pop},
    &(const struct action){"ctrl-c", .hint.label = "quit", .help = "", .offered = cannot_cancel},
    NULL,
};

static const struct view FORM_VIEW = {.write = write_form,
                                      .key = take_key,
                                      .actions = ACTIONS,
                                      .takes_text = true,
                                      .state_size = sizeof(struct form)};

void form_open(struct ui *ui, const struct form *form)
{
    struct form *copy = box_open(ui, &FORM_VIEW, FORM_WIDTH, form->title);
    if (!copy)
        return;
    *copy = *form;
    go_to_field(copy, form->current);
}
