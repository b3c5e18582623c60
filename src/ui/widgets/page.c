#include "page.h"

#include "amazeng/glyph.h"

enum { MOST_LINE_ROWS = 4 };

void page_start_line(struct page *page)
{
    frame_start_line(page->frame, &page->line);
    page->line.width = smaller(page->line.width, PAGE_WIDTH);
}

/* Returns the height of the whole page. */
static int write_at(struct page *page, page_writer *write, int y)
{
    page->y = y;
    page->kept_from = page->kept_to = 0;
    page_start_line(page);
    write(page);
    return page->y - y;
}

struct page_layout page_lay_out(const struct ui *ui, page_writer *write, const struct frame *frame,
                                int top)
{
    /* A canvas with no rows discards all that is drawn on it. */
    struct frame scratch = {&(struct canvas){.width = frame->canvas->width}, frame->ascii,
                            .now = frame->now};
    struct page page = {ui, &scratch, .height = frame->canvas->height, .decorations = true};
    int height = write_at(&page, write, 0);

    if (height > page.height) {
        page.decorations = false;
        height = write_at(&page, write, 0);
    }
    if (height <= page.height)
        return (struct page_layout){page.decorations, height, .top = -((page.height - height) / 2)};

    const bool by_keys = page.kept_from == page.kept_to;
    const int rows = larger(page.height - by_keys, 1); /* the scroll hint takes one */
    if (!by_keys)
        top = smaller(larger(top, page.kept_to - rows), page.kept_from);
    return (struct page_layout){.height = height,
                                .top = smaller(larger(top, 0), height - rows),
                                .rows = rows,
                                .by_keys = by_keys,
                                .last_top = height - rows};
}

void page_draw(const struct ui *ui, page_writer *write, struct frame *frame,
               const struct page_layout *layout)
{
    struct page page = {ui, frame, .height = frame->canvas->height,
                        .decorations = layout->decorations};
    write_at(&page, write, -layout->top);
}

void page_draw_scroll_hint(struct frame *frame, const struct page_layout *layout, const char *keys)
{
    const int width = frame->canvas->width;
    struct canvas row = canvas_part(frame->canvas, (struct area){0, layout->rows, width, 1});
    struct flow line;

    flow_start(&line, smaller(width, PAGE_WIDTH), frame->ascii);
    flow_glyph(&line, STYLE_STRONG, layout->top > 0 ? glyph_arrow(ARROW_UP) : ' ');
    flow_glyph(&line, STYLE_STRONG, layout->top < layout->last_top ? glyph_arrow(ARROW_DOWN) : ' ');
    flow_text(&line, STYLE_STRONG, " %s", keys);
    flow_text(&line, STYLE_FAINT, " scroll");
    canvas_clear(&row);
    flow_draw(&line, &row, 0, 1);
}

void page_keep_in_view(struct page *page)
{
    if (page->kept_from == page->kept_to)
        page->kept_from = page->y;
    page->kept_to = page->y + larger(flow_rows(&page->line, MOST_LINE_ROWS), 1);
}

void page_end_line(struct page *page)
{
    page->y += flow_draw(&page->line, page->frame->canvas, page->y, MOST_LINE_ROWS);
    page_start_line(page);
}

static int table_left(const struct page *page, int width)
{
    return larger((page->frame->canvas->width - width) / 2, 0);
}

void page_end_line_in_table(struct page *page, int width)
{
    page->y += flow_draw_from(&page->line, page->frame->canvas, table_left(page, width), page->y,
                              MOST_LINE_ROWS);
    page_start_line(page);
}

void page_end_row(struct page *page, int width, int indent, const char *text)
{
    struct canvas *canvas = page->frame->canvas;
    const int left = table_left(page, width);

    flow_draw_from(&page->line, canvas, left, page->y, MOST_LINE_ROWS);
    flow_start(&page->line, larger(smaller(width, canvas->width) - indent, 1), page->line.ascii);
    flow_words(&page->line, STYLE_PLAIN, "%s", text);
    page->y += flow_draw_from(&page->line, canvas, left + indent, page->y, MOST_LINE_ROWS);
    page_start_line(page);
}

void page_say(struct page *page, enum style style, const char *text)
{
    flow_words(&page->line, style, "%s", text);
    page_end_line(page);
}

bool page_big_text(struct page *page, enum style style, const char *text)
{
    const bool fits = big_text_centre(page->frame->canvas, page->y, text, style);
    page->y += fits ? PAGE_BIG_TEXT_ROWS : 0;
    return fits;
}

void page_gap(struct page *page)
{
    page->y += page->decorations;
}

void page_title(struct page *page)
{
    if (!page->decorations || !page_big_text(page, STYLE_YOUR_TRAIL, "amazeng"))
        flow_text(&page->line, STYLE_STRONG, "amazeng: ");
    flow_item(&page->line, PRIORITY_USEFUL, 0);
    flow_text(&page->line, STYLE_FAINT, "first one out wins");
    page->y += flow_draw(&page->line, page->frame->canvas, page->y, 1);
    page_start_line(page);
    page_gap(page);
}
