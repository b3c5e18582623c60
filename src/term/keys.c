#include "amazeng/keys.h"

#include <string.h>

#define SEQUENCE_LIMIT (2 * SECOND) /* for all its pieces to arrive over a poor link */

enum { ESC = 0x1b, DEL = 0x7f };

#define CONTROL(letter) ((letter)&0x1f)

static const struct key NO_KEY = {.kind = KEY_IS_NOTHING};

static struct key enter_state(struct key_reader *reader, enum key_state state)
{
    *reader = (struct key_reader){.state = state, .began = reader->began};
    return NO_KEY;
}

/* rxvt sends Shift with an arrow as a small letter; others add a number. */
static struct key finish_sequence(struct key_reader *reader, char last)
{
    static const enum arrow ARROWS[] = {ARROW_UP, ARROW_DOWN, ARROW_RIGHT, ARROW_LEFT};
    const char letter = text_lower(last);
    struct key key = NO_KEY;

    if (letter >= 'a' && letter <= 'd' && (letter != last || reader->length == 0))
        key = (struct key){.kind = KEY_IS_ARROW,
                           .arrow = ARROWS[letter - 'a'],
                           .shifted = reader->modified || letter == last};
    else if (last == 'Z')
        key.kind = KEY_IS_BACK_TAB;
    enter_state(reader, IN_NOTHING);
    return key;
}

static struct key feed_sequence(struct key_reader *reader, char byte)
{
    if (byte == '[' && reader->length == 0) /* a function key on the Linux console */
        return enter_state(reader, IN_LAST_BYTE);
    if (byte >= '@' || byte == '$')
        return finish_sequence(reader, byte);
    reader->length = 1;
    reader->modified = reader->modified || (byte >= '2' && byte <= '9');
    return NO_KEY;
}

static struct key feed_character(struct key_reader *reader, char byte)
{
    struct key key = {.kind = KEY_IS_TEXT};
    const char *character = reader->character;

    reader->character[reader->length++] = byte;
    const bool whole = utf8_next(&character) != UTF8_INVALID;
    memcpy(key.text, reader->character, sizeof key.text);
    if (whole || reader->length == UTF8_MAX_BYTES)
        enter_state(reader, IN_NOTHING);
    return whole ? key : NO_KEY;
}

static struct key feed_afresh(struct key_reader *reader, char byte)
{
    enter_state(reader, IN_NOTHING);
    switch (byte) {
    case '\r':
    case '\n':
        return (struct key){.kind = KEY_IS_ENTER};
    case '\t':
        return (struct key){.kind = KEY_IS_TAB};
    case '\b':
    case DEL:
        return (struct key){.kind = KEY_IS_ERASE};
    case CONTROL('U'):
        return (struct key){.kind = KEY_IS_ERASE_ALL};
    case CONTROL('L'):
        return (struct key){.kind = KEY_IS_REDRAW};
    default:
        break;
    }
    if ((uint8_t)byte < ' ')
        return NO_KEY;
    enter_state(reader, IN_CHARACTER);
    return feed_character(reader, byte);
}

static struct key feed_after_escape(struct key_reader *reader, char byte, bool alone)
{
    if (byte == '[' || byte == 'O')
        return enter_state(reader, IN_SEQUENCE);
    if (!alone && strchr("]P_^", byte))
        return enter_state(reader, IN_STRING);
    if (!alone && byte >= 'A' && byte <= 'D') /* a VT52's arrows */
        return finish_sequence(reader, byte);
    return feed_afresh(reader, byte);
}

struct key keys_feed(struct key_reader *reader, char byte, bool alone, millis now)
{
    const bool printable = byte >= ' ' && byte < DEL;

    if (reader->state == IN_NOTHING || now - reader->began > SEQUENCE_LIMIT || byte == ESC)
        *reader = (struct key_reader){.began = now};
    if (byte == ESC) {
        enter_state(reader, IN_ESCAPE);
        return (struct key){.kind = alone ? KEY_IS_ESCAPE : KEY_IS_NOTHING};
    }
    if (reader->state == IN_STRING)
        return byte == '\a' ? enter_state(reader, IN_NOTHING) : NO_KEY;
    if (reader->state == IN_CHARACTER && ((uint8_t)byte & 0xc0) == 0x80)
        return feed_character(reader, byte);
    if (reader->state == IN_ESCAPE && printable)
        return feed_after_escape(reader, byte, alone);
    if (reader->state == IN_SEQUENCE && printable)
        return feed_sequence(reader, byte);
    if (reader->state == IN_LAST_BYTE && printable)
        return enter_state(reader, IN_NOTHING);
    return feed_afresh(reader, byte);
}
