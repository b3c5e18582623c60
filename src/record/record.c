/* Writing a record, reading one, and turning its steps into a ghost to race against. */
#include "amazeng/record.h"

#include <stdlib.h>
#include <string.h>

#include "amazeng/timestamp.h"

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

/* ---- Checking the lines, with the engine that the server judges by ---- */

/* Starts as zeros. Each check gives NULL, or what is wrong. */
struct audit {
    struct maze *maze;
    struct race race;
    millis clock;
};

static const char *audit_start(struct audit *audit, const struct transcript *race)
{
    const struct maze_plan plan = transcript_plan(race);
    audit->maze = maze_build(&plan);
    if (!audit->maze)
        return "out of memory";
    audit->race = (struct race){.maze = audit->maze,
                                .pace = race->match.pace,
                                .mode = race->match.rules.mode,
                                .trial = race->match.rules.trial};
    return maze_checksum(audit->maze) == race->go.checksum
               ? NULL
               : "the checksum is not that of the maze which this seed and these rules give";
}

/* The steps in a gap are unknown, but there must have been enough of them, and time for them. */
static const char *audit_gap(struct audit *audit, const struct step *step, cell_id cell)
{
    const struct maze *maze = audit->maze;
    struct racer *racer = &audit->race.racers[step->seat];
    const int64_t missed = (int64_t)step->count - racer->steps;
    const int apart = abs(maze_x(maze, cell) - maze_x(maze, racer->cell)) +
                      abs(maze_y(maze, cell) - maze_y(maze, racer->cell));

    if (missed < apart || (missed - apart) % 2 != 0 ||
        (missed > 0 && race_is_out(&audit->race, step->seat)))
        return "that position cannot be reached in that many steps";
    if (step->ms < racer->stepped_at ||
        step->ms < step->count * race_step_cost(audit->race.mode, audit->race.pace))
        return "that position cannot be reached in that time";
    *racer = (struct racer){cell, step->count, step->ms};
    audit->clock = later(audit->clock, step->ms);
    return NULL;
}

static const char *audit_step(struct audit *audit, const struct step *step)
{
    const struct racer *racer = &audit->race.racers[step->seat];
    enum direction dir;
    enum seat winner;

    if (!maze_contains(audit->maze, (int)step->x, (int)step->y))
        return "the position is outside the maze";
    const cell_id cell = maze_cell(audit->maze, (int)step->x, (int)step->y);
    if (step->sync)
        return audit_gap(audit, step, cell);

    if (step->count != racer->steps + 1)
        return "the step count does not follow on: a line is missing or repeated";
    if (!maze_door_between(audit->maze, racer->cell, cell, &dir))
        return "the step goes through a wall, or to a cell that is not next door";
    if (step->ms < audit->clock)
        return "the time runs backwards";
    if (race_is_decided(&audit->race, &winner) && step->ms > audit->clock)
        return "the step comes after the race was decided";
    audit->clock = step->ms;

    const enum step_result result = race_offer(&audit->race, step->seat, dir, step->ms);
    if (result == STEP_BLOCKED)
        return "the racer is out already";
    return result == STEP_TAKEN ? NULL : "the step is faster than the pace allows";
}

static const char *audit_result(const struct audit *audit, const struct transcript *race)
{
    const struct result *result = &race->result;
    enum seat winner;

    if (result->ending == ENDING_UNKNOWN)
        return "the reason for the result is not known";
    if (race_is_decided(&audit->race, &winner)) {
        if (result->winner != winner ||
            result->ending != (winner == SEAT_NONE ? ENDING_DRAW : ENDING_EXIT))
            return "the result is not the one that the steps give";
        if (result->ms != audit->clock)
            return "the result's time is not that of the finishing step";
    } else if (result->ending == ENDING_EXIT || result->ending == ENDING_DRAW) {
        return "the result has a racer out, but the steps do not reach the exit";
    } else if (result->ms < audit->clock) {
        return "the result comes before the last step";
    }
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++)
        if (result->wins[seat] != race->match.wins[seat] + (result->winner == seat))
            return "the score does not follow from the result";
    return NULL;
}

/* ---- Reading ---- */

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
    race_free(&reading.audit.race);
    free(reading.audit.maze);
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
