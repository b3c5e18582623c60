/*
 * Everything is drawn in Unicode, with glyphs that the Linux console's usual fonts have. This is
 * where it becomes ASCII for terminals that need it.
 */
#ifndef AMAZENG_GLYPH_H
#define AMAZENG_GLYPH_H

#include <stdbool.h>
#include <stdint.h>

enum arrow { ARROW_UP, ARROW_RIGHT, ARROW_DOWN, ARROW_LEFT };

enum {
    GLYPH_YOU = '@',
    GLYPH_RIVAL = '&',
    GLYPH_YOUR_TRAIL = U'•',
    GLYPH_RIVAL_TRAIL = U'×',
    GLYPH_SMALL_DOT = U'·',
    GLYPH_ROUTE = U'•',
    GLYPH_WORST_FORK = '!',
    GLYPH_FOG = U'░',
    GLYPH_FLOOR = '_',
    GLYPH_BLOCK = U'█',
    GLYPH_SQUARE = U'■',

    /* Only for a canvas with half_blocks. */
    GLYPH_UPPER_HALF = U'▀',
    GLYPH_LOWER_HALF = U'▄',
};

/*
 * Takes up the user's locale, or one as good. Whether it can draw Unicode: it is UTF-8, and our
 * glyphs are one column wide in it, which in some East Asian locales they are not.
 */
bool glyph_use_locale(void);

/* The walls that meet at a point, with bit n set for each enum arrow n. */
uint32_t glyph_junction(uint8_t arms);
uint32_t glyph_arrow(enum arrow arrow);

/* Columns taken: 0 for an accent, or -1 if the terminal cannot be trusted with it. */
int glyph_width(uint32_t glyph, bool ascii);
char glyph_ascii(uint32_t glyph);

#endif
