/*
 * What lets a save, a personal best and the home screen cost the same in a folder of any size.
 * Beside the records, "index/recent" has their count and the newest names, and "index/bests" has a
 * symbolic link for each course, to its best record. It is all made again from the records when
 * something else has changed their folder. Keeping it up is also what removes old records.
 */
#ifndef APP_ARCHIVE_INDEX_H
#define APP_ARCHIVE_INDEX_H

#include "amazeng/os.h"
#include "amazeng/recent.h"

struct archive_index {
    char records[OS_PATH_SIZE], folder[OS_PATH_SIZE], bests[OS_PATH_SIZE];
    struct recent recent;
    size_t removed;  /* records, since it was opened */
    bool incomplete; /* a link could not be made */
};

/* Only finds the folders. False sets errno. */
bool index_open(struct archive_index *index);

/* Fills in index->recent. False while there is no index; with no records there is an empty one. */
bool index_read(struct archive_index *index);

/* The name of the course's best record, if there is one. */
bool index_best(const struct archive_index *index, const struct course *course,
                struct file_name *name);

/* Rebuilds it if it is out of date: at once in a small folder, else in the background. */
void index_refresh(struct archive_index *index);

/* Writes a new record and takes it in. False, with errno set, only if the record is not saved. */
bool index_save(struct archive_index *index, const struct record_name *name, struct bytes text,
                const struct summary *summary);

#endif
