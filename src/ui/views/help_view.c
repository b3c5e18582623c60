/* Lists the actions of the view beneath it. */
#include "ui/box.h"
#include "views.h"

enum { KEY_WIDTH = 8, MEANING_SIZE = 128 };

static void write_line(struct page *page, const char *key, const char *meaning)
{
    flow_text(&page->line, STYLE_STRONG, "%s", key);
    page_end_row(page, page->line.width, KEY_WIDTH, meaning);
}

static void write_moves(struct page *page)
{
    const struct ui *ui = page->ui;
    const bool glide = game_is_glide(ui);
    const char *plain = ui->options.run ? "run" : "step";
    char text[MEANING_SIZE];

    page_say(page, STYLE_STRONG, "Be first to the exit, bottom right. In a race:");
    text_format(text, sizeof text, "%s; so do %s, hjkl and 8426", glide ? "glide" : plain,
                ui->bindings.moves);
    write_line(page, "arrows", text);
    text_format(text, sizeof text, "with %s, %s", bindings_shift_letters(&ui->bindings),
                ui->options.run ? "take one step" : "run to a turning");
    write_line(page, glide ? "space" : "shift", glide ? "turn round" : text);
    page_gap(page);
}

/* The help hides a race that goes on, so there it has only the keys that work now. */
static bool is_listed(const struct ui *ui, const struct view *view, const struct action *action)
{
    if (view->explains_moves && !action->run)
        return false;
    return view == &RACE_VIEW && client_is_racing(ui->client) ? action_is_offered(ui, action)
                                                              : action_exists(ui, action);
}

static void write_help(struct page *page)
{
    const struct ui *ui = page->ui;
    const struct view *view = ui->stack[ui->depth - 2].view;

    if (view->explains_moves)
        write_moves(page);
    for (const struct action *const *row = view->actions; row && *row; row++) {
        const struct action *action = *row;
        const char *meaning = action->help ? action->help : action->hint.label;
        if (action->key[0] && meaning[0] && is_listed(ui, view, action))
            write_line(page, action_key(ui, view, action).text, meaning);
    }
    if (view->takes_text)
        write_line(page, "? ?", "type a question mark");
    write_line(page, "ctrl-l", "draw the screen again");
    write_line(page, "ctrl-c", "leave at once");
    if (!ui->window.ascii && !ui->options.guest)
        write_line(page, "--ascii", "mends walls that do not line up");
}

static bool may_close(const struct key *key)
{
    return key->kind == KEY_IS_TEXT || key->kind == KEY_IS_ARROW || key->kind == KEY_IS_ENTER ||
           key->kind == KEY_IS_ESCAPE || key->kind == KEY_IS_TAB;
}

/* A key closes the help, and then does what the help says of it. Enter, Esc and ? only close it. */
static bool take_key(struct ui *ui, const struct key *key)
{
    const bool over_form = ui->stack[ui->depth - 2].view->takes_text;
    const bool racing = ui->client && client_is_racing(ui->client);
    struct move_input input;

    /* The others may scroll it. */
    if (!may_close(key) || (bindings_move(&ui->bindings, key, &input) && !racing && !over_form))
        return false;
    view_pop(ui);
    return key->kind == KEY_IS_ENTER || key->kind == KEY_IS_ESCAPE ||
           (bindings_letter(key) == HELP_KEY && !over_form);
}

static const struct action *const ACTIONS[] = {&ACTION_BACK, NULL};
static const struct view HELP_VIEW = {.write = write_help, .key = take_key, .actions = ACTIONS};

bool help_view_key(struct ui *ui, const struct key *key)
{
    const bool is_help_key = view_top(ui)->takes_text
                                 ? key->kind == KEY_IS_TEXT && key->code == HELP_KEY
                                 : bindings_letter(key) == HELP_KEY;

    if (!is_help_key || view_top(ui) == &HELP_VIEW)
        return false;
    box_open(ui, &HELP_VIEW, BOX_WIDTH, "Keys");
    return true;
}
