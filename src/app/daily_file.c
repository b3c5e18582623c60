#include "amazeng/daily_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "amazeng/state_folder.h"

#define FILE_NAME "daily"

struct day daily_today(void)
{
    struct day today = {"1970-01-01"}; /* for a clock that is beyond the calendar */
    char date[OS_DATE_SIZE] = "";

    clock_date(date);
    date[sizeof today.text - 1] = '\0';
    day_parse(date, &today);
    return today;
}

/* The cause goes first, because a long path may be cut off. */
static bool fail(char fault[DAILY_FAULT_SIZE], size_t line, const char *reason)
{
    char path[OS_PATH_SIZE] = FILE_NAME;
    char shown[OS_PATH_SIZE];

    state_path(FILE_NAME, path);
    text_clean(shown, sizeof shown, path);
    if (line > 0)
        text_format(fault, DAILY_FAULT_SIZE, "%s, at line %zu of %s", reason, line, shown);
    else
        text_format(fault, DAILY_FAULT_SIZE, "%s: %s", reason, shown);
    return false;
}

bool daily_file_read(struct daily_log *log, char fault[DAILY_FAULT_SIZE])
{
    struct record_fault found;
    size_t length;
    char *text = state_read(FILE_NAME, DAILY_LOG_MAX_BYTES + 1, &length);

    log->count = 0;
    if (!text)
        return errno == ENOENT || fail(fault, 0, strerror(errno));
    const bool valid = daily_log_read((struct bytes){text, length}, log, &found);
    free(text);
    return valid || fail(fault, found.line, found.reason);
}

bool daily_file_write(const struct daily_log *log, char fault[DAILY_FAULT_SIZE])
{
    struct buffer text = {0};
    const bool written =
        (daily_log_write(log, &text) && state_write(FILE_NAME, buffer_bytes(&text))) ||
        fail(fault, 0, strerror(errno));
    buffer_clear(&text);
    return written;
}
