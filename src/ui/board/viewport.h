/* Where the cells of a maze fall on a canvas. Points are on the whole board, in view or not. */
#ifndef UI_VIEWPORT_H
#define UI_VIEWPORT_H

#include "amazeng/canvas.h"
#include "amazeng/scene.h"

/* The tiles that a cell takes, with its left and top walls. */
struct scale {
    int columns, rows;
};

struct viewport {
    struct canvas canvas; /* just the board's part of the screen */
    struct point origin;  /* the point that is at the top left of it */
    struct scale scale;
    bool scrolls; /* if so, an arrow points to an exit or a racer that is out of view */
};

/* With one row to a cell, a cell shares its tiles with the wall below it. */
static inline bool scale_is_compact(struct scale scale)
{
    return scale.rows == 1;
}

/* The tiles between a cell's walls. */
static inline struct area viewport_inside(const struct viewport *viewport, int x, int y)
{
    const struct scale scale = viewport->scale;
    return (struct area){x * scale.columns + 1, y * scale.rows + 1, scale.columns - 1,
                         larger(scale.rows - 1, 1)};
}

static inline struct point area_centre(struct area area)
{
    return (struct point){area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2};
}

/* The tiles that a wall on that side of a cell's inside would take. */
static inline struct area area_doorway(struct area inside, enum direction dir)
{
    if (dir == DIR_UP || dir == DIR_DOWN)
        return (struct area){inside.x, inside.y + (dir == DIR_UP ? -1 : inside.height),
                             inside.width, 1};
    return (struct area){inside.x + (dir == DIR_LEFT ? -1 : inside.width), inside.y, 1,
                         inside.height};
}

static inline struct point point_beside(struct point point, enum direction dir, int distance)
{
    const int along = dir == DIR_RIGHT || dir == DIR_DOWN ? distance : -distance;
    return dir == DIR_RIGHT || dir == DIR_LEFT ? (struct point){point.x + along, point.y}
                                               : (struct point){point.x, point.y + along};
}

/* NULL if the point is out of view. */
struct tile *viewport_tile(const struct viewport *viewport, struct point at);

/* A tile that covers a floor of the compact scale is underlined, to keep that wall in sight. */
void viewport_put(const struct viewport *viewport, struct point at, struct tile tile);
void viewport_fill(const struct viewport *viewport, struct area area, struct tile tile);

/* The nearest point that is in view. */
struct point viewport_nearest(const struct viewport *viewport, struct point point);

/* walls.c: sets every tile of the viewport, with the walls that the fog does not hide. */
void walls_draw(const struct scene *scene, const struct viewport *viewport);

/* trails.c: adds the visible trails of those seats, and at the end the shortest route. */
void trails_draw(const struct scene *scene, const bool seats[SEATS],
                 const struct viewport *viewport);

/* What it draws at the result, for the legend. */
struct tile trails_wrong_turn_tile(const struct scene *scene, enum seat seat, bool half_blocks);
uint32_t trails_way_out_glyph(bool half_blocks);

#endif
