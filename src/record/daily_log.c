/* The daily log as text: a header, then "2026-12-25 tries=3 first=14200 best=12100 steps=71". */
#include "amazeng/daily.h"

#include <inttypes.h>
#include <string.h>

#define MAGIC "AMAZENG-DAILY"

enum field { FIELD_TRIES, FIELD_FIRST, FIELD_BEST, FIELD_STEPS, FIELDS };

static const char *const KEYS[FIELDS] = {[FIELD_TRIES] = "tries",
                                         [FIELD_FIRST] = "first",
                                         [FIELD_BEST] = "best",
                                         [FIELD_STEPS] = "steps"};

static bool write_entry(const struct daily_entry *entry, struct buffer *text)
{
    const uint32_t values[FIELDS] = {[FIELD_TRIES] = entry->tries,
                                     [FIELD_FIRST] = entry->first_ms,
                                     [FIELD_BEST] = entry->best_ms,
                                     [FIELD_STEPS] = entry->best_steps};

    bool written = stored_print(text, DAILY_LOG_MAX_BYTES, "%s", entry->day.text);
    for (enum field field = 0; written && field < FIELDS; field++)
        if (values[field] > 0)
            written =
                stored_print(text, DAILY_LOG_MAX_BYTES, " %s=%" PRIu32, KEYS[field], values[field]);
    return written && stored_print(text, DAILY_LOG_MAX_BYTES, "\n");
}

bool daily_log_write(const struct daily_log *log, struct buffer *text)
{
    bool written = stored_print(text, DAILY_LOG_MAX_BYTES, MAGIC " %d\n", DAILY_LOG_VERSION);
    for (size_t i = 0; written && i < log->count; i++)
        written = write_entry(&log->entries[i], text);
    return written;
}

/* These three give NULL, or what is wrong. */
static const char *read_header(struct bytes line)
{
    static const char *const FAULTS[] = {
        [HEADER_OK] = NULL,
        [HEADER_UTF16] = "the file is UTF-16; save it as UTF-8",
        [HEADER_OTHER_FILE] = "not a daily log: those begin with " MAGIC,
        [HEADER_NO_VERSION] = "the first line lacks the format's version",
        [HEADER_NEWER] = "the log has a newer format than this amazeng reads; upgrade it",
    };
    const char *fault = FAULTS[stored_header(&line, MAGIC, DAILY_LOG_VERSION)];
    return !fault && line.length > 0 ? "there is more after the format's version" : fault;
}

static const char *read_field(char *word, uint32_t values[FIELDS])
{
    char *equals = strchr(word, '=');
    if (equals)
        *equals = '\0';
    const size_t field = text_find(word, KEYS, FIELDS);

    if (!equals || field == FIELDS)
        return "expected tries=, first=, best= or steps=";
    if (values[field] > 0)
        return "a key is repeated";
    if (!text_number(equals + 1, UINT32_MAX, &values[field]) || values[field] == 0)
        return "a value is not a whole number above 0";
    return NULL;
}

static const char *read_entry(struct bytes line, struct daily_log *log)
{
    uint32_t values[FIELDS] = {0};
    char word[LINE_MAX_BYTES + 1];
    struct day day;

    stored_word(&line, word, sizeof word);
    if (!day_parse(word, &day))
        return "the line does not start with a date like 2026-12-25";
    if (daily_find(log, day))
        return "that date has a line already";
    while (line.length > 0) {
        stored_word(&line, word, sizeof word);
        const char *fault = read_field(word, values);
        if (fault)
            return fault;
    }
    if (values[FIELD_TRIES] == 0)
        return "tries= is missing";
    if ((values[FIELD_BEST] > 0) != (values[FIELD_STEPS] > 0) ||
        (values[FIELD_FIRST] > 0 && values[FIELD_BEST] == 0))
        return "a finished day needs both best= and steps=";
    *daily_enter(log, day) = (struct daily_entry){day, values[FIELD_TRIES], values[FIELD_FIRST],
                                                  values[FIELD_BEST], values[FIELD_STEPS]};
    return NULL;
}

/* An empty file is an empty log. */
bool daily_log_read(struct bytes text, struct daily_log *log, struct stored_fault *fault)
{
    const char *reason = NULL;
    bool in_body = false;

    log->count = 0;
    fault->line = 0;
    if (text.length > DAILY_LOG_MAX_BYTES)
        reason = "the file is larger than any daily log";
    while (!reason && text.length > 0) {
        char space[LINE_MAX_BYTES];
        const struct bytes line = stored_line(&text, space);
        fault->line++;
        if (line.length == 0)
            continue;
        reason = in_body ? read_entry(line, log) : read_header(line);
        in_body = true;
    }
    if (reason)
        log->count = 0;
    return !reason || stored_refuse(fault, fault->line, "%s", reason);
}
