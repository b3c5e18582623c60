/* Chooses the mode and the length of a challenge, and sends it. */
#include "ui/status.h"
#include "views.h"

enum row { ROW_MODE, ROW_LENGTH };

enum { LABEL_WIDTH = 8, VALUE_WIDTH = 10 };

struct challenge_form {
    struct identity other;
    enum row row;
    enum race_mode mode;
    int first_to;
};

static struct rules rules_of(const struct challenge_form *form)
{
    return (struct rules){.mode = form->mode,
                          .first_to = (uint8_t)form->first_to,
                          .given = 1U << RULE_MODE | 1U << RULE_FIRST_TO};
}

static void write_row(struct page *page, enum row row, const char *label, const char *value)
{
    const struct challenge_form *form = view_state(page->ui);
    const bool current = form->row == row;

    columns_write(&page->line, current ? STYLE_STRONG : STYLE_FAINT, label, LABEL_WIDTH);
    flow_text(&page->line, STYLE_STRONG, current ? "< " : "  ");
    columns_write(&page->line, current ? STYLE_STRONG : STYLE_PLAIN, value, VALUE_WIDTH);
    flow_text(&page->line, STYLE_STRONG, current ? " >" : "  ");
    if (current)
        page_keep_in_view(page);
    page_end_line(page);
}

static void write_challenge(struct page *page)
{
    const struct challenge_form *form = view_state(page->ui);
    const struct rules rules = rules_of(form);
    char text[PERSON_LABEL_SIZE];

    identity_label(&form->other, text);
    flow_words(&page->line, STYLE_STRONG, "Challenge %s", text);
    page_end_line(page);
    page_gap(page);
    rules_value(&rules, RULE_MODE, text);
    write_row(page, ROW_MODE, "mode", text);
    text_format(text, sizeof text, "first to %d", form->first_to);
    write_row(page, ROW_LENGTH, "length", rules_is_series(&rules) ? text : "one race");
    status_write_footer(page);
}

static bool take_key(struct ui *ui, const struct key *key)
{
    struct challenge_form *form = view_edit_state(ui);
    struct move_input input;

    if (!bindings_move(&ui->bindings, key, &input))
        return false;
    if (input.dir == DIR_UP || input.dir == DIR_DOWN)
        form->row = input.dir == DIR_UP ? ROW_MODE : ROW_LENGTH;
    else if (form->row == ROW_MODE)
        form->mode = form->mode == MODE_CLASSIC ? MODE_GLIDE : MODE_CLASSIC;
    else
        form->first_to = larger(
            1, smaller(form->first_to + (input.dir == DIR_RIGHT ? 1 : -1), RULES_MAX_FIRST_TO));
    return true;
}

static void hints(const struct ui *ui, struct flow *line)
{
    (void)ui;
    hint_write(line, PRIORITY_USEFUL, "arrows", "change");
}

static void send_challenge(struct ui *ui)
{
    const struct challenge_form *form = view_state(ui);
    const struct rules rules = rules_of(form);

    client_challenge(ui->client, form->other.id, &rules);
    view_pop(ui);
}

static const struct action ACTION_SEND = {
    .key = "enter", .hint.label = "challenge", .run = send_challenge};
static const struct action *const ACTIONS[] = {&ACTION_ACCEPT, &ACTION_DECLINE, &ACTION_SEND,
                                               &ACTION_BACK, NULL};

static const struct view CHALLENGE_VIEW = {
    .write = write_challenge,
    .key = take_key,
    .hints = hints,
    .actions = ACTIONS,
    .state_size = sizeof(struct challenge_form),
};

void challenge_view_open(struct ui *ui, const struct identity *other)
{
    const struct challenge_form form = {*other, .first_to = 1};
    if (view_push(ui, &CHALLENGE_VIEW))
        *(struct challenge_form *)view_edit_state(ui) = form;
}
