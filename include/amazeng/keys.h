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
    KEY_IS_PASTE, /* a character that was pasted: text in a field, and nothing anywhere else */
    KEY_IS_ARROW,
    KEY_IS_ENTER,
    KEY_IS_TAB,
    KEY_IS_ESCAPE, /* an ESC that came by itself; it may yet prove to be the start of more */
    KEY_IS_HOME,
    KEY_IS_END,
    KEY_IS_PAGE_UP,
    KEY_IS_PAGE_DOWN,

    /* These mean something only in a text field. */
    KEY_IS_BACK,
    KEY_IS_FORWARD,
    KEY_IS_WORD_BACK,
    KEY_IS_WORD_FORWARD,
    KEY_IS_ERASE,
    KEY_IS_DELETE,
    KEY_IS_ERASE_WORD,
    KEY_IS_DELETE_WORD,
    KEY_IS_ERASE_TO_START,
    KEY_IS_DELETE_TO_END,

    /* The console takes these itself. */
    KEY_IS_REDRAW,
    KEY_IS_CURSOR_REPORT, /* the terminal's answer when asked where its cursor is */
};

struct key {
    enum key_kind kind;

    /* Of KEY_IS_TEXT and KEY_IS_PASTE: one character, as UTF-8 and as a number. */
    char text[UTF8_MAX_BYTES + 1];
    uint32_t code;

    /* Of KEY_IS_TEXT: the character in ASCII, or what its key types on a US keyboard, or 0. */
    char latin;

    /* Of KEY_IS_ARROW. Ctrl counts as Shift. */
    enum arrow arrow;
    bool shifted;
};

/* What the bytes so far have begun. */
enum key_state {
    IN_NOTHING,
    IN_LONE_ESCAPE,
    IN_ESCAPE,
    IN_CSI,          /* ESC [ */
    IN_SS3,          /* ESC O */
    IN_FUNCTION_KEY, /* ESC [ [ on the Linux console, which one letter ends */
    IN_STRING,       /* a terminal's report, which BEL or ESC \ ends */
    IN_CHARACTER,
};

/* Starts as zeros. */
struct key_reader {
    struct key_bytes {
        enum key_state state;
        millis began;
        bool alt;
        uint8_t length;      /* of the character, or how many numbers have begun */
        uint16_t numbers[2]; /* a sequence's first parameters */
        char character[UTF8_MAX_BYTES + 1];
    } partial;
    millis last_byte_at;
    bool pasting;
    bool in_pair;   /* the next letter is the second that one key typed */
    uint8_t layout; /* for layout_latin() */
};

/* keys.c */

/* alone says that nothing else came with this byte. */
struct key keys_feed(struct key_reader *reader, char byte, bool alone, millis now);

/*
 * Feeds the first of the unread bytes, and removes it. If one key has typed two letters, the first
 * stands for that key, and the second is KEY_IS_PASTE.
 */
struct key keys_take(struct key_reader *reader, struct bytes *unread, bool alone, millis now);

/* layouts.c */

/*
 * What the key that types this character types on a US keyboard, or 0 if that is not known. ASCII
 * is mostly itself. Some layouts put the same character on different keys, so *layout, which
 * starts as 0, remembers the one that the characters so far have pointed to.
 */
char layout_latin(uint32_t code, uint8_t *layout);

/* If one key types this letter and the start of the rest, the character on that key. Else 0. */
uint32_t layout_ligature(uint32_t first, struct bytes rest);

#endif
