/* Lists the actions of the view beneath it. */
#include "ui/status.h"
#include "views.h"

enum { KEY_WIDTH = 8, TABLE_WIDTH = 44, MEANING_SIZE = 128 };

static const struct view *view_beneath(const struct ui *ui)
{
    return ui->stack[ui->depth - 2].view;
}

static void write_line(struct page *page, const char *key, const char *meaning)
{
    flow_text(&page->line, STYLE_STRONG, "%s", key);
    page_end_row(page, TABLE_WIDTH, KEY_WIDTH, meaning);
}

static void write_moves(struct page *page)
{
    const struct ui *ui = page->ui;
    const bool glide = game_is_glide(ui);
    const char *plain = ui->options.run ? "run" : "step";
    char text[MEANING_SIZE];

    text_format(text, sizeof text, "%s; so do %s, hjkl and 8426", glide ? "glide" : plain,
                ui->bindings.moves);
    write_line(page, "arrows", text);
    text_format(text, sizeof text, "with %s, %s", bindings_shift_letters(&ui->bindings),
                ui->options.run ? "take one step" : "run to a turning");
    write_line(page, glide ? "space" : "shift", glide ? "turn round" : text);
}

static void write_help(struct page *page)
{
    const struct ui *ui = page->ui;
    const struct view *view = view_beneath(ui);

    page_say(page, STYLE_STRONG, "Be first to the exit, bottom right.");
    page_gap(page);
    write_moves(page);
    page_gap(page);
    for (const struct action *const *row = view->actions; *row; row++)
        if ((*row)->help && action_exists(ui, *row))
            write_line(page, action_key(ui, view, *row).text, (*row)->help);
    write_line(page, "ctrl-l", "draw the screen again");
    write_line(page, "ctrl-c", "leave at once");
    if (!ui->window.ascii && !ui->options.guest)
        write_line(page, "--ascii", "mends walls that do not line up");
    status_write_block(page);
    hint_write(&page->line, PRIORITY_NEEDED, ACTION_HELP.key, "closes this help");
    page_end_line(page);
}

static bool may_close(const struct key *key)
{
    return key->kind == KEY_IS_TEXT || key->kind == KEY_IS_ARROW || key->kind == KEY_IS_ENTER ||
           key->kind == KEY_IS_ESCAPE || key->kind == KEY_IS_TAB;
}

/* A key closes the help, and then does what the help says of it. Enter, Esc and ? only close it. */
static bool take_key(struct ui *ui, const struct key *key)
{
    const bool racing = ui->client && client_is_racing(ui->client);
    struct move_input input;

    /* The others may scroll it. */
    if (!may_close(key) || (bindings_move(&ui->bindings, key, &input) && !racing))
        return false;
    view_pop(ui);
    return key->kind == KEY_IS_ENTER || key->kind == KEY_IS_ESCAPE ||
           action_for_key(ui, key) == &ACTION_HELP;
}

static const struct view HELP_VIEW = {.write = write_help, .key = take_key};

static void open_help(struct ui *ui)
{
    view_push(ui, &HELP_VIEW);
}

const struct action ACTION_HELP = {.key = "?", .hint = {PRIORITY_HANDY, "help"}, .run = open_help};
