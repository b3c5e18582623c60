/* What a view draws on. Drawing changes this and nothing else. */
#ifndef UI_FRAME_H
#define UI_FRAME_H

#include "amazeng/race.h"
#include "flow.h"
#include "ui/board/last_step.h"

struct view;

/* How far a page that is taller than the window has been scrolled. */
struct scroll {
    const struct view *view; /* whose page it is */
    int top, most, rows;     /* the first row shown, the greatest that can be, and how many show */
};

struct frame {
    struct canvas *canvas;
    bool ascii;
    millis now;
    millis deadline; /* when the picture will be out of date by itself */
    bool has_clock;
    struct point cameras[SEATS]; /* kept between pictures, so a board scrolls only if it must */
    struct scroll scroll;
    int table_rows; /* how many rows of a table of scores there was space for */
    struct last_step last_step;
};

/* An empty line as wide as the canvas. */
void frame_start_line(const struct frame *frame, struct flow *line);

/* Whole seconds since, or until, a moment. The picture is then drawn again each second. */
int frame_seconds_since(struct frame *frame, millis since);
int frame_seconds_until(struct frame *frame, millis until);

#endif
