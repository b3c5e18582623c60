/* Words and numbers in letters that are five dots tall: capitals, unless said otherwise. */
#ifndef UI_BIG_TEXT_H
#define UI_BIG_TEXT_H

#include "amazeng/canvas.h"

enum { BIG_TEXT_HEIGHT = 5 }; /* in dots, and for BIG_NARROW and BIG_WIDE in rows */

/* From the smallest up. */
enum big_size { BIG_SMALL, BIG_NARROW, BIG_WIDE, BIG_LARGE, BIG_HUGE, BIG_SIZES };

/* BIG_SMALL and BIG_LARGE need half blocks. */
bool big_size_suits(enum big_size size, const struct canvas *canvas);

/* The rows from one line to the next, and those of so many lines with no gap after the last. */
int big_text_pitch(enum big_size size);
int big_text_rows(enum big_size size, int lines);

/* 0 unless the font has every character: Latin letters, digits, space and .,:-_!@&/[] */
int big_text_width(const char *text, enum big_size size);
void big_text_draw(struct canvas *canvas, struct point at, const char *text, enum big_size size,
                   enum style style);

/* Centred, in BIG_WIDE or else BIG_NARROW. False, with nothing drawn, if neither fits. */
bool big_text_centre(struct canvas *canvas, int y, const char *text, enum style style);

/*
 * A command, in its own letter case: wrapped and centred at the foot of the canvas, in the largest
 * size that fits. Returns the rows that it took, or 0 if no size fits.
 */
int big_text_fill_foot(struct canvas *canvas, const char *text, enum style style);

#endif
