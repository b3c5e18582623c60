#include "page.h"

#include "action.h"
#include "amazeng/glyph.h"
#include "ui/views/status_lines.h"

enum { PAGE_WIDTH = 78, MOST_LINE_ROWS = 4 };

static int write_at(struct page *page, int top, void (*write)(struct page *))
{
    canvas_clear(page->frame->canvas);
    page->y = top;
    page->kept_from = page->kept_to = 0;
    write(page);
    return page->y - top;
}

static void start_line(struct page *page)
{
    frame_start_line(page->frame, &page->line);
    page->line.width = smaller(page->line.width, PAGE_WIDTH);
}

/* Arrows are for steering in a race. */
static bool arrows_scroll(const struct ui *ui)
{
    return !ui->client || !client_is_racing(ui->client);
}

static void draw_scroll_hint(struct page *page, const struct scroll *scroll)
{
    struct canvas *canvas = page->frame->canvas;
    struct canvas row = canvas_part(canvas, (struct area){0, scroll->rows, canvas->width, 1});

    flow_glyph(&page->line, STYLE_STRONG, scroll->top > 0 ? glyph_arrow(ARROW_UP) : ' ');
    flow_glyph(&page->line, STYLE_STRONG,
               scroll->top < scroll->most ? glyph_arrow(ARROW_DOWN) : ' ');
    flow_text(&page->line, STYLE_STRONG, arrows_scroll(page->ui) ? " arrows" : " pgup pgdn");
    flow_text(&page->line, STYLE_FAINT, " scroll");
    canvas_clear(&row);
    flow_draw(&page->line, &row, 0, 1);
}

static void show_scrolled(struct page *page, int height, void (*write)(struct page *))
{
    struct scroll *scroll = &page->frame->scroll;
    const bool by_keys = page->kept_from == page->kept_to;

    scroll->rows = larger(page->frame->canvas->height - by_keys, 1);
    scroll->most = height - scroll->rows;
    if (!by_keys)
        scroll->top = smaller(larger(scroll->top, page->kept_to - scroll->rows), page->kept_from);
    scroll->top = smaller(scroll->top, scroll->most);
    write_at(page, -scroll->top, write);
    if (by_keys)
        draw_scroll_hint(page, scroll);
    else
        scroll->most = 0;
}

void page_show(const struct ui *ui, struct frame *frame, void (*write)(struct page *))
{
    struct page page = {.ui = ui, .frame = frame, .decorations = true};

    start_line(&page);
    int height = write_at(&page, 0, write);
    if (height > frame->canvas->height) {
        page.decorations = false;
        height = write_at(&page, 0, write);
    }
    if (height <= frame->canvas->height || frame->scroll.view != view_top(ui))
        frame->scroll = (struct scroll){.view = view_top(ui)};
    if (height > frame->canvas->height)
        show_scrolled(&page, height, write);
    else if (height < frame->canvas->height)
        write_at(&page, (frame->canvas->height - height) / 2, write);
}

/* How many rows the key scrolls down, or 0 if it is not for that. */
static int rows_for_key(const struct ui *ui, const struct key *key)
{
    const struct scroll *scroll = &ui->frame.scroll;
    struct move_input move;

    if (key->kind == KEY_IS_PAGE_UP || key->kind == KEY_IS_PAGE_DOWN)
        return key->kind == KEY_IS_PAGE_UP ? -scroll->rows : scroll->rows;
    if (key->kind == KEY_IS_HOME || key->kind == KEY_IS_END)
        return key->kind == KEY_IS_HOME ? -scroll->most : scroll->most;
    if (arrows_scroll(ui) && bindings_move(&ui->bindings, key, &move))
        return (move.dir == DIR_DOWN) - (move.dir == DIR_UP);
    return 0;
}

bool page_scroll_key(struct ui *ui, const struct key *key)
{
    struct scroll *scroll = &ui->frame.scroll;
    const int rows = scroll->view == view_top(ui) && scroll->most > 0 ? rows_for_key(ui, key) : 0;

    if (rows != 0)
        scroll->top = larger(smaller(scroll->top + rows, scroll->most), 0);
    return rows != 0;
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
    start_line(page);
}

static int table_left(const struct page *page, int width)
{
    return larger((page->frame->canvas->width - width) / 2, 0);
}

void page_end_line_in_table(struct page *page, int width)
{
    page->y += flow_draw_from(&page->line, page->frame->canvas, table_left(page, width), page->y,
                              MOST_LINE_ROWS);
    start_line(page);
}

void page_end_row(struct page *page, int width, int indent, const char *text)
{
    struct canvas *canvas = page->frame->canvas;
    const int left = table_left(page, width);

    flow_draw_from(&page->line, canvas, left, page->y, MOST_LINE_ROWS);
    flow_start(&page->line, larger(smaller(width, canvas->width) - indent, 1), page->line.ascii);
    flow_words(&page->line, STYLE_PLAIN, "%s", text);
    page->y += flow_draw_from(&page->line, canvas, left + indent, page->y, MOST_LINE_ROWS);
    start_line(page);
}

void page_say(struct page *page, enum style style, const char *text)
{
    flow_words(&page->line, style, "%s", text);
    page_end_line(page);
}

void page_status(struct page *page)
{
    page_gap(page);
    if (page->ui->client)
        status_lines_write(&page->line, page->ui, page->frame);
    if (page->line.count > 0) {
        page_end_line(page);
        page_gap(page);
    }
}

void page_footer(struct page *page)
{
    page_status(page);
    action_write_hints(page->ui, &page->line);
    page_end_line(page);
}

void page_gap(struct page *page)
{
    page->y += page->decorations;
}

void page_title(struct page *page)
{
    static const char *const LOGO[] = {
        "┌─┐ ┌─┬─┐ ┌─┐ ╶─┐ ┌─╴ ┌─┐ ┌─╴",
        "├─┤ │ │ │ ├─┤ ┌─┘ ├─╴ │ │ │╶┐",
        "╵ ╵ ╵ ╵ ╵ ╵ ╵ └─╴ └─╴ ╵ ╵ └─┘",
    };
    enum { LOGO_WIDTH = 29 };

    if (!page->decorations)
        return;
    for (size_t i = 0; i < COUNT_OF(LOGO) && !page->line.ascii && page->line.width >= LOGO_WIDTH;
         i++) {
        flow_text(&page->line, STYLE_YOUR_TRAIL, "%s", LOGO[i]);
        page_end_line(page);
    }
    flow_text(&page->line, STYLE_STRONG, "amazeng");
    flow_item(&page->line, PRIORITY_NEEDED, 0);
    flow_text(&page->line, STYLE_FAINT, ": first one out wins");
    page_end_line(page);
    page_gap(page);
}
