/* The daily log on disk. */
#ifndef AMAZENG_DAILY_FILE_H
#define AMAZENG_DAILY_FILE_H

#include "amazeng/daily.h"

enum { DAILY_FAULT_SIZE = 512 };

struct day daily_today(void);

/* A missing file is an empty log, and so is a bad one. A fault names the file, line and cause. */
bool daily_file_read(struct daily_log *log, char fault[DAILY_FAULT_SIZE]);
bool daily_file_write(const struct daily_log *log, char fault[DAILY_FAULT_SIZE]);

#endif
