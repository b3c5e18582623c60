/* The walls of a board, as far as the fog lets them be seen. */
#ifndef UI_WALLS_H
#define UI_WALLS_H

#include "amazeng/scene.h"
#include "viewport.h"

/* Sets every tile of the viewport. */
void walls_draw(const struct scene *scene, const struct viewport *viewport);

#endif
