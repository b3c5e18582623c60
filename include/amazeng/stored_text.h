/*
 * Lines and words of a stored file, however an editor or a mail program has saved it. A line ends
 * with LF, CRLF or a lone CR. A blank is a space, a tab, a no-break space or a byte order mark.
 */
#ifndef AMAZENG_STORED_TEXT_H
#define AMAZENG_STORED_TEXT_H

#include "amazeng/stream.h"

/* Both parts point into the text. The end is empty if the text stops before it. */
struct raw_line {
    struct bytes content, end;
};

/* Takes the next line off the text, as it was written. */
struct raw_line stored_raw_line(struct bytes *text);

/* The length of the blank that the text starts with, or 0. */
size_t stored_blank_length(struct bytes text);

/*
 * Takes the next line off the text, and gives its words with one space between them. A line that is
 * too long for the space fills it, and no format here has one that long.
 */
struct bytes stored_line(struct bytes *text, char space[LINE_MAX_BYTES]);

/* Takes a word off such a line: as much as fits, with ? for a NUL. Empty at the end of the line. */
void stored_word(struct bytes *line, char *word, size_t size);

/* The current line of a file that is read in pieces of any size. Starts as zeros. */
struct stored_stream {
    uint64_t lines_before, offset;
    uint64_t length;           /* so far, without its end */
    char line[LINE_MAX_BYTES]; /* as much of it as fits, terminated */
    uint8_t end_length;        /* 0 until it has ended */
    bool after_cr;
};

/* Takes the piece up to the next line end. False if it ran out first, and the line may go on. */
bool stored_stream_next(struct stored_stream *stream, struct bytes *piece);

/* Why a file was refused. */
struct stored_fault {
    unsigned line; /* from 1; 0 for the file as a whole */
    char reason[LINE_MAX_BYTES];
};

/* Sets the fault, and gives false. */
bool stored_refuse(struct stored_fault *fault, unsigned line, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Whether the text starts with the byte order mark of UTF-16, which no reader here takes. */
bool stored_is_utf16(struct bytes text);

enum stored_header { HEADER_OK, HEADER_UTF16, HEADER_OTHER_FILE, HEADER_NO_VERSION, HEADER_NEWER };

/* Takes the two words that open a file: its kind, and the version of its format. */
enum stored_header stored_header(struct bytes *line, const char *magic, uint32_t newest_version);

/* Adds at most a line's worth of text. False, as buffer_append() is, if it does not fit. */
bool stored_print(struct buffer *text, uint32_t limit, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
