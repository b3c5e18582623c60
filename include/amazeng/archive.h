/* The player's records on disk. */
#ifndef AMAZENG_ARCHIVE_H
#define AMAZENG_ARCHIVE_H

#include "amazeng/exit_report.h"
#include "amazeng/os.h"
#include "amazeng/record.h"

/* These take about the same time in a folder of any size. */

/* Notices records that were added or removed by hand. A large folder is read in the background. */
void archive_refresh(void);

/*
 * Saves a race, unless the player took no step in it, and removes an old one. The microseconds
 * order races within a second. Nothing is saved that would not open again.
 */
bool archive_save(const struct record *record, uint32_t microseconds, struct record_fault *fault);

/* False while a large folder is still being read. */
bool archive_count(uint32_t *races);

enum best_lookup { BEST_UNKNOWN, BEST_NONE, BEST_FOUND };

/* With BEST_FOUND the caller frees the record's race. */
enum best_lookup archive_best(const struct course *course, struct record *record);
bool archive_is_best(const char *name, const struct summary *summary);

/* A record file by its path, or by its name among the player's. */
bool archive_read(const char *path, struct record *record, struct exit_report *report);

/* By its name among the player's. After a fault there is nothing to free. */
bool archive_load_named(const char *name, struct record *record, struct record_fault *fault);

/* These take longer in a larger folder. */

/* Opens no file. The newest come first, and renamed ones last. The caller frees the names. */
bool archive_names(struct file_name **names, size_t *count);

/* Every record in the folder that can be read, oldest first, with the bests marked. */
struct archive {
    char folder[OS_PATH_SIZE];
    struct file_name *names;
    struct summary *summaries;
    size_t count, unreadable;
};

/* False, with errno set, on failure. Either way it ends with archive_close(). */
bool archive_open(struct archive *archive);
bool archive_load(const struct archive *archive, size_t index, struct record *record);
void archive_close(struct archive *archive);

#endif
