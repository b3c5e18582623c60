#include "amazeng/canvas.h"

#include <stdlib.h>
#include <string.h>
#include <wctype.h>

enum { BLANK_LETTER = 0x2800 };

bool canvas_resize(struct canvas *canvas, int width, int height)
{
    struct tile *tiles = realloc(canvas->tiles, (size_t)width * (size_t)height * sizeof *tiles);
    if (!tiles)
        return false;
    canvas->tiles = tiles;
    canvas->width = canvas->stride = width;
    canvas->height = height;
    canvas_clear(canvas);
    return true;
}

void canvas_clear(struct canvas *canvas)
{
    for (int x = 0; x < canvas->width && canvas->height > 0; x++)
        canvas->tiles[x] = tile_of(' ', STYLE_PLAIN);
    for (int y = 1; y < canvas->height; y++)
        memcpy(canvas_row(canvas, y), canvas->tiles, (size_t)canvas->width * sizeof(struct tile));
}

struct canvas canvas_part(const struct canvas *canvas, struct area area)
{
    const int left = larger(area.x, 0);
    const int top = larger(area.y, 0);
    struct canvas part = *canvas;

    part.width = larger(smaller(area.x + area.width, canvas->width) - left, 0);
    part.height = larger(smaller(area.y + area.height, canvas->height) - top, 0);
    if (part.width > 0 && part.height > 0)
        part.tiles = canvas_row(canvas, top) + left;
    return part;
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

/* Unicode's blocks for Hebrew, Arabic and the other such scripts. */
static bool is_right_to_left(uint32_t glyph)
{
    return (glyph >= 0x0590 && glyph <= 0x08ff) || (glyph >= 0xfb1d && glyph <= 0xfdff) ||
           (glyph >= 0xfe70 && glyph <= 0xfeff) || (glyph >= 0x10800 && glyph <= 0x10fff) ||
           (glyph >= 0x1e800 && glyph <= 0x1efff);
}

/*
 * The blank goes only where it is needed, since it would spoil a command that the player copies:
 * after a right-to-left word that a number or another such word follows, and in the first column
 * if the first letter is right-to-left, or some terminals would reverse the whole row.
 */
void bidi_isolate(const struct tile *row, int width, struct tile *copy)
{
    struct tile *space = row[0].glyph == ' ' ? copy : NULL; /* where a blank would go */
    bool after_word = false;                                /* the last letter was right-to-left */

    memcpy(copy, row, (size_t)width * sizeof *row);
    for (int x = 0; x < width; x++) {
        const uint32_t glyph = row[x].glyph;
        const bool right_to_left = is_right_to_left(glyph);

        if (glyph == ' ') {
            space = after_word && !space ? &copy[x] : space;
        } else if (right_to_left || (after_word && glyph >= '0' && glyph <= '9')) {
            if (space)
                space->glyph = BLANK_LETTER;
            after_word = right_to_left || !space;
            space = NULL;
        } else if (iswalpha((wint_t)glyph)) {
            after_word = false;
            space = NULL;
        }
    }
}
