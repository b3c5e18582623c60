/*
 * A server's scores file: locked and read at the start, and appended to from then on. The folder of
 * runs beside it is opened, written and closed with it.
 */
#ifndef AMAZENG_SCORES_FILE_H
#define AMAZENG_SCORES_FILE_H

#include "amazeng/exit_report.h"
#include "amazeng/net.h"
#include "amazeng/score.h"

/* How the log says that results are not reaching the file: for now, and until a restart. */
#define SCORES_FILE_FAILS "scores file cannot be written"
#define SCORES_NOT_KEPT "scores are not being kept"

/* How the log begins a line about the runs. */
#define RUNS_FOLDER "runs folder"

struct scores_file;

/* Makes the file if it is missing, and writes nothing yet. NULL on failure. */
struct scores_file *scores_file_open(const char *path, struct exit_report *report);

/*
 * The same for the port's own file in the state folder. If that file cannot be opened, the scores
 * are only in memory, and the log and the store say why. A damaged file is still a failure.
 */
struct scores_file *scores_file_open_default(uint16_t port, struct exit_report *report);

/*
 * Call this in the process that will write, before it accepts anybody. It forks the processes that
 * sync the file and write the runs, which close their copies of the listeners.
 */
void scores_file_start(struct scores_file *file, struct listeners *listeners, bool logs_path);

/* For lobby_config.store. It is valid until the file is closed. For NULL, only the date. */
struct score_store scores_file_store(struct scores_file *file);

/* The last try at writing what is unwritten. Waits for the disk, and ends those processes. */
void scores_file_finish(struct scores_file *file);

/* Writes nothing, so a parent may call it after fork(): the child keeps the lock. Takes NULL. */
void scores_file_close(struct scores_file *file);

#endif
