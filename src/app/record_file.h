/* Reading one record from disk. */
#ifndef APP_RECORD_FILE_H
#define APP_RECORD_FILE_H

#include "amazeng/record.h"

/* After a fault there is nothing to free. */
bool record_file_read(const char *path, struct record *record, struct record_fault *fault);

/* These two give no reason for a failure. */
bool record_file_load(const char *folder, const char *name, struct record *record);
bool record_file_summary(const char *folder, const char *name, struct summary *summary);

#endif
