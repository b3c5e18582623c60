#include "form.h"

#include <string.h>

#include "action.h"
#include "page.h"

enum { FIELD_WIDTH = NAME_MAX_CHARS + 2, LABEL_WIDTH = 6 };

static void write_field(struct page *page, const struct form_field *field, bool current)
{
    struct flow *line = &page->line;

    flow_text(line, current ? STYLE_STRONG : STYLE_FAINT, "%-*s", LABEL_WIDTH, field->label);
    flow_text(line, STYLE_PLAIN, "%s", field->text);
    if (current)
        flow_text(line, STYLE_FIELD, " ");
    if (!field->text[0] && field->placeholder)
        flow_text(line, STYLE_FAINT, "%s", field->placeholder);
    for (int column = line->length; column < LABEL_WIDTH + FIELD_WIDTH; column++)
        flow_text(line, STYLE_FAINT, "_");
    page_end_line(page);
}

static void write_form(struct page *page)
{
    const struct form *form = view_state(page->ui);
    const struct form_field *current = &form->fields[form->current];

    page_title(page);
    page_say(page, STYLE_STRONG, form->title);
    page_say(page, STYLE_FAINT, form->subtitle);
    page_gap(page);
    for (size_t i = 0; i < form->count; i++)
        write_field(page, &form->fields[i], i == form->current);
    page_gap(page);
    flow_words(&page->line, form->refused ? STYLE_ALERT : STYLE_FAINT, "%s%s %s", current->label,
               form->refused ? " must be" : ":", current->allows);
    page_end_line(page);
    page_gap(page);
    action_write_hints(page->ui, &page->line);
    if (!form->can_cancel)
        hint_write(&page->line, PRIORITY_NEEDED, "ctrl-c", "quit");
    page_end_line(page);
}

static void draw(const struct ui *ui, struct frame *frame)
{
    page_show(ui, frame, write_form);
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

static bool take_key(struct ui *ui, const struct key *key)
{
    struct form *form = view_state(ui);
    struct form_field *field = &form->fields[form->current];
    const size_t length = strlen(field->text);
    const bool unwanted_space = key->text[0] == ' ' && (length == 0 || !field->takes_spaces);
    int characters;
    char *last = last_character(field->text, &characters);

    form->refused = false;
    if (key->kind == KEY_IS_TEXT && characters < NAME_MAX_CHARS && !unwanted_space)
        text_format(field->text + length, sizeof field->text - length, "%s", key->text);
    else if (key->kind == KEY_IS_ERASE)
        *last = '\0';
    else if (key->kind == KEY_IS_ERASE_ALL)
        field->text[0] = '\0';
    else if (key->kind == KEY_IS_BACK_TAB)
        form->current = (form->current + form->count - 1) % form->count;
    else
        return false;
    return true;
}

static void submit(struct ui *ui)
{
    struct form *form = view_state(ui);
    const struct form_field *refused = form->submit(ui, form);

    if (refused) {
        form->current = (size_t)(refused - form->fields);
        form->refused = true;
    } else {
        view_pop(ui);
    }
}

static bool has_more_fields(const struct ui *ui)
{
    const struct form *form = view_state(ui);
    return form->count > 1;
}

static void next_field(struct ui *ui)
{
    struct form *form = view_state(ui);
    form->current = (form->current + 1) % form->count;
}

static bool can_cancel(const struct ui *ui)
{
    const struct form *form = view_state(ui);
    return form->can_cancel;
}

static const struct action *const ACTIONS[] = {
    &(const struct action){"enter", .hint.label = "go", .run = submit},
    &(const struct action){"tab", .hint.label = "next field", .offered = has_more_fields,
                           .run = next_field},
    &(const struct action){"esc", .hint.label = "back", .offered = can_cancel, .run = view_pop},
    NULL,
};

static const struct view FORM_VIEW = {
    .draw = draw, .key = take_key, .actions = ACTIONS, .state_size = sizeof(struct form)};

void form_open(struct ui *ui, const struct form *form)
{
    if (view_push(ui, &FORM_VIEW))
        *(struct form *)view_state(ui) = *form;
}
