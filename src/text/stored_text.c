#include "amazeng/stored_text.h"

#include <string.h>

#include "amazeng/text.h"

#define NO_BREAK_SPACE "\xc2\xa0"      /* in text copied from a web page */
#define BYTE_ORDER_MARK "\xef\xbb\xbf" /* starts a file, and cat can carry it to any line */

enum { HEADER_WORD_SIZE = 32 };

/* The prefix's length if the text starts with it, or 0. */
static size_t prefix_length(struct bytes text, const char *prefix)
{
    const size_t length = strlen(prefix);
    return text.length >= length && memcmp(text.data, prefix, length) == 0 ? length : 0;
}

/* Takes so many bytes off the front of the text. */
static struct bytes take(struct bytes *text, size_t length)
{
    const struct bytes taken = {text->data, length};
    if (length > 0)
        *text = (struct bytes){text->data + length, text->length - length};
    return taken;
}

struct raw_line stored_raw_line(struct bytes *text)
{
    size_t length = 0;
    while (length < text->length && text->data[length] != '\n' && text->data[length] != '\r')
        length++;

    const struct bytes content = take(text, length);
    const size_t end_length = prefix_length(*text, "\r\n") ? 2 : text->length > 0;
    return (struct raw_line){content, take(text, end_length)};
}

size_t stored_blank_length(struct bytes text)
{
    if (text.length > 0 && (uint8_t)*text.data < 0x80)
        return *text.data == ' ' || *text.data == '\t';
    return prefix_length(text, NO_BREAK_SPACE) + prefix_length(text, BYTE_ORDER_MARK);
}

struct bytes stored_line(struct bytes *text, char space[LINE_MAX_BYTES])
{
    struct bytes rest = stored_raw_line(text).content;
    size_t length = 0;
    bool gap = false;

    while (rest.length > 0 && length < LINE_MAX_BYTES) {
        const size_t blank = stored_blank_length(rest);
        if (blank > 0)
            take(&rest, blank);
        else if (gap)
            space[length++] = ' ';
        else
            space[length++] = *take(&rest, 1).data;
        gap = blank > 0 && length > 0;
    }
    return (struct bytes){space, length};
}

void stored_word(struct bytes *line, char *word, size_t size)
{
    size_t length = 0;
    while (line->length > 0) {
        const char byte = *take(line, 1).data;
        if (byte == ' ')
            break;
        if (length + 1 < size)
            word[length++] = (char)(byte ? byte : '?');
    }
    word[length] = '\0';
}

bool stored_stream_next(struct stored_stream *stream, struct bytes *piece)
{
    if (stream->end_length > 0) {
        stream->lines_before++;
        stream->offset += stream->length + stream->end_length;
        stream->length = stream->end_length = 0;
        stream->line[0] = '\0';
    }
    if (piece->length == 0)
        return false;
    /* A CRLF that two pieces share is one line end. */
    if (stream->after_cr)
        stream->offset += take(piece, prefix_length(*piece, "\n")).length;

    const struct raw_line raw = stored_raw_line(piece);
    if (stream->length < sizeof stream->line) {
        const size_t room = sizeof stream->line - 1 - (size_t)stream->length;
        const size_t kept = raw.content.length < room ? raw.content.length : room;
        memcpy(stream->line + stream->length, raw.content.data, kept);
        stream->line[stream->length + kept] = '\0';
    }
    stream->length += raw.content.length;
    stream->end_length = (uint8_t)raw.end.length;
    stream->after_cr = raw.end.length == 1 && *raw.end.data == '\r';
    return raw.end.length > 0;
}

bool stored_refuse(struct stored_fault *fault, unsigned line, const char *format, ...)
{
    va_list arguments;

    fault->line = line;
    va_start(arguments, format);
    text_vformat(fault->reason, sizeof fault->reason, format, arguments);
    va_end(arguments);
    return false;
}

bool stored_is_utf16(struct bytes text)
{
    return prefix_length(text, "\xff\xfe") || prefix_length(text, "\xfe\xff");
}

enum stored_header stored_header(struct bytes *line, const char *magic, uint32_t newest_version)
{
    char word[HEADER_WORD_SIZE];
    uint32_t version = 0;

    if (stored_is_utf16(*line))
        return HEADER_UTF16;
    stored_word(line, word, sizeof word);
    if (!text_equal_nocase(word, magic))
        return HEADER_OTHER_FILE;
    stored_word(line, word, sizeof word);
    if (!text_number(word, UINT32_MAX, &version) || version == 0)
        return HEADER_NO_VERSION;
    return version > newest_version ? HEADER_NEWER : HEADER_OK;
}

bool stored_print(struct buffer *text, uint32_t limit, const char *format, ...)
{
    char line[LINE_MAX_BYTES];
    va_list arguments;

    va_start(arguments, format);
    text_vformat(line, sizeof line, format, arguments);
    va_end(arguments);
    return buffer_append(text, (struct bytes){line, strlen(line)}, limit);
}
