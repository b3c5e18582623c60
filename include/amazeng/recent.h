/* The names of saved races, and the small file that lists the newest, so that no save reads all. */
#ifndef AMAZENG_RECENT_H
#define AMAZENG_RECENT_H

#include "amazeng/record.h"

#define RECORD_ENDING ".race"

/* The date, microseconds and a random part, which keeps apart two clients that share a folder. */
#define RECORD_NAME_FORM "####-##-##T######-######-########" RECORD_ENDING

enum {
    RECENT_VERSION = 1,
    RECENT_STAMP_SIZE = 32,
    RECENT_MAX_BYTES = LINE_MAX_BYTES + RECORD_NEWEST_KEPT * sizeof RECORD_NAME_FORM,
};

/* A name that the game gave. Such names sort by time. */
struct record_name {
    char text[sizeof RECORD_NAME_FORM];
};

struct record_name record_name_make(const char date[RECORD_DATE_SIZE], uint32_t microseconds,
                                    uint32_t random);

/* False for any name that a person chose. */
bool record_name_parse(const char *text, struct record_name *name);

/* Starts as zeros. */
struct recent {
    uint32_t races;                /* in the whole folder */
    char stamp[RECENT_STAMP_SIZE]; /* one word: when the folder was last seen to change */
    size_t count;
    struct record_name names[RECORD_NEWEST_KEPT]; /* oldest first */
};

bool recent_has(const struct recent *recent, const char *name);

/* True if that pushed the oldest name out. */
bool recent_push(struct recent *recent, const struct record_name *name, struct record_name *oldest);

/* False without memory. The caller clears the buffer. */
bool recent_write(const struct recent *recent, struct buffer *text);

/* It needs no message for a fault, because the file is then made again from the records. */
bool recent_read(struct bytes text, struct recent *recent);

#endif
