/* The file of serve --scores: locked and read at the start, and appended to from then on. */
#ifndef AMAZENG_SCORES_FILE_H
#define AMAZENG_SCORES_FILE_H

#include "amazeng/exit_report.h"
#include "amazeng/score.h"

/* How the log says that results are not reaching the file. */
#define SCORES_FILE_FAILS "scores file cannot be written"

struct scores_file;

/* Makes the file if it is missing, and writes nothing yet. NULL on failure. */
struct scores_file *scores_file_open(const char *path, struct exit_report *report);

/* For lobby_config.store. It is valid until the file is closed. For NULL, only the date. */
struct score_store scores_file_store(struct scores_file *file);

/* The last try at writing what is unwritten. Waits until the disk has it. */
void scores_file_finish(struct scores_file *file);

/* Writes nothing, so a parent may call it after fork(): the child keeps the lock. Takes NULL. */
void scores_file_close(struct scores_file *file);

#endif
