/* A date as text and back. C has no standard parser for one, and gmtime() may read files. */
#ifndef AMAZENG_TIMESTAMP_H
#define AMAZENG_TIMESTAMP_H

#include <stdbool.h>

#include "amazeng/base.h"

#define TIMESTAMP_EXAMPLE "2026-12-25T20:00:36.180Z"

enum { TIMESTAMP_SIZE = sizeof TIMESTAMP_EXAMPLE };

/* A date before 1970 or after 9999 is written as the nearest that can be read back. */
void timestamp_format(millis date, char text[TIMESTAMP_SIZE]);

/* The milliseconds may be left out. */
bool timestamp_parse(const char *text, millis *date);

#endif
