/*
 * A column of centred lines in mid-screen. Where it is too tall it does without decorations, and
 * where that is not enough it scrolls.
 */
#ifndef UI_PAGE_H
#define UI_PAGE_H

#include "view.h"

struct page {
    const struct ui *ui;
    struct frame *frame;
    struct flow line; /* being written */
    int y;
    bool decorations;
    int kept_from, kept_to; /* rows that page_keep_in_view() has asked for, if they differ */
};

/* Calls write as often as it takes to measure the page, and then to draw it. */
void page_show(const struct ui *ui, struct frame *frame, void (*write)(struct page *));

/* Scrolls the top view's page, if it is too tall and that is what the key is for. */
bool page_scroll_key(struct ui *ui, const struct key *key);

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

/* The status lines, if there is a game. A footer has those, and then the keys. */
void page_status(struct page *page);
void page_footer(struct page *page);

/* These are the decorations. */
void page_gap(struct page *page);
void page_title(struct page *page);

#endif
