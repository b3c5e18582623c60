/*
 * A player's records on disk. A process reads each file once, and keeps its summary. The folder is
 * listed again before each use, since another client or the player may have changed it.
 */
#ifndef AMAZENG_ARCHIVE_H
#define AMAZENG_ARCHIVE_H

#include "amazeng/exit_report.h"
#include "amazeng/race_files.h"
#include "amazeng/state_folder.h"

enum {
    ARCHIVE_BLOCK_BYTES = 4096, /* for max_bytes, a file takes a whole number of these */
    ARCHIVE_LEAST_FILES = 4,    /* a record is not saved unless so many of its size would fit */
};

enum archive_stage { ARCHIVE_UNLISTED, ARCHIVE_READING, ARCHIVE_READY, ARCHIVE_FAILED };

/* Starts as {.folder}, and ends with archive_free(). */
struct archive {
    struct state_folder folder;
    size_t max_bytes; /* that the records take after a save; 0 for no bound */
    enum archive_stage stage;
    struct race_file *files; /* when it is ready, as race_files_rank() leaves them */
    size_t count;
    size_t invalid; /* how many of the first are not valid records */
    size_t next;    /* to be read */
};

void archive_free(struct archive *archive);

/* Lists the folder and reads what is new in it. False, with errno set, on failure. */
bool archive_update(struct archive *archive);

/*
 * The same for a screen that must not wait: start, and then continue after each turn of its loop.
 * A call reads for a few milliseconds, and is false once there was nothing left to do.
 */
void archive_start_update(struct archive *archive);
bool archive_continue_update(struct archive *archive);

/* "38 races, best 14.20 s", where the best is under these rules. Unchanged until it is ready. */
void archive_status_line(const struct archive *archive, const struct rules *rules,
                         struct label *line);

struct save_outcome {
    bool is_saved;             /* also for a race that is not worth saving */
    struct stored_fault fault; /* if it is not */
    bool is_compared;          /* the player finished, and the other records could be read */
    millis best_before;        /* if so: on the race's course, or NEVER */
};

/*
 * Saves a race, unless the player took no step in it, and removes old ones. The microseconds order
 * races within a second. Nothing is saved that would not open again.
 */
struct save_outcome archive_save(struct archive *archive, const struct record *record,
                                 uint32_t microseconds);

/* After each of these the caller frees the record's race, unless it gives false. */

bool archive_load(const struct archive *archive, const char *name, struct record *record,
                  struct stored_fault *fault);
bool archive_load_best(struct archive *archive, const struct label *course, struct record *record);

/* A record file by its path, or by its name among the player's. */
bool archive_read(const struct archive *archive, const char *path, struct record *record,
                  struct exit_report *report);

#endif
