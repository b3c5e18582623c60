#include "amazeng/daily_run.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

_Static_assert((int)DAILY_SHARE_SIZE <= (int)REMARK_SIZE, "the line to paste is a remark");

enum { FAULT_SIZE = 512 };

struct day daily_today(void)
{
    return day_at(clock_since_1970());
}

millis daily_time_left(void)
{
    return DAY - clock_since_1970() % DAY;
}

struct log_file {
    const struct state_folder *folder;
    const char *name;
    char fault[FAULT_SIZE];
};

static struct log_file file_of(const struct daily_run *run, enum race_mode mode)
{
    return (struct log_file){run->folder, .name = mode == MODE_GLIDE ? "daily-glide" : "daily"};
}

/* The cause goes first, because a long path may be cut off. */
static bool fail(struct log_file *file, size_t line, const char *reason)
{
    char path[OS_PATH_SIZE];
    char shown[OS_PATH_SIZE];

    text_clean(shown, sizeof shown, state_path(file->folder, file->name, path) ? path : file->name);
    if (line > 0)
        text_format(file->fault, FAULT_SIZE, "%s, at line %zu of %s", reason, line, shown);
    else
        text_format(file->fault, FAULT_SIZE, "%s: %s", reason, shown);
    return false;
}

/* A missing file is an empty log, and so is a bad one. */
static bool read_log(struct log_file *file, struct daily_log *log)
{
    struct stored_fault found;
    size_t length;
    char *text = state_read(file->folder, file->name, DAILY_LOG_MAX_BYTES + 1, &length);

    log->count = 0;
    if (!text)
        return errno == ENOENT || !state_folder_is_known(file->folder) ||
               fail(file, 0, strerror(errno));
    const bool valid = daily_log_read((struct bytes){text, length}, log, &found);
    free(text);
    return valid || fail(file, found.line, found.reason);
}

static bool write_log(struct log_file *file, const struct daily_log *log)
{
    struct buffer text = {0};
    const bool written = (daily_log_write(log, &text) &&
                          state_write(file->folder, file->name, buffer_bytes(&text))) ||
                         fail(file, 0, strerror(errno));
    buffer_clear(&text);
    return written;
}

/*
 * Adds what is unsaved to the file, and gives the whole log. The lock is for a player who also
 * plays in another terminal. A file that cannot be read is never written over.
 */
static void save(struct daily_run *run, struct daily_log *log, struct client *client)
{
    struct log_file file = file_of(run, run->mode);
    const bool writes = !daily_entry_is_empty(&run->unsaved) && !run->read_only &&
                        (state_folder_is_known(run->folder) || !client->config->guest);
    const int lock =
        writes && state_folder_is_known(run->folder) ? folder_lock(run->folder->path) : -1;
    const bool readable = read_log(&file, log);

    daily_add(log, &run->unsaved);
    if (!writes)
        return;
    const bool saved = readable && write_log(&file, log);
    if (lock >= 0)
        close(lock);

    if (saved)
        run->unsaved = (struct daily_entry){.day = run->day};
    else if (!run->has_warned)
        client_notify(client, "Streak not saved: %s", file.fault);
    run->has_warned = !saved;
}

struct daily_standing daily_run_standing(const struct daily_run *run, struct day day,
                                         enum race_mode mode)
{
    struct log_file file = file_of(run, mode);
    static struct daily_log log; /* too large for a small stack */
    const bool readable = read_log(&file, &log);

    if (mode == run->mode)
        daily_add(&log, &run->unsaved);

    const struct daily_entry *entry = daily_find(&log, day);
    struct daily_standing standing = {{"the streak cannot be read"},
                                      .has_seen = entry != NULL,
                                      .best_ms = entry ? entry->best_ms : 0};
    if (readable)
        standing.facts = daily_status_line(&log, day);
    return standing;
}

void daily_run_start_try(struct daily_run *run, struct day day, struct client *client)
{
    const enum race_mode mode = client->scene.match.rules.mode;
    static struct daily_log log; /* too large for a small stack */

    if (mode != run->mode || strcmp(day.text, run->day.text) != 0) {
        if (!daily_entry_is_empty(&run->unsaved))
            save(run, &log, client); /* the last chance for the maze before */
        run->unsaved = (struct daily_entry){.day = day};
    }
    run->day = day;
    run->mode = mode;
    daily_start_try(&run->unsaved);
    save(run, &log, client);
    run->try_number = daily_enter(&log, day)->tries;
    run->streak_before = daily_streak(&log, day);
}

void daily_run_end_try(struct daily_run *run, const struct step *finish, const char *way_to_server,
                       struct client *client)
{
    static struct daily_log log; /* too large for a small stack */

    if (finish)
        daily_finish_try(&run->unsaved, run->try_number, finish);
    save(run, &log, client);
    if (daily_share_line(&log, run->day, run->mode, way_to_server, run->share_line))
        memcpy(client->scene.remarks.daily, run->share_line, sizeof run->share_line);

    const uint32_t streak = daily_streak(&log, run->day);
    if (finish && streak > run->streak_before && streak > 1 && !client->notice.text[0])
        client_notify(client, "That makes a %" PRIu32 "-day streak.", streak);
}
