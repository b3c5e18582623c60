#include "amazeng/canvas.h"

#include <stdlib.h>
#include <string.h>

bool canvas_resize(struct canvas *canvas, int width, int height)
{
    struct tile *tiles = realloc(canvas->tiles, (size_t)width * (size_t)height * sizeof *tiles);
    if (!tiles)
        return false;
    canvas->tiles = tiles;
    canvas->width = canvas->stride = width;
    canvas->height = height;
    canvas_clear(canvas);
    return true;
}

void canvas_clear(struct canvas *canvas)
{
    for (int x = 0; x < canvas->width && canvas->height > 0; x++)
        canvas->tiles[x] = tile_of(' ', STYLE_PLAIN);
    for (int y = 1; y < canvas->height; y++)
        memcpy(canvas_row(canvas, y), canvas->tiles, (size_t)canvas->width * sizeof(struct tile));
}

struct canvas canvas_part(const struct canvas *canvas, struct area area)
{
    const int left = larger(area.x, 0);
    const int top = larger(area.y, 0);
    struct canvas part = *canvas;

    part.width = larger(smaller(area.x + area.width, canvas->width) - left, 0);
    part.height = larger(smaller(area.y + area.height, canvas->height) - top, 0);
    if (part.width > 0 && part.height > 0)
        part.tiles = canvas_row(canvas, top) + left;
    return part;
}

void canvas_put(struct canvas *canvas, int x, int y, struct tile tile)
{
    if (x >= 0 && y >= 0 && x < canvas->width && y < canvas->height)
        canvas_row(canvas, y)[x] = tile;
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->tiles);
    *canvas = (struct canvas){0};
}
