/* Lists the actions of the view beneath it. */
#include "page.h"
#include "views.h"

enum { KEY_WIDTH = 8, MEANING_WIDTH = 31 };

static const struct view *view_beneath(const struct ui *ui)
{
    return ui->stack[ui->depth - 2].view;
}

static void write_line(struct page *page, const char *key, const char *meaning)
{
    flow_text(&page->line, STYLE_STRONG, "%-*s", KEY_WIDTH, key);
    flow_text(&page->line, STYLE_PLAIN, "%-*s", MEANING_WIDTH, meaning);
    page_end_line(page);
}

static void write_help(struct page *page)
{
    const struct ui *ui = page->ui;
    const struct view *view = view_beneath(ui);
    const bool run = ui->options.run;
    char moves[MEANING_WIDTH + 1];

    page_say(page, STYLE_STRONG, "Be first to the exit, bottom right.");
    page_gap(page);
    text_format(moves, sizeof moves, "%s; so do %s and hjkl", run ? "run" : "step",
                ui->bindings.moves);
    write_line(page, "arrows", moves);
    write_line(page, "shift", run ? "with those, take one step" : "with those, run to a turning");
    page_gap(page);
    for (const struct action *const *row = view->actions; *row; row++)
        if ((*row)->help && action_exists(ui, *row))
            write_line(page, action_key(ui, view, *row).text, (*row)->help);
    write_line(page, "ctrl-l", "draw the screen again");
    write_line(page, "ctrl-c", "leave at once");
    page_gap(page);
    hint_write(&page->line, PRIORITY_NEEDED, ACTION_HELP.key, "closes this help");
    page_end_line(page);
}

static void draw(const struct ui *ui, struct frame *frame)
{
    page_show(ui, frame, write_help);
}

/* A key closes the help, and then does what the help says of it. Enter and ? only close it. */
static bool take_key(struct ui *ui, const struct key *key)
{
    struct move_input input;

    if (bindings_move(&ui->bindings, key, &input) && !(ui->client && client_is_racing(ui->client)))
        return true;
    view_pop(ui);
    if (key->kind != KEY_IS_ENTER && action_for_key(ui, key) != &ACTION_HELP)
        ui_key(ui, key);
    return true;
}

static const struct view HELP_VIEW = {.draw = draw, .key = take_key};

static void open_help(struct ui *ui)
{
    view_push(ui, &HELP_VIEW);
}

const struct action ACTION_HELP = {.key = "?", .hint = {PRIORITY_HANDY, "help"}, .run = open_help};
