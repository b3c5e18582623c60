/* The looks that a tile can have. src/term/styles.h gives their colours. */
#ifndef AMAZENG_STYLE_H
#define AMAZENG_STYLE_H

enum style {
    STYLE_PLAIN,
    STYLE_FAINT,
    STYLE_STRONG,
    STYLE_YOU, /* a marker */
    STYLE_RIVAL,
    STYLE_YOUR_TRAIL,
    STYLE_RIVAL_TRAIL,
    STYLE_WAY_OUT,
    STYLE_ALERT,
    STYLE_WON,
    STYLE_LOST,
    STYLE_FIELD,
};

enum { STYLE_COUNT = STYLE_FIELD + 1 };

#endif
