/* A UTC date as text, and back. */
#ifndef AMAZENG_TIMESTAMP_H
#define AMAZENG_TIMESTAMP_H

#include "amazeng/text.h"

#define TIMESTAMP_EXAMPLE "2026-12-25T20:00:36.180Z"

enum { DAY_SIZE = sizeof "2026-12-25" };

/* A UTC date such as "2026-12-25". */
struct day {
    char text[DAY_SIZE];
};

/* A date before 1970 or after 9999 is written as the nearest that can be read back. */
struct label timestamp_format(millis date);

/* The milliseconds may be left out. */
bool timestamp_parse(const char *text, millis *date);

struct day day_at(millis date);

/* False for a day that the calendar does not have. */
bool day_parse(const char *text, struct day *day);

/* Counted from 1970, so that a date's is date / DAY. */
int day_number(struct day day);

#endif
