#include "text_field.h"

#include <string.h>

/* The cursor steps over a character together with its combining accents. */
static size_t next_place(const char *text, size_t place)
{
    const char *end = text + place;
    if (*end)
        utf8_next(&end);
    for (const char *rest = end; *rest && glyph_width(utf8_next(&rest), false) == 0;)
        end = rest;
    return (size_t)(end - text);
}

static size_t previous_place(const char *text, size_t place)
{
    size_t previous = 0;
    for (size_t next = 0; next < place; next = next_place(text, next))
        previous = next;
    return previous;
}

/* Includes _, which stands for a space in a stored name, and the separators of an address. */
static bool is_between_words(char byte)
{
    return byte && strchr(" _-.:/@", byte);
}

static size_t word_start(const char *text, size_t place)
{
    while (place > 0 && is_between_words(text[place - 1]))
        place--;
    while (place > 0 && !is_between_words(text[place - 1]))
        place--;
    return place;
}

static size_t word_end(const char *text, size_t place)
{
    while (is_between_words(text[place]))
        place++;
    while (text[place] && !is_between_words(text[place]))
        place++;
    return place;
}

static void erase_to(struct text_field *field, size_t place)
{
    const size_t from = place < field->cursor ? place : field->cursor;
    const char *rest = field->text + (place < field->cursor ? field->cursor : place);

    memmove(field->text + from, rest, strlen(rest) + 1);
    field->cursor = from;
}

static int count_characters(const char *text)
{
    int count = 0;
    for (; *text; count++)
        text_next_composed(&text);
    return count;
}

static void insert(struct text_field *field, const struct key *key)
{
    const size_t length = strlen(field->text);
    const size_t added = strlen(key->text);
    char *place = field->text + field->cursor;

    if (!is_visible(key->code) || length + added >= TEXT_FIELD_SIZE ||
        (is_space(key->code) && (length == 0 || !field->takes_spaces)))
        return;
    memmove(place + added, place, length - field->cursor + 1);
    memcpy(place, key->text, added);
    field->cursor += added;
    /* Checked after inserting, since a combining accent does not add to the count. */
    if (count_characters(field->text) > field->max_chars)
        erase_to(field, field->cursor - added);
}

static enum key_kind editing_kind(const struct key *key)
{
    if (key->kind == KEY_IS_ARROW && key->arrow == ARROW_LEFT)
        return key->shifted ? KEY_IS_WORD_BACK : KEY_IS_BACK;
    if (key->kind == KEY_IS_ARROW && key->arrow == ARROW_RIGHT)
        return key->shifted ? KEY_IS_WORD_FORWARD : KEY_IS_FORWARD;
    return key->kind;
}

static size_t line_start(const char *text, size_t place)
{
    (void)text, (void)place;
    return 0;
}

static size_t line_end(const char *text, size_t place)
{
    return place + strlen(text + place);
}

bool text_field_key(struct text_field *field, const struct key *key)
{
    /* Each place can be moved to, or erased up to. */
    static const struct {
        enum key_kind moves, erases;
        size_t (*place)(const char *text, size_t cursor);
    } EDITS[] = {
        {KEY_IS_BACK, KEY_IS_ERASE, previous_place},
        {KEY_IS_FORWARD, KEY_IS_DELETE, next_place},
        {KEY_IS_WORD_BACK, KEY_IS_ERASE_WORD, word_start},
        {KEY_IS_WORD_FORWARD, KEY_IS_DELETE_WORD, word_end},
        {KEY_IS_HOME, KEY_IS_ERASE_TO_START, line_start},
        {KEY_IS_END, KEY_IS_DELETE_TO_END, line_end},
    };
    const enum key_kind kind = editing_kind(key);

    if (kind == KEY_IS_TEXT || kind == KEY_IS_PASTE) {
        insert(field, key);
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(EDITS); i++) {
        if (kind == EDITS[i].moves)
            field->cursor = EDITS[i].place(field->text, field->cursor);
        else if (kind == EDITS[i].erases)
            erase_to(field, EDITS[i].place(field->text, field->cursor));
        else
            continue;
        return true;
    }
    return false;
}

/* An unprintable character takes one column, since flow_glyph() draws it as a ?. */
static int columns_of(uint32_t code, bool ascii)
{
    const int width = glyph_width(code, ascii);
    return width < 0 ? 1 : width;
}

/* The first character to show, so that the one at the cursor is not beyond the last column. */
static const char *first_shown(const char *text, const char *cursor, int columns, bool ascii)
{
    for (const char *next = text; next <= cursor;) {
        const uint32_t code = utf8_next(&next);
        columns -= columns_of(code ? code : ' ', ascii);
    }
    while (columns < 0 && text < cursor)
        columns += columns_of(utf8_next(&text), ascii);
    return text;
}

void text_field_write(struct flow *line, const char *text, const char *cursor, int columns)
{
    const char *next = first_shown(text, cursor, columns, line->ascii);

    while (*next) {
        const bool is_at_cursor = next == cursor;
        const uint32_t code = utf8_next(&next);
        columns -= columns_of(code, line->ascii);
        if (columns < 0)
            return;
        if (is_at_cursor)
            flow_cursor(line, STYLE_FIELD, code);
        else
            flow_glyph(line, STYLE_PLAIN, code);
    }
    if (next == cursor)
        flow_cursor(line, STYLE_FIELD, ' ');
}
