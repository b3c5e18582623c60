/* Rows of a table. Columns are counted in tiles, so that wide names keep them straight. */
#ifndef UI_COLUMNS_H
#define UI_COLUMNS_H

#include "frame.h"

/* Spaces up to that column of the line. */
void columns_pad(struct flow *line, enum style style, int column);

/* The text and then spaces, to that many tiles. A text that is too wide is cut. */
void columns_write(struct flow *line, enum style style, const char *text, int width);

/* The tiles that the text takes. */
int columns_width(const struct frame *frame, const char *text);

#endif
