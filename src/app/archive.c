#include "amazeng/archive.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "amazeng/state_folder.h"
#include "archive_index.h"
#include "record_file.h"

_Static_assert((int)OS_DATE_SIZE == (int)RECORD_DATE_SIZE, "the clock's date goes in the record");

void archive_refresh(void)
{
    struct archive_index index;
    if (index_open(&index))
        index_refresh(&index);
}

static bool save_text(const struct record *record, uint32_t microseconds, struct bytes text)
{
    const struct summary summary = record_summary(record);
    struct archive_index index;
    uint32_t random;

    system_entropy(&random, sizeof random);
    const struct record_name name = record_name_make(record->date, microseconds, random);
    return index_open(&index) && index_save(&index, &name, text, &summary);
}

bool archive_save(const struct record *record, uint32_t microseconds, struct record_fault *fault)
{
    struct buffer text = {0};

    if (!transcript_has_own_step(&record->race))
        return true;
    bool saved = record_write_checked(record, &text, fault);
    if (saved && !save_text(record, microseconds, buffer_bytes(&text))) {
        fault->line = 0;
        text_format(fault->reason, sizeof fault->reason, "%s", strerror(errno));
        saved = false;
    }
    buffer_clear(&text);
    return saved;
}

bool archive_count(uint32_t *races)
{
    struct archive_index index;
    const bool known = index_open(&index) && index_read(&index);
    *races = index.recent.races;
    return known;
}

enum best_lookup archive_best(const struct course *course, struct record *record)
{
    struct archive_index index;
    struct file_name name;

    if (!index_open(&index) || !index_read(&index))
        return BEST_UNKNOWN;
    if (!index_best(&index, course, &name))
        return BEST_NONE;
    if (!record_file_load(index.records, name.text, record))
        return BEST_UNKNOWN;

    const struct summary summary = record_summary(record);
    if (summary.own_steps > 0 && strcmp(summary_course(&summary).text, course->text) == 0)
        return BEST_FOUND;
    transcript_free(&record->race); /* the file has been written over */
    return BEST_UNKNOWN;
}

bool archive_is_best(const char *name, const struct summary *summary)
{
    const struct course course = summary_course(summary);
    struct archive_index index;
    struct file_name best;
    return index_open(&index) && index_best(&index, &course, &best) && strcmp(best.text, name) == 0;
}

bool archive_read(const char *path, struct record *record, struct exit_report *report)
{
    char folder[OS_PATH_SIZE];
    char among_ours[OS_PATH_SIZE];
    struct record_fault fault;

    if (*path && !strchr(path, '/') && !file_exists(path) && state_folder(folder) &&
        file_join(folder, path, among_ours) && file_exists(among_ours))
        path = among_ours;
    if (record_file_read(path, record, &fault))
        return true;
    if (fault.line > 0)
        return FAIL(report, EXIT_FAILED, "%s: line %zu: %s", path, fault.line, fault.reason);
    return FAIL(report, EXIT_FAILED, "%s: %s", path, fault.reason);
}

bool archive_load_named(const char *name, struct record *record, struct record_fault *fault)
{
    char folder[OS_PATH_SIZE];
    char path[OS_PATH_SIZE];

    *fault = (struct record_fault){.reason = "its folder cannot be found"};
    return state_folder(folder) && file_join(folder, name, path) &&
           record_file_read(path, record, fault);
}

static int compare_names(const void *first, const void *second)
{
    const struct file_name *a = first;
    const struct file_name *b = second;
    struct record_name ours;
    const bool a_is_ours = record_name_parse(a->text, &ours);

    if (a_is_ours != record_name_parse(b->text, &ours))
        return a_is_ours ? -1 : 1;
    return a_is_ours ? strcmp(b->text, a->text) : strcmp(a->text, b->text);
}

bool archive_names(struct file_name **names, size_t *count)
{
    char folder[OS_PATH_SIZE];

    if (!state_folder(folder) || !folder_list(folder, RECORD_ENDING, names, count))
        return false;
    if (*count > 0)
        qsort(*names, *count, sizeof **names, compare_names);
    return true;
}

bool archive_load(const struct archive *archive, size_t index, struct record *record)
{
    return record_file_load(archive->folder, archive->names[index].text, record);
}

/* By date, for files that were renamed. Ours come in order of name, which is finer, and keep it. */
static void insert(struct archive *archive, struct file_name name, struct summary summary)
{
    size_t place = archive->count++;
    for (; place > 0 && strcmp(archive->summaries[place - 1].date, summary.date) > 0; place--) {
        archive->names[place] = archive->names[place - 1];
        archive->summaries[place] = archive->summaries[place - 1];
    }
    archive->names[place] = name;
    archive->summaries[place] = summary;
}

bool archive_open(struct archive *archive)
{
    struct summary summary;
    size_t listed;

    *archive = (struct archive){0};
    if (!state_folder(archive->folder) ||
        !folder_list(archive->folder, RECORD_ENDING, &archive->names, &listed))
        return false;
    archive->summaries = calloc(listed + 1, sizeof *archive->summaries);
    if (!archive->summaries)
        return false;
    for (size_t i = 0; i < listed; i++)
        if (record_file_summary(archive->folder, archive->names[i].text, &summary))
            insert(archive, archive->names[i], summary);
    archive->unreadable = listed - archive->count;
    return summary_mark_bests(archive->summaries, archive->count);
}

void archive_close(struct archive *archive)
{
    free(archive->names);
    free(archive->summaries);
}
