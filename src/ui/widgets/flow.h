/*
 * Lays out text for any width of window. A flow is a line made of items: it wraps between them, and
 * if it has too few rows it leaves out those of the lowest priority. It is drawn on a frame.
 */
#ifndef UI_FLOW_H
#define UI_FLOW_H

#include "amazeng/canvas.h"

enum { FLOW_MAX_TILES = 512, FLOW_MAX_ITEMS = 64, FLOW_GAP = 3 };

/* A gap that no row has room for, so that its item begins the next. */
enum { FLOW_NEW_ROW = INT16_MAX };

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

/* The same, with the terminal's cursor on it. A picture has at most one. */
void flow_cursor(struct flow *flow, enum style style, uint32_t glyph);

/* Prose: an item for each word. */
void flow_words(struct flow *flow, enum style style, const char *format, ...) PRINTF_LIKE(3, 4);

/* How many rows it takes. That exceeds the allowed number only if the needed items alone do. */
int flow_rows(const struct flow *flow, int allowed);

/* Centres each row, and returns how many there were. */
int flow_draw(const struct flow *flow, struct canvas *canvas, int y, int allowed);

/* The same, with each row starting at that column. */
int flow_draw_from(const struct flow *flow, struct canvas *canvas, int x, int y, int allowed);

/* For tables. Columns are counted in tiles, so that wide characters keep them aligned. */

/* Spaces up to that column of the line. */
void columns_pad(struct flow *line, enum style style, int column);

/* The text and then spaces, to that many tiles. A text that is too wide is cut. */
void columns_write(struct flow *line, enum style style, const char *text, int width);

/* The tiles that the text would take in that line. */
int columns_width(const struct flow *line, const char *text);

struct board_memory;

/* What a view draws on. Drawing changes this and nothing else, and no key handler can reach it. */
struct frame {
    struct canvas *canvas;
    bool ascii;
    millis now;
    millis deadline; /* when the picture must be drawn again, even if nothing happens */
    bool has_clock;
    struct board_memory *boards; /* only ui/board looks inside */
};

/* An empty line as wide as the canvas. */
void frame_start_line(const struct frame *frame, struct flow *line);

/* Whole seconds since, or until, a moment. The picture is then drawn again each second. */
int frame_seconds_since(struct frame *frame, millis since);
int frame_seconds_until(struct frame *frame, millis until);

#endif
