/* The text of a scores file, which amazeng-server(8) describes: events as lines, and back. */
#ifndef AMAZENG_SCORE_LOG_H
#define AMAZENG_SCORE_LOG_H

#include "amazeng/score.h"
#include "amazeng/stored_text.h"

#define SCORE_LOG_MAGIC "AMAZENG-SCORES"
#define SCORE_LOG_VERSION 3
#define SCORE_LOG_HEADER SCORE_LOG_MAGIC " " QUOTE(SCORE_LOG_VERSION)

enum { SCORE_FAULT_SIZE = 256 };

enum score_line_status {
    SCORE_LINE_OK,
    SCORE_LINE_BLANK, /* or a comment */
    SCORE_LINE_SHORT, /* fields are missing, as they are from every line that was cut off */
    SCORE_LINE_BAD,
};

/* The line, with its LF, written into the space given. */
struct bytes score_line_format(const struct score_event *event, char space[LINE_MAX_BYTES]);

/* The line has no line end. The fault is safe to show. */
enum score_line_status score_line_parse(const char *line, struct score_event *event,
                                        char fault[SCORE_FAULT_SIZE]);

/* Adds a file's events to the scores, in constant memory. Starts as {.scores}. */
struct score_reader {
    struct scores *scores;
    struct stored_stream stream; /* stops at the line that is at fault, or torn */
    uint32_t version;            /* of the last header; 0 before the first */
    bool is_torn;                /* the file ends in a part of a line, or in zero bytes */
    uint64_t whole_length;       /* the bytes before the part that was cut off */
    uint64_t zeros;              /* zero bytes that end what has been read, and are held back */
    bool is_out_of_memory;       /* so the fault is not the file's */
    char fault[SCORE_FAULT_SIZE];
};

/* Takes the file in pieces of any size. Both are false at a fault, after which it takes no more. */
bool score_log_read(struct score_reader *reader, struct bytes piece);
bool score_log_finish(struct score_reader *reader);

#endif
