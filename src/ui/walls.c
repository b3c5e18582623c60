/* Walls are glyphs: drawn as coloured spaces, they make ncurses repaint the screen at each step. */
#include "walls.h"

#include <string.h>

#include "amazeng/glyph.h"

/* For one row of cells, with a place to spare at each end. Index x + 1 is cell x. */
struct row {
    bool left[MAZE_MAX_SIDE + 2];
    bool above[MAZE_MAX_SIDE + 2];
    bool hidden[MAZE_MAX_SIDE + 2];
};

struct point walls_cell_size(enum scale scale)
{
    return (struct point){scale == SCALE_ROOMY ? 4 : 2, scale == SCALE_COMPACT ? 1 : 2};
}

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

static uint32_t wall_or(bool wall, uint32_t glyph, bool hidden)
{
    const uint32_t gap = hidden ? GLYPH_FOG : ' ';
    return wall ? glyph : gap;
}

/* The glyph on the line between two columns of cells, and the one that fills the next column. */
struct stretch {
    uint32_t post, span;
};

static struct stretch between_rows(const struct row *upper, const struct row *lower, int i)
{
    const bool hidden = upper->hidden[i] && lower->hidden[i];
    const uint8_t arms = (uint8_t)(upper->left[i] << DIR_UP | lower->above[i] << DIR_RIGHT |
                                   lower->left[i] << DIR_DOWN | lower->above[i - 1] << DIR_LEFT);
    return (struct stretch){
        wall_or(arms, glyph_junction(arms), hidden && upper->hidden[i - 1] && lower->hidden[i - 1]),
        wall_or(lower->above[i], U'─', hidden)};
}

static struct stretch through_cells(const struct row *row, int i)
{
    return (struct stretch){wall_or(row->left[i], U'│', row->hidden[i] && row->hidden[i - 1]),
                            wall_or(false, ' ', row->hidden[i])};
}

/* With one row to a cell, walls lie along the edges of its tiles: the floor is an underscore. */
static struct stretch with_floors(const struct row *row, const struct row *lower, int i)
{
    const uint32_t span = wall_or(lower->above[i], '_', row->hidden[i]);
    return (struct stretch){row->left[i] ? GLYPH_LEFT_EDGE : span, span};
}

static struct stretch stretch_at(enum scale scale, int y, const struct row *upper,
                                 const struct row *lower, int i)
{
    if (scale == SCALE_COMPACT)
        return with_floors(upper, lower, i);
    return y % 2 == 0 ? between_rows(upper, lower, i) : through_cells(lower, i);
}

void walls_draw_row(const struct scene *scene, enum scale scale, struct point from, int count,
                    struct tile *tiles)
{
    const struct point cell = walls_cell_size(scale);
    const int first = from.x / cell.x;
    const int last = (from.x + count - 1) / cell.x;
    struct row upper;
    struct row lower;

    scan_row(scene, from.y / cell.y - 1, first - 1, last, &upper);
    scan_row(scene, from.y / cell.y, first - 1, last, &lower);
    for (int x = first; x <= last; x++) {
        const struct stretch stretch = stretch_at(scale, from.y, &upper, &lower, x + 1);
        const int post = x * cell.x - from.x;
        for (int at = larger(post, 0); at < smaller(post + cell.x, count); at++) {
            const uint32_t glyph = at == post ? stretch.post : stretch.span;
            tiles[at].glyph = glyph;
            if (glyph == GLYPH_FOG)
                tiles[at].style = STYLE_FAINT;
            else if (glyph == GLYPH_LEFT_EDGE)
                tiles[at].underlined = stretch.span == '_';
        }
    }
}
