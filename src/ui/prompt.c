#include "prompt.h"

#include <string.h>

#include "action.h"
#include "box.h"

enum { SHORT_FIELD_WIDTH = NAME_MAX_CHARS + 2, LONG_FIELD_WIDTH = 32, PROMPT_WIDTH = 72 };

struct prompt_state {
    struct prompt prompt;
    char text[TEXT_FIELD_SIZE];
    struct text_field field;
    bool refused; /* by submit, at the last key */
};

/* The text may run past its underline, as far as the edge of the box. */
static void write_prompt(struct page *page)
{
    const struct prompt_state *state = view_state(page->ui);
    const struct prompt *prompt = &state->prompt;
    struct flow *line = &page->line;

    page_say(page, STYLE_FAINT, prompt->subtitle);
    page_gap(page);
    flow_text(line, STYLE_STRONG, "%s  ", prompt->label);
    const int width = smaller(
        line->length + (prompt->is_long ? LONG_FIELD_WIDTH : SHORT_FIELD_WIDTH), line->width);
    text_field_write(line, state->text, state->text + state->field.cursor,
                     (line->width + width) / 2 - line->length);
    if (!state->text[0] && prompt->placeholder)
        flow_text(line, STYLE_FAINT, "%s", prompt->placeholder);
    for (int column = line->length; column < width; column++)
        flow_text(line, STYLE_FAINT, "_");
    page_keep_in_view(page);
    page_end_line_in_table(page, width);
    page_gap(page);
    if (page->ui->message[0])
        flow_words(line, STYLE_ALERT, "%s", page->ui->message);
    else if (state->refused)
        flow_words(line, STYLE_ALERT, "%s must be %s", prompt->label, prompt->allows);
    if (state->refused)
        page_keep_in_view(page);
    page_end_line(page);
}

static bool take_key(struct ui *ui, const struct key *key)
{
    struct prompt_state *state = view_edit_state(ui);

    state->refused = false;
    return text_field_key(&state->field, key);
}

static void submit(struct ui *ui)
{
    struct prompt_state *state = view_edit_state(ui);

    state->refused = !state->prompt.submit(ui, &state->prompt, state->text);
    if (!state->refused)
        view_pop(ui);
}

static void submit_hint(const struct ui *ui, struct hint *hint)
{
    const struct prompt *prompt = view_state(ui);
    hint_set_label(hint, prompt->verb ? prompt->verb : "go");
}

static bool is_required(const struct ui *ui)
{
    const struct prompt *prompt = view_state(ui);
    return prompt->is_required;
}

static bool can_cancel(const struct ui *ui)
{
    return !is_required(ui);
}

/* The box of a challenge waits for the prompt to close. */
static void cancel_hint(const struct ui *ui, struct hint *hint)
{
    if (ui->client && client_is_challenged(ui->client))
        hint_set_label(hint, "back, to answer");
}

static const struct action *const ACTIONS[] = {
    &(const struct action){"enter", .hint.label = "go", .adapt_hint = submit_hint, .run = submit},
    &(const struct action){"esc", .hint.label = "back", .offered = can_cancel,
                           .adapt_hint = cancel_hint, .run = view_pop},
    &(const struct action){"ctrl-c", .hint.label = "quit", .help = "", .offered = is_required},
    NULL,
};

static const struct view PROMPT_VIEW = {.write = write_prompt,
                                        .key = take_key,
                                        .actions = ACTIONS,
                                        .takes_text = true,
                                        .state_size = sizeof(struct prompt_state)};

void prompt_open(struct ui *ui, const struct prompt *prompt, const char *text)
{
    struct prompt_state *state = box_open(ui, &PROMPT_VIEW, PROMPT_WIDTH, prompt->title);
    if (!state)
        return;
    state->prompt = *prompt;
    text_format(state->text, sizeof state->text, "%s", text);
    state->field = (struct text_field){state->text, strlen(state->text),
                                       prompt->is_long ? TEXT_FIELD_MAX_CHARS : NAME_MAX_CHARS,
                                       !prompt->drops_spaces};
}
