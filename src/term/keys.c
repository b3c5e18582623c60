#include "amazeng/keys.h"

#include <string.h>

#define SEQUENCE_LIMIT (2 * SECOND) /* for all its pieces to arrive over a poor link */
#define PASTE_LIMIT (5 * SECOND) /* of silence, after which the end of a paste is taken as lost */
#define BURST_GAP ((millis)50)   /* bytes no further apart were not two key presses */

enum { ESC = 0x1b, DEL = 0x7f, PASTE_START = 200, PASTE_END = 201, NUMBER_MAX = 9999 };

/* A sequence's modifier parameter is 1 more than the sum of these. */
enum { SHIFT = 1, ALT = 2, CTRL = 4, META = 8 };

#define CONTROL(letter) ((letter)&0x1f)

static const enum key_kind CONTROL_KEYS[DEL + 1] = {
    ['\r'] = KEY_IS_ENTER,
    ['\n'] = KEY_IS_ENTER,
    ['\t'] = KEY_IS_TAB,
    ['\b'] = KEY_IS_ERASE,
    [DEL] = KEY_IS_ERASE,
    [CONTROL('A')] = KEY_IS_HOME,
    [CONTROL('B')] = KEY_IS_BACK,
    [CONTROL('D')] = KEY_IS_DELETE,
    [CONTROL('E')] = KEY_IS_END,
    [CONTROL('F')] = KEY_IS_FORWARD,
    [CONTROL('K')] = KEY_IS_DELETE_TO_END,
    [CONTROL('L')] = KEY_IS_REDRAW,
    [CONTROL('U')] = KEY_IS_ERASE_TO_START,
    [CONTROL('W')] = KEY_IS_ERASE_WORD,
};

/* macOS sends Option+arrow as Alt+b or Alt+f. */
static const enum key_kind ALT_KEYS[DEL + 1] = {
    ['\b'] = KEY_IS_ERASE_WORD,  [DEL] = KEY_IS_ERASE_WORD,  ['b'] = KEY_IS_WORD_BACK,
    ['f'] = KEY_IS_WORD_FORWARD, ['d'] = KEY_IS_DELETE_WORD,
};

/* By the letter that ends a sequence. */
static const enum key_kind LETTERED_KEYS[DEL + 1] = {['F'] = KEY_IS_END, ['H'] = KEY_IS_HOME};

/* By the number in ESC [ number ~. */
static const enum key_kind NUMBERED_KEYS[] = {
    [1] = KEY_IS_HOME,      [3] = KEY_IS_DELETE, [4] = KEY_IS_END, [5] = KEY_IS_PAGE_UP,
    [6] = KEY_IS_PAGE_DOWN, [7] = KEY_IS_HOME,   [8] = KEY_IS_END,
};

static const struct key NO_KEY = {.kind = KEY_IS_NOTHING};

static struct key enter_state(struct key_reader *reader, enum key_state state)
{
    reader->partial.state = state;
    return NO_KEY;
}

/* What a whole character stands for, given what came before it. */
static struct key character_key(struct key_reader *reader, uint32_t code)
{
    struct key key = {.kind = reader->pasting ? KEY_IS_PASTE : KEY_IS_TEXT, .code = code};
    const bool control = code < ' ' || code == DEL;

    if (reader->partial.alt)
        return (struct key){.kind = code <= DEL ? ALT_KEYS[code] : KEY_IS_NOTHING};
    if (control && !reader->pasting)
        return (struct key){.kind = CONTROL_KEYS[code]};
    if (control)
        key.code = ' ';
    utf8_encode(key.code, key.text);
    if (!reader->pasting)
        key.latin = layout_latin(code, &reader->layout);
    return key;
}

static struct key feed_character(struct key_reader *reader, char byte)
{
    struct key_bytes *partial = &reader->partial;
    const char *character = partial->character;

    partial->character[partial->length++] = byte;
    const uint32_t code = utf8_next(&character);
    const bool whole = code != UTF8_INVALID;
    enter_state(reader, whole || partial->length == UTF8_MAX_BYTES ? IN_NOTHING : IN_CHARACTER);
    return whole ? character_key(reader, code) : NO_KEY;
}

/* rxvt sends Shift or Ctrl with an arrow as a small letter; others add a modifier parameter. */
static struct key arrow_key(const struct key_bytes *partial, char last)
{
    static const enum arrow ARROWS[] = {ARROW_UP, ARROW_DOWN, ARROW_RIGHT, ARROW_LEFT};
    const char letter = text_lower(last);
    const enum arrow arrow = ARROWS[letter - 'a'];
    const int modifiers = larger(partial->numbers[partial->length > 1], 1) - 1;

    if (letter == last && partial->length > 0) /* a report, such as ESC [ ? 1 ; 2 c */
        return NO_KEY;
    if (!partial->alt && !(modifiers & (ALT | META)))
        return (struct key){.kind = KEY_IS_ARROW,
                            .arrow = arrow,
                            .shifted = letter == last || (modifiers & (SHIFT | CTRL))};
    if (arrow == ARROW_LEFT || arrow == ARROW_RIGHT)
        return (struct key){.kind = arrow == ARROW_LEFT ? KEY_IS_WORD_BACK : KEY_IS_WORD_FORWARD};
    return NO_KEY;
}

static struct key finish_sequence(struct key_reader *reader, char last)
{
    const struct key_bytes *partial = &reader->partial;
    const uint16_t number = partial->numbers[0];
    const bool ss3 = partial->state == IN_SS3;

    enter_state(reader, IN_NOTHING);
    if (last == '~' && (number == PASTE_START || number == PASTE_END))
        reader->pasting = number == PASTE_START;
    if (last == 'R' && !ss3 && partial->length > 1)
        return (struct key){.kind = KEY_IS_CURSOR_REPORT};
    if (reader->pasting)
        return NO_KEY;
    if (strchr("ABCDabcd", last))
        return arrow_key(partial, last);
    /* In application mode the number pad sends each character's code plus 64. */
    if (ss3 && (last == 'M' || (last >= 'j' && last <= 'y')))
        return character_key(reader, (uint32_t)last - 64);
    if (partial->alt)
        return NO_KEY;
    if (last == '~' && number < COUNT_OF(NUMBERED_KEYS))
        return (struct key){.kind = NUMBERED_KEYS[number]};
    return (struct key){.kind = LETTERED_KEYS[(uint8_t)last]};
}

static struct key feed_sequence(struct key_reader *reader, char byte)
{
    struct key_bytes *partial = &reader->partial;

    if (byte == '[' && partial->length == 0)
        return enter_state(reader, IN_FUNCTION_KEY);
    /* rxvt ends Shift+Home and its like with $, which elsewhere is never a sequence's end. */
    if (byte >= '@' || (byte == '$' && partial->length <= 1))
        return finish_sequence(reader, byte);
    if (partial->length == 0)
        partial->length = 1;
    if (partial->length > COUNT_OF(partial->numbers))
        return NO_KEY;

    uint16_t *number = &partial->numbers[partial->length - 1];
    if (byte >= '0' && byte <= '9')
        *number = (uint16_t)smaller(*number * 10 + byte - '0', NUMBER_MAX);
    else if (byte == ';')
        partial->length++;
    return NO_KEY;
}

/* A sequence may follow an ESC late. Anything else is Alt with a key only if they came together. */
static struct key feed_after_escape(struct key_reader *reader, char byte, bool together)
{
    if (byte == '[' || byte == 'O')
        return enter_state(reader, byte == '[' ? IN_CSI : IN_SS3);
    reader->partial.alt = together && reader->partial.state == IN_ESCAPE && !reader->pasting;
    if (reader->partial.alt && byte && strchr("]P_^", byte))
        return enter_state(reader, IN_STRING);
    return feed_character(reader, byte);
}

/* Some terminals send Alt with an arrow as ESC and then the arrow's own sequence. */
static struct key feed_escape(struct key_reader *reader, bool alone, bool together, millis now)
{
    const bool alt = together && reader->partial.state == IN_ESCAPE;
    reader->partial =
        (struct key_bytes){.state = alone ? IN_LONE_ESCAPE : IN_ESCAPE, .began = now, .alt = alt};
    return (struct key){.kind = alone && !reader->pasting ? KEY_IS_ESCAPE : KEY_IS_NOTHING};
}

struct key keys_feed(struct key_reader *reader, char byte, bool alone, millis now)
{
    const bool printable = byte >= ' ' && byte < DEL;
    const millis silence = now - reader->last_byte_at;
    const bool together = silence <= BURST_GAP;

    reader->last_byte_at = now;
    reader->pasting = reader->pasting && silence <= PASTE_LIMIT;
    if (now - reader->partial.began > (reader->pasting ? PASTE_LIMIT : SEQUENCE_LIMIT))
        enter_state(reader, IN_NOTHING);
    if (byte == ESC)
        return feed_escape(reader, alone, together, now);

    switch (reader->partial.state) {
    case IN_LONE_ESCAPE:
    case IN_ESCAPE:
        return feed_after_escape(reader, byte, together);
    case IN_CSI:
    case IN_SS3:
        if (printable)
            return feed_sequence(reader, byte);
        break;
    case IN_FUNCTION_KEY:
        if (printable)
            return enter_state(reader, IN_NOTHING);
        break;
    case IN_STRING: /* after a pause, what began it was Alt with a key */
        if (together)
            return enter_state(reader, byte == '\a' ? IN_NOTHING : IN_STRING);
        break;
    case IN_CHARACTER:
        if (((uint8_t)byte & 0xc0) == 0x80)
            return feed_character(reader, byte);
        break;
    case IN_NOTHING:
        break;
    }
    reader->partial = (struct key_bytes){.began = now};
    return feed_character(reader, byte);
}

struct key keys_take(struct key_reader *reader, struct bytes *unread, bool alone, millis now)
{
    unread->length--;
    struct key key = keys_feed(reader, *unread->data++, alone, now);
    if (key.kind != KEY_IS_TEXT)
        return key;

    const uint32_t ligature = layout_ligature(key.code, *unread);
    if (reader->in_pair) {
        key.kind = KEY_IS_PASTE;
        key.latin = '\0';
    } else if (ligature) {
        key.latin = layout_latin(ligature, &reader->layout);
    }
    reader->in_pair = ligature != 0;
    return key;
}
