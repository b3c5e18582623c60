#include "menu.h"

#include "game_actions.h"
#include "status.h"

struct menu_state {
    const struct menu *menu;
    int selected;
};

static void write_menu(struct page *page)
{
    const struct menu_state *state = view_state(page->ui);
    const struct menu *menu = state->menu;
    int width = 0;

    for (int i = 0; i < menu->count; i++)
        width = larger(width, columns_width(&page->line, menu->row(i)));
    page_say(page, STYLE_STRONG, menu->title);
    if (menu->subtitle)
        page_say(page, STYLE_FAINT, menu->subtitle);
    page_gap(page);
    for (int i = 0; i < menu->count; i++) {
        const enum style style = i == state->selected ? STYLE_STRONG : STYLE_PLAIN;
        flow_text(&page->line, style, i == state->selected ? "> " : "  ");
        columns_write(&page->line, style, menu->row(i), width);
        if (i == state->selected)
            page_keep_in_view(page);
        page_end_line(page);
    }
    status_write_footer(page);
}

static bool take_key(struct ui *ui, const struct key *key)
{
    struct menu_state *state = view_edit_state(ui);
    const int rows = bindings_list_rows(&ui->bindings, key, state->menu->count);

    state->selected = list_row_after(state->selected, rows, state->menu->count);
    return rows != 0;
}

static void choose_hint(const struct ui *ui, struct hint *hint)
{
    const struct menu_state *state = view_state(ui);
    hint_set_label(hint, state->menu->verb);
}

static void choose(struct ui *ui)
{
    const struct menu_state state = *(struct menu_state *)view_edit_state(ui);
    view_pop(ui);
    state.menu->choose(ui, state.selected);
}

static const struct action ACTION_CHOOSE = {
    .key = "enter", .adapt_hint = choose_hint, .run = choose};
static const struct action *const ACTIONS[] = {&ACTION_ACCEPT, &ACTION_DECLINE, &ACTION_CHOOSE,
                                               &ACTION_BACK, NULL};
static const struct view MENU_VIEW = {.write = write_menu,
                                      .key = take_key,
                                      .actions = ACTIONS,
                                      .state_size = sizeof(struct menu_state)};

void menu_open(struct ui *ui, const struct menu *menu, int selected)
{
    if (view_push(ui, &MENU_VIEW))
        *(struct menu_state *)view_edit_state(ui) = (struct menu_state){menu, selected};
}
