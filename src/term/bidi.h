/*
 * Some terminals show right-to-left text in its own order, and take along the numbers and names
 * that follow it in the row, so that a name swaps places with a score. They ignore direction marks
 * or drop them. But the blank Braille pattern is a left-to-right letter that looks like a space.
 */
#ifndef TERM_BIDI_H
#define TERM_BIDI_H

#include "amazeng/canvas.h"

/* Copies a row, with that blank for each space that has to hold right-to-left text in its place. */
void bidi_isolate(const struct tile *row, int width, struct tile *copy);

#endif
