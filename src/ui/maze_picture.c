#include "amazeng/maze_picture.h"

#include "board.h"

bool maze_picture_draw(const struct scene *scene, struct canvas *canvas)
{
    const struct point size = board_size(scene->maze->size, SCALE_ROOMY);
    struct point camera = {0};

    if (!canvas_resize(canvas, size.x, size.y))
        return false;
    board_draw(&(struct board){.scene = scene,
                               .area = {0, 0, size.x, size.y},
                               .camera = &camera,
                               .markers = {[SEAT_0] = true}},
               canvas);
    return true;
}
