#include "amazeng/stream.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 64 };
enum { TELNET_FIRST_COMMAND = 0xec, TELNET_FIRST_OPTION = 0xfb, TELNET_ESCAPE = 0xff };

/* Drops a CR, and the commands that telnet puts before the next line for keys like Ctrl-C. */
static struct bytes trimmed(struct bytes line)
{
    if (line.length > 0 && line.data[line.length - 1] == '\r')
        line.length--;
    while (line.length >= 2 && (uint8_t)line.data[0] == TELNET_ESCAPE) {
        const uint8_t command = (uint8_t)line.data[1];
        const size_t length = command >= TELNET_FIRST_OPTION ? 3 : 2;
        if (command < TELNET_FIRST_COMMAND || length > line.length)
            break;
        line = (struct bytes){line.data + length, line.length - length};
    }
    return line;
}

enum line_status lines_next(struct line_reader *reader, struct bytes *input, struct bytes *line)
{
    if (input->length == 0)
        return LINE_PARTIAL;

    const char *end = memchr(input->data, '\n', input->length);
    const struct bytes piece = {input->data, end ? (size_t)(end - input->data) : input->length};
    if (reader->length + piece.length > sizeof reader->partial)
        return LINE_TOO_LONG;

    const size_t taken = piece.length + (end != NULL);
    *input = (struct bytes){input->data + taken, input->length - taken};
    if (end && reader->length == 0) {
        *line = trimmed(piece);
        return LINE_READY;
    }
    memcpy(reader->partial + reader->length, piece.data, piece.length);
    reader->length = (uint16_t)(reader->length + piece.length);
    return end && lines_last(reader, line) ? LINE_READY : LINE_PARTIAL;
}

bool lines_last(struct line_reader *reader, struct bytes *line)
{
    const size_t length = reader->length;
    reader->length = 0;
    *line = trimmed((struct bytes){reader->partial, length});
    return length > 0;
}

bool buffer_append(struct buffer *buffer, struct bytes bytes, uint32_t limit)
{
    const size_t needed = buffer->length + bytes.length;
    if (needed > limit)
        return false;
    if (needed > buffer->capacity || !buffer->data) {
        uint32_t capacity = FIRST_CAPACITY;
        while (capacity < needed)
            capacity *= 2;
        char *data = realloc(buffer->data, capacity);
        if (!data)
            return false;
        buffer->data = data;
        buffer->capacity = capacity;
    }
    memcpy(buffer->data + buffer->length, bytes.data, bytes.length);
    buffer->length = (uint32_t)needed;
    return true;
}

struct bytes buffer_bytes(const struct buffer *buffer)
{
    return (struct bytes){buffer->data, buffer->length};
}

void buffer_consume(struct buffer *buffer, size_t count)
{
    if (count >= buffer->length) {
        buffer_clear(buffer);
    } else if (count > 0) {
        buffer->length -= (uint32_t)count;
        memmove(buffer->data, buffer->data + count, buffer->length);
    }
}

void buffer_clear(struct buffer *buffer)
{
    free(buffer->data);
    *buffer = (struct buffer){0};
}
