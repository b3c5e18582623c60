#include "amazeng/archive.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "amazeng/print_error.h"

#define ENDING ".race"

/* The date, microseconds and a random part, which keeps apart two clients that share the folder. */
static const char NAME_FORM[] = "####-##-##T######-######-########" ENDING;

_Static_assert((int)OS_DATE_SIZE == (int)RECORD_DATE_SIZE, "the clock's date goes in the record");

/* The XDG specification says to ignore a relative path. */
static bool find_folder(char folder[OS_PATH_SIZE])
{
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");

    if (state && *state == '/')
        return file_join(state, "amazeng", folder);
    errno = ENOENT;
    return home && *home && file_join(home, ".local/state/amazeng", folder);
}

static bool load(const char *path, struct record *record, struct record_fault *fault)
{
    size_t length;
    char *text = file_read(path, RECORD_MAX_BYTES + 1, &length);
    if (!text) {
        fault->line = 0;
        text_format(fault->reason, sizeof fault->reason, "cannot read it: %s", strerror(errno));
        return false;
    }
    const bool valid = record_read((struct bytes){text, length}, record, fault);
    free(text);
    return valid;
}

bool archive_read(const char *path, struct record *record)
{
    struct record_fault fault;
    if (load(path, record, &fault))
        return true;
    if (fault.line > 0)
        print_error("%s: line %zu: %s", path, fault.line, fault.reason);
    else
        print_error("%s: %s", path, fault.reason);
    return false;
}

bool archive_load(const struct archive *archive, size_t index, struct record *record)
{
    char path[OS_PATH_SIZE];
    struct record_fault fault;
    return file_join(archive->folder, archive->names[index].text, path) &&
           load(path, record, &fault);
}

static bool list(struct archive *archive)
{
    *archive = (struct archive){0};
    return find_folder(archive->folder) &&
           file_list(archive->folder, ENDING, &archive->names, &archive->count);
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

static bool summarise(struct archive *archive)
{
    const size_t listed = archive->count;

    archive->count = 0;
    archive->summaries = calloc(listed + 1, sizeof *archive->summaries);
    if (!archive->summaries)
        return false;
    for (size_t i = 0; i < listed; i++) {
        struct record record;
        if (archive_load(archive, i, &record)) {
            insert(archive, archive->names[i], record_summary(&record));
            transcript_free(&record.race);
        }
    }
    archive->unreadable = listed - archive->count;
    summary_mark_bests(archive->summaries, archive->count);
    return true;
}

bool archive_open(struct archive *archive)
{
    return list(archive) && summarise(archive);
}

void archive_close(struct archive *archive)
{
    free(archive->names);
    free(archive->summaries);
}

static bool is_our_name(const char *name)
{
    for (size_t i = 0; i < sizeof NAME_FORM; i++)
        if (NAME_FORM[i] == '#' ? !isxdigit((unsigned char)name[i]) : name[i] != NAME_FORM[i])
            return false;
    return true;
}

/* A file goes only if it has our kind of name and is a whole record, so renaming one keeps it. */
static void clear_out(void)
{
    struct archive archive;
    if (list(&archive) && archive.count > RECORD_NEWEST_KEPT && summarise(&archive)) {
        for (size_t i = archive.count, newer = 0; i-- > 0;)
            if (is_our_name(archive.names[i].text) && ++newer > RECORD_NEWEST_KEPT &&
                !archive.summaries[i].is_best)
                file_remove(archive.folder, archive.names[i].text);
    }
    archive_close(&archive);
}

bool archive_save(const struct record *record, uint32_t microseconds)
{
    const char *time = strchr(record->date, 'T');
    char folder[OS_PATH_SIZE];
    char name[sizeof NAME_FORM];
    struct buffer text = {0};
    uint32_t random;

    system_entropy(&random, sizeof random);
    text_format(name, sizeof name, "%.13s%.2s%.2s-%06" PRIu32 "-%08" PRIx32 ENDING, record->date,
                time + strlen("T00:"), time + strlen("T00:00:"), microseconds, random);
    errno = EFBIG;
    const bool saved = record_write(record, &text) && find_folder(folder) &&
                       file_write(folder, name, buffer_bytes(&text));
    const int cause = errno;
    buffer_clear(&text);
    if (saved)
        clear_out();
    errno = cause;
    return saved;
}
