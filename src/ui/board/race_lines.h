/* The lines of text around a board: who is racing, and how far they have come. */
#ifndef UI_RACE_LINES_H
#define UI_RACE_LINES_H

#include "amazeng/scene.h"
#include "ui/widgets/flow.h"

/* Both names, with the wins between them. */
void race_lines_racers(struct flow *line, const struct scene *scene);

/* The line above a board: the racers, the length of a series, the clock and the seed. */
void race_lines_header(struct flow *line, const struct scene *scene, int seconds);

/* Says whose board it is, in the split view. */
void race_lines_label(struct flow *line, const struct scene *scene, enum seat seat);

/* A bar as long as the line allows, which fills as the racer nears the exit. */
void race_lines_progress(struct flow *line, const struct scene *scene, enum seat seat);

/* What the marks on a result's board are, in as many words as the rest of the line has room for. */
void race_lines_legend(struct flow *line, const struct scene *scene, bool half_blocks);

#endif
