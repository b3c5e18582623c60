/* Lines and words of a stored file, whatever mail or an editor has done to its blanks. */
#ifndef AMAZENG_STORED_TEXT_H
#define AMAZENG_STORED_TEXT_H

#include "amazeng/stream.h"

/* Adds at most a line's worth of text. False, as buffer_append() is, if it does not fit. */
bool stored_print(struct buffer *text, uint32_t limit, const char *format, ...) PRINTF_LIKE(3, 4);

/*
 * Ends at LF, CRLF or a lone CR. Gives the line's words with one space between them. A line that is
 * too long for the space fills it, and no format here has one that long.
 */
struct bytes stored_line(struct bytes *text, char space[LINE_MAX_BYTES]);

/* As much of the next word as fits, with ? for a NUL. It is empty at the end of the line. */
void stored_word(struct bytes *line, char *word, size_t size);

enum stored_header { HEADER_OK, HEADER_UTF16, HEADER_OTHER_FILE, HEADER_NO_VERSION, HEADER_NEWER };

/* The two words that open each of our files: its kind, and the version of its format. */
enum stored_header stored_header(struct bytes *line, const char *magic, uint32_t newest_version);

#endif
