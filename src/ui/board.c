#include "board.h"

#include "amazeng/glyph.h"
#include "walls.h"

enum {
    SCROLL_MARGIN_SHARE = 4
}; /* the view moves when the focus is within this share of an edge */

struct point board_size(struct maze_size size, enum scale scale)
{
    const struct point cell = walls_cell_size(scale);
    return (struct point){size.width * cell.x + 1, size.height * cell.y + 1};
}

enum scale board_scale(struct maze_size size, int width, int height)
{
    enum scale scale = SCALE_ROOMY;
    while (scale < SCALE_COMPACT &&
           (board_size(size, scale).x > width || board_size(size, scale).y > height))
        scale++;
    return scale;
}

enum seat board_own_seat(const struct scene *scene)
{
    return scene->match.seat == SEAT_NONE ? SEAT_0 : scene->match.seat;
}

struct tile board_marker(const struct scene *scene, enum seat seat)
{
    return seat == board_own_seat(scene) ? tile_of(GLYPH_YOU, STYLE_YOU)
                                         : tile_of(GLYPH_RIVAL, STYLE_RIVAL);
}

/* Points are on the whole board, whatever part of it is in view. */
static struct point centre_at(const struct board *board, int x, int y)
{
    const struct point cell = walls_cell_size(board->scale);
    return (struct point){x * cell.x + cell.x / 2, y * cell.y + 1};
}

static struct point centre_of(const struct board *board, cell_id cell)
{
    return centre_at(board, maze_x(board->scene->maze, cell), maze_y(board->scene->maze, cell));
}

static struct point beside(struct point point, enum direction dir, int distance)
{
    const int along = dir == DIR_RIGHT || dir == DIR_DOWN ? distance : -distance;
    return dir == DIR_RIGHT || dir == DIR_LEFT ? (struct point){point.x + along, point.y}
                                               : (struct point){point.x, point.y + along};
}

static int clamp(int value, int least, int most)
{
    return larger(least, smaller(value, most));
}

static struct point nearest_in_view(const struct board *board, struct point point)
{
    const struct point camera = *board->camera;
    return (struct point){clamp(point.x, camera.x, camera.x + board->area.width - 1),
                          clamp(point.y, camera.y, camera.y + board->area.height - 1)};
}

static bool in_view(const struct board *board, struct point point)
{
    const struct point nearest = nearest_in_view(board, point);
    return nearest.x == point.x && nearest.y == point.y;
}

/* What covers a floor keeps it in sight as an underline. */
static void put(const struct board *board, struct canvas *canvas, struct point at, struct tile tile)
{
    if (!in_view(board, at))
        return;
    struct tile *under = canvas_row(canvas, board->area.y + at.y - board->camera->y) +
                         board->area.x + at.x - board->camera->x;
    tile.underlined = under->underlined || under->glyph == '_';
    *under = tile;
}

/* Moves in jumps: a view that slid with every step would repaint the screen each time. */
static int follow(int camera, int focus, int view, int whole)
{
    const int margin = view / SCROLL_MARGIN_SHARE;
    if (focus < camera + margin || focus >= camera + view - margin)
        camera = focus - view / 2;
    return clamp(camera, 0, whole - view);
}

/* The route keeps its own dots, in the colour of a racer who alone has walked that part. */
static struct tile trail_in(const struct board *board, cell_id cell)
{
    const struct scene *scene = board->scene;
    const bool focus = scene_has_trail(scene, board->focus, cell);
    const bool rival = board->rival_trail && scene_has_trail(scene, other_seat(board->focus), cell);
    const bool on_route = scene->marks[cell] & MARK_ROUTE;

    if (scene_is_foggy(scene) && !(scene->marks[cell] & MARK_SEEN))
        return tile_of(' ', STYLE_PLAIN);
    if (focus == rival && on_route)
        return tile_of(GLYPH_ROUTE, STYLE_WAY_OUT);
    if (focus == rival)
        return tile_of(focus ? GLYPH_BOTH_TRAILS : ' ', STYLE_PLAIN);
    if (focus == (board->focus == board_own_seat(scene)))
        return tile_of(on_route ? GLYPH_ROUTE : GLYPH_YOUR_TRAIL, STYLE_YOUR_TRAIL);
    return tile_of(on_route ? GLYPH_ROUTE : GLYPH_RIVAL_TRAIL, STYLE_RIVAL_TRAIL);
}

/* Dots in the doorways too, so that the route reads as one line. */
static void join_route(const struct board *board, struct canvas *canvas, cell_id cell)
{
    const struct scene *scene = board->scene;
    const struct point size = walls_cell_size(board->scale);
    for (enum direction dir = DIR_UP; dir <= DIR_LEFT; dir++) {
        const int distance = (dir == DIR_UP || dir == DIR_DOWN ? size.y : size.x) / 2;
        if (board->scale == SCALE_ROOMY && maze_is_open(scene->maze, cell, dir) &&
            (scene->marks[maze_beside(scene->maze, cell, dir)] & MARK_ROUTE))
            put(board, canvas, beside(centre_of(board, cell), dir, distance),
                trail_in(board, cell));
    }
}

static void draw_trails(const struct board *board, struct canvas *canvas)
{
    const struct scene *scene = board->scene;
    const struct point size = walls_cell_size(board->scale);
    const struct point camera = *board->camera;

    for (int y = (camera.y - 1) / size.y; y * size.y < camera.y + board->area.height; y++) {
        for (int x = camera.x / size.x; x * size.x < camera.x + board->area.width; x++) {
            if (!maze_contains(scene->maze, x, y))
                continue;
            const cell_id cell = maze_cell(scene->maze, x, y);
            if (!(scene->marks[cell] & ~MARK_SEEN))
                continue;
            const struct tile trail = trail_in(board, cell);
            if (trail.glyph != ' ')
                put(board, canvas, centre_at(board, x, y), trail);
            if (scene->marks[cell] & MARK_ROUTE)
                join_route(board, canvas, cell);
        }
    }
}

/* At the edge of the view: a label, and an arrow toward what lies beyond. */
static void point_to(const struct board *board, struct canvas *canvas, struct point target,
                     const struct tile *label, int length)
{
    const struct point edge = nearest_in_view(board, target);
    const int across = target.x - edge.x;
    const int down = 2 * (target.y - edge.y); /* tiles are twice as tall as wide */
    enum direction dir = down > 0 ? DIR_DOWN : DIR_UP;
    if (across * across > down * down)
        dir = across > 0 ? DIR_RIGHT : DIR_LEFT;

    struct point at = nearest_in_view(board, (struct point){edge.x + length, edge.y});
    put(board, canvas, at, tile_of(glyph_arrow((enum arrow)dir), (enum style)label[0].style));
    while (length-- > 0) {
        at.x--;
        put(board, canvas, at, label[length]);
    }
}

static void draw_exit(const struct board *board, struct canvas *canvas)
{
    const struct point gap = beside(centre_of(board, maze_exit(board->scene->maze)), DIR_RIGHT,
                                    walls_cell_size(board->scale).x / 2);
    const struct tile label[] = {tile_of('e', STYLE_WON), tile_of('x', STYLE_WON),
                                 tile_of('i', STYLE_WON), tile_of('t', STYLE_WON)};
    if (in_view(board, gap))
        put(board, canvas, gap, tile_of(glyph_arrow(ARROW_RIGHT), STYLE_WAY_OUT));
    else
        point_to(board, canvas, gap, label, COUNT_OF(label));
}

/* In a cell one tile wide the second racer stands in a doorway, so as to hide no wall if it can. */
static struct point second_place(const struct board *board, cell_id cell)
{
    static const enum direction DIRS[] = {DIR_RIGHT, DIR_LEFT, DIR_DOWN, DIR_UP};
    const size_t choices = board->scale == SCALE_COMPACT ? 2 : COUNT_OF(DIRS);
    for (size_t i = 0; i < choices && board->scale != SCALE_ROOMY; i++)
        if (maze_is_open(board->scene->maze, cell, DIRS[i]))
            return beside(centre_of(board, cell), DIRS[i], 1);
    return beside(centre_of(board, cell), DIR_RIGHT, 1);
}

static void draw_marker(const struct board *board, struct canvas *canvas, enum seat seat)
{
    const struct scene *scene = board->scene;
    const cell_id cell = scene_position(scene, seat);
    const struct tile marker = board_marker(scene, seat);
    const bool shared =
        board->markers[other_seat(seat)] && scene_position(scene, other_seat(seat)) == cell;
    const struct point at =
        shared && seat != board->focus ? second_place(board, cell) : centre_of(board, cell);

    if (!in_view(board, at)) {
        point_to(board, canvas, at, &marker, 1);
        return;
    }
    put(board, canvas, at, marker);
    if (board->scale == SCALE_ROOMY && (!shared || seat == board->focus))
        put(board, canvas, beside(at, DIR_LEFT, 1), tile_of(' ', (enum style)marker.style));
    if (board->scale == SCALE_ROOMY && !shared)
        put(board, canvas, beside(at, DIR_RIGHT, 1), tile_of(' ', (enum style)marker.style));
}

void board_draw(const struct board *board, struct canvas *canvas)
{
    const struct area *area = &board->area;
    const struct point whole = board_size(board->scene->maze->size, board->scale);
    const struct point focus = centre_of(board, scene_position(board->scene, board->focus));
    struct point *camera = board->camera;

    if (area->width < 1 || area->height < 1)
        return;
    camera->x = follow(camera->x, focus.x, area->width, whole.x);
    camera->y = follow(camera->y, focus.y, area->height, whole.y);
    for (int y = 0; y < area->height; y++)
        walls_draw_row(board->scene, board->scale, (struct point){camera->x, camera->y + y},
                       area->width, canvas_row(canvas, area->y + y) + area->x);
    draw_trails(board, canvas);
    draw_exit(board, canvas);
    if (board->markers[other_seat(board->focus)])
        draw_marker(board, canvas, other_seat(board->focus));
    if (board->markers[board->focus])
        draw_marker(board, canvas, board->focus);
}
