/* Lays out a race or its result: a header, one board or two, any banner, and a footer. */
#ifndef UI_RACE_LAYOUT_H
#define UI_RACE_LAYOUT_H

#include "amazeng/ui.h"
#include "ui/widgets/flow.h"

struct race_picture {
    const struct scene *scene;
    enum board_layout layout;
    int seconds; /* on the clock */
    const struct flow *footer;
    const char *note; /* for the banner; may be NULL */
};

/* What the clock of a race that is run or watched shows now. */
int race_layout_seconds(struct frame *frame, const struct scene *scene);

void race_layout_draw(struct frame *frame, const struct race_picture *picture);

#endif
