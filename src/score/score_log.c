/* A whole scores file: its line ends, its header, and a last line that a crash cut off. */
#include "amazeng/score_log.h"

#include <string.h>

static enum score_line_status refuse(struct score_reader *reader, enum score_line_status status,
                                     const char *cause)
{
    text_format(reader->fault, sizeof reader->fault, "%s", cause);
    return status;
}

static bool is_utf16(const char *line)
{
    return strncmp(line, "\xff\xfe", 2) == 0 || strncmp(line, "\xfe\xff", 2) == 0;
}

static enum score_line_status take_event(struct score_reader *reader)
{
    struct score_event event;
    const enum score_line_status status = score_line_parse(reader->line, &event, reader->fault);

    if (status == SCORE_LINE_OK && !scores_add(reader->scores, &event))
        return refuse(reader, SCORE_LINE_BAD,
                      "there is no room for another name; the most is " QUOTE(SCORES_MAX_NAMES));
    return status;
}

static enum score_line_status take_line(struct score_reader *reader)
{
    const bool fits = reader->length < sizeof reader->line;
    const size_t kept = fits ? (size_t)reader->length : sizeof reader->line - 1;

    reader->line[kept] = '\0';
    if (is_utf16(reader->line))
        return refuse(reader, SCORE_LINE_BAD, "the file is in UTF-16; save it as UTF-8");
    /* After a power cut, a file can end in zeros where its last lines should be. */
    if (strlen(reader->line) < kept)
        return reader->has_header
                   ? refuse(reader, SCORE_LINE_SHORT, "the line holds zero bytes")
                   : refuse(reader, SCORE_LINE_BAD, "this is not a scores file, which is text");
    if (!reader->has_header) {
        const enum score_line_status status = score_line_parse_header(reader->line, reader->fault);
        reader->has_header = status == SCORE_LINE_OK;
        return status;
    }
    if (!fits && reader->line[0] != '#')
        return refuse(reader, SCORE_LINE_BAD, "the line is too long");
    return take_event(reader);
}

/* A line ends with LF, CR or both. */
bool score_log_read(struct score_reader *reader, struct bytes piece)
{
    for (size_t i = 0; i < piece.length; i++) {
        const char byte = piece.data[i];
        if (byte == '\n' && reader->after_cr) {
            reader->line_offset++;
        } else if (byte == '\n' || byte == '\r') {
            const enum score_line_status status = take_line(reader);
            if (status == SCORE_LINE_SHORT || status == SCORE_LINE_BAD)
                return false;
            reader->lines++;
            reader->line_offset += reader->length + 1;
            reader->length = 0;
        } else {
            if (reader->length < sizeof reader->line)
                reader->line[reader->length] = byte;
            reader->length++;
        }
        reader->after_cr = byte == '\r';
    }
    return true;
}

bool score_log_finish(struct score_reader *reader)
{
    const enum score_line_status status = take_line(reader);

    reader->is_torn = status == SCORE_LINE_SHORT;
    return status != SCORE_LINE_BAD;
}
