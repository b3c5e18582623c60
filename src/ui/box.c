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
            canvas_row(canvas, y)[x].style = STYLE_BACKDROP;
}

/* A margin at each side, which leaves no half of a wide character. */
static void clear_beside(struct canvas *canvas, struct area area)
{
    enum { MARGIN = 2 };
    const int left = area.x - MARGIN;
    const int right = area.x + area.width + MARGIN;

    for (int y = area.y; y < smaller(area.y + area.height, canvas->height); y++) {
        const struct tile *row = canvas_row(canvas, y);
        const int from = left - (left > 0 && row[left].glyph == GLYPH_COVERED);
        const int to = right + (right < canvas->width && row[right].glyph == GLYPH_COVERED);
        for (int x = from; x < to; x++)
            canvas_put(canvas, x, y, tile_of(' ', STYLE_PLAIN));
    }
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
    struct panel panel;

    if (area.x > 0 && area.y > 0) /* else too little of it would show to make sense */
        draw_backdrop(ui, frame);
    clear_beside(whole, area);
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
