/* The colours and attributes of each style. Only terminal.c and a test include this. */
#ifndef TERM_STYLES_H
#define TERM_STYLES_H

#include <ncurses.h>

#include "amazeng/canvas.h"

enum { OWN = -1 }; /* the terminal's own colour */

/*
 * For text on the terminal's own ground. Of the 256 colours only six have a contrast of 4.5 to 1
 * with both white and black, and the first four here are among them. No gold or orange is: gold has
 * 4.46 at worst, and orange, which must differ from it, 3.8.
 */
enum { BLUE = 63, GREEN = 29, RED = 131, GREY = 243, GOLD = 130, ORANGE = 166 };

struct color_pair {
    short foreground, background;
};

static const struct {
    struct color_pair of_256, of_8;
    attr_t with_color, without_color;
} STYLES[STYLE_COUNT] = {
    [STYLE_PLAIN] = {{OWN, OWN}, {OWN, OWN}, A_NORMAL, A_NORMAL},
    [STYLE_FAINT] = {{OWN, OWN}, {OWN, OWN}, A_DIM, A_DIM}, /* a grey can come out as white */
    [STYLE_STRONG] = {{OWN, OWN}, {OWN, OWN}, A_BOLD, A_BOLD},
    [STYLE_YOU] = {{15, BLUE}, {COLOR_WHITE, COLOR_BLUE}, A_NORMAL, A_REVERSE},
    [STYLE_YOU_BRIGHT] = {{16, 51}, {COLOR_WHITE, COLOR_BLUE}, A_NORMAL, A_REVERSE},
    [STYLE_RIVAL] = {{16, 208}, {COLOR_BLACK, COLOR_YELLOW}, A_NORMAL, A_REVERSE | A_DIM},
    [STYLE_YOUR_TRAIL] = {{BLUE, OWN}, {COLOR_CYAN, OWN}, A_NORMAL, A_NORMAL},
    [STYLE_RIVAL_TRAIL] = {{ORANGE, OWN}, {COLOR_RED, OWN}, A_NORMAL, A_NORMAL},
    [STYLE_WAY_OUT] = {{GREEN, OWN}, {COLOR_GREEN, OWN}, A_NORMAL, A_BOLD},
    [STYLE_BLOCK_WALL] = {{GREY, OWN}, {OWN, OWN}, A_NORMAL, A_NORMAL},
    [STYLE_YOUR_GROUND] = {{GREY, BLUE}, {OWN, COLOR_CYAN}, A_NORMAL, A_NORMAL},
    [STYLE_RIVAL_GROUND] = {{GREY, ORANGE}, {OWN, COLOR_RED}, A_NORMAL, A_NORMAL},
    [STYLE_EXIT] = {{16, 41}, {COLOR_BLACK, COLOR_GREEN}, A_NORMAL, A_REVERSE},
    [STYLE_GOLD] = {{GOLD, OWN}, {COLOR_YELLOW, OWN}, A_NORMAL, A_BOLD},
    [STYLE_DEFEAT] = {{RED, OWN}, {COLOR_RED, OWN}, A_NORMAL, A_NORMAL},
    [STYLE_ALERT] = {{RED, OWN}, {COLOR_RED, OWN}, A_BOLD, A_BOLD},
    [STYLE_WON] = {{231, 28}, {COLOR_BLACK, COLOR_GREEN}, A_NORMAL, A_REVERSE},
    [STYLE_LOST] = {{231, 124}, {COLOR_WHITE, COLOR_RED}, A_NORMAL, A_REVERSE},
    [STYLE_FIELD] = {{OWN, OWN}, {OWN, OWN}, A_REVERSE, A_REVERSE},
};

#endif
