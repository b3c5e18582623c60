#include "canvas.h"

#include <stdlib.h>
#include <string.h>

bool canvas_resize(struct canvas *canvas, int width, int height)
{
    struct cell *cells = realloc(canvas->cells, (size_t)width * (size_t)height * sizeof *cells);
    if (!cells)
        return false;
    canvas->cells = cells;
    canvas->width = width;
    canvas->height = height;
    canvas_clear(canvas);
    return true;
}

void canvas_clear(struct canvas *canvas)
{
    for (int x = 0; x < canvas->width; x++)
        canvas->cells[x] = cell_of(' ', STYLE_PLAIN);
    for (int y = 1; y < canvas->height; y++)
        memcpy(canvas_row(canvas, y), canvas->cells, (size_t)canvas->width * sizeof(struct cell));
}

void canvas_put(struct canvas *canvas, int x, int y, struct cell cell)
{
    if (x >= 0 && y >= 0 && x < canvas->width && y < canvas->height)
        canvas_row(canvas, y)[x] = cell;
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
    *canvas = (struct canvas){0};
}
