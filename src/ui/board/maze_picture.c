#include "amazeng/maze_picture.h"

#include "board.h"

bool maze_picture_draw(const struct scene *scene, struct canvas *canvas)
{
    const struct scale scale = {4, 2};
    const struct point size = board_size(scene->maze->size, scale);
    struct point camera = {0};

    if (!canvas_resize(canvas, size.x, size.y))
        return false;
    board_draw(&(struct board){.scene = scene,
                               .scale = scale,
                               .camera = &camera,
                               .markers = {[SEAT_0] = true},
                               .bare_exit = true},
               *canvas);
    return true;
}
