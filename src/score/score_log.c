/*
 * The text of a scores file. Each kind of line has a fixed number of words, of which the last is
 * the one character END_MARK, so a line that a crash cut off anywhere has too few.
 */
#include "amazeng/score_log.h"

#include <inttypes.h>
#include <string.h>

#include "amazeng/timestamp.h"

#define END_MARK ";"
#define NO_ARENA "-"
#define NO_RESULT "-"
#define GAVE_UP "forfeit"
#define NO_CLAIM NAME_OF_EMPTY_SEAT

enum { MAX_WORDS = 9 }; /* one more than any line has */
enum { FIRST_VERSION_WITH_GUESTS = 3 };

enum kind {
    KIND_WIN,
    KIND_DRAW,
    KIND_ARENA,
    KIND_BELL,
    KIND_TRY,
    KIND_FINISH,
    KIND_GUEST,
    KIND_RUN
};

static const char *const KIND_WORDS[] = {
    [KIND_WIN] = "WIN", [KIND_DRAW] = "DRAW",     [KIND_ARENA] = "ARENA", [KIND_BELL] = "BELL",
    [KIND_TRY] = "TRY", [KIND_FINISH] = "FINISH", [KIND_GUEST] = "GUEST", [KIND_RUN] = "RUN"};

static const struct {
    size_t words;
    const char *fields;
    enum score_event_kind event;
} FORMS[] = {
    [KIND_WIN] = {8, "winner loser how ms arena", SCORE_EVENT_RACE},
    [KIND_DRAW] = {7, "name name ms arena", SCORE_EVENT_RACE},
    [KIND_ARENA] = {6, "id length starter", SCORE_EVENT_ARENA},
    [KIND_BELL] = {4, "id", SCORE_EVENT_BELL},
    [KIND_TRY] = {6, "day mode name", SCORE_EVENT_TRY},
    [KIND_FINISH] = {8, "day mode name ms steps", SCORE_EVENT_FINISH},
    [KIND_GUEST] = {6, "name=id secret claim", SCORE_EVENT_GUEST},
    [KIND_RUN] = {7, "seed racer owner ms", SCORE_EVENT_RUN},
};

static const char *const HOW_WORDS[] = {[SCORE_BY_EXIT] = "exit",
                                        [SCORE_BY_FORFEIT] = "forfeit",
                                        [SCORE_BY_DROP] = "dropped",
                                        [SCORE_BY_WALKOUT] = "walkout"};

static void format_race(const struct score_race *race, const char *date, char *line)
{
    const struct label first = owner_word(&race->owners[0]);
    const struct label second = owner_word(&race->owners[1]);
    char arena[sizeof "4294967295"] = NO_ARENA;

    if (race->arena != 0)
        text_format(arena, sizeof arena, "%" PRIu32, race->arena);
    if (race->ending == SCORE_BY_DRAW)
        text_format(line, LINE_MAX_BYTES, "%s %s %s %s %" PRIu32 " %s " END_MARK "\n", date,
                    KIND_WORDS[KIND_DRAW], first.text, second.text, race->ms, arena);
    else
        text_format(line, LINE_MAX_BYTES, "%s %s %s %s %s %" PRIu32 " %s " END_MARK "\n", date,
                    KIND_WORDS[KIND_WIN], first.text, second.text, HOW_WORDS[race->ending],
                    race->ms, arena);
}

static void format_try(const struct score_event *event, const char *date, char *line)
{
    const struct score_try *try = &event->try;
    const struct day day = day_at(try->maze.day * DAY);

    const struct label mode = rules_value(&(struct rules){.mode = try->maze.mode}, RULE_MODE);
    if (event->kind == SCORE_EVENT_TRY)
        text_format(line, LINE_MAX_BYTES, "%s %s %s %s %s " END_MARK "\n", date,
                    KIND_WORDS[KIND_TRY], day.text, mode.text, owner_word(&try->owner).text);
    else
        text_format(line, LINE_MAX_BYTES, "%s %s %s %s %s %" PRIu32 " %" PRIu32 " " END_MARK "\n",
                    date, KIND_WORDS[KIND_FINISH], day.text, mode.text,
                    owner_word(&try->owner).text, try->ms, try->steps);
}

static void format_run(const struct score_run *run, const char *date, char *line)
{
    char result[sizeof "4294967295"] = NO_RESULT;

    if (run->has_ended)
        text_format(result, sizeof result, run->ms == SCORE_GAVE_UP ? GAVE_UP : "%" PRIu32,
                    run->ms);
    text_format(line, LINE_MAX_BYTES, "%s %s %" PRIu32 " %s %s %s " END_MARK "\n", date,
                KIND_WORDS[KIND_RUN], run->seed, owner_word(&run->racer).text,
                owner_word(&run->owner).text, result);
}

struct bytes score_line_format(const struct score_event *event, char space[LINE_MAX_BYTES])
{
    const struct label time = timestamp_format(event->date);
    const char *date = time.text;

    switch (event->kind) {
    case SCORE_EVENT_RACE:
        format_race(&event->race, date, space);
        break;
    case SCORE_EVENT_ARENA:
        text_format(space, LINE_MAX_BYTES, "%s %s %" PRIu32 " %" PRIu32 " %s " END_MARK "\n", date,
                    KIND_WORDS[KIND_ARENA], event->arena.id, event->arena.length,
                    owner_word(&event->arena.starter).text);
        break;
    case SCORE_EVENT_BELL:
        text_format(space, LINE_MAX_BYTES, "%s %s %" PRIu32 " " END_MARK "\n", date,
                    KIND_WORDS[KIND_BELL], event->bell_of);
        break;
    case SCORE_EVENT_TRY:
    case SCORE_EVENT_FINISH:
        format_try(event, date, space);
        break;
    case SCORE_EVENT_RUN:
        format_run(&event->run, date, space);
        break;
    case SCORE_EVENT_GUEST:
        text_format(space, LINE_MAX_BYTES, "%s %s %s %s %s " END_MARK "\n", date,
                    KIND_WORDS[KIND_GUEST], owner_word(&event->guest.owner).text,
                    event->guest.secret.text,
                    event->guest.claim.text[0] ? event->guest.claim.text : NO_CLAIM);
        break;
    }
    return (struct bytes){space, strlen(space)};
}

/* A line's words, taken one at a time. Words past the last are empty. */
struct parser {
    const char *words[MAX_WORDS];
    size_t count, next;
    char *fault;
    char space[LINE_MAX_BYTES + 1];
};

static void split(struct parser *parser, const char *line, char *fault)
{
    struct bytes text = {line, strlen(line)};
    char *word = parser->space;

    word[stored_line(&text, word).length] = '\0';
    parser->count = parser->next = 0;
    parser->fault = fault;
    for (size_t i = 0; i < MAX_WORDS; i++) {
        parser->words[i] = word;
        parser->count += *word != '\0';
        word += strcspn(word, " ");
        if (*word)
            *word++ = '\0';
    }
}

static const char *take_word(struct parser *parser)
{
    return parser->words[parser->next++];
}

/* Unless it is right, sets the fault, quoting the word that was taken last. */
static bool expect(struct parser *parser, bool is_right, const char *wanted)
{
    if (is_right)
        return true;

    const char *word = parser->words[parser->next - 1];
    char shown[NAME_SIZE];
    text_clean(shown, sizeof shown, word);
    if (text_is_utf8(word))
        text_format(parser->fault, SCORE_FAULT_SIZE, "\"%s\" is not %s", shown, wanted);
    else
        text_format(parser->fault, SCORE_FAULT_SIZE, "\"%s\" is not UTF-8; save the file as UTF-8",
                    shown);
    return false;
}

static bool take_owner(struct parser *parser, struct owner *owner)
{
    const char *word = take_word(parser);
    return expect(parser, owner_parse(word, owner),
                  strchr(word, '=') ? "a name, or a guest like ana=12" : "a name: " NAME_RULE);
}

static bool take_arena_id(struct parser *parser, uint32_t *id)
{
    return expect(parser, text_number(take_word(parser), UINT32_MAX, id) && *id != 0,
                  "the number of an arena");
}

static bool take_ms(struct parser *parser, uint32_t *ms)
{
    return expect(parser, text_number(take_word(parser), UINT32_MAX, ms), "a time in milliseconds");
}

static bool take_how(struct parser *parser, enum score_ending *ending)
{
    const size_t how = text_find(take_word(parser), HOW_WORDS, COUNT_OF(HOW_WORDS));
    *ending = (enum score_ending)how;
    return expect(parser, how < COUNT_OF(HOW_WORDS), "exit, forfeit, dropped or walkout");
}

static bool take_race(struct parser *parser, enum kind kind, struct score_race *race)
{
    *race = (struct score_race){.ending = SCORE_BY_DRAW};
    return take_owner(parser, &race->owners[0]) && take_owner(parser, &race->owners[1]) &&
           expect(parser, !owner_equal(&race->owners[0], &race->owners[1]),
                  "a rival: both names are the same") &&
           (kind == KIND_DRAW || take_how(parser, &race->ending)) && take_ms(parser, &race->ms) &&
           (strcmp(parser->words[parser->next], NO_ARENA) == 0 ||
            take_arena_id(parser, &race->arena));
}

static bool take_arena(struct parser *parser, struct score_arena *arena)
{
    return take_arena_id(parser, &arena->id) &&
           expect(parser,
                  text_number(take_word(parser), ARENA_MAX_MINUTES * MINUTE, &arena->length),
                  "a length in milliseconds, of at most " QUOTE(ARENA_MAX_MINUTES) " minutes") &&
           take_owner(parser, &arena->starter);
}

static bool take_try(struct parser *parser, enum kind kind, struct score_try *try)
{
    struct rules rules = {0};
    struct day day;

    if (!expect(parser, day_parse(take_word(parser), &day), "a day like 2026-12-25") ||
        !expect(parser, rules_set(&rules, RULE_MODE, take_word(parser)), rule_allows(RULE_MODE)))
        return false;
    *try = (struct score_try){.maze = {day_number(day), rules.mode}};
    return take_owner(parser, &try->owner) &&
           (kind == KIND_TRY ||
            (take_ms(parser, &try->ms) &&
             expect(parser, text_number(take_word(parser), UINT32_MAX, &try->steps),
                    "a number of steps")));
}

/* The fault quotes no word, because any of them may be the secret. */
static bool take_guest(struct parser *parser, struct score_guest *guest)
{
    const char *owner = take_word(parser);
    const char *secret = take_word(parser);
    const char *claim = take_word(parser);
    const char *fault = NULL;

    *guest = (struct score_guest){0};
    if (!owner_parse(owner, &guest->owner) || !owner_is_guest(&guest->owner))
        fault = "GUEST must be followed by a guest like ana=12, in UTF-8";
    else if (!secret_parse(secret, &guest->secret))
        fault = "a guest's secret is " SECRET_RULE;
    else if (strcmp(claim, NO_CLAIM) != 0 && !name_parse(claim, &guest->claim))
        fault = "a guest's claim is a name, or " NO_CLAIM;
    if (fault)
        text_format(parser->fault, SCORE_FAULT_SIZE, "%s", fault);
    return !fault;
}

static bool take_run(struct parser *parser, struct score_run *run)
{
    *run = (struct score_run){.ms = SCORE_GAVE_UP};
    if (!expect(parser, text_number(take_word(parser), UINT32_MAX, &run->seed), "a seed") ||
        !take_owner(parser, &run->racer) || !take_owner(parser, &run->owner))
        return false;

    const char *result = take_word(parser);
    run->has_ended = strcmp(result, NO_RESULT) != 0;
    return expect(parser,
                  !run->has_ended || text_equal_nocase(result, GAVE_UP) ||
                      text_number(result, SCORE_GAVE_UP - 1, &run->ms),
                  "a time in milliseconds, " GAVE_UP " or " NO_RESULT);
}

static bool take_fields(struct parser *parser, enum kind kind, struct score_event *event)
{
    event->kind = FORMS[kind].event;
    event->predates_guests = false;
    if (kind == KIND_GUEST)
        return take_guest(parser, &event->guest);
    if (kind == KIND_RUN)
        return take_run(parser, &event->run);
    if (kind == KIND_TRY || kind == KIND_FINISH)
        return take_try(parser, kind, &event->try);
    if (kind == KIND_ARENA)
        return take_arena(parser, &event->arena);
    if (kind == KIND_BELL)
        return take_arena_id(parser, &event->bell_of);
    return take_race(parser, kind, &event->race);
}

enum score_line_status score_line_parse(const char *line, struct score_event *event,
                                        char fault[SCORE_FAULT_SIZE])
{
    struct parser parser;

    split(&parser, line, fault);
    if (parser.count == 0 || parser.words[0][0] == '#')
        return SCORE_LINE_BLANK;
    if (!expect(&parser, timestamp_parse(take_word(&parser), &event->date),
                "a time like " TIMESTAMP_EXAMPLE))
        return parser.count == 1 ? SCORE_LINE_SHORT : SCORE_LINE_BAD;

    const size_t kind = text_find(take_word(&parser), KIND_WORDS, COUNT_OF(KIND_WORDS));
    if (!expect(&parser, kind < COUNT_OF(KIND_WORDS),
                "WIN, DRAW, ARENA, BELL, TRY, FINISH, GUEST or RUN"))
        return parser.count <= 2 ? SCORE_LINE_SHORT : SCORE_LINE_BAD;

    const size_t words = FORMS[kind].words;
    if (parser.count != words || strcmp(parser.words[words - 1], END_MARK) != 0) {
        text_format(fault, SCORE_FAULT_SIZE, "the line must be \"time %s %s " END_MARK "\"",
                    KIND_WORDS[kind], FORMS[kind].fields);
        return parser.count < words ? SCORE_LINE_SHORT : SCORE_LINE_BAD;
    }
    return take_fields(&parser, (enum kind)kind, event) ? SCORE_LINE_OK : SCORE_LINE_BAD;
}

static enum score_line_status take_header(struct score_reader *reader)
{
    const char *line = reader->stream.line;
    char *fault = reader->fault;
    const bool is_cut_off = strncmp(line, SCORE_LOG_HEADER, strlen(line)) == 0;
    struct parser parser;
    uint32_t version = 0;

    split(&parser, line, fault);
    if (parser.count == 0)
        return SCORE_LINE_BLANK;

    const bool is_ours = parser.count == 2 && text_equal_nocase(parser.words[0], SCORE_LOG_MAGIC) &&
                         text_number(parser.words[1], UINT32_MAX, &version);
    if (is_ours && version >= 1 && version <= SCORE_LOG_VERSION) {
        reader->version = version;
        return SCORE_LINE_OK;
    }
    if (is_ours)
        text_format(fault, SCORE_FAULT_SIZE,
                    "the file is in format %" PRIu32 ", and this amazeng reads only 1 to %d",
                    version, SCORE_LOG_VERSION);
    else
        text_format(fault, SCORE_FAULT_SIZE,
                    "this is not a scores file, which starts with \"" SCORE_LOG_HEADER "\"");
    return is_cut_off ? SCORE_LINE_SHORT : SCORE_LINE_BAD;
}

static enum score_line_status refuse(struct score_reader *reader, enum score_line_status status,
                                     const char *cause)
{
    text_format(reader->fault, sizeof reader->fault, "%s", cause);
    return status;
}

/* A later header, which is appended so that no line of an older format has to be rewritten. */
static bool is_header(struct bytes line)
{
    char space[LINE_MAX_BYTES];
    char word[sizeof SCORE_LOG_MAGIC + 1];
    struct bytes words = stored_line(&line, space);

    stored_word(&words, word, sizeof word);
    return text_equal_nocase(word, SCORE_LOG_MAGIC);
}

static bool is_at_name_limit(struct scores *scores, const struct score_event *event)
{
    if (owners_is_full(scores_owners(scores)))
        return true;
    if (event->kind == SCORE_EVENT_RACE)
        return scores_count(scores, SCORES_ALL_TIME) + SEATS > SCORES_MAX_NAMES;
    return event->kind != SCORE_EVENT_GUEST && tries_is_full(scores_tries(scores), event->try.maze);
}

static enum score_line_status take_event(struct score_reader *reader)
{
    const char *line = reader->stream.line;
    struct score_event event;
    const enum score_line_status status = score_line_parse(line, &event, reader->fault);

    if (status == SCORE_LINE_BAD && is_header((struct bytes){line, strlen(line)}))
        return take_header(reader);
    event.predates_guests = reader->version < FIRST_VERSION_WITH_GUESTS;
    if (status != SCORE_LINE_OK || scores_add(reader->scores, &event))
        return status;
    reader->is_out_of_memory = !is_at_name_limit(reader->scores, &event);
    return refuse(reader, SCORE_LINE_BAD,
                  reader->is_out_of_memory
                      ? "there is not enough memory for the scores"
                      : "there is no room for another name; the most is " QUOTE(SCORES_MAX_NAMES));
}

static enum score_line_status take_line(struct score_reader *reader)
{
    const struct stored_stream *stream = &reader->stream;
    const bool fits = stream->length < sizeof stream->line;
    const size_t kept = fits ? (size_t)stream->length : sizeof stream->line - 1;

    if (stored_is_utf16((struct bytes){stream->line, kept}))
        return refuse(reader, SCORE_LINE_BAD, "the file is in UTF-16; save it as UTF-8");
    if (strlen(stream->line) < kept)
        return reader->version > 0
                   ? refuse(reader, SCORE_LINE_SHORT, "the line holds zero bytes")
                   : refuse(reader, SCORE_LINE_BAD, "this is not a scores file, which is text");
    if (reader->version == 0)
        return take_header(reader);
    if (!fits && stream->line[0] != '#')
        return refuse(reader, SCORE_LINE_BAD, "the line is too long");
    return take_event(reader);
}

static bool take_lines(struct score_reader *reader, struct bytes piece)
{
    while (stored_stream_next(&reader->stream, &piece)) {
        const enum score_line_status status = take_line(reader);
        if (status == SCORE_LINE_SHORT || status == SCORE_LINE_BAD)
            return false;
    }
    return true;
}

/* After a power cut a file can end in zeros, so zeros are read only once something follows them. */
bool score_log_read(struct score_reader *reader, struct bytes piece)
{
    size_t length = piece.length;

    while (length > 0 && piece.data[length - 1] == '\0')
        length--;
    for (; length > 0 && reader->zeros > 0; reader->zeros--)
        take_lines(reader, (struct bytes){"", 1}); /* a zero ends no line, so this cannot fail */
    reader->zeros += piece.length - length;
    return take_lines(reader, (struct bytes){piece.data, length});
}

bool score_log_finish(struct score_reader *reader)
{
    const enum score_line_status status = take_line(reader);

    reader->is_torn = status == SCORE_LINE_SHORT || reader->zeros > 0;
    reader->whole_length =
        reader->stream.offset + (status == SCORE_LINE_SHORT ? 0 : reader->stream.length);
    return status != SCORE_LINE_BAD;
}
