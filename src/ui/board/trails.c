/*
 * A trail is a line from each cell's centre toward the cells that it joins. With half blocks and
 * room for it the line is solid; otherwise it is dotted, with a glyph for each racer.
 */
#include "amazeng/glyph.h"
#include "viewport.h"

enum {
    DOT_SPACING = 2,     /* columns between dots, to match one row */
    SOLID_FROM_ROWS = 3, /* of a cell. With 2, a solid line would fill the corridor. */
};

/* The lines that run through a cell. */
enum line { LINE_OWN = 1 << 0, LINE_RIVAL = 1 << 1, LINE_ROUTE = 1 << 2 };

struct pen {
    uint32_t dot;
    enum style style;
    enum style under_wall; /* the same colour as the ground of a wall's half block */
};

static const struct pen OWN_PEN = {GLYPH_YOUR_TRAIL, STYLE_YOUR_TRAIL, STYLE_YOUR_GROUND};
static const struct pen RIVAL_PEN = {GLYPH_RIVAL_TRAIL, STYLE_RIVAL_TRAIL, STYLE_RIVAL_GROUND};
static const struct pen ROUTE_PEN = {GLYPH_ROUTE, STYLE_WAY_OUT, STYLE_ROUTE_GROUND};

struct trails {
    const struct scene *scene;
    const bool *seats;
    const struct viewport *viewport;
};

static unsigned lines_in(const struct trails *trails, cell_id cell)
{
    const struct scene *scene = trails->scene;
    unsigned lines = scene->marks[cell] & MARK_ROUTE ? LINE_ROUTE : 0;

    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++)
        if (trails->seats[seat] && scene_shows_trail(scene, seat, cell))
            lines |= seat == scene_own_seat(scene) ? LINE_OWN : LINE_RIVAL;
    return lines;
}

/* Where both racers have been, their pens take turns from cell to cell. */
static struct pen trail_pen(unsigned lines, struct point cell)
{
    const bool own_turn = (cell.x + cell.y) % 2 == 0;
    return lines & LINE_OWN && (own_turn || !(lines & LINE_RIVAL)) ? OWN_PEN : RIVAL_PEN;
}

/* The route takes the colour of a racer who alone has walked that part. */
static struct pen route_pen(unsigned lines)
{
    struct pen pen = ROUTE_PEN;

    if (lines == (LINE_ROUTE | LINE_OWN))
        pen = OWN_PEN;
    else if (lines == (LINE_ROUTE | LINE_RIVAL))
        pen = RIVAL_PEN;
    pen.dot = GLYPH_ROUTE;
    return pen;
}

/* Colours half a tile. Here y counts half rows. */
static void paint_half(const struct viewport *viewport, int x, int y, const struct pen *pen)
{
    struct tile *tile = viewport_tile(viewport, (struct point){x, y / 2});
    const uint32_t half = y % 2 == 0 ? GLYPH_UPPER_HALF : GLYPH_LOWER_HALF;

    if (!tile)
        return;
    if (scale_is_compact(viewport->scale) && tile->glyph == GLYPH_LOWER_HALF)
        tile->style = (uint16_t)pen->under_wall;
    else
        *tile = tile_of(tile->glyph == ' ' || tile->glyph == half ? half : GLYPH_BLOCK, pen->style);
}

/* Each cell paints all the way to the next one on its right and below. */
static void draw_solid(const struct viewport *viewport, struct point cell, uint8_t sides,
                       const struct pen *pen)
{
    const struct scale scale = viewport->scale;
    const bool compact = scale_is_compact(scale);
    const int thickness = compact ? 1 : 2;
    const int left = cell.x * scale.columns + scale.columns / 2;
    const int top = 2 * cell.y * scale.rows + (compact ? 2 : scale.rows);
    const int width = sides & side_of(DIR_RIGHT) ? scale.columns : thickness;
    const int height = sides & side_of(DIR_DOWN) ? 2 * scale.rows : thickness;

    for (int y = 0; y < height; y++)
        for (int x = 0; x < (y < thickness ? width : thickness); x++)
            paint_half(viewport, left + x, top + y, pen);
}

static void draw_dotted(const struct viewport *viewport, struct point cell, uint8_t sides,
                        struct tile dot)
{
    const struct scale scale = viewport->scale;
    const struct area inside = viewport_inside(viewport, cell.x, cell.y);
    const struct point centre = area_centre(inside);

    /* Blanks in the dots' colour look the same, and save a colour change after each dot. */
    for (int x = inside.x; x < inside.x + inside.width; x++) {
        struct tile *tile = viewport_tile(viewport, (struct point){x, centre.y});
        if (tile && tile->glyph == ' ')
            tile->style = dot.style;
    }
    viewport_put(viewport, centre, dot);
    for (int x = DOT_SPACING; sides & side_of(DIR_RIGHT) && x + DOT_SPACING <= scale.columns;
         x += DOT_SPACING)
        viewport_put(viewport, point_beside(centre, DIR_RIGHT, x), dot);
    for (int y = 1; sides & side_of(DIR_DOWN) && y < scale.rows; y++)
        viewport_put(viewport, point_beside(centre, DIR_DOWN, y), dot);
}

/* Which of the right and lower sides lead to a cell with one of these lines. */
static uint8_t joined_sides(const struct trails *trails, cell_id cell, unsigned lines)
{
    const struct maze *maze = trails->scene->maze;
    uint8_t sides = 0;

    if (maze_is_open(maze, cell, DIR_RIGHT) &&
        lines_in(trails, maze_beside(maze, cell, DIR_RIGHT)) & lines)
        sides |= side_of(DIR_RIGHT);
    if (maze_is_open(maze, cell, DIR_DOWN) &&
        lines_in(trails, maze_beside(maze, cell, DIR_DOWN)) & lines)
        sides |= side_of(DIR_DOWN);
    return sides;
}

static void draw_cell(const struct trails *trails, struct point at, cell_id cell)
{
    const struct viewport *viewport = trails->viewport;
    const unsigned lines = lines_in(trails, cell);
    const bool on_route = lines & LINE_ROUTE;
    const bool blocks = viewport->canvas.half_blocks;

    if (lines == 0)
        return;
    struct pen pen = on_route ? route_pen(lines) : trail_pen(lines, at);
    if (blocks && scale_is_compact(viewport->scale)) {
        /* No glyph fits here, so only its colour can tell the route from a wrong turn. */
        draw_solid(viewport, at, joined_sides(trails, cell, lines), on_route ? &ROUTE_PEN : &pen);
        return;
    }
    if (trails->scene->stage == STAGE_OVER && !on_route) { /* light, so that the route stands out */
        draw_dotted(viewport, at, 0,
                    tile_of(pen.dot == GLYPH_YOUR_TRAIL ? GLYPH_SMALL_DOT : pen.dot, pen.style));
        return;
    }
    const uint8_t sides = joined_sides(trails, cell, on_route ? LINE_ROUTE : lines);
    if (blocks && viewport->scale.rows >= SOLID_FROM_ROWS)
        draw_solid(viewport, at, sides, &pen);
    else /* a square is easier to see than a dot, but with no colour it would pass for a wall */
        draw_dotted(
            viewport, at, sides,
            tile_of(blocks && pen.dot != GLYPH_RIVAL_TRAIL ? GLYPH_SQUARE : pen.dot, pen.style));
}

void trails_draw(const struct scene *scene, const bool seats[SEATS],
                 const struct viewport *viewport)
{
    const struct trails trails = {scene, seats, viewport};
    const struct maze *maze = scene->maze;
    const struct scale scale = viewport->scale;
    const struct point origin = viewport->origin;

    /* A cell just above or to the left of the view can draw into it. */
    const struct point first = {larger(origin.x / scale.columns - 1, 0),
                                larger(origin.y / scale.rows - 1, 0)};
    const struct point end = {
        smaller((origin.x + viewport->canvas.width) / scale.columns + 1, maze->size.width),
        smaller((origin.y + viewport->canvas.height) / scale.rows + 1, maze->size.height)};

    for (int y = first.y; y < end.y; y++)
        for (int x = first.x; x < end.x; x++)
            if (scene->marks[maze_cell(maze, x, y)] & ~MARK_SEEN)
                draw_cell(&trails, (struct point){x, y}, maze_cell(maze, x, y));
}
