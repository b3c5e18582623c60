/* A picture in memory. Views draw on one, and the terminal is sent only what has changed. */
#ifndef AMAZENG_CANVAS_H
#define AMAZENG_CANVAS_H

#include <stdbool.h>

#include "amazeng/base.h"

/* The looks that a tile can have. src/term/styles.h gives their colours. */
enum style {
    STYLE_PLAIN,
    STYLE_FAINT,
    STYLE_STRONG,
    STYLE_YOU,        /* a marker */
    STYLE_YOU_BRIGHT, /* one that is no wider than its trail or wrong turn */
    STYLE_RIVAL,
    STYLE_YOUR_TRAIL,
    STYLE_RIVAL_TRAIL,
    STYLE_WAY_OUT,
    STYLE_BLOCK_WALL,
    STYLE_YOUR_GROUND, /* a trail behind a wall's half block */
    STYLE_RIVAL_GROUND,
    STYLE_EXIT,
    STYLE_GOLD,   /* big letters for the winner of a series or an arena */
    STYLE_DEFEAT, /* big letters for a loss */
    STYLE_ALERT,
    STYLE_WON,
    STYLE_LOST,
    STYLE_FIELD,
};

enum { STYLE_COUNT = STYLE_FIELD + 1 };

enum {
    TILE_ACCENTS = 2,
    GLYPH_COVERED = 0, /* by the wide character to its left */
};

/* Has no padding, so that rows can be compared as memory. */
struct tile {
    uint32_t glyph;
    uint16_t accents[TILE_ACCENTS];
    uint16_t style; /* an enum style */
    bool underlined;
    bool has_cursor; /* the terminal's cursor rests here, where a screen reader looks */
};

struct point {
    int x, y;
};

struct area {
    int x, y, width, height;
};

/* Starts as zeros. */
struct canvas {
    int width, height;
    int stride; /* tiles from one row to the next */
    struct tile *tiles;

    /* Set by the terminal: it has colours and half blocks, which the Linux console lacks. */
    bool half_blocks;
};

static inline struct tile tile_of(uint32_t glyph, enum style style)
{
    return (struct tile){.glyph = glyph, .style = (uint16_t)style};
}

static inline struct tile *canvas_row(const struct canvas *canvas, int y)
{
    return canvas->tiles + (ptrdiff_t)y * canvas->stride;
}

/* Leaves it blank. False, with nothing changed, without memory. */
bool canvas_resize(struct canvas *canvas, int width, int height);
void canvas_clear(struct canvas *canvas);

/* As much of an area as is on the canvas, to draw on in its place. Not to be resized or freed. */
struct canvas canvas_part(const struct canvas *canvas, struct area area);

/* What falls outside is lost. */
void canvas_put(struct canvas *canvas, int x, int y, struct tile tile);
void canvas_free(struct canvas *canvas);

/*
 * Some terminals reorder right-to-left text together with the numbers and names that follow it in
 * the row, so that a name swaps places with a score. They ignore direction marks or drop them. But
 * the blank Braille pattern is a left-to-right letter that looks like a space. This copies a row,
 * with that blank for each space that has to hold right-to-left text in its place.
 */
void bidi_isolate(const struct tile *row, int width, struct tile *copy);

#endif
