/* A column of centred lines in mid-screen. Where it is too tall, it does without frills. */
#ifndef SCREEN_PAGE_H
#define SCREEN_PAGE_H

#include "view.h"

struct page {
    struct screen *screen;
    const struct player *player;
    struct strip line; /* being written */
    int y;
    bool frills;
};

/* Calls write as often as it takes to measure the page, and then to draw it. */
void page_show(struct screen *screen, const struct player *player, void (*write)(struct page *));

void page_end_line(struct page *page);

/* These are the frills. */
void page_gap(struct page *page);
void page_title(struct page *page);
void page_big_number(struct page *page, int number);

#endif
