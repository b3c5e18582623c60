/* Draws a verdict: its big letters if there is room, and as many of its sentences as fit. */
#ifndef UI_BANNER_H
#define UI_BANNER_H

#include "ui/widgets/big_text.h"
#include "verdict.h"

/* The least space that each shape needs. */
enum {
    BANNER_ABOVE_ROWS = BIG_TEXT_HEIGHT + 1 + 4,
    BANNER_ABOVE_COLUMNS = 36,
    BANNER_BESIDE_ROWS = 2 * (BIG_TEXT_HEIGHT + 1) + 4,
    BANNER_BESIDE_COLUMNS = 39,
};

/* The headline and the figure side by side, or one over the other. Each fills the canvas. */
void banner_draw_above(const struct verdict *verdict, struct canvas canvas, bool ascii);
void banner_draw_beside(const struct verdict *verdict, struct canvas canvas, bool ascii);

/* The sentences alone: a row for each if there are so many, and otherwise run together. */
void banner_write_sentences(const struct verdict *verdict, struct flow *line, int rows);

#endif
