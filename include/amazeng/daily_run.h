/* The daily log on disk, and one session of tries at the daily maze, which go into it. */
#ifndef AMAZENG_DAILY_RUN_H
#define AMAZENG_DAILY_RUN_H

#include "amazeng/client.h"
#include "amazeng/daily.h"
#include "amazeng/state_folder.h"

struct day daily_today(void);

/* The folder's log, as daily_status_line() words it. */
void daily_describe(const struct state_folder *folder, struct day today,
                    char line[DAILY_LINE_SIZE]);

/* Starts with the first four set, and zeros. */
struct daily_run {
    const struct state_folder *folder;
    struct day (*today)(void);
    struct day day; /* of the current maze; a run counts for it even if it ends after midnight */
    bool in_memory; /* the log is not written: by choice, or because its file has failed */

    bool has_changed_day;
    bool has_log;
    struct daily_log log;
    uint32_t try_number;
    char share_line[DAILY_LINE_SIZE]; /* of the last day that was finished; else empty */
};

/* True if midnight has passed, and the day is now the new one. */
bool daily_run_follow_calendar(struct daily_run *run);

/* These show any notice to the player. The finish is NULL for a try that was given up. */
void daily_run_start_try(struct daily_run *run, struct client *client);
void daily_run_end_try(struct daily_run *run, const struct step *finish, struct client *client);

#endif
