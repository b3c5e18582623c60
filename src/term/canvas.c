#include "amazeng/canvas.h"

#include <stdlib.h>
#include <string.h>

bool canvas_resize(struct canvas *canvas, int width, int height)
{
    struct tile *tiles = realloc(canvas->tiles, (size_t)width * (size_t)height * sizeof *tiles);
    if (!tiles)
        return false;
    canvas->tiles = tiles;
    canvas->width = width;
    canvas->height = height;
    canvas_clear(canvas);
    return true;
}

void canvas_clear(struct canvas *canvas)
{
    for (int x = 0; x < canvas->width; x++)
        canvas->tiles[x] = tile_of(' ', STYLE_PLAIN);
    for (int y = 1; y < canvas->height; y++)
        memcpy(canvas_row(canvas, y), canvas->tiles, (size_t)canvas->width * sizeof(struct tile));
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
