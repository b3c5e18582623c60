#include "key_value.h"

#include <stdarg.h>
#include <string.h>

#include "amazeng/text.h"

/* The length of the blank at that place, or 0. Text from a web page has no-break spaces. */
static size_t blank_length(const char *at, const char *end)
{
    static const char *const BLANKS[] = {" ", "\t", "\xc2\xa0",
                                         "\xef\xbb\xbf" /* byte order mark */};

    for (size_t i = 0; i < COUNT_OF(BLANKS); i++) {
        const size_t length = strlen(BLANKS[i]);
        if ((size_t)(end - at) >= length && memcmp(at, BLANKS[i], length) == 0)
            return length;
    }
    return 0;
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
        at++;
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
    const char *text = reader->text.data;
    const size_t length = reader->text.length;

    while (reader->offset < length) {
        const char *start = text + reader->offset;
        size_t end = reader->offset;
        while (end < length && text[end] != '\r' && text[end] != '\n')
            end++;
        reader->offset = end + 1 + (end + 1 < length && text[end] == '\r' && text[end + 1] == '\n');
        reader->line++;

        start = skip_blanks(start, text + end);
        if (start < text + end && *start != '#') {
            take_line(text, start, text + end, entry);
            return true;
        }
    }
    return false;
}

bool key_value_is_text(struct bytes text, struct key_value_fault *fault)
{
    const char *nul = text.length > 0 ? memchr(text.data, '\0', text.length) : NULL;
    unsigned line = 1;

    if (!nul)
        return true;
    for (const char *at = text.data; at < nul; at++)
        line += *at == '\n';
    return key_value_refuse(fault, line, "this is not plain text; save the file as UTF-8");
}

bool key_value_refuse(struct key_value_fault *fault, unsigned line, const char *format, ...)
{
    va_list arguments;

    fault->line = line;
    va_start(arguments, format);
    text_vformat(fault->cause, sizeof fault->cause, format, arguments);
    va_end(arguments);
    return false;
}

const char *key_value_quote(const char *value)
{
    return *value && strchr("#:=\"'", *value) ? "\"" : "";
}
