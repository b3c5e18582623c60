#include "board.h"

#include <string.h>

#include "amazeng/glyph.h"
#include "amazeng/ui.h"

_Static_assert((int)ARROW_UP == (int)DIR_UP && (int)ARROW_RIGHT == (int)DIR_RIGHT &&
                   (int)ARROW_DOWN == (int)DIR_DOWN && (int)ARROW_LEFT == (int)DIR_LEFT,
               "an arrow and a direction convert by a cast");

/* The view scrolls when the focus comes within a quarter of its size from an edge. */
enum { SCROLL_MARGIN_SHARE = 4 };

/* From the largest down. A tile is twice as tall as wide, so most of these look square. */
static const struct scale SCALES[] = {{12, 6}, {10, 5}, {8, 4}, {6, 3},
                                      {4, 2},  {3, 2},  {2, 2}, {2, 1}};

struct point board_size(struct maze_size size, struct scale scale)
{
    return (struct point){size.width * scale.columns + 1, size.height * scale.rows + 1};
}

bool board_fits(struct maze_size size, struct scale scale, struct point space)
{
    return board_size(size, scale).x <= space.x && board_size(size, scale).y <= space.y;
}

struct scale board_scale(struct maze_size size, struct point space)
{
    size_t i = 0;
    while (i + 1 < COUNT_OF(SCALES) && !board_fits(size, SCALES[i], space))
        i++;
    return SCALES[i];
}

struct tile board_marker(const struct scene *scene, enum seat seat)
{
    return seat == scene_own_seat(scene) ? tile_of(GLYPH_YOU, STYLE_YOU)
                                         : tile_of(GLYPH_RIVAL, STYLE_RIVAL);
}

static struct area inside_of(const struct board *board, const struct viewport *viewport,
                             cell_id cell)
{
    const struct maze *maze = board->scene->maze;
    return viewport_inside(viewport, maze_x(maze, cell), maze_y(maze, cell));
}

static struct tile arrow_tile(enum direction dir, enum style style)
{
    return tile_of(glyph_arrow((enum arrow)dir), style);
}

static void put_word(const struct viewport *viewport, struct point at, const char *word,
                     enum style style)
{
    for (; *word; word++, at.x++)
        viewport_put(viewport, at, tile_of((uint32_t)*word, style));
}

/* At the edge of the view: a word, and an arrow toward what lies beyond. */
static void point_to(const struct viewport *viewport, struct point target, const char *word,
                     enum style style)
{
    const struct point edge = viewport_nearest(viewport, target);
    const int length = (int)strlen(word);
    const int across = target.x - edge.x;
    const int down = 2 * (target.y - edge.y); /* tiles are twice as tall as wide */
    enum direction dir = down > 0 ? DIR_DOWN : DIR_UP;
    if (across * across > down * down)
        dir = across > 0 ? DIR_RIGHT : DIR_LEFT;

    const struct point at = viewport_nearest(viewport, point_beside(edge, DIR_RIGHT, length));
    put_word(viewport, point_beside(at, DIR_LEFT, length), word, style);
    viewport_put(viewport, at, arrow_tile(dir, style));
}

/* The longest label for the exit that fits. */
static const char *exit_word(int width)
{
    static const char *const WORDS[] = {"EXIT", "OUT"};

    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        if ((int)strlen(WORDS[i]) <= width)
            return WORDS[i];
    return "";
}

/* The last cell and the gap beside it, filled. */
static void draw_exit(const struct board *board, const struct viewport *viewport)
{
    const struct area inside = inside_of(board, viewport, maze_exit(board->scene->maze));
    const struct point gap = {inside.x + inside.width, area_centre(inside).y};

    if (board->bare_exit) {
        viewport_put(viewport, gap, arrow_tile(DIR_RIGHT, STYLE_WAY_OUT));
        return;
    }
    if (viewport->scrolls && !viewport_tile(viewport, gap)) {
        point_to(viewport, gap, "exit", STYLE_EXIT);
        return;
    }
    const char *word = exit_word(inside.width);
    viewport_fill(viewport, (struct area){inside.x, inside.y, inside.width + 1, inside.height},
                  tile_of(' ', STYLE_EXIT));
    put_word(viewport, (struct point){inside.x + (inside.width + 1 - (int)strlen(word)) / 2, gap.y},
             word, STYLE_EXIT);
    viewport_put(viewport, gap, arrow_tile(DIR_RIGHT, STYLE_EXIT));
}

/* Arrows across each open side. At the compact scale those above and below are in the next cell. */
static void draw_open_ways(const struct board *board, const struct viewport *viewport, cell_id cell)
{
    const struct area inside = inside_of(board, viewport, cell);
    const int margin = inside.width > 2;
    const struct area narrowed = {inside.x + margin, inside.y, inside.width - 2 * margin,
                                  inside.height};

    for (enum direction dir = DIR_UP; dir <= DIR_LEFT; dir++)
        if (maze_is_open(board->scene->maze, cell, dir))
            viewport_fill(viewport,
                          area_doorway(dir == DIR_UP || dir == DIR_DOWN ? narrowed : inside, dir),
                          arrow_tile(dir, STYLE_STRONG));
}

/* In a cell one tile wide the second racer stands in a doorway, so as to hide no wall if it can. */
static enum direction second_place(const struct board *board, cell_id cell)
{
    static const enum direction DIRS[] = {DIR_RIGHT, DIR_LEFT, DIR_DOWN, DIR_UP};
    const size_t choices = scale_is_compact(board->scale) ? 2 : COUNT_OF(DIRS);

    for (size_t i = 0; i < choices; i++)
        if (maze_is_open(board->scene->maze, cell, DIRS[i]))
            return DIRS[i];
    return DIR_RIGHT;
}

static bool shows_marker(const struct board *board, enum seat seat)
{
    return board->markers[seat] && scene_shows_racer(board->scene, seat);
}

/* The whole of the cell, or one racer's half of a cell that they share. */
static struct area marker_area(const struct board *board, const struct viewport *viewport,
                               enum seat seat)
{
    const cell_id cell = scene_position(board->scene, seat);
    const struct area inside = inside_of(board, viewport, cell);
    const int half = (inside.width + 1) / 2;

    if (!shows_marker(board, other_seat(seat)) ||
        scene_position(board->scene, other_seat(seat)) != cell)
        return inside;
    if (seat == board->focus)
        return (struct area){inside.x, inside.y, half, inside.height};
    if (inside.width > 1)
        return (struct area){inside.x + half, inside.y, inside.width - half, inside.height};
    const struct point at = point_beside(area_centre(inside), second_place(board, cell), 1);
    return (struct area){at.x, at.y, 1, 1};
}

/* Fills the area, with the glyph at its centre. If that is out of view, it points there. */
static void draw_sign(const struct viewport *viewport, struct area area, struct tile sign)
{
    const struct point centre = {area.x + area.width / 2, area_centre(area).y};

    if (!viewport->scrolls || viewport_tile(viewport, centre)) {
        viewport_fill(viewport, area, tile_of(' ', (enum style)sign.style));
        viewport_put(viewport, centre, sign);
    } else {
        point_to(viewport, centre, (char[]){(char)sign.glyph, '\0'}, (enum style)sign.style);
    }
}

static bool stands_in_wrong_turn(const struct scene *scene, enum seat seat)
{
    return scene->stage == STAGE_OVER && scene_went_wrong(scene, seat, scene_position(scene, seat));
}

static void draw_marker(const struct board *board, const struct viewport *viewport, enum seat seat)
{
    if (!shows_marker(board, seat))
        return;
    struct tile marker = board_marker(board->scene, seat);

    if (seat == board->focus && seat == board->scene->match.seat && board->scene->has_kept_key)
        marker.glyph = glyph_arrow((enum arrow)board->scene->kept_key);
    if (marker.style == STYLE_YOU &&
        (scale_is_compact(board->scale) || stands_in_wrong_turn(board->scene, seat)))
        marker.style = STYLE_YOU_BRIGHT;
    draw_sign(viewport, marker_area(board, viewport, seat), marker);
}

static void draw_worst_forks(const struct board *board, const struct viewport *viewport)
{
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++)
        if (board->trails[seat] && scene_shows_worst_fork(board->scene, seat))
            draw_sign(viewport,
                      inside_of(board, viewport, board->scene->wrong_turns[seat].worst_fork),
                      tile_of(GLYPH_WORST_FORK, STYLE_LOST));
}

/* Moves in jumps: a view that slid with every step would repaint the screen each time. */
static int follow(int camera, int focus, int view, int whole)
{
    const int margin = view / SCROLL_MARGIN_SHARE;
    if (focus < camera + margin || focus >= camera + view - margin)
        camera = focus - view / 2;
    return larger(0, smaller(camera, whole - view));
}

/* A view that followed a hidden rival would give them away, so it follows the player instead. */
static void move_camera(const struct board *board, struct viewport *viewport)
{
    const struct scene *scene = board->scene;
    const enum seat seat =
        scene_shows_racer(scene, board->focus) ? board->focus : scene_own_seat(scene);
    const struct point focus = area_centre(inside_of(board, viewport, scene_position(scene, seat)));
    const struct point whole = board_size(scene->maze->size, board->scale);

    board->camera->x = follow(board->camera->x, focus.x, viewport->canvas.width, whole.x);
    board->camera->y = follow(board->camera->y, focus.y, viewport->canvas.height, whole.y);
    viewport->origin = *board->camera;
}

static bool is_at_glide_choice(const struct scene *scene)
{
    return scene->match.rules.mode == MODE_GLIDE && scene_is_racing(scene) && !scene->gliding &&
           (scene->guess == MAZE_START || maze_doors(scene->maze, scene->guess) > 2);
}

static void draw_in(const struct board *board, const struct viewport *viewport)
{
    const struct scene *scene = board->scene;

    walls_draw(scene, viewport);
    trails_draw(scene, board->trails, viewport);
    draw_exit(board, viewport);
    if (is_at_glide_choice(scene) && board->focus == scene->match.seat)
        draw_open_ways(board, viewport, scene->guess);
    draw_marker(board, viewport, other_seat(board->focus));
    draw_marker(board, viewport, board->focus);
    draw_worst_forks(board, viewport); /* last, as the legend promises it wherever racers stand */
}

/* Compact walls in blocks leave no room for a dot, so at the result they are lines. */
bool board_has_blocks(const struct scene *scene, struct scale scale, const struct canvas *canvas)
{
    return canvas->half_blocks && !(scene->stage == STAGE_OVER && scale_is_compact(scale));
}

void board_draw(const struct board *board, struct canvas canvas)
{
    struct viewport viewport = {.canvas = canvas, .scale = board->scale, .scrolls = true};

    if (canvas.width < 1 || canvas.height < 1)
        return;
    viewport.canvas.half_blocks = board_has_blocks(board->scene, board->scale, &canvas);
    move_camera(board, &viewport);
    draw_in(board, &viewport);
}

/* Fills the canvas with the part of the board that starts at that point. */
static void draw_part(const struct board *board, struct canvas canvas, struct point origin)
{
    if (canvas.width > 0 && canvas.height > 0)
        draw_in(board, &(struct viewport){canvas, origin, board->scale, .scrolls = false});
}

void board_remember(struct board_memory *memory, const struct board *board, struct area area)
{
    const struct scene *scene = board->scene;

    if (scene_is_racing(scene) && board->focus == scene->match.seat &&
        board_fits(scene->maze->size, board->scale, (struct point){area.width, area.height}))
        memory->own = (struct own_board){true, *board, area, scene->match.id, scene->guess};
}

/* Both cells with their walls, and whatever the step may have brought out of the fog. */
static struct area tiles_around(const struct board *board, cell_id from, cell_id to)
{
    const struct maze *maze = board->scene->maze;
    const struct scale scale = board->scale;
    const int reach = board->scene->match.rules.fog + scale_is_compact(scale);
    const int left = larger(smaller(maze_x(maze, from), maze_x(maze, to)) - reach, 0);
    const int top = larger(smaller(maze_y(maze, from), maze_y(maze, to)) - reach, 0);
    const int right = larger(maze_x(maze, from), maze_x(maze, to)) + reach + 1;
    const int bottom = larger(maze_y(maze, from), maze_y(maze, to)) + reach + 1;

    return (struct area){left * scale.columns, top * scale.rows,
                         (smaller(right, maze->size.width) - left) * scale.columns + 1,
                         (smaller(bottom, maze->size.height) - top) * scale.rows + 1};
}

bool board_draw_step(struct board_memory *memory, const struct canvas *canvas, struct area *changed)
{
    struct own_board *last = &memory->own;
    const struct scene *scene = last->board.scene;
    enum direction dir;

    if (!last->is_shown || !scene_is_racing(scene) || scene->match.id != last->match ||
        !maze_door_between(scene->maze, last->cell, scene->guess, &dir))
        return false;

    const struct area part = tiles_around(&last->board, last->cell, scene->guess);
    *changed = (struct area){last->area.x + part.x, last->area.y + part.y, part.width, part.height};
    draw_part(&last->board, canvas_part(canvas, *changed), (struct point){part.x, part.y});
    last->cell = scene->guess;
    return true;
}

bool ui_draw_maze(const struct scene *scene, struct canvas *canvas)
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
