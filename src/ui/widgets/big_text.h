/* A short word or number in letters five rows tall. */
#ifndef UI_BIG_TEXT_H
#define UI_BIG_TEXT_H

#include "amazeng/canvas.h"

enum { BIG_TEXT_HEIGHT = 5 };

/* The columns that each dot of a letter takes. */
enum big_size { BIG_NARROW = 1, BIG_WIDE = 2 };

/* 0 unless the font has every character: A to Z in either case, digits, space, .:-_!@& */
int big_text_width(const char *text, enum big_size size);
void big_text_draw(struct canvas *canvas, struct point at, const char *text, enum big_size size,
                   enum style style);

/* Centred, and as wide as fits. False, with nothing drawn, if neither size does. */
bool big_text_centre(struct canvas *canvas, int y, const char *text, enum style style);

#endif
