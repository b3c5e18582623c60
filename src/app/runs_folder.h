/* The folder beside a scores file, in which each of the server's runs is a record. */
#ifndef APP_RUNS_FOLDER_H
#define APP_RUNS_FOLDER_H

#include "amazeng/net.h"
#include "amazeng/runs.h"

struct runs_folder;

/*
 * Adds the stored runs, and from then on follows their changes. It writes and logs nothing yet.
 * NULL without memory.
 */
struct runs_folder *runs_folder_open(const char *scores_path, struct runs *runs);

/* Starts the process that writes the folder. See child_start(). */
void runs_folder_start(struct runs_folder *folder, int locked_fd, struct listeners *listeners);

/* Logs any files that were skipped, and passes the changes on. False if some have to wait. */
bool runs_folder_flush(struct runs_folder *folder);

/* Waits until every change has been written. */
void runs_folder_finish(struct runs_folder *folder);

/* Writes nothing. Takes NULL. */
void runs_folder_close(struct runs_folder *folder);

#endif
