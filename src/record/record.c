/* Writing a record, reading one, and turning its steps into a ghost to race against. */
#include "amazeng/record.h"

#include <stdlib.h>
#include <string.h>

#include "amazeng/timestamp.h"
#include "audit.h"

#define MAGIC "AMAZENG-RACE"

_Static_assert(sizeof "AT 0 99 99 4294967295 4294967295 sync=1" * TRANSCRIPT_MAX_STEPS +
                       (size_t)4 * LINE_MAX_BYTES <=
                   RECORD_MAX_BYTES,
               "every transcript fits in a record");

static bool write_message(struct buffer *text, const struct message *message)
{
    char space[LINE_MAX_BYTES];
    return buffer_append(text, message_format(message, space), RECORD_MAX_BYTES);
}

bool record_write(const struct record *record, struct buffer *text)
{
    const struct transcript *race = &record->race;

    bool written =
        !race->out_of_memory &&
        stored_print(text, RECORD_MAX_BYTES, MAGIC " %d %s\n", RECORD_VERSION, record->date) &&
        write_message(text, &(struct message){.verb = VERB_MATCH, .match = race->match}) &&
        write_message(text, &(struct message){.verb = VERB_GO, .go = race->go});
    for (size_t i = 0; written && i < race->count; i++)
        written = write_message(text, &(struct message){.verb = VERB_AT, .step = race->steps[i]});
    return written &&
           write_message(text, &(struct message){.verb = VERB_RESULT, .result = race->result});
}

enum part { PART_FIRST_LINE, PART_MATCH, PART_GO, PART_STEPS, PART_END };

struct reading {
    enum part expected;
    struct record *record;
    struct audit audit;
    struct err err;
};

static const char *read_first_line(struct bytes line, struct record *record)
{
    static const char *const FAULTS[] = {
        [HEADER_UTF16] = "the file is UTF-16; save it as UTF-8",
        [HEADER_OTHER_FILE] = "not a race record: those begin with " MAGIC,
        [HEADER_NO_VERSION] = "the first line lacks the format's version",
        [HEADER_NEWER] = "the record has a newer format than this amazeng reads; upgrade it",
    };
    char word[2 * RECORD_DATE_SIZE] = "";
    millis date;

    const enum stored_header header = stored_header(&line, MAGIC, RECORD_VERSION);
    if (header != HEADER_OK)
        return FAULTS[header];
    stored_word(&line, word, sizeof word);
    if (strlen(word) != RECORD_DATE_SIZE - 1 || !timestamp_parse(word, &date))
        return "the date is not a real one like 2026-12-25T10:00:00Z";
    text_format(record->date, sizeof record->date, "%.10sT%.8sZ", word, word + RECORD_DAY_SIZE);
    return NULL;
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
        if (race->count == TRANSCRIPT_MAX_STEPS)
            return "there are too many steps";
        transcript_append(race, &message->step);
        return race->out_of_memory ? "out of memory" : audit_step(&reading->audit, &message->step);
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

bool record_read(struct bytes text, struct record *record, struct stored_fault *fault)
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
        const struct bytes line = stored_line(&text, space);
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
        *fault = (struct stored_fault){.reason = "the file is empty"};
    else if (reading.expected != PART_END)
        text_format(fault->reason, sizeof fault->reason, "the record is cut off before its RESULT");

    const bool whole = !reason && reading.expected == PART_END;
    if (!whole)
        transcript_free(&record->race);
    audit_free(&reading.audit);
    return whole;
}

bool record_write_checked(const struct record *record, struct buffer *text,
                          struct stored_fault *fault)
{
    struct record again;

    if (!record_write(record, text))
        return stored_refuse(fault, 0, "out of memory");
    const bool opens = record_read(buffer_bytes(text), &again, fault);
    transcript_free(&again.race);
    return opens;
}

static enum direction dir_between(const struct step *from, const struct step *to)
{
    if (to->x != from->x)
        return to->x > from->x ? DIR_RIGHT : DIR_LEFT;
    return to->y > from->y ? DIR_DOWN : DIR_UP;
}

const char *record_ghost(const struct transcript *race, enum seat seat, struct walk *walk)
{
    if (seat == SEAT_NONE)
        return "that race has no winner";
    const struct step *finish = transcript_finish(race, seat);
    if (!finish)
        return "its winner did not reach the exit";

    size_t on_record = 0;
    for (size_t i = 0; i < race->count; i++)
        on_record += race->steps[i].seat == seat && !race->steps[i].sync;
    if (on_record == 0 || on_record != finish->count)
        return "some of its steps were missed, and are not on record";

    *walk = (struct walk){.steps = calloc(on_record, sizeof *walk->steps)};
    if (!walk->steps)
        return "out of memory";
    struct step last = {0};
    for (const struct step *step = race->steps; step <= finish; step++) {
        if (step->seat == seat && !step->sync) {
            walk->steps[walk->count++] = (struct bot_step){dir_between(&last, step), step->ms};
            last = *step;
        }
    }
    return NULL;
}

enum seat record_ghost_seat(const struct transcript *race)
{
    return transcript_finish(race, race->match.seat) ? race->match.seat : race->result.winner;
}
