/*
 * A line of text made of items, for a width that is not ours to choose. It wraps between items,
 * and where rows are short it leaves out those that matter least.
 */
#ifndef SCREEN_STRIP_H
#define SCREEN_STRIP_H

#include "canvas.h"

enum { STRIP_MAX_CELLS = 512, STRIP_MAX_ITEMS = 64, STRIP_GAP = 3 };

enum rank { RANK_NEEDED, RANK_USEFUL, RANK_HANDY, RANK_SPARE };

struct item {
    int first, length, gap;
    enum rank rank;
};

struct strip {
    int width;
    bool ascii;
    int length, count;
    struct item items[STRIP_MAX_ITEMS];
    struct cell cells[STRIP_MAX_CELLS];
};

void strip_start(struct strip *strip, int width, bool ascii);

/* Begins an item, which stands that far from the one before. strip_text() adds to it. */
void strip_item(struct strip *strip, enum rank rank, int gap);
void strip_text(struct strip *strip, enum style style, const char *format, ...) PRINTF_LIKE(3, 4);
void strip_glyph(struct strip *strip, enum style style, uint32_t glyph);

/* Prose: an item for each word. */
void strip_words(struct strip *strip, enum style style, const char *format, ...) PRINTF_LIKE(3, 4);

/* The rows it takes when it is allowed so many: more only if its needed items take more. */
int strip_rows(const struct strip *strip, int allowed);

/* Centres each row, and returns how many there were. */
int strip_draw(const struct strip *strip, struct canvas *canvas, int y, int allowed);

#endif
