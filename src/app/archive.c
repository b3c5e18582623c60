#include "amazeng/archive.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define READING_SLICE ((millis)4) /* how long a key may wait while the records are being read */

_Static_assert((int)OS_DATE_SIZE == (int)RECORD_DATE_SIZE, "the clock's date goes in the record");
_Static_assert((int)OS_FILE_NAME_SIZE == (int)RECORD_NAME_SIZE, "any file's name fits");

static bool read_path(const char *path, struct record *record, struct stored_fault *fault)
{
    size_t length;
    char *text = file_read(path, RECORD_MAX_BYTES + 1, &length);
    if (!text)
        return stored_refuse(fault, 0, "cannot read it: %s", strerror(errno));
    const bool valid = record_read((struct bytes){text, length}, record, fault);
    free(text);
    return valid;
}

static bool find_path(const struct archive *archive, const char *name, char path[OS_PATH_SIZE])
{
    return state_folder_is_known(&archive->folder) && file_join(archive->folder.path, name, path);
}

bool archive_load(const struct archive *archive, const char *name, struct record *record,
                  struct stored_fault *fault)
{
    char path[OS_PATH_SIZE];

    *fault = (struct stored_fault){.reason = "its folder cannot be found"};
    return find_path(archive, name, path) && read_path(path, record, fault);
}

bool archive_read(const struct archive *archive, const char *path, struct record *record,
                  struct exit_report *report)
{
    char among_ours[OS_PATH_SIZE];
    struct stored_fault fault;

    if (*path && !strchr(path, '/') && !file_exists(path) && find_path(archive, path, among_ours) &&
        file_exists(among_ours))
        path = among_ours;
    if (read_path(path, record, &fault))
        return true;
    if (fault.line > 0)
        return FAIL(report, EXIT_FAILED, "%s: line %u: %s", path, fault.line, fault.reason);
    return FAIL(report, EXIT_FAILED, "%s: %s", path, fault.reason);
}

static int compare_names(const void *first, const void *second)
{
    const struct race_file *a = first;
    const struct race_file *b = second;
    return strcmp(a->name.text, b->name.text);
}

/* A file that was read before keeps its summary. */
static bool list_files(struct archive *archive)
{
    struct file_name *names;
    size_t count;

    if (!state_folder_is_known(&archive->folder) ||
        !folder_list(archive->folder.path, RECORD_ENDING, &names, &count))
        return false;
    struct race_file *files = calloc(count + 1, sizeof *files);
    for (size_t i = 0; files && i < count; i++)
        memcpy(files[i].name.text, names[i].text, sizeof names[i].text);
    free(names);
    if (!files)
        return false;

    qsort(files, count, sizeof *files, compare_names);
    for (size_t i = 0; i < archive->count; i++) {
        const struct race_file *known = &archive->files[i];
        struct race_file *listed = bsearch(known, files, count, sizeof *files, compare_names);
        if (listed)
            *listed = *known;
    }
    free(archive->files);
    archive->files = files;
    archive->count = count;
    archive->next = archive->invalid = 0;
    return true;
}

/* One that was not valid is tried again, since it may have been half copied. */
static void read_next_file(struct archive *archive)
{
    struct race_file *file = &archive->files[archive->next++];
    struct stored_fault fault;
    struct record record;

    if (!file->is_valid && archive_load(archive, file->name.text, &record, &fault)) {
        file->is_valid = true;
        file->summary = record_summary(&record);
        transcript_free(&record.race);
    }
    archive->invalid += !file->is_valid;
}

static bool is_updating(const struct archive *archive)
{
    return archive->stage == ARCHIVE_UNLISTED || archive->stage == ARCHIVE_READING;
}

static void update_until(struct archive *archive, millis deadline)
{
    while (is_updating(archive) && clock_now() < deadline) {
        if (archive->stage == ARCHIVE_UNLISTED)
            archive->stage = list_files(archive) ? ARCHIVE_READING : ARCHIVE_FAILED;
        else if (archive->next < archive->count)
            read_next_file(archive);
        else
            archive->stage =
                race_files_rank(archive->files, archive->count) ? ARCHIVE_READY : ARCHIVE_FAILED;
    }
}

bool archive_update(struct archive *archive)
{
    archive->stage = ARCHIVE_UNLISTED;
    update_until(archive, NEVER);
    return archive->stage == ARCHIVE_READY;
}

void archive_start_update(struct archive *archive)
{
    archive->stage = ARCHIVE_UNLISTED;
}

bool archive_continue_update(struct archive *archive)
{
    const bool has_work = is_updating(archive);
    update_until(archive, clock_now() + READING_SLICE);
    return has_work;
}

bool archive_load_best(struct archive *archive, const struct label *course, struct record *record)
{
    struct stored_fault fault;
    const struct race_file *best =
        archive_update(archive) ? race_files_best(archive->files, archive->count, course, NULL)
                                : NULL;
    return best && archive_load(archive, best->name.text, record, &fault);
}

void archive_status_line(const struct archive *archive, const struct rules *rules,
                         struct label *line)
{
    const struct label course = course_of(rules, RACE_DEFAULT_PACE);
    const size_t races = archive->count - archive->invalid;

    if (archive->stage != ARCHIVE_READY)
        return;
    const struct race_file *best = race_files_best(archive->files, archive->count, &course, NULL);
    if (races == 0)
        *line = (struct label){"none yet"};
    else
        *line = label_printf("%zu race%s%s%s", races, races == 1 ? "" : "s", best ? ", best " : "",
                             best ? outcome_duration(best->summary.own_ms).text : "");
}

static bool write_record(const struct archive *archive, const char *name,
                         const struct record *record, struct stored_fault *fault)
{
    struct buffer text = {0};

    bool written = record_write_checked(record, &text, fault);
    if (written && archive->max_bytes > 0 && text.length > archive->max_bytes / ARCHIVE_LEAST_FILES)
        written = stored_refuse(fault, 0, "it is too large to keep here");
    if (written && !(state_folder_is_known(&archive->folder) &&
                     file_write(archive->folder.path, name, buffer_bytes(&text))))
        written = stored_refuse(fault, 0, "%s", strerror(errno));
    buffer_clear(&text);
    return written;
}

static const struct race_file *find_file(const struct archive *archive, const char *name)
{
    for (size_t i = 0; i < archive->count; i++)
        if (strcmp(archive->files[i].name.text, name) == 0)
            return &archive->files[i];
    return NULL;
}

static size_t bytes_taken(const struct archive *archive, const struct race_file *file)
{
    const size_t size = file_size(archive->folder.path, file->name.text);
    return (size + ARCHIVE_BLOCK_BYTES - 1) / ARCHIVE_BLOCK_BYTES * ARCHIVE_BLOCK_BYTES;
}

/* Marks more files, oldest first, until the rest fit. The bests on random mazes go last. */
static void mark_excess(struct archive *archive, const struct race_file *just_saved)
{
    struct race_file *const end = archive->files + archive->count;
    size_t total = 0;

    for (const struct race_file *file = archive->files; file < end; file++)
        total += file->is_removable && file != just_saved ? 0 : bytes_taken(archive, file);
    for (int pass = 0; pass < 2; pass++) {
        for (struct race_file *file = archive->files; file < end && total > archive->max_bytes;
             file++) {
            const bool is_spared =
                pass == 0 && file->summary.is_best && !file->summary.match.chosen_seed;
            if (!file->is_removable && !is_spared && file != just_saved) {
                file->is_removable = true;
                total -= bytes_taken(archive, file);
            }
        }
    }
}

/*
 * This needs no lock: a file goes only when newer and faster ones have been seen, and all clients
 * rank alike. The race just saved stays, even if a wrong clock has made it look old.
 */
static void remove_old_files(struct archive *archive, const struct race_file *just_saved)
{
    size_t kept = 0;

    if (archive->max_bytes > 0)
        mark_excess(archive, just_saved);
    for (size_t i = 0; i < archive->count; i++) {
        const struct race_file *file = &archive->files[i];
        if (!file->is_removable || file == just_saved ||
            !file_remove(archive->folder.path, file->name.text))
            archive->files[kept++] = *file;
    }
    archive->count = kept;
    folder_remove_drafts(archive->folder.path);
}

struct save_outcome archive_save(struct archive *archive, const struct record *record,
                                 uint32_t microseconds)
{
    struct save_outcome outcome = {.is_saved = true};
    uint32_t random;

    if (!transcript_has_own_step(&record->race))
        return outcome;
    system_entropy(&random, sizeof random);
    const struct record_name name = record_name_make(record->date, microseconds, random);
    outcome.is_saved = write_record(archive, name.text, record, &outcome.fault);
    if (!archive_update(archive))
        return outcome;

    const struct summary run = record_summary(record);
    const struct label course = summary_course(&run);
    const struct race_file *saved = find_file(archive, name.text);
    const struct race_file *best = race_files_best(archive->files, archive->count, &course, saved);
    outcome.is_compared = run.own_steps > 0;
    outcome.best_before = best ? best->summary.own_ms : NEVER;
    if (saved)
        remove_old_files(archive, saved);
    return outcome;
}

void archive_free(struct archive *archive)
{
    free(archive->files);
    *archive = (struct archive){.folder = archive->folder, .max_bytes = archive->max_bytes};
}
