/* The daily logs on disk, one for each mode, and one session of tries, which go into them. */
#ifndef AMAZENG_DAILY_RUN_H
#define AMAZENG_DAILY_RUN_H

#include "amazeng/client.h"
#include "amazeng/daily.h"
#include "amazeng/state_folder.h"

/* By this machine's clock. */
struct day daily_today(void);
millis daily_time_left(void);

/* Starts with the first two set, and zeros. */
struct daily_run {
    const struct state_folder *folder; /* while it is not known, no file is opened */
    bool read_only;

    /* Of the latest try, which counts for its day even if it ends after midnight. */
    struct day day;
    enum race_mode mode;
    uint32_t try_number, streak_before;

    struct daily_entry unsaved; /* what the file lacks of that day; every change tries to add it */
    bool has_warned;            /* of a file that failed */
    char share_line[DAILY_SHARE_SIZE]; /* of the last day that was finished; else empty */
};

/* What the log says of that maze. The facts are as daily_status_line() words them. */
struct daily_standing daily_run_standing(const struct daily_run *run, struct day day,
                                         enum race_mode mode);

/* For the race in the client's scene, where notices go. The finish is NULL for one given up. */
void daily_run_start_try(struct daily_run *run, struct day day, struct client *client);
void daily_run_end_try(struct daily_run *run, const struct step *finish, const char *way_to_server,
                       struct client *client);

#endif
