/*
 * A line of text made of items, for a width that is not ours to choose. It wraps between items,
 * and where rows are short it leaves out those that matter least.
 */
#ifndef UI_FLOW_H
#define UI_FLOW_H

#include "amazeng/canvas.h"

enum { FLOW_MAX_TILES = 512, FLOW_MAX_ITEMS = 64, FLOW_GAP = 3 };

enum priority { PRIORITY_NEEDED, PRIORITY_USEFUL, PRIORITY_HANDY, PRIORITY_SPARE };

struct item {
    int first, length, gap;
    enum priority priority;
};

struct flow {
    int width;
    bool ascii;
    int length, count;
    struct item items[FLOW_MAX_ITEMS];
    struct tile tiles[FLOW_MAX_TILES];
};

void flow_start(struct flow *flow, int width, bool ascii);

/* Begins an item, which stands that far from the one before. flow_text() adds to it. */
void flow_item(struct flow *flow, enum priority priority, int gap);
void flow_text(struct flow *flow, enum style style, const char *format, ...) PRINTF_LIKE(3, 4);
void flow_glyph(struct flow *flow, enum style style, uint32_t glyph);

/* Prose: an item for each word. */
void flow_words(struct flow *flow, enum style style, const char *format, ...) PRINTF_LIKE(3, 4);

/* The rows it takes when it is allowed so many: more only if its needed items take more. */
int flow_rows(const struct flow *flow, int allowed);

/* Centres each row, and returns how many there were. */
int flow_draw(const struct flow *flow, struct canvas *canvas, int y, int allowed);

/* The same, with each row starting at that column. */
int flow_draw_from(const struct flow *flow, struct canvas *canvas, int x, int y, int allowed);

#endif
