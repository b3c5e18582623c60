/*
 * Bytes to keys. getch() would stall on a lone ESC, know only one form of each arrow, and let the
 * tail of a late sequence through as letters. This never waits: it remembers where it was.
 */
#ifndef AMAZENG_KEYS_H
#define AMAZENG_KEYS_H

#include "amazeng/glyph.h"
#include "amazeng/text.h"

enum key_kind {
    KEY_IS_NOTHING, /* so far, or at all */
    KEY_IS_TEXT,
    KEY_IS_ARROW,
    KEY_IS_ENTER,
    KEY_IS_TAB,
    KEY_IS_BACK_TAB,
    KEY_IS_ERASE,
    KEY_IS_ERASE_ALL,
    KEY_IS_REDRAW,
    KEY_IS_ESCAPE, /* an ESC that came by itself; it may yet prove to be the start of more */
};

struct key {
    enum key_kind kind;
    char text[UTF8_MAX_BYTES + 1];
    enum arrow arrow;
    bool shifted;
};

enum key_state { IN_NOTHING, IN_ESCAPE, IN_SEQUENCE, IN_LAST_BYTE, IN_STRING, IN_CHARACTER };

/* Starts as zeros. */
struct key_reader {
    enum key_state state;
    millis began;
    uint8_t length;
    bool modified;
    char character[UTF8_MAX_BYTES + 1];
};

/* alone says that nothing else came with this byte. */
struct key keys_feed(struct key_reader *reader, char byte, bool alone, millis now);

#endif
