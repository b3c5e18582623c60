/* Everything is drawn in Unicode. This is where it becomes ASCII for terminals that need it. */
#ifndef AMAZENG_GLYPH_H
#define AMAZENG_GLYPH_H

#include <stdbool.h>
#include <stdint.h>

enum arrow { ARROW_UP, ARROW_RIGHT, ARROW_DOWN, ARROW_LEFT };

enum {
    GLYPH_YOU = '@',
    GLYPH_RIVAL = '&',
    GLYPH_YOUR_TRAIL = U'·',
    GLYPH_RIVAL_TRAIL = U'×',
    GLYPH_BOTH_TRAILS = ':',
    GLYPH_ROUTE = U'•',
    GLYPH_FOG = U'░',
    GLYPH_LEFT_EDGE = U'▏',
    GLYPH_BLOCK = U'█',
};

/* Takes up the user's locale, or one as good. Whether it is UTF-8. */
bool glyph_use_locale(void);

/* The walls that meet at a point, with bit n set for each enum arrow n. */
uint32_t glyph_junction(uint8_t arms);
uint32_t glyph_arrow(enum arrow arrow);

/* Columns taken: 0 for an accent, or -1 if the terminal cannot be trusted with it. */
int glyph_width(uint32_t glyph, bool ascii);
char glyph_ascii(uint32_t glyph);

#endif
