/*
 * A column of centred lines in mid-screen. Where it is too tall it does without decorations, and
 * where that is not enough it scrolls.
 */
#ifndef UI_PAGE_H
#define UI_PAGE_H

#include "big_text.h"
#include "flow.h"

enum {
    PAGE_WIDTH = 78,
    PAGE_BIG_TEXT_ROWS = BIG_TEXT_HEIGHT + 1,
    PAGE_TITLE_ROWS = PAGE_BIG_TEXT_ROWS + 2,
};

struct ui;

struct page {
    const struct ui *ui; /* only passed on to the writer */
    struct frame *frame;
    int height; /* of the window; the frame's canvas has no rows while the page is measured */
    bool decorations;
    struct flow line; /* being written */
    int y;
    int kept_from, kept_to; /* rows that page_keep_in_view() has asked for, if they differ */
};

/* Writes all the lines of a page. It is called to measure the page, and again to draw it. */
typedef void page_writer(struct page *page);

struct page_layout {
    bool decorations;
    int height;
    int top; /* the page's row at the top of the window; negative to centre a short page */

    /* These are zeros for a page that fits. */
    int rows;     /* how many are in view */
    int last_top; /* top, when it has scrolled to the end */
    bool by_keys; /* it has no line to keep in view, so keys scroll it */
};

/* Measures the page, and draws nothing. One that is too tall stays as near to that top as it can.
 */
struct page_layout page_lay_out(const struct ui *ui, page_writer *write, const struct frame *frame,
                                int top);
void page_draw(const struct ui *ui, page_writer *write, struct frame *frame,
               const struct page_layout *layout);

/* In the bottom row of a page that keys scroll. */
void page_draw_scroll_hint(struct frame *frame, const struct page_layout *layout, const char *keys);

/* The rest are for writers. */

void page_start_line(struct page *page); /* only for a page that its writer has made itself */
void page_end_line(struct page *page);

/*
 * A row of a table that is so wide, or as wide as fits: the line so far is its first column, and
 * the text wraps in a second that starts at the indent.
 */
void page_end_row(struct page *page, int width, int indent, const char *text);

/* The same table's left edge, for a line that is its whole row. */
void page_end_line_in_table(struct page *page, int width);

/* For the line being written, such as a menu's choice. The page then scrolls to it, not by keys. */
void page_keep_in_view(struct page *page);

/* A whole line of prose. */
void page_say(struct page *page, enum style style, const char *text);

/* A line of big letters and a gap. False, with no row taken, if they do not fit. */
bool page_big_text(struct page *page, enum style style, const char *text);

/* An empty row, if there are decorations. */
void page_gap(struct page *page);

/* The game's name and its rule: in big letters if there are decorations, or else in one line. */
void page_title(struct page *page);

#endif
