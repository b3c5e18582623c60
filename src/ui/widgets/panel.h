/* A frame with a title and lines inside it, and the rows of a menu that such lines often are. */
#ifndef UI_PANEL_H
#define UI_PANEL_H

#include "flow.h"

/* What the frame takes. The columns include a space inside each side. */
enum { PANEL_FRAME_ROWS = 2, PANEL_FRAME_COLUMNS = 4, ROW_CURSOR_WIDTH = 2 };

enum panel_corner { PANEL_TOP_RIGHT, PANEL_BOTTOM_LEFT, PANEL_BOTTOM_RIGHT };

struct panel {
    struct frame *frame;
    struct area area; /* with the frame */
    int rows, row;    /* how many lines fit inside, and which is being written */
    struct flow line;
};

/* Clears the area and frames it. The panel that has the selection stands out. */
void panel_open(struct panel *panel, struct frame *frame, struct area area, const char *title,
                bool has_selection);

/* Faint text in the frame. It is left out if it does not fit. */
void panel_label(const struct panel *panel, enum panel_corner corner, const char *text);

/* Draws the line, cut to one row, and begins the next. */
void panel_end_line(struct panel *panel);

/* The first of a list's rows to show, if so many fit, to have the selected one in the middle. */
int list_first_shown(int selected, int count, int shown);

/* A row fills its line, and is a bar across it when selected. Begin it, then add its columns. */
void row_begin(struct flow *line, bool selected, const char *label, int width);

/* As much of the text as fits in so many columns, or in the rest of the line, with ".." if cut. */
void row_add(struct flow *line, bool selected, enum style style, const char *text, int width);

#endif
