#include "record_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "amazeng/os.h"

bool record_file_read(const char *path, struct record *record, struct record_fault *fault)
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

bool record_file_load(const char *folder, const char *name, struct record *record)
{
    char path[OS_PATH_SIZE];
    struct record_fault fault;
    return file_join(folder, name, path) && record_file_read(path, record, &fault);
}

bool record_file_summary(const char *folder, const char *name, struct summary *summary)
{
    struct record record;
    if (!record_file_load(folder, name, &record))
        return false;
    *summary = record_summary(&record);
    transcript_free(&record.race);
    return true;
}
