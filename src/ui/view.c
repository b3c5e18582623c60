#include "view.h"

#include <stdlib.h>

static bool open_view(const struct view *view, struct open_view *opened)
{
    *opened = (struct open_view){view, .state = view->state_size > 0 ? calloc(1, view->state_size)
                                                                     : NULL};
    return opened->state || view->state_size == 0;
}

static void close_view(const struct open_view *opened)
{
    if (opened->view->close)
        opened->view->close(opened->state);
    free(opened->state);
}

bool view_push(struct ui *ui, const struct view *view)
{
    const bool pushed = ui->depth < UI_MAX_VIEWS && open_view(view, &ui->stack[ui->depth]);
    ui->depth += pushed;
    if (pushed)
        ui->page = (struct page_layout){0};
    return pushed;
}

void view_pop(struct ui *ui)
{
    close_view(&ui->stack[--ui->depth]);
    ui->page = (struct page_layout){0};
}

void view_replace_bottom(struct ui *ui, const struct view *view)
{
    struct open_view opened;
    if (view != ui->stack[0].view && open_view(view, &opened)) {
        close_view(&ui->stack[0]);
        ui->stack[0] = opened;
        if (ui->depth == 1)
            ui->page = (struct page_layout){0};
    }
}

const struct view *view_top(const struct ui *ui)
{
    return ui->stack[ui->depth - 1].view;
}

const struct preferences *preferences_of(const struct ui *ui)
{
    return ui->options.preferences ? ui->options.preferences : &ui->for_visit;
}

bool view_is_box(const struct ui *ui)
{
    return ui->stack[ui->depth - 1].box_width > 0;
}

const void *view_state(const struct ui *ui)
{
    return ui->stack[ui->depth - 1].state;
}

void *view_edit_state(struct ui *ui)
{
    return ui->stack[ui->depth - 1].state;
}

void view_update_page(struct ui *ui, struct point space)
{
    struct canvas size = {.width = space.x, .height = space.y};
    const struct frame frame = {&size, ui->window.ascii, .now = ui->now};

    if (view_top(ui)->write && size.width > 0)
        ui->page = page_lay_out(ui, view_top(ui)->write, &frame, ui->page.top);
}

/* In a race the arrows steer. */
static bool arrows_scroll(const struct ui *ui)
{
    return !ui->client || !client_is_racing(ui->client);
}

/* How many rows the key scrolls down, or 0 if it does not scroll. */
static int rows_for_key(const struct ui *ui, const struct key *key)
{
    const bool is_movement = key->kind == KEY_IS_ARROW || key->kind == KEY_IS_TEXT;
    return is_movement && !arrows_scroll(ui)
               ? 0
               : bindings_list_rows(&ui->bindings, key, ui->page.rows);
}

bool view_scroll_key(struct ui *ui, const struct key *key)
{
    struct page_layout *layout = &ui->page;
    const int rows = layout->by_keys ? rows_for_key(ui, key) : 0;

    if (rows != 0)
        layout->top = list_row_after(layout->top, rows, layout->last_top + 1);
    return rows != 0;
}

void view_draw_page(const struct ui *ui, struct frame *frame)
{
    page_writer *write = view_top(ui)->write;
    /* Measured again, since the frame may be only a part of the window. */
    const struct page_layout layout = page_lay_out(ui, write, frame, ui->page.top);

    page_draw(ui, write, frame, &layout);
    if (layout.by_keys)
        page_draw_scroll_hint(frame, &layout, arrows_scroll(ui) ? "arrows" : "pgup pgdn");
}
