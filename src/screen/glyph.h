/* Everything is drawn in Unicode. This is where it becomes ASCII for terminals that need it. */
#ifndef SCREEN_GLYPH_H
#define SCREEN_GLYPH_H

#include <stdbool.h>
#include <stdint.h>

#include "amazeng/maze.h"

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

/* The walls that meet at a point, each as the side_of() its direction. */
uint32_t glyph_junction(uint8_t arms);
uint32_t glyph_arrow(enum direction dir);

/* Columns taken: 0 for an accent, or -1 if the terminal cannot be trusted with it. */
int glyph_width(uint32_t glyph, bool ascii);
char glyph_ascii(uint32_t glyph);

#endif
