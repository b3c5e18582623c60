/* The looks that a tile can have. src/term/styles.h gives their colours. */
#ifndef AMAZENG_STYLE_H
#define AMAZENG_STYLE_H

enum style {
    STYLE_PLAIN,
    STYLE_FAINT,
    STYLE_STRONG,
    STYLE_YOU,        /* a marker */
    STYLE_YOU_BRIGHT, /* one that is no wider than its trail */
    STYLE_RIVAL,
    STYLE_YOUR_TRAIL,
    STYLE_RIVAL_TRAIL,
    STYLE_WAY_OUT,
    STYLE_BLOCK_WALL,
    STYLE_YOUR_GROUND, /* a trail behind a wall's half block */
    STYLE_RIVAL_GROUND,
    STYLE_ROUTE_GROUND,
    STYLE_EXIT,
    STYLE_GOLD,   /* big letters for the winner of a series or an arena */
    STYLE_DEFEAT, /* big letters for a loss */
    STYLE_ALERT,
    STYLE_WON,
    STYLE_LOST,
    STYLE_FIELD,
};

enum { STYLE_COUNT = STYLE_FIELD + 1 };

#endif
