/* The records in a player's folder: their names, which are bests, and which may be removed. */
#ifndef AMAZENG_RACE_FILES_H
#define AMAZENG_RACE_FILES_H

#include "amazeng/record.h"

#define RECORD_ENDING ".race"

enum { RECORD_NEWEST_KEPT = 200, RECORD_NAME_SIZE = 256 };

struct record_name {
    char text[RECORD_NAME_SIZE];
};

/* Such names sort by time. The random part keeps apart two clients that share a folder. */
struct record_name record_name_make(const char date[RECORD_DATE_SIZE], uint32_t microseconds,
                                    uint32_t random);

struct race_file {
    struct record_name name;
    bool is_valid; /* if not, the rest is zeros */
    struct summary summary;

    /* Set by race_files_rank(), as is summary.is_best. */
    bool is_own;          /* not a friend's race that was copied here */
    bool is_best_on_seed; /* a first run of a random maze, which was retried and not beaten */
    bool is_removable;
};

/* Sorts them oldest first, after any that are not valid, and marks them. False without memory. */
bool race_files_rank(struct race_file *files, size_t count);

/* The player's fastest finish that counts for the course, other than "except". NULL for none. */
const struct race_file *race_files_best(const struct race_file *files, size_t count,
                                        const struct label *course, const struct race_file *except);

#endif
