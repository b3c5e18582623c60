/* Where the racers have been, and at the end the shortest route. */
#ifndef UI_TRAILS_H
#define UI_TRAILS_H

#include "amazeng/scene.h"
#include "viewport.h"

/* Draws over the walls, for the seats chosen, as far as the scene lets their trails be seen. */
void trails_draw(const struct scene *scene, const bool seats[SEATS],
                 const struct viewport *viewport);

#endif
