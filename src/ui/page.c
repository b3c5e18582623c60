#include "page.h"

#include "action.h"
#include "amazeng/glyph.h"
#include "status_lines.h"

enum { PAGE_WIDTH = 78, MOST_LINE_ROWS = 4, DIGIT_WIDTH = 3, DIGIT_HEIGHT = 5 };

static int write_at(struct page *page, int top, void (*write)(struct page *))
{
    canvas_clear(page->frame->canvas);
    page->y = top;
    write(page);
    return page->y - top;
}

static void start_line(struct page *page)
{
    frame_start_line(page->frame, &page->line);
    page->line.width = smaller(page->line.width, PAGE_WIDTH);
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
    if (height < frame->canvas->height)
        write_at(&page, (frame->canvas->height - height) / 2, write);
}

void page_end_line(struct page *page)
{
    page->y += flow_draw(&page->line, page->frame->canvas, page->y, MOST_LINE_ROWS);
    start_line(page);
}

void page_say(struct page *page, enum style style, const char *text)
{
    flow_words(&page->line, style, "%s", text);
    page_end_line(page);
}

void page_footer(struct page *page)
{
    page_gap(page);
    if (page->ui->client)
        status_lines_write(&page->line, page->ui, page->frame);
    if (page->line.count > 0) {
        page_end_line(page);
        page_gap(page);
    }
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

void page_big_number(struct page *page, int number)
{
    /* Five rows of three dots, an octal digit to a row. */
    static const uint16_t DIGITS[] = {075557, 026227, 071747, 071717, 055711,
                                      074717, 074757, 071111, 075757, 075717};
    char text[sizeof "2147483647"];

    text_format(text, sizeof text, "%d", number);
    for (int row = DIGIT_HEIGHT - 1; row >= 0 && page->decorations; row--) {
        for (const char *digit = text; *digit; digit++) {
            flow_item(&page->line, PRIORITY_NEEDED, 2);
            for (int half = 2 * DIGIT_WIDTH - 1; half >= 0; half--) {
                const bool dot = (DIGITS[*digit - '0'] >> (row * DIGIT_WIDTH + half / 2)) & 1U;
                flow_glyph(&page->line, STYLE_YOUR_TRAIL, dot ? GLYPH_BLOCK : ' ');
            }
        }
        page_end_line(page);
    }
}
