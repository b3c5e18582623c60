/* Lays out a race or its result: a header, one board or two, any verdict, and a footer. */
#ifndef UI_RACE_LAYOUT_H
#define UI_RACE_LAYOUT_H

#include "amazeng/ui.h"
#include "frame.h"

void race_layout_draw(struct frame *frame, enum board_layout layout, const struct scene *scene,
                      int seconds, const struct flow *footer);

#endif
