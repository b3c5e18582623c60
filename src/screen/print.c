/* A board as plain text, for amazeng maze. */
#include <wchar.h>

#include "amazeng/screen.h"
#include "board.h"
#include "glyph.h"

static void print_row(const struct tile *tiles, int width, bool ascii, FILE *out)
{
    while (width > 0 && tiles[width - 1].glyph == ' ')
        width--;
    for (int x = 0; x < width; x++)
        (void)fprintf(out, "%lc", ascii ? (wint_t)glyph_ascii(tiles[x].glyph) : tiles[x].glyph);
    (void)fputc('\n', out);
}

bool screen_print(const struct scene *scene, bool ascii, FILE *out)
{
    const struct point size = board_size(scene->maze->size, SCALE_ROOMY);
    struct canvas canvas = {0};
    struct point camera = {0};

    ascii = !glyph_use_locale() || ascii;
    if (!canvas_resize(&canvas, size.x, size.y))
        return false;
    board_draw(&(struct board){.scene = scene,
                               .area = {0, 0, size.x, size.y},
                               .camera = &camera,
                               .markers = {[SEAT_0] = true}},
               &canvas);
    for (int y = 0; y < size.y; y++)
        print_row(canvas_row(&canvas, y), size.x, ascii, out);
    canvas_free(&canvas);
    return true;
}
