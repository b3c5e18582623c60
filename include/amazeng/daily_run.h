/* A sitting at the daily maze: which day it is for, and its tries, which go into the daily log. */
#ifndef AMAZENG_DAILY_RUN_H
#define AMAZENG_DAILY_RUN_H

#include "amazeng/client.h"
#include "amazeng/daily.h"

/* Starts with the first three set, and zeros. */
struct daily_run {
    struct day (*today)(void);
    struct day day; /* of the maze in hand, which a run counts for however late it ends */
    bool in_memory; /* the log is not written: by choice, or because its file has failed */

    bool has_changed_day;
    bool has_log;
    struct daily_log log;
    uint32_t try_number;
    char share_line[DAILY_LINE_SIZE]; /* of the last day that was finished; else empty */
};

/* True if midnight has passed, and the day is now the new one. */
bool daily_run_follow_calendar(struct daily_run *run);

/* These tell the player what there is to tell. The finish is NULL for a try that was given up. */
void daily_run_start_try(struct daily_run *run, struct client *client);
void daily_run_end_try(struct daily_run *run, const struct step *finish, struct client *client);

#endif
