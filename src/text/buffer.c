/* Bytes that wait to go out, in memory that grows up to a limit. */
#include "amazeng/stream.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 64 };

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
