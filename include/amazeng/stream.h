/* The two ends of a byte stream: lines coming in, and bytes waiting to go out. */
#ifndef AMAZENG_STREAM_H
#define AMAZENG_STREAM_H

#include <stdbool.h>

#include "amazeng/base.h"

#define LINE_MAX_BYTES 512 /* with its line end */

/* Splits a stream into lines, wherever the reads have cut it. Starts as zeros. */
struct line_reader {
    uint16_t length;
    char partial[LINE_MAX_BYTES - 1];
};

enum line_status { LINE_READY, LINE_PARTIAL, LINE_TOO_LONG };

/*
 * Takes input up to the next LF. A ready line lacks its line end, and is valid until the next call
 * and for as long as the input is. Nothing can be read after a line that is too long.
 */
enum line_status lines_next(struct line_reader *reader, struct bytes *input, struct bytes *line);

/* At the end of the stream: the last line, if it had no LF. */
bool lines_last(struct line_reader *reader, struct bytes *line);

/* Starts as zeros, and holds no memory while it is empty. Its owner bounds it. */
struct buffer {
    char *data;
    uint32_t length, capacity;
};

/* False, with nothing added, if that would pass the limit or memory has run out. */
bool buffer_append(struct buffer *buffer, struct bytes bytes, uint32_t limit);
struct bytes buffer_bytes(const struct buffer *buffer);
void buffer_consume(struct buffer *buffer, size_t count);
void buffer_clear(struct buffer *buffer);

#endif
