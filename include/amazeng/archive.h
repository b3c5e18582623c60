/* The player's records on disk. */
#ifndef AMAZENG_ARCHIVE_H
#define AMAZENG_ARCHIVE_H

#include "amazeng/os.h"
#include "amazeng/record.h"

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

/* Then clears out old ones. The microseconds order races within a second. False sets errno. */
bool archive_save(const struct record *record, uint32_t microseconds);

/* Any record file. Complains when it fails. */
bool archive_read(const char *path, struct record *record);

#endif
