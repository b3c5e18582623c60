/*
 * A trail is a line from each cell's centre toward the cells that it joins. With half blocks and
 * room for it the line is solid; otherwise it is dotted, with a glyph for each racer. At the result
 * the wrong turns fill their corridors, and the rest is dotted so that they stand out.
 */
#include "amazeng/glyph.h"
#include "viewport.h"

enum {
    DOT_SPACING = 2,     /* columns between dots, to match one row */
    SOLID_FROM_ROWS = 3, /* of a cell. With 2, a solid line would fill the corridor. */
};

/* The lines that run through a cell. Those of the route and of wrong turns come at the result. */
enum line {
    LINE_OWN = 1 << 0,
    LINE_RIVAL = 1 << 1,
    LINE_ROUTE = 1 << 2,
    LINE_OWN_WRONG = 1 << 3,
    LINE_RIVAL_WRONG = 1 << 4,
    LINES_RIGHT = LINE_OWN | LINE_RIVAL | LINE_ROUTE,
};

struct pen {
    uint32_t dot;
    enum style style;
    enum style under_wall; /* the same colour as the ground of a wall's half block */
};

static const struct pen OWN_PEN = {GLYPH_YOUR_TRAIL, STYLE_YOUR_TRAIL, STYLE_YOUR_GROUND};
static const struct pen RIVAL_PEN = {GLYPH_RIVAL_TRAIL, STYLE_RIVAL_TRAIL, STYLE_RIVAL_GROUND};

struct trails {
    const struct scene *scene;
    const bool *seats;
    const struct viewport *viewport;
};

static unsigned lines_in(const struct trails *trails, cell_id cell)
{
    const struct scene *scene = trails->scene;
    unsigned lines = scene->marks[cell] & MARK_ROUTE ? LINE_ROUTE : 0;

    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        const bool own = seat == scene_own_seat(scene);
        if (!trails->seats[seat] || !scene_shows_trail(scene, seat, cell))
            continue;
        if (scene->stage == STAGE_OVER && scene_went_wrong(scene, seat, cell))
            lines |= own ? LINE_OWN_WRONG : LINE_RIVAL_WRONG;
        else
            lines |= own ? LINE_OWN : LINE_RIVAL;
    }
    return lines;
}

/* Where both racers have been they take turns from cell to cell, except at a player's result. */
static bool is_drawn_as_own(const struct scene *scene, bool own, bool rival, struct point cell)
{
    const bool own_first = scene->stage == STAGE_OVER && scene->match.seat != SEAT_NONE;
    return own && (!rival || own_first || (cell.x + cell.y) % 2 == 0);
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

static void draw_trail(const struct trails *trails, struct point at, cell_id cell)
{
    const struct viewport *viewport = trails->viewport;
    const unsigned lines = lines_in(trails, cell);
    const bool blocks = viewport->canvas.half_blocks;

    if (lines == 0)
        return;
    const bool own = is_drawn_as_own(trails->scene, lines & LINE_OWN, lines & LINE_RIVAL, at);
    const struct pen *pen = own ? &OWN_PEN : &RIVAL_PEN;
    const uint8_t sides = joined_sides(trails, cell, lines);
    if (blocks && (scale_is_compact(viewport->scale) || viewport->scale.rows >= SOLID_FROM_ROWS))
        draw_solid(viewport, at, sides, pen);
    else /* a square is easier to see than a dot, but with no colour it would pass for a wall */
        draw_dotted(viewport, at, sides,
                    tile_of(blocks && own ? GLYPH_SQUARE : pen->dot, pen->style));
}

/* Those under review are solid. A # alone would be lost among ASCII walls, so it has a ground. */
struct tile trails_wrong_turn_tile(const struct scene *scene, enum seat seat, bool half_blocks)
{
    if (seat == scene_own_seat(scene))
        return half_blocks ? tile_of(GLYPH_BLOCK, OWN_PEN.style) : tile_of('#', STYLE_YOU);
    if (!scene_reviews(scene, seat))
        return tile_of(RIVAL_PEN.dot, RIVAL_PEN.style);
    return half_blocks ? tile_of(GLYPH_BLOCK, RIVAL_PEN.style)
                       : tile_of(RIVAL_PEN.dot, STYLE_RIVAL);
}

uint32_t trails_way_out_glyph(bool half_blocks)
{
    return half_blocks ? GLYPH_ROUTE : GLYPH_SMALL_DOT;
}

/* The cell, and its doorways to others that the racer has been in. */
static void fill_corridor(const struct trails *trails, struct point at, enum seat seat,
                          struct tile tile)
{
    const struct maze *maze = trails->scene->maze;
    const cell_id cell = maze_cell(maze, at.x, at.y);
    const struct area inside = viewport_inside(trails->viewport, at.x, at.y);

    for (enum direction dir = DIR_UP; dir <= DIR_LEFT; dir++) {
        const bool has_doorway =
            !scale_is_compact(trails->viewport->scale) || dir == DIR_LEFT || dir == DIR_RIGHT;
        if (has_doorway && maze_is_open(maze, cell, dir) &&
            scene_has_trail(trails->scene, seat, maze_beside(maze, cell, dir)))
            viewport_fill(trails->viewport, area_doorway(inside, dir), tile);
    }
    viewport_fill(trails->viewport, inside, tile);
}

static void draw_wrong_turn(const struct trails *trails, struct point at, bool own)
{
    const struct scene *scene = trails->scene;
    const enum seat seat = own ? scene_own_seat(scene) : other_seat(scene_own_seat(scene));
    const struct tile tile =
        trails_wrong_turn_tile(scene, seat, trails->viewport->canvas.half_blocks);

    if (scene_reviews(scene, seat))
        fill_corridor(trails, at, seat, tile);
    else
        draw_dotted(trails->viewport, at, 0, tile);
}

/* In the colour of whoever walked it. */
static void draw_way_out(const struct trails *trails, struct point at, cell_id cell, unsigned lines)
{
    const bool is_route_alone = !trails->seats[SEAT_0] && !trails->seats[SEAT_1];
    const uint32_t dot =
        is_route_alone ? GLYPH_ROUTE : trails_way_out_glyph(trails->viewport->canvas.half_blocks);
    enum style style = lines & LINE_RIVAL ? RIVAL_PEN.style : STYLE_WAY_OUT;

    if (is_drawn_as_own(trails->scene, lines & LINE_OWN, lines & LINE_RIVAL, at))
        style = OWN_PEN.style;
    draw_dotted(trails->viewport, at, joined_sides(trails, cell, lines & LINES_RIGHT),
                tile_of(dot, style));
}

static void draw_result(const struct trails *trails, struct point at, cell_id cell)
{
    const unsigned lines = lines_in(trails, cell);
    const bool own = lines & LINE_OWN_WRONG;
    const bool rival =
        lines & LINE_RIVAL_WRONG && (trails->scene->match.seat == SEAT_NONE || !(lines & LINE_OWN));

    if (own || rival)
        draw_wrong_turn(trails, at, is_drawn_as_own(trails->scene, own, rival, at));
    else if (lines)
        draw_way_out(trails, at, cell, lines);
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

    for (int y = first.y; y < end.y; y++) {
        for (int x = first.x; x < end.x; x++) {
            const cell_id cell = maze_cell(maze, x, y);
            if (!(scene->marks[cell] & ~MARK_SEEN))
                continue;
            if (scene->stage == STAGE_OVER)
                draw_result(&trails, (struct point){x, y}, cell);
            else
                draw_trail(&trails, (struct point){x, y}, cell);
        }
    }
}
