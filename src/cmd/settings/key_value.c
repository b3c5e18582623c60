#include "key_value.h"

#include <string.h>

#include "amazeng/text.h"

static size_t blank_length(const char *at, const char *end)
{
    return stored_blank_length((struct bytes){at, (size_t)(end - at)});
}

static const char *skip_blanks(const char *at, const char *end)
{
    for (size_t length; (length = blank_length(at, end)) > 0;)
        at += length;
    return at;
}

/* Whether only blanks, or blanks and a comment, are left. */
static bool is_end_of_value(const char *at, const char *end)
{
    const char *next = skip_blanks(at, end);
    return next == end || (next > at && *next == '#');
}

/* "#1" may be a name, so a comment in a value's place needs a blank after its #. */
static const char *find_value_end(const char *start, const char *end)
{
    const char *at = start;

    if (at < end && *at == '#' && (at + 1 == end || blank_length(at + 1, end)))
        return start;
    while (!is_end_of_value(at, end))
        at = skip_blanks(at, end) + 1;
    return at;
}

/* The quote that closes a value which starts with one, or NULL. */
static const char *find_closing_quote(const char *start, const char *end)
{
    if (start == end || (*start != '"' && *start != '\''))
        return NULL;
    for (const char *at = start + 1; at < end; at++)
        if (*at == *start && is_end_of_value(at + 1, end))
            return at;
    return NULL;
}

/* Gives the place after the key. */
static const char *take_key(const char *at, const char *end, char key[KEY_VALUE_KEY_SIZE])
{
    while (at < end && *at == '-')
        at++;
    const char *start = at;
    while (at < end && *at != '=' && *at != ':' && !blank_length(at, end))
        at++;
    text_format(key, KEY_VALUE_KEY_SIZE, "%.*s", (int)(at - start), start);
    for (; *key; key++)
        *key = (char)(*key == '_' ? '-' : text_lower(*key));
    return at;
}

static void take_line(const char *text, const char *at, const char *end, struct key_value *entry)
{
    at = take_key(at, end, entry->key);
    entry->alone = is_end_of_value(at, end);
    if (!entry->alone) {
        at = skip_blanks(at, end);
        at = skip_blanks(at + (*at == '=' || *at == ':'), end);
    }

    const char *closing = find_closing_quote(at, end);
    const char *value_end = closing ? closing + 1 : find_value_end(at, end);
    const int quote = closing != NULL;
    text_format(entry->value, sizeof entry->value, "%.*s", (int)(value_end - at) - 2 * quote,
                at + quote);
    entry->value_start = (size_t)(at - text);
    entry->value_end = (size_t)(value_end - text);
}

bool key_value_next(struct key_value_reader *reader, struct key_value *entry)
{
    const struct bytes text = reader->text;

    while (reader->offset < text.length) {
        struct bytes rest = {text.data + reader->offset, text.length - reader->offset};
        const struct bytes line = stored_raw_line(&rest).content;
        const char *end = line.data + line.length;
        const char *start = skip_blanks(line.data, end);

        reader->offset = text.length - rest.length;
        reader->line++;
        if (start < end && *start != '#') {
            take_line(text.data, start, end, entry);
            return true;
        }
    }
    return false;
}

bool key_value_is_text(struct bytes text, struct stored_fault *fault)
{
    for (unsigned number = 1; text.length > 0; number++) {
        const struct bytes line = stored_raw_line(&text).content;
        if (memchr(line.data, '\0', line.length))
            return stored_refuse(fault, number, "this is not plain text; save the file as UTF-8");
    }
    return true;
}

const char *key_value_quote(const char *value)
{
    return *value && strchr("#:=\"'", *value) ? "\"" : "";
}
