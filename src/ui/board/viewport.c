#include "viewport.h"

#include "amazeng/glyph.h"

struct tile *viewport_tile(const struct viewport *viewport, struct point at)
{
    const int x = at.x - viewport->origin.x;
    const int y = at.y - viewport->origin.y;

    if (x < 0 || y < 0 || x >= viewport->canvas.width || y >= viewport->canvas.height)
        return NULL;
    return canvas_row(&viewport->canvas, y) + x;
}

void viewport_put(const struct viewport *viewport, struct point at, struct tile tile)
{
    struct tile *under = viewport_tile(viewport, at);

    if (!under)
        return;
    tile.underlined =
        scale_is_compact(viewport->scale) &&
        (under->underlined || under->glyph == GLYPH_FLOOR || under->glyph == GLYPH_LOWER_HALF);
    *under = tile;
}

void viewport_fill(const struct viewport *viewport, struct area area, struct tile tile)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            viewport_put(viewport, (struct point){x, y}, tile);
}

struct point viewport_nearest(const struct viewport *viewport, struct point point)
{
    const struct point origin = viewport->origin;
    return (struct point){
        larger(origin.x, smaller(point.x, origin.x + viewport->canvas.width - 1)),
        larger(origin.y, smaller(point.y, origin.y + viewport->canvas.height - 1))};
}
