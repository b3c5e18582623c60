/* A whole maze on a canvas of its own size, for printing. */
#ifndef AMAZENG_MAZE_PICTURE_H
#define AMAZENG_MAZE_PICTURE_H

#include "amazeng/canvas.h"
#include "amazeng/scene.h"

/* With its route, if the scene's race is over. False without memory. */
bool maze_picture_draw(const struct scene *scene, struct canvas *canvas);

#endif
