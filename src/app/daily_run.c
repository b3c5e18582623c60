#include "amazeng/daily_run.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

_Static_assert((int)DAILY_LINE_SIZE <= (int)REMARK_SIZE, "the line to paste is a remark");

#define FILE_NAME "daily"

enum { FAULT_SIZE = 512 };

struct day daily_today(void)
{
    struct day today = {"1970-01-01"}; /* if the clock gives no valid date */
    char date[OS_DATE_SIZE] = "";

    clock_date(date);
    date[sizeof today.text - 1] = '\0';
    day_parse(date, &today);
    return today;
}

/* The cause goes first, because a long path may be cut off. */
static bool fail(const struct state_folder *folder, char fault[FAULT_SIZE], size_t line,
                 const char *reason)
{
    char path[OS_PATH_SIZE] = FILE_NAME;
    char shown[OS_PATH_SIZE];

    state_path(folder, FILE_NAME, path);
    text_clean(shown, sizeof shown, path);
    if (line > 0)
        text_format(fault, FAULT_SIZE, "%s, at line %zu of %s", reason, line, shown);
    else
        text_format(fault, FAULT_SIZE, "%s: %s", reason, shown);
    return false;
}

/* A missing file is an empty log, and so is a bad one. */
static bool read_log(const struct state_folder *folder, struct daily_log *log,
                     char fault[FAULT_SIZE])
{
    struct record_fault found;
    size_t length;
    char *text = state_read(folder, FILE_NAME, DAILY_LOG_MAX_BYTES + 1, &length);

    log->count = 0;
    if (!text)
        return errno == ENOENT || fail(folder, fault, 0, strerror(errno));
    const bool valid = daily_log_read((struct bytes){text, length}, log, &found);
    free(text);
    return valid || fail(folder, fault, found.line, found.reason);
}

static bool write_log(const struct state_folder *folder, const struct daily_log *log,
                      char fault[FAULT_SIZE])
{
    struct buffer text = {0};
    const bool written =
        (daily_log_write(log, &text) && state_write(folder, FILE_NAME, buffer_bytes(&text))) ||
        fail(folder, fault, 0, strerror(errno));
    buffer_clear(&text);
    return written;
}

void daily_describe(const struct state_folder *folder, struct day today, char line[DAILY_LINE_SIZE])
{
    char fault[FAULT_SIZE];
    struct daily_log log;

    if (read_log(folder, &log, fault))
        daily_status_line(&log, today, line);
    else
        text_format(line, DAILY_LINE_SIZE, "the streak cannot be read");
}

bool daily_run_follow_calendar(struct daily_run *run)
{
    const struct day today = run->today();
    if (strcmp(today.text, run->day.text) == 0)
        return false;
    run->day = today;
    run->has_changed_day = true;
    return true;
}

/* A file that cannot be read is never written over. */
static void stop_saving(struct daily_run *run, const char *fault, struct client *client)
{
    if (!run->in_memory)
        client_notify(client, "Streak not saved: %s", fault);
    run->in_memory = true;
}

/* Read again before each change, since the player may also be playing in another terminal. */
static void load(struct daily_run *run, struct client *client)
{
    char fault[FAULT_SIZE];
    if (!(run->in_memory && run->has_log) && !read_log(run->folder, &run->log, fault))
        stop_saving(run, fault, client);
    run->has_log = true;
}

static void store(struct daily_run *run, struct client *client)
{
    char fault[FAULT_SIZE];
    if (!run->in_memory && !write_log(run->folder, &run->log, fault))
        stop_saving(run, fault, client);
}

void daily_run_start_try(struct daily_run *run, struct client *client)
{
    load(run, client);
    run->try_number = daily_start_try(&run->log, run->day);
    store(run, client);
}

void daily_run_end_try(struct daily_run *run, const struct step *finish, struct client *client)
{
    const uint32_t streak_before = daily_streak(&run->log, run->day);

    if (finish) {
        load(run, client);
        daily_finish_try(&run->log, run->day, run->try_number, finish);
        store(run, client);
    }
    if (daily_share_line(&run->log, run->day, run->share_line))
        memcpy(client->scene.remarks.daily, run->share_line, sizeof run->share_line);

    const uint32_t streak = daily_streak(&run->log, run->day);
    if (streak > streak_before && streak > 1 && !client->notice.text[0])
        client_notify(client, "That makes %" PRIu32 " days in a row.", streak);
}
