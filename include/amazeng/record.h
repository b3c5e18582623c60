/* A race as a file: a first line, then the protocol's own. amazeng(6) defines it. */
#ifndef AMAZENG_RECORD_H
#define AMAZENG_RECORD_H

#include "amazeng/stored_text.h"
#include "amazeng/transcript.h"

#define RECORD_MAX_MIB 16

enum {
    RECORD_VERSION = 1,
    RECORD_MAX_BYTES = RECORD_MAX_MIB * 1024 * 1024,
    RECORD_DATE_SIZE = sizeof "2026-12-25T10:00:00Z",
    RECORD_DAY_SIZE = sizeof "2026-12-25",
};

/* Starts as zeros, and ends with transcript_free() on its race. */
struct record {
    char date[RECORD_DATE_SIZE];
    struct transcript race;
};

/* record.c */

/* False without memory. The caller clears the buffer. */
bool record_write(const struct record *record, struct buffer *text);

/* Reads a record and runs every step through the rules. After a fault there is nothing to free. */
bool record_read(struct bytes text, struct record *record, struct stored_fault *fault);

/* Writes it, and makes sure that the text reads back. The caller clears the buffer. */
bool record_write_checked(const struct record *record, struct buffer *text,
                          struct stored_fault *fault);

/* A racer of a record that has been read, to race against. Gives NULL, or why it cannot be. */
const char *record_ghost(const struct transcript *race, enum seat seat, struct walk *walk);

/* The seat to make a ghost of: the record's own racer if they finished, and else the winner. */
enum seat record_ghost_seat(const struct transcript *race);

/* best.c */

/*
 * A course names races whose times can be compared: those with the same maze rules, fog, mode and
 * pace, and with the same seed if the rules give one, since it could then be practised.
 */
struct label course_of(const struct rules *rules, millis pace);

/* What the list of races and the choice of those to keep need from a record. */
struct summary {
    char date[RECORD_DATE_SIZE];
    struct match match;
    uint32_t seed;
    struct result result;
    uint32_t own_ms, own_steps; /* own_steps is 0 unless the record's own racer got out */
    bool is_best;
};

struct summary record_summary(const struct record *record);

/* For the record's own racer: "won", "lost", or "-" for neither. */
const char *summary_outcome_word(const struct summary *summary);

struct label summary_course(const struct summary *summary);

/* What to call the maze: "seed 7", or "daily 2026-12-25" since that seed would give it away. */
struct label summary_maze_label(const struct summary *summary);
bool summary_is_daily(const struct summary *summary);

/* The course of a retry of that maze. A first run counts for it too, as the time to beat. */
struct label summary_seed_course(const struct summary *summary);

/* Says how a finish compares with the best before it, or NEVER. True if it is a new best. */
bool best_remark(millis time, millis best, struct label *remark);

#endif
