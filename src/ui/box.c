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

    if (!view_is_box(ui))
        return (struct point){window->width, larger(height, 1)};
    return (struct point){larger(width - PANEL_FRAME_COLUMNS, 1),
                          larger(height - PANEL_FRAME_ROWS, 1)};
}

/* Centred, and no higher than its page needs. Returns the area inside it. */
static struct area draw_frame(const struct ui *ui, struct frame *frame, struct point most)
{
    enum { PADDING_ROWS = 2 };
    const int rows = smaller(ui->page.height + PADDING_ROWS, most.y);
    const struct area area = {larger(frame->canvas->width - most.x - PANEL_FRAME_COLUMNS, 0) / 2,
                              (most.y - rows) / 2, most.x + PANEL_FRAME_COLUMNS,
                              rows + PANEL_FRAME_ROWS};
    struct canvas rows_of_box =
        canvas_part(frame->canvas, (struct area){0, area.y, frame->canvas->width, area.height});
    struct panel panel;

    /* In a low window the box reaches the footer, and must not cut a wide character there in two.
     */
    canvas_clear(&rows_of_box);
    panel_open(&panel, frame, area, ui->stack[ui->depth - 1].title, true);
    return (struct area){area.x + PANEL_FRAME_COLUMNS / 2, area.y + 1, most.x, rows};
}

void box_draw(const struct ui *ui, struct frame *frame)
{
    const struct point most = box_page_size(ui);
    struct canvas *whole = frame->canvas;

    status_draw_footer(ui, frame);
    struct canvas inside = canvas_part(
        whole, view_is_box(ui) ? draw_frame(ui, frame, most) : (struct area){0, 0, most.x, most.y});
    frame->canvas = &inside;
    if (inside.width > 0)
        view_draw_page(ui, frame);
    frame->canvas = whole;
}

void box_end_row(struct page *page, bool selected)
{
    if (selected)
        page_keep_in_view(page);
    page_end_line_in_table(page, page->line.width);
}
