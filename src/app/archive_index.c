#include "archive_index.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "amazeng/state_folder.h"
#include "record_file.h"

#define RECENT_FILE "recent"
#define UP_TO_RECORDS "../../"

enum { SMALL_FOLDER = RECORD_NEWEST_KEPT + 56 }; /* entries that take no noticeable time to read */

bool index_open(struct archive_index *index)
{
    *index = (struct archive_index){0};
    return state_folder(index->records) && file_join(index->records, "index", index->folder) &&
           file_join(index->folder, "bests", index->bests);
}

/* On "bests", since file_write() takes a lock of its own on the folder that it writes in. */
static int lock_index(const struct archive_index *index, enum lock_kind kind)
{
    return folder_lock(index->bests, kind);
}

static bool read_recent(struct archive_index *index)
{
    char path[OS_PATH_SIZE];
    size_t length;
    char *text = file_join(index->folder, RECENT_FILE, path)
                     ? file_read(path, RECENT_MAX_BYTES, &length)
                     : NULL;
    const bool valid = text && recent_read((struct bytes){text, length}, &index->recent);
    free(text);
    return valid;
}

bool index_read(struct archive_index *index)
{
    if (read_recent(index))
        return true;
    index->recent = (struct recent){0};
    return !file_exists(index->records);
}

static bool is_current(struct archive_index *index)
{
    char stamp[RECENT_STAMP_SIZE];
    return read_recent(index) && folder_stamp(index->records, stamp, sizeof stamp) &&
           strcmp(stamp, index->recent.stamp) == 0;
}

static void stamp(struct archive_index *index)
{
    index->incomplete |= !folder_stamp(index->records, index->recent.stamp, RECENT_STAMP_SIZE);
}

/* If this fails, what is left is missing or has an old stamp, and so will be rebuilt. */
static void write_recent(const struct archive_index *index)
{
    struct buffer text = {0};
    if (!index->incomplete && recent_write(&index->recent, &text))
        file_write_unsynced(index->folder, RECENT_FILE, buffer_bytes(&text));
    buffer_clear(&text);
}

bool index_best(const struct archive_index *index, const struct course *course,
                struct file_name *name)
{
    char target[OS_PATH_SIZE];
    if (!file_read_link(index->bests, course->text, target))
        return false;
    const char *slash = strrchr(target, '/');
    text_format(name->text, sizeof name->text, "%s", slash ? slash + 1 : target);
    return true;
}

/* The time comes from the record itself, so a wrong index never costs a best. NEVER for none. */
static millis best_time(const struct archive_index *index, const struct summary *like,
                        struct file_name *name)
{
    const struct course course = summary_course(like);
    struct summary best;
    const bool found = index_best(index, &course, name) &&
                       record_file_summary(index->records, name->text, &best) &&
                       best.own_steps > 0 && summary_same_course(&best, like);
    return found ? best.own_ms : NEVER;
}

/*
 * A file goes only if it has our kind of name, is not among the newest, is a whole record, and is
 * no best. So renaming one keeps it.
 */
static void remove_if_spare(struct archive_index *index, const char *name)
{
    struct record_name ours;
    struct summary summary;
    struct file_name best;

    if (!record_name_parse(name, &ours) || recent_has(&index->recent, name) ||
        !record_file_summary(index->records, name, &summary))
        return;
    const bool spare =
        summary.own_steps == 0 ||
        (best_time(index, &summary, &best) <= summary.own_ms && strcmp(best.text, name) != 0);
    if (spare && file_remove(index->records, name)) {
        index->recent.races--;
        index->removed++;
    }
}

static void add_finish(struct archive_index *index, const char *name, const struct summary *summary)
{
    char target[OS_PATH_SIZE];
    struct file_name beaten;
    const millis best = best_time(index, summary, &beaten);

    if (summary->own_ms >= best)
        return;
    text_format(target, sizeof target, UP_TO_RECORDS "%s", name);
    if (!file_link(index->bests, summary_course(summary).text, target))
        index->incomplete = true;
    else if (best != NEVER)
        remove_if_spare(index, beaten.text);
}

/* Records are added oldest first. */
static void add(struct archive_index *index, const char *name, const struct summary *summary)
{
    struct record_name ours;
    struct record_name oldest;

    index->recent.races++;
    if (summary->own_steps > 0)
        add_finish(index, name, summary);
    if (record_name_parse(name, &ours) && recent_push(&index->recent, &ours, &oldest))
        remove_if_spare(index, oldest.text);
}

static bool has_record_count(const struct archive_index *index, size_t expected)
{
    struct file_name *names;
    size_t count;
    const bool listed = folder_list(index->records, RECORD_ENDING, &names, &count);
    free(names);
    return listed && count == expected;
}

/* The caller holds the lock. */
static void rebuild(struct archive_index *index)
{
    struct file_name *names;
    struct summary summary;
    size_t count;

    if ((!file_remove(index->folder, RECENT_FILE) && errno != ENOENT) ||
        !folder_list(index->records, RECORD_ENDING, &names, &count))
        return;
    folder_remove_all(index->bests, "");
    file_remove_drafts(index->folder);
    const bool has_no_drafts = file_remove_drafts(index->records);
    index->recent = (struct recent){0};
    index->removed = 0;
    for (size_t i = 0; i < count; i++)
        if (record_file_summary(index->records, names[i].text, &summary))
            add(index, names[i].text, &summary);
    free(names);

    /* If files came or went meanwhile, or were being written, it is rebuilt again next time. */
    stamp(index);
    if (!has_no_drafts || !has_record_count(index, count - index->removed))
        text_format(index->recent.stamp, RECENT_STAMP_SIZE, "-");
    write_recent(index);
}

/* A rebuild that was asked for, unless another process does it first. */
struct job {
    struct archive_index *index;
    const char *saved; /* a record that it must come to list, or NULL */
};

static bool run_job(const struct job *job, enum lock_kind kind)
{
    const int lock = lock_index(job->index, kind);
    if (lock >= 0 &&
        (!is_current(job->index) || (job->saved && !recent_has(&job->index->recent, job->saved))))
        rebuild(job->index);
    folder_unlock(lock);
    return lock >= 0;
}

static void run_job_when_free(const void *job)
{
    run_job(job, LOCK_ALONE);
}

static void start_job(const struct job *job)
{
    if (folder_has_more_than(job->index->records, SMALL_FOLDER) ||
        !run_job(job, LOCK_ALONE_IF_FREE))
        background_run(run_job_when_free, job);
}

void index_refresh(struct archive_index *index)
{
    if (is_current(index) || !file_exists(index->records) || !folder_make(index->bests))
        return;
    const int lock = lock_index(index, LOCK_ALONE_IF_FREE);
    folder_unlock(lock);
    if (lock >= 0) /* else another process is at it */
        start_job(&(struct job){index, NULL});
}

bool index_save(struct archive_index *index, const struct record_name *name, struct bytes text,
                const struct summary *summary)
{
    const int lock = lock_index(index, LOCK_ALONE_IF_FREE);
    const bool current = lock >= 0 && is_current(index);
    const bool saved = file_write(index->records, name->text, text);

    if (saved && current) {
        add(index, name->text, summary);
        stamp(index);
        write_recent(index);
    }
    folder_unlock(lock);
    if (saved && !current && folder_make(index->bests))
        start_job(&(struct job){index, name->text});
    return saved;
}
