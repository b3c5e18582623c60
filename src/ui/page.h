/* A column of centred lines in mid-screen. Where it is too tall, it does without decorations. */
#ifndef UI_PAGE_H
#define UI_PAGE_H

#include "view.h"

struct page {
    const struct ui *ui;
    struct frame *frame;
    struct flow line; /* being written */
    int y;
    bool decorations;
};

/* Calls write as often as it takes to measure the page, and then to draw it. */
void page_show(const struct ui *ui, struct frame *frame, void (*write)(struct page *));

void page_end_line(struct page *page);

/* A whole line of prose. */
void page_say(struct page *page, enum style style, const char *text);

/* The status lines, if there is a game, and the keys. */
void page_footer(struct page *page);

/* These are the decorations. */
void page_gap(struct page *page);
void page_title(struct page *page);
void page_big_number(struct page *page, int number);

#endif
