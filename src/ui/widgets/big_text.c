#include "big_text.h"

#include <limits.h>
#include <string.h>

#include "amazeng/glyph.h"
#include "amazeng/text.h"

enum { MOST_DOTS = 5 };

/* Each character's rows, from the top. */
static const char FONT[UCHAR_MAX + 1][BIG_TEXT_HEIGHT][MOST_DOTS + 1] = {
    ['a'] = {"###", "# #", "###", "# #", "# #"},
    ['b'] = {"## ", "# #", "## ", "# #", "## "},
    ['c'] = {"###", "#  ", "#  ", "#  ", "###"},
    ['d'] = {"## ", "# #", "# #", "# #", "## "},
    ['e'] = {"###", "#  ", "## ", "#  ", "###"},
    ['f'] = {"###", "#  ", "## ", "#  ", "#  "},
    ['g'] = {"####", "#   ", "# ##", "#  #", "####"},
    ['h'] = {"# #", "# #", "###", "# #", "# #"},
    ['i'] = {"###", " # ", " # ", " # ", "###"},
    ['j'] = {"  #", "  #", "  #", "# #", "###"},
    ['k'] = {"# #", "# #", "## ", "# #", "# #"},
    ['l'] = {"#  ", "#  ", "#  ", "#  ", "###"},
    ['m'] = {"#   #", "## ##", "# # #", "#   #", "#   #"},
    ['n'] = {"#  #", "## #", "# ##", "#  #", "#  #"},
    ['o'] = {"###", "# #", "# #", "# #", "###"},
    ['p'] = {"###", "# #", "###", "#  ", "#  "},
    ['q'] = {"### ", "# # ", "# # ", "# # ", "####"},
    ['r'] = {"## ", "# #", "## ", "# #", "# #"},
    ['s'] = {"###", "#  ", "###", "  #", "###"},
    ['t'] = {"###", " # ", " # ", " # ", " # "},
    ['u'] = {"# #", "# #", "# #", "# #", "###"},
    ['v'] = {"# #", "# #", "# #", "# #", " # "},
    ['w'] = {"#   #", "#   #", "# # #", "# # #", " # # "},
    ['x'] = {"# #", "# #", " # ", "# #", "# #"},
    ['y'] = {"# #", "# #", "###", " # ", " # "},
    ['z'] = {"###", "  #", " # ", "#  ", "###"},
    ['0'] = {"###", "# #", "# #", "# #", "###"},
    ['1'] = {" # ", "## ", " # ", " # ", "###"},
    ['2'] = {"###", "  #", "###", "#  ", "###"},
    ['3'] = {"###", "  #", "###", "  #", "###"},
    ['4'] = {"# #", "# #", "###", "  #", "  #"},
    ['5'] = {"###", "#  ", "###", "  #", "###"},
    ['6'] = {"###", "#  ", "###", "# #", "###"},
    ['7'] = {"###", "  #", "  #", "  #", "  #"},
    ['8'] = {"###", "# #", "###", "# #", "###"},
    ['9'] = {"###", "# #", "###", "  #", "###"},
    [' '] = {" ", " ", " ", " ", " "},
    ['.'] = {" ", " ", " ", " ", "#"},
    [':'] = {" ", "#", " ", "#", " "},
    ['-'] = {"  ", "  ", "##", "  ", "  "},
    ['_'] = {"  ", "  ", "  ", "  ", "##"},
    ['@'] = {" ### ", "#   #", "# ###", "# ## ", " #   "},
    ['&'] = {" #  ", "# # ", " #  ", "# ##", " ## "},
    ['!'] = {"#", "#", "#", " ", "#"},
};

static const char *dots_of(char character, int row)
{
    return FONT[(unsigned char)text_lower(character)][row];
}

int big_text_width(const char *text, enum big_size size)
{
    int dots = 0;

    for (; *text; text++) {
        if (!*dots_of(*text, 0))
            return 0;
        dots += (dots > 0) + (int)strlen(dots_of(*text, 0));
    }
    return dots * (int)size;
}

void big_text_draw(struct canvas *canvas, struct point at, const char *text, enum big_size size,
                   enum style style)
{
    const int dot_width = (int)size;

    for (; *text; text++) {
        const int width = (int)strlen(dots_of(*text, 0)) * dot_width;
        for (int y = 0; y < BIG_TEXT_HEIGHT; y++)
            for (int x = 0; x < width; x++)
                if (dots_of(*text, y)[x / dot_width] != ' ')
                    canvas_put(canvas, at.x + x, at.y + y, tile_of(GLYPH_BLOCK, style));
        at.x += width + dot_width;
    }
}

bool big_text_centre(struct canvas *canvas, int y, const char *text, enum style style)
{
    const enum big_size size =
        big_text_width(text, BIG_WIDE) <= canvas->width ? BIG_WIDE : BIG_NARROW;
    const int width = big_text_width(text, size);

    if (width == 0 || width > canvas->width)
        return false;
    big_text_draw(canvas, (struct point){(canvas->width - width) / 2, y}, text, size, style);
    return true;
}
