#include "box.h"

#include "status.h"

void *box_open(struct ui *ui, const struct view *view, int width, const char *title)
{
    if (!view_push(ui, view))
        return NULL;
    struct open_view *opened = &ui->stack[ui->depth - 1];
    opened->box_width = width;
    text_format(opened->title, sizeof opened->title, "%s", title);
    return opened->state;
}

struct point box_page_size(const struct ui *ui)
{
    const struct window *window = &ui->window;
    struct frame measured = {&(struct canvas){.width = window->width}, window->ascii,
                             .now = ui->now};
    const int width = smaller(ui->stack[ui->depth - 1].box_width, window->width);
    const int height = window->height - status_draw_footer(ui, &measured);

    return (struct point){larger(width - PANEL_FRAME_COLUMNS, 1),
                          larger(height - PANEL_FRAME_ROWS, 1)};
}

/* The nearest view that is no box. */
static void draw_backdrop(const struct ui *ui, struct frame *frame)
{
    struct ui beneath = *ui;
    const struct canvas *canvas = frame->canvas;

    beneath.is_backdrop = true;
    while (beneath.depth > 0 && view_is_box(&beneath))
        beneath.depth--;
    if (beneath.depth > 0)
        view_draw(&beneath, frame);
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            canvas_row(canvas, y)[x].style = STYLE_FAINT;
}

void box_draw(const struct ui *ui, struct frame *frame)
{
    enum { PADDING_ROWS = 2 };
    const struct point most = box_page_size(ui);
    const int rows = smaller(ui->page.height + PADDING_ROWS, most.y);
    const struct area area = {larger(frame->canvas->width - most.x - PANEL_FRAME_COLUMNS, 0) / 2,
                              (most.y - rows) / 2, most.x + PANEL_FRAME_COLUMNS,
                              rows + PANEL_FRAME_ROWS};
    struct canvas *whole = frame->canvas;
    struct canvas inside = canvas_part(
        whole, (struct area){area.x + PANEL_FRAME_COLUMNS / 2, area.y + 1, most.x, rows});
    /* Whole rows are hidden, since the cut ends of lines beside the box would be hard to read past.
     */
    struct canvas band =
        canvas_part(whole, (struct area){0, area.y - 1, whole->width, area.height + 2});
    struct panel panel;

    if (area.x > 0 && area.y > 0) /* else too little of it would show to make sense */
        draw_backdrop(ui, frame);
    canvas_clear(&band);
    status_draw_footer(ui, frame);
    panel_open(&panel, frame, area, ui->stack[ui->depth - 1].title, true);
    if (inside.width == 0)
        return;
    frame->canvas = &inside;
    view_draw_page(ui, frame);
    frame->canvas = whole;
}

void box_end_row(struct page *page, bool selected)
{
    if (selected)
        page_keep_in_view(page);
    page_end_line_in_table(page, page->line.width);
}
