/* The lines of text about a race: who is in it, and how it ended. */
#ifndef UI_RACE_LINES_H
#define UI_RACE_LINES_H

#include "amazeng/scene.h"
#include "flow.h"

void race_lines_racers(struct flow *flow, const struct scene *scene);
void race_lines_verdict(struct flow *flow, const struct scene *scene);

#endif
