#include "big_text.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "amazeng/glyph.h"
#include "amazeng/text.h"

enum { MOST_DOTS = 5, LINE_SIZE = 128 };

static const struct {
    int columns, half_rows;
} DOTS[BIG_SIZES] = {[BIG_SMALL] = {1, 1},
                     [BIG_NARROW] = {1, 2},
                     [BIG_WIDE] = {2, 2},
                     [BIG_LARGE] = {3, 3},
                     [BIG_HUGE] = {4, 4}};

/* Each character's rows, from the top. */
static const char FONT[UCHAR_MAX + 1][BIG_TEXT_HEIGHT][MOST_DOTS + 1] = {
    ['A'] = {"###", "# #", "###", "# #", "# #"},
    ['B'] = {"## ", "# #", "## ", "# #", "## "},
    ['C'] = {"###", "#  ", "#  ", "#  ", "###"},
    ['D'] = {"## ", "# #", "# #", "# #", "## "},
    ['E'] = {"###", "#  ", "## ", "#  ", "###"},
    ['F'] = {"###", "#  ", "## ", "#  ", "#  "},
    ['G'] = {"####", "#   ", "# ##", "#  #", "####"},
    ['H'] = {"# #", "# #", "###", "# #", "# #"},
    ['I'] = {"###", " # ", " # ", " # ", "###"},
    ['J'] = {"  #", "  #", "  #", "# #", "###"},
    ['K'] = {"# #", "# #", "## ", "# #", "# #"},
    ['L'] = {"#  ", "#  ", "#  ", "#  ", "###"},
    ['M'] = {"#   #", "## ##", "# # #", "#   #", "#   #"},
    ['N'] = {"#  #", "## #", "# ##", "#  #", "#  #"},
    ['O'] = {"###", "# #", "# #", "# #", "###"},
    ['P'] = {"###", "# #", "###", "#  ", "#  "},
    ['Q'] = {"### ", "# # ", "# # ", "# # ", "####"},
    ['R'] = {"## ", "# #", "## ", "# #", "# #"},
    ['S'] = {" ##", "#  ", " # ", "  #", "## "},
    ['T'] = {"###", " # ", " # ", " # ", " # "},
    ['U'] = {"# #", "# #", "# #", "# #", "###"},
    ['V'] = {"# #", "# #", "# #", "# #", " # "},
    ['W'] = {"#   #", "#   #", "# # #", "# # #", " # # "},
    ['X'] = {"# #", "# #", " # ", "# #", "# #"},
    ['Y'] = {"# #", "# #", "###", " # ", " # "},
    ['Z'] = {"###", "  #", " # ", "#  ", "###"},
    ['a'] = {"   ", "## ", " ##", "# #", "###"},
    ['b'] = {"#  ", "## ", "# #", "# #", "## "},
    ['c'] = {"   ", " ##", "#  ", "#  ", " ##"},
    ['d'] = {"  #", " ##", "# #", "# #", " ##"},
    ['e'] = {"   ", " # ", "###", "#  ", " ##"},
    ['f'] = {" ##", " # ", "###", " # ", " # "},
    ['g'] = {"   ", " ##", "# #", " ##", "## "},
    ['h'] = {"#  ", "#  ", "## ", "# #", "# #"},
    ['i'] = {"#", " ", "#", "#", "#"},
    ['j'] = {" #", "  ", " #", " #", "# "},
    ['k'] = {"#  ", "#  ", "# #", "## ", "# #"},
    ['l'] = {"# ", "# ", "# ", "# ", " #"},
    ['m'] = {"     ", "#### ", "# # #", "# # #", "# # #"},
    ['n'] = {"   ", "## ", "# #", "# #", "# #"},
    ['o'] = {"   ", " # ", "# #", "# #", " # "},
    ['p'] = {"   ", "## ", "# #", "## ", "#  "},
    ['q'] = {"   ", " ##", "# #", " ##", "  #"},
    ['r'] = {"   ", "# #", "## ", "#  ", "#  "},
    ['s'] = {"   ", " ##", "## ", "  #", "## "},
    ['t'] = {" # ", "###", " # ", " # ", " ##"},
    ['u'] = {"   ", "# #", "# #", "# #", " ##"},
    ['v'] = {"   ", "# #", "# #", "# #", " # "},
    ['w'] = {"     ", "#   #", "# # #", "# # #", " # # "},
    ['x'] = {"   ", "# #", " # ", " # ", "# #"},
    ['y'] = {"   ", "# #", " ##", "  #", "## "},
    ['z'] = {"   ", "###", " ##", "#  ", "###"},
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
    [','] = {"  ", "  ", "  ", " #", "# "},
    ['/'] = {"  #", "  #", " # ", "#  ", "#  "},
    ['['] = {"##", "# ", "# ", "# ", "##"},
    [']'] = {"##", " #", " #", " #", "##"},
    ['('] = {" #", "# ", "# ", "# ", " #"},
    [')'] = {"# ", " #", " #", " #", "# "},
    [':'] = {" ", "#", " ", "#", " "},
    ['-'] = {"  ", "  ", "##", "  ", "  "},
    ['_'] = {"  ", "  ", "  ", "  ", "##"},
    ['@'] = {" ### ", "# # #", "# ###", "#    ", " ### "},
    ['&'] = {" #  ", "# # ", " #  ", "# ##", " ## "},
    ['!'] = {"#", "#", "#", " ", "#"},
};

/* Capitals are easier to read, but a command must be shown as it is typed. */
enum letters { IN_CAPITALS, AS_TYPED };

/* The font's index for the next character of a text. Accents are left off. */
static unsigned char next_letter(const char **text, enum letters letters)
{
    const unsigned char letter = (unsigned char)glyph_ascii(utf8_next(text));
    return letters == IN_CAPITALS ? (unsigned char)toupper(letter) : letter;
}

bool big_size_suits(enum big_size size, const struct canvas *canvas)
{
    return DOTS[size].half_rows % 2 == 0 || canvas->half_blocks;
}

int big_text_pitch(enum big_size size)
{
    return (BIG_TEXT_HEIGHT + 1) * DOTS[size].half_rows / 2;
}

int big_text_rows(enum big_size size, int lines)
{
    return lines * big_text_pitch(size) - DOTS[size].half_rows / 2;
}

static int width_of(const char *text, enum big_size size, enum letters letters)
{
    int dots = 0;

    while (*text) {
        const char *top = FONT[next_letter(&text, letters)][0];
        if (!*top)
            return 0;
        dots += (dots > 0) + (int)strlen(top);
    }
    return dots * DOTS[size].columns;
}

int big_text_width(const char *text, enum big_size size)
{
    return width_of(text, size, IN_CAPITALS);
}

static bool has_dot(unsigned char character, enum big_size size, int column, int half_row)
{
    const int row = half_row / DOTS[size].half_rows;
    return row < BIG_TEXT_HEIGHT && FONT[character][row][column / DOTS[size].columns] != ' ';
}

static void draw(struct canvas *canvas, struct point at, const char *text, enum big_size size,
                 enum style style, enum letters letters)
{
    while (*text) {
        const unsigned char character = next_letter(&text, letters);
        const int width = (int)strlen(FONT[character][0]) * DOTS[size].columns;
        for (int y = 0; y < big_text_rows(size, 1); y++) {
            for (int x = 0; x < width; x++) {
                const bool upper = has_dot(character, size, x, 2 * y);
                const bool lower = has_dot(character, size, x, 2 * y + 1);
                const uint32_t half = upper ? GLYPH_UPPER_HALF : GLYPH_LOWER_HALF;
                if (upper || lower)
                    canvas_put(canvas, at.x + x, at.y + y,
                               tile_of(upper && lower ? GLYPH_BLOCK : half, style));
            }
        }
        at.x += width + DOTS[size].columns;
    }
}

void big_text_draw(struct canvas *canvas, struct point at, const char *text, enum big_size size,
                   enum style style)
{
    draw(canvas, at, text, size, style, IN_CAPITALS);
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

/* Takes as much as fits a line, which may end at a space or after an @. False if nothing does. */
static bool take_line(const char **text, enum big_size size, int columns, char line[LINE_SIZE])
{
    const char *start = *text;
    int fitting = 0;

    for (int length = 1; length < LINE_SIZE && start[length - 1]; length++) {
        if (start[length] != '\0' && start[length] != ' ' && start[length - 1] != '@')
            continue;
        text_format(line, LINE_SIZE, "%.*s", length, start);
        if (width_of(line, size, AS_TYPED) > columns)
            break;
        fitting = length;
    }
    text_format(line, LINE_SIZE, "%.*s", fitting, start);
    *text = start + fitting + strspn(start + fitting, " ");
    return fitting > 0;
}

/* 0 if a word is too wide. */
static int count_lines(const char *text, enum big_size size, int columns)
{
    char line[LINE_SIZE];
    int lines = 0;

    while (take_line(&text, size, columns, line))
        lines++;
    return *text ? 0 : lines;
}

int big_text_fill_foot(struct canvas *canvas, const char *text, enum style style)
{
    enum big_size best = BIG_SIZES;
    int rows = 0;
    char line[LINE_SIZE];

    if (big_text_width(text, BIG_NARROW) == 0)
        return 0;
    for (enum big_size size = BIG_SMALL; size < BIG_SIZES; size++) {
        const int lines = big_size_suits(size, canvas) ? count_lines(text, size, canvas->width) : 0;
        if (lines > 0 && big_text_rows(size, lines) <= canvas->height) {
            best = size;
            rows = big_text_rows(size, lines);
        }
    }
    for (int y = canvas->height - rows; rows > 0 && take_line(&text, best, canvas->width, line);
         y += big_text_pitch(best))
        draw(canvas, (struct point){(canvas->width - width_of(line, best, AS_TYPED)) / 2, y}, line,
             best, style, AS_TYPED);
    return rows;
}
