/* The file's form: its first line, the order of the rest, and the wear that mail puts on text. */
#include "amazeng/record.h"

#include <string.h>

#include "audit.h"

#define MAGIC "AMAZENG-RACE"
#define NO_BREAK_SPACE "\xc2\xa0"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static bool write_message(struct buffer *text, const struct message *message)
{
    char space[LINE_MAX_BYTES];
    return buffer_append(text, message_format(message, space), RECORD_MAX_BYTES);
}

bool record_write(const struct record *record, struct buffer *text)
{
    const struct transcript *race = &record->race;
    char first[LINE_MAX_BYTES];

    text_format(first, sizeof first, MAGIC " %d %s\n", RECORD_VERSION, record->date);
    bool fits = !race->incomplete &&
                buffer_append(text, (struct bytes){first, strlen(first)}, RECORD_MAX_BYTES) &&
                write_message(text, &(struct message){.verb = VERB_MATCH, .match = race->match}) &&
                write_message(text, &(struct message){.verb = VERB_GO, .go = race->go});
    for (size_t i = 0; fits && i < race->count; i++)
        fits = write_message(text, &(struct message){.verb = VERB_AT, .step = race->steps[i]});
    return fits &&
           write_message(text, &(struct message){.verb = VERB_RESULT, .result = race->result});
}

enum part { PART_FIRST_LINE, PART_MATCH, PART_GO, PART_STEPS, PART_END };

struct reading {
    enum part expected;
    struct record *record;
    struct audit audit;
    struct err err;
};

static bool skip(struct bytes *text, const char *prefix)
{
    const size_t length = strlen(prefix);
    const bool found = text->length >= length && memcmp(text->data, prefix, length) == 0;
    if (found)
        *text = (struct bytes){text->data + length, text->length - length};
    return found;
}

/*
 * Ends at LF, CRLF or a lone CR. Gives its words with one space between, whatever blanks mail has
 * put there. A line that is too long for the space fills it, which the parser then refuses.
 */
static struct bytes next_line(struct bytes *text, char space[LINE_MAX_BYTES])
{
    size_t length = 0;
    bool gap = false;

    while (text->length > 0 && !skip(text, "\r\n") && !skip(text, "\n") && !skip(text, "\r")) {
        if (skip(text, " ") || skip(text, "\t") || skip(text, NO_BREAK_SPACE) ||
            skip(text, BYTE_ORDER_MARK)) {
            gap = length > 0;
            continue;
        }
        if (gap && length < LINE_MAX_BYTES)
            space[length++] = ' ';
        if (length < LINE_MAX_BYTES)
            space[length++] = *text->data;
        *text = (struct bytes){text->data + 1, text->length - 1};
        gap = false;
    }
    return (struct bytes){space, length};
}

static void next_word(struct bytes *line, char *word, size_t size)
{
    size_t length = 0;
    for (; line->length > 0 && !skip(line, " "); line->data++, line->length--)
        if (length + 1 < size)
            word[length++] = *line->data;
    word[length] = '\0';
}

static bool read_date(const char *word, char date[RECORD_DATE_SIZE])
{
    static const char FORM[RECORD_DATE_SIZE] = "9999-19-39T29:59:69Z"; /* each digit at its most */
    for (size_t i = 0; i < sizeof FORM; i++) {
        const bool digit = FORM[i] >= '0' && FORM[i] <= '9';
        if (digit ? word[i] < '0' || word[i] > FORM[i] : text_lower(word[i]) != text_lower(FORM[i]))
            return false;
        date[i] = (char)(digit ? word[i] : FORM[i]);
    }
    return true;
}

static const char *read_first_line(struct bytes line, struct record *record)
{
    char word[2 * RECORD_DATE_SIZE] = "";
    uint32_t version = 0;

    if (skip(&line, "\xff\xfe") || skip(&line, "\xfe\xff"))
        return "the file is UTF-16; save it as UTF-8";
    next_word(&line, word, sizeof word);
    if (!text_equal_nocase(word, MAGIC))
        return "not a race record: those begin with " MAGIC;
    next_word(&line, word, sizeof word);
    if (!text_number(word, UINT32_MAX, &version) || version == 0)
        return "the first line lacks the format's version";
    if (version > RECORD_VERSION)
        return "the record has a newer format than this amazeng reads; upgrade it";
    next_word(&line, word, sizeof word);
    return read_date(word, record->date) ? NULL : "the date is not like 2026-12-25T10:00:00Z";
}

static const char *read_message(struct reading *reading, const struct message *message)
{
    static const char *const OUT_OF_TURN[] = {
        [PART_MATCH] = "expected MATCH",
        [PART_GO] = "expected GO",
        [PART_STEPS] = "expected AT or RESULT",
        [PART_END] = "there is more after the RESULT",
    };
    struct transcript *race = &reading->record->race;

    if (reading->expected == PART_MATCH && message->verb == VERB_MATCH) {
        reading->expected = PART_GO;
        race->match = message->match;
        return NULL;
    }
    if (reading->expected == PART_GO && message->verb == VERB_GO) {
        reading->expected = PART_STEPS;
        race->go = message->go;
        return audit_start(&reading->audit, race);
    }
    if (reading->expected == PART_STEPS && message->verb == VERB_AT) {
        transcript_add(race, &message->step);
        return race->incomplete ? "there are too many steps"
                                : audit_step(&reading->audit, &message->step);
    }
    if (reading->expected == PART_STEPS && message->verb == VERB_RESULT) {
        reading->expected = PART_END;
        race->result = message->result;
        return audit_result(&reading->audit, race);
    }
    return OUT_OF_TURN[reading->expected];
}

static const char *read_line(struct reading *reading, struct bytes line)
{
    struct message message;
    if (reading->expected == PART_FIRST_LINE) {
        reading->expected = PART_MATCH;
        return read_first_line(line, reading->record);
    }
    if (message_parse(line, FROM_SERVER, &message, &reading->err) == PARSE_BAD)
        return reading->err.text;
    return read_message(reading, &message);
}

bool record_read(struct bytes text, struct record *record, struct record_fault *fault)
{
    struct reading reading = {.record = record};
    const char *reason = NULL;
    bool stops_in_line = false;

    *record = (struct record){0};
    fault->line = 0;
    if (text.length > RECORD_MAX_BYTES)
        reason = "the file is over " QUOTE(RECORD_MAX_MIB) " MiB, which no race record is";
    while (!reason && text.length > 0) {
        char space[LINE_MAX_BYTES];
        const struct bytes line = next_line(&text, space);
        fault->line++;
        stops_in_line = text.length == 0 && reading.expected > PART_FIRST_LINE &&
                        reading.expected < PART_END && text.data[-1] != '\n';
        if (line.length > 0)
            reason = read_line(&reading, line);
    }

    if (reason)
        text_format(fault->reason, sizeof fault->reason, "%s%s",
                    stops_in_line ? "the record seems cut off: " : "", reason);
    else if (reading.expected == PART_FIRST_LINE)
        *fault = (struct record_fault){.reason = "the file is empty"};
    else if (reading.expected != PART_END)
        text_format(fault->reason, sizeof fault->reason, "the record is cut off before its RESULT");

    const bool whole = !reason && reading.expected == PART_END;
    if (!whole)
        transcript_free(&record->race);
    audit_free(&reading.audit);
    return whole;
}
