#include "amazeng/stored_text.h"

#include <string.h>

#include "amazeng/text.h"

#define NO_BREAK_SPACE "\xc2\xa0"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { HEADER_WORD_SIZE = 32 };

bool stored_print(struct buffer *text, uint32_t limit, const char *format, ...)
{
    char line[LINE_MAX_BYTES];
    va_list arguments;

    va_start(arguments, format);
    text_vformat(line, sizeof line, format, arguments);
    va_end(arguments);
    return buffer_append(text, (struct bytes){line, strlen(line)}, limit);
}

/* Moves past the prefix, if the text starts with it. */
static bool skip(struct bytes *text, const char *prefix)
{
    const size_t length = strlen(prefix);
    const bool found = text->length >= length && memcmp(text->data, prefix, length) == 0;
    if (found)
        *text = (struct bytes){text->data + length, text->length - length};
    return found;
}

struct bytes stored_line(struct bytes *text, char space[LINE_MAX_BYTES])
{
    size_t length = 0;
    bool gap = false;

    while (text->length > 0 && !skip(text, "\r\n") && !skip(text, "\n") && !skip(text, "\r")) {
        if (skip(text, " ") || skip(text, "\t") || skip(text, NO_BREAK_SPACE) ||
            skip(text, BYTE_ORDER_MARK)) {
            gap = length > 0;
            continue;
        }
        if (gap && length < LINE_MAX_BYTES)
            space[length++] = ' ';
        if (length < LINE_MAX_BYTES)
            space[length++] = *text->data;
        *text = (struct bytes){text->data + 1, text->length - 1};
        gap = false;
    }
    return (struct bytes){space, length};
}

void stored_word(struct bytes *line, char *word, size_t size)
{
    size_t length = 0;
    for (; line->length > 0 && !skip(line, " "); line->data++, line->length--)
        if (length + 1 < size)
            word[length++] = (char)(*line->data ? *line->data : '?');
    word[length] = '\0';
}

enum stored_header stored_header(struct bytes *line, const char *magic, uint32_t newest_version)
{
    char word[HEADER_WORD_SIZE];
    uint32_t version = 0;

    if (skip(line, "\xff\xfe") || skip(line, "\xfe\xff"))
        return HEADER_UTF16;
    stored_word(line, word, sizeof word);
    if (!text_equal_nocase(word, magic))
        return HEADER_OTHER_FILE;
    stored_word(line, word, sizeof word);
    if (!text_number(word, UINT32_MAX, &version) || version == 0)
        return HEADER_NO_VERSION;
    return version > newest_version ? HEADER_NEWER : HEADER_OK;
}
