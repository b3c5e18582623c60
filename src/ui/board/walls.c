/* Walls are glyphs: drawn as coloured spaces, they make ncurses repaint the screen at each step. */
#include <string.h>

#include "amazeng/glyph.h"
#include "viewport.h"

/* For one row of cells, with a place to spare at each end. Index x + 1 is cell x. */
struct row {
    bool left[MAZE_MAX_SIDE + 2];
    bool above[MAZE_MAX_SIDE + 2];
    bool hidden[MAZE_MAX_SIDE + 2];
};

/* Cells first to last of row y, which may lie just outside the maze. The exit is a gap. */
static void scan_row(const struct scene *scene, int y, int first, int last, struct row *row)
{
    const struct maze *maze = scene->maze;
    const int width = maze->size.width;
    const int height = maze->size.height;
    const uint8_t always = scene_is_foggy(scene) ? 0 : MARK_SEEN;

    memset(row, false, sizeof *row);
    if (y < 0)
        return;
    for (int x = first > 0 ? first : 0; x <= last && x < width; x++) {
        row->above[x + 1] = true;
        if (y == height)
            continue;
        const cell_id cell = maze_cell(maze, x, y);
        const uint8_t here = scene->marks[cell] | always;
        row->hidden[x + 1] = !(here & MARK_SEEN);
        row->left[x + 1] = x == 0 || (!maze_is_open(maze, cell, DIR_LEFT) &&
                                      ((here | scene->marks[cell - 1]) & MARK_SEEN));
        row->above[x + 1] = y == 0 || (!maze_is_open(maze, cell, DIR_UP) &&
                                       ((here | scene->marks[cell - width]) & MARK_SEEN));
    }
    row->left[width + 1] = y < height - 1;
}

static struct tile wall_or_gap(bool wall, uint32_t glyph, bool hidden)
{
    if (wall)
        return tile_of(glyph, STYLE_PLAIN);
    return hidden ? tile_of(GLYPH_FOG, STYLE_FAINT) : tile_of(' ', STYLE_PLAIN);
}

/* One cell's part of a row of tiles: the tile on its left edge, and the one repeated after it. */
struct segment {
    struct tile post, span;
};

/* The walls that meet at the top left corner of a cell of the lower row. */
static uint8_t arms_at(const struct row *upper, const struct row *lower, int i)
{
    return (uint8_t)(upper->left[i] << DIR_UP | lower->above[i] << DIR_RIGHT |
                     lower->left[i] << DIR_DOWN | lower->above[i - 1] << DIR_LEFT);
}

static struct segment between_rows(const struct row *upper, const struct row *lower, int i)
{
    const bool hidden = upper->hidden[i] && lower->hidden[i];
    const uint8_t arms = arms_at(upper, lower, i);
    return (struct segment){wall_or_gap(arms, glyph_junction(arms),
                                        hidden && upper->hidden[i - 1] && lower->hidden[i - 1]),
                            wall_or_gap(lower->above[i], U'─', hidden)};
}

static struct segment through_cells(const struct row *row, int i)
{
    return (struct segment){wall_or_gap(row->left[i], U'│', row->hidden[i] && row->hidden[i - 1]),
                            wall_or_gap(false, ' ', row->hidden[i])};
}

/* The compact scale in lines: the wall below a cell is an underscore. */
static struct segment with_floors(const struct row *upper, const struct row *lower, int i)
{
    const int floors = lower->above[i] + lower->above[i - 1] + lower->left[i];
    return (struct segment){wall_or_gap(upper->left[i] || floors > 1,
                                        upper->left[i] ? U'│' : GLYPH_FLOOR,
                                        upper->hidden[i] && upper->hidden[i - 1]),
                            wall_or_gap(lower->above[i], GLYPH_FLOOR, upper->hidden[i])};
}

/* The compact scale in blocks, which join with no gap. They cover half the board, so are grey. */
static struct segment with_blocks(const struct row *upper, const struct row *lower, int i)
{
    struct segment segment = {wall_or_gap(arms_at(upper, lower, i),
                                          upper->left[i] ? GLYPH_BLOCK : GLYPH_LOWER_HALF,
                                          upper->hidden[i] && upper->hidden[i - 1]),
                              wall_or_gap(lower->above[i], GLYPH_LOWER_HALF, upper->hidden[i])};
    segment.post.style = segment.span.style = STYLE_BLOCK_WALL;
    return segment;
}

static struct segment segment_at(const struct viewport *viewport, int y, const struct row *upper,
                                 const struct row *lower, int i)
{
    if (scale_is_compact(viewport->scale))
        return viewport->canvas.half_blocks ? with_blocks(upper, lower, i)
                                            : with_floors(upper, lower, i);
    return y % viewport->scale.rows == 0 ? between_rows(upper, lower, i) : through_cells(lower, i);
}

void walls_draw(const struct scene *scene, const struct viewport *viewport)
{
    const struct scale scale = viewport->scale;
    const struct point origin = viewport->origin;
    const int width = viewport->canvas.width;
    const int first = origin.x / scale.columns;
    const int last = (origin.x + width - 1) / scale.columns;
    struct row upper;
    struct row lower;

    scan_row(scene, origin.y / scale.rows - 1, first - 1, last, &lower);
    for (int y = origin.y; y < origin.y + viewport->canvas.height; y++) {
        struct tile *tiles = canvas_row(&viewport->canvas, y - origin.y);
        if (y > origin.y && y % scale.rows > 1) { /* the rows inside a cell are all alike */
            memcpy(tiles, tiles - viewport->canvas.stride, (size_t)width * sizeof *tiles);
            continue;
        }
        if (y == origin.y || y % scale.rows == 0) {
            upper = lower;
            scan_row(scene, y / scale.rows, first - 1, last, &lower);
        }
        for (int x = first; x <= last; x++) {
            const struct segment segment = segment_at(viewport, y, &upper, &lower, x + 1);
            const int post = x * scale.columns - origin.x;
            if (post >= 0)
                tiles[post] = segment.post;
            for (int at = larger(post + 1, 0); at < smaller(post + scale.columns, width); at++)
                tiles[at] = segment.span;
        }
    }
}
